//! What version 2 refuses in a schema.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use underpin_edit::Code;
use underpin_syntax::Node;
use underpin_syntax::go::string;

use crate::helpers::Helper;
use crate::plan::{Plan, broken, fixed, notable, note, review};
use crate::program::{Meaning, Program};
use crate::rule::Rule;
use crate::sdk;
use crate::shape::{self, Field};

/// The names of the attributes that are sets and maps, anywhere in the module.
#[derive(Default)]
pub struct Collections<'p> {
    pub sets: HashSet<&'p str>,
    pub maps: HashSet<&'p str>,
}

/// A literal of `schema.Schema`.
#[derive(Clone, Copy)]
pub struct Attribute<'p> {
    pub braces: Node<'p>,
    /// Such as `TypeMap`, or `""` if the code does not say.
    pub kind: &'p str,
}

impl<'p> Attribute<'p> {
    pub fn of(program: &Program<'p>, braces: Node<'p>) -> Self {
        let kind = match shape::field(braces, "Type").and_then(|field| program.lookup(field.value))
        {
            Some(Meaning::Sdk((sdk::SCHEMA, kind))) => kind,
            _ => "",
        };
        Self { braces, kind }
    }

    pub fn field(self, name: &str) -> Option<Field<'p>> {
        shape::field(self.braces, name)
    }

    pub fn is(self, flag: &str) -> bool {
        self.field(flag).is_some_and(|field| field.value.is("true"))
    }

    fn may_be(self, flag: &str) -> bool {
        self.field(flag)
            .is_some_and(|field| !field.value.is("false"))
    }

    pub fn is_only_computed(self) -> bool {
        self.is("Computed") && !self.may_be("Optional") && !self.may_be("Required")
    }

    /// Its entry in a map of attributes, and its name.
    fn entry(self) -> Option<(Field<'p>, &'p str)> {
        let entry = Field::around(shape::whole(self.braces))?;
        Some((entry, string(entry.key)?))
    }
}

/// The attributes that a `map[string]*schema.Schema{...}` spells out.
pub fn attributes<'p>(
    program: &Program<'p>,
    map: Node<'p>,
) -> impl Iterator<Item = Option<Attribute<'p>>> {
    shape::fields(map)
        .map(|entry| shape::braces(entry.value).map(|braces| Attribute::of(program, braces)))
}

/// `blocks` has the maps that the author turns into blocks.
pub fn apply<'p>(plan: &mut Plan<'_, 'p>, blocks: &[Node<'p>]) -> Collections<'p> {
    let program = plan.program;
    let (mentions, mut updatable) = (OnceCell::new(), HashMap::new());
    for removed in program.literal_fields(sdk::ATTRIBUTE, "Removed") {
        removed_attribute(
            plan,
            removed,
            mentions.get_or_init(|| self::mentions(program)),
            &mut updatable,
        );
    }
    let mut collections = Collections::default();
    for kind in program.literal_fields(sdk::ATTRIBUTE, "Type") {
        let attribute = Attribute::of(program, kind.literal());
        let name = attribute.entry().map(|(_, name)| name);
        match attribute.kind {
            "TypeMap" if !blocks.contains(&attribute.braces) => {
                collections.maps.extend(name);
                map_of_resource(plan, attribute);
            }
            "TypeSet" => {
                collections.sets.extend(name);
                computed_set(plan, attribute);
            }
            _ => {}
        }
        only_computed(plan, attribute);
        id(plan, attribute);
    }
    built_maps(plan);
    collections
}

/// The strings in the provider's own code by each of their parts between dots, except the names
/// that declare attributes.
fn mentions<'p>(program: &Program<'p>) -> HashMap<&'p str, Vec<Node<'p>>> {
    let mut found: HashMap<_, Vec<_>> = HashMap::new();
    for file in program.files.iter().filter(|file| !file.is_test()) {
        for node in file.source.tree.root().descendants() {
            let declares = || {
                Field::around(node).is_some_and(|entry| {
                    entry.key == node && program.type_of(entry.value).is(sdk::ATTRIBUTE)
                })
            };
            for part in string(node)
                .filter(|_| !declares())
                .iter()
                .flat_map(|text| text.split('.'))
            {
                found.entry(part).or_default().push(node);
            }
        }
    }
    found
}

fn removed_attribute<'p>(
    plan: &mut Plan<'_, 'p>,
    removed: Field<'p>,
    mentions: &HashMap<&str, Vec<Node<'p>>>,
    updatable: &mut HashMap<Node<'p>, bool>,
) {
    let program = plan.program;
    let attribute = Attribute::of(program, removed.literal());
    let problem = "The field `Removed` is gone, and without it the attribute would be valid again.";
    if (attribute.is_only_computed() || string(removed.value) == Some(""))
        && plan.can_drop(removed.element)
    {
        plan.report(
            Rule::RemovedAttribute,
            removed.element,
            "The field `Removed` is gone, and had no effect here.",
            notable("Delete it."),
        );
        return plan.delete(removed.element);
    }
    let unused = attribute.entry().filter(|&(entry, name)| {
        let is_own = |&node: &Node| {
            node.tree().root() == entry.key.tree().root()
                && entry.element.span().contains(node.span())
        };
        mentions
            .get(name)
            .is_none_or(|nodes| nodes.iter().all(is_own))
            && string(removed.value).is_some()
            && plan.can_drop(entry.element)
            && (attribute.is("ForceNew")
                || *updatable
                    .entry(entry.literal())
                    .or_insert_with_key(|&map| stays_valid(program, map)))
    });
    let validator = attribute.field("ValidateFunc");
    if let Some((entry, name)) = unused {
        plan.report(
            Rule::RemovedAttribute,
            entry.key,
            problem,
            notable(format!("Delete the attribute `{name}`.")),
        );
        plan.delete(entry.element);
    } else if !matches!(attribute.kind, "TypeList" | "TypeSet" | "")
        && validator.is_none_or(|old| plan.can_drop(old.element))
    {
        let action =
            "Refuse any value with a validator. The attribute stays, since other code may need it.";
        plan.report(
            Rule::RemovedAttribute,
            removed.key,
            problem,
            notable(action),
        );
        let start = format!(
            "ValidateFunc: {}(",
            plan.helper(removed.key, Helper::REMOVED, "Removed")
        );
        plan.rewrite(
            removed.element,
            Code::from(start).then(removed.value.span()).then(")"),
        );
        plan.discard(removed.key);
        if let Some(old) = validator {
            plan.delete(old.element);
        }
    }
}

/// Whether a schema is valid without its removed attributes. The SDK refuses a resource that has
/// an update function and nothing to update.
fn stays_valid<'p>(program: &Program<'p>, map: Node<'p>) -> bool {
    let updates = |other: Attribute| {
        !other.may_be("ForceNew")
            && (other.is("Optional") || other.is("Required"))
            && other.field("Removed").is_none()
    };
    has_function(map, "Update") == Some(false) || attributes(program, map).flatten().any(updates)
}

/// Whether the resource around a map of attributes has a function in any form, if it is a literal.
fn has_function(map: Node, name: &str) -> Option<bool> {
    let resource = Field::around(shape::whole(map))?.literal();
    Some(shape::fields(resource).any(|field| field.key.text().starts_with(name)))
}

fn map_of_resource<'p>(plan: &mut Plan<'_, 'p>, attribute: Attribute<'p>) {
    let Some(element) = attribute
        .field("Elem")
        .filter(|field| plan.program.type_of(field.value).is(sdk::RESOURCE_TYPE))
    else {
        return;
    };
    let problem = "Version 2 refuses a `TypeMap` whose `Elem` is a resource. Version 1 served it \
        as a map of strings.";
    if !plan.can_drop(element.value) {
        return plan.report(
            Rule::Map,
            element.key,
            problem,
            broken(
                "Write `&schema.Schema{Type: schema.TypeString}`, and delete what builds the \
                 resource.",
            ),
        );
    }
    let (kind, text) = (
        plan.sdk(element.key, sdk::ATTRIBUTE),
        plan.sdk(element.key, (sdk::SCHEMA, "TypeString")),
    );
    let action = "Write the map of strings, so nothing changes for users. The fields and their \
        comments go. `--block` makes it a block.";
    plan.report(Rule::Map, element.key, problem, notable(action));
    plan.replace(element.value, format!("&{kind}{{Type: {text}}}"));
}

/// A schema that is put together at run time can only be pointed at.
fn built_maps(plan: &mut Plan) {
    let program = plan.program;
    let is_chosen = |&node: &Node| shape::returner(node).is_some() || shape::target(node).is_some();
    let files: HashSet<usize> = program
        .uses((sdk::SCHEMA, "TypeMap"))
        .filter(is_chosen)
        .map(|node| program.index(node))
        .collect();
    for place in program
        .selections("Elem")
        .filter(|&place| files.contains(&program.index(place)) && program.file(place).is_v1)
    {
        let is_resource = shape::assigned(place)
            .is_some_and(|value| program.type_of(value).is(sdk::RESOURCE_TYPE));
        if is_resource && program.meaning(place) == Meaning::Member(sdk::ATTRIBUTE, "Elem") {
            let next = "Where the type is `TypeMap`, set `&schema.Schema{Type: \
                schema.TypeString}`, which is what version 1 served.";
            plan.report(
                Rule::Map,
                place,
                "Version 2 refuses a `TypeMap` whose `Elem` is a resource, and this schema's type \
                 is chosen at run time.",
                review(next),
            );
        }
    }
}

fn only_computed<'p>(plan: &mut Plan<'_, 'p>, attribute: Attribute<'p>) {
    for field in shape::fields(attribute.braces).filter(|_| attribute.is_only_computed()) {
        let name = field.key.text();
        let has_effect = match name {
            "DiffSuppressFunc" | "InputDefault" | "MaxItems" | "MinItems" | "StateFunc"
            | "ValidateFunc" | "ConflictsWith" => false,
            "AtLeastOneOf" | "ExactlyOneOf" | "Default" | "DefaultFunc" => true,
            _ => continue,
        };
        let problem = format!("Version 2 refuses `{name}` on an attribute that is only computed.");
        if field.value.is("nil") || field.value.text() == "0" {
            continue;
        } else if has_effect || !plan.can_drop(field.element) {
            plan.report(
                Rule::Schema,
                field.key,
                problem,
                broken("Delete it, or make the attribute optional."),
            );
        } else {
            plan.report(
                Rule::Schema,
                field.key,
                problem,
                fixed("Delete it. It applies to what users write, which here is nothing."),
            );
            plan.delete(field.element);
        }
    }
}

fn id<'p>(plan: &mut Plan<'_, 'p>, attribute: Attribute<'p>) {
    let Some((entry, "id")) = attribute.entry() else {
        return;
    };
    let is_managed = has_function(entry.literal(), "Create") == Some(true);
    if is_managed && (!matches!(attribute.kind, "TypeString" | "") || !attribute.may_be("Computed"))
    {
        let problem = "A resource's own `id` must now be a computed string.";
        plan.report(
            Rule::Schema,
            entry.key,
            problem,
            broken("Make it one, or delete it: the SDK adds `id` itself."),
        );
    }
}

fn computed_set<'p>(plan: &mut Plan<'_, 'p>, attribute: Attribute<'p>) {
    let program = plan.program;
    let inner = attribute.field("Elem").and_then(|element| {
        shape::braces(shape::field(shape::braces(element.value)?, "Schema")?.value)
    });
    let is_computed = |map: Node<'p>| {
        map.child(0).is_some()
            && attributes(program, map).all(|inner| inner.is_some_and(Attribute::is_only_computed))
    };
    if let Some(kind) = attribute.field("Type")
        && program.file(kind.key).is_v1
        && attribute.field("Set").is_none()
        && inner.is_some_and(is_computed)
    {
        let problem = "All fields of this set's elements are computed. Version 1 gave such \
            elements one hash, and version 2 tells them apart.";
        plan.report(
            Rule::SetHash,
            kind.element,
            problem,
            note("Users may see more elements after a refresh."),
        );
    }
}
