//! The fields and methods of the SDK's types that changed or are gone.

use std::collections::HashSet;

use underpin_edit::Code;
use underpin_syntax::Node;

use super::signature::Signatures;
use crate::helpers::Helper;
use crate::plan::{Plan, broken, deprecated, fixed, notable, review};
use crate::program::Meaning;
use crate::rule::Rule;
use crate::sdk::{self, Name};
use crate::shape;

/// The owner, the method, its number of arguments in version 1, whether it gained a context, and
/// the helper that gives its old results.
const CHANGED: [(Name, &str, usize, bool, Option<&str>); 10] = [
    (sdk::PROVIDER, "Configure", 1, true, Some("Err")),
    (sdk::PROVIDER, "ImportState", 2, true, None),
    (sdk::PROVIDER, "Validate", 1, false, Some("Split")),
    (sdk::PROVIDER, "ValidateDataSource", 2, false, Some("Split")),
    (sdk::PROVIDER, "ValidateResource", 2, false, Some("Split")),
    (sdk::RESOURCE_TYPE, "Apply", 3, true, Some("State")),
    (sdk::RESOURCE_TYPE, "Diff", 3, true, None),
    (sdk::RESOURCE_TYPE, "ReadDataApply", 2, true, Some("State")),
    (
        sdk::RESOURCE_TYPE,
        "RefreshWithoutUpgrade",
        2,
        true,
        Some("State"),
    ),
    (sdk::RESOURCE_TYPE, "Validate", 1, false, Some("Split")),
];

fn selections<'p>(plan: &Plan<'_, 'p>, owner: Name<'p>, member: &'p str) -> Vec<Node<'p>> {
    let all = plan.program.selections(member);
    all.filter(|&node| {
        !plan.is_gone(node) && plan.program.meaning(node) == Meaning::Member(owner, member)
    })
    .collect()
}

/// The call of a function, if that is a whole statement in a block.
fn statement(callee: Node) -> Option<Node> {
    let statement = shape::call_of(callee)?
        .parent()?
        .of_kind("expression_statement")?;
    statement
        .parent()?
        .of_kind("statement_list")
        .and(Some(statement))
}

/// Deletes what has no effect in version 2. What cannot go is reported by [`apply`].
pub fn delete_dead<'p>(plan: &mut Plan<'_, 'p>) {
    let program = plan.program;
    let switching = |value: &str| -> HashSet<Node<'p>> {
        let calls = program.selections("Partial").filter_map(shape::call_of);
        let gives_value = |&call: &Node| {
            shape::arguments(call)
                .first()
                .is_some_and(|flag| flag.is(value))
        };
        calls.filter(gives_value).map(outermost_function).collect()
    };
    let never_off = &switching("true") - &switching("false");
    for method in program.selections("SetPartial") {
        let is_known = program.meaning(method) == Meaning::Member(sdk::RESOURCE_DATA, "SetPartial");
        if let Some(statement) = statement(method).filter(|_| is_known) {
            set_partial(plan, method, statement, &never_off);
        }
    }
    let calls = program
        .uses(("acctest", "UseBinaryDriver"))
        .filter_map(statement);
    let dead = [
        (
            sdk::TEST_CASE,
            "DisableBinaryDriver",
            "Tests always run a real Terraform now.",
        ),
        (
            sdk::PROVIDER,
            "MetaReset",
            "The SDK never called `MetaReset`.",
        ),
        (
            sdk::ATTRIBUTE,
            "PromoteSingle",
            "`PromoteSingle` has had no effect since Terraform 0.12.",
        ),
    ];
    let mut nodes: Vec<_> = calls.map(|call| (call, dead[0].2)).collect();
    for (owner, name, why) in dead {
        let fields = program
            .literal_fields(owner, name)
            .map(|field| field.element);
        let is_alone = |statement: &Node| {
            statement
                .parent()
                .is_some_and(|list| list.is("statement_list"))
                && shape::sides(*statement).is_some_and(|(left, _)| left.len() == 1)
        };
        let assignments = selections(plan, owner, name)
            .into_iter()
            .filter_map(shape::assignment)
            .filter(is_alone);
        nodes.extend(fields.chain(assignments).map(|node| (node, why)));
    }
    for (node, why) in nodes {
        if plan.can_drop(node) {
            plan.report(Rule::Removed, node, why, notable("Delete it."));
            plan.delete(node);
        }
    }
}

fn outermost_function(node: Node) -> Node {
    node.ancestors()
        .filter(|&outer| shape::is_function(outer))
        .last()
        .unwrap_or(node)
}

fn set_partial<'p>(
    plan: &mut Plan<'_, 'p>,
    method: Node<'p>,
    statement: Node<'p>,
    never_off: &HashSet<Node<'p>>,
) {
    let problem =
        "`SetPartial` is gone. While `Partial(true)` holds, none of the new values is saved.";
    let outcome = match never_off.contains(&outermost_function(statement)) {
        true => review(
            "The call is deleted, and this function never turns `Partial` off. Call \
             `Partial(false)` before it succeeds.",
        ),
        false => {
            notable("Delete the call. After an error, the next refresh finds what was changed.")
        }
    };
    plan.report(Rule::Partial, statement, problem, outcome);
    let key = shape::call_of(method).and_then(|call| shape::arguments(call).pop());
    let has_effect = |key: Node| key.descendants().any(|node| node.is("call_expression"));
    match key {
        Some(key) if has_effect(key) || !plan.can_drop(statement) => {
            let kept = if plan.can_drop(method) {
                "_ = ".into()
            } else {
                format!("_, _ = {}, ", method.child(0).map_or("", Node::text))
            };
            plan.rewrite(statement, Code::from(kept).then(key.span()));
            plan.discard(method);
        }
        _ => plan.delete(statement),
    }
}

pub fn apply<'p>(plan: &mut Plan<'_, 'p>, signatures: &Signatures<'p>) {
    let program = plan.program;
    for method in selections(plan, sdk::PROVIDER, "StopContext") {
        if let Some((call, context)) = shape::call_of(method).zip(signatures.configuring(method)) {
            let new = format!(
                "{}({context})",
                plan.helper(call, Helper::STOP, "StopContext")
            );
            if plan.can_drop(call) {
                plan.report(
                    Rule::StopContext,
                    method,
                    "The method `StopContext` is gone.",
                    fixed(format!("Write `{new}`.")),
                );
                plan.replace(call, new);
            }
        }
    }
    for (owner, name, arity, takes_context, helper) in CHANGED {
        for method in selections(plan, owner, name) {
            let call = shape::call_of(method).filter(|&call| shape::arguments(call).len() == arity);
            let problem = format!("`{name}` has another signature in version 2.");
            // Where only the results changed, the import alone tells which ones the caller expects.
            let is_old = program.file(method).is_v1;
            match call {
                Some(call) if takes_context || is_old => {
                    plan.report(
                        Rule::Signature,
                        method,
                        problem,
                        fixed("Call it in the new way, and keep its results as they were."),
                    );
                    if takes_context {
                        signatures.pass_background(plan, call);
                    }
                    if let Some(helper) = helper {
                        let start = format!("{}(", plan.helper(call, Helper::DIAGNOSTICS, helper));
                        plan.wrap(call, &start, ")");
                    }
                }
                None if is_old => plan.report(
                    Rule::Signature,
                    method,
                    problem,
                    broken("Change the code that calls this value."),
                ),
                _ => {}
            }
        }
    }
    for (owner, names) in sdk::REMOVED_MEMBERS {
        for name in names.split(' ') {
            let keys = program.literal_fields(owner, name).map(|field| field.key);
            for node in keys.chain(selections(plan, owner, name)) {
                let (rule, next) = match name {
                    "StopContext" | "Stopped" => (
                        Rule::StopContext,
                        "Call `schema.StopContext(ctx)` in the provider's `ConfigureContextFunc`, \
                         and keep the result with the client.",
                    ),
                    "Removed" => (
                        Rule::RemovedAttribute,
                        "Delete the attribute, and the code that names it. Without this field \
                         alone it would be valid again.",
                    ),
                    "SetPartial" => (Rule::Partial, "Delete this use."),
                    _ => (
                        Rule::Removed,
                        "The SDK has nothing in its place. Delete this use.",
                    ),
                };
                plan.report(
                    rule,
                    node,
                    format!("Version 2 has no `{}.{name}`.", owner.1),
                    broken(next),
                );
            }
        }
    }
    for method in program
        .selections("SetPartial")
        .filter(|&node| program.meaning(node) == Meaning::Unknown && program.file(node).is_v1)
    {
        let next = "If it is a `*schema.ResourceData`, delete the call.";
        plan.report(
            Rule::Partial,
            method,
            "`SetPartial` is gone, and the type of this receiver is not known.",
            review(next),
        );
    }
    let kept = [
        (
            Rule::Exists,
            "Exists",
            "Make the read function call `d.SetId(\"\")` and return no error when the object is \
             gone. Then delete `Exists`.",
        ),
        (
            Rule::MigrateState,
            "MigrateState",
            "Keep it for the versions that it covers. Write later migrations as `StateUpgraders`.",
        ),
    ];
    for (rule, name, next) in kept {
        for field in program.literal_fields(sdk::RESOURCE_TYPE, name) {
            plan.report(
                rule,
                field.key,
                format!("`{name}` is deprecated, and still works."),
                deprecated(next),
            );
        }
    }
}
