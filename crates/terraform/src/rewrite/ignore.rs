//! Carries the paths in `ignore_changes` along, without widening or narrowing what is ignored.

use underpin_edit::{Code, Edit, Span};
use underpin_hcl::{Attribute, Body, Expr, ExprKind, Name, Step, StepKind};
use underpin_interface::{Block, Member, Nesting, Type};
use underpin_rules::{Op, Path};

use super::draft::{Content, Draft, Entry};
use super::hop::{Rules, dotted, fixed, manual, notable};
use super::template::Written;
use super::writes::Writer;
use crate::eval::mentions;

pub(super) fn ignore_changes(body: &Body) -> Option<&Attribute> {
    body.blocks("lifecycle")
        .find_map(|lifecycle| lifecycle.body.attribute("ignore_changes"))
}

/// Whether a block ignores a path, or a part of it.
pub(super) fn ignores(body: &Body, schema: &Block, path: &[Name]) -> bool {
    ignore_changes(body).is_some_and(|list| {
        list.value.as_var() == Some("all")
            || Ignored::list(list, schema)
                .iter()
                .any(|ignored| ignored.path().starts_with(path))
    })
}

/// One entry of `ignore_changes`.
pub(super) struct Ignored {
    pub span: Span,
    /// The members that it names, each with the index that follows it.
    members: Vec<(Name, Vec<Step>)>,
}

impl Ignored {
    pub(super) fn list(attribute: &Attribute, schema: &Block) -> Vec<Self> {
        let ExprKind::Tuple(items) = &attribute.value.kind else {
            return Vec::new();
        };
        items
            .iter()
            .filter_map(|item| Self::of(item, schema))
            .collect()
    }

    fn of(item: &Expr, schema: &Block) -> Option<Self> {
        let quoted = item
            .as_str()
            .and_then(|text| underpin_hcl::parse_expr(text).ok());
        let written = quoted.as_ref().unwrap_or(item).detached();
        let (root, steps) = written.as_reference()?;
        let mut members = vec![(Name::from(root), Vec::new())];
        let mut inner = schema.members.get(root).and_then(Member::nested);
        for step in steps {
            match (inner, step.name()) {
                (Some(nested), Some(name)) => {
                    inner = nested.block.members.get(name).and_then(Member::nested);
                    members.push((name.into(), Vec::new()));
                }
                _ => members.last_mut()?.1.push(step.clone()),
            }
        }
        Some(Self {
            span: item.span,
            members,
        })
    }

    pub(super) fn path(&self) -> Path {
        self.members.iter().map(|(name, _)| name.clone()).collect()
    }

    /// The entry for a new path. `None` where an index has no counterpart there.
    pub(super) fn at(&self, rules: &Rules, to: &[Name]) -> Option<String> {
        let old = self.path();
        let mut expr: Option<Expr> = None;
        for end in 1..=to.len() {
            let name = &to[end - 1];
            let mut read = expr.map_or_else(|| Expr::var(name), |expr| expr.attr(name));
            let nested = rules.new_member(&to[..end])?.nested();
            let source =
                (1..=old.len()).find(|&length| rules.new_path(&old[..length]) == to[..end]);
            let indexes = match (source, end == to.len()) {
                (_, true) => &self.members.last()?.1[..],
                (Some(length), false) => &self.members[length - 1].1[..],
                (None, false) => &[],
            };
            match nested {
                Some(nested) if nested.nesting == Nesting::Single => {}
                Some(nested) if end < to.len() && indexes.is_empty() => {
                    let is_lone = nested.nesting == Nesting::List && nested.at_most_one();
                    read = is_lone.then(|| read.step(StepKind::Index(Expr::number(0))))?;
                }
                _ => {
                    read = indexes
                        .iter()
                        .fold(read, |read, step| read.step(step.kind.clone()))
                }
            }
            expr = Some(read);
        }
        expr.map(|expr| expr.to_string())
    }
}

/// An element of a list or an object with its comma, and its line if it has one to itself.
pub(super) fn element_span(text: &str, element: Span) -> Span {
    let blanks: &[char] = &[' ', '\t'];
    let (before, after) = (
        &text[..element.start as usize],
        &text[element.end as usize..],
    );
    let rest = after.trim_start_matches(blanks);
    let past_comma = rest
        .strip_prefix(',')
        .map(|rest| rest.trim_start_matches(blanks));
    let rest = past_comma.unwrap_or(rest);
    if before.trim_end_matches(blanks).ends_with('\n') && rest.starts_with(['\r', '\n']) {
        return element.lines(text);
    }
    Span::new(
        element.start as usize,
        text.len()
            - if past_comma.is_some() {
                rest.len()
            } else {
                after.len()
            },
    )
}

impl Writer<'_, '_> {
    /// Edits the block's `ignore_changes`. The entries in `gone` have moved to another resource.
    pub(super) fn follow_ignored(&mut self, gone: &[Span]) {
        let Some(attribute) = ignore_changes(self.top) else {
            return;
        };
        let text = self.scope.facts.project.text(self.file);
        let list = Ignored::list(attribute, &self.rules.old);
        let mut removed = gone.to_vec();
        let mut written: Vec<String> = list
            .iter()
            .map(|ignored| ignored.span.text(text).to_owned())
            .collect();
        for ignored in list.iter().filter(|ignored| !gone.contains(&ignored.span)) {
            let path = ignored.path();
            if self
                .left
                .iter()
                .any(|left| path.starts_with(left) || left.starts_with(&path))
            {
                continue;
            }
            let Some(targets) = self.targets(ignored, &path) else {
                continue;
            };
            let targets: Vec<String> = targets
                .into_iter()
                .filter(|target| !written.contains(target))
                .collect();
            written.extend(targets.iter().cloned());
            match targets.is_empty() {
                true => removed.push(ignored.span),
                false => self
                    .literal_edits
                    .push(Edit::replace(ignored.span, targets.join(", "))),
            }
        }
        let ExprKind::Tuple(items) = &attribute.value.kind else {
            return;
        };
        let kept_last = items.iter().rfind(|item| !removed.contains(&item.span));
        for span in removed.iter().map(|&span| element_span(text, span)) {
            self.literal_edits.push(Edit::delete(span));
        }
        // On one line, the comma after the last entry that stays goes too.
        let is_one_line = !attribute.span.text(text).contains('\n');
        if let (Some(kept), true) = (kept_last, is_one_line)
            && let Some(next) = items.iter().find(|item| item.span.start > kept.span.start)
            && (Span {
                start: kept.span.end,
                end: next.span.start,
            })
            .text(text)
            .trim()
                == ","
        {
            self.literal_edits.push(Edit::delete(Span {
                start: kept.span.end,
                end: next.span.start,
            }));
        }
    }

    /// Adds the arguments that pins ask for to `ignore_changes`.
    pub(super) fn ignore_pinned(&mut self, draft: &mut Draft) {
        let mut names = std::mem::take(&mut self.newly_ignored);
        names.retain(|name| !ignores(self.top, &self.rules.old, std::slice::from_ref(name)));
        if names.is_empty() {
            return;
        }
        let is_lifecycle = |entry: &Entry| entry.name == "lifecycle";
        if !draft.entries.iter().any(is_lifecycle) {
            let empty = Content::Block(Draft::default());
            draft.entries.push(Entry::new("lifecycle", empty));
        }
        let entry = draft.entries.iter_mut().find(|entry| is_lifecycle(entry));
        let Some(lifecycle) = entry.and_then(Entry::draft_mut) else {
            return;
        };
        let has_list = lifecycle
            .entries
            .iter()
            .any(|it| it.name == "ignore_changes");
        let Some(list) = ignore_changes(self.top).filter(|_| has_list) else {
            let list = Expr::tuple(names.iter().map(|name| Expr::var(name)).collect());
            return lifecycle.entries.push(Entry::value("ignore_changes", list));
        };
        let (span, names) = (list.value.span, names.join(", "));
        let inside = &span.text(self.scope.facts.project.text(self.file))[1..];
        let code = match inside.trim_start_matches([' ', '\t']).chars().next() {
            Some(']') => names,
            Some('\r' | '\n') => format!("\n{names},"),
            _ => format!("{names}, "),
        };
        self.literal_edits
            .push(Edit::insert(span.start + 1, Code::from(code)));
    }

    /// What an entry becomes, or `None` if it stays.
    fn targets(&mut self, ignored: &Ignored, path: &[Name]) -> Option<Vec<String>> {
        let rules = self.rules;
        let is_valid = rules.new_member(path).is_some_and(|new| {
            new.nested().is_some() || rules.old.find(path).and_then(Member::nested).is_none()
        });
        let acts = |rule: &&underpin_rules::Rule| {
            matches!(rule.op, Op::Move(_) | Op::Drop)
                && (rule.when.is_none() || !is_valid)
                && self.may_apply(rule)
        };
        let on_the_way = (1..=path.len())
            .rev()
            .find_map(|end| Some((end, rules.on(&path[..end]).find(acts)?)));
        let inside: Vec<_> = rules
            .below(path)
            .filter(acts)
            .filter(|_| !is_valid)
            .collect();
        let Some((end, rule)) = on_the_way.or(inside.first().map(|rule| (path.len(), *rule)))
        else {
            if let Some(entry) = self.ignored_key(path, ignored.span) {
                return Some(vec![entry]);
            }
            // A block that became a list, or the reverse.
            let entry = ignored.at(rules, path).filter(|_| path.len() > 1)?;
            let was_single = |end: usize| {
                rules
                    .old
                    .find(&path[..end])
                    .and_then(Member::nested)
                    .map(|nested| nested.nesting == Nesting::Single)
            };
            let is_single = |end: usize| {
                rules
                    .new_member(&path[..end])
                    .and_then(Member::nested)
                    .map(|nested| nested.nesting == Nesting::Single)
            };
            let text = ignored.span.text(self.scope.facts.project.text(self.file));
            return ((1..path.len()).any(|end| was_single(end) != is_single(end)) && entry != text)
                .then(|| vec![entry]);
        };
        let moves = |rule: &underpin_rules::Rule, from: &[Name]| match &rule.op {
            Op::Move(step) if from.len() >= path.len() => Some(rule.target(&step.to, from)),
            Op::Move(_) => Some(rules.new_path(path)),
            _ => None,
        };
        let paths: Vec<Path> = match on_the_way {
            Some(_) => rules
                .on(&path[..end])
                .filter(acts)
                .filter_map(|rule| moves(rule, &path[..end]))
                .collect(),
            None => inside
                .iter()
                .filter_map(|rule| moves(rule, &rule.path))
                .collect(),
        };
        let is_converted = matches!(&rule.op, Op::Move(step) if step.value.is_some());
        let is_part = end < path.len() || !ignored.members[end - 1].1.is_empty();
        // Ignoring the target would also ignore what the user wrote there before.
        let widens = |to: &Path| {
            to.len() == 1
                && to[..] != path[..]
                && self.sets(&to[0])
                && self.sets(&path[0])
                && rules
                    .new_member(to)
                    .is_some_and(|new| new.nested().is_some())
        };
        let entries: Option<Vec<String>> = paths
            .iter()
            .map(|to| ignored.at(rules, to).filter(|_| !widens(to)))
            .collect();
        let name = dotted(path);
        let problem = format!("`ignore_changes` names `{name}`, which has changed.");
        match entries.filter(|_| !(is_converted && is_part)) {
            Some(entries) if entries.is_empty() => {
                self.report(
                    rule,
                    ignored.span,
                    problem,
                    notable(format!("Removes `{name}` from `ignore_changes`.")),
                );
                Some(entries)
            }
            Some(entries) => {
                self.report(
                    rule,
                    ignored.span,
                    problem,
                    fixed(format!("Ignores `{}`.", entries.join("`, `"))),
                );
                Some(entries)
            }
            None => {
                let next = format!(
                    "No new path covers exactly the same. Say in `ignore_changes` which part of `{}` to ignore.",
                    dotted(paths.first()?)
                );
                self.report(rule, ignored.span, problem, manual(next, !is_valid));
                None
            }
        }
    }

    /// False where a guard on the block as a whole rules a rule out.
    fn may_apply(&self, rule: &underpin_rules::Rule) -> bool {
        let Some(when) = rule.when.as_ref().filter(|when| {
            !mentions(when, "old") && (rule.path.len() == 1 || !mentions(when, "parent"))
        }) else {
            return true;
        };
        let top = Written {
            body: self.top,
            schema: &self.rules.old,
        };
        let guard = self
            .bindings(top)
            .guard(Some(when), &Expr::null(), &Type::Dynamic);
        self.scope.decide(&guard) != Some(false)
    }

    fn sets(&self, name: &str) -> bool {
        self.top
            .items
            .iter()
            .any(|item| super::draft::name_of(item).text == name)
    }
}
