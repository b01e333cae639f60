//! Which resource manages which thing. A name alone is never enough: arguments must agree too.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use underpin_edit::listed;
use underpin_interface::graph::Direction;
use underpin_interface::{Entry, Kind, Name, Provider};

use super::arguments::{Spots, Walk};
use super::things::{Action, Thing};
use super::words::squashed;
use crate::compare::MOST_NAMED;
use crate::{Family, Model};

/// Arguments that most resources have, which therefore prove nothing.
const COMMON: [&str; 6] = ["arn", "description", "id", "name", "tags", "type"];

pub struct Link<'a> {
    pub resource: &'a Name,
    pub schema: &'a Entry,
    /// Its key.
    pub thing: &'a str,
    /// Whether the resource is named for this API too, and not only for the thing.
    pub is_certain: bool,
    pub evidence: String,
    matches: usize,
}

pub fn all<'a>(
    model: &'a Model,
    things: &'a BTreeMap<String, Thing<'a>>,
    provider: &'a Provider,
) -> Vec<Link<'a>> {
    // Each resource under every ending of its name, with the words before that ending.
    let mut by_ending = HashMap::<_, Vec<_>>::new();
    for ((_, name), schema) in provider
        .entries
        .iter()
        .filter(|it| it.0.0 == Kind::Resource)
    {
        for (at, _) in name.match_indices('_') {
            by_ending
                .entry(squashed(&name[at..]))
                .or_default()
                .push((name, schema, &name[..at]));
        }
    }
    let mut links = Vec::new();
    for (key, thing) in things {
        let candidates = by_ending.get(&squashed(&thing.noun)).into_iter().flatten();
        let mut found = Vec::from_iter(
            candidates
                .filter_map(|&(name, schema, start)| link(model, key, thing, name, schema, start)),
        );
        found.sort_by_key(|it| std::cmp::Reverse(it.rank()));
        match &found[..] {
            [best, second, ..] if !best.is_certain && best.rank() == second.rank() => {}
            _ => links.extend(
                found
                    .into_iter()
                    .enumerate()
                    .filter(|(at, it)| *at == 0 || it.is_certain)
                    .map(|it| it.1),
            ),
        }
    }
    // Several things may claim one resource, as `/orgs/{}/hooks` and `/repos/{}/hooks` do.
    links.sort_by_key(|it| (it.resource, std::cmp::Reverse(it.rank())));
    links.dedup_by(|second, best| {
        let is_rival = second.resource == best.resource;
        best.is_certain &= !(is_rival && second.rank() == best.rank());
        is_rival
    });
    links
}

impl Link<'_> {
    fn rank(&self) -> (bool, usize) {
        (self.is_certain, self.matches)
    }
}

/// `start` is the resource's name before the noun: the provider's name, and perhaps more words.
fn link<'a>(
    model: &'a Model,
    key: &'a str,
    thing: &Thing<'a>,
    resource: &'a Name,
    schema: &'a Entry,
    start: &str,
) -> Option<Link<'a>> {
    let create = thing.first(Action::Create)?;
    let noun = squashed(&thing.noun);
    let mut spots = Spots::default();
    let mut walk = Walk {
        graph: &model.graph,
        noun: &noun,
        spots: &mut spots,
        is_shallow: true,
    };
    walk.operation(create, Direction::Input, &schema.block);
    let matched = BTreeSet::from_iter(spots.matched.iter().copied());
    let required = schema.block.members.iter().filter(|it| it.1.required);
    let (filled, unfilled): (Vec<_>, Vec<_>) =
        required.partition(|it| matched.contains(it.0.as_str()));

    let (provider, middle) = start.split_once('_').unwrap_or((start, ""));
    let middle = squashed(middle);
    let service = model
        .names
        .iter()
        .find(|name| match (model.family, squashed(name)) {
            (Family::Botocore | Family::Smithy, name) => {
                name == middle
                    || middle.is_empty()
                        && thing
                            .noun
                            .match_indices('_')
                            .any(|(at, _)| squashed(&thing.noun[..at]) == name)
            }
            (Family::OpenApi, _) => {
                let is_placed = middle.is_empty()
                    || thing
                        .parent
                        .as_ref()
                        .is_some_and(|it| squashed(it) == middle);
                let mut words = name.split(|it: char| !it.is_alphanumeric());
                is_placed
                    && filled.len() >= unfilled.len()
                    && words.any(|it| it.eq_ignore_ascii_case(provider))
            }
        });
    // Several APIs may share an endpoint or a signing name, as the versions of API Gateway do.
    let is_certain = service.is_some() && service == model.names.first();
    let fits_both_ways = !spots.lacks_required && unfilled.is_empty();
    let is_telling = matched.iter().filter(|it| !COMMON.contains(it)).count() > 1;
    let thing = format!("the `{}` that `{}` creates", thing.noun, create.name);
    let name = match service {
        _ if matched.is_empty() => return None,
        Some(service) if is_certain => format!("It is named for `{service}` and for {thing}"),
        Some(alias) if fits_both_ways => format!(
            "It is named for {thing}, and for `{alias}`, which other APIs may use too. Each \
             requires only what the other has"
        ),
        None if fits_both_ways && is_telling => format!(
            "It is named for {thing}, but not for this API. Each requires only what the other has"
        ),
        _ => return None,
    };
    Some(Link {
        resource,
        schema,
        thing: key,
        is_certain,
        evidence: format!(
            "{name}, and the request has members for its {}.",
            listed(matched.iter().take(MOST_NAMED), matched.len(), "and")
        ),
        matches: matched.len(),
    })
}
