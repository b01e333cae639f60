//! Files that only Terraform 0.11 can read. They load as an outline, until they are translated.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use underpin_hcl::{Attribute, Document, legacy};

use super::file::{self, File, Role};
use super::folder::Folder;
use crate::Error;

/// The file as a current engine reads it.
fn current(path: &Path, text: &str, role: Role) -> Result<Arc<Document>, Error> {
    let document = file::parse(path, text)?;
    let is_block =
        |it: &&Attribute| role.is_configuration() && it.value.span.text(text).starts_with('{');
    match document.body.attributes().find(is_block) {
        Some(it) => Err(
            Error::new(format!("`{}` is a block, and takes no `=`", it.name.text))
                .at(file::place(path, it.name.span)),
        ),
        None => Ok(document.clone()),
    }
}

fn read(text: &str, role: Role) -> Option<legacy::File> {
    let tree = legacy::parse(text)
        .ok()
        .filter(|_| role != Role::Test && (text.contains('\n') || !text.contains('\r')))?;
    (role == Role::Variables || tree.interpolation_error().is_none()).then_some(tree)
}

/// The file's tree, or else its outline, with why a current engine refuses it.
pub(super) fn parse(
    path: &Path,
    text: &str,
    role: Role,
    refusal: &OnceLock<Error>,
) -> Result<Arc<Document>, Error> {
    let is_lock = path.extension().is_some_and(|end| end == "hcl");
    current(path, text, role).or_else(|error| match read(text, role).filter(|_| !is_lock) {
        Some(tree) => {
            refusal.get_or_init(|| error);
            Ok(Arc::new(tree.outline()))
        }
        None => Err(error),
    })
}

/// Why a current engine cannot read a file that was loaded.
pub(crate) fn refusal(file: &File) -> Option<Error> {
    let error = current(&file.path, &file.text, file.role).err()?;
    let help = [
        error.help.as_deref().unwrap_or_default(),
        "If this is Terraform 0.11, say so with --from terraform@0.11.",
    ];
    Some(Error {
        help: Some(help.join(" ").trim_start().into()),
        ..error
    })
}

impl Folder {
    /// Whether 0.11 can read every file. If not, a file that only it can read has a mistake.
    pub(super) fn is_all_legacy(&self) -> bool {
        let mut native = self
            .files
            .iter()
            .filter(|text| text.json.is_none() && text.document().is_ok());
        self.lock.is_none() && native.all(|text| read(&text.text, text.role).is_some())
    }
}
