//! What Terraform 0.13 to 1.0 took away from the language of 0.12. These steps read current syntax.

mod expressions;
mod provisioners;
mod requirements;

pub(crate) use expressions::expressions;
pub(crate) use requirements::requirements;

use crate::project::{File, FileId, Module, Project};

/// The files of a module that declare its parts in native syntax.
fn native<'a>(project: &Project<'a>, module: &Module) -> impl Iterator<Item = (FileId, &'a File)> {
    let sources = project.sources;
    let files = module.files.iter().map(move |&id| (id, sources.file(id)));
    files.filter(|(_, file)| file.role.is_configuration() && file.json.is_none())
}
