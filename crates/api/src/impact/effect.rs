//! What one break does to one resource.

use std::collections::BTreeMap;

use serde::Serialize;
use underpin_interface::graph::{Direction, Fact};

use super::arguments::{Spot, Spots, argument, bare_name, has_members};
use super::things::Thing;
use super::words::{singular, snake, squashed};
use crate::{Finding, Model};

#[derive(Debug, Serialize)]
pub struct Effect {
    /// The path and the kind of the change.
    pub change: String,
    pub kind: &'static str,
    /// `None` where the change is to no member, or no argument has the member's name.
    pub argument: Option<String>,
    /// Whether the resource has no such argument yet, so that its name is a proposal.
    pub is_new: bool,
    /// Whether code that uses the resource has to change. `None` where the schema cannot tell.
    pub hits_users: Option<bool>,
    /// What follows for the resource, as a clause.
    pub consequence: String,
    pub evidence: String,
    /// Whether a state holds the argument in a form that will no longer fit.
    pub moves_state: bool,
    /// What to tell users in the release before, if they can act on it.
    pub deprecation: Option<String>,
}

pub fn of(models: [&Model; 2], thing: &Thing, spots: &Spots, finding: &Finding) -> Vec<Effect> {
    let reached = finding
        .breaks
        .iter()
        .flat_map(|it| finding.change.entries(*it));
    let mut own = reached.filter(|entry| {
        thing
            .operations
            .iter()
            .any(|it| std::ptr::eq(it.1, **entry))
    });
    let Some(operation) = own.next() else {
        return Vec::new();
    };
    let unplaced = |hits_users, consequence: &str| Effect {
        change: finding.path.clone(),
        kind: finding.kind,
        argument: None,
        is_new: false,
        hits_users,
        consequence: consequence.into(),
        evidence: format!("It reaches `{}`.", operation.name),
        moves_state: false,
        deprecation: None,
    };
    if matches!(finding.kind, "uri" | "wire") {
        return vec![unplaced(
            Some(false),
            "only the provider's client has to follow",
        )];
    }
    // An argument that is both sent and read is judged as sent.
    let mut by_path = BTreeMap::new();
    for spot in
        spots_of(models[0], spots, finding).filter(|it| finding.breaks.contains(&it.direction))
    {
        let known = by_path.entry(&spot.path).or_insert(spot);
        if spot.direction < known.direction {
            *known = spot;
        }
    }
    let placed = by_path
        .into_values()
        .filter_map(|spot| placed(models[1], thing, spot, finding, unplaced(Some(true), "")));
    let mut effects = Vec::from_iter(placed);
    if effects.is_empty() {
        effects.push(match finding.change.fact {
            Fact::EntryRemoved => {
                unplaced(None, "the resource needs another operation, or has to go")
            }
            _ => unplaced(
                None,
                "no argument has its name, so see whether the provider uses it",
            ),
        });
    }
    effects
}

fn spots_of<'s, 'a>(
    old: &'s Model,
    spots: &'s Spots<'a>,
    finding: &'s Finding,
) -> impl Iterator<Item = &'s Spot<'a>> {
    let of_holder = |&[holder, _]: &[_; 2]| {
        let name = finding.change.members[0].map(|it| &it.name);
        match old.graph[holder]
            .members()
            .iter()
            .find(|it| Some(&it.name) == name)
        {
            Some(member) => spots.members.get(&(holder, member.name.clone())),
            None => spots.shapes.get(&holder),
        }
    };
    finding
        .change
        .holders
        .iter()
        .filter_map(of_holder)
        .flatten()
}

fn placed(
    new: &Model,
    thing: &Thing,
    spot: &Spot,
    finding: &Finding,
    mut effect: Effect,
) -> Option<Effect> {
    let (mut path, mut members) = (
        Vec::from_iter(spot.path.iter().map(|it| it.to_string())),
        spot.members.clone(),
    );
    let mut kept = spot.argument;
    if let (Fact::MemberAdded { .. }, Some(member)) =
        (&finding.change.fact, finding.change.members[1])
    {
        let noun = Some(squashed(&thing.noun)).filter(|_| path.is_empty());
        let known = argument(
            &new.graph,
            member,
            spot.block?,
            noun.as_deref(),
            spot.direction,
        );
        let name = snake(bare_name(member));
        let proposal = if has_members(&new.graph, member.shape)
            && new.graph[member.shape].form.word() == "list"
        {
            singular(&name)
        } else {
            name
        };
        path.push(known.map_or(proposal, |it| it.0.into()));
        members.push(bare_name(member));
        kept = known.map(|it| it.1);
    } else if path.is_empty() {
        return None;
    }
    let (path, is_sent) = (path.join("."), spot.direction == Direction::Input);
    let message = if is_sent { "request" } else { "response" };
    let (members, operation) = (members.join("."), &spot.operation.name);
    effect.is_new = kept.is_none();
    effect.evidence = match (effect.is_new, path.rsplit_once('.')) {
        (false, _) => format!("It is `{members}` in the {message} of `{operation}`, name by name."),
        (true, None) => format!("The {message} of `{operation}` gains `{members}`."),
        (true, Some((above, _))) => format!(
            "The {message} of `{operation}` gains `{members}`, in what `{above}` is sent as."
        ),
    };
    let successor = finding
        .successor
        .as_ref()
        .map(|it| snake(it.rsplit('.').next().unwrap_or(it)));
    let (consequence, note) = match (finding.kind, &finding.change.fact) {
        ("required", _) if kept.is_some_and(|it| it.required) => {
            effect.hits_users = Some(false);
            ("the provider requires it already".into(), None)
        }
        ("required", _) if effect.is_new => (
            "users have to give a new argument".into(),
            Some("is new, and will be required".into()),
        ),
        ("required", _) => (
            "users have to set it".into(),
            Some("will be required".into()),
        ),
        ("removed" | "read-only", _) if is_sent || finding.kind == "removed" => {
            effect.moves_state = successor.is_some();
            let hint = successor.map(|it| format!(", perhaps for `{it}`"));
            let note = if finding.kind == "removed" {
                "is deprecated, and will be removed"
            } else {
                "will be read-only"
            };
            (
                format!("it has to go{}", hint.unwrap_or_default()),
                Some(note.to_owned()),
            )
        }
        (_, Fact::Type { .. } | Fact::Wrapped { .. } | Fact::Unwrapped { .. }) => {
            effect.moves_state = true;
            (
                "its type has to change".into(),
                Some("is deprecated in this form, and its type will change".into()),
            )
        }
        ("default", _) if kept.is_some_and(|it| it.required) => {
            effect.hits_users = Some(false);
            ("the provider always sends it".into(), None)
        }
        // A schema shows neither a provider's validation nor its defaults.
        _ => {
            effect.hits_users = None;
            let who = if is_sent {
                "send a value that no longer fits"
            } else {
                "read it"
            };
            (
                format!("it hits users who {who}, unless the provider makes up for it"),
                None,
            )
        }
    };
    effect.consequence = consequence;
    effect.deprecation = note.map(|it: String| format!("`{path}` {it}"));
    effect.argument = Some(path);
    Some(effect)
}
