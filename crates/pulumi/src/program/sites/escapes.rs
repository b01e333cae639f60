//! Reports the values of the SDK that leave the program's sight.

use std::collections::{BTreeMap, HashSet};

use super::inputs::Demands;
use super::{Finder, is_breaking};
use crate::program::api::{Break, MemberId, Role};
use crate::program::flow::{Slot, Value};
use crate::program::tree::{Expr, Form, Id, Sink};
use crate::rules::{Effect, Kind, Side};

impl<'a> Finder<'a> {
    /// Each value in some sinks or inside one that is, with the first sink that it is found in.
    fn contents(&self, demands: &Demands, wanted: Sink) -> Vec<(Id, Value)> {
        let (program, flow) = (self.program, self.flow);
        let sinks = flow.sinks.iter().chain(&demands.sinks);
        let sunk = sinks.filter(|it| it.1 == wanted);
        let mut found: Vec<_> = sunk
            .flat_map(|&(id, _)| flow.values(id).iter().map(move |&value| (id, value)))
            .chain(
                flow.overflow
                    .iter()
                    .copied()
                    .filter(|_| wanted == Sink::Lost),
            )
            .collect();
        // Pulumi takes a component as a whole, and looks at none of its fields.
        let looks_inside = matches!(wanted, Sink::Lost | Sink::Exported);
        let (mut seen, mut next) = (HashSet::new(), 0);
        while let Some(&(sink, value)) = found.get(next) {
            next += 1;
            let Value::Made(made, _) = value else {
                continue;
            };
            if !seen.insert(made) {
                continue;
            }
            let mut parts: Vec<Id> = flow.spreads(made).collect();
            match program.expr(made) {
                Expr::Function(function) => parts.push(function.result),
                Expr::Record(it)
                    if matches!(it.form, Form::Class | Form::Module) && !looks_inside =>
                {
                    continue;
                }
                Expr::Record(it) if it.form == Form::Module => {
                    parts.extend(it.entries.iter().map(|entry| entry.value()));
                }
                _ => {}
            }
            let inside = parts.iter().flat_map(|&it| flow.values(it));
            found.extend(
                inside
                    .chain(flow.slot(made, Slot::All))
                    .map(|&it| (sink, it)),
            );
        }
        found
    }

    /// The records that end up in some kinds of sink.
    pub(super) fn reach(&self, demands: &Demands, wanted: impl Fn(Sink) -> bool) -> HashSet<Id> {
        let sinks = [Sink::Used, Sink::Handed, Sink::Exported, Sink::Lost].into_iter();
        let contents = sinks
            .filter(|&it| wanted(it))
            .flat_map(|it| self.contents(demands, it));
        let record = |(_, value)| match value {
            Value::Made(made, _) => Some(made),
            _ => None,
        };
        contents.filter_map(record).collect()
    }

    pub(super) fn first_break(&self, member: MemberId) -> Option<Break<'a>> {
        let mut sides = [Side::Input, Side::Output].into_iter();
        sides.find_map(|side| self.api.first(member, side, is_breaking))
    }

    pub(super) fn escapes(&mut self, demands: &Demands) {
        let mut found = BTreeMap::new();
        for sink in [Sink::Lost, Sink::Exported, Sink::Handed, Sink::Used] {
            for (id, value) in self.contents(demands, sink) {
                if let Some(changed) = self.at_risk(value, sink) {
                    found.entry(id).or_insert((sink, value, changed));
                }
            }
        }
        for (id, (sink, value, changed)) in found {
            let Some((cause, effect)) = self.cause(changed) else {
                continue;
            };
            let name = self.api.dialect.spell(changed.1);
            let owner = self.api.token(changed.0).short();
            let next = format!(
                "Check whether anything there uses `{name}`, or another changed property of \
                 `{owner}`."
            );
            let obstacle = match sink {
                Sink::Lost => "This holds it, and goes to code that cannot be followed.",
                Sink::Exported => "This holds it, and is exported whole.",
                _ if matches!(value, Value::Name(_)) => "The class is passed to other code here.",
                _ => "This holds it, and is passed on whole.",
            };
            // An export that only gains or loses a name breaks no reader in silence.
            let is_silent = matches!(effect, Effect::Carried { name: None, .. } | Effect::Changed);
            self.blocked(self.whole(id), &cause, obstacle, &next);
            if let Some(site) = self
                .sites
                .last_mut()
                .filter(|_| sink == Sink::Exported && !is_silent)
            {
                site.outcome = underpin_edit::Outcome::Note { next: Some(next) };
            }
        }
    }

    /// A change that code behind a sink may run into.
    fn at_risk(&self, value: Value, sink: Sink) -> Option<Break<'a>> {
        let api = self.api;
        let is_silent =
            |it: &Effect| matches!(it, Effect::Carried { name: None, .. } | Effect::Changed);
        let worst = |member, side| {
            let silent = api.first(member, side, is_silent);
            silent.or_else(|| api.first(member, side, is_breaking))
        };
        match (value, sink) {
            (Value::Read { member, .. }, Sink::Lost | Sink::Exported) => {
                worst(member, Side::Output)
            }
            (Value::Read { member, .. }, _) if api.kind(member) != Kind::Resource => {
                api.first(member, Side::Output, |it| {
                    matches!(it, Effect::Carried { .. })
                })
            }
            (Value::Given { member, .. }, Sink::Lost) => worst(member, Side::Input),
            (Value::Name(name), Sink::Lost | Sink::Handed) => {
                let mut named = api.named(self.flow.path(name)).iter();
                let called =
                    named.find(|it| matches!(it.role, Role::Construct | Role::Invoke { .. }))?;
                self.first_break(called.member)
            }
            _ => None,
        }
    }
}
