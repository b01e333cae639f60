//! Calls of the functions and methods that [`library`] lists.

use super::library::{self, Function as Known, Method};
use super::{Mode, Slot, Solver, Value};
use crate::program::tree::{Call, Entry, Expr, Form, Id, Key, Sink, Style};

impl Solver<'_> {
    /// A method of lists, maps, promises or `Output`, if the receiver may be one.
    pub(super) fn method(&self, receiver: Value, key: &Key) -> Option<Method> {
        match receiver {
            Value::Name(_) => None,
            Value::Made(owner, mode) => {
                let record = self.program.record(owner);
                let form = record.map(|record| record.form);
                let is_own = |it: &Entry| it.key().is_some_and(|own| own.text == key.text);
                let method = library::method(&key.text)?;
                let is_users = matches!(form, Some(Form::Class | Form::Module))
                    && mode != Mode::Lifted
                    && method != Method::Then;
                let has_own = record.is_some_and(|it| it.entries.iter().any(is_own));
                (!is_users && !has_own).then_some(method)
            }
            _ => library::method(&key.text),
        }
    }

    fn all_elements(&mut self, entries: &[Entry]) -> Vec<Value> {
        let lists = entries.iter().map(Entry::value);
        lists.flat_map(|list| self.elements_of(list)).collect()
    }

    /// Calls the first argument with the values of `receiver`, if there is one.
    fn call_back(&mut self, call: &Call, receiver: Id, values: &[Value]) -> Vec<Value> {
        let Some(callback) = call.argument(0) else {
            return Vec::new();
        };
        let mut results = Vec::new();
        for function in self.functions(callback) {
            let mut parameters = function.parameters.iter();
            if let Some(first) = parameters.next() {
                self.add_all(first.given, values.iter().copied());
            }
            parameters.for_each(|other| self.add(other.given, Value::Present));
            results.extend(self.get(function.result));
        }
        for value in self.get(callback) {
            let (sink, result) = match value {
                Value::Made(..) | Value::Present | Value::Null => continue,
                Value::Name(name) => match library::function(self.flow.path(name)) {
                    Some(Known::Present) => (Sink::Used, Value::Present),
                    _ => (Sink::Lost, Value::Unknown),
                },
                _ => (Sink::Lost, Value::Unknown),
            };
            self.flow.sinks.insert((receiver, sink));
            results.push(result);
        }
        results
    }

    fn pairs(&mut self, id: Id, items: Vec<Value>) -> Value {
        let pair = self.slot(id, Slot::Pair);
        for (position, values) in [("0", vec![Value::Present]), ("1", items)] {
            let slot = self.slot(pair, Slot::Named(position.to_owned()));
            self.add_all(slot, values);
        }
        self.list(id, vec![Value::Made(pair, Mode::Plain)])
    }

    pub(super) fn call_method(
        &mut self,
        id: Id,
        call: &Call,
        method: Method,
        on: (Id, Value),
    ) -> Vec<Value> {
        let (base, receiver) = on;
        // What is not known may have a method of the same name that does anything.
        if receiver == Value::Unknown
            && !matches!(method, Method::Apply | Method::Then | Method::Export)
        {
            let is_data = |it: &Id| !matches!(self.program.expr(*it), Expr::Function(_));
            self.flow
                .sinks
                .extend(call.values().filter(is_data).map(|it| (it, Sink::Lost)));
        }
        let key = call.argument(0).and_then(|it| match self.program.expr(it) {
            Expr::Text(text, span) => Some(Key::new(text, *span, Style::Implied)),
            _ => None,
        });
        match method {
            Method::Apply => {
                let results = self.call_back(call, base, &[receiver.within(Mode::Unwrapped)]);
                results.iter().map(|it| it.within(Mode::Lifted)).collect()
            }
            Method::Then => {
                self.flow
                    .sinks
                    .extend(call.argument(1).map(|it| (it, Sink::Lost)));
                self.call_back(call, base, &[receiver])
            }
            Method::Same => [self.call_back(call, base, &[]), vec![receiver]].concat(),
            // `Output.get()`, in a function that runs in the cloud.
            Method::Get if call.arguments.is_empty() => vec![receiver.within(Mode::Unwrapped)],
            Method::Get => {
                let mut found = match (key, receiver) {
                    (Some(key), Value::Made(..)) => self.members(&[receiver], &key, false),
                    _ => self.elements(base, &[receiver]),
                };
                found.extend(self.items(&call.arguments[1..]));
                found.push(Value::Null);
                found
            }
            Method::Export => self.call_known(id, call, Known::Export),
            Method::Push | Method::Set | Method::Extend => {
                let Value::Made(owner, _) = receiver else {
                    let sink = match receiver {
                        Value::Present | Value::Foreign => Sink::Handed,
                        _ => Sink::Lost,
                    };
                    self.give_away(call, sink);
                    return vec![receiver];
                };
                let items = match method {
                    Method::Push => self.items(&call.arguments),
                    Method::Set => self.items(call.arguments.get(1..).unwrap_or_default()),
                    _ => self.all_elements(&call.arguments),
                };
                vec![self.list(owner, items)]
            }
            Method::Pairs => {
                let items = self.elements(base, &[receiver]);
                vec![self.pairs(id, items)]
            }
            Method::Map | Method::Filter | Method::Find | Method::Visit => {
                let items = self.elements(base, &[receiver]);
                let takes_function = call
                    .argument(0)
                    .is_some_and(|it| method == Method::Map || !self.functions(it).is_empty());
                let results = match takes_function {
                    true => self.call_back(call, base, &items),
                    false => Vec::new(),
                };
                match method {
                    Method::Map => vec![self.list(id, results)],
                    Method::Filter => vec![self.list(id, items)],
                    Method::Find => [items, vec![Value::Null]].concat(),
                    _ => vec![Value::Present],
                }
            }
        }
    }

    pub(super) fn call_known(&mut self, id: Id, call: &Call, known: Known) -> Vec<Value> {
        let arguments = &call.arguments[..];
        let named = call.named.map(|it| Value::Made(it, Mode::Plain));
        match known {
            Known::Same => self.items(arguments),
            Known::Lift => {
                let values = self.items(arguments).into_iter();
                values.map(|it| it.within(Mode::Lifted)).collect()
            }
            Known::LiftAll => {
                for (at, entry) in arguments.iter().enumerate() {
                    let placed = call.argument(at).map(|_| Slot::Named(at.to_string()));
                    let slot = self.slot(id, placed.unwrap_or(Slot::Unnamed));
                    let values = self.items(std::slice::from_ref(entry));
                    self.add_all(slot, values);
                }
                vec![Value::Made(call.named.unwrap_or(id), Mode::Lifted)]
            }
            Known::Items => {
                let items = self.all_elements(arguments);
                vec![self.list(id, items)]
            }
            Known::Sum => {
                let is_list = |it: &Value| matches!(it, Value::Made(..) | Value::Read { .. });
                let mut operands = self.items(arguments);
                if !operands.iter().any(is_list) {
                    operands.retain(|it| *it != Value::Null);
                    return operands;
                }
                self.call_known(id, call, Known::Items)
            }
            Known::Append => {
                let (list, more) = arguments.split_at(arguments.len().min(1));
                let items = [self.all_elements(list), self.items(more)].concat();
                vec![self.list(id, items)]
            }
            Known::Pairs => {
                let items = self.all_elements(&arguments[..arguments.len().min(1)]);
                vec![self.pairs(id, items)]
            }
            Known::Dict if arguments.is_empty() => {
                vec![named.unwrap_or(Value::Made(id, Mode::Plain))]
            }
            Known::Dict => self.items(arguments).into_iter().chain(named).collect(),
            Known::Make => self.items(&arguments[..arguments.len().min(1)]),
            Known::Export => {
                let exported = call.values().last().map(|it| (it, Sink::Exported));
                self.flow.sinks.extend(exported);
                Vec::new()
            }
            Known::Present => {
                self.give_away(call, Sink::Used);
                vec![Value::Present]
            }
        }
    }
}
