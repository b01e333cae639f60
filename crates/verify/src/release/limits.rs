//! Finds the lists that take one item at most, where a schema does not say.
//!
//! The older SDK publishes no limit for a list of plain values, and the newer none for a block.

use std::collections::VecDeque;

use underpin_interface::{Form, Member, Name, Nesting, Syntax, Type};

use super::compare::{WORK, child, size};
use super::sample;
use super::subject::Subject;
use crate::Result;
use crate::value::Value;

#[derive(Debug, Default)]
pub struct Limits {
    /// A type and a path, with whether it takes one item at most on each side. One side does.
    pub lone: Vec<(Name, Vec<Name>, [bool; 2])>,
    pub answered: usize,
    /// As dotted paths.
    pub unanswered: Vec<String>,
}

pub async fn resource(
    sides: &mut [Subject; 2],
    type_name: &Name,
    limits: &mut Limits,
) -> Result<()> {
    let tops = sides.each_ref().map(|side| side.block(type_name));
    let mut calls_left = WORK / size(&tops[1]).max(1);
    let mut pending = VecDeque::from([(Vec::new(), [&*tops[0], &*tops[1]])]);
    while let Some((parent, [old, new])) = pending.pop_front() {
        for (name, before) in old.members.iter().filter(|it| it.1.settable()) {
            let Some(after) = new.members.get(name).filter(|it| it.settable()) else {
                continue;
            };
            let path = child(&parent, name);
            if let Some((old, new)) = before.nested().zip(after.nested()) {
                pending.push_back((path.clone(), [&*old.block, &*new.block]));
            }
            if !is_open_list(before) && !is_open_list(after) {
                continue;
            }
            let Some(left) = calls_left.checked_sub(1) else {
                limits.unanswered.push(format!("{type_name}.**"));
                return Ok(());
            };
            calls_left = left;
            let ask = async |side: &mut Subject, top, member| {
                if !is_open_list(member) {
                    return Ok(Some(false));
                }
                let both = [(name.clone(), two_items(name, member))];
                let config = sample::with(sample::reaching(top, &parent), &parent, &both);
                let errors = side.validate(type_name, &config).await?;
                Ok::<_, crate::Error>(
                    errors.map(|all| all.iter().any(|it| refuses_two(it, member))),
                )
            };
            let [old, new] = &mut *sides;
            match tokio::try_join!(ask(old, &tops[0], before), ask(new, &tops[1], after))? {
                (Some(old), Some(new)) => {
                    limits.answered += 1;
                    (limits.lone)
                        .extend((old || new).then(|| (type_name.clone(), path, [old, new])));
                }
                _ => (limits.unanswered).push(format!("{type_name}.{}", path.join("."))),
            }
        }
    }
    Ok(())
}

fn is_open_list(member: &Member) -> bool {
    match &member.form {
        Form::Value(ty) => matches!(ty, Type::List(_) | Type::Set(_)),
        Form::Nested(it) => {
            matches!(it.nesting, Nesting::List | Nesting::Set) && it.max_items.is_none()
        }
    }
}

fn two_items(name: &str, member: &Member) -> Value {
    let item = |variant| match sample::of(name, member, variant) {
        Value::List(items) => items,
        block => vec![block],
    };
    Value::List([item(1), item(2)].concat())
}

/// By the words of each SDK. Pulumi's bridge heeds the newer one's limit only on a list of blocks.
fn refuses_two(error: &str, member: &Member) -> bool {
    let is_block = member.nested().is_some_and(|it| it.syntax == Syntax::Block);
    error.contains("supports 1 item maximum")
        || is_block && error.contains("list must contain") && error.contains("at most 1 elements")
}
