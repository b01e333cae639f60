//! Makes each read of an attribute give the value that it gave before.

use underpin_edit::{Outcome, Span};
use underpin_hcl::{Expr, Name, StepKind};
use underpin_interface::{Form, Member, Nesting, Type};
use underpin_rules::{On, Op, Path, Rule};

use super::extract::carrying;
use super::hop::{Rules, dotted, fixed, manual, rule_id};
use super::selection::Selection;
use super::{Fate, Found, Rewriter};
use crate::eval::{Facts, bind, mentions};
use crate::flow::{Chain, Flow, Read, Usage};
use crate::project::Resource;

/// What one chain of steps needs.
struct Plan<'a> {
    selection: Selection<'a>,
    found: Vec<Found>,
}

impl<'a> Rewriter<'a> {
    pub(super) fn read(&mut self, read: &Read<'a>) {
        if read.usage == Usage::Dependency && read.chains.iter().all(|chain| chain.names.is_empty())
        {
            return;
        }
        let plans: Vec<Plan> = read
            .chains
            .iter()
            .map(|chain| self.plan(read, chain))
            .collect();
        let text = self.facts.project.text(read.file);
        let mut applied = Vec::new();
        for (chain, plan) in read.chains.iter().zip(&plans) {
            let edits = plan.selection.edits(text);
            let shares_step = |other: &Chain| {
                other
                    .names
                    .iter()
                    .any(|(at, _)| chain.names.iter().any(|(own, _)| own == at))
            };
            let rivals = read
                .chains
                .iter()
                .zip(&plans)
                .filter(|(other, _)| shares_step(other));
            let is_mixed = chain.names.iter().any(|(at, _)| read.foreign.contains(at))
                || rivals
                    .into_iter()
                    .any(|(_, other)| other.selection.edits(text) != edits);
            let mut found = plan.found.clone();
            if is_mixed && !edits.is_empty() {
                for found in found
                    .iter_mut()
                    .filter(|found| matches!(found.outcome, Outcome::Fixed { .. }))
                {
                    let next = format!(
                        "This may read `{}` or something else, and no one spelling suits both. Pass the value itself, in place of the object.",
                        chain.from.resource.addr
                    );
                    (found.outcome, found.silent) = (manual(next, false), true);
                }
            } else if !applied.contains(&edits) {
                self.out.edit_expressions(read.file, edits.clone());
                applied.push(edits);
            }
            self.out.found.extend(found);
        }
    }

    fn plan(&self, read: &Read<'a>, chain: &Chain<'a>) -> Plan<'a> {
        let resource = chain.from.resource;
        let mut plan = Plan {
            selection: Selection::new(read, chain),
            found: Vec::new(),
        };
        let none = Fate::default();
        let fate = self
            .fates
            .get(&(chain.from.module, &resource.addr))
            .unwrap_or(&none);
        let own = self.hop.rules(resource.addr.kind, &resource.addr.type_name);
        let retyped = fate.retyped.and_then(|rule| match &rule.op {
            Op::Retype(retype) => self.retyping(&own, retype),
            _ => None,
        });
        let rules = retyped.as_ref().unwrap_or(&own);
        if fate.inlined
            || rules.new.is_none()
            || !self
                .fates
                .contains_key(&(chain.from.module, &resource.addr))
        {
            return plan;
        }
        let path: Path = chain
            .from
            .path
            .iter()
            .cloned()
            .chain(chain.names.iter().map(|(_, name)| name.clone()))
            .collect();
        for &(rule, is_always) in &fate.extracted {
            let Op::Extract(extract) = &rule.op else {
                continue;
            };
            if path.starts_with(&rule.path) || extract.reads.contains(&path[0]) {
                let carried = carrying(rule, extract, own.old.find(&rule.path));
                let schema = self.hop.new.get(resource.addr.kind, &extract.to);
                let inner = Rules {
                    kind: own.kind,
                    name: own.name.clone(),
                    all: carried.iter().collect(),
                    old: own.old.clone(),
                    new: schema,
                };
                let mut moved = Plan {
                    selection: Selection::new(read, chain),
                    found: Vec::new(),
                };
                // A whole block is no longer what it was, and a missing instance cannot be read.
                let is_leaf = own
                    .old
                    .find(&path)
                    .is_some_and(|member| member.nested().is_none());
                if is_always && is_leaf && moved.selection.retarget(resource, &extract.to) {
                    self.follow(read, &inner, &path, &mut moved);
                    if !moved.found.iter().any(|found| found.outcome.needs_person()) {
                        let problem =
                            format!("`{}` now belongs to `{}`.", dotted(&path), extract.to);
                        moved.found = vec![self.hop.found(
                            rule,
                            (read.file, read.expr.span),
                            problem,
                            fixed(format!("Reads it from `{}`.", extract.to)),
                        )];
                        return moved;
                    }
                }
            }
        }
        self.follow(read, rules, &path, &mut plan);
        plan
    }

    /// Goes up from the deepest name, since a move out of a block covers that block's name too.
    fn follow(&self, read: &Read<'a>, rules: &Rules, path: &[Name], plan: &mut Plan<'a>) {
        let mut end = path.len();
        while end > path.len() - plan.selection.len() {
            end -= self.step(read, rules, path, end, plan);
        }
    }

    /// Handles the name at `path[end - 1]`, and tells how many names that settles.
    fn step(
        &self,
        read: &Read<'a>,
        rules: &Rules,
        whole: &[Name],
        end: usize,
        plan: &mut Plan<'a>,
    ) -> usize {
        let path = &whole[..end];
        let position = plan.selection.len() - (whole.len() - end) - 1;
        let at = (read.file, plan.selection.span(position));
        let name = dotted(path);
        let parent = rules.new_path(&path[..end - 1]);
        let kept = super::writes::child(&parent, &path[end - 1]);
        let (old, new) = (rules.old.find(path), rules.new_member(&kept));
        let is_same_kind =
            |new: &Member| old.is_none_or(|old| old.nested().is_some() == new.nested().is_some());
        let still_exists = new.is_some_and(is_same_kind);
        let mut leave = |rule: &Rule, problem: String, advice: String| {
            let next = rules
                .next_step(rule, path)
                .filter(|_| !matches!(rule.op, Op::Move(_) | Op::Extract(_)))
                .unwrap_or(advice);
            let is_silent = still_exists || read.guarded;
            let mut found = self.hop.found(rule, at, problem, manual(next, !is_silent));
            found.silent = (found.silent || (read.guarded && !still_exists))
                && is_silent
                && self.hop.release.is_some();
            plan.found.push(found);
            1
        };
        // A read keeps working where the old name is still there and the rule only moves some values.
        let moves = rules.on(path).filter(|rule| matches!(&rule.op, Op::Move(step) if !(still_exists && (rule.when.is_some() || (step.value.is_some() && step.back.is_none() && step.to != kept)))));
        let moves: Vec<&Rule> = moves.collect();
        let is_readable = |rule: &&Rule| matches!(&rule.op, Op::Move(step) if step.value.is_none() || step.back.is_some());
        let is_one_way = moves.iter().filter(|rule| rule.when.is_some()).count() <= 1;
        let meaning = rules
            .on(path)
            .find(|rule| matches!(rule.op, Op::Meaning { .. }));
        if let Some(rule) = meaning.or(moves
            .iter()
            .copied()
            .find(is_readable)
            .filter(|_| is_one_way))
        {
            let (to, back) = match &rule.op {
                Op::Move(step) => (rule.target(&step.to, path), step.back.as_ref()),
                Op::Meaning { back } => (kept.clone(), back.as_ref()),
                _ => return 1,
            };
            let problem = format!("`{name}` is now `{}`.", dotted(&to));
            if meaning.is_some() && back.is_none() {
                return leave(
                    rule,
                    problem,
                    "Check that what uses this value still gets what it expects.".into(),
                );
            }
            let shared = parent
                .iter()
                .zip(&to)
                .take_while(|(a, b)| a == b)
                .count()
                .min(to.len().saturating_sub(1));
            let dropped = (0..end - 1)
                .find(|&length| rules.new_path(&path[..=length]).len() > shared)
                .map_or(0, |length| end - 1 - length);
            let is_plain = back.is_none_or(|back| back.as_var() == Some("new"));
            let uses_self = back.is_some_and(|back| mentions(back, "self"));
            let covered = if uses_self { end } else { dropped + 1 };
            if to.is_empty() || covered > position + 1 {
                return match to.is_empty() {
                    true => plan.selection.skip(position),
                    false => leave(
                        rule,
                        problem,
                        format!(
                            "The block that held it is read elsewhere. Read `{}` from the resource itself.",
                            dotted(&to)
                        ),
                    ),
                };
            }
            let from = if uses_self { 0 } else { shared };
            let new = (from..to.len()).fold(Expr::var("self"), |read, index| {
                let read = read.attr(&to[index]);
                match rules
                    .new_member(&to[..=index])
                    .and_then(Member::nested)
                    .map(|nested| nested.nesting)
                {
                    Some(Nesting::List) if index + 1 < to.len() => read.index(Expr::number(0)),
                    Some(Nesting::Set) if index + 1 < to.len() => Expr::call("one", vec![read]),
                    _ => read,
                }
            });
            let value = back.map_or(new.clone(), |back| bind(back, &[(&["new"], &new)]));
            if plan.selection.replace(
                position + 1 - covered,
                position,
                &value,
                self.facts.project.text(read.file),
            ) {
                let shown = value.to_string().replace("self.", "");
                plan.found.push(self.hop.found(
                    rule,
                    at,
                    problem,
                    fixed(format!("Reads `{shown}`.")),
                ));
            }
            if let (true, Some(old), Some(new)) = (is_plain, old, rules.new_member(&to)) {
                self.adapt(read, rules, path, position, (old, new), plan);
            }
            return covered;
        }
        let fires = |rule: &&Rule| match rule.op {
            Op::Manual {
                on: On::Read | On::WriteAndRead,
            } => !still_exists || rule.when.is_none(),
            Op::Drop | Op::Move(_) | Op::Extract(_) => !still_exists,
            _ => false,
        };
        let for_a_person = |rule: &&Rule| matches!(rule.op, Op::Manual { .. });
        if let Some(rule) = rules.on(path).filter(fires).max_by_key(for_a_person) {
            let (problem, advice) = match &rule.op {
                Op::Move(step) => (
                    format!("`{name}` is now `{}`, in another form.", dotted(&step.to)),
                    format!("Work this value out from `{}`.", dotted(&step.to)),
                ),
                Op::Extract(extract) => (
                    format!("`{name}` now belongs to `{}`.", extract.to),
                    format!("Read it from the `{}` resource.", extract.to),
                ),
                _ => (
                    String::new(),
                    "Remove this read, or write the value that it gave.".into(),
                ),
            };
            return leave(rule, problem, advice);
        }
        for rule in rules.on(path).filter(|rule| {
            matches!(
                rule.op,
                Op::Note {
                    on: On::Read | On::WriteAndRead
                }
            )
        }) {
            plan.found.push(self.hop.found(
                rule,
                at,
                String::new(),
                Outcome::Note {
                    next: rule.next.clone(),
                },
            ));
        }
        match (old, new) {
            (Some(old), Some(new)) if still_exists => {
                self.adapt(read, rules, path, position, (old, new), plan)
            }
            (Some(_), _) if rules.new_member(&parent).is_some() || parent.is_empty() => {
                let problem = format!(
                    "`{name}` is gone, or holds something else, in {}.",
                    self.hop.goal()
                );
                let outcome = manual("Read what replaces it, or remove this read.", !read.guarded);
                plan.found
                    .push(self.hop.derived(rules, path, at, problem, outcome));
            }
            _ => {}
        }
        1
    }

    /// Keeps a read's type, where the member's has changed.
    fn adapt(
        &self,
        read: &Read<'a>,
        rules: &Rules,
        path: &[Name],
        position: usize,
        (old, new): (&Member, &Member),
        plan: &mut Plan<'a>,
    ) {
        if rules.on(path).any(|rule| matches!(rule.op, Op::Safe)) {
            return;
        }
        let (was, is) = (Shape::of(old), Shape::of(new));
        let selection = &mut plan.selection;
        let next = selection.after(position).map(|step| &step.kind);
        let is_index = matches!(next, Some(StepKind::Index(_) | StepKind::LegacyIndex(_)));
        let is_splat = matches!(next, Some(StepKind::Splat | StepKind::LegacySplat));
        let usage = if next.is_none() && !selection.is_mapped(position) {
            &read.usage
        } else {
            &Usage::Any
        };
        let is_call =
            |names: &[&str]| matches!(usage, Usage::Call(name) if names.contains(&name.as_str()));
        let is_unordered = matches!(usage, Usage::Converted(Type::Set(_)) | Usage::Dependency)
            || is_call(&[
                "toset",
                "length",
                "contains",
                "sort",
                "one",
                "setunion",
                "setintersection",
                "setsubtract",
            ]);
        let text = self.facts.project.text(read.file);
        let action = match (was, is) {
            _ if was == is => return,
            (Shape::One, Shape::List | Shape::Set) if is_index || is_splat || is_call(&["one"]) => {
                return;
            }
            (Shape::One, Shape::List) if next.is_some() => selection.add_index(position),
            (Shape::One, Shape::List | Shape::Set) => selection.wrap(position, "one", text),
            (Shape::List | Shape::Set, Shape::One) if is_index => selection.remove_index(position),
            (Shape::List | Shape::Set, Shape::One) if next.is_none() => {
                selection.add_splat(position)
            }
            (Shape::Set, Shape::List) if !is_unordered && !is_index => {
                selection.wrap(position, "toset", text)
            }
            (Shape::List, Shape::Set)
                if is_unordered
                    || is_call(&["tolist"])
                        && old.nested().is_some_and(|nested| nested.at_most_one()) =>
            {
                return;
            }
            (Shape::List, Shape::Set)
                if old.nested().is_some_and(|nested| nested.at_most_one()) =>
            {
                selection.wrap(position, "tolist", text)
            }
            (Shape::List, Shape::Set) => {
                let problem = format!(
                    "`{}` is now a set, which has an order of its own and no positions.",
                    dotted(path)
                );
                let outcome = manual(
                    "Select the elements by one of their fields, in a `for` expression, or sort them.",
                    is_index && !read.guarded,
                );
                return plan.found.push(self.hop.derived(
                    rules,
                    path,
                    (read.file, selection.span(position)),
                    problem,
                    outcome,
                ));
            }
            (Shape::Scalar(was), Shape::Scalar(_)) => {
                let conversion = format!("to{was}");
                if matches!(
                    usage,
                    Usage::Converted(Type::String | Type::Number | Type::Bool) | Usage::Dependency
                ) || is_call(&[&conversion])
                {
                    return;
                }
                selection.wrap(position, &conversion, text)
            }
            _ => return,
        };
        let problem = format!("`{}` was {was} and is now {is}.", dotted(path));
        plan.found.push(self.hop.derived(
            rules,
            path,
            (read.file, selection.span(position)),
            problem,
            fixed(action),
        ));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape<'t> {
    One,
    List,
    Set,
    Scalar(&'t Type),
    Other,
}

impl<'t> Shape<'t> {
    fn of(member: &'t Member) -> Self {
        match &member.form {
            Form::Nested(nested) => match nested.nesting {
                Nesting::Single => Self::One,
                Nesting::List => Self::List,
                Nesting::Set => Self::Set,
                Nesting::Map => Self::Other,
            },
            Form::Value(Type::List(_)) => Self::List,
            Form::Value(Type::Set(_)) => Self::Set,
            Form::Value(ty @ (Type::String | Type::Number | Type::Bool)) => Self::Scalar(ty),
            Form::Value(_) => Self::Other,
        }
    }
}

impl std::fmt::Display for Shape<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::One => f.write_str("one object"),
            Self::List => f.write_str("a list"),
            Self::Set => f.write_str("a set"),
            Self::Scalar(ty) => write!(f, "a {ty}"),
            Self::Other => f.write_str("another type"),
        }
    }
}

/// A read that the schemas of today refuse, or call deprecated.
pub(crate) struct Stale<'a> {
    pub file: crate::project::FileId,
    pub span: Span,
    pub resource: &'a Resource<'a>,
    pub path: Path,
    pub problem: String,
    pub outcome: Outcome,
}

pub(crate) fn today<'a>(facts: &'a Facts<'a>) -> Vec<Stale<'a>> {
    let mut stale = Vec::new();
    for read in Flow::of(facts).reads {
        for chain in &read.chains {
            let selection = Selection::new(&read, chain);
            let resource = chain.from.resource;
            let is_certain = read.chains.len() == 1 && read.foreign.is_empty();
            let mut block = &*chain.from.block;
            let mut path = chain.from.path.clone();
            for (position, (_, name)) in chain.names.iter().enumerate() {
                path.push(name.clone());
                let what = rule_id(resource.addr.kind, &resource.addr.type_name, &[]);
                let mut report = |problem, outcome| {
                    stale.push(Stale {
                        file: read.file,
                        span: selection.span(position),
                        resource,
                        path: path.clone(),
                        problem,
                        outcome,
                    })
                };
                let Some(member) = block.members.get(name) else {
                    // The engine checks the first attribute of a direct reference even inside `try`.
                    if is_certain
                        && (!read.guarded || (position == 0 && selection.is_static(resource)))
                    {
                        report(
                            format!("`{what}` has no attribute `{}`.", dotted(&path)),
                            manual("Read an attribute that it has, or remove this read.", true),
                        );
                    }
                    break;
                };
                let is_index = matches!(
                    selection.after(position).map(|step| &step.kind),
                    Some(StepKind::Index(_) | StepKind::LegacyIndex(_))
                );
                let is_dotted = selection
                    .after(position)
                    .is_some_and(|step| matches!(step.kind, StepKind::LegacyIndex(_)));
                if Shape::of(member) == Shape::Set
                    && is_index
                    && is_certain
                    && !read.guarded
                    && (is_dotted || !selection.is_mapped(position))
                {
                    let next = "Select the element by one of its fields, in a `for` expression, or use `one`.";
                    report(
                        format!(
                            "`{}` of `{what}` is a set, which has no positions.",
                            dotted(&path)
                        ),
                        manual(next, true),
                    );
                } else if member.deprecated {
                    report(
                        format!("`{}` of `{what}` is deprecated.", dotted(&path)),
                        Outcome::Deprecated {
                            next: "Read what the provider's documentation names in its place."
                                .into(),
                        },
                    );
                    break;
                }
                let Some(nested) = member.nested() else { break };
                block = &nested.block;
            }
        }
    }
    stale
}
