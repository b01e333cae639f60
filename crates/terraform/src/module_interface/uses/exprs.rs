//! Expressions, other than calls.

use underpin_hcl::{BinaryOp, Expr, ExprKind, For, Part, Step, StepKind};
use underpin_interface::Nesting;

use super::Walker;
use super::values::{Choice, Value};
use crate::module_interface::constant::constant;

impl<'a> Walker<'a> {
    pub(super) fn eval(&mut self, expr: &'a Expr) -> Value {
        let expr = expr.peel();
        match &expr.kind {
            ExprKind::Var(name) => self.scoped(name).unwrap_or_default(),
            ExprKind::Access { base, steps } => self.access(base, steps),
            ExprKind::Call { name, args, expand } => self.call(&name.text, args, *expand),
            ExprKind::Tuple(items) => {
                let element = self.any_of(items);
                self.make(Choice::Each(element))
            }
            ExprKind::Object(fields) => {
                let (mut named, mut others) = (Vec::new(), Vec::new());
                for field in fields {
                    self.eval(&field.key);
                    let value = self.eval(&field.value);
                    match field.key.as_str() {
                        Some(name) => named.push((name.into(), value)),
                        None => others.extend(value),
                    }
                }
                let others = self.union(others);
                [
                    self.make(Choice::Object(named)),
                    self.make(Choice::Keyed(others)),
                ]
                .concat()
            }
            ExprKind::For(each) => self.comprehension(each),
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => self.conditional(test, then, otherwise),
            ExprKind::Template(parts) => {
                self.template(parts);
                Vec::new()
            }
            // An operator needs no key of its operands.
            _ => {
                expr.children()
                    .into_iter()
                    .for_each(|it| drop(self.eval(it)));
                Vec::new()
            }
        }
    }

    pub(super) fn any_of(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Value {
        let all = exprs.into_iter().flat_map(|it| self.eval(it)).collect();
        self.union(all)
    }

    fn scoped(&self, name: &str) -> Option<Value> {
        let found = self.scope.iter().rfind(|(bound, _)| bound == name);
        found.map(|(_, value)| value.clone())
    }

    fn access(&mut self, base: &'a Expr, steps: &'a [Step]) -> Value {
        let root = base.as_var().filter(|name| self.scoped(name).is_none());
        let (value, steps) = match (root, steps.first().and_then(Step::name)) {
            (Some("var"), Some(name)) => (self.variable(name), &steps[1..]),
            (Some("local"), Some(name)) => (self.local(name), &steps[1..]),
            _ => (self.eval(base), steps),
        };
        let (mut value, mut splats, mut in_legacy) = (value, 0, false);
        for step in steps {
            self.at.1 = step.span;
            if in_legacy && matches!(step.kind, StepKind::Index(_)) {
                (value, splats, in_legacy) = (self.make(Choice::Each(value)), splats - 1, false);
            }
            value = match (step.name(), &step.kind) {
                (Some(name), _) => self.key(&value, name),
                (None, StepKind::Index(key)) => {
                    self.eval(key);
                    let is_position = key.as_i64().is_some()
                        || key.as_reference().is_some_and(|(root, _)| root == "count");
                    self.favour(&value, is_position.then_some(Nesting::List));
                    self.element(&value)
                }
                (None, kind) => {
                    splats += usize::from(step.is_splat());
                    in_legacy |= matches!(kind, StepKind::LegacySplat);
                    self.favour(&value, Some(Nesting::List));
                    self.element(&value)
                }
            };
        }
        (0..splats).fold(value, |value, _| self.make(Choice::Each(value)))
    }

    pub(super) fn favour(&mut self, value: &Value, nesting: Option<Nesting>) {
        self.mark(value, |it| it.nesting = it.nesting.or(nesting));
    }

    pub(super) fn local(&mut self, name: &'a str) -> Value {
        if let Some(value) = self.locals.get(name) {
            return value.clone();
        }
        let Some(&(file, local)) = self.module.locals.get(name) else {
            return Vec::new();
        };
        // A local that leads back to itself finds this.
        self.locals.insert(name, Vec::new());
        let outer = (
            std::mem::take(&mut self.scope),
            self.guards,
            self.tries,
            self.at,
        );
        (self.guards, self.tries, self.at) = (0, 0, (file, local.span));
        let value = stacker::maybe_grow(1 << 20, 8 << 20, || self.eval(&local.value));
        (self.scope, self.guards, self.tries, self.at) = outer;
        self.locals.insert(name, value.clone());
        value
    }

    fn comprehension(&mut self, each: &'a For) -> Value {
        let collection = self.eval(&each.collection);
        let element = self.element(&collection);
        let element = self.bound(&element);
        let outer = self.scope.len();
        (self.scope).extend(each.key_var.iter().map(|name| (name.clone(), Vec::new())));
        self.scope.push((each.value_var.clone(), element.clone()));
        if let Some(filter) = &each.filter {
            self.eval(filter);
            let mut selects = false;
            filter.walk(&mut |it| selects |= it.as_var() == Some(&each.value_var));
            if selects {
                let some = self.partial(&element);
                self.scope.push((each.value_var.clone(), some));
            }
        }
        self.any_of(&each.key);
        let mut value = self.eval(&each.value);
        self.scope.truncate(outer);
        let Some(key) = &each.key else {
            return self.make(Choice::Each(value));
        };
        let is_copy = each
            .key_var
            .as_deref()
            .is_some_and(|it| key.as_var() == Some(it))
            && each.value.as_var() == Some(&each.value_var);
        if each.group {
            value = self.make(Choice::Each(value));
        } else if is_copy
            && collection
                .iter()
                .all(|&it| matches!(self.choice(it), Choice::Object(_)))
        {
            // It only leaves some keys out, so each of the rest keeps its own value.
            return collection;
        }
        self.make(Choice::Keyed(value))
    }

    fn conditional(&mut self, test: &'a Expr, then: &'a Expr, otherwise: &'a Expr) -> Value {
        self.eval(test);
        let [first, second] = [then, otherwise].map(|it| self.guarded(|this| this.eval(it)));
        // `x != null ? x : 5` and `x == null ? 5 : x` give `x` a default.
        if let ExprKind::Binary { op, left, right } = &test.peel().kind
            && right.is_null()
        {
            let (kept, value, stand_in) = match op {
                BinaryOp::Equal => (otherwise, &second, then),
                _ => (then, &first, otherwise),
            };
            if left.same(kept) {
                let stand_in = constant(stand_in);
                self.mark(value, |it| _ = it.null.insert(stand_in.clone()));
            }
        }
        self.union([first, second].concat())
    }

    fn template(&mut self, parts: &'a [Part]) {
        for part in parts {
            match part {
                Part::Text(_) => {}
                Part::Interpolation(inner) => drop(self.eval(inner)),
                Part::If {
                    test,
                    then,
                    otherwise,
                } => {
                    self.eval(test);
                    self.guarded(|this| [then, otherwise].map(|it| this.template(it)));
                }
                Part::For {
                    key,
                    value,
                    collection,
                    body,
                } => {
                    let collection = self.eval(collection);
                    let (element, outer) = (self.element(&collection), self.scope.len());
                    (self.scope).extend(key.iter().map(|name| (name.clone(), Vec::new())));
                    self.scope.push((value.clone(), element));
                    self.template(body);
                    self.scope.truncate(outer);
                }
            }
        }
    }
}
