//! One rule against two schemas: what it names exists, and what it writes fits.

use std::sync::Arc;

use underpin_hcl::Expr;
use underpin_interface::{Block, Catalog, ChangeKind, Kind, Member, Name, Schema, diff_blocks};

use super::coverage::{Coverage, is_derived};
use super::labels::expand;
use super::release;
use super::types::{Ty, View};
use crate::{Extract, Move, On, Op, Path, Retype, Rule};

#[derive(Clone, Copy)]
pub(super) struct Hop<'a> {
    pub catalog: &'a Catalog,
    pub from: &'a Schema,
    pub to: &'a Schema,
    /// The versions are past the pack's own, so a label may be gone.
    pub later: bool,
}

/// The type whose rules are checked, and the type that they write.
#[derive(Clone)]
pub(super) struct Setting<'a> {
    pub hop: Hop<'a>,
    pub kind: Kind,
    pub old: Arc<Block>,
    pub new: Option<Arc<Block>>,
    /// What `self` is in a read: `new`, or inside an `extract` its parent.
    pub instance: Option<Arc<Block>>,
    /// The rules that run together, the checked one among them.
    pub siblings: &'a [&'a Rule],
    /// The enclosing rule has a next step.
    pub has_next: bool,
}

impl Setting<'_> {
    pub fn check(&self, rule: &Rule, faults: &mut Vec<String>) {
        let unset = matches!(
            rule.op,
            Op::Safe | Op::Manual { on: On::Unset } | Op::Note { on: On::Unset }
        );
        let is_pin = matches!(rule.op, Op::Pin { .. });
        let mut found = Vec::new();
        if !is_pin {
            found = expand(&rule.path, &self.old);
        }
        if let Some(new) = &self.new
            && (is_pin || unset && found.is_empty())
        {
            found = expand(&rule.path, new);
        }
        let mut at = |path: &[Name], member: Option<&Member>| {
            let mut site = Site {
                setting: self,
                rule,
                path,
                faults,
            };
            match member {
                Some(member) => site.member(member),
                None => site.whole_type(),
            }
        };
        if rule.path.is_empty() {
            return at(&[], None);
        }
        for (path, member) in &found {
            at(path, Some(member));
        }
        if found.is_empty() && (is_pin || !self.hop.later) {
            let schema = if is_pin { self.hop.to } else { self.hop.from };
            faults.push(format!("{}: {} has no such path", rule.id, release(schema)));
        }
    }
}

/// One rule at one of the paths that its label names.
pub(super) struct Site<'a> {
    pub setting: &'a Setting<'a>,
    pub rule: &'a Rule,
    pub path: &'a [Name],
    faults: &'a mut Vec<String>,
}

impl<'a> Site<'a> {
    pub fn fault(&mut self, cause: impl AsRef<str>) {
        let hop = &self.setting.hop;
        let version = match hop.later {
            true => format!(
                " (on {}, where `--deprecated` runs it too)",
                release(hop.to)
            ),
            false => String::new(),
        };
        let cause = cause.as_ref();
        self.faults
            .push(format!("{}: {cause}{version}", self.rule.id));
    }

    fn whole_type(&mut self) {
        self.condition("when", &self.rule.when);
        if let Op::Retype(retype) = &self.rule.op {
            self.retype(retype);
        }
    }

    fn member(&mut self, member: &Member) {
        self.condition("when", &self.rule.when);
        let (path, new) = (self.path, self.setting.new.as_ref());
        match (&self.rule.op, new) {
            (Op::Manual { .. } | Op::Note { .. } | Op::Safe | Op::Retype(_), _) => {}
            (Op::Inline { value }, _) => {
                self.fits("value", value, self.written(), &member.form, View::Read);
            }
            (_, None) => self.fault("the type is gone, so this rule belongs inside a `retype`"),
            (Op::Drop | Op::Sensitive, _) => {}
            (Op::Pin { value, .. } | Op::Convert { value } | Op::Refresh { value }, Some(new)) => {
                if let Some(target) = self.target(new, path, true) {
                    self.fits("value", value, self.written(), &target.form, View::Written);
                }
            }
            (Op::Meaning { back }, Some(new)) => {
                if let Some(target) = self.target(new, path, false) {
                    self.back(back, member, Ty::of(target, View::Read));
                }
            }
            (Op::Move(moving), Some(new)) => self.moving(moving, member, new),
            (Op::Extract(extract), Some(_)) => self.extract(extract, member),
        }
    }

    fn moving(&mut self, moving: &Move, member: &Member, new: &Arc<Block>) {
        if let Some(default) = &moving.default {
            self.fits(
                "default",
                default,
                self.written(),
                &member.form,
                View::Written,
            );
        }
        let coverage = Coverage {
            from: self.path,
            to: &self.rule.target(&moving.to, self.path),
            has_next: self.setting.has_next,
            ..Coverage::new(self.setting.siblings)
        };
        self.carry(member, new, &moving.value, &moving.back, &coverage);
    }

    /// Checks that `member` can go to `coverage.to` in `new`.
    fn carry(
        &mut self,
        member: &Member,
        new: &Arc<Block>,
        value: &Option<Expr>,
        back: &Option<Expr>,
        coverage: &Coverage,
    ) {
        if coverage.to.is_empty() {
            self.back(back, member, Ty::Block(new.clone(), View::Read));
            return match (value, member.nested()) {
                (Some(value), _) => {
                    let misfit = self.infer("value", value, self.written());
                    let misfit = misfit.block_misfit(new, View::Written);
                    misfit.map_or((), |cause| self.fault(format!("`value` {cause}")))
                }
                (None, Some(nested)) => self.compare(&nested.block, new, coverage),
                (None, None) => self.fault("only a block's contents can become a resource's own"),
            };
        }
        let Some(target) = self.target(new, coverage.to, member.settable()) else {
            return;
        };
        self.back(back, member, Ty::of(target, View::Read));
        if let Some(value) = value {
            return self.fits("value", value, self.written(), &target.form, View::Written);
        }
        if let Some((old, new)) = member.nested().zip(target.nested()) {
            return self.compare(&old.block, &new.block, coverage);
        }
        let alone = |member: &Member| Block {
            members: [(Name::default(), member.clone())].into(),
            deprecated: false,
        };
        for change in diff_blocks(&alone(member), &alone(target)) {
            let restored = back.is_some() && !member.settable();
            if change.kind == ChangeKind::TypeChanged && !is_derived(&change) && !restored {
                self.fault(format!("it {}, so it needs `value`", change.summary()));
            }
        }
    }

    fn compare(&mut self, old: &Block, new: &Block, coverage: &Coverage) {
        let changes = diff_blocks(old, new);
        let changes = changes.iter().filter(|change| match change.kind {
            ChangeKind::NoLongerComputed => false,
            // Where the user left it out, the site stays whole and gets the next step.
            ChangeKind::NewlyRequired => change.old.is_none() || !coverage.has_next,
            _ => true,
        });
        for (path, gap) in coverage.gaps(changes) {
            self.fault(format!("in its new place, `{}` {gap}", path.join(".")));
        }
    }

    fn retype(&mut self, retype: &Retype) {
        let hop = self.setting.hop;
        let schema = match &retype.provider {
            None => Some(hop.to.clone()),
            Some(other) => {
                let newest = hop.catalog.versions(other).pop();
                newest.and_then(|version| hop.catalog.schema(other, &version))
            }
        };
        let Some(schema) = schema else {
            return self.fault("the catalog does not have its `provider`");
        };
        let Some(new) = self.new_type(&schema, &retype.to) else {
            return;
        };
        self.import(&retype.import, self.written());
        let filled = self.set(&retype.set, &new, self.written());
        let inner = self.inner(&new);
        let coverage = Coverage {
            filled: &filled,
            has_next: self.rule.next.is_some(),
            ..Coverage::new(&inner)
        };
        self.compare(&self.setting.old, &new, &coverage);
    }

    fn extract(&mut self, extract: &Extract, member: &Member) {
        let Some(new) = self.new_type(self.setting.hop.to, &extract.to) else {
            return;
        };
        self.condition("exists", &extract.exists);
        let mut names = self.written();
        if let Some(for_each) = &extract.for_each {
            let element = self.infer("for_each", for_each, self.written()).element();
            let each = [("key".into(), Ty::Any), ("value".into(), element)];
            names.push(("each".into(), Ty::Object(each.into())));
        }
        self.import(&extract.import, names.clone());
        names.extend(self.instance());
        self.set(&extract.set, &new, names);
        for name in &extract.reads {
            if !self.setting.old.members.contains_key(name) || !new.members.contains_key(name) {
                self.fault(format!(
                    "`reads` names `{name}`, which both types must have"
                ));
            }
        }
        let extracts = self
            .setting
            .siblings
            .iter()
            .filter_map(|rule| match &rule.op {
                Op::Extract(other) => Some((&rule.path, other)),
                _ => None,
            });
        for name in &extract.after {
            if !extracts.clone().any(|(_, other)| other.to == *name) {
                self.fault(format!(
                    "`after` names `{name}`, which is not extracted here"
                ));
            }
        }

        // Extracts with the same `to` fill one resource together.
        let mut filled = Vec::new();
        for (path, other) in extracts.filter(|(_, other)| other.to == extract.to) {
            filled.extend(other.set.iter().map(|(name, _)| vec![name.clone()]));
            filled.push(self.landing(other, path));
        }
        let inner = self.inner(&new);
        let into = self.landing(extract, self.path);
        let in_resource = Coverage {
            filled: &filled,
            has_next: self.rule.next.is_some(),
            ..Coverage::new(&inner)
        };
        if !into.is_empty() || extract.for_each.is_some() {
            self.compare(&Block::default(), &new, &in_resource);
        }
        if extract.for_each.is_none() {
            let coverage = Coverage {
                from: self.path,
                to: &into,
                ..in_resource
            };
            self.carry(member, &new, &extract.value, &extract.back, &coverage);
        }
    }

    /// Where the setting at `path` lands in the new resource.
    fn landing(&self, extract: &Extract, path: &[Name]) -> Path {
        let is_block = self
            .setting
            .old
            .find(path)
            .and_then(Member::nested)
            .is_some();
        match &extract.into {
            Some(into) => into.clone(),
            None if is_block || extract.for_each.is_some() => Path::new(),
            None => path[path.len() - 1..].to_vec(),
        }
    }

    /// Checks the rules inside this one, which write `new`.
    fn inner(&mut self, new: &Arc<Block>) -> Vec<&'a Rule> {
        let rules: Vec<_> = self.rule.inner().iter().collect();
        let setting = Setting {
            new: Some(new.clone()),
            instance: match self.rule.op {
                Op::Retype(_) => Some(new.clone()),
                _ => self.setting.instance.clone(),
            },
            siblings: &rules,
            has_next: self.rule.next.is_some(),
            ..self.setting.clone()
        };
        for rule in &rules {
            setting.check(rule, self.faults);
        }
        rules
    }

    fn new_type(&mut self, schema: &Schema, name: &str) -> Option<Arc<Block>> {
        let found = schema.get(self.setting.kind, name);
        if found.is_none() {
            self.fault(format!("{} has no type `{name}`", release(schema)));
        }
        found
    }

    pub fn target<'b>(
        &mut self,
        new: &'b Block,
        path: &[Name],
        written: bool,
    ) -> Option<&'b Member> {
        let cause = match new.find(path) {
            Some(member) if member.settable() || !written => return Some(member),
            Some(_) => "is read-only",
            None => "does not exist",
        };
        let version = release(self.setting.hop.to);
        self.fault(format!("`{}` {cause} in {version}", path.join(".")));
        None
    }
}
