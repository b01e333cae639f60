//! What the declarations of one module tell about an expression in it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use underpin_hcl::{Expr, Name, Step};
use underpin_interface::{Block, Kind, Member, Schema, Source};

use super::{elements, is_constant, substitute};
use crate::project::{Module, ModuleId, Project, Resource, ResourceAddr, Role};

/// Past this many references in a row, or nodes in a local's value, the answer is "not known".
const MAX_DEPTH: usize = 32;
const MAX_NODES: usize = 4096;

/// A named value of a module, and whether it is judged as at plan time.
type Named = (ModuleId, Name, bool);

/// What all scopes of a project share.
pub(crate) struct Facts<'a> {
    pub project: &'a Project<'a>,
    pub schemas: &'a BTreeMap<Source, Schema>,
    /// The calls whose outputs are followed, each as a resource with its schema.
    pub calls: BTreeMap<(ModuleId, Name), (Resource<'a>, Arc<Block>)>,
    locals: RefCell<HashMap<Named, Option<Expr>>>,
    pub(super) nulls: RefCell<HashMap<(&'static str, Named), bool>>,
    /// The iterators of the `dynamic` blocks around the expression at hand.
    pub(super) iterators: RefCell<Vec<Name>>,
    depth: Cell<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub facts: &'a Facts<'a>,
    pub id: ModuleId,
    /// Trust only what the engine knows when it plans an empty environment.
    pub(super) at_plan: bool,
}

impl<'a> Facts<'a> {
    pub(crate) fn new(project: &'a Project<'a>, schemas: &'a BTreeMap<Source, Schema>) -> Self {
        Self {
            project,
            schemas,
            calls: BTreeMap::new(),
            locals: RefCell::default(),
            nulls: RefCell::default(),
            iterators: RefCell::default(),
            depth: Cell::new(0),
        }
    }

    pub(crate) fn scope(&'a self, id: ModuleId) -> Scope<'a> {
        Scope {
            facts: self,
            id,
            at_plan: false,
        }
    }
}

/// The resource that a reference starts with, and the number of steps that name it.
pub(crate) fn resource_named(root: &str, steps: &[Step]) -> Option<(ResourceAddr, usize)> {
    let name = |index: usize| steps.get(index)?.name().map(Name::from);
    let (kind, type_name, covered) = match root {
        "data" => (Kind::Data, name(0)?, 2),
        "ephemeral" => (Kind::Ephemeral, name(0)?, 2),
        "resource" => (Kind::Resource, name(0)?, 2),
        "var" | "local" | "module" | "each" | "count" | "self" | "path" | "terraform" => {
            return None;
        }
        _ => (Kind::Resource, root.into(), 1),
    };
    Some((
        ResourceAddr {
            kind,
            type_name,
            name: name(covered - 1)?,
        },
        covered,
    ))
}

impl<'a> Scope<'a> {
    pub(crate) fn module(&self) -> &'a Module<'a> {
        self.facts.project.module(self.id)
    }

    pub(crate) fn at_plan(self) -> Self {
        Self {
            at_plan: true,
            ..self
        }
    }

    pub(crate) fn within(self, id: ModuleId) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn is_root(&self) -> bool {
        self.facts.project.sources.roots().contains(&self.id)
    }

    /// Does some work inside a block, which is `dynamic` if it has an iterator.
    pub(crate) fn iterating<T>(&self, iterator: Option<Name>, work: impl FnOnce() -> T) -> T {
        let outer = self.facts.iterators.borrow().len();
        self.facts.iterators.borrow_mut().extend(iterator);
        let result = work();
        self.facts.iterators.borrow_mut().truncate(outer);
        result
    }

    /// Follows one more reference, unless that goes too deep, as a cycle does.
    pub(crate) fn deeper<T>(&self, follow: impl FnOnce() -> T) -> Option<T> {
        let depth = self.facts.depth.get();
        (depth < MAX_DEPTH).then(|| {
            self.facts.depth.set(depth + 1);
            let result = follow();
            self.facts.depth.set(depth);
            result
        })
    }

    /// The attribute of a resource that a reference reads, and the steps after it.
    pub(super) fn attribute_read<'s>(
        &self,
        root: &str,
        steps: &'s [Step],
    ) -> Option<(Member, &'s [Step])> {
        let (addr, covered) = resource_named(root, steps)?;
        let resource = self.module().resources.get(&addr)?;
        let repeated = resource
            .attribute("count")
            .or(resource.attribute("for_each"))
            .is_some();
        let (key, rest) = steps[covered..].split_at_checked(usize::from(repeated))?;
        if key.iter().any(underpin_hcl::Step::is_splat) {
            return None;
        }
        let (attribute, rest) = rest.split_first()?;
        let block = self
            .facts
            .schemas
            .get(&resource.provider)?
            .get(addr.kind, &addr.type_name)?;
        Some((block.members.get(attribute.name()?)?.clone(), rest))
    }

    /// The expression with the locals that are literals filled in. It loses its spans.
    pub(crate) fn resolve(&self, expr: &Expr) -> Expr {
        self.fold(substitute(&expr.detached(), &mut |root, steps| {
            let name = steps.first()?.name().filter(|_| root == "local")?;
            Some((self.literal_local(name)?, 1))
        }))
    }

    fn literal_local(&self, name: &str) -> Option<Expr> {
        let key = (self.id, Name::from(name), self.at_plan);
        if let Some(known) = self.facts.locals.borrow().get(&key) {
            return known.clone();
        }
        self.facts.locals.borrow_mut().insert(key.clone(), None);
        let (_, local) = self.module().locals.get(name)?;
        let value = self.deeper(|| self.resolve(&local.value))?;
        let is_literal = is_constant(&value) || elements(&value).is_some();
        let value = (is_literal && is_small(&value)).then_some(value);
        self.facts.locals.borrow_mut().insert(key, value.clone());
        value
    }

    /// A test's value, where literals and locals decide it.
    pub(crate) fn decide(&self, test: &Expr) -> Option<bool> {
        test.as_bool().or_else(|| self.resolve(test).as_bool())
    }

    /// Whether the variables' defaults, a variables file or a caller's arguments make a test true.
    pub(crate) fn could_hold(&self, test: &Expr) -> bool {
        let test = self.resolve(test);
        if let Some(known) = test.as_bool() {
            return known;
        }
        let module = self.module();
        let given = |value_of: &dyn Fn(&str) -> Option<Expr>| {
            substitute(&test, &mut |root, steps| {
                let name = steps.first()?.name().filter(|_| root == "var")?;
                let default = || {
                    Some(
                        module
                            .variables
                            .get(name)?
                            .attribute("default")?
                            .1
                            .value
                            .detached(),
                    )
                };
                Some((value_of(name).or_else(default)?, 1))
            })
        };
        let project = self.facts.project;
        let files = module.files.iter().map(|&file| project.sources.file(file));
        let mut settings = files
            .filter(|file| file.role == Role::Variables)
            .map(|file| &file.document.body);
        self.decide(&given(&|_| None)) == Some(true)
            || settings.any(|body| {
                self.decide(&given(&|name| Some(body.attribute(name)?.value.detached())))
                    == Some(true)
            })
            || module.callers.iter().any(|(caller, call)| {
                let call = &project.module(*caller).calls[call];
                let test = given(&|name| Some(call.attribute(name)?.1.value.detached()));
                self.deeper(|| self.within(*caller).could_hold(&test)) == Some(true)
            })
    }
}

/// Whether an expression is small enough to copy into others.
pub(crate) fn is_small(expr: &Expr) -> bool {
    let mut nodes = 0;
    expr.walk(&mut |_| nodes += 1);
    nodes <= MAX_NODES
}
