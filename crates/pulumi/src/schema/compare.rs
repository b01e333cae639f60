//! Two releases of a package, on the shared differ.

use memchr::memmem;
use underpin_edit::Error;
use underpin_interface::graph::{self, Fact};

use super::Schema;
use super::build::{ALIAS, Built, REPLACES, build};
use super::judge::{self, Change};
use super::plurals;
use super::policy::{Languages, Ruling};
use super::select::select;
use crate::derive::{self, Derived};
use crate::program::language::without_major;

/// Each round finds the renamed properties of the renamed types that the round before reached.
const MOST_ROUNDS: usize = 32;

pub struct Comparison {
    pub changes: Vec<Change>,
    pub derived: Derived,
    pub warnings: Vec<String>,
}

pub fn compare(old: &Schema, new: &Schema) -> Result<Comparison, Error> {
    let within = |side: &str, error: Error| Error::new(format!("in the {side} schema, {error}"));
    let selected = select(old, new).map_err(|it| within("new", it))?;
    let built = rayon::join(|| build(old, &selected, 0), || build(new, &selected, 1));
    let before = built.0.map_err(|it| within("old", it))?;
    let mut after = built.1.map_err(|it| within("new", it))?;

    let namesakes = plurals::namesakes([&before.graph, &after.graph]);
    let renames = plurals::find([&before.graph, &after.graph], namesakes);
    plurals::pair(&mut after.graph, renames);
    let mut rounds = 0..MOST_ROUNDS;
    let mut facts = loop {
        let facts = graph::diff(&before.graph, &after.graph);
        let facts = facts.map_err(|it| Error::new(it.to_string()))?;
        let retargeted = facts.iter().filter_map(|it| match (&it.fact, it.shapes) {
            (Fact::Retargeted { .. }, [Some(old), Some(new)]) => Some([old, new]),
            _ => None,
        });
        let renames = plurals::find([&before.graph, &after.graph], retargeted);
        if renames.is_empty() || rounds.next().is_none() {
            break facts;
        }
        plurals::pair(&mut after.graph, renames);
    };

    let mut warnings = Vec::new();
    if old.name != new.name {
        warnings.push(format!(
            "these are two packages: `{}` and `{}`",
            old.name, new.name
        ));
    }
    let is_marking =
        |it: &graph::Change| matches!(it.fact, Fact::Facet { key, .. } if key == REPLACES);
    let marks = |it: &Schema| memmem::find(it.json.as_bytes(), b"eplaceOnChanges\"").is_some();
    if facts.iter().any(is_marking)
        && let Some((side, _)) = [("old", old), ("new", new)].iter().find(|it| !marks(it.1))
    {
        facts.retain(|it| !is_marking(it));
        warnings.push(format!(
            "the {side} schema marks nothing as replacing a resource, so that was not compared"
        ));
    }

    // That is told as the rename of the resource that is gone.
    facts.retain(|it| match it.fact {
        Fact::Facet { key, old: None, .. } => !key
            .strip_prefix(ALIAS)
            .is_some_and(|it| old.has_resource(it) && !new.has_resource(it)),
        _ => true,
    });

    let graphs = [&before.graph, &after.graph];
    let seen = judge::see(&facts, graphs);
    let is_gone = |token: &str| !new.types.contains_key(token);
    let mut changes = of_package([old, new], [&before, &after]);
    let (merged, derived) = rayon::join(
        || judge::merge(&seen, &before.graph, is_gone),
        || derive::from_facts([old, new], graphs, &seen, is_gone),
    );
    changes.extend(merged);
    Ok(Comparison {
        changes,
        derived,
        warnings,
    })
}

/// The other packages whose types it hands out, and the names of its SDKs.
fn of_package([old, new]: [&Schema; 2], [before, after]: [&Built; 2]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (name, from) in &before.dependencies {
        if let Some(to) = after.dependencies.get(name).filter(|it| *it != from) {
            let summary = format!("went from {from} to {to}, and its types were not compared");
            let ruling = match from.major == to.major {
                true => Ruling::warning("dependency", summary),
                false => Ruling::new("dependency", summary, Languages::CODE),
            };
            changes.push(Change::of_package("dependencies", name, ruling));
        }
    }
    let names = |Schema { name, sdk, .. }: &Schema| {
        // Every major version has its own Go path.
        let go = sdk.go.as_deref().map(without_major);
        [Some(sdk.node_name(name)), Some(sdk.python_name(name)), go]
    };

    let sdks = [
        ("nodejs", Languages::TYPESCRIPT),
        ("python", Languages::PYTHON),
        ("go", Languages::GO),
    ];
    for ((sdk, languages), pair) in sdks.into_iter().zip(names(old).into_iter().zip(names(new))) {
        if let (Some(old), Some(new)) = pair
            && old != new
        {
            let summary = format!("is now imported as `{new}`, instead of `{old}`");
            changes.push(Change::of_package(
                "language",
                sdk,
                Ruling::new("renamed", summary, languages),
            ));
        }
    }
    changes
}
