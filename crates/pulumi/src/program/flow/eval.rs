//! The value of each kind of expression.

use super::library::{self, Origin};
use super::{Mode, Slot, Solver, Value};
use crate::program::api::Role;
use crate::program::tree::{Entry, Expr, Form, Id, Key, Record, Sink, Style, THIS};
use crate::rules::{Kind, Side};

/// No name of an SDK is longer, and `a = a.b` would else never end.
const LONGEST_PATH: usize = 8;

impl Solver<'_> {
    /// Does what depends on no other value.
    pub(super) fn start(&mut self, id: Id, expr: &Expr) {
        self.current = id;
        match expr {
            Expr::Null => self.add(id, Value::Null),
            Expr::Text(..) | Expr::Constant(_) | Expr::Present => self.add(id, Value::Present),
            Expr::Unknown => self.add(id, Value::Unknown),
            Expr::Name(path) => {
                let name = self.name(path.clone());
                self.add(id, name);
            }
            Expr::Either(parts) | Expr::Branches(parts) => {
                parts.iter().for_each(|&part| self.link(part, id));
            }
            Expr::Same(inner) => self.link(*inner, id),
            Expr::Function(_) => self.add(id, Value::Made(id, Mode::Plain)),
            Expr::Record(record) => self.start_record(id, record),
            Expr::Sink(value, sink) => drop(self.flow.sinks.insert((*value, *sink))),
            _ => drop(self.stale.insert(id)),
        }
    }

    fn start_record(&mut self, id: Id, record: &Record) {
        self.add(id, Value::Made(id, Mode::Plain));
        let mut is_placed = matches!(record.form, Form::List | Form::Results);
        for (at, entry) in record.entries.iter().enumerate() {
            let slot = match entry {
                Entry::Keyed(key, _) => Slot::Named(key.text.clone()),
                Entry::Item(_) if is_placed => Slot::Named(at.to_string()),
                Entry::Item(_) => Slot::Unnamed,
                Entry::Spread(_) if record.form == Form::List => {
                    is_placed = false;
                    self.stale.insert(id);
                    continue;
                }
                Entry::Spread(value) => {
                    self.flow.spreads.entry(id).or_default().push((at, *value));
                    continue;
                }
            };
            let slot = self.slot(id, slot);
            self.link(entry.value(), slot);
        }
    }

    pub(super) fn eval(&mut self, id: Id) {
        let program = self.program;
        let values = match program.expr(id) {
            Expr::Member(base, key) => {
                let is_method = program.called(id).is_some();
                let mut values = self.get(*base);
                values.retain(|&it| !is_method || self.method(it, key).is_none());
                self.members(&values, key, is_method)
            }
            Expr::Element(base) => [self.elements_of(*base), vec![Value::Null]].concat(),
            Expr::Nth(base, position) => self.nth(*base, *position),
            Expr::Record(list) => {
                let spreads = list
                    .entries
                    .iter()
                    .filter(|it| matches!(it, Entry::Spread(_)));
                let items = spreads
                    .flat_map(|it| self.elements_of(it.value()))
                    .collect();
                vec![self.list(id, items)]
            }
            Expr::Store(base, entry) => return self.store(*base, entry),
            Expr::Call(call) => self.call(id, call),
            Expr::Instance(ty) => self.instances(*ty, false),
            Expr::Literal(ty) => self.instances(*ty, true),
            Expr::Lifted(inner) => self.within(*inner, Mode::Lifted),
            Expr::Declared { value, ty } => self.declared(*value, *ty),
            _ => Vec::new(),
        };
        self.add_all(id, values);
    }

    pub(super) fn within(&mut self, id: Id, mode: Mode) -> Vec<Value> {
        self.get(id).iter().map(|it| it.within(mode)).collect()
    }

    /// The list that a node makes, with these items in any order.
    pub(super) fn list(&mut self, owner: Id, items: Vec<Value>) -> Value {
        let slot = self.slot(owner, Slot::Unnamed);
        self.add_all(slot, items);
        Value::Made(owner, Mode::Plain)
    }

    pub(super) fn members(&mut self, values: &[Value], key: &Key, is_method: bool) -> Vec<Value> {
        let mut found = Vec::new();
        for holder in self.holders(values, Some(key)) {
            match holder {
                Value::Made(owner, mode) => {
                    self.flow.read.insert((owner, Some(key.text.clone())));
                    let named = self.slot(owner, Slot::Named(key.text.clone()));
                    found.extend(self.within(named, mode));
                    if !is_method && !key.text.starts_with('#') {
                        let unnamed = self.slot(owner, Slot::Unnamed);
                        found.extend(self.within(unnamed, mode));
                        found.extend(self.lacks(owner, key).then_some(Value::Null));
                    }
                }
                Value::Null => {}
                _ => found.push(self.member(holder, key)),
            }
        }
        found
    }

    fn lacks(&self, record: Id, key: &Key) -> bool {
        let object = self
            .program
            .record(record)
            .filter(|it| it.form == Form::Object);
        object.is_some_and(|it| {
            it.entries
                .iter()
                .filter_map(Entry::key)
                .all(|it| it.text != key.text)
        })
    }

    /// A member of what the program did not make.
    fn member(&mut self, holder: Value, key: &Key) -> Value {
        let inside = |member, side| {
            let (_, _, property) = self.api.property(member, side, &key.text)?;
            self.api.inside(property)
        };
        // Every resource has the first, and `Config` has the others.
        let other = match key.text.as_str() {
            "id" | "ID" | "urn" | "URN" => Value::Present,
            "require" | "requireSecret" | "require_secret" | "Require" | "RequireSecret" => {
                Value::Present
            }
            _ => Value::Foreign,
        };
        match holder {
            Value::Name(name) if self.flow.path(name).len() < LONGEST_PATH => {
                let mut path = self.flow.path(name).to_vec();
                path.push(key.text.clone());
                self.name(path)
            }
            Value::Read { depth: 1.., .. } | Value::Given { depth: 1.., .. } => {
                match key.text.as_str() {
                    "length" => Value::Present,
                    _ => element(holder),
                }
            }
            Value::Read { member, mode, .. } => {
                let is_resource = self.api.kind(member) == Kind::Resource;
                let mode = if is_resource { Mode::Lifted } else { mode };
                inside(member, Side::Output).map_or(other, |(member, depth)| Value::Read {
                    member,
                    depth,
                    mode,
                })
            }
            Value::Given { member, plain, .. } => {
                inside(member, Side::Input).map_or(other, |(member, depth)| Value::Given {
                    member,
                    depth,
                    plain,
                })
            }
            Value::Foreign if key.style != Style::Position => other,
            Value::Foreign | Value::Present => holder,
            _ => Value::Unknown,
        }
    }

    pub(super) fn elements_of(&mut self, id: Id) -> Vec<Value> {
        let values = self.get(id);
        self.elements(id, &values)
    }

    pub(super) fn elements(&mut self, at: Id, values: &[Value]) -> Vec<Value> {
        let mut found = Vec::new();
        for holder in self.holders(values, None) {
            match holder {
                Value::Made(owner, _) if self.program.form(owner) == Some(Form::Module) => {
                    found.push(Value::Unknown);
                    self.flow.sinks.insert((at, Sink::Lost));
                }
                Value::Made(owner, mode) => {
                    self.flow.read.insert((owner, None));
                    let all = self.slot(owner, Slot::All);
                    found.extend(self.within(all, mode));
                }
                // A property is read by a name that is not known.
                Value::Read { depth: 0, .. } | Value::Given { depth: 0, .. } => {
                    found.push(Value::Unknown);
                    self.flow.sinks.insert((at, Sink::Lost));
                }
                Value::Null => {}
                _ => found.push(element(holder)),
            }
        }
        found
    }

    fn nth(&mut self, base: Id, position: usize) -> Vec<Value> {
        let mut found = Vec::new();
        for value in self.get(base) {
            match value {
                Value::Made(owner, _) if self.program.form(owner) == Some(Form::Results) => {
                    let slot = self.slot(owner, Slot::Named(position.to_string()));
                    found.extend(self.get(slot));
                }
                _ if position == 0 || value == Value::Unknown => found.push(value),
                _ => found.push(Value::Foreign),
            }
        }
        found
    }

    fn store(&mut self, base: Id, entry: &Entry) {
        let slot = (entry.key()).map_or(Slot::Unnamed, |key| Slot::Named(key.text.clone()));
        for holder in self.get(base) {
            match holder {
                Value::Made(owner, _) => {
                    let entangled = entry.key().filter(|key| key.style == Style::Entangled);
                    (self.flow.read).extend(entangled.map(|key| (owner, Some(key.text.clone()))));
                    let slot = self.slot(owner, slot.clone());
                    self.link(entry.value(), slot);
                }
                Value::Given { .. } | Value::Null => {}
                _ if entry.key().is_some_and(|key| key.text == THIS) => {}
                _ => drop(self.flow.sinks.insert((entry.value(), Sink::Lost))),
            }
        }
    }

    fn instances(&mut self, ty: Id, is_literal: bool) -> Vec<Value> {
        let types = self.get(ty).into_iter();
        let instance = |ty| match ty {
            Value::Name(name) => self.instance(self.flow.path(name), is_literal),
            _ => ty,
        };
        types.map(instance).collect()
    }

    /// Go has one struct for a plain input and for an output. A literal of it is an input.
    fn instance(&self, path: &[String], is_literal: bool) -> Value {
        let named = self.api.named(path).iter();
        let mut values = named.filter_map(|named| {
            let (member, depth) = (named.member, 0);
            let read = |plain, depth| Value::Read {
                member,
                depth,
                mode: if plain { Mode::Plain } else { Mode::Lifted },
            };
            match named.role {
                Role::Construct => Some(read(true, depth)),
                Role::Output { plain, depth } if !is_literal => Some(read(plain, depth)),
                Role::Input { plain } => Some(Value::Given {
                    member,
                    depth,
                    plain,
                }),
                _ => None,
            }
        });
        values.next().unwrap_or(match library::origin(path) {
            Origin::Other => Value::Unknown,
            _ => Value::Foreign,
        })
    }

    /// A type of the SDK says all that there is to know. Any other adds to what flows in.
    fn declared(&mut self, value: Id, ty: Id) -> Vec<Value> {
        let mut types = self.get(ty);
        let is_sdk = |it: &Value| matches!(it, Value::Read { .. } | Value::Given { .. });
        let has_sdk = types.iter().any(is_sdk);
        let is_whole = has_sdk && types.iter().all(|it| is_sdk(it) || *it == Value::Null);
        if !has_sdk {
            types.retain(|it| matches!(it, Value::Made(..)));
        }
        if self.types_are_known && !is_whole {
            types.extend(self.get(value));
        }
        types
    }

    /// Gives a value to each parameter that no call in the program fills.
    pub(super) fn fill_parameters(&mut self) {
        let program = self.program;
        for (_, expr) in program.exprs() {
            let Expr::Function(function) = expr else {
                continue;
            };
            for parameter in &function.parameters {
                let says_nothing = |value: &Value| match *value {
                    Value::Made(list, _) if program.form(list) == Some(Form::List) => {
                        self.flow.slot(list, Slot::All).is_empty()
                    }
                    _ => *value == Value::Null,
                };
                let is_empty = |id| self.flow.values(id).iter().all(says_nothing);
                let value = match program.expr(parameter.seen) {
                    _ if !is_empty(parameter.given) || !is_empty(parameter.seen) => continue,
                    Expr::Declared { ty, .. } if self.flow.values(*ty) == [Value::Foreign] => {
                        Value::Foreign
                    }
                    _ => Value::Unknown,
                };
                self.add(parameter.given, value);
            }
        }
    }
}

/// An item of what the program did not make.
fn element(mut holder: Value) -> Value {
    match &mut holder {
        Value::Read { depth, .. } | Value::Given { depth, .. } => *depth = depth.saturating_sub(1),
        Value::Name(_) => return Value::Unknown,
        _ => {}
    }
    holder
}
