//! What the engine knows of a value while it validates.
//!
//! It treats variables and resources as unknown, and computes the rest. An unknown value counts
//! as set, and a `dynamic` block over one as present. A computed one may be null or empty, and
//! then the engine says nothing.

use std::cell::RefCell;
use std::collections::HashMap;

use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::Type;

use crate::project::Module;

/// How deep operands and local values are followed. Past it, nothing is certain.
const MAX_DEPTH: usize = 64;

/// Each field is false where it is not certain.
#[derive(Clone, Copy, Default)]
pub(super) struct Certain {
    pub unknown: bool,
    /// Unknown, or not null.
    pub set: bool,
    /// Unknown, or a collection with an element.
    pub filled: bool,
}

impl Certain {
    const UNKNOWN: Self = Self {
        unknown: true,
        set: true,
        filled: true,
    };

    fn value(filled: bool) -> Self {
        Self {
            unknown: false,
            set: true,
            filled,
        }
    }
}

#[derive(Default)]
pub(super) struct Scope<'a> {
    /// `None` for code that a rewrite made, which must fit whatever its values are.
    module: Option<&'a Module<'a>>,
    /// For each enclosing `dynamic` block, its iterator and whether its collection is unknown.
    pub iterators: Vec<(Name, bool)>,
    locals: RefCell<HashMap<Name, Certain>>,
}

impl<'a> Scope<'a> {
    pub fn new(module: &'a Module<'a>) -> Self {
        Self {
            module: Some(module),
            ..Self::default()
        }
    }

    /// Inside a `dynamic` block over an unknown collection, the engine evaluates nothing yet.
    pub fn deferred(&self) -> bool {
        self.module.is_some() && self.iterators.iter().any(|(_, unknown)| *unknown)
    }

    /// The declared type, if `expr` is a whole variable.
    pub fn variable_type(&self, expr: &Expr) -> Option<&Type> {
        match expr.as_reference()? {
            ("var", [step]) if !self.deferred() => {
                Some(&self.module?.variables.get(step.name()?)?.ty)
            }
            _ => None,
        }
    }

    pub fn certain(&self, expr: &Expr) -> Certain {
        match self.module {
            None if expr.is_null() => Certain::default(),
            None => Certain::UNKNOWN,
            Some(_) if self.deferred() && !is_literal(expr) => Certain {
                set: false,
                ..self.judge(expr, 0)
            },
            Some(_) => self.judge(expr, 0),
        }
    }

    fn judge(&self, expr: &Expr, depth: usize) -> Certain {
        if depth == MAX_DEPTH {
            return Certain::default();
        }
        let depth = depth + 1;
        let unknown = |expr: &Expr| self.judge(expr, depth).unknown;
        let unknown_if = |is: bool| match is {
            true => Certain::UNKNOWN,
            false => Certain::default(),
        };
        if let Some((root, steps)) = expr.as_reference() {
            if let Some((_, unknown)) = self.iterators.iter().rfind(|(name, _)| name == root) {
                return unknown_if(*unknown);
            }
            return match (root, steps) {
                ("local", [name, rest @ ..]) => {
                    let local = name.name().map(|name| self.local(name, depth));
                    match local.unwrap_or_default() {
                        local if rest.is_empty() => local,
                        local => unknown_if(local.unknown),
                    }
                }
                _ => unknown_if(!matches!(root, "path" | "terraform")),
            };
        }
        let expr = expr.peel();
        match &expr.kind {
            ExprKind::Null => Certain::default(),
            ExprKind::Tuple(elements) => Certain::value(!elements.is_empty()),
            ExprKind::Object(fields) => Certain::value(!fields.is_empty()),
            ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Template(_) => {
                Certain::value(false)
            }
            ExprKind::Access { base, .. } => unknown_if(unknown(base)),
            ExprKind::For(each) => match self.judge(&each.collection, depth) {
                source if source.unknown => source,
                source => Certain::value(source.filled && each.filter.is_none()),
            },
            ExprKind::Conditional { test, .. } if unknown(test) && !only_nulls(expr) => {
                Certain::UNKNOWN
            }
            ExprKind::Conditional {
                then, otherwise, ..
            } => {
                let (then, otherwise) = (self.judge(then, depth), self.judge(otherwise, depth));
                Certain {
                    unknown: then.unknown && otherwise.unknown,
                    set: then.set && otherwise.set,
                    filled: then.filled && otherwise.filled,
                }
            }
            // These can give a known result from their first argument, whatever follows it.
            ExprKind::Call { name, args, .. }
                if matches!(
                    name.text.as_str(),
                    "try" | "lookup" | "coalesce" | "coalescelist"
                ) =>
            {
                unknown_if(args.first().is_some_and(unknown))
            }
            ExprKind::Call { name, args, .. }
                if matches!(name.text.as_str(), "toset" | "tolist" | "tomap")
                    && args.len() == 1 =>
            {
                self.judge(&args[0], depth)
            }
            // `false && x` is false even where x is unknown.
            ExprKind::Binary {
                op: underpin_hcl::BinaryOp::And | underpin_hcl::BinaryOp::Or,
                left,
                right,
            } => unknown_if(unknown(left) && unknown(right)),
            _ => unknown_if(expr.children().into_iter().any(unknown)),
        }
    }

    fn local(&self, name: &str, depth: usize) -> Certain {
        if let Some(known) = self.locals.borrow().get(name) {
            return *known;
        }
        let certain = match self.module.and_then(|module| module.locals.get(name)) {
            Some((_, local)) => self.judge(&local.value, depth),
            None => Certain::default(),
        };
        self.locals.borrow_mut().insert(name.into(), certain);
        certain
    }
}

fn is_literal(expr: &Expr) -> bool {
    use ExprKind::{Bool, Number, Object, Template, Tuple};
    matches!(
        expr.peel().kind,
        Bool(_) | Number(_) | Template(_) | Tuple(_) | Object(_)
    )
}

/// The engine knows the result of a choice between two nulls.
fn only_nulls(expr: &Expr) -> bool {
    match &expr.peel().kind {
        ExprKind::Conditional {
            then, otherwise, ..
        } => only_nulls(then) && only_nulls(otherwise),
        _ => expr.is_null(),
    }
}
