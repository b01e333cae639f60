//! Variables, locals and outputs: what flows into each, and so how it holds its value.

use std::collections::BTreeMap;
use std::rc::Rc;

use underpin_hcl::Name;
use underpin_hcl::legacy::Item;

use super::shape::{New, Old, Scalar, Shape, Traits, Want};
use super::term::Term;
use super::{Pass, Trees};
use crate::project::{FileId, ModuleId, Project, Role};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot {
    pub module: ModuleId,
    kind: SlotKind,
    name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SlotKind {
    Variable,
    Local,
    Output,
}

impl Slot {
    pub fn new(module: ModuleId, kind: SlotKind, name: &str) -> Self {
        Self {
            module,
            kind,
            name: name.into(),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Declared<'a> {
    /// A variable's own block.
    pub block: Option<&'a Item>,
    /// Each value that it is given, and whether 0.11 interpolated that.
    pub values: Vec<(FileId, &'a Item, bool)>,
}

/// How a module reads one of its variables.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    pub all: usize,
    /// Reads as a boolean.
    pub tested: usize,
    /// Reads as text.
    pub as_text: usize,
    compared: bool,
    /// It is compared with something other than 1 or 0.
    beyond_flags: bool,
    /// It is compared with something other than a number.
    beyond_numbers: bool,
}

impl Uses {
    pub fn compared_with(&mut self, other: &Term) {
        self.compared = true;
        self.beyond_flags |= !matches!(other.constant.as_deref(), Some("0" | "1"));
        self.beyond_numbers |= other.scalar().old != Old::Int;
    }
}

#[derive(Clone)]
pub(super) struct Settled {
    /// What its readers get.
    pub shape: Shape,
    /// What its writers must give.
    pub want: Want,
    /// The `type` that a variable needs for that.
    pub constraint: Option<String>,
}

impl Settled {
    const UNKNOWN: Self = Self {
        shape: Shape::Unknown,
        want: Want::Text,
        constraint: None,
    };
}

pub(super) fn declarations<'a>(
    project: &Project,
    trees: &'a Trees,
) -> BTreeMap<Slot, Declared<'a>> {
    let mut slots: BTreeMap<Slot, Declared> = BTreeMap::new();
    for (&id, tree) in trees {
        let file = project.sources.file(id);
        for item in &tree.items {
            let name = item.label(0).unwrap_or_default();
            let slot = |kind, name: &str| Slot::new(file.module, kind, name);
            let given: Vec<(Slot, &Item, bool)> = match &*item.key.text {
                key if file.role == Role::Variables => {
                    vec![(slot(SlotKind::Variable, key), item, false)]
                }
                "variable" => {
                    slots
                        .entry(slot(SlotKind::Variable, name))
                        .or_default()
                        .block
                        .get_or_insert(item);
                    let defaults = item
                        .value
                        .items()
                        .iter()
                        .filter(|it| it.key.text == "default");
                    defaults
                        .map(|default| (slot(SlotKind::Variable, name), default, false))
                        .collect()
                }
                "output" => Vec::from_iter(
                    item.get("value")
                        .map(|value| (slot(SlotKind::Output, name), value, true)),
                ),
                "locals" => item
                    .value
                    .items()
                    .iter()
                    .map(|it| (slot(SlotKind::Local, &it.key.text), it, true))
                    .collect(),
                "module" => {
                    let callee = project
                        .module(file.module)
                        .calls
                        .get(name)
                        .and_then(|call| call.target);
                    let inputs =
                        item.value.items().iter().filter(|it| {
                            !matches!(&*it.key.text, "source" | "version" | "providers")
                        });
                    inputs
                        .filter_map(|it| {
                            Some((
                                Slot::new(callee?, SlotKind::Variable, &it.key.text),
                                it,
                                true,
                            ))
                        })
                        .collect()
                }
                _ => Vec::new(),
            };
            for (slot, value, interpolates) in given {
                slots
                    .entry(slot)
                    .or_default()
                    .values
                    .push((id, value, interpolates));
            }
        }
    }
    slots
}

impl Pass<'_> {
    /// Counts a read, if the term is a variable.
    pub(super) fn count_use(&mut self, term: &Term, count: impl FnOnce(&mut Uses)) {
        if let Some(variable) = &term.variable {
            count(self.uses.entry(variable.clone()).or_default());
        }
    }

    pub(super) fn settled(&mut self, slot: &Slot) -> Settled {
        if let Some(known) = self.settled.get(slot) {
            return known.clone();
        }
        // What a cycle reads.
        self.settled.insert(slot.clone(), Settled::UNKNOWN);
        let declared = self.declared.get(slot).cloned().unwrap_or_default();
        // A chain of locals may be as long as the file.
        let settled = stacker::maybe_grow(1 << 21, 1 << 23, || match (slot.kind, declared.block) {
            (SlotKind::Variable, Some(block)) => self.variable(slot, block, &declared),
            (SlotKind::Variable, None) => Settled::UNKNOWN,
            _ if declared.values.is_empty() => Settled::UNKNOWN,
            _ => {
                let want = self.joined(&declared, &Want::Any).want();
                Settled {
                    shape: self.joined(&declared, &want),
                    want,
                    constraint: None,
                }
            }
        });
        self.settled.insert(slot.clone(), settled.clone());
        settled
    }

    fn joined(&mut self, declared: &Declared, want: &Want) -> Shape {
        declared
            .values
            .iter()
            .fold(Shape::Nothing, |all, &(file, item, interpolates)| {
                let (shape, _) =
                    self.aside(file, interpolates, |pass| pass.value(&item.value, want));
                all.join(&item.labels.iter().fold(shape, |shape, _| Shape::map(shape)))
            })
    }

    fn variable(&mut self, slot: &Slot, block: &Item, declared: &Declared) -> Settled {
        let stated = block.get("type").and_then(|it| it.value.as_str());
        let kind = stated.unwrap_or_else(|| match block.get("default").map(|it| &it.value) {
            Some(value) if value.is_object() => "map",
            Some(value) if super::values::elements(value).is_some() => "list",
            _ => "string",
        });
        let within = |inner: Want| match kind {
            "list" => Want::List(Rc::new(inner)),
            "map" => Want::Map(Rc::new(inner)),
            _ => inner,
        };
        let seen = self.joined(declared, &within(Want::Any));
        if kind == "string" {
            return scalar_variable(
                &seen,
                stated.is_some(),
                self.surveyed.get(slot).copied().unwrap_or_default(),
            );
        }
        let want = within(seen.want());
        let element =
            self.joined(declared, &want)
                .inside()
                .cloned()
                .unwrap_or(if seen == Shape::Nothing {
                    Shape::Nothing
                } else {
                    Shape::Unknown
                });
        let shape = if kind == "list" {
            seen.holding(element)
        } else {
            Shape::map(element)
        };
        match stated {
            Some(_) => {
                let typed = |it: Scalar| {
                    if it.has(Traits::FLAG) {
                        it
                    } else {
                        it.with(Old::Text, New::STRING)
                    }
                };
                Settled {
                    constraint: Some(shape.constraint()),
                    shape: shape.with_leaf(&typed),
                    want,
                }
            }
            None => Settled {
                shape,
                want,
                constraint: None,
            },
        }
    }
}

/// A variable with no `type` takes whatever its caller or the command line gives. So one whose type
/// decides a result gets a `type`, and the others stay as they are.
fn scalar_variable(seen: &Shape, is_stated: bool, uses: Uses) -> Settled {
    let scalar = if *seen == Shape::Nothing {
        Scalar::STRING
    } else {
        seen.scalar()
    };
    // A `false` that is only ever read as text stands in for a string, which others may pass.
    let is_text = uses.all > 0 && uses.as_text >= uses.all && !uses.compared;
    let is_flag = scalar.has(Traits::FLAG) && !uses.beyond_flags && !is_text;
    let is_number = scalar.new == New::NUMBER
        && !scalar.has(Traits::FRACTION)
        && !uses.beyond_numbers
        && uses.tested == 0;
    let needs_type =
        is_stated || uses.compared || (uses.tested > 0 && scalar.new.contains(New::NUMBER));
    let (scalar, constraint) = match () {
        _ if is_flag => (scalar, "bool"),
        _ if is_number && !is_stated => (scalar, "number"),
        _ if needs_type || scalar.has(Traits::FLAG) => {
            (scalar.with(Old::Text, New::STRING), "string")
        }
        _ => (scalar, ""),
    };
    // `true` and "1" are the same to a condition.
    let want = if is_flag || uses.all == uses.tested {
        Want::Any
    } else {
        Want::Text
    };
    let scalar = if want == Want::Any && !is_flag && !needs_type {
        scalar.with(Old::Text, scalar.new | New::BOOL)
    } else {
        scalar
    };
    Settled {
        shape: Shape::Scalar(scalar),
        want,
        constraint: needs_type.then(|| constraint.into()),
    }
}
