//! The blocks that name a resource from outside it, gathered once so that no site has to search.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use underpin_hcl::{Attribute, Expr, ExprKind, Name, Part, Step, StepKind};

use super::instances::with_locals;
use crate::eval::{Scope, free_references, resource_named};
use crate::project::{ModuleId, Project, ResourceAddr};

#[derive(Default)]
pub(super) struct Mentions {
    /// The type and the name that each `import` block leads to, in any module.
    imported: HashSet<(Name, Name)>,
    triggers: HashSet<(ModuleId, ResourceAddr)>,
    /// For each type that was asked about, its resources by what their arguments hold.
    by_type: RefCell<HashMap<(ModuleId, Name), ByClue>>,
}

type ByClue = HashMap<Clue, Vec<ResourceAddr>>;

#[derive(PartialEq, Eq, Hash)]
enum Clue {
    Name(Name),
    Reference(ResourceAddr),
    /// Two values that are the [same](Expr::same) have the same words.
    Words(BTreeSet<Name>),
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

    /// The resources of a type that have `parent`'s name, refer to it, or may repeat one of `keys`.
    pub(super) fn related<'m>(
        &self,
        scope: Scope,
        type_name: &Name,
        parent: &ResourceAddr,
        keys: impl Iterator<Item = &'m Attribute>,
    ) -> BTreeSet<ResourceAddr> {
        let mut by_type = self.by_type.borrow_mut();
        let index = (by_type.entry((scope.id, type_name.clone())))
            .or_insert_with(|| by_clue(scope, type_name));
        let own = [
            Clue::Name(parent.name.clone()),
            Clue::Reference(parent.clone()),
        ];
        let clues = own.into_iter().chain(keys.map(|key| words(&key.value)));
        let found = clues.filter_map(|clue| index.get(&clue));
        found.flatten().cloned().collect()
    }

    /// Whether a `replace_triggered_by` lists the resource.
    pub(super) fn is_trigger(&self, module: ModuleId, addr: &ResourceAddr) -> bool {
        self.triggers.contains(&(module, addr.clone()))
    }
}

fn by_clue(scope: Scope, type_name: &Name) -> ByClue {
    let mut index = ByClue::new();
    for resource in scope.module().resources_of_type(type_name) {
        let mut add = |clue| index.entry(clue).or_default().push(resource.addr.clone());
        add(Clue::Name(resource.addr.name.clone()));
        for argument in resource.arguments() {
            add(words(&argument.value));
            for value in with_locals(scope, &argument.value) {
                free_references(value, &mut |first, steps| {
                    if let Some((addr, _)) = resource_named(first, steps) {
                        add(Clue::Reference(addr));
                    }
                });
            }
        }
    }
    index
}

fn words(expr: &Expr) -> Clue {
    let mut words = BTreeSet::new();
    expr.walk(&mut |node| match &node.kind {
        ExprKind::Access { steps, .. } => {
            words.extend(steps.iter().filter_map(Step::name).map(Name::from));
        }
        ExprKind::Template(parts) => words.extend(parts.iter().filter_map(|part| match part {
            Part::Text(text) => Some(Name::from(text)),
            _ => None,
        })),
        _ => {}
    });
    Clue::Words(words)
}
