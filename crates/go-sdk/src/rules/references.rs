//! The paths by which attributes refer to each other, which early releases of version 1 hardly
//! checked.

use underpin_syntax::Node;
use underpin_syntax::go::string;

use super::schema::Attribute;
use crate::plan::{Plan, broken, notable};
use crate::program::{Meaning, Program};
use crate::rule::Rule;
use crate::sdk;
use crate::shape::{self, Field};

const PROBLEM: &str = "A path may now lead only into a list with `MaxItems: 1`, by the index 0.";

#[derive(PartialEq)]
enum Fault {
    /// It has no index after a block, so it never found a value.
    Dead,
    Refused,
}

pub fn apply(plan: &mut Plan) {
    let program = plan.program;
    for name in [
        "ConflictsWith",
        "RequiredWith",
        "ExactlyOneOf",
        "AtLeastOneOf",
    ] {
        for field in program.literal_fields(sdk::ATTRIBUTE, name) {
            let paths: Vec<Node> = shape::braces(field.value)
                .into_iter()
                .flat_map(Node::children)
                .collect();
            let top = top_map(field.literal());
            let mut dead = Vec::new();
            for &path in &paths {
                let text = path.child(0).and_then(|path| constant(program, path, 0));
                match top
                    .zip(text)
                    .and_then(|(top, text)| fault(program, top, &text))
                {
                    Some(Fault::Dead)
                        if name == "ConflictsWith" && plan.can_drop(field.element) =>
                    {
                        plan.report(
                            Rule::Schema,
                            path,
                            PROBLEM,
                            notable(
                                "Delete this one. With no index it never matched, so nothing \
                                 changes for users.",
                            ),
                        );
                        dead.push(path);
                    }
                    Some(_) => plan.report(
                        Rule::Schema,
                        path,
                        PROBLEM,
                        broken("Delete the path, and make the check in `CustomizeDiff`."),
                    ),
                    None => {}
                }
            }
            if !dead.is_empty() && dead.len() == paths.len() {
                dead = vec![field.element];
            }
            dead.into_iter().for_each(|node| plan.delete(node));
        }
    }
}

/// The outermost map of attributes that is spelled out around an attribute.
fn top_map(attribute: Node) -> Option<Node> {
    let outer = |braces| Field::around(shape::whole(braces));
    let map = outer(attribute)?.literal();
    let element = outer(map).and_then(|schema| outer(schema.literal()));
    match element.filter(|element| element.key.text() == "Elem") {
        Some(element) => top_map(element.literal()),
        None => Some(map),
    }
}

/// The value of strings, constants and their sums.
fn constant<'p>(program: &Program<'p>, node: Node<'p>, depth: u32) -> Option<String> {
    const MOST_DEPTH: u32 = 12;
    if depth == MOST_DEPTH {
        return None;
    }
    match program.lookup(node) {
        Some(Meaning::Own(name)) if name.parent()?.is("const_spec") => {
            constant(program, shape::assigned(name)?, depth + 1)
        }
        _ if node.is("binary_expression") => node
            .children()
            .map(|part| constant(program, part, depth + 1))
            .collect(),
        _ => string(node).map(str::to_owned),
    }
}

/// `None` also where the code does not show the schema.
fn fault<'p>(program: &Program<'p>, mut map: Node<'p>, path: &str) -> Option<Fault> {
    let mut parts = path.split('.').peekable();
    loop {
        let name = parts.next().filter(|_| parts.peek().is_some())?;
        let entry = shape::fields(map)
            .find(|entry| constant(program, entry.key, 0).as_deref() == Some(name))?;
        let attribute = Attribute::of(program, shape::braces(entry.value)?);
        let element = attribute
            .field("Elem")
            .filter(|element| program.type_of(element.value).is(sdk::RESOURCE_TYPE))?;
        let index = parts.next_if(|part| part.parse::<u32>().is_ok());
        let most = attribute
            .field("MaxItems")
            .map_or(Some(0), |most| most.value.text().parse::<u32>().ok());
        let is_single = match attribute.kind {
            "TypeList" => most? == 1,
            "TypeSet" => false,
            _ => return None,
        };
        match index {
            None if !is_single => return Some(Fault::Dead),
            Some(index) if !is_single || index != "0" => return Some(Fault::Refused),
            _ => map = shape::braces(shape::field(shape::braces(element.value)?, "Schema")?.value)?,
        }
    }
}
