//! What a module's code does with each input: the keys that it reads, and what it iterates.
//!
//! Expressions are evaluated over the parts of inputs that they may yield. Whatever is not
//! understood takes its operands whole, so a key is called unread only where that is certain.

mod blocks;
mod calls;
mod exprs;
mod values;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use underpin_edit::Span;
use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::Nesting;

use self::values::{Value, Values};
use super::inputs::Inputs;
use crate::project::{FileId, Module, ModuleId};

type UseId = usize;

/// One part of one input.
#[derive(Default)]
pub(super) struct Use {
    pub keys: BTreeMap<Name, UseId>,
    element: Option<UseId>,
    depth: usize,
    /// It goes where its keys cannot be followed.
    pub whole: bool,
    /// It is read with no guard.
    pub required: bool,
    /// It is read outside `try`, though maybe only under a condition.
    pub read_bare: bool,
    /// It may be one value or a list of them.
    pub flattened: bool,
    /// The collection that the code has in mind.
    pub nesting: Option<Nesting>,
    /// What stands in where the key is missing, and where it is null. `None` is no constant.
    absent: BTreeSet<Option<String>>,
    null: BTreeSet<Option<String>>,
    pub first: Option<(FileId, Span)>,
}

#[derive(Default)]
pub(super) struct Uses {
    all: Vec<Use>,
    variables: BTreeMap<Name, UseId>,
}

impl Uses {
    pub fn variable(&self, name: &str) -> Option<&Use> {
        self.variables.get(name).map(|&id| &self.all[id])
    }

    pub fn key(&self, of: &Use, name: &str) -> Option<&Use> {
        of.keys.get(name).map(|&id| &self.all[id])
    }

    pub fn element(&self, of: &Use) -> Option<&Use> {
        of.element.map(|id| &self.all[id])
    }
}

impl Use {
    pub fn when_absent(&self) -> Option<String> {
        only(&self.absent).and_then(|code| match code.as_str() {
            "null" => Self::when_null(Some(self)),
            _ => Some(code),
        })
    }

    pub fn when_null(used: Option<&Self>) -> Option<String> {
        let stand_ins = used.map(|it| &it.null).filter(|it| !it.is_empty());
        stand_ins.map_or(Some("null".into()), only)
    }
}

/// Null beside one constant is the case in which the key is of no use.
fn only(stand_ins: &BTreeSet<Option<String>>) -> Option<String> {
    let mut others = stand_ins.iter().filter(|it| it.as_deref() != Some("null"));
    match (others.next(), others.next()) {
        (Some(one), None) => one.clone(),
        (None, _) => stand_ins.first()?.clone(),
        _ => None,
    }
}

pub(super) fn nesting_of(literal: &Expr) -> Option<Nesting> {
    match literal.peel().kind {
        ExprKind::Tuple(_) => Some(Nesting::List),
        ExprKind::Object(_) => Some(Nesting::Map),
        _ => None,
    }
}

/// `callees` has the inputs of every local module that this one calls.
pub(super) fn of(module: &Module, callees: &HashMap<ModuleId, Inputs>) -> Uses {
    let mut walker = Walker {
        module,
        callees,
        uses: Uses::default(),
        values: Values::default(),
        locals: HashMap::new(),
        escaped: HashSet::new(),
        scope: Vec::new(),
        guards: 0,
        tries: 0,
        at: (FileId(0), Span::default()),
    };
    walker.module();
    walker.uses
}

struct Walker<'a> {
    module: &'a Module<'a>,
    callees: &'a HashMap<ModuleId, Inputs>,
    uses: Uses,
    values: Values,
    locals: HashMap<&'a str, Value>,
    escaped: HashSet<values::Id>,
    /// The variables of `for` and `dynamic`, and `each`, the innermost last.
    scope: Vec<(Name, Value)>,
    /// How many conditions and `try` calls enclose the expression at hand.
    guards: u32,
    tries: u32,
    at: (FileId, Span),
}
