//! Calls: of the SDK, of the program's own functions, and of the libraries that we know.

use super::library::{self, Function as Known, Method, Origin};
use super::{Mode, Slot, Solver, Value};
use crate::program::api::Role;
use crate::program::tree::{Call, Entry, Expr, Form, Function, Id, Key, NEW, Sink, Style, Takes};

impl<'a> Solver<'a> {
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

    pub(super) fn call(&mut self, id: Id, call: &'a Call) -> Vec<Value> {
        let mut results = Vec::new();
        if let Expr::Member(base, key) = self.program.expr(call.callee) {
            for receiver in self.get(*base) {
                if let Some(method) = self.method(receiver, key) {
                    results.extend(self.call_method(id, call, method, (*base, receiver)));
                }
            }
        }
        let mut callees = self.get(call.callee);
        let (direct, mut next) = (callees.len(), 0);
        while let Some(&callee) = callees.get(next) {
            next += 1;
            match callee {
                Value::Made(class, _) if self.program.form(class) == Some(Form::Class) => {
                    results.push(callee);
                    // With no constructor, as in a dataclass, the named arguments are the fields.
                    let constructors = self.members(&[callee], &Key::implied(NEW), false);
                    if constructors.is_empty() {
                        results.extend(call.named.map(|it| Value::Made(it, Mode::Plain)));
                    }
                    let is_new = |it: &Value| !callees.contains(it);
                    let constructors: Vec<_> = constructors.into_iter().filter(is_new).collect();
                    callees.extend(constructors);
                    self.check_constructor(class, call);
                }
                _ => {
                    let given = self.invoke(id, call, callee);
                    results.extend(given.into_iter().filter(|_| next <= direct));
                }
            }
        }
        results
    }

    /// Positional arguments are lost on a class that declares no constructor.
    fn check_constructor(&mut self, class: Id, call: &Call) {
        let entries = self.program.record(class).map_or(&[][..], |it| &it.entries);
        if !entries
            .iter()
            .filter_map(Entry::key)
            .any(|it| it.text == NEW)
        {
            let lost = call.arguments.iter().map(|it| (it.value(), Sink::Lost));
            self.flow.sinks.extend(lost);
        }
    }

    fn invoke(&mut self, id: Id, call: &Call, callee: Value) -> Vec<Value> {
        match callee {
            Value::Made(made, _) => match self.program.expr(made) {
                Expr::Function(function) => self.call_function(id, call, function),
                _ => self.give_away(call, Sink::Lost),
            },
            Value::Name(name) => {
                let path = self.flow.path(name).to_vec();
                if let Some(result) = self.call_sdk(id, call, &path) {
                    return vec![result];
                }
                match (library::function(&path), library::origin(&path)) {
                    (Some(known), _) => self.call_known(id, call, known),
                    (None, Origin::Core) => self.give_away(call, Sink::Used),
                    (None, Origin::Package) => self.give_away(call, Sink::Handed),
                    (None, Origin::Other) => self.give_away(call, Sink::Lost),
                }
            }
            // Go reads a property of an `Output` with a method.
            Value::Read { .. } if call.arguments.is_empty() => vec![callee],
            Value::Present => {
                self.give_away(call, Sink::Used);
                vec![callee]
            }
            Value::Foreign | Value::Read { .. } => self.give_away(call, Sink::Handed),
            Value::Null => Vec::new(),
            _ => self.give_away(call, Sink::Lost),
        }
    }

    fn call_sdk(&mut self, id: Id, call: &Call, path: &[String]) -> Option<Value> {
        let api = self.api;
        let class = path.split_last().filter(|(last, _)| *last == "get");
        let classes = class.map_or(&[][..], |(_, class)| api.named(class)).iter();
        let getters = classes.filter(|it| it.role == Role::Construct);
        let mut roles = (api.named(path).iter().map(|it| (it.member, it.role)))
            .chain(getters.map(|it| (it.member, Role::Get)));
        let (member, role) = roles.find(|(_, role)| api.dialect.can_call(*role, call))?;
        self.flow.invocations.insert((id, member, role));
        let (depth, mut mode) = (0, Mode::Plain);
        match role {
            Role::Input { plain } => {
                return Some(Value::Given {
                    member,
                    depth,
                    plain,
                });
            }
            Role::Invoke { plain: false } => mode = Mode::Lifted,
            _ => {}
        }
        Some(Value::Read {
            member,
            depth,
            mode,
        })
    }

    /// Hands the arguments to code outside the program, which may call those that are functions.
    fn give_away(&mut self, call: &Call, sink: Sink) -> Vec<Value> {
        let back = match sink {
            Sink::Lost => Value::Unknown,
            _ => Value::Foreign,
        };
        for argument in call.values() {
            self.flow.sinks.insert((argument, sink));
            if sink == Sink::Lost {
                self.may_change(argument);
            }
            for function in self.functions(argument) {
                for parameter in &function.parameters {
                    self.add(parameter.given, back);
                }
            }
        }
        vec![back]
    }

    /// Code that cannot be seen may put anything into a list or a map.
    fn may_change(&mut self, id: Id) {
        for value in self.get(id) {
            if let Value::Made(made, _) = value
                && !matches!(self.program.form(made), Some(Form::Class | Form::Module))
            {
                self.list(made, vec![Value::Unknown]);
            }
        }
    }

    fn functions(&mut self, id: Id) -> Vec<&'a Function> {
        let program = self.program;
        let function = |value| match value {
            Value::Made(made, _) => match program.expr(made) {
                Expr::Function(function) => Some(function),
                _ => None,
            },
            _ => None,
        };
        self.get(id).into_iter().filter_map(function).collect()
    }

    fn call_function(&mut self, id: Id, call: &Call, function: &Function) -> Vec<Value> {
        let named = Vec::from_iter(call.named.map(|it| Value::Made(it, Mode::Plain)));
        let spread = call
            .arguments
            .iter()
            .position(|it| matches!(it, Entry::Spread(_)));
        for (at, parameter) in function.parameters.iter().enumerate() {
            let later = &call.arguments[at.min(spread.unwrap_or(call.arguments.len()))..];
            let values = match &parameter.takes {
                Takes::One(name) => {
                    let mut values = self.members(&named, &Key::implied(name), false);
                    match call.argument(at) {
                        Some(argument) => self.link(argument, parameter.given),
                        None if values.is_empty() => {
                            values = [self.items(later), vec![Value::Null]].concat()
                        }
                        None => {}
                    }
                    values
                }
                Takes::Rest => {
                    let items = self.items(later);
                    vec![self.list(id, items)]
                }
                Takes::Keywords if named.is_empty() => vec![Value::Null],
                Takes::Keywords => named.clone(),
            };
            self.add_all(parameter.given, values);
        }
        self.get(function.result)
    }

    fn items(&mut self, entries: &[Entry]) -> Vec<Value> {
        let values = |entry: &Entry| match entry {
            Entry::Spread(list) => self.elements_of(*list),
            _ => self.get(entry.value()),
        };
        entries.iter().flat_map(values).collect()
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

    fn call_method(&mut self, id: Id, call: &Call, method: Method, on: (Id, Value)) -> Vec<Value> {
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

    fn call_known(&mut self, id: Id, call: &Call, known: Known) -> Vec<Value> {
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

    /// A call of what has no value at all, such as a method that we do not know, is unknown.
    pub(super) fn give_up_on_calls(&mut self) {
        let program = self.program;
        for (id, expr) in program.exprs() {
            self.current = id;
            let Expr::Call(call) = expr else { continue };
            if !self.flow.values(call.callee).is_empty() {
                continue;
            }
            if let Expr::Member(base, key) = program.expr(call.callee) {
                let receivers = self.flow.values(*base);
                if receivers.iter().any(|&it| self.method(it, key).is_some()) {
                    continue;
                }
                // It may be a method of `ComponentResource`.
                if self
                    .flow
                    .search(program, receivers, Some(key), true)
                    .0
                    .contains(&Value::Foreign)
                {
                    self.add(call.callee, Value::Foreign);
                    continue;
                }
                self.flow.sinks.insert((*base, Sink::Lost));
                self.may_change(*base);
            }
            self.add(call.callee, Value::Unknown);
        }
    }
}
