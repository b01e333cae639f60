//! Rewrites the inputs that a program writes.

use std::collections::{BTreeMap, HashSet};

use underpin_edit::{Code, Edit, Span};

use super::inputs::{Demand, Demands};
use super::{Age, Cause, Finder, rename};
use crate::program::api::Break;
use crate::program::flow::Value;
use crate::program::language::Shape;
use crate::program::tree::{Entry, Expr, Form, Id, Key, SDK, Style};
use crate::rules::{Effect, Property, Reshape, Side};

/// A changed input, where it is written.
pub struct Field<'a> {
    key: &'a Key,
    pub value: Id,
    pub changed: Break<'a>,
    plain: bool,
    is_state: bool,
    /// Whether anything else depends on it as it is.
    pub is_shared: bool,
    /// The record that it stands in, or is assigned to.
    holder: Id,
}

/// A key by its place, since YAML can merge one into several records.
type Place = (usize, Span);

impl<'a> Finder<'a> {
    pub(super) fn fields(&self, demands: &Demands) -> Vec<Field<'a>> {
        let program = self.program;
        let shared = self.reach(demands, |_| true);
        let declared = self.declared_keys();
        let mut fields: BTreeMap<Place, Field> = BTreeMap::new();
        let mut blocked: HashSet<Place> = HashSet::new();
        for (id, expr) in program.exprs() {
            let (holder, entries) = match expr {
                Expr::Record(record) => (id, &record.entries[..]),
                Expr::Store(base, entry) => (*base, std::slice::from_ref(entry)),
                _ => continue,
            };
            let holders = self.flow.values(holder);
            for entry in entries {
                let Entry::Keyed(key, value) = entry else {
                    continue;
                };
                let place = (program.nodes[id.0].file, key.span);
                let (mut known, mut is_shared) = (Vec::new(), key.style == Style::Entangled);
                for &holder in holders {
                    match holder {
                        Value::Given { member, plain, .. } => known.push(Demand::of(member, plain)),
                        Value::Made(record, _) => {
                            known.extend(
                                demands.records.get(&record).into_iter().flatten().cloned(),
                            );
                            is_shared |= !demands.pinned.contains(&record)
                                && (shared.contains(&record)
                                    || declared.contains(&(record, key.text.as_str()))
                                    || self.is_read(record, key)
                                    || (holders.len() > 1
                                        && !demands.records.contains_key(&record)));
                        }
                        _ => is_shared |= holder != Value::Null,
                    }
                }
                for demand in known {
                    let changed = self.api.property(demand.member, Side::Input, &key.text);
                    let Some(changed) = changed.filter(|it| it.2.change.is_some()) else {
                        is_shared = true;
                        continue;
                    };
                    if demand.hides(changed.1) {
                        continue;
                    }
                    let field = fields.entry(place).or_insert(Field {
                        key,
                        value: *value,
                        changed,
                        plain: demand.plain,
                        is_state: false,
                        is_shared: false,
                        holder,
                    });
                    field.is_state |= demand.is_state;
                    is_shared |= field.changed.2.effect() != changed.2.effect();
                }
                if is_shared {
                    blocked.insert(place);
                }
            }
        }
        let finish = |(place, field)| Field {
            is_shared: blocked.contains(&place),
            ..field
        };
        fields.into_iter().map(finish).collect()
    }

    fn is_read(&self, record: Id, key: &Key) -> bool {
        let is_class = matches!(self.program.form(record), Some(Form::Class | Form::Module));
        let mut keys = [None, Some(key.text.clone())].into_iter();
        is_class || keys.any(|key| self.flow.read.contains(&(record, key)))
    }

    /// The keys of records whose types the program itself declares.
    fn declared_keys(&self) -> HashSet<(Id, &'a str)> {
        let records = |id| {
            self.flow
                .holders(self.program, id, None)
                .into_iter()
                .filter_map(|it| match it {
                    Value::Made(made, _) => Some((made, self.program.record(made)?)),
                    _ => None,
                })
        };
        let mut keys = HashSet::new();
        for (_, expr) in self.program.exprs() {
            let Expr::Declared { value, ty } = expr else {
                continue;
            };
            for (_, ty) in records(*ty) {
                let names = || {
                    ty.entries
                        .iter()
                        .filter_map(Entry::key)
                        .map(|it| it.text.as_str())
                };
                keys.extend(records(*value).flat_map(|(id, _)| names().map(move |it| (id, it))));
            }
        }
        keys
    }

    pub(super) fn rewrite(&mut self, field: &Field<'a>) {
        let Some((cause, effect)) = self.cause(field.changed) else {
            return;
        };
        let (key, old) = (field.key, field.changed.1);
        let at = (field.value, key.span);
        let (name, value) = match effect {
            Effect::Required => return,
            Effect::Note => return self.note(at, &cause),
            Effect::Manual => return self.manual(at, &cause, true),
            Effect::Changed => return self.manual(at, &cause, false),
            Effect::Carried { name, shape } => (name, self.reshape(field, *shape, name.is_none())),
            Effect::Converted { name, values, .. } => (name, self.convert(field.value, values)),
        };
        let name = name.as_ref().map(|name| self.spell(key, old, name));
        let action = describe(name.as_deref(), effect);
        let Some(mut edits) = value else {
            return self.refuse(
                at,
                &cause,
                "This value cannot be rewritten as it is.",
                &action,
            );
        };
        if edits.is_empty() && name.is_none() {
            return;
        }
        if name
            .as_ref()
            .is_some_and(|name| self.sets(field.holder, name))
        {
            let next = "Keep one of the two, under the new name.";
            return self.blocked(at, &cause, "The new name is set here too.", next);
        }
        if field.is_shared {
            let obstacle = "Other code uses the object that this is written in.";
            return self.refuse(at, &cause, obstacle, &action);
        }
        let needs_age = name.is_none() && matches!(effect, Effect::Carried { .. });
        if name.is_some() || key.style == Style::Shorthand {
            edits.push(rename(key, name.as_deref().unwrap_or(&key.text)));
        }
        self.fix(at, &cause, action, edits).needs_age = needs_age;
    }

    fn refuse(&mut self, at: (Id, Span), cause: &Cause, obstacle: &str, action: &str) {
        self.blocked(
            at,
            cause,
            obstacle,
            &format!("Make this edit by hand: {action}"),
        );
    }

    /// The edits to a value, or `None` if it needs a person.
    fn reshape(&self, field: &Field, to: Option<Reshape>, keeps_name: bool) -> Option<Vec<Edit>> {
        let Some(to) = to.filter(|_| !self.chained.contains(&field.value)) else {
            return Some(Vec::new());
        };
        let values = self.flow.values(field.value);
        let is_list = |it: &Value| matches!(*it, Value::Made(made, _) if self.is_list(made));
        let is_item =
            |it: &Value| matches!(it, Value::Made(..) | Value::Given { .. } | Value::Present);
        let is_done = match to {
            Reshape::ToList => values.iter().any(is_list),
            Reshape::ToItem => values.iter().any(|it| is_item(it) && !is_list(it)),
        };
        let is_nested = matches!(field.changed.2.holds, crate::rules::Type::List(_));
        if keeps_name
            && is_done
            && (self.age == Age::Claimed || (to == Reshape::ToList && !is_nested))
        {
            return Some(Vec::new());
        }
        let mut shape = self.shape(field.value, field.changed.2, field.plain);
        shape.optional |= field.is_state;
        let mut edits = Vec::new();
        for value in self.branches(field.value) {
            let dialect = self.api.dialect;
            edits.extend(match to {
                _ if matches!(self.program.expr(value), Expr::Null) => Vec::new(),
                Reshape::ToList => dialect.wrap(&self.certain(&shape, value), field.key, value)?,
                Reshape::ToItem => self.unwrap(value)?,
            });
        }
        Some(edits)
    }

    fn branches(&self, value: Id) -> Vec<Id> {
        match self.program.expr(value) {
            Expr::Branches(all) => all.iter().flat_map(|&it| self.branches(it)).collect(),
            _ => vec![value],
        }
    }

    /// A value that cannot be null needs no guard.
    fn certain(&self, shape: &Shape<'a>, value: Id) -> Shape<'a> {
        let values = self.flow.values(value);
        let is_there = |it: &Value| matches!(it, Value::Present | Value::Made(..));
        let is_literal = match self.program.expr(self.program.peel(value)) {
            Expr::Call(call) => {
                let mut paths = self.flow.paths(call.callee);
                paths.any(|it| it[0] == SDK && it[it.len() - 1].ends_with("Args"))
            }
            expr => matches!(expr, Expr::Record(_)),
        };
        let is_certain = !values.is_empty() && (is_literal || values.iter().all(is_there));
        Shape {
            optional: shape.optional && !is_certain,
            ..shape.clone()
        }
    }

    fn unwrap(&self, value: Id) -> Option<Vec<Edit>> {
        let (program, dialect) = (self.program, self.api.dialect);
        let span = program.span(value);
        let list = program.record(program.peel(value))?;
        match (list.form, &list.entries[..]) {
            (Form::List, []) => Some(vec![Edit::replace(span, dialect.null())]),
            (Form::List, [Entry::Item(item)]) => dialect.unwrap(program, value, *item),
            _ => None,
        }
    }

    fn convert(&self, value: Id, strings: &BTreeMap<String, String>) -> Option<Vec<Edit>> {
        let (program, dialect) = (self.program, self.api.dialect);
        let mut edits = Vec::new();
        for value in self.branches(value) {
            let (literal, around) = dialect.literal(program, value);
            let string = match program.expr(literal) {
                Expr::Constant(text) => strings.get(text)?,
                Expr::Text(..) | Expr::Null => continue,
                Expr::Present | Expr::Call(_) if self.flow.values(literal) == [Value::Present] => {
                    let is_string = strings.is_empty();
                    is_string.then_some(())?;
                    continue;
                }
                _ => return None,
            };
            let code = Code::from(around.0).then(underpin_yaml::double_quoted(string));
            edits.push(Edit::replace(program.span(value), code.then(around.1)));
        }
        Some(edits)
    }

    pub(super) fn find_chains(&mut self, fields: &[Field<'a>]) {
        let same = |a: &Property, b: &Property| a.reshape() == b.reshape() && a.holds == b.holds;
        for field in fields.iter().filter(|it| it.changed.2.reshape().is_some()) {
            let read = self.read(field.value).filter(|it| it.is_certain);
            if !field.is_shared && read.is_some_and(|it| same(it.changed.2, field.changed.2)) {
                self.chained.insert(field.value);
            }
        }
    }
}

fn describe(name: Option<&str>, effect: &Effect) -> String {
    let value = match effect {
        Effect::Carried {
            shape: Some(Reshape::ToList),
            ..
        } => "a list of the one value",
        Effect::Carried {
            shape: Some(Reshape::ToItem),
            ..
        } => "the list's one item",
        Effect::Converted { .. } => "a string",
        _ => "the same value",
    };
    match name {
        Some(name) => format!("Set `{name}` to {value}."),
        None => format!("Set it to {value}."),
    }
}
