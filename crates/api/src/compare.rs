//! The changes between two models, each once, with its verdict and its words.

use std::collections::{BTreeMap, HashMap, HashSet};

use std::sync::Arc;

use underpin_edit::{Error, Place, listed};
use underpin_interface::Name;
use underpin_interface::graph::{self, Change, Direction, Entry, Facet, Fact, Owner, Site, Step};

use crate::Model;
use crate::model::{facet, kind, role};
use crate::policy::Policy;

/// How many things a sentence names.
pub(crate) const MOST_NAMED: usize = 3;

#[derive(Debug)]
pub struct Finding<'a> {
    /// Such as `VirtualNodeSpec.backends[]` or `GET /pets query.limit`.
    pub path: String,
    pub kind: &'static str,
    /// What happened, to follow the path.
    pub summary: String,
    /// Empty if it breaks nothing.
    pub breaks: Vec<Direction>,
    /// A guess at the member that takes its place.
    pub successor: Option<Name>,
    /// With the side that it is on: 0 for the old, where the new has no such thing.
    pub place: Option<(usize, Place)>,
    pub change: Change<'a>,
}

/// An operation whose id is the same at another path is the same operation, which moved.
fn pair_moved(old: &Model, new: &mut Model) {
    let by_id = |model: &Model| {
        let mut by_id = HashMap::<_, Vec<_>>::new();
        for (index, entry) in model.graph.entries.iter().enumerate() {
            if let Some(Facet::Note(id)) = model.graph[entry.root].facet(facet::OPERATION_ID) {
                by_id.entry(id.clone()).or_default().push(index);
            }
        }
        by_id
    };
    let before = by_id(old);
    for (id, after) in by_id(new) {
        if let (Some([before]), [after]) = (before.get(&id).map(Vec::as_slice), &after[..]) {
            new.graph.entries[*after].aliases = vec![old.graph.entries[*before].key().clone()];
        }
    }
}

/// Two versions of one API.
pub struct Pair([Model; 2]);

impl Pair {
    pub fn new(old: Model, mut new: Model) -> Result<Self, Error> {
        if old.family != new.family {
            let (old, new) = (old.family, new.family);
            return Err(Error::new(format!(
                "one is {old}, and the other {new}: give two versions of one model"
            )));
        }
        pair_moved(&old, &mut new);
        Ok(Self([old, new]))
    }

    /// The old and the new.
    pub fn models(&self) -> [&Model; 2] {
        self.0.each_ref()
    }

    pub fn findings<'a>(&'a self) -> Result<Vec<Finding<'a>>, Error> {
        let models @ [old, new] = self.models();
        let policy = Policy { models };
        let changes =
            graph::diff(&old.graph, &new.graph).map_err(|it| Error::new(it.to_string()))?;
        let finding = |change: Change<'a>| Finding {
            path: path(&change.site),
            kind: kind_of(&change),
            summary: summary(&change),
            breaks: policy.breaks(&change),
            successor: None,
            place: place(models, &change),
            change,
        };
        let mut findings = Vec::from_iter(
            changes
                .into_iter()
                .filter(|it| !policy.is_silent(it))
                .map(finding),
        );
        guess_successors(models, &mut findings);
        Ok(fold_prefixes(findings))
    }
}

impl Finding<'_> {
    pub fn is_breaking(&self) -> bool {
        !self.breaks.is_empty()
    }

    /// The operations that send it, or that receive it.
    pub fn operations(&self, direction: Direction) -> impl Iterator<Item = &Name> {
        let entries = self.change.entries(direction).iter();
        entries
            .filter(|it| it.kind != kind::SERVICE)
            .map(|it| &it.name)
    }

    /// A clause on who reaches a shared shape. For a break, only on those that it breaks.
    pub fn reach(&self) -> Option<String> {
        let Owner::Shape(_) = self.change.site.owner else {
            return None;
        };
        let clause = |direction: Direction| {
            let (names, count) = (
                self.operations(direction),
                self.change.entries(direction).len(),
            );
            let names = Vec::from_iter(names.take(MOST_NAMED + 1));
            let count = if names.len() > MOST_NAMED {
                count
            } else {
                names.len()
            };
            let verb = if direction == Direction::Input {
                "sent to"
            } else {
                "received from"
            };
            let names = listed(names.iter().take(MOST_NAMED), count, "and");
            (count > 0).then(|| format!("{verb} {names}"))
        };
        let shown = self
            .change
            .directions()
            .filter(|it| !self.is_breaking() || self.breaks.contains(it));
        Some(Vec::from_iter(shown.filter_map(clause)).join("; ")).filter(|it| !it.is_empty())
    }

    pub fn advice(&self) -> &'static str {
        match (self.kind, &self.breaks[..]) {
            ("uri", _) => "Call the new address.",
            ("removed" | "deprecated", _) if self.change.site.path.is_empty() => "Stop using it.",
            ("security", _) => "Send credentials that it takes.",
            ("promise", _) => "Plan for it to change or go sooner.",
            ("default", _) => "Send the old default, if you rely on it.",
            ("removed" | "deprecated", _) => "Stop sending and reading it.",
            (_, [Direction::Input]) => "Change the requests that no longer fit.",
            (_, [Direction::Output]) => "Change the code that reads it.",
            _ => "Change the code that sends or reads it.",
        }
    }
}

/// A dot after a URL would read as a part of it.
fn path(site: &Site) -> String {
    let text = site.to_string();
    match (&site.owner, site.path.first()) {
        (Owner::Entry(_, name), Some(Step::Member(_))) if name.contains(' ') => {
            format!("{name} {}", &text[name.len() + 1..])
        }
        _ => text,
    }
}

fn kind_of(change: &Change) -> &'static str {
    match &change.fact {
        Fact::Facet { key, .. } => match key.as_str() {
            facet::URI => "uri",
            facet::WIRE => "wire",
            facet::SECURITY => "security",
            facet::STABILITY | facet::SUNSET => "promise",
            key if key.starts_with(facet::SUBTYPE) => "type",
            _ => change.fact.kind(),
        },
        _ if moved(change).is_some() => "uri",
        fact => fact.kind(),
    }
}

fn summary(change: &Change) -> String {
    match moved(change) {
        Some([old, new]) if change.site.owner.name() == old => format!("moved to `{new}`"),
        Some([old, new]) => format!("moved from `{old}` to `{new}`"),

        None => change.fact.summary(),
    }
}

/// The method and the path on each side, if this is a change to them.
fn moved<'a>(change: &Change<'a>) -> Option<[&'a str; 2]> {
    match (&change.fact, &change.inputs[..]) {
        (Fact::EntryRenamed(new), [old]) if old.key() != new.key() => Some([&old.name, &new.name]),
        (
            Fact::Facet {
                key,
                old: Some(Facet::Rule(old)),
                new: Some(Facet::Rule(new)),
            },
            _,
        ) if *key == facet::URI => Some([old, new]),
        _ => None,
    }
}

fn place(models: [&Model; 2], change: &Change) -> Option<(usize, Place)> {
    let is_gone = matches!(change.fact, Fact::EntryRemoved | Fact::MemberRemoved);
    let side = usize::from(!is_gone);
    let of_shape = |id: graph::ShapeId| models[side].graph[id].place;
    let number = (change.members[side].and_then(|it| it.place))
        .or_else(|| of_shape(change.holders.first()?[side]))
        .or_else(|| of_shape(change.shapes[side]?))?;
    Some((side, models[side].place(number)))
}

/// Where an object loses one member and gains one, and both have the same type.
fn guess_successors(models: [&Model; 2], findings: &mut [Finding]) {
    let mut families = BTreeMap::<_, [Vec<usize>; 2]>::new();
    for (index, Finding { change, .. }) in findings.iter().enumerate() {
        let side = match change.fact {
            Fact::MemberRemoved => 0,
            Fact::MemberAdded { .. } => 1,
            _ => continue,
        };
        let member =
            change.members[side].filter(|it| ["property", role::PARAMETER].contains(&it.role));
        if let Some((member, (_, above))) = member.zip(change.site.path.split_last()) {
            let location = member
                .name
                .split('.')
                .next()
                .filter(|_| member.role == role::PARAMETER);
            let key = (change.site.owner.clone(), above.to_vec(), location);
            families.entry(key).or_default()[side].push(index);
        }
    }
    for [gone, come] in families.into_values() {
        let (&[gone], &[come]) = (&gone[..], &come[..]) else {
            continue;
        };
        let (Some(old), Some(new)) = (
            findings[gone].change.members[0],
            findings[come].change.members[1],
        ) else {
            continue;
        };
        if models[0].graph.describe(old.shape) == models[1].graph.describe(new.shape) {
            findings[gone].successor = Some(new.name.clone());
        }
    }
}

/// The steps at the start of two paths, before all that they have in common.
fn prefixes([old, new]: [&str; 2]) -> Option<[String; 2]> {
    let ((method, old), (same, new)) = (old.split_once(' ')?, new.split_once(' ')?);
    let shared = old
        .rsplit('/')
        .zip(new.rsplit('/'))
        .take_while(|(a, b)| a == b)
        .count();
    let start = |path: &str| {
        Vec::from_iter(
            path.split('/')
                .take(path.split('/').count().saturating_sub(shared)),
        )
        .join("/")
    };
    (method == same && shared > 0).then(|| [old, new].map(start))
}

/// Many operations that move in the same way are one change.
fn fold_prefixes(mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, finding) in findings.iter().enumerate() {
        if let Some(prefixes) = moved(&finding.change).and_then(prefixes) {
            groups.entry(prefixes).or_default().push(index);
        }
    }
    let mut folded = HashSet::new();
    for ([old, new], indexes) in groups.into_iter().filter(|it| it.1.len() > 1) {
        let entries: Arc<[&Entry]> = indexes
            .iter()
            .flat_map(|it| findings[*it].change.inputs.iter().copied())
            .collect();
        let whose = format!("of {} operations", entries.len());
        let first = &mut findings[indexes[0]];
        first.path = "URI".into();
        first.summary = match (old.as_str(), new.as_str()) {
            ("", _) => format!("{whose} gains the prefix `{new}`"),
            (_, "") => format!("{whose} loses the prefix `{old}`"),
            _ => format!("{whose} starts with `{new}`, instead of `{old}`"),
        };
        (first.change.inputs, first.change.outputs) = (entries.clone(), entries);
        folded.extend(indexes.into_iter().skip(1));
    }
    let kept = findings
        .into_iter()
        .enumerate()
        .filter(|it| !folded.contains(&it.0));
    kept.map(|it| it.1).collect()
}
