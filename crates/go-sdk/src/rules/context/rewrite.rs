//! The edits to the functions that move, and the findings for all.

use std::collections::HashSet;

use underpin_edit::{Code, Edit, Span};
use underpin_syntax::Node;

use super::obstacles::{error_name, first_statement, has_bare_return, returns_a_pair};
use super::{Kind, Operation, Operations, with_context};
use crate::plan::{Plan, deprecated, fixed};
use crate::rule::Rule;
use crate::rules::signature::Signatures;
use crate::shape;

pub fn apply<'p>(plan: &mut Plan<'_, 'p>, operations: Operations<'p>, signatures: &Signatures<'p>) {
    for Operation {
        flow,
        kind,
        obstacle,
    } in &operations.all
    {
        for slot in flow.slots.iter().map(|slot| operations.slots[slot]) {
            let problem = format!(
                "`{}` is deprecated, since it takes no context.",
                slot.key.text()
            );
            let outcome = match obstacle {
                Some((reason, at)) => deprecated(format!(
                    "It still works, and stays because {reason} ({}). Move it to `{}` by hand.",
                    plan.place(*at),
                    slot.new_key
                )),
                None => {
                    plan.rewrite(slot.key, slot.new_key);
                    fixed(format!("Write `{}`.", slot.new_key))
                }
            };
            plan.report(Rule::Context, slot.key, problem, outcome);
        }
        if obstacle.is_some() {
            continue;
        }
        for call in flow
            .others
            .iter()
            .filter_map(|&callee| shape::call_of(callee))
        {
            signatures.pass(plan, call);
        }
        for &node in flow.sources.iter().chain(&flow.types) {
            match with_context(plan.program, node) {
                Some(name) => plan.rename_member(node, &name),
                None if *kind != Kind::Import => {
                    return_diagnostics(plan, node, &operations.diagnostics)
                }
                None => {}
            }
        }
    }
}

fn return_diagnostics<'p>(
    plan: &mut Plan<'_, 'p>,
    function: Node<'p>,
    diagnostics: &HashSet<Node<'p>>,
) {
    let name = error_name(function);
    if let Some(error) = name.map_or(shape::results(function).pop(), |_| function.field("result")) {
        let new = plan.sdk(error, ("diag", "Diagnostics"));
        plan.rewrite(error, new);
    }
    let is_used = |&name: &Node<'p>| {
        has_bare_return(function)
            || plan
                .program
                .references(name)
                .is_ok_and(|uses| !uses.is_empty())
    };
    if let Some((name, first)) = name.filter(is_used).zip(first_statement(function)) {
        let body = function.field("body").unwrap_or(function).span();
        let line = Span::at(body.start).lines(function.tree().text());
        plan.edit(
            first,
            Edit::insert(
                line.end,
                format!("{}var {} error\n", first.indent(), name.text()),
            ),
        );
    }
    for statement in shape::returns(function) {
        let last = shape::returned(statement).pop();
        if let Some(name) = name.filter(|_| last.is_none()) {
            let convert = plan.sdk(statement, ("diag", "FromErr"));
            plan.rewrite(statement, format!("return {convert}({})", name.text()));
        }
        let Some(value) = last.filter(|value| !value.is("nil") && !diagnostics.contains(value))
        else {
            continue;
        };
        let convert = plan.sdk(value, ("diag", "FromErr"));
        if returns_a_pair(function, statement) {
            let (client, error) = (
                shape::fresh_name(function, "meta"),
                shape::fresh_name(function, "err"),
            );
            let end = format!(
                "\n{}return {client}, {convert}({error})",
                statement.indent()
            );
            plan.rewrite(
                statement,
                Code::from(format!("{client}, {error} := "))
                    .then(value.span())
                    .then(end),
            );
        } else {
            plan.wrap(value, &format!("{convert}("), ")");
        }
    }
}
