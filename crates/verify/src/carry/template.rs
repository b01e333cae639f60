//! Evaluates a pack's expressions on values. `None` means that the result cannot be known.

use underpin_hcl::{BinaryOp, Expr, ExprKind, For, Part, Step, StepKind, UnaryOp};

use super::functions;
use crate::value::{Fields, Value};

/// Finds the object in the state whose attribute, named as in `aws_instance.id`, has a value.
pub type Owners<'a> = dyn Fn(&str, &Value) -> Option<Value> + 'a;

#[derive(Clone)]
pub struct Scope<'a> {
    pub names: Vec<(&'a str, &'a Value)>,
    pub owners: &'a Owners<'a>,
}

impl<'a> Scope<'a> {
    pub fn and(&self, name: &'a str, value: &'a Value) -> Self {
        let mut scope = self.clone();
        scope.names.push((name, value));
        scope
    }

    pub fn test(&self, expr: &Expr) -> Option<bool> {
        self.eval(expr)?.text()?.parse().ok()
    }

    pub fn eval(&self, expr: &Expr) -> Option<Value> {
        let value = match &expr.peel().kind {
            ExprKind::Null => Value::Null,
            ExprKind::Bool(flag) => Value::Bool(*flag),
            ExprKind::Number(text) => text.parse::<f64>().ok()?.into(),
            ExprKind::Template(parts) => Value::String(self.template(parts)?),
            ExprKind::Var(name) => self
                .names
                .iter()
                .rfind(|(known, _)| known == name)?
                .1
                .clone(),
            ExprKind::Access { base, steps } => self.follow(&self.eval(base)?, steps)?,
            ExprKind::Call { name, args, expand } => self.call(&name.text, args, *expand)?,
            ExprKind::Tuple(items) => Value::List(self.all(items)?),
            ExprKind::Object(fields) => {
                let pairs = fields.iter().map(|field| {
                    Some((
                        self.eval(&field.key)?.text()?.into(),
                        self.eval(&field.value)?,
                    ))
                });
                Value::Object(pairs.collect::<Option<_>>()?)
            }
            ExprKind::For(each) => self.comprehend(each)?,
            ExprKind::Unary {
                op: UnaryOp::Not,
                operand,
            } => Value::Bool(!self.test(operand)?),
            ExprKind::Unary {
                op: UnaryOp::Negate,
                operand,
            } => (-self.number(operand)?).into(),
            ExprKind::Binary { op, left, right } => self.binary(*op, left, right)?,
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => self.eval(if self.test(test)? { then } else { otherwise })?,
            ExprKind::Parens(inner) | ExprKind::Substituted(inner) => self.eval(inner)?,
        };
        (value != Value::Unknown).then_some(value)
    }

    fn all(&self, exprs: &[Expr]) -> Option<Vec<Value>> {
        exprs.iter().map(|expr| self.eval(expr)).collect()
    }

    fn number(&self, expr: &Expr) -> Option<f64> {
        self.eval(expr)?.text()?.parse().ok()
    }

    pub fn template(&self, parts: &[Part]) -> Option<String> {
        let piece = |part: &Part| match part {
            Part::Text(text) => Some(text.clone()),
            Part::Interpolation(expr) => Some(self.eval(expr)?.text()?.to_owned()),
            Part::If {
                test,
                then,
                otherwise,
            } => self.template(if self.test(test)? { then } else { otherwise }),
            Part::For { .. } => None,
        };
        parts.iter().map(piece).collect()
    }

    fn follow(&self, value: &Value, steps: &[Step]) -> Option<Value> {
        let Some((step, rest)) = steps.split_first() else {
            return Some(value.clone());
        };
        let next = match &step.kind {
            StepKind::Attribute(name) if !value.is_sequence() => value.get(name),
            StepKind::Attribute(_) => return None,
            StepKind::LegacyIndex(index) => value.items().get(*index as usize)?,
            StepKind::Index(key) => match self.eval(key)? {
                Value::Number(index) => value.items().get(index.parse::<usize>().ok()?)?,
                key => value.get(key.text()?),
            },
            StepKind::Splat | StepKind::LegacySplat => {
                let items = if value.text().is_some() {
                    std::slice::from_ref(value)
                } else {
                    value.items()
                };
                return Some(Value::List(
                    items
                        .iter()
                        .map(|item| self.follow(item, rest))
                        .collect::<Option<_>>()?,
                ));
            }
        };
        self.follow(next, rest)
    }

    fn call(&self, name: &str, args: &[Expr], expand: bool) -> Option<Value> {
        match (name, args) {
            ("possibly", [test]) => self.eval(test),
            ("written", [argument]) => Some(Value::Bool(
                self.eval(argument).is_none_or(|value| !value.is_null()),
            )),
            // These ask how the code spells a value, which the value does not tell.
            ("calls" | "comes_from" | "argument", _) => None,
            ("try", _) => args.iter().find_map(|arg| self.eval(arg)),
            ("owner", [value, attributes @ ..]) => {
                let value = self.eval(value)?;
                attributes
                    .iter()
                    .find_map(|attribute| (self.owners)(attribute.as_str()?, &value))
            }
            _ => {
                let mut values = self.all(args)?;
                if expand {
                    let last = values.pop()?;
                    values.extend_from_slice(last.items());
                }
                values
                    .iter()
                    .all(Value::is_known)
                    .then(|| functions::call(name, &values))?
            }
        }
    }

    fn comprehend(&self, each: &For) -> Option<Value> {
        let collection = self.eval(&each.collection)?;
        let (mut items, mut fields) = (Vec::new(), Fields::new());
        for (key, value) in entries(&collection) {
            let scope = self
                .and(each.key_var.as_deref().unwrap_or_default(), &key)
                .and(&each.value_var, value);
            if let Some(filter) = &each.filter
                && !scope.test(filter)?
            {
                continue;
            }
            match &each.key {
                Some(_) if each.group => return None,
                Some(key) => {
                    drop(fields.insert(scope.eval(key)?.text()?.into(), scope.eval(&each.value)?))
                }
                None => items.push(scope.eval(&each.value)?),
            }
        }
        Some(match (&each.key, collection) {
            (Some(_), _) => Value::Object(fields),
            // What comes of a set has no order that the user chose.
            (None, Value::Set(_)) => Value::Set(items),
            (None, _) => Value::List(items),
        })
    }

    fn binary(&self, op: BinaryOp, left: &Expr, right: &Expr) -> Option<Value> {
        let numbers = || Some((self.number(left)?, self.number(right)?));
        let order =
            |holds: fn(&f64, &f64) -> bool| numbers().map(|(a, b)| Value::Bool(holds(&a, &b)));
        let sum = |result: fn(f64, f64) -> f64| numbers().map(|(a, b)| result(a, b).into());
        match op {
            BinaryOp::Or => Some(Value::Bool(self.test(left)? || self.test(right)?)),
            BinaryOp::And => Some(Value::Bool(self.test(left)? && self.test(right)?)),
            BinaryOp::Equal => Some(Value::Bool(self.eval(left)? == self.eval(right)?)),
            BinaryOp::NotEqual => Some(Value::Bool(self.eval(left)? != self.eval(right)?)),
            BinaryOp::Less => order(f64::lt),
            BinaryOp::LessOrEqual => order(f64::le),
            BinaryOp::Greater => order(f64::gt),
            BinaryOp::GreaterOrEqual => order(f64::ge),
            BinaryOp::Add => sum(|a, b| a + b),
            BinaryOp::Subtract => sum(|a, b| a - b),
            BinaryOp::Multiply => sum(|a, b| a * b),
            BinaryOp::Divide => sum(|a, b| a / b),
            BinaryOp::Modulo => sum(|a, b| a % b),
        }
    }
}

/// The keys and values that a `for` gives.
pub fn entries(collection: &Value) -> Vec<(Value, &Value)> {
    match collection {
        Value::Set(items) => items.iter().map(|item| (item.clone(), item)).collect(),
        Value::List(items) => (0..)
            .map(|index| f64::from(index).into())
            .zip(items)
            .collect(),
        other => other
            .fields()
            .map(|(name, value)| (name.as_str().into(), value))
            .collect(),
    }
}
