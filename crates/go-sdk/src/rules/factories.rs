//! A test's `Providers`, which become `ProviderFactories`.

use std::collections::HashSet;

use underpin_edit::{Edit, Span};
use underpin_syntax::Node;

use super::names::factory_type;
use crate::flow::{Flow, Tracer};
use crate::helpers::Helper;
use crate::plan::{Plan, broken, deprecated, fixed};
use crate::program::{Meaning, Program};
use crate::rule::Rule;
use crate::sdk;
use crate::shape;
use crate::types::Type;

const PROBLEM: &str =
    "`Providers` is deprecated, and fails in a test that has its own provider block.";

/// The expressions that are still to be wrapped.
#[derive(Default)]
pub struct Maps<'p> {
    /// The braces of the maps that hold factories from now on.
    literals: Vec<Node<'p>>,
    providers: Vec<Node<'p>>,
    /// The maps that keep their type, where a test takes them.
    adapted: Vec<Node<'p>>,
}

/// Changes the fields and the types. The values are wrapped by [`apply`], after their own edits.
pub fn trace<'p>(plan: &mut Plan<'_, 'p>) -> Maps<'p> {
    let program = plan.program;
    let mut fields = Vec::new();
    for field in program.literal_fields(sdk::TEST_CASE, "Providers") {
        if shape::field(field.literal(), "ProviderFactories").is_some() {
            plan.report(
                Rule::Factories,
                field.key,
                PROBLEM,
                deprecated("Add these providers to the test's `ProviderFactories`."),
            );
        } else {
            plan.report(
                Rule::Factories,
                field.key,
                PROBLEM,
                fixed("Write `ProviderFactories`."),
            );
            plan.rewrite(field.key, "ProviderFactories");
            fields.push(field);
        }
    }
    let slots: HashSet<Node> = fields.iter().map(|field| field.value).collect();
    let is_slot = |value| slots.contains(&value);
    let mut tracer = Tracer::new(program, &is_slot, &|_| false);
    let mut maps = Maps::default();
    for flow in fields.iter().filter_map(|field| tracer.trace(field.value)) {
        let literals: Vec<Node> = flow
            .sources
            .iter()
            .copied()
            .filter_map(shape::braces)
            .collect();
        let listed = literals
            .iter()
            .flat_map(|&braces| shape::fields(braces))
            .map(|field| field.value);
        let providers: Vec<Node> = listed
            .chain(flow.others.iter().copied().filter_map(stored))
            .collect();
        for &provider in &providers {
            if program.type_of(provider) == Type::Foreign && program.file(provider).is_v1 {
                let problem =
                    "A test can no longer run another module's provider in its own process.";
                let next =
                    "Delete this entry, and name the provider in the test's `ExternalProviders`.";
                plan.report(Rule::Factories, provider, problem, broken(next));
            }
        }
        match value_types(&flow).filter(|_| {
            providers
                .iter()
                .all(|&provider| is_steady(program, provider))
        }) {
            Some(types) => {
                for kind in types {
                    let new = factory_type(plan, kind);
                    plan.replace(kind, new);
                }
                maps.literals.extend(literals);
                maps.providers.extend(providers);
            }
            None => maps.adapted.extend(flow.slots),
        }
    }
    maps
}

/// The value in `map[key] = value`.
fn stored(map: Node) -> Option<Node> {
    shape::assigned(
        map.parent()
            .filter(|entry| entry.is("index_expression") && map.role() == "operand")?,
    )
}

/// Each place that spells the type of the maps' values, if no code reads a value.
fn value_types<'p>(flow: &Flow<'p>) -> Option<Vec<Node<'p>>> {
    let made = flow
        .sources
        .iter()
        .map(|&source| match source.field("function") {
            Some(callee) if callee.text() == "make" => shape::arguments(source).first().copied(),
            _ => source.of_kind("composite_literal")?.field("type"),
        });
    let maps = made.chain(flow.types.iter().copied().map(Some));
    let types = maps.map(|map| map?.of_kind("map_type")?.field("value"));
    flow.others
        .iter()
        .all(|&map| stored(map).is_some())
        .then(|| types.collect())?
}

/// A factory reads its variables later than the map did, so they must keep their values.
fn is_steady<'p>(program: &Program<'p>, provider: Node<'p>) -> bool {
    let changes = |name: Node<'p>| match program.lookup(name) {
        Some(Meaning::Own(declared)) => {
            let uses = program.references(declared).unwrap_or_default();
            let is_ranged = declared
                .parent()
                .and_then(Node::parent)
                .is_some_and(|clause| clause.is("range_clause"));
            let is_set = |place: &Node| {
                shape::assignment(*place)
                    .and_then(shape::sides)
                    .is_some_and(|(_, values)| !values.is_empty())
            };
            is_ranged || uses.into_iter().chain([declared]).filter(is_set).count() > 1
        }
        _ => false,
    };
    !provider.is_multiline()
        && !provider
            .descendants()
            .any(|name| name.is("identifier") && changes(name))
}

pub fn apply<'p>(plan: &mut Plan<'_, 'p>, maps: Maps<'p>) {
    for map in maps.adapted {
        let start = format!("{}(", plan.helper(map, Helper::FACTORIES, "Factories"));
        plan.wrap(map, &start, ")");
    }
    for provider in maps.providers {
        let start = format!("{} {{ return ", factory_type(plan, provider));
        plan.wrap(provider, &start, ", nil }");
    }
    for braces in maps
        .literals
        .into_iter()
        .filter(|braces| !braces.is_multiline() && braces.comments().next().is_none())
    {
        let (indent, mut end) = (braces.indent(), braces.span().start + 1);
        let mut comma = "";
        for element in braces.children() {
            plan.edit(
                braces,
                Edit::replace(
                    Span::at(end).to(Span::at(element.span().start)),
                    format!("{comma}\n{indent}\t"),
                ),
            );
            (end, comma) = (element.span().end, ",");
        }
        if !comma.is_empty() {
            plan.edit(
                braces,
                Edit::replace(Span::at(end).to(braces.span()), format!(",\n{indent}}}")),
            );
        }
    }
}
