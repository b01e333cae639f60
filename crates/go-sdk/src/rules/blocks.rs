//! The maps that the author turns into blocks of one item, with the state upgrader and the pack.

use std::collections::BTreeMap;
use std::path::Path;

use underpin_edit::{Edit, Error};
use underpin_syntax::Node;
use underpin_syntax::go::{quote, string};

use super::schema::{Attribute, attributes};
use crate::helpers::Helper;
use crate::plan::{Plan, notable, review};
use crate::program::{Meaning, Program};
use crate::rule::Rule;
use crate::shape::{self, Field};
use crate::{Options, sdk};

/// Gives the braces of each attribute that became a block.
pub fn apply<'p>(plan: &mut Plan<'_, 'p>, options: &Options) -> Result<Vec<Node<'p>>, Error> {
    let mut wanted: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for path in &options.blocks {
        let is_name = |name: &str| {
            !name.is_empty()
                && name
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        };
        let (kind, name) = path
            .split_once('.')
            .filter(|&(kind, name)| is_name(kind) && is_name(name))
            .ok_or_else(|| {
                Error::new(format!("--block cannot take `{path}`"))
                    .help("Name an attribute at the top of a resource, such as shelf_note.limits.")
            })?;
        let names = wanted.entry(kind).or_default();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let (mut changed, mut rules) = (Vec::new(), String::new());
    for (kind, mut names) in wanted {
        let resource = resource(plan.program, kind).ok_or_else(|| {
            Error::new(format!(
                "found no literal that declares the resource {kind}"
            ))
            .help(
                "--block needs an entry of `ResourcesMap` that is a literal, or calls a function \
                 that returns one.",
            )
        })?;
        let mut notes = String::new();
        let mut maps = Vec::new();
        for &name in &names {
            maps.extend(
                map(plan.program, resource, name)
                    .map_err(|cause| {
                        Error::new(format!("cannot make {kind}.{name} a block: {cause}"))
                    })?
                    .map(|map| (name, map)),
            );
        }
        names = maps.iter().map(|&(name, _)| name).collect();
        for (name, attribute) in maps {
            make_block(plan, attribute, name);
            changed.push(attribute.braces);
            notes += &format!(
                "  note \"{name}\" {{\n    why = \"`{name}` was a map of strings. It is now a \
                 block whose fields have types, and takes no other keys.\"\n  }}\n"
            );
        }
        if !names.is_empty() {
            add_upgrader(plan, resource, &names).ok_or_else(|| {
                Error::new(format!("the `SchemaVersion` of {kind} is no plain number"))
            })?;
            rules += &format!("\nresource \"{kind}\" {{\n{notes}}}\n");
        }
    }
    if !rules.is_empty() {
        draft_pack(plan, options, &rules)?;
    }
    Ok(changed)
}

/// The literal that a value is, or that the function which it calls returns.
fn literal<'p>(program: &Program<'p>, value: Node<'p>) -> Option<Node<'p>> {
    let Some(callee) = value.field("function") else {
        return shape::braces(value);
    };
    let Meaning::Own(name) = program.meaning(callee) else {
        return None;
    };
    let [statement] = shape::returns(name.parent()?).collect::<Vec<_>>()[..] else {
        return None;
    };
    let returned = shape::returned(statement).pop()?;
    // An earlier run wrapped it.
    let wrapped = returned
        .field("function")
        .filter(|callee| callee.text().ends_with(".MapsBecameBlocks"));
    shape::braces(
        wrapped
            .and_then(|_| shape::arguments(returned).pop())
            .unwrap_or(returned),
    )
}

fn entry<'p>(program: &Program<'p>, map: Node<'p>, name: &str) -> Option<Field<'p>> {
    shape::fields(literal(program, map)?).find(|entry| string(entry.key) == Some(name))
}

fn resource<'p>(program: &Program<'p>, kind: &str) -> Option<Node<'p>> {
    let mut maps = program.literal_fields(sdk::PROVIDER, "ResourcesMap");
    literal(
        program,
        maps.find_map(|map| entry(program, map.value, kind))?.value,
    )
}

/// `None` if it is a list already. A schema that a function returns may be another resource's too.
fn map<'p>(
    program: &Program<'p>,
    resource: Node<'p>,
    name: &str,
) -> Result<Option<Attribute<'p>>, &'static str> {
    let schema =
        shape::field(resource, "Schema").filter(|schema| shape::braces(schema.value).is_some());
    let braces = schema.and_then(|schema| shape::braces(entry(program, schema.value, name)?.value));
    let attribute = Attribute::of(
        program,
        braces.ok_or("the resource's literal does not spell that attribute out")?,
    );
    let element = attribute
        .field("Elem")
        .filter(|element| program.type_of(element.value).is(sdk::RESOURCE_TYPE));
    let fields = element.and_then(|element| {
        literal(
            program,
            shape::field(literal(program, element.value)?, "Schema")?.value,
        )
    });
    let is_collection = |inner: Attribute| matches!(inner.kind, "TypeList" | "TypeSet" | "TypeMap");
    match attribute.kind {
        "TypeList" if element.is_some() => Ok(None),
        kind if kind != "TypeMap" || element.is_none() => {
            Err("it is no `TypeMap` whose `Elem` is a resource")
        }
        _ if ["Default", "DefaultFunc", "ValidateFunc"]
            .iter()
            .any(|name| attribute.field(name).is_some()) =>
        {
            Err("a block can have no default and no validator, so delete those first")
        }
        _ if fields
            .is_some_and(|fields| attributes(program, fields).flatten().any(is_collection)) =>
        {
            Err("one of its fields is a collection, which a map of strings never held")
        }
        _ => Ok(Some(attribute)),
    }
}

/// Writes a field on a line of its own before another, or beside it.
fn add_field(plan: &mut Plan, before: Field, text: &str) {
    let gap = before.element.gap();
    plan.edit(
        before.element,
        Edit::insert(before.element.span().start, format!("{text},{gap}")),
    );
}

fn make_block<'p>(plan: &mut Plan<'_, 'p>, attribute: Attribute<'p>, name: &str) {
    let Some((kind, element)) = attribute.field("Type").zip(attribute.field("Elem")) else {
        return;
    };
    plan.report(
        Rule::Block,
        kind.element,
        format!("`{name}` is a map, and is to be a block."),
        notable("Make it a list of one block, and upgrade the state."),
    );
    plan.rename_member(kind.value, "TypeList");
    match attribute.field("MaxItems") {
        _ if attribute.is_only_computed() => {}
        Some(most) => plan.rewrite(most.value, "1"),
        None => add_field(plan, element, "MaxItems: 1"),
    }
    let program = plan.program;
    for call in program.calls() {
        let key = shape::arguments(call)
            .first()
            .copied()
            .filter(|&key| string(key).is_some_and(|key| key.split('.').next() == Some(name)));
        let meaning = key
            .and(call.field("function"))
            .map(|callee| program.meaning(callee));
        if let Some(Meaning::Member((sdk::SCHEMA, "ResourceData" | "ResourceDiff"), method)) =
            meaning
            && (method.starts_with("Get") || method.starts_with("Set"))
            && method != "SetPartial"
        {
            let problem = format!(
                "`{name}` is now a list of at most one map, whose values have the types of their \
                 fields."
            );
            plan.report(
                Rule::Block,
                call,
                problem,
                review(
                    "If this is the same resource, read or set the list. As it is, it fails at run \
                     time.",
                ),
            );
        }
    }
}

fn add_upgrader<'p>(plan: &mut Plan<'_, 'p>, resource: Node<'p>, names: &[&str]) -> Option<()> {
    let version: u32 = match shape::field(resource, "SchemaVersion") {
        Some(field) => {
            let old = field.value.text().parse().ok()?;
            plan.rewrite(field.value, (u64::from(old) + 1).to_string());
            old
        }
        None => {
            add_field(plan, shape::field(resource, "Schema")?, "SchemaVersion: 1");
            0
        }
    };
    let names: Vec<String> = names.iter().map(|name| quote(name)).collect();
    let function = plan.helper(resource, Helper::BLOCKS, "MapsBecameBlocks");
    let whole = shape::whole(resource);
    let elided = if whole == resource {
        format!("&{}", plan.sdk(resource, sdk::RESOURCE_TYPE))
    } else {
        String::new()
    };
    plan.wrap(
        whole,
        &format!(
            "{function}({version}, []string{{{}}}, {elided}",
            names.join(", ")
        ),
        ")",
    );
    Some(())
}

fn draft_pack(plan: &mut Plan, options: &Options, rules: &str) -> Result<(), Error> {
    let known = options
        .provider
        .as_ref()
        .and_then(|provider| Some((&provider.source, provider.release?)));
    let (source, [major, minor, patch]) = known.ok_or_else(|| {
        Error::new("--block needs the provider's address and its last release, for the users' pack")
            .help("Add --provider NAMESPACE/NAME@VERSION, such as acme/shelf@1.4.0.")
    })?;
    let next = u64::from(major) + 1;
    let folder = Path::new("packs")
        .join(source.rsplit('/').next().unwrap_or(source))
        .join(next.to_string());
    let header = format!(
        "pack {{\n  format = 1\n  source = \"{source}\"\n  \
         from   = \"{major}.{minor}.{patch}\"\n  to     = \"{next}.0.0\"\n}}\n"
    );
    let comment =
        "# The two schemas give the rewrite from a map to a block. These rules say why.\n";
    plan.drafts
        .insert(folder.join("pack.hcl"), format!("{comment}{header}{rules}"));
    plan.steps.push(format!(
        "Release this as {next}.0.0. Give users the pack in {}, with the schemas of both releases.",
        folder.display()
    ));
    Ok(())
}
