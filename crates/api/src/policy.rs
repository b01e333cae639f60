//! Which changes can break a client that worked. A request breaks when it allows less, and a
//! response when it allows more.

use underpin_interface::graph::{Change, Direction, Effect, Facet, Fact, Form, Member, Shape};

use crate::model::{facet, kind, role};
use crate::promise::{lowers_level, shortens_notice};
use crate::subsets::{Side, divides, holds_format, order};
use crate::{Family, Model};

pub struct Policy<'a> {
    pub models: [&'a Model; 2],
}

impl Policy<'_> {
    /// The directions in which a change breaks.
    pub fn breaks(&self, change: &Change) -> Vec<Direction> {
        let effect = self.effect(change);
        let breaks = |direction: &Direction| match (&change.fact, effect) {
            (Fact::Flow { new, .. }, _) if !new.has(*direction) => true,
            (_, Effect::None) => false,
            (_, Effect::Narrows) => *direction == Direction::Input,
            (_, Effect::Widens) => *direction == Direction::Output,
            (_, Effect::Shifts) => true,
        };
        change.directions().filter(breaks).collect()
    }

    /// Whether a change says nothing that a client could notice, or that another does not say.
    pub fn is_silent(&self, change: &Change) -> bool {
        let role = change.member().map(|it| it.role);
        match change.fact {
            Fact::Retargeted { .. } => !self.replaces_variant(change),
            Fact::MemberAdded { .. } | Fact::MemberRemoved => role == Some(role::SCHEME),
            _ => false,
        }
    }

    fn is_aws(&self) -> bool {
        self.models[0].family != Family::OpenApi
    }

    fn shape(&self, change: &Change, side: usize) -> Option<&Shape> {
        Some(&self.models[side].graph[change.shapes[side]?])
    }

    fn side(&self, change: &Change, side: usize) -> Side<'_> {
        let graph = &self.models[side].graph;
        Side {
            graph,
            member: change.member().map(|it| (it.role, it.key().clone())),
        }
    }

    /// A change that only senders notice narrows, and one that all notice shifts.
    fn effect(&self, change: &Change) -> Effect {
        let only_if = |is_so: bool, effect| if is_so { effect } else { Effect::None };
        let is_open = |side| {
            self.shape(change, side)
                .and_then(|it| it.values.as_ref())
                .is_some_and(|it| it.is_open)
        };
        let entry = change.inputs.first();
        match &change.fact {
            Fact::EntryRemoved => only_if(
                entry.is_some_and(|it| it.kind != kind::SERVICE),
                Effect::Shifts,
            ),
            Fact::EntryRenamed(new) => only_if(
                entry.is_some_and(|old| old.key() != new.key()),
                Effect::Shifts,
            ),
            Fact::MemberRemoved => {
                only_if(change.members[0].is_some_and(is_missed), Effect::Shifts)
            }
            Fact::Flow { .. } => only_if(
                change.member().is_some_and(|it| it.required),
                Effect::Narrows,
            ),
            Fact::Retargeted { .. } => Effect::Shifts,
            // Clients must take values that they do not know.
            Fact::ValuesAdded(_) | Fact::Enumerated(false) if is_open(0) => Effect::None,
            Fact::Enumerated(true) if is_open(1) && !self.is_aws() => Effect::None,
            Fact::Type { .. } | Fact::Wrapped { .. } if !self.is_aws() => self.retyped(change),
            Fact::VariantAdded(_) if self.makes_ambiguous(change) => Effect::Shifts,
            Fact::VariantAdded(_) | Fact::VariantRemoved(_) if self.is_covered(change) => {
                Effect::None
            }
            Fact::Facet { key, old, new } => self.facet(change, key, [*old, *new]),
            fact => fact.effect(),
        }
    }

    fn facet(&self, change: &Change, key: &str, facets: [Option<&Facet>; 2]) -> Effect {
        let texts = facets.map(|it| match it? {
            Facet::Rule(text) | Facet::Note(text) => Some(text.as_str()),
            _ => None,
        });
        let can_be_left_out = change
            .member()
            .is_none_or(|it| !it.required && it.role != role::MEDIA_TYPE);
        match (key, texts) {
            (facet::URI | facet::WIRE, _) => Effect::Shifts,
            (facet::DEFAULT, [Some(_), Some(_)]) if can_be_left_out => Effect::Narrows,
            (facet::SECURITY, _) if self.refuses_credentials(change) => Effect::Narrows,
            (facet::STABILITY, _) if lowers_level(texts) => Effect::Shifts,
            (facet::SUNSET, _) if shortens_notice(self.models[1], change, texts) => Effect::Shifts,
            (facet::FORMAT, _) if self.is_aws() => Effect::Shifts,
            (facet::FORMAT, [Some(old), Some(new)]) => {
                order(holds_format(old, new), holds_format(new, old))
            }
            (facet::MULTIPLE, [Some(old), Some(new)]) => {
                order(divides(old, new), divides(new, old))
            }
            (facet::MAPPING | facet::SCHEMES, _) => Effect::None,
            _ if key.starts_with(facet::SUBTYPE) => order(facets[0].is_some(), facets[1].is_some()),
            // Smithy's clients check no constraint on what they receive, and no client can count
            // on a response that never gains a property.
            _ if self.is_aws() || key == facet::CLOSED => match change.fact.effect() {
                Effect::Narrows | Effect::Shifts => Effect::Narrows,
                Effect::Widens | Effect::None => Effect::None,
            },
            _ => change.fact.effect(),
        }
    }

    fn retyped(&self, change: &Change) -> Effect {
        let (Some(old), Some(new)) = (self.shape(change, 0), self.shape(change, 1)) else {
            return Effect::Shifts;
        };
        let [before, after] = [0, 1].map(|side| self.side(change, side));
        match (&change.fact, &old.form, &new.form) {
            // The differ goes on to compare what limits the values of these.
            (Fact::Wrapped { .. }, ..) if after.takes_one_item(new) => Effect::Widens,
            (_, Form::Scalar(_), Form::Scalar(_)) => {
                order(before.has_type(old, new), after.has_type(new, old))
            }
            _ => order(before.takes(old, new), after.takes(new, old)),
        }
    }

    /// Whether the other side takes a variant all the same, as `number` takes `integer`.
    fn is_covered(&self, change: &Change) -> bool {
        let side = usize::from(change.shapes[0].is_none());
        let mut other = self.side(change, 1 - side);
        if !change
            .holders
            .iter()
            .all(|it| matches!(other.graph[it[1 - side]].form, Form::List(_)))
        {
            // A generated client has no way left to pass a type that was taken off a list, though
            // as text it might do.
            other.member = None;
        }
        let is_untyped = |it: &[_; 2]| self.models[1].untyped.contains(&it[1]);
        if side == 0 && change.fact.kind() == "nullable" && change.holders.iter().all(is_untyped) {
            return true;
        }
        let takes = |variant| {
            change
                .holders
                .iter()
                .all(|it| other.takes(&other.graph[it[1 - side]], variant))
        };
        self.shape(change, side).is_some_and(takes)
    }

    /// A value must fit exactly one alternative of a `oneOf`. Where an object becomes one, and all
    /// that was valid also fits a further alternative, nothing that was valid still is.
    fn makes_ambiguous(&self, change: &Change) -> bool {
        let (Some(added), Some(&[old, new])) = (self.shape(change, 1), change.holders.first())
        else {
            return false;
        };
        let [before, after] = self.models.map(|it| &it.graph);
        let fits = |member: &Member| match before[old]
            .members()
            .iter()
            .find(|it| it.name == member.name)
        {
            Some(was) => (was.required || !member.required) && after[member.shape].values.is_none(),
            None => !member.required,
        };
        after[new].facet(facet::EXCLUSIVE).is_some()
            && after[new]
                .facet(facet::DISCRIMINATOR)
                .or(added.facet(facet::CLOSED))
                .is_none()
            && matches!(
                (&before[old].form, &added.form),
                (Form::Record(_), Form::Record(_))
            )
            && added.members().iter().any(|it| it.required)
            && added.members().iter().all(fits)
    }

    /// An alternative with another name is the same one, unless that name is sent, or the old
    /// one is still there to be told apart from it.
    fn replaces_variant(&self, change: &Change) -> bool {
        let (
            Fact::Retargeted {
                old: Some(old),
                new: Some(_),
            },
            Some(holder),
        ) = (&change.fact, change.holders.first())
        else {
            return false;
        };
        let union = &self.models[1].graph[holder[1]];
        let is_named_on_wire =
            union.facet(facet::DISCRIMINATOR).is_some() && union.facet(facet::MAPPING).is_none();
        let Form::Union(variants) = &union.form else {
            return false;
        };
        let mut real = variants
            .iter()
            .filter(|it| self.models[1].graph[**it].form.word() != "null");
        real.nth(1).is_some()
            && self
                .shape(change, 0)
                .is_some_and(|it| !it.members().is_empty())
            && (is_named_on_wire || self.models[1].declared.contains(*old))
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

/// An error that no longer comes harms nobody.
fn is_missed(member: &Member) -> bool {
    match member.role {
        role::ERROR => false,
        // The path alone says which of these are sent.
        role::PARAMETER => !member.name.starts_with("path."),
        role::STATUS => member.name.starts_with(['2', '3']),
        _ => true,
    }
}
