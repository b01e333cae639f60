//! Why a function has to keep its old form.

use std::collections::{HashMap, VecDeque};

use underpin_syntax::Node;

use super::{Kind, Obstacle, Operations, with_context};
use crate::flow::Flow;
use crate::program::{Meaning, Program};
use crate::shape;

const NEEDS_ERROR: &str = "its error is needed as an error";

/// What stands in a flow's way whatever the others do.
pub(super) fn obstacle<'p>(
    program: &Program<'p>,
    flow: &Flow<'p>,
    kind: Kind,
) -> Option<Obstacle<'p>> {
    let mut nodes = flow.sources.iter().chain(&flow.types);
    let unfit = nodes.find_map(|&node| match node.kind() {
        _ if with_context(program, node).is_some() => None,
        _ if !shape::is_function(node) && !node.is("function_type") => {
            Some(("it has no form with a context", node))
        }
        _ if kind == Kind::Import => None,
        _ if error_name(node)
            .is_some_and(|name| kind == Kind::Configure || !can_be_local(program, node, name)) =>
        {
            Some(("its results have names", node))
        }
        _ => shape::returns(node)
            .find(|&statement| returns_a_pair(node, statement) && !statement.starts_line())
            .map(|statement| ("two results come from one call", statement)),
    });
    let other = || {
        flow.others
            .iter()
            .find(|&&node| shape::call_of(node).is_none())
    };
    unfit.or_else(|| other().map(|&node| ("it is also used", node)))
}

pub(super) fn error_name(function: Node) -> Option<Node> {
    function
        .field("result")?
        .of_kind("parameter_list")?
        .children()
        .last()?
        .field("name")
}

/// Whether a named error means the same as a variable. A deferred function could still change it.
fn can_be_local<'p>(program: &Program<'p>, function: Node<'p>, name: Node<'p>) -> bool {
    let uses = program.references(name).unwrap_or_default();
    let escapes = |&node: &Node| {
        shape::enclosing_function(node) != Some(function)
            || node
                .parent()
                .is_some_and(|parent| parent.is("unary_expression"))
    };
    let defers = function
        .descendants()
        .any(|node| node.is("defer_statement"));
    let is_read =
        uses.iter().any(|&node| shape::assignment(node).is_none()) || has_bare_return(function);
    name.text() != "_"
        && first_statement(function).is_some_and(Node::starts_line)
        && !(defers && uses.iter().any(escapes))
        && (is_read || uses.is_empty())
}

pub(super) fn first_statement(function: Node) -> Option<Node> {
    function.field("body")?.child(0)?.child(0)
}

pub(super) fn has_bare_return(function: Node) -> bool {
    shape::returns(function).any(|statement| statement.child(0).is_none())
}

pub(super) fn returns_a_pair(function: Node, statement: Node) -> bool {
    shape::returned(statement).len() == 1 && shape::results(function).len() == 2
}

impl<'p> Operations<'p> {
    /// Stops each flow that depends on one that stays.
    pub(super) fn settle(
        &mut self,
        program: &Program<'p>,
        mut overwritten: HashMap<&str, Node<'p>>,
    ) {
        let functions = self.all.iter().flat_map(|operation| {
            operation
                .flow
                .sources
                .iter()
                .map(|&source| (source, operation.kind))
        });
        let functions: HashMap<Node, Kind> = functions.collect();
        // For each function, the flows whose diagnostics it returns, and the expression that it
        // returns.
        let mut returns: HashMap<Node, Vec<(usize, Node)>> = HashMap::new();
        let mut stopped = Vec::new();
        for (at, operation) in self.all.iter_mut().enumerate() {
            stopped.extend(operation.obstacle.take().map(|obstacle| (at, obstacle)));
            for call in operation
                .flow
                .others
                .iter()
                .filter_map(|&callee| shape::call_of(callee))
            {
                let values = receivers(program, call, operation.kind, &functions);
                stopped.extend(values.is_none().then_some((at, (NEEDS_ERROR, call))));
                for value in values.into_iter().flatten() {
                    if let Some(function) = shape::returner(value) {
                        returns.entry(function).or_default().push((at, value));
                    }
                }
            }
        }
        let mut stopped = VecDeque::from(stopped);
        let keys = |flow: &Flow<'p>| {
            flow.slots
                .iter()
                .map(|slot| self.slots[slot].key.text())
                .collect::<Vec<_>>()
        };
        while let Some((at, obstacle)) = stopped.pop_front() {
            if self.all[at].obstacle.is_some() {
                continue;
            }
            self.all[at].obstacle = Some(obstacle);
            let flow = &self.all[at].flow;
            let callees = flow
                .sources
                .iter()
                .filter_map(|function| returns.get(function))
                .flatten();
            stopped.extend(callees.map(|&(callee, value)| (callee, (NEEDS_ERROR, value))));
            // A field that is assigned to may be any resource's, and both forms must not be set.
            for (key, place) in keys(flow)
                .into_iter()
                .filter_map(|key| overwritten.remove_entry(key))
            {
                let obstacle = (
                    "another value of this field stays, and the field is assigned to",
                    place,
                );
                let others =
                    (0..self.all.len()).filter(|&other| keys(&self.all[other].flow).contains(&key));
                stopped.extend(others.map(|other| (other, obstacle)));
            }
        }
        let moving = returns
            .into_values()
            .flatten()
            .filter(|&(at, _)| self.all[at].obstacle.is_none());
        self.diagnostics = moving.map(|(_, value)| value).collect();
    }
}

/// The expressions that return a call's diagnostics, if nothing else is done with them but a test
/// for nil.
fn receivers<'p>(
    program: &Program<'p>,
    call: Node<'p>,
    kind: Kind,
    functions: &HashMap<Node<'p>, Kind>,
) -> Option<Vec<Node<'p>>> {
    let is_returned = |value| {
        shape::returner(value).is_some_and(|function| functions.get(&function) == Some(&kind))
    };
    let is_tested = |value: Node| {
        value.parent().is_some_and(|test| {
            ["==", "!="]
                .iter()
                .any(|sign| shape::compared_with_nil(test, sign) == Some(value))
        })
    };
    let is_ignored = matches!(
        call.parent()?.kind(),
        "expression_statement" | "defer_statement" | "go_statement"
    );
    if kind == Kind::Import || is_ignored || is_tested(call) {
        return Some(Vec::new());
    }
    if is_returned(call) {
        return Some(vec![call]);
    }
    let name = shape::target(call)?;
    if name.text() == "_" {
        return Some(Vec::new());
    }
    let is_new = shape::assignment(name)?.is("short_var_declaration")
        && program.meaning(name) == Meaning::Own(name);
    let mut uses = program.references(name).ok().filter(|_| is_new)?;
    uses.retain(|&value| !is_tested(value));
    uses.iter().all(|&value| is_returned(value)).then_some(uses)
}
