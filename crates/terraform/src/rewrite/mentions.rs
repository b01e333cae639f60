//! The blocks that name a resource from outside it, gathered once so that no site has to search.

use std::collections::HashSet;

use underpin_hcl::{Name, Step, StepKind};

use crate::eval::{free_references, resource_named};
use crate::project::{ModuleId, Project, ResourceAddr};

#[derive(Default)]
pub(super) struct Mentions {
    /// The type and the name that each `import` block leads to, in any module.
    imported: HashSet<(Name, Name)>,
    triggers: HashSet<(ModuleId, ResourceAddr)>,
}

impl Mentions {
    pub(super) fn of(project: &Project) -> Self {
        let mut mentions = Self::default();
        let files = project.sources.files();
        let imports = files.flat_map(|(_, file)| file.document.body.blocks("import"));
        let targets = imports.filter_map(|block| block.body.attribute("to")?.value.as_reference());
        for (first, steps) in targets {
            let dotted = steps
                .iter()
                .filter(|step| matches!(step.kind, StepKind::Attribute(_)));
            let mut names = [first].into_iter().chain(dotted.filter_map(Step::name));
            if let (Some(name), Some(type_name)) = (names.next_back(), names.next_back()) {
                mentions.imported.insert((type_name.into(), name.into()));
            }
        }
        for module in project.modules() {
            let sites = module.resources.values().flat_map(|it| &it.sites);
            let lifecycles = sites.flat_map(|site| site.block.body.blocks("lifecycle"));
            for list in lifecycles.filter_map(|it| it.body.attribute("replace_triggered_by")) {
                free_references(&list.value, &mut |first, steps| {
                    let named = resource_named(first, steps).map(|(addr, _)| (module.id, addr));
                    mentions.triggers.extend(named);
                });
            }
        }
        mentions
    }

    pub(super) fn is_imported(&self, addr: &ResourceAddr) -> bool {
        self.imported
            .contains(&(addr.type_name.clone(), addr.name.clone()))
    }

    /// Whether a `replace_triggered_by` lists the resource.
    pub(super) fn is_trigger(&self, module: ModuleId, addr: &ResourceAddr) -> bool {
        self.triggers.contains(&(module, addr.clone()))
    }
}
