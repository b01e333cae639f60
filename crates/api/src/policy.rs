//! Which changes can break a client that worked. A request breaks when it allows less, and a
//! response when it allows more.

use underpin_interface::graph::{Change, Direction, Effect, Facet, Fact, Form, Member, Shape};

use crate::model::{facet, kind, role};
use crate::{Family, Model};

pub struct Policy<'a> {
    pub models: [&'a Model; 2],
}

impl Policy<'_> {
    /// The directions in which a change breaks.
    pub fn breaks(&self, change: &Change) -> Vec<Direction> {
        let breaks = |direction: &Direction| self.breaks_in(change, *direction);
        change.directions().filter(breaks).collect()
    }

    /// Whether a change says nothing that a client could notice, or that another does not say.
    pub fn is_silent(&self, change: &Change) -> bool {
        let role = change.member().map(|it| it.role);
        match change.fact {
            Fact::Retargeted { .. } => true,
            Fact::MemberAdded { .. } | Fact::MemberRemoved => role == Some(role::SCHEME),
            _ => false,
        }
    }

    fn is_smithy(&self) -> bool {
        self.models[0].family == Family::Smithy
    }

    fn shape(&self, change: &Change, side: usize) -> Option<&Shape> {
        Some(&self.models[side].graph[change.shapes[side]?])
    }

    fn breaks_in(&self, change: &Change, direction: Direction) -> bool {
        let is_input = direction == Direction::Input;
        let effect = match &change.fact {
            Fact::EntryRemoved => {
                return change.inputs.iter().any(|it| it.kind != kind::SERVICE);
            }
            Fact::EntryRenamed(new) => {
                return change.inputs.iter().any(|old| old.key() != new.key());
            }
            Fact::MemberRemoved => return change.members[0].is_some_and(is_missed),
            Fact::Flow { new, .. } if !new.has(direction) => return true,
            Fact::Flow { .. } => return is_input && change.member().is_some_and(|it| it.required),
            // Clients must take values that they do not know.
            Fact::ValuesAdded(_) | Fact::Enumerated(false) if self.is_open(change) => return false,
            Fact::Enumerated(true)
                if !self.is_smithy() && self.shape(change, 1).is_some_and(has_open_values) =>
            {
                return false;
            }
            Fact::Type { .. } | Fact::Wrapped { .. } if !self.is_smithy() => self.retyped(change),
            Fact::VariantAdded(_) | Fact::VariantRemoved(_) if self.is_covered(change) => {
                Effect::None
            }
            Fact::Facet { key, old, new } => match (key.as_str(), *old, *new) {
                (facet::URI | facet::WIRE, ..) => return true,
                (facet::DEFAULT, Some(_), Some(_)) => return is_input,
                (facet::SECURITY, ..) => return self.refuses_credentials(change),
                // Smithy's clients check no constraint on what they receive.
                _ if self.is_smithy() && *key != facet::FORMAT && !is_input => return false,
                // No client can count on a response that never gains a property.
                (facet::CLOSED, ..) if !is_input => return false,
                (facet::FORMAT, ..) if self.is_smithy() => Effect::Shifts,
                (facet::FORMAT, Some(Facet::Rule(old)), Some(Facet::Rule(new))) => {
                    order::<str>(old, new, holds_format)
                }
                (facet::MULTIPLE, Some(Facet::Rule(old)), Some(Facet::Rule(new))) => {
                    order::<str>(old, new, divides)
                }
                (key, None, _) if key.starts_with(facet::SUBTYPE) => Effect::Widens,
                (key, _, None) if key.starts_with(facet::SUBTYPE) => Effect::Narrows,
                _ => change.fact.effect(),
            },
            fact => fact.effect(),
        };
        match effect {
            Effect::None => false,
            Effect::Narrows => is_input,
            Effect::Widens => !is_input,
            Effect::Shifts => true,
        }
    }

    fn is_open(&self, change: &Change) -> bool {
        self.shape(change, 0).is_some_and(has_open_values)
    }

    fn retyped(&self, change: &Change) -> Effect {
        let (Some(old), Some(new)) = (self.shape(change, 0), self.shape(change, 1)) else {
            return Effect::Shifts;
        };
        let is_text = change.member().is_some_and(is_sent_as_text);
        match (&change.fact, &new.form) {
            // `?tag=a` is also a list of one.
            (Fact::Wrapped { .. }, _) if is_text && !needs_several(new) => Effect::Widens,
            _ => order(&old.form, &new.form, |outer, inner| {
                holds(outer, inner, is_text)
            }),
        }
    }

    /// Whether the other side takes a variant all the same, as `number` takes `integer`.
    fn is_covered(&self, change: &Change) -> bool {
        let side = usize::from(change.shapes[0].is_none());
        let (Some(variant), other) = (self.shape(change, side), &self.models[1 - side].graph)
        else {
            return false;
        };
        let takes = |it: &Shape| {
            it.facets.is_empty() && it.values.is_none() && holds(&it.form, &variant.form, false)
        };
        change
            .holders
            .iter()
            .all(|holder| match &other[holder[1 - side]].form {
                Form::Union(all) => all.iter().any(|it| takes(&other[*it])),
                _ => takes(&other[holder[1 - side]]),
            })
    }

    fn refuses_credentials(&self, change: &Change) -> bool {
        let of_side = |side: usize| self.models[side].requirements.get(&change.shapes[side]?);
        let (Some(old), Some(new)) = (of_side(0), of_side(1)) else {
            return true;
        };
        !old.iter()
            .all(|held| new.contains(held) || new.iter().any(|needed| needed.is_subset(held)))
    }
}

fn has_open_values(shape: &Shape) -> bool {
    shape.values.as_ref().is_some_and(|it| it.is_open)
}

fn needs_several(list: &Shape) -> bool {
    matches!(list.facet("minItems"), Some(Facet::Least(it)) if it.value > 1.0)
}

/// An error that no longer comes harms nobody.
fn is_missed(member: &Member) -> bool {
    match member.role {
        role::ERROR => false,
        role::STATUS => member.name.starts_with(['2', '3']),
        _ => true,
    }
}

fn is_sent_as_text(member: &Member) -> bool {
    match member.role {
        role::PARAMETER => true,
        role::MEDIA_TYPE => member.key().starts_with("text/") || member.key().ends_with("xml"),
        _ => false,
    }
}

fn order<T: ?Sized>(old: &T, new: &T, holds: impl Fn(&T, &T) -> bool) -> Effect {
    match (holds(old, new), holds(new, old)) {
        (true, true) => Effect::None,
        (true, false) => Effect::Narrows,
        (false, true) => Effect::Widens,
        (false, false) => Effect::Shifts,
    }
}

/// Whether each value of `inner` is one of `outer`.
fn holds(outer: &Form, inner: &Form, is_text: bool) -> bool {
    match (outer.word(), inner.word()) {
        ("any", _) | (_, "nothing") | ("number", "integer") => true,
        ("string", "any" | "boolean" | "integer" | "number") => is_text,
        _ => false,
    }
}

fn holds_format(outer: &str, inner: &str) -> bool {
    matches!(
        (outer, inner),
        ("int64" | "double", "int32") | ("double", "float") | ("uri-reference", "uri")
    )
}

fn divides(divisor: &str, multiple: &str) -> bool {
    match (divisor.parse::<f64>(), multiple.parse::<f64>()) {
        (Ok(divisor), Ok(multiple)) => {
            let times = multiple / divisor;
            times.round() >= 1.0 && (times - times.round()).abs() < 1e-9
        }
        _ => false,
    }
}
