//! What a description promises of the future, by the extensions `x-stability-level` and `x-sunset`.
//!
//! To take a promise back is a break. A break of which the old description gave notice is excused.

use std::time::{Duration, SystemTime};

use underpin_interface::graph::{Change, Facet, Fact};

use crate::model::facet;
use crate::{Finding, Model};

/// With no level, all is promised, and with an unknown one nothing.
const LEVELS: [&str; 4] = ["draft", "alpha", "beta", "stable"];
/// These say that anything may change at any time.
const UNSTABLE: [&str; 2] = ["draft", "alpha"];

fn note(facet: Option<&Facet>) -> Option<&str> {
    match facet? {
        Facet::Note(text) => Some(text),
        _ => None,
    }
}

/// It may be on the member or on its shape.
fn facet_of<'a>(
    model: &'a Model,
    change: &Change<'a>,
    side: usize,
    key: &str,
) -> Option<&'a Facet> {
    let of_shape = || model.graph[change.shapes[side]?].facet(key);
    change.members[side]
        .and_then(|it| it.facet(key))
        .or_else(of_shape)
}

/// The start of a day in UTC, from a date with or without a time.
fn day(text: &str) -> Option<SystemTime> {
    humantime::parse_rfc3339(&format!("{}T00:00:00Z", text.get(..10)?)).ok()
}

pub fn lowers_level(levels: [Option<&str>; 2]) -> bool {
    let [old, new] = levels.map(|level| {
        LEVELS
            .iter()
            .position(|it| *it == level.unwrap_or("stable"))
    });
    new < old
}

/// What is deprecated with no date that can be read may go at any time.
pub fn shortens_notice<'a>(new: &'a Model, change: &Change<'a>, dates: [Option<&str>; 2]) -> bool {
    match dates.map(|it| it.map(day)) {
        [Some(Some(_)), None] => facet_of(new, change, 1, facet::DEPRECATED).is_some(),
        [None, Some(new)] => new.is_none(),
        [Some(old), Some(new)] => new < old,
        [_, None] => false,
    }
}

impl<'a> Finding<'a> {
    /// The notice that the old description gave of this break, as a sentence.
    pub fn excuse(&self, old: &'a Model, now: SystemTime) -> Option<String> {
        const DAY: Duration = Duration::from_hours(24);
        let change = &self.change;
        let is_gone = matches!(change.fact, Fact::EntryRemoved | Fact::MemberRemoved);
        let sunset = note(facet_of(old, change, 0, facet::SUNSET)).filter(|_| is_gone);
        if let Some(date) = sunset.filter(|it| day(it).is_some_and(|it| it + DAY <= now)) {
            return self
                .is_breaking()
                .then(|| format!("Its sunset, {date}, has passed."));
        }
        let entries = self.breaks.iter().flat_map(|it| change.entries(*it));
        let mut levels = entries.map(|it| note(old.graph[it.root].facet(facet::STABILITY)));
        (self.is_breaking() && levels.all(|level| level.is_some_and(|it| UNSTABLE.contains(&it))))
            .then(|| "Each operation that it breaks was marked `draft` or `alpha`.".into())
    }
}
