//! `--impact`: what a provider's maintainer has to do about an API's changes.

use anyhow::{Context, Result};
use serde_json::json;
use underpin_api::impact::{Effect, Impact, Resource};
use underpin_api::{Finding, Pair};
use underpin_interface::Version;

use crate::commands::diff::Args;
use crate::commands::diff::report::Section;
use crate::commands::diff::semver::Bump;

pub fn section(given: &str, args: &Args, pair: &Pair, findings: &[Finding]) -> Result<Section> {
    let release = args
        .reading()
        .release(given)
        .with_context(|| format!("cannot read {given}"))?;
    let provider = release
        .provider()
        .with_context(|| format!("--impact takes a provider, and {given} is none"))?;
    let impact = Impact::new(pair, findings, provider);
    let current = release.version.as_ref();
    let hits = |wanted| {
        impact
            .resources
            .iter()
            .flat_map(|it| &it.effects)
            .any(|it| it.hits_users == wanted)
    };
    let is_offered =
        !impact.new_resources.is_empty() || findings.iter().any(|it| it.kind == "added");
    let needs = Bump::of(hits(Some(true)), is_offered, current);
    let is_settled = !impact.resources.is_empty()
        && (hits(Some(true)) || !hits(None) && impact.unlinked.is_empty());
    let next = current.map(|it| needs.after(it));
    let notes = Vec::from_iter(
        impact
            .resources
            .iter()
            .filter_map(|it| note(it, next.as_ref())),
    );

    let mut items = Vec::from_iter(impact.resources.iter().flat_map(sentences));
    if impact.resources.is_empty() {
        items.push(format!(
            "No resource of {} could be linked to this API by its name and arguments.",
            release.label
        ));
    }
    for new in &impact.new_resources {
        let (name, operations) = (&new.name, new.operations.join("`, `"));
        items.push(format!(
            "`{operations}` call for a new resource, such as `{name}`."
        ));
    }
    if !impact.unlinked.is_empty() {
        items.push(format!(
            "These breaks reach no resource that could be linked: `{}`.",
            impact.unlinked.join("`, `")
        ));
    }
    let number = next
        .as_ref()
        .map(|it| format!(", {it}"))
        .unwrap_or_default();
    items.push(match is_settled {
        true => format!("After {}, this needs a {needs} release{number}.", release.label),
        false => format!("After {}, this needs at least a {needs} release{number}. It breaks if a change above turns out to hit users.", release.label),
    });
    items.extend(
        notes
            .iter()
            .map(|it| format!("A note for the release before: {it}")),
    );

    let mut value = serde_json::to_value(&impact)?;
    value["provider"] = json!(release.label);
    value["deprecations"] = json!(notes);
    value["version"] = json!({
        "current": current.map(Version::to_string),
        "needs": needs,
        "at_least": next.as_ref().map(Version::to_string),
        "is_settled": is_settled,
    });
    Ok(Section {
        key: "impact",
        value,
        title: "Impact",
        items,
    })
}

fn sentences(resource: &Resource) -> Vec<String> {
    let Resource {
        name,
        evidence,
        effects,
        ..
    } = resource;
    let verdict = match effects
        .iter()
        .map(|it| it.hits_users.map_or(1, |hits| 2 * u8::from(hits)))
        .max()
    {
        None => return Vec::new(),
        Some(0) => "changes for its maintainers only",
        Some(1) => "may break for its users",
        Some(_) => "breaks for its users",
    };
    let doubt = if resource.is_certain {
        ""
    } else {
        ", if it belongs to this API"
    };
    let one = |effect: &Effect| {
        let Effect {
            change,
            consequence,
            evidence,
            ..
        } = effect;
        let argument = effect.argument.iter().map(|it| format!(".{it}"));
        format!(
            "`{name}{}`, by `{change}`: {consequence}. {evidence}",
            String::from_iter(argument)
        )
    };
    let mut sentences = vec![format!("`{name}` {verdict}{doubt}. {evidence}")];
    sentences.extend(effects.iter().map(one));
    match resource.state_migration {
        Some([old, new]) => {
            let moved = effects.iter().filter(|it| it.moves_state);
            let moved = Vec::from_iter(moved.filter_map(|it| it.argument.as_deref())).join("`, `");
            sentences.push(format!(
                "`{name}` needs a state migration from version {old} to {new}, for `{moved}`."
            ));
        }
        None if effects.iter().any(|it| it.hits_users == Some(true)) => {
            sentences.push(format!(
                "`{name}` needs no state migration: no stored value changes its form."
            ));
        }
        None => {}
    }
    sentences
}

fn note(resource: &Resource, next: Option<&Version>) -> Option<String> {
    let notes = Vec::from_iter(
        resource
            .effects
            .iter()
            .filter_map(|it| it.deprecation.as_deref()),
    );
    let next = next.map_or("the next major version".into(), |it| {
        format!("version {it}")
    });
    let name = &resource.name;
    (!notes.is_empty())
        .then(|| format!("`{name}` follows its API in {next}: {}.", notes.join("; ")))
}
