//! Reads a module's interface, for [`diff_modules`](underpin_interface::diff_modules).

mod constant;
mod declarations;
mod inputs;
mod instances;
mod objects;
mod outputs;
mod package;
mod uses;

use std::collections::HashMap;

pub use package::read_package;
use underpin_edit::{Place, Span};
use underpin_interface::module::{Module, Requirement};

use crate::Error;
use crate::project::{self, FileId, ModuleId, Project, Site};

/// How deep local modules may call each other.
const MAX_DEPTH: usize = 64;

/// One module of a project, with the local modules that it calls.
pub fn read(project: &Project, id: ModuleId) -> Result<Module, Error> {
    Reader::new(project).module(id)
}

struct Reader<'a> {
    project: &'a Project<'a>,
    /// The inputs of each module that is read, which its callers' inputs must fit.
    inputs: HashMap<ModuleId, inputs::Inputs>,
}

impl<'a> Reader<'a> {
    fn new(project: &'a Project<'a>) -> Self {
        Self {
            project,
            inputs: HashMap::new(),
        }
    }

    fn module(&mut self, id: ModuleId) -> Result<Module, Error> {
        let mut read = Module::default();
        // First, since it refuses calls that nest too deep.
        objects::add(self.project, id, &mut Vec::new(), &mut read)?;
        self.read_inputs(id);
        let inputs = self.inputs[&id].clone();
        (read.inputs, read.input_details) = (inputs.block, inputs.details);
        outputs::add(self.project, id, &mut read);
        self.add_requirements(id, &mut read);
        Ok(read)
    }

    fn read_inputs(&mut self, id: ModuleId) {
        if self.inputs.contains_key(&id) {
            return;
        }
        let module = self.project.module(id);
        for callee in module.calls.values().filter_map(|call| call.target) {
            self.read_inputs(callee);
        }
        let uses = uses::of(module, &self.inputs);
        self.inputs
            .insert(id, inputs::read(self.project, module, &uses));
    }

    fn add_requirements(&self, id: ModuleId, read: &mut Module) {
        let (project, module) = (self.project, self.project.module(id));
        let engine = declarations::top_level(project, module, "terraform").find_map(|site| {
            let stated = site.block.body.attribute("required_version")?;
            Some(place(project, site.file, stated.span))
        });
        read.engine.versions = project.engine_constraint(id);
        read.engine.place = engine;
        for source in project.providers(id) {
            let own = own_requirement(module, &source);
            let requirement = Requirement {
                versions: project.constraint(id, &source),
                aliases: own.map(declarations::aliases).unwrap_or_default(),
                place: own.map(|it| place(project, it.file, it.attribute.span)),
            };
            read.providers.insert(source, requirement);
        }
    }
}

fn own_requirement<'m, 'a>(
    module: &'m project::Module<'a>,
    source: &underpin_interface::Source,
) -> Option<&'m project::Requirement<'a>> {
    (module.requirements.iter()).find(|it| it.provider == *source && !it.overridden)
}

/// In the file as it is saved, which may be JSON.
fn place(project: &Project, file: FileId, span: Span) -> Place {
    let sources = project.sources;
    sources.file(file).place(sources.saved_span(file, span))
}

/// The keyword and the labels of a declaration.
fn header(project: &Project, site: Site) -> Place {
    place(project, site.file, site.header())
}

#[cfg(test)]
mod tests;
