//! What a real refresh would add to an upgraded state. Nothing here looks at the new code.

use underpin_interface::{Block, Form, Kind, Member, Name, Nesting, Type};
use underpin_plugin::Error;
use underpin_plugin::schema::first_error;
use underpin_plugin::wire::Message;
use underpin_rules::Path as Names;

use super::{Connection, Phase, invent};
use crate::carry::Carried;
use crate::value::{Sort, Value, differences, overlap};

/// A default that forces a replacement hides the rest of the plan, so it can take a second look.
const MAX_PROBES: usize = 3;

impl Connection {
    /// `None` where the state needs nothing.
    pub(super) async fn refresh(
        &self,
        number: usize,
        type_name: &Name,
        upgraded: Value,
        private: Vec<u8>,
    ) -> Result<Option<Value>, Error> {
        let (world, block) = (self.world(), self.provider.block(Kind::Resource, type_name));
        let mut value = upgraded.clone();
        let (mut filled, mut unordered, mut ruled) = (Vec::new(), Vec::new(), Vec::new());
        let recorded = match (self.imported(number), world.state.objects.get(number)) {
            (Some(Some(known)), _) => {
                redefine(&mut value, &known.carried, &block);
                known.carried.value.clone()
            }
            (None, Some(object)) => {
                if self.stand_in.phase != Phase::Old {
                    let carried = world.carry_object(number, object.type_name == *type_name);
                    let moved = carried.value.conform(&block);
                    filled = carried
                        .written
                        .iter()
                        .filter(|path| fill(&mut value, &moved, path, world.is_made_up))
                        .cloned()
                        .collect();
                    // A cloud gives a made-up value back in its own spelling.
                    let is_respelled = |own: &Value, new: &Value| {
                        world.is_made_up && !own.is_like(new) && lowered(own) == lowered(new)
                    };
                    let converted = carried.converted.iter();
                    let mut read_anew: Vec<_> = converted
                        .filter(|path| overwrite(&mut value, &moved, path, &is_respelled))
                        .collect();
                    let refreshed = carried.refreshed.iter();
                    read_anew.extend(
                        refreshed.filter(|path| overwrite(&mut value, &moved, path, &|_, _| true)),
                    );
                    filled.extend(read_anew.into_iter().cloned());
                    ruled.clone_from(&carried.written);
                    ruled.retain(|path| moved.all_at(path).iter().any(|it| it.text().is_some()));
                    redefine(&mut value, &carried, &block);
                    unordered = self.reorder(&mut value, &carried, &block);
                }
                object.attributes.clone()
            }
            _ => return Ok(None),
        };
        let mut made_up = world.made_up_arguments(number);
        made_up.retain(|path| {
            block.find(path).is_some_and(|member| member.optional)
                && !filled
                    .iter()
                    .chain(&ruled)
                    .any(|other| overlap(other, path))
        });
        let mut defaults = Defaults {
            recorded: &recorded,
            made_up,
            paths: Vec::new(),
            forcing: None,
            is_older_sdk: false,
        };
        if world.versions_differ(self.source()) || lacks_any(&recorded, &block) {
            self.probe(type_name, &mut value, private, &block, &mut defaults)
                .await?;
        }
        let mut log = self.log();
        let seen = log.seen.entry(number).or_default();
        (seen.filled, seen.defaulted, seen.unordered) = (filled, defaults.paths, unordered);
        Ok((value != upgraded).then_some(value))
    }

    /// Finds the lists that were sets, and in the second run puts each element elsewhere.
    pub(super) fn reorder(
        &self,
        value: &mut Value,
        carried: &Carried,
        block: &Block,
    ) -> Vec<Names> {
        let mut paths = Vec::new();
        former_sets(&carried.value, block, &[], &mut paths);
        paths.sort();
        paths.dedup();
        for path in &paths {
            self.log()
                .unordered
                .insert(format!("{}.{}", carried.type_name, path.join(".")));
            if self.stand_in.phase == Phase::Reordered {
                rotate(value, path);
            }
        }
        paths
    }

    /// Learns defaults from the provider, by having it plan the object against itself.
    async fn probe(
        &self,
        type_name: &Name,
        value: &mut Value,
        private: Vec<u8>,
        block: &Block,
        defaults: &mut Defaults<'_>,
    ) -> Result<(), Error> {
        if self
            .process()
            .is_none_or(|process| process.refusal().is_some())
        {
            return Ok(());
        }
        for _ in 0..MAX_PROBES {
            let mut proposed = value.clone();
            for path in &defaults.made_up {
                proposed.clear(path);
            }
            let mut config = arguments(&proposed, block);
            if block.members.get("id").is_some_and(|id| id.computed) {
                config.set("id", Value::Null);
            }
            let request = Message::new()
                .with(1, type_name.to_string())
                .with(2, value.dynamic())
                .with(3, proposed.dynamic());
            let reply = self
                .ask_plan(request.with(4, config.dynamic()).with(5, private.clone()))
                .await?;
            if first_error(&reply, 4)?.is_some() {
                break;
            }
            let (replaces, before) = (reply.has(2), defaults.paths.len());
            let forcing = reply.messages(2)?.into_iter();
            let forcing = forcing.map(|path| Ok(super::attribute_path(&path)?.names()));
            defaults.forcing = Some(forcing.collect::<Result<_, Error>>()?).filter(|_| replaces);
            defaults.is_older_sdk = reply.flag(5);
            defaults.take(value, &Value::read(&reply, 1)?, block, &[]);
            if !replaces || defaults.paths.len() == before {
                break;
            }
        }
        Ok(())
    }
}

struct Defaults<'a> {
    /// The object as the state has it.
    recorded: &'a Value,
    /// Arguments with a made-up value. Where the provider has a default, that is the likelier one.
    made_up: Vec<Names>,
    paths: Vec<Names>,
    /// Where the plan is a replacement, and so has every result unknown: the paths that force it.
    forcing: Option<Vec<Names>>,
    is_older_sdk: bool,
}

impl Defaults<'_> {
    fn take(&mut self, value: &mut Value, planned: &Value, block: &Block, above: &[Name]) {
        for (name, member) in &block.members {
            let path = [above, std::slice::from_ref(name)].concat();
            let (mut own, planned) = (value.take(name), planned.get(name));
            let is_new = self.recorded.lacks(&path);
            // The older SDK calls a result unknown just because the state has none.
            let is_unread = self.is_older_sdk && own.is_null() && *planned == Value::Unknown;
            match member.nested() {
                _ if is_unread && self.forcing.is_none() => own = stand_in_for(member, is_new),
                _ if is_unread && self.forcing.iter().flatten().any(|it| *it == path) => {
                    own = stand_in_for(member, is_new);
                    self.paths.push(path);
                }
                _ if (own.is_null() && is_new
                    || self.made_up.iter().any(|it| path.starts_with(it))
                        && !own.is_like(planned))
                    && planned.is_known()
                    && !planned.is_null() =>
                {
                    own = planned.clone();
                    self.paths.push(path);
                }
                // It hides a default of false or 0 until something else changes, and then it counts.
                None if self.is_older_sdk
                    && is_new
                    && own.is_null()
                    && planned.is_null()
                    && member.optional
                    && !member.computed
                    && matches!(member.ty(), Type::Bool | Type::Number) =>
                {
                    own = stand_in_for(member, is_new)
                }
                Some(nested) if nested.nesting != Nesting::Map => {
                    for_pairs(&mut own, planned, &mut |own, planned| {
                        self.take(own, planned, &nested.block, &path)
                    });
                }
                _ => {}
            }
            value.set(name, own);
        }
    }
}

/// A value for a result that only a real read gives.
pub(super) fn stand_in_for(member: &Member, is_new: bool) -> Value {
    let ty = member.ty();
    match &ty {
        Type::String if is_new && !member.settable() => invent::UNKNOWN.into(),
        Type::String => "".into(),
        Type::Number | Type::Bool => Value::from("0").of_type(&ty),
        Type::List(_) | Type::Set(_) => Value::List(Vec::new()),
        Type::Map(_) => Value::Object(Default::default()),
        _ => Value::Null,
    }
}

/// Gives an attribute that means something else now another value, so that a stale read shows.
pub(super) fn redefine(value: &mut Value, carried: &Carried, block: &Block) {
    for (name, new) in &carried.redefined {
        let is_result = block.members.get(name).is_some_and(|member| {
            member.ty() == Type::String && (name == "id" || !member.settable())
        });
        let is_stale =
            block.members.contains_key(name) && value.get(name).is_like(carried.value.get(name));
        if is_stale && let Some(new) = new.clone().or(is_result.then(|| invent::UNKNOWN.into())) {
            value.set(name, new);
        }
    }
}

/// Copies a path from `moved` where `value` has nothing. Tells whether it did.
fn fill(value: &mut Value, moved: &Value, path: &[Name], overwrites: bool) -> bool {
    let Some((name, rest)) = path.split_first() else {
        return false;
    };
    let (Value::Object(fields), moved) = (value, moved.get(name)) else {
        return false;
    };
    // A block can say something by being there, with nothing in it.
    let has_block = moved.is_sequence() && !moved.items().is_empty();
    let Some(own) = fields.get_mut(name).filter(|own| {
        **own != *moved && (has_block || !moved.leaves().is_empty()) && moved.is_known()
    }) else {
        return false;
    };
    let is_vacant = if rest.is_empty() {
        own.is_null()
            || (has_block && own.items().is_empty())
            || (!moved.is_blank() && (overwrites || own.is_blank() || lacks_account(own)))
    } else {
        own.items().is_empty()
    };
    if is_vacant {
        *own = moved.clone();
        return true;
    }
    let mut filled = false;
    for_pairs(own, moved, &mut |own, moved| {
        filled |= fill(own, moved, rest, overwrites)
    });
    filled
}

/// Copies a path from `moved`, where the two differ and `accepts` them. Tells whether it did.
fn overwrite(
    value: &mut Value,
    moved: &Value,
    path: &[Name],
    accepts: &dyn Fn(&Value, &Value) -> bool,
) -> bool {
    let Some((name, rest)) = path.split_first() else {
        let is_taken = value != moved && moved.is_known() && accepts(value, moved);
        if is_taken {
            *value = moved.clone();
        }
        return is_taken;
    };
    let mut is_done = false;
    for_pairs(value, moved, &mut |own, moved| {
        if let Value::Object(fields) = own
            && let Some(own) = fields.get_mut(name)
        {
            is_done |= overwrite(own, moved.get(name), rest, accepts);
        }
    });
    is_done
}

fn lowered(value: &Value) -> Value {
    let lower = |leaf: &Value| match leaf {
        Value::String(text) => Value::String(text.to_lowercase()),
        other => other.clone(),
    };
    value.map_leaves(&lower).normal()
}

/// A state upgrader that builds an ARN offline has no account id to put in it.
fn lacks_account(value: &Value) -> bool {
    let parts: Vec<_> = value.text().unwrap_or_default().splitn(6, ':').collect();
    matches!(parts[..], ["arn", _, _, region, "", _] if !region.is_empty())
}

/// Visits each object with its counterpart. A set's elements may have changed places.
fn for_pairs(value: &mut Value, other: &Value, visit: &mut dyn FnMut(&mut Value, &Value)) {
    let owns = match value {
        Value::List(items) | Value::Set(items) => items.as_mut_slice(),
        Value::Object(_) => std::slice::from_mut(value),
        _ => &mut [],
    };
    let others = other.items();
    if owns.len() != others.len() {
        return;
    }
    for (index, own) in owns.iter_mut().enumerate() {
        let distance = |other: &&Value| {
            differences(own, other)
                .iter()
                .filter(|it| !matches!(it.sort, Sort::Added | Sort::Unknown))
                .count()
        };
        let same_place =
            Some(&others[index]).filter(|other| others.len() == 1 || distance(other) == 0);
        if let Some(other) = same_place.or_else(|| others.iter().min_by_key(distance)) {
            visit(own, other);
        }
    }
}

/// The configuration that would state all that the object has.
fn arguments(value: &Value, block: &Block) -> Value {
    let argument = |member: &Member, value: &Value| match (member.nested(), value) {
        _ if !member.settable() => Value::Null,
        (Some(nested), Value::List(items)) => Value::List(
            items
                .iter()
                .map(|item| arguments(item, &nested.block))
                .collect(),
        ),
        (Some(nested), Value::Object(_)) if nested.nesting == Nesting::Single => {
            arguments(value, &nested.block)
        }
        _ => value.clone(),
    };
    Value::object(
        block
            .members
            .iter()
            .map(|(name, member)| (name.as_str(), argument(member, value.get(name)))),
    )
}

fn lacks_any(recorded: &Value, block: &Block) -> bool {
    block.members.iter().any(|(name, member)| {
        let nested = member
            .nested()
            .filter(|nested| nested.nesting != Nesting::Map);
        recorded.lacks(std::slice::from_ref(name))
            || nested.is_some_and(|nested| {
                recorded
                    .get(name)
                    .items()
                    .iter()
                    .any(|item| lacks_any(item, &nested.block))
            })
    })
}

fn former_sets(value: &Value, block: &Block, above: &[Name], paths: &mut Vec<Names>) {
    for (name, member) in &block.members {
        let (value, path) = (
            value.get(name),
            [above, std::slice::from_ref(name)].concat(),
        );
        if let Form::Nested(nested) = &member.form {
            value
                .items()
                .iter()
                .for_each(|item| former_sets(item, &nested.block, &path, paths));
        }
        if matches!(value, Value::Set(items) if items.len() > 1)
            && matches!(member.ty(), Type::List(_))
        {
            paths.push(path);
        }
    }
}

fn rotate(value: &mut Value, path: &[Name]) {
    match (value, path.split_first()) {
        (Value::List(items), None) if !items.is_empty() => items.rotate_left(1),
        (Value::List(items), Some(_)) => items.iter_mut().for_each(|item| rotate(item, path)),
        (Value::Object(fields), Some((name, rest))) => fields
            .get_mut(name)
            .into_iter()
            .for_each(|inner| rotate(inner, rest)),
        _ => {}
    }
}
