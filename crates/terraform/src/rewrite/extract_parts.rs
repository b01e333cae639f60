//! Finds what an `extract` takes from a resource, and carries it to its new paths.

use super::draft::{Content, Draft, Dynamic, Entry, lone_splat, name_of};
use super::template::{Written, for_each_of};
use super::writes::{Level, Refusal, Writer, type_of};
use crate::eval::{Scope, all_of, any_of, bind};
use underpin_edit::Span;
use underpin_hcl::{BinaryOp, Expr, ExprKind, Name};
use underpin_interface::{Block, Member};
use underpin_rules::{Extract, Move, Op, Rule};

/// One `extract` rule, with what the user wrote at its label.
pub(super) struct Part<'a> {
    pub rule: &'a Rule,
    pub extract: &'a Extract,
    pub parent: Written<'a>,
    pub entries: Vec<Entry<'a>>,
}

/// An `extract` as the rules that carry its paths into the new resource.
pub(super) fn carrying(rule: &Rule, extract: &Extract, old: Option<&Member>) -> Vec<Rule> {
    let is_spread = extract.value.is_none() && old.is_some_and(|member| member.nested().is_some());
    let own_name = if is_spread {
        Vec::new()
    } else {
        rule.path.last().cloned().into_iter().collect()
    };
    let step = Move {
        to: extract.into.clone().unwrap_or(own_name),
        value: extract.value.clone(),
        back: extract.back.clone(),
        ..Move::default()
    };
    let own = Rule {
        op: Op::Move(step),
        when: None,
        ..rule.clone()
    };
    [own]
        .into_iter()
        .chain(extract.rules.iter().cloned())
        .collect()
}

/// What is written at a rule's label. An error is the place of a block that it cannot leave.
pub(super) fn locate<'a>(
    top: Written<'a>,
    rule: &'a Rule,
    extract: &'a Extract,
) -> Result<Option<Part<'a>>, Span> {
    let Some((name, way)) = rule.path.split_last() else {
        return Ok(None);
    };
    let mut parent = top;
    for step in way {
        let entries = Draft::named(parent.body, step);
        let Some(nested) = parent.schema.members.get(step).and_then(Member::nested) else {
            return Ok(None);
        };
        match &entries[..] {
            [] => return Ok(None),
            [
                Entry {
                    content:
                        Content::Block(Draft {
                            origin: Some(body), ..
                        }),
                    ..
                },
            ] => {
                parent = Written {
                    body,
                    schema: &nested.block,
                }
            }
            [first, ..] => {
                let holds = |entry: &Entry| {
                    entry.clone().draft_mut().is_none_or(|inner| {
                        inner
                            .entries
                            .iter()
                            .any(|inner| rule.path.contains(&inner.name))
                    })
                };
                return if entries.iter().any(holds) {
                    Err(first
                        .item
                        .map(|item| name_of(item).span)
                        .unwrap_or_default())
                } else {
                    Ok(None)
                };
            }
        }
    }
    let entries = Draft::named(parent.body, name);
    Ok((!entries.is_empty()).then_some(Part {
        rule,
        extract,
        parent,
        entries,
    }))
}

impl Part<'_> {
    pub(super) fn span(&self) -> Span {
        self.entries[0]
            .item
            .map(|item| name_of(item).span)
            .unwrap_or_default()
    }

    pub(super) fn old(&self, scope: Scope) -> Expr {
        self.parent.value(scope, &self.entries[0].name)
    }

    pub(super) fn fill(&self, writer: &Writer, template: &Expr) -> Result<Expr, String> {
        let ty = type_of(self.parent.schema, &self.entries[0].name);
        let filled = writer
            .bindings(self.parent)
            .fill(template, &self.old(writer.scope), &ty);
        filled.ok_or_else(|| "Its value cannot be converted as it is written.".to_owned())
    }

    /// Whether an instance of the parent has this setting. `None` where the guard is false.
    pub(super) fn test(&self, writer: &Writer) -> Result<Option<Expr>, String> {
        let scope = writer.scope;
        let present = scope.fold(any_of(
            self.entries.iter().map(|entry| entry.presence(scope)),
        ));
        if present.as_bool() == Some(false) {
            return Ok(Some(present));
        }
        if let Some(when) = &self.rule.when
            && !scope
                .decide(&self.fill(writer, when)?)
                .ok_or("Whether it can move depends on a variable.")?
        {
            return Ok(None);
        }
        let Some(exists) = &self.extract.exists else {
            return Ok(Some(present));
        };
        let exists = self.fill(writer, exists)?;
        // `&&` evaluates both sides in older engines, so what may be null needs a choice.
        let is_total = matches!(
            &exists.kind,
            ExprKind::Binary {
                op: BinaryOp::Equal | BinaryOp::NotEqual,
                ..
            }
        );
        let both = match is_total || present.as_bool().is_some() || exists.as_bool().is_some() {
            true => all_of([present, exists]),
            false => Expr::conditional(present, exists, Expr::bool(false)),
        };
        Ok(Some(scope.fold(both)))
    }
}

/// The settings under their new paths.
pub(super) fn settings<'a>(
    writer: &mut Writer<'a, '_>,
    parts: &[Part<'a>],
) -> Result<Draft<'a>, String> {
    let attempt = |writer: &mut Writer<'a, '_>| -> Result<Draft<'a>, Refusal> {
        let (mut draft, mut placements) = (Draft::default(), Vec::new());
        for part in parts {
            let level = Level {
                written: part.parent,
                old: &part.rule.path[..part.rule.path.len() - 1],
                new: &[],
            };
            let mut converted = Vec::new();
            for entry in &part.entries {
                if writer
                    .entry(entry.clone(), level, &mut placements, &mut converted)?
                    .is_some()
                {
                    return Err(super::writes::refusal(
                        entry,
                        "Its value cannot be converted as it is written.",
                    ));
                }
            }
        }
        for mut placement in placements {
            // The resource exists only where the one block does, so that block need not be dynamic.
            let takes_one = writer
                .rules
                .new_member(&placement.to)
                .and_then(Member::nested)
                .is_some_and(|nested| nested.at_most_one());
            let is_only = parts.len() == 1 && parts[0].entries.len() == 1;
            if let (Content::Dynamic(dynamic), true) = (
                &placement.entry.content,
                is_only && (takes_one || placement.to.is_empty()),
            ) {
                placement.entry.content = Content::Block(only_element(writer.scope, dynamic));
            }
            match (placement.to.is_empty(), placement.entry.content.clone()) {
                (true, Content::Block(inner))
                    if parts.iter().all(|part| part.entries.len() == 1) =>
                {
                    draft.entries.extend(inner.entries)
                }
                (true, _) => {
                    return Err(super::writes::refusal(
                        &placement.entry,
                        "It is written as several blocks, of which the new resource can stand for one.",
                    ));
                }
                (false, _) => writer.place(&mut draft, &[], placement)?,
            }
        }
        Ok(draft)
    };
    attempt(writer).map_err(|refusal| match refusal.reason.is_empty() {
        true => "A value in it cannot be converted as it is written.".to_owned(),
        false => refusal.reason,
    })
}

/// The contents of a `dynamic` block that has exactly one element.
fn only_element<'a>(scope: Scope, dynamic: &Dynamic<'a>) -> Draft<'a> {
    let iterator = dynamic.iterator.as_str();
    let is_empty = |branch: &Expr| crate::eval::elements(branch).is_some_and(|all| all.is_empty());
    let collection = match &dynamic.for_each.peel().kind {
        ExprKind::Conditional {
            then, otherwise, ..
        } if is_empty(otherwise) => then,
        ExprKind::Conditional {
            then, otherwise, ..
        } if is_empty(then) => otherwise,
        _ => &dynamic.for_each,
    };
    let only = |part: &str| {
        let all = for_each_of(iterator, collection, &Expr::reference(&[iterator, part]));
        scope.fold(Expr::call("one", vec![all]))
    };
    let (key, value) = lone_splat(scope, collection).map_or_else(
        || (only("key"), only("value")),
        |value| (Expr::number(0), value),
    );
    let mut content = dynamic.content.clone();
    content.map_values(iterator, &|expr| {
        scope.fold(bind(
            expr,
            &[(&[iterator, "key"], &key), (&[iterator, "value"], &value)],
        ))
    });
    content
}

/// A required argument for which the user wrote a fallback of null.
pub(super) fn nullable_required(draft: &Draft, schema: &Block) -> Option<Name> {
    fn falls_to_null(value: &Expr) -> bool {
        match &value.peel().kind {
            ExprKind::Conditional {
                then, otherwise, ..
            } => [then, otherwise]
                .iter()
                .any(|branch| branch.is_null() || falls_to_null(branch)),
            ExprKind::Call { name, args, .. } => {
                matches!(&*name.text, "lookup" | "try") && args.last().is_some_and(Expr::is_null)
            }
            _ => false,
        }
    }
    draft.entries.iter().find_map(|entry| {
        let member = schema.members.get(&entry.name)?;
        match &entry.content {
            Content::Value(value) => {
                (member.required && !value.span.is_empty() && falls_to_null(value))
                    .then(|| entry.name.clone())
            }
            Content::Block(inner) | Content::Dynamic(Dynamic { content: inner, .. }) => {
                nullable_required(inner, &member.nested()?.block)
            }
        }
    })
}
