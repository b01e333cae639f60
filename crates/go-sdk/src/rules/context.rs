//! Create, read, update, delete, import and configure, in the forms that take a context.
//!
//! The old forms still work. So a function moves only if every use of it can follow, and no other
//! code counts on the field that it leaves.

use std::collections::{HashMap, HashSet};

use underpin_edit::{Code, Edit, Span};
use underpin_syntax::Node;

use super::signature::Signatures;
use crate::flow::{Flow, Tracer};
use crate::plan::{Plan, deprecated, fixed};
use crate::program::{Meaning, Program};
use crate::rule::Rule;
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
    while operations.settle(program, &overwritten) {}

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

/// What stands in a flow's way whatever the others do.
fn obstacle<'p>(program: &Program<'p>, flow: &Flow<'p>, kind: Kind) -> Option<Obstacle<'p>> {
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

fn error_name(function: Node) -> Option<Node> {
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

fn first_statement(function: Node) -> Option<Node> {
    function.field("body")?.child(0)?.child(0)
}

fn has_bare_return(function: Node) -> bool {
    shape::returns(function).any(|statement| statement.child(0).is_none())
}

fn returns_a_pair(function: Node, statement: Node) -> bool {
    shape::returned(statement).len() == 1 && shape::results(function).len() == 2
}

impl<'p> Operations<'p> {
    /// Stops the flows that depend on one that stays, and says whether there was any.
    fn settle(&mut self, program: &Program<'p>, overwritten: &HashMap<&str, Node<'p>>) -> bool {
        let (mut moving, mut staying) = (HashMap::new(), HashMap::new());
        for operation in &self.all {
            let keys = operation
                .flow
                .slots
                .iter()
                .map(|slot| self.slots[slot].key.text());
            match operation.obstacle {
                None => moving.extend(
                    operation
                        .flow
                        .sources
                        .iter()
                        .map(|&source| (source, operation.kind)),
                ),
                // A field that is assigned to may be any resource's, and both forms must not be set.
                Some(_) => staying.extend(keys.filter_map(|key| overwritten.get_key_value(key))),
            }
        }
        self.diagnostics.clear();
        let mut has_stopped = false;
        for operation in self
            .all
            .iter_mut()
            .filter(|operation| operation.obstacle.is_none())
        {
            let assigned = operation
                .flow
                .slots
                .iter()
                .find_map(|slot| staying.get(&self.slots[slot].key.text()));
            let calls = operation
                .flow
                .others
                .iter()
                .filter_map(|&callee| shape::call_of(callee));
            let returned: Result<Vec<_>, _> = calls
                .map(|call| receivers(program, call, operation.kind, &moving).ok_or(call))
                .collect();
            match (assigned, returned) {
                (Some(&&place), _) => {
                    operation.obstacle = Some((
                        "another value of this field stays, and the field is assigned to",
                        place,
                    ))
                }
                (None, Err(call)) => {
                    operation.obstacle = Some(("its error is needed as an error", call))
                }
                (None, Ok(returned)) => self.diagnostics.extend(returned.into_iter().flatten()),
            }
            has_stopped |= operation.obstacle.is_some();
        }
        has_stopped
    }
}

/// The expressions that return a call's diagnostics, if nothing else is done with them but a test
/// for nil.
fn receivers<'p>(
    program: &Program<'p>,
    call: Node<'p>,
    kind: Kind,
    moving: &HashMap<Node<'p>, Kind>,
) -> Option<Vec<Node<'p>>> {
    let is_returned =
        |value| shape::returner(value).is_some_and(|function| moving.get(&function) == Some(&kind));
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
