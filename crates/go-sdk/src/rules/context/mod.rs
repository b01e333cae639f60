//! Create, read, update, delete, import and configure, in the forms that take a context.
//!
//! The old forms still work. So a function moves only if every use of it can follow, and no other
//! code counts on the field that it leaves.

mod obstacles;
mod rewrite;

use std::collections::{HashMap, HashSet};

use underpin_syntax::Node;

use self::obstacles::{first_statement, obstacle};
pub use self::rewrite::apply;
use super::signature::Signatures;
use crate::flow::{Flow, Tracer};
use crate::plan::Plan;
use crate::program::{Meaning, Program};
use crate::sdk::{self, Name};
use crate::shape::{self, Field};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Returns an error, and will return diagnostics.
    Change,
    /// The same, after the client.
    Configure,
    /// Keeps its results.
    Import,
}

const FIELDS: [(Name, &str, &str, Kind); 6] = [
    (sdk::RESOURCE_TYPE, "Create", "CreateContext", Kind::Change),
    (sdk::RESOURCE_TYPE, "Read", "ReadContext", Kind::Change),
    (sdk::RESOURCE_TYPE, "Update", "UpdateContext", Kind::Change),
    (sdk::RESOURCE_TYPE, "Delete", "DeleteContext", Kind::Change),
    (
        sdk::PROVIDER,
        "ConfigureFunc",
        "ConfigureContextFunc",
        Kind::Configure,
    ),
    (sdk::IMPORTER, "State", "StateContext", Kind::Import),
];

/// The name in `schema` that takes a context, for a function or a type that takes none.
fn with_context<'p>(program: &Program<'p>, node: Node<'p>) -> Option<String> {
    match program.lookup(node)? {
        Meaning::Sdk((sdk::SCHEMA, name @ ("Noop" | "ImportStatePassthrough"))) => {
            Some(format!("{name}Context"))
        }
        Meaning::Sdk((
            sdk::SCHEMA,
            name @ ("CreateFunc" | "ReadFunc" | "UpdateFunc" | "DeleteFunc" | "ConfigureFunc"
            | "StateFunc"),
        )) => Some(name.replace("Func", "ContextFunc")),
        _ => None,
    }
}

/// One place where a field is set.
#[derive(Clone, Copy)]
struct Slot<'p> {
    key: Node<'p>,
    new_key: &'static str,
    kind: Kind,
}

/// Why a flow stays as it is, and the place that the reason speaks of.
type Obstacle<'p> = (&'static str, Node<'p>);

struct Operation<'p> {
    flow: Flow<'p>,
    kind: Kind,
    obstacle: Option<Obstacle<'p>>,
}

pub struct Operations<'p> {
    all: Vec<Operation<'p>>,
    /// By the value that is set.
    slots: HashMap<Node<'p>, Slot<'p>>,
    /// The returned expressions that will be diagnostics as they are.
    diagnostics: HashSet<Node<'p>>,
}

/// Decides what moves, and adds the parameters.
pub fn trace<'p>(plan: &mut Plan<'_, 'p>, signatures: &mut Signatures<'p>) -> Operations<'p> {
    let program = plan.program;
    let (mut slots, mut starts) = (HashMap::new(), Vec::new());
    let (mut pinned, mut overwritten) = (HashMap::new(), HashMap::new());
    for (owner, name, new_key, kind) in FIELDS {
        let mut found: Vec<_> = program
            .literal_fields(owner, name)
            .map(|field| (field.key, field.value))
            .collect();
        let mut reads = Vec::new();
        for node in program.selections(name) {
            match (
                program.meaning(node),
                shape::assigned(node).zip(node.field("field")),
            ) {
                (Meaning::Member(other, _), Some((value, key))) if other == owner => {
                    overwritten.insert(name, node);
                    found.push((key, value));
                }
                (Meaning::Member(other, _), None) if other == owner => reads.push(node),
                (Meaning::Unknown, _) if could_be_field(program, node, kind) => reads.push(node),
                _ => {}
            }
        }
        let mut anywhere = None;
        for read in reads {
            match own_literal(program, read, owner, name) {
                Some(value) => drop(pinned.insert(value, read)),
                None => anywhere = anywhere.or(Some(read)),
            }
        }
        for (key, value) in found {
            pinned.extend(anywhere.map(|read| (value, read)));
            slots.insert(value, Slot { key, new_key, kind });
            starts.push(value);
        }
    }

    let is_slot = |value| slots.contains_key(&value);
    let mut tracer = Tracer::new(program, &is_slot, &|_| false);
    let flows = starts.into_iter().filter_map(|start| tracer.trace(start));
    let operations = flows.map(|flow| {
        let read = flow.slots.iter().find_map(|slot| pinned.get(slot));
        let kind = slots[&flow.slots[0]].kind;
        Operation {
            obstacle: read
                .map(|&read| ("the field is read", read))
                .or_else(|| obstacle(program, &flow, kind)),
            kind,
            flow,
        }
    });
    let mut operations = Operations {
        all: operations.collect(),
        slots,
        diagnostics: HashSet::new(),
    };
    operations.settle(program, overwritten);

    for operation in operations
        .all
        .iter()
        .filter(|operation| operation.obstacle.is_none())
    {
        for &node in operation.flow.sources.iter().chain(&operation.flow.types) {
            signatures.add(plan, node, operation.kind == Kind::Configure);
        }
    }
    operations
}

/// Whether a selection on a value of an unknown type may be of the SDK's field.
fn could_be_field<'p>(program: &Program<'p>, node: Node<'p>, kind: Kind) -> bool {
    match shape::call_of(node).map(shape::arguments) {
        Some(arguments) => arguments
            .first()
            .is_some_and(|&first| program.type_of(first).is(sdk::RESOURCE_DATA)),
        None => {
            kind != Kind::Import
                || node
                    .child(0)
                    .and_then(|operand| operand.field("field"))
                    .is_some_and(|field| field.text() == "Importer")
        }
    }
}

/// The value that `f().Field` reads, if all that `f` does is return a literal.
fn own_literal<'p>(
    program: &Program<'p>,
    read: Node<'p>,
    owner: Name,
    name: &str,
) -> Option<Node<'p>> {
    let Meaning::Own(function) = program.meaning(read.field("operand")?.field("function")?) else {
        return None;
    };
    let statement = first_statement(function.parent()?)?.of_kind("return_statement")?;
    let braces = shape::braces(*shape::returned(statement).first()?)?;
    shape::field(braces, name)
        .filter(|_| program.literal_type(braces).is(owner))
        .map(|field: Field| field.value)
}
