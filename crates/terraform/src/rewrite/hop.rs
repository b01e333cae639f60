//! Which rules a hop has for a type, and what it says of them.

use std::sync::Arc;

use underpin_edit::{Outcome, Span};
use underpin_hcl::Name;
use underpin_interface::{Block, Kind, Schema, Source, Version};
use underpin_rules::{Op, Pack, Path, Rule, label_descends, path_matches, type_id};

use super::Found;
use crate::project::FileId;

/// Says which rules of a pack a hop applies to a type.
type Filter<'a> = dyn Fn(Kind, &str, &Rule) -> bool + 'a;

pub(crate) struct Hop<'a> {
    pub old: Schema,
    pub new: Schema,
    /// The first release with the differences between the schemas. `None` for a pass that stays on
    /// one version, where nothing is derived.
    pub release: Option<Version>,
    /// The newest schemas of other providers: for what their attributes hold, and for a `retype`.
    pub others: Vec<Schema>,
    packs: Vec<&'a Pack>,
    filter: Box<Filter<'a>>,
}

/// The rules that carry one type's paths to those of another, or of its next version.
#[derive(Clone)]
pub(super) struct Rules<'a> {
    pub kind: Kind,
    pub name: Name,
    pub all: Vec<&'a Rule>,
    pub old: Arc<Block>,
    /// `None` where the type is gone.
    pub new: Option<Arc<Block>>,
}

pub(crate) fn dotted(path: &[Name]) -> String {
    path.join(".")
}

/// A rule's id without its pack.
pub(crate) fn rule_id(kind: Kind, name: &str, path: &[Name]) -> String {
    let entry = type_id(kind, name);
    if path.is_empty() {
        entry
    } else {
        format!("{entry}/{}", dotted(path))
    }
}

impl<'a> Hop<'a> {
    pub(crate) fn new(
        (old, new): (Schema, Schema),
        release: Option<Version>,
        packs: Vec<&'a Pack>,
        filter: impl Fn(Kind, &str, &Rule) -> bool + 'a,
    ) -> Self {
        Self {
            old,
            new,
            release,
            others: Vec::new(),
            packs,
            filter: Box::new(filter),
        }
    }

    pub(super) fn rules(&self, kind: Kind, name: &str) -> Rules<'a> {
        let all = self.packs.iter().flat_map(|pack| pack.rules(kind, name));
        Rules {
            kind,
            name: name.into(),
            all: all.filter(|rule| (self.filter)(kind, name, rule)).collect(),
            old: self.old.get(kind, name).unwrap_or_default(),
            new: self.new.get(kind, name),
        }
    }

    /// The other providers that a `retype` leads to.
    pub(crate) fn successors(&self) -> impl Iterator<Item = &Source> {
        let types = self.packs.iter().flat_map(|pack| pack.types());
        let rules = types.flat_map(|(_, _, rules)| rules);
        rules.filter_map(|rule| match &rule.op {
            Op::Retype(retype) => retype.provider.as_ref(),
            _ => None,
        })
    }

    /// The version that the hop leads to, such as `aws 6`.
    pub(super) fn goal(&self) -> String {
        format!("{} {}", self.new.source().name(), self.new.version().major)
    }

    pub(super) fn found(
        &self,
        rule: &Rule,
        (file, span): (FileId, Span),
        problem: String,
        outcome: Outcome,
    ) -> Found {
        // What is deprecated is so in the target, whichever release takes it away.
        let since = self
            .release
            .as_ref()
            .map(|_| format!("{} {}", self.new.source().name(), rule.since));
        let is_silent = rule.silent || matches!(rule.op, Op::Meaning { .. });
        let silent = is_silent && outcome.needs_person() && self.release.is_some();
        let problem = rule.why.clone().unwrap_or(problem);
        let outcome = match outcome {
            Outcome::Manual { next, invalid }
                if self.release.is_some() && next.contains("upgrade again") =>
            {
                let (name, from) = (self.old.source().name(), self.old.version());
                manual(
                    format!(
                        "{next} By then the constraint has moved, so add --from {name}@{from}."
                    ),
                    invalid,
                )
            }
            outcome => outcome,
        };
        Found {
            rule: rule.id.clone(),
            since,
            file,
            span,
            problem,
            outcome,
            silent,
        }
    }

    /// A finding that follows from the schemas alone.
    pub(super) fn derived(
        &self,
        rules: &Rules,
        path: &[Name],
        (file, span): (FileId, Span),
        problem: String,
        outcome: Outcome,
    ) -> Found {
        let (name, major) = (self.new.source().name(), self.new.version().major);
        let rule = format!("{name}@{major}/{}", rule_id(rules.kind, &rules.name, path));
        let since = self
            .release
            .as_ref()
            .map(|release| format!("{name} {release}"));
        let silent = matches!(outcome, Outcome::Manual { invalid: false, .. });
        Found {
            rule,
            since,
            file,
            span,
            problem,
            outcome,
            silent,
        }
    }
}

pub(super) fn fixed(action: impl Into<String>) -> Outcome {
    Outcome::Fixed {
        action: action.into(),
        notable: false,
    }
}

pub(super) fn notable(action: impl Into<String>) -> Outcome {
    Outcome::Fixed {
        action: action.into(),
        notable: true,
    }
}

pub(super) fn manual(next: impl Into<String>, invalid: bool) -> Outcome {
    Outcome::Manual {
        next: next.into(),
        invalid,
    }
}

impl<'a> Rules<'a> {
    pub(super) fn on<'s>(&'s self, path: &'s [Name]) -> impl Iterator<Item = &'a Rule> + 's {
        let is_new_path = |rule: &Rule| matches!(rule.op, Op::Pin { .. });
        self.all
            .iter()
            .copied()
            .filter(move |rule| !is_new_path(rule) && path_matches(&rule.path, path))
    }

    pub(super) fn below<'s>(&'s self, path: &'s [Name]) -> impl Iterator<Item = &'a Rule> + 's {
        self.all
            .iter()
            .copied()
            .filter(move |rule| label_descends(&rule.path, path))
    }

    /// The same type's rules, and those inside a `retype` or an `extract`, leading to `new`.
    pub(super) fn leading_to(&self, all: Vec<&'a Rule>, new: Arc<Block>) -> Self {
        Self {
            all,
            new: Some(new),
            ..self.clone()
        }
    }

    /// Where a path goes if every rule on the way applies. Of several targets, the first.
    pub(super) fn new_path(&self, old: &[Name]) -> Path {
        let Some((name, parent)) = old.split_last() else {
            return Path::new();
        };
        let moved = self.on(old).find_map(|rule| match &rule.op {
            Op::Move(step) => Some(rule.target(&step.to, old)),
            _ => None,
        });
        moved.unwrap_or_else(|| [self.new_path(parent), vec![name.clone()]].concat())
    }

    pub(super) fn new_member(&self, path: &[Name]) -> Option<&underpin_interface::Member> {
        self.new.as_ref()?.find(path)
    }

    /// The next step that the pack gives for a path that a rule had to leave.
    pub(super) fn next_step(&self, rule: &Rule, path: &[Name]) -> Option<String> {
        rule.next
            .clone()
            .or_else(|| self.on(path).find_map(|other| other.next.clone()))
    }
}
