//! Makes each read of an attribute give the value that it gave before.

use underpin_edit::Outcome;
use underpin_hcl::{Expr, Name};
use underpin_interface::{Member, Nesting, Type};
use underpin_rules::{On, Op, Path, Rule};

use super::adapt::Shape;
use super::extract_parts::carrying;
use super::hop::{Rules, dotted, fixed, manual};
use super::selection::Selection;
use super::template::{Bindings, Written};
use super::{Fate, Found, Instances, Rewriter};
use crate::eval::{bind, mentions};
use crate::flow::{Chain, Object, Read};

/// What one chain of steps needs.
pub(super) struct Plan<'a> {
    pub selection: Selection<'a>,
    /// The object that the chain starts from.
    pub from: Object<'a>,
    pub found: Vec<Found>,
}

impl<'a> Plan<'a> {
    fn new(read: &Read<'a>, chain: &Chain<'a>) -> Self {
        Self {
            selection: Selection::new(read, chain),
            from: chain.from.clone(),
            found: Vec::new(),
        }
    }
}

impl<'a> Rewriter<'a> {
    pub(super) fn read(&mut self, read: &Read<'a>) {
        let around = self
            .out
            .frozen
            .range(..=(read.file, read.expr.span.start))
            .next_back();
        if around.is_some_and(|(&(file, _), &end)| file == read.file && read.expr.span.end <= end) {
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
        let mut plan = Plan::new(read, chain);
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
        for &(rule, instances) in &fate.extracted {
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
                let mut moved = Plan::new(read, chain);
                // A whole block is no longer what it was. A read of an instance that may be missing
                // can fail the plan, so it moves only where the old attribute is gone.
                let is_leaf = own
                    .old
                    .find(&path)
                    .is_some_and(|member| member.nested().is_none());
                let must_move = own.new_member(&path).is_none()
                    && !read.guarded
                    && !moved.selection.is_mapped(0);
                let can_move =
                    instances == Instances::All || (must_move && instances != Instances::Unrelated);
                let key = if instances == Instances::Optional {
                    "[0]"
                } else {
                    ""
                };
                if can_move && is_leaf && moved.selection.retarget(resource, &extract.to, key) {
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
                if own.new_member(&path).is_some() {
                    let problem = format!(
                        "`{}` now belongs to `{}`. On a new object, this reads it before it is set.",
                        dotted(&path),
                        extract.to
                    );
                    let next = manual(
                        format!("Read it from `{}.{}`.", extract.to, resource.addr.name),
                        false,
                    );
                    let found =
                        self.hop
                            .found(rule, (read.file, read.expr.span), problem.clone(), next);
                    plan.found.push(Found {
                        problem,
                        silent: true,
                        ..found
                    });
                    return plan;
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
        let from = plan.from.clone();
        let holds = |rule: &Rule| self.holds_for(rule, &from, rules, path);
        let became_set = old.zip(new).is_some_and(|(old, new)| {
            (Shape::of(old), Shape::of(new)) == (Shape::List, Shape::Set)
        });
        if became_set
            && plan.selection.usage(read, position).is_unordered()
            && rules.on(path).all(|rule| !matches!(rule.op, Op::Move(_)))
        {
            return 1;
        }
        let mut leave = |rule: &Rule, problem: String, advice: String| {
            let next = rules
                .next_step(rule, path)
                .filter(|_| !matches!(rule.op, Op::Move(_) | Op::Extract(_)))
                .unwrap_or(advice);
            let is_silent = new.is_some() || read.guarded;
            let mut found = self.hop.found(rule, at, problem, manual(next, !is_silent));
            found.silent =
                (found.silent || !still_exists) && is_silent && self.hop.release.is_some();
            plan.found.push(found);
            1
        };
        // A read keeps working where the old name is still there and the rule only moves some values.
        let moves = rules.on(path).filter(|rule| {
            let Op::Move(step) = &rule.op else {
                return false;
            };
            let has_no_way_back = step.value.is_some() && step.back.is_none() && step.to != kept;
            !(still_exists && (rule.when.is_some() || has_no_way_back))
        });
        let moves: Vec<&Rule> = moves.filter(|rule| holds(rule) != Some(false)).collect();
        let is_readable = |rule: &&Rule| match &rule.op {
            Op::Move(step) => step.value.is_none() || step.back.is_some(),
            _ => false,
        };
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
            if meaning.is_some() && (back.is_none() || holds(rule) != Some(true)) {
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
            let first = (position + 1).saturating_sub(covered);
            if plan
                .selection
                .has_splat(first, position + usize::from(to.is_empty()))
            {
                let advice = format!(
                    "The splat goes over a block that is gone. Make a list of `{}`.",
                    dotted(&to)
                );
                leave(rule, problem, advice);
                return covered;
            }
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
            } => !still_exists || holds(rule).unwrap_or(rule.silent),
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
        if let Some(found) = self.read_map(read, rules, path, position, &mut plan.selection) {
            plan.found.extend(found);
            return 1;
        }
        match (old, new) {
            (Some(old), Some(new)) if still_exists => {
                self.adapt(read, rules, path, position, (old, new), plan)
            }
            // A stand-in schema lacks what only this provider has.
            _ if self.hop.new.lender().is_some() => {}
            (Some(_), _) if rules.new_member(&parent).is_some() || parent.is_empty() => {
                let problem = format!(
                    "`{name}` is gone, or holds something else, in {}.",
                    self.hop.goal()
                );
                let outcome = manual(
                    "Read what replaces it, or remove this read.",
                    !read.guarded && new.is_none(),
                );
                plan.found
                    .push(self.hop.derived(rules, path, at, problem, outcome));
            }
            _ => {}
        }
        1
    }

    /// A rule's guard, on what the resource that is read has been given.
    fn holds_for(&self, rule: &Rule, from: &Object, rules: &Rules, path: &[Name]) -> Option<bool> {
        let Some(when) = &rule.when else {
            return Some(true);
        };
        let [site] = &from.resource.sites[..] else {
            return None;
        };
        let scope = self.facts.scope(from.module);
        let top = Written {
            body: &site.block.body,
            schema: &rules.old,
        };
        let old = match path {
            [name] => top.value(scope, name),
            _ if mentions(when, "old") || mentions(when, "parent") => return None,
            _ => Expr::null(),
        };
        let bindings = Bindings {
            scope,
            parent: top,
            top,
            is_required: false,
        };
        scope.decide(&bindings.guard(Some(when), &old, &Type::Dynamic))
    }
}
