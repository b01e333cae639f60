//! Whether a condition holds, or what decides it.

use underpin_edit::Error;
use underpin_yaml::Node;

use super::Eval;
use crate::intrinsic::Expr;
use crate::value::{Value, digest};

/// How deep conditions may refer to one another, with the functions between them.
const MAX_CONDITION_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Truth {
    Known(bool),
    /// A digest of what decides it.
    Open(u64),
}

impl<'t> Eval<'t> {
    pub(super) fn named_condition(&mut self, name: &'t Node<'t>) -> Result<Truth, Error> {
        let found = name.text().and_then(|it| self.conditions.get_key_value(it));
        let Some((&name, &definition)) = found else {
            return Ok(Truth::Open(digest(self.node(name)?)));
        };
        if let Some(&truth) = self.truths.get(name) {
            return Ok(truth);
        }
        let truth = self.condition(definition)?;
        self.truths.insert(name, truth);
        Ok(truth)
    }

    fn condition(&mut self, node: &'t Node<'t>) -> Result<Truth, Error> {
        if self.condition_depth == MAX_CONDITION_DEPTH {
            let message = format!(
                "conditions form a circle, or are more than {MAX_CONDITION_DEPTH} levels deep"
            );
            return Err(Error::new(message).at(self.template.place(node.span)));
        }
        self.condition_depth += 1;
        let call = Expr::new(node).call();
        let truth = match call.map(|(name, it)| (name, it.node, it.items())) {
            Some(("Condition", name, _)) if name.text().is_some() => self.named_condition(name)?,
            Some(("Not", _, Some([inner]))) => match self.condition(inner)? {
                Truth::Known(holds) => Truth::Known(!holds),
                Truth::Open(on) => Truth::Open(!on),
            },
            Some((name @ ("And" | "Or"), _, Some(items))) => {
                let each = items.iter().map(|item| self.condition(item));
                combined(name == "Or", each.collect::<Result<_, _>>()?)
            }
            Some(("Equals", _, Some(items @ [_, _]))) => equal(self.arguments(items)?),
            _ => equal(vec![self.node(node)?, Value::Text("true".into())]),
        };
        self.condition_depth -= 1;
        Ok(truth)
    }
}

fn equal(mut sides: Vec<Value>) -> Truth {
    sides.sort();
    match &sides[..] {
        [first, second] if first == second => Truth::Known(true),
        [Value::Text(_), Value::Text(_)] => Truth::Known(false),
        _ => Truth::Open(digest(sides)),
    }
}

/// `deciding` is the value of one part that settles the whole.
fn combined(deciding: bool, mut parts: Vec<Truth>) -> Truth {
    parts.retain(|part| *part != Truth::Known(!deciding));
    parts.sort();
    parts.dedup();
    match parts[..] {
        [] => Truth::Known(!deciding),
        [first @ Truth::Known(_), ..] | [first] => first,
        _ => Truth::Open(digest((deciding, parts))),
    }
}
