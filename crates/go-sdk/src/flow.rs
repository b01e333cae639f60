//! Follows a value whose type is to change through all the variables and functions that hold it.

use std::collections::HashSet;

use underpin_syntax::Node;

use crate::program::{Meaning, Program};
use crate::shape;

/// All that has to change together.
#[derive(Default)]
pub struct Flow<'p> {
    /// Where the values are made: function declarations, literals, and what could not be followed.
    pub sources: Vec<Node<'p>>,
    /// The expressions that the SDK takes.
    pub slots: Vec<Node<'p>>,
    /// The types that the variables and results on the way are declared with.
    pub types: Vec<Node<'p>>,
    /// The expressions that go anywhere else, such as into a call.
    pub others: Vec<Node<'p>>,
}

/// Finds flows that share nothing with each other.
pub struct Tracer<'a, 'p> {
    program: &'a Program<'p>,
    is_slot: &'a dyn Fn(Node<'p>) -> bool,
    /// Whether an expression has the new type with no edit.
    is_settled: &'a dyn Fn(Node<'p>) -> bool,
    seen: HashSet<Step<'p>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step<'p> {
    /// Where the value of an expression comes from.
    Back(Node<'p>),
    /// Where it goes.
    Forth(Node<'p>),
    /// A variable or a function, by the identifier that declares it.
    Holder(Node<'p>),
    /// What a function returns, by the same.
    Result(Node<'p>),
}

impl<'a, 'p> Tracer<'a, 'p> {
    pub fn new(
        program: &'a Program<'p>,
        is_slot: &'a dyn Fn(Node<'p>) -> bool,
        is_settled: &'a dyn Fn(Node<'p>) -> bool,
    ) -> Self {
        Self {
            program,
            is_slot,
            is_settled,
            seen: HashSet::new(),
        }
    }

    /// The flow of an expression or a function declaration, unless it is part of an earlier one.
    pub fn trace(&mut self, start: Node<'p>) -> Option<Flow<'p>> {
        let mut steps = match start.field("name").filter(|_| shape::is_function(start)) {
            Some(name) => vec![Step::Holder(name)],
            None => vec![Step::Forth(start), Step::Back(start)],
        };
        let mut flow = Flow::default();
        while let Some(step) = steps.pop() {
            if !self.seen.insert(step) {
                continue;
            }
            match step {
                Step::Back(value) if value.is("nil") || (self.is_settled)(value) => {}
                Step::Back(value) => match self.origin(value) {
                    Some(step) => steps.push(step),
                    None => flow.sources.push(value),
                },
                Step::Forth(value) if (self.is_slot)(value) => flow.slots.push(value),
                Step::Forth(value) => match self.destination(value) {
                    Some(step) => steps.push(step),
                    None => flow.others.push(value),
                },
                Step::Holder(name) => self.follow_holder(name, &mut flow, &mut steps),
                Step::Result(name) => self.follow_result(name, &mut flow, &mut steps),
            }
        }
        (!flow.slots.is_empty()).then_some(flow)
    }

    fn origin(&self, value: Node<'p>) -> Option<Step<'p>> {
        match value.field("function") {
            Some(callee) => match self.program.meaning(callee) {
                Meaning::Own(name) => result_of(name.parent()?),
                _ => None,
            },
            None => self.holder(value),
        }
    }

    fn destination(&self, value: Node<'p>) -> Option<Step<'p>> {
        match shape::returner(value) {
            Some(function) => result_of(function),
            None => self.holder(shape::target(value)?),
        }
    }

    fn holder(&self, node: Node<'p>) -> Option<Step<'p>> {
        let Meaning::Own(name) = self.program.meaning(node) else {
            return None;
        };
        let is_variable = shape::assignment(name).is_some();
        (is_variable || shape::is_function(name.parent()?)).then_some(Step::Holder(name))
    }

    fn references(&self, name: Node<'p>, flow: &mut Flow<'p>) -> Vec<Node<'p>> {
        self.program.references(name).unwrap_or_else(|unsure| {
            flow.others.push(unsure.parent().unwrap_or(unsure));
            Vec::new()
        })
    }

    fn follow_holder(&self, name: Node<'p>, flow: &mut Flow<'p>, steps: &mut Vec<Step<'p>>) {
        let mut uses = self.references(name, flow);
        match name.parent() {
            Some(function) if shape::is_function(function) => flow.sources.push(function),
            Some(spec) if spec.is("var_spec") && spec.fields("name").count() > 1 => {
                flow.others.push(name)
            }
            Some(spec) if spec.is("var_spec") => {
                flow.types.extend(spec.field("type"));
                uses.extend(spec.field("value").and(Some(name)));
            }
            _ => uses.push(name),
        }
        for node in uses {
            match (shape::assignment(node), shape::assigned(node)) {
                (_, Some(value)) => steps.push(Step::Back(value)),
                (Some(_), None) => flow.others.push(node),
                (None, None) => steps.push(Step::Forth(node)),
            }
        }
    }

    fn follow_result(&self, name: Node<'p>, flow: &mut Flow<'p>, steps: &mut Vec<Step<'p>>) {
        let function = name.parent().unwrap_or(name);
        flow.types.extend(shape::results(function));
        steps.extend(
            shape::returns(function)
                .flat_map(shape::returned)
                .map(Step::Back),
        );
        for node in self.references(name, flow) {
            match shape::call_of(node) {
                Some(call) => steps.push(Step::Forth(call)),
                None => flow.others.push(node),
            }
        }
    }
}

/// Only a function with a name, and one result with none, is followed.
fn result_of(function: Node) -> Option<Step> {
    let is_plain = shape::is_function(function) && !function.field("result")?.is("parameter_list");
    function
        .field("name")
        .filter(|_| is_plain)
        .map(Step::Result)
}
