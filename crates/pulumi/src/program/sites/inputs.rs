//! Follows the arguments of the SDK back to the records that they are written in.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{Finder, is_breaking};
use crate::program::api::{MemberId, Role};
use crate::program::flow::{Slot, Value};
use crate::program::tree::{Call, Entry, Expr, Form, Id, Key, Sink};
use crate::rules::{Effect, Kind, Side, Type};

/// That a value is taken as the inputs of a member.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Demand {
    pub member: MemberId,
    pub plain: bool,
    /// Whether it is the state of a lookup by id, where any property may be absent.
    pub is_state: bool,
    /// The maps around it. Lists need no count, as they cannot be mistaken for an object.
    maps: usize,
    /// The properties that a later key overrides.
    hidden: Vec<String>,
    /// Whether it is spread into another record, and so need not be complete.
    is_part: bool,
}

#[derive(Default)]
pub struct Demands {
    pub records: BTreeMap<Id, Vec<Demand>>,
    /// The records that are written as a value of an SDK type, and so can be nothing else.
    pub pinned: HashSet<Id>,
    /// The keys that each record is given after it is made.
    pub stores: BTreeMap<Id, Vec<Id>>,
    /// What goes to the SDK with no rule for it.
    pub sinks: BTreeSet<(Id, Sink)>,
    unfollowed: BTreeMap<Id, MemberId>,
    /// Each call or nested object that must be complete, with the records that make it up.
    calls: Vec<(Id, MemberId, Vec<Id>)>,
    seen: HashSet<(Id, Demand)>,
    queue: Vec<(Id, Demand)>,
}

impl Demand {
    pub fn of(member: MemberId, plain: bool) -> Self {
        Self {
            member,
            plain,
            maps: 0,
            hidden: Vec::new(),
            is_part: false,
            is_state: false,
        }
    }

    pub fn hides(&self, name: &str) -> bool {
        self.hidden.iter().any(|hidden| hidden == name)
    }
}

impl Finder<'_> {
    pub(super) fn demands(&self) -> Demands {
        let (program, flow) = (self.program, self.flow);
        let mut demands = Demands::default();
        for &(id, member, role) in &flow.invocations {
            let call = program.call(id).expect("an invocation is a call");
            self.demand_call(&mut demands, (id, call), member, role);
        }
        for (id, expr) in program.exprs() {
            let (Expr::Declared { ty: typed, .. } | Expr::Store(typed, _)) = expr else {
                continue;
            };
            for holder in flow.holders(program, *typed, None) {
                match (expr, holder) {
                    (Expr::Declared { value, .. }, Value::Given { member, plain, .. }) => {
                        demands.pinned.insert(program.peel(*value));
                        // A parameter that nothing fills is as its type says.
                        if !flow.values(*value).is_empty() {
                            demands.queue.push((*value, Demand::of(member, plain)));
                        }
                    }
                    (Expr::Store(_, entry), Value::Given { member, plain, .. }) => {
                        self.demand_entry(&mut demands, entry, &Demand::of(member, plain));
                    }
                    (Expr::Store(..), Value::Made(record, _)) => {
                        demands.stores.entry(record).or_default().push(id);
                    }
                    _ => {}
                }
            }
        }
        while let Some((id, demand)) = demands.queue.pop() {
            if demands.seen.insert((id, demand.clone())) {
                self.demand(&mut demands, id, &demand);
            }
        }
        demands
    }

    fn demand_call(&self, demands: &mut Demands, at: (Id, &Call), member: MemberId, role: Role) {
        let (id, call) = at;
        let plain = matches!(
            role,
            Role::Invoke { plain: true } | Role::Input { plain: true }
        );
        let Some(arguments) = self.api.dialect.inputs(self.program, role, call) else {
            demands.unfollowed.insert(id, member);
            return;
        };
        if let Role::Input { .. } = role {
            demands.pinned.extend(call.named);
        }
        let others = call.values().filter(|it| !arguments.contains(it));
        demands.sinks.extend(others.map(|it| (it, Sink::Used)));
        let is_state = role == Role::Get;
        let demand = |&argument: &Id| {
            (
                argument,
                Demand {
                    is_state,
                    ..Demand::of(member, plain)
                },
            )
        };
        demands.queue.extend(arguments.iter().map(demand));
        // The keywords of an object are checked where any nested record is.
        let is_nested = self.api.kind(member) == Kind::Object && call.named.is_some();
        if role != Role::Get && !is_nested {
            demands.calls.push((id, member, arguments));
        }
    }

    fn demand(&self, demands: &mut Demands, id: Id, demand: &Demand) {
        if let Expr::Branches(branches) = self.program.expr(id) {
            let each = branches.iter().map(|&branch| (branch, demand.clone()));
            return demands.queue.extend(each);
        }
        let mut values = self.flow.values(id).to_vec();
        let mut is_followed = !values.is_empty();
        let mut next = 0;
        while let Some(&value) = values.get(next) {
            next += 1;
            match value {
                Value::Made(record, _) if self.is_list(record) => {
                    demands.records.entry(record).or_default();
                    let items = self.flow.slot(record, Slot::All).iter();
                    let items: Vec<_> = items.filter(|it| !values.contains(it)).collect();
                    values.extend(items);
                }
                Value::Made(record, _) => {
                    is_followed &= self.demand_record(demands, record, demand)
                }
                Value::Given { member, .. } | Value::Read { member, .. } => {
                    is_followed &= member == demand.member;
                }
                Value::Null | Value::Present => {}
                _ => is_followed = false,
            }
        }
        let inputs = &self.api.member(demand.member).inputs;
        if !is_followed && !inputs.keys().all(|name| demand.hides(name)) {
            demands.unfollowed.entry(id).or_insert(demand.member);
        }
    }

    pub(super) fn is_list(&self, record: Id) -> bool {
        let is_made_by_call = !matches!(self.program.expr(record), Expr::Function(_));
        (self.program.form(record)).map_or(is_made_by_call, |form| form == Form::List)
    }

    /// Gives whether all its keys are known.
    fn demand_record(&self, demands: &mut Demands, id: Id, demand: &Demand) -> bool {
        let Some(record) = self.program.record(id) else {
            return false;
        };
        let stores = demands.stores.get(&id).into_iter().flatten();
        let stored = stores.filter_map(|&store| match self.program.expr(store) {
            Expr::Store(_, entry) => Some(entry),
            _ => None,
        });
        let entries: Vec<_> = record.entries.iter().chain(stored).collect();
        let known = demands.records.entry(id).or_default();
        if demand.maps == 0 {
            known.push(demand.clone());
            if !demand.is_part && self.api.kind(demand.member) == Kind::Object {
                demands.calls.push((id, demand.member, vec![id]));
            }
        }
        let mut inner = Demand {
            is_part: true,
            ..demand.clone()
        };
        for (at, entry) in entries.iter().enumerate().rev() {
            match entry {
                Entry::Spread(_) if record.form == Form::Class => {}
                Entry::Spread(value) => demands.queue.push((*value, inner.clone())),
                _ if demand.maps > 0 => {
                    let maps = demand.maps - 1;
                    (demands.queue).push((
                        entry.value(),
                        Demand {
                            maps,
                            ..demand.clone()
                        },
                    ));
                }
                _ => {
                    let name = self.demand_entry(demands, entry, &inner);
                    inner
                        .hidden
                        .extend(name.filter(|_| at < record.entries.len()));
                }
            }
        }
        demand.maps > 0 || !entries.iter().any(|it| matches!(it, Entry::Item(_)))
    }

    /// Gives the property's name, if it has a rule.
    fn demand_entry(
        &self,
        demands: &mut Demands,
        entry: &Entry,
        demand: &Demand,
    ) -> Option<String> {
        let key = &entry.key()?.text;
        let Some((_, name, property)) = self.api.property(demand.member, Side::Input, key) else {
            if !self.api.dialect.is_inputs(key) {
                demands.sinks.insert((entry.value(), Sink::Handed));
            }
            return None;
        };
        match self.api.inside(property) {
            _ if demand.hides(name) => {}
            Some((member, _)) if !self.api.member(member).inputs.is_empty() => {
                let maps = maps(&property.holds);
                let inner = Demand::of(member, demand.plain);
                demands
                    .queue
                    .push((entry.value(), Demand { maps, ..inner }));
            }
            _ => drop(demands.sinks.insert((entry.value(), Sink::Handed))),
        }
        Some(name.to_owned())
    }

    /// Reports the inputs that could not be seen, and those that are missing.
    pub(super) fn unfollowed(&mut self, demands: &Demands) {
        let lost = self.reach(demands, |sink| sink == Sink::Lost);
        let changed = (demands.records.iter())
            .filter(|(record, _)| lost.contains(record) && !demands.pinned.contains(record))
            .filter_map(|(&record, known)| Some((record, known.first()?.member)));
        let mut unfollowed = demands.unfollowed.clone();
        unfollowed.extend(changed);
        for (&id, &member) in &unfollowed {
            let found = self.api.first(member, Side::Input, is_breaking);
            let Some((found, (cause, _))) = found.and_then(|it| Some((it, self.cause(it)?))) else {
                continue;
            };
            let obstacle = "These arguments are made or changed by code that cannot be followed.";
            let next = format!(
                "Check whether they set `{}`, or another changed input of `{}`.",
                self.api.dialect.spell(found.1),
                self.api.token(member).short(),
            );
            self.blocked(self.whole(id), &cause, obstacle, &next);
        }
        for (call, member, arguments) in &demands.calls {
            if !arguments.iter().any(|it| unfollowed.contains_key(it)) {
                self.require(*call, *member, arguments);
            }
        }
    }

    fn require(&mut self, call: Id, member: MemberId, arguments: &[Id]) {
        for (name, property) in &self.api.member(member).inputs {
            let Some((cause, Effect::Required | Effect::Converted { required: true, .. })) =
                self.cause((member, name, property))
            else {
                continue;
            };
            // A property that is renamed to this name sets it.
            let inputs = self.api.member(member).inputs.iter();
            let old = inputs
                .filter(|(_, it)| it.new_name() == Some(name))
                .map(|it| it.0);
            let mut spellings =
                (old.chain([name])).flat_map(|name| [name.clone(), self.api.dialect.spell(name)]);
            let is_set = |key: String| {
                arguments
                    .iter()
                    .any(|&it| self.sets(it, &key) || self.is_typed(it))
            };
            if !spellings.any(is_set) {
                let callee = self.program.call(call).map_or(call, |it| it.callee);
                self.manual(self.whole(callee), &cause, false);
            }
        }
    }

    /// Whether an argument has an SDK type, and is not written right there.
    fn is_typed(&self, argument: Id) -> bool {
        let holders = self
            .flow
            .holders(self.program, self.program.peel(argument), None);
        holders
            .iter()
            .any(|it| matches!(it, Value::Given { .. } | Value::Read { .. }))
    }

    /// Whether a record that can be seen has a key.
    pub(super) fn sets(&self, argument: Id, key: &str) -> bool {
        let literal = self.program.peel(argument);
        let holders = (self.flow).holders(self.program, literal, Some(&Key::implied(key)));
        holders.iter().any(|&holder| match holder {
            Value::Made(record, _) => {
                let entries = self
                    .program
                    .record(record)
                    .map_or(&[][..], |it| &it.entries);
                entries
                    .iter()
                    .filter_map(Entry::key)
                    .any(|it| it.text == key)
                    || !self
                        .flow
                        .slot(record, Slot::Named(key.to_owned()))
                        .is_empty()
            }
            _ => false,
        })
    }
}

fn maps(ty: &Type) -> usize {
    match ty {
        Type::List(inner) => maps(inner),
        Type::Map(inner) => 1 + maps(inner),
        _ => 0,
    }
}
