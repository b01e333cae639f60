//! The named places that hold a value, and which of them read which.

use std::collections::{BTreeMap, HashMap};

use underpin_edit::Span;
use underpin_hcl::{Attribute, Expr, ExprKind, Item, Name, Step, StepKind};

use super::draft::name_of;
use crate::eval::{free_references, resource_named};
use crate::project::{Call, FileId, Module, ModuleId, Project, ResourceAddr};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Local(Name),
    Variable(Name),
    Output(Name),
    /// An output of a call, or with no name all of them.
    Call(Name, Option<Name>),
    /// An argument of a resource, or with no name the whole.
    Argument(ResourceAddr, Option<Name>),
    /// A call whose code is not at hand. Any of its inputs may come out of any output.
    Remote(Name),
    ForEach(FileId, u32, u32),
}

pub(super) type Place = (ModuleId, Holder);

#[derive(Clone)]
pub(super) struct Reader {
    pub place: Place,
    /// It picks a part of what it reads, or may take a mark off it.
    pub is_partial: bool,
}

#[derive(Default)]
pub(super) struct Holders {
    /// The end of each value, by its start.
    by_start: BTreeMap<(FileId, u32), (u32, Reader)>,
    readers: HashMap<Place, Vec<Reader>>,
}

impl Holders {
    pub(super) fn of(project: &Project) -> Self {
        let mut holders = Self::default();
        project
            .modules()
            .for_each(|module| holders.add_module(module));
        holders
    }

    /// What holds the value that an expression is a part of.
    pub(super) fn around(&self, file: FileId, span: Span) -> Option<&Reader> {
        let (start, (end, reader)) = self.by_start.range(..=(file, span.start)).next_back()?;
        (start.0 == file && span.end <= *end).then_some(reader)
    }

    pub(super) fn readers(&self, place: &Place) -> &[Reader] {
        self.readers.get(place).map_or(&[], Vec::as_slice)
    }

    fn add_module(&mut self, module: &Module) {
        let id = module.id;
        for (name, (file, local)) in &module.locals {
            self.add(
                module,
                *file,
                &local.value,
                (id, Holder::Local(name.clone())),
            );
        }
        for (name, output) in &module.outputs {
            if let Some((file, value)) = output.attribute("value") {
                self.add(
                    module,
                    file,
                    &value.value,
                    (id, Holder::Output(name.clone())),
                );
            }
        }
        for call in module.calls.values() {
            for site in &call.sites {
                for input in site.block.body.attributes() {
                    self.add(
                        module,
                        site.file,
                        &input.value,
                        input_of(id, call, site.file, input),
                    );
                }
            }
        }
        for resource in module.resources.values() {
            for site in &resource.sites {
                for item in &site.block.body.items {
                    let holder = match item {
                        Item::Attribute(it) if it.name.text == "for_each" => {
                            for_each(site.file, it)
                        }
                        _ => Holder::Argument(
                            resource.addr.clone(),
                            Some(name_of(item).text.clone()),
                        ),
                    };
                    self.add_item(module, site.file, item, &(id, holder));
                }
            }
        }
    }

    fn add_item(&mut self, module: &Module, file: FileId, item: &Item, place: &Place) {
        match item {
            Item::Attribute(it) => self.add(module, file, &it.value, place.clone()),
            Item::Block(block) => {
                for inner in &block.body.items {
                    self.add_item(module, file, inner, place);
                }
            }
        }
    }

    fn add(&mut self, module: &Module, file: FileId, value: &Expr, place: Place) {
        let mut is_partial = false;
        value.walk(&mut |node| {
            is_partial |= matches!(&node.kind, ExprKind::Call { name, .. } if name.text == "nonsensitive");
        });
        free_references(value, &mut |root, steps| {
            if let Some((read, has_more)) = named(module, root, steps) {
                self.readers
                    .entry((module.id, read))
                    .or_default()
                    .push(Reader {
                        place: place.clone(),
                        is_partial: is_partial || has_more,
                    });
            }
        });
        let whole = (value.span.end, Reader { place, is_partial });
        self.by_start.insert((file, value.span.start), whole);
    }
}

fn for_each(file: FileId, attribute: &Attribute) -> Holder {
    Holder::ForEach(file, attribute.name.span.start, attribute.name.span.end)
}

fn input_of(caller: ModuleId, call: &Call, file: FileId, input: &Attribute) -> Place {
    match call.target {
        _ if input.name.text == "for_each" => (caller, for_each(file, input)),
        Some(target) => (target, Holder::Variable(input.name.text.clone())),
        None => (caller, Holder::Remote(call.name.clone())),
    }
}

/// What a reference reads, and whether it goes on into that.
fn named(module: &Module, root: &str, steps: &[Step]) -> Option<(Holder, bool)> {
    let first = || steps.first()?.name().map(Name::from);
    // Between an address and its attribute there may be the key of an instance.
    let member = |rest: &[Step]| {
        let at = rest
            .iter()
            .position(|step| matches!(step.kind, StepKind::Attribute(_)));
        let name = at.and_then(|at| rest[at].name()).map(Name::from);
        (name, at.is_some_and(|at| at + 1 < rest.len()))
    };
    Some(match root {
        "local" => (Holder::Local(first()?), steps.len() > 1),
        "var" => (Holder::Variable(first()?), steps.len() > 1),
        "module" if module.calls.get(&first()?)?.target.is_none() => {
            (Holder::Remote(first()?), true)
        }
        "module" => {
            let (output, has_more) = member(steps.get(1..)?);
            (Holder::Call(first()?, output), has_more)
        }
        _ => {
            let (addr, covered) = resource_named(root, steps)?;
            let (name, has_more) = member(&steps[covered..]);
            (Holder::Argument(addr, name), has_more)
        }
    })
}
