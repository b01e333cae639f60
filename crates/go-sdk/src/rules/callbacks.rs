//! The function types that need a context in version 2, with no old form left.

use underpin_edit::Code;
use underpin_syntax::Node;

use super::signature::Signatures;
use crate::flow::{Flow, Tracer};
use crate::plan::{Plan, broken, fixed};
use crate::program::Program;
use crate::rule::Rule;
use crate::sdk::{self, Callback};
use crate::shape;
use crate::types::Type;

const PROBLEM: &str = "This function must now take a context first.";

pub fn apply<'p>(plan: &mut Plan<'_, 'p>, signatures: &mut Signatures<'p>) {
    let program = plan.program;
    let is_slot = |value| program.expected(value).callback().is_some();
    let is_settled = |value| program.type_of(value).callback().is_some();
    let mut tracer = Tracer::new(program, &is_slot, &is_settled);
    let mut calls = Vec::new();
    for flow in starts(program).filter_map(|start| tracer.trace(start)) {
        let Some(callback) = program.expected(flow.slots[0]).callback() else {
            continue;
        };
        let is_old =
            |function: &Node| shape::parameters(*function).len() == callback.parameters.len();
        let own_calls: Option<Vec<Node>> = flow
            .others
            .iter()
            .map(|&other| shape::call_of(other))
            .collect();
        let functions = || flow.sources.iter().chain(&flow.types);
        match own_calls {
            Some(own_calls)
                if functions().all(|function| {
                    is_old(function)
                        && (shape::is_function(*function) || function.is("function_type"))
                }) =>
            {
                for &function in functions() {
                    plan.report(
                        Rule::Callback,
                        function,
                        PROBLEM,
                        fixed("Add the parameter."),
                    );
                    signatures.add(plan, function, false);
                }
                calls.extend(own_calls);
            }
            _ => wrap_slots(plan, &flow, callback),
        }
    }
    for call in program.calls() {
        let count = call
            .field("arguments")
            .map_or(0, |list| list.children().count());
        let callback = call
            .field("function")
            .filter(|_| matches!(count, 2 | 3))
            .and_then(|callee| program.type_of(callee).callback());
        if callback.is_some_and(|callback| callback.parameters.len() == count) {
            plan.report(
                Rule::Callback,
                call,
                "This calls a function that now takes a context first.",
                fixed("Pass one."),
            );
            calls.push(call);
        }
    }
    for call in calls {
        signatures.pass(plan, call);
    }
}

/// What the SDK is given, and each function that could reach it through a type of its own.
fn starts<'p>(program: &Program<'p>) -> impl Iterator<Item = Node<'p>> {
    let fields = program
        .literal_fields(sdk::RESOURCE_TYPE, "CustomizeDiff")
        .chain(program.literal_fields((sdk::SCHEMA, "StateUpgrader"), "Upgrade"));
    let others = program.nodes().flat_map(|node| match node.kind() {
        "func_literal" | "function_declaration" | "method_declaration"
            if could_be_callback(program, node) =>
        {
            vec![node]
        }
        "call_expression" => {
            let import = node
                .field("function")
                .and_then(|callee| program.import_of(callee));
            let is_customdiff = import
                .and_then(|import| sdk::package(import.path))
                .is_some_and(|(package, _)| package == sdk::CUSTOMDIFF);
            if is_customdiff {
                shape::arguments(node)
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    });
    fields.map(|field| field.value).chain(others)
}

fn could_be_callback<'p>(program: &Program<'p>, function: Node<'p>) -> bool {
    let parameters = shape::parameters(function);
    let first = parameters
        .first()
        .filter(|_| matches!(parameters.len(), 2 | 3))
        .and_then(|first| first.field("type"));
    first.is_some_and(|kind| {
        kind.text() == "any"
            || matches!(kind.kind(), "map_type" | "interface_type")
            || program.type_named(kind).is((sdk::SCHEMA, "ResourceDiff"))
    })
}

/// The function keeps its signature, and the SDK gets one that calls it.
fn wrap_slots<'p>(plan: &mut Plan<'_, 'p>, flow: &Flow<'p>, callback: Callback) {
    for &slot in flow.slots.iter().filter(|slot| !slot.is("nil")) {
        let function = match plan.program.type_of(slot) {
            Type::Written(spec) if spec.is("type_spec") => spec.field("type"),
            Type::Written(function) => Some(function),
            Type::Foreign | Type::Unknown if plan.program.file(slot).is_v1 => {
                let next = "It is not declared here. Wrap it in a function that takes a context, \
                    or update the module that it comes from.";
                plan.report(Rule::Callback, slot, PROBLEM, broken(next));
                None
            }
            _ => None,
        };
        if function
            .is_none_or(|function| shape::parameters(function).len() != callback.parameters.len())
        {
            continue;
        }
        let mut header = format!("func(_ {}", plan.qualified(slot, "context", "Context"));
        let mut names = Vec::new();
        for &(name, kind) in callback.parameters {
            let name = shape::fresh_name(slot, name);
            let kind = kind.strip_prefix("*schema.").map_or(kind.into(), |member| {
                format!("*{}", plan.sdk(slot, (sdk::SCHEMA, member)))
            });
            header += &format!(", {name} {kind}");
            names.push(name);
        }
        let indent = slot.indent();
        let start = format!("{header}) {} {{\n{indent}\treturn ", callback.results);
        plan.report(
            Rule::Callback,
            slot,
            PROBLEM,
            fixed("Wrap it, since not all its uses can change."),
        );
        plan.rewrite(
            slot,
            Code::from(start)
                .then(slot.span())
                .then(format!("({})\n{indent}}}", names.join(", "))),
        );
    }
}
