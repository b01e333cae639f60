//! Calls of the SDK, of the program's own functions, and of code that cannot be seen.

use super::library::{self, Origin};
use super::{Mode, Solver, Value};
use crate::program::api::Role;
use crate::program::tree::{Call, Entry, Expr, Form, Function, Id, Key, NEW, Sink, Takes};

impl<'a> Solver<'a> {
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
    pub(super) fn give_away(&mut self, call: &Call, sink: Sink) -> Vec<Value> {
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

    pub(super) fn functions(&mut self, id: Id) -> Vec<&'a Function> {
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

    pub(super) fn items(&mut self, entries: &[Entry]) -> Vec<Value> {
        let values = |entry: &Entry| match entry {
            Entry::Spread(list) => self.elements_of(*list),
            _ => self.get(entry.value()),
        };
        entries.iter().flat_map(values).collect()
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
