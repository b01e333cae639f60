//! The members of packages that version 2 renamed or lacks.

use underpin_edit::Code;
use underpin_syntax::Node;

use crate::plan::{Plan, broken, fixed, review};
use crate::program::Meaning;
use crate::rule::Rule;
use crate::sdk::{self, Name};
use crate::shape;
use crate::types::Type;

pub fn apply(plan: &mut Plan) {
    for node in plan.program.nodes() {
        match node.kind() {
            "selector_expression" | "qualified_type" => {
                if let Some(name) = plan.sdk_name(node).filter(|_| !plan.is_gone(node)) {
                    member(plan, node, name);
                }
            }
            "type_assertion_expression" => assertion(plan, node),
            _ => {}
        }
    }
}

/// `func() (*schema.Provider, error)`.
pub fn factory_type<'p>(plan: &mut Plan<'_, 'p>, at: Node<'p>) -> String {
    format!("func() (*{}, error)", plan.sdk(at, sdk::PROVIDER))
}

fn member<'p>(plan: &mut Plan<'_, 'p>, node: Node<'p>, name: Name<'p>) {
    let call = shape::call_of(node);
    let mut renamed = |new: &str, loses_call: bool| {
        plan.report(
            Rule::Renamed,
            node,
            format!("`{}` is now `{new}`.", name.1),
            fixed(format!("Write `{new}`.")),
        );
        plan.rename_member(node, new);
        if let Some(call) = call.filter(|_| loses_call) {
            plan.rewrite(call, node.span());
        }
    };
    match name {
        (sdk::VALIDATION, "ValidateListUniqueStrings") => renamed("ListOfUniqueStrings", false),
        (sdk::VALIDATION, "ValidateJsonString") => renamed("StringIsJSON", false),
        (sdk::VALIDATION, "ValidateRegexp") => renamed("StringIsValidRegExp", false),
        (sdk::VALIDATION, "ValidateRFC3339TimeString") => renamed("IsRFC3339Time", false),
        (sdk::VALIDATION, "CIDRNetwork") => renamed("IsCIDRNetwork", false),
        (sdk::VALIDATION, "SingleIP") if call.is_some() => renamed("IsIPAddress", true),
        (sdk::VALIDATION, "IPRange") if call.is_some() => renamed("IsIPv4Range", true),
        ("helper/logging", "SetTestOutput") => renamed("SetOutput", false),
        (sdk::VALIDATION, "SingleIP" | "IPRange") => removed(plan, node, name),
        (sdk::RESOURCE, "TestT") => {
            let new = plan.qualified(node, sdk::TESTING, "T");
            plan.report(
                Rule::Renamed,
                node,
                "`TestT` is now the `T` of go-testing-interface.",
                fixed(format!("Write `{new}`.")),
            );
            plan.replace(node, new);
        }
        ("helper/logging", "LogOutput" | "SetOutput") => {
            if let Some(list) = call
                .and_then(|call| call.field("arguments"))
                .filter(|list| list.child(0).is_none())
            {
                let stand_in = format!("&{}{{}}", plan.qualified(node, sdk::TESTING, "RuntimeT"));
                plan.report(
                    Rule::Signature,
                    node,
                    format!("`{}` now takes a test.", name.1),
                    fixed("Pass a stand-in for one."),
                );
                plan.prepend(list, &stand_in);
            }
        }
        (sdk::HASHCODE, _) => hash(plan, node),
        sdk::INTERFACE | sdk::FACTORY => {
            let new = match name {
                sdk::INTERFACE => format!("*{}", plan.sdk(node, sdk::PROVIDER)),
                _ => factory_type(plan, node),
            };
            plan.report(
                Rule::Provider,
                node,
                format!("`{}` is gone.", name.1),
                fixed(format!("Write `{new}`.")),
            );
            let is_conversion = call.is_some()
                || node
                    .parent()
                    .is_some_and(|parent| parent.is("type_conversion_expression"));
            plan.replace(
                node,
                if is_conversion {
                    format!("({new})")
                } else {
                    new
                },
            );
        }
        (sdk::TERRAFORM, "ResourceProviderFactoryFixed") => {
            match call.zip(call.and_then(|call| shape::arguments(call).pop())) {
                Some((call, provider)) if provider.is("identifier") => {
                    let start = format!("{} {{ return ", factory_type(plan, call));
                    plan.report(
                        Rule::Provider,
                        node,
                        format!("`{}` is gone.", name.1),
                        fixed("Write the function out."),
                    );
                    plan.rewrite(
                        call,
                        Code::from(start).then(provider.span()).then(", nil }"),
                    );
                }
                _ => removed(plan, node, name),
            }
        }
        _ if sdk::is_removed(name) => removed(plan, node, name),
        _ => {}
    }
}

fn removed(plan: &mut Plan, node: Node, (package, member): Name) {
    let problem = format!("Version 2 has no `{member}` in `{package}`.");
    let next =
        "The SDK has nothing in its place. Delete this use, or copy what it needs from version 1.";
    plan.report(Rule::Removed, node, problem, broken(next));
}

fn hash<'p>(plan: &mut Plan<'_, 'p>, node: Node<'p>) {
    let import = plan.program.import_of(node);
    if import.is_some_and(|import| !plan.file(node).moved.contains_key(import.path)) {
        let new = plan.sdk(node, (sdk::SCHEMA, "HashString"));
        let action = format!("Call `{new}`, which gives the same number.");
        plan.report(
            Rule::Hashcode,
            node,
            "Version 2 has no package `helper/hashcode`.",
            fixed(action),
        );
        plan.replace(node, new);
    }
}

/// An assertion on what was the interface no longer compiles.
fn assertion<'p>(plan: &mut Plan<'_, 'p>, node: Node<'p>) {
    let program = plan.program;
    let Some((operand, kind)) = node.field("operand").zip(node.field("type")) else {
        return;
    };
    let is_provider = program.lookup(
        kind.child(0)
            .filter(|_| kind.is("pointer_type"))
            .unwrap_or(kind),
    );
    if !matches!(
        is_provider,
        Some(Meaning::Sdk(sdk::PROVIDER | sdk::INTERFACE))
    ) {
        return;
    }
    let problem =
        "A provider is now a `*schema.Provider`, on which a type assertion does not compile.";
    match program.type_of(operand) {
        Type::Sdk(sdk::INTERFACE | sdk::PROVIDER) => {
            let sides = node.parent().and_then(Node::parent).and_then(shape::sides);
            let gives_two = sides.is_some_and(|(left, right)| (left.len(), right.len()) == (2, 1));
            plan.report(Rule::Provider, node, problem, fixed("Drop the assertion."));
            plan.rewrite(
                node,
                Code::from(operand.span()).then(if gives_two { ", true" } else { "" }),
            );
            plan.discard(kind);
        }
        Type::Foreign | Type::Unknown if program.file(node).is_v1 => {
            let next = "This value's type is not declared here. If it is a provider, drop the \
                assertion. If another module makes it, that module must be on version 2 too.";
            plan.report(Rule::Provider, node, problem, review(next));
        }
        _ => {}
    }
}
