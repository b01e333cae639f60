//! Data sources. The same question gets the answer that the state recorded, and any other gets none.

use std::collections::BTreeMap;

use underpin_interface::{Block, Kind, Name, Source};
use underpin_plugin::schema::first_error;
use underpin_plugin::wire::Message;
use underpin_plugin::{Error, Method};

use super::invent::{self, Inventor};
use super::refresh::{redefine, stand_in_for};
use super::resource::with_unknown_results;
use super::{Connection, Phase, Reply};
use crate::carry::{Carried, Choice};
use crate::providers::{DEFERRED, offline};
use crate::value::{Sort, Value, differences};
use crate::world::{Question, World};

/// The engine adds the address to a warning, which is how we learn whose read this was.
pub const UNANSWERED: &str = "underpin: no answer offline";

/// A read of the old code, in the written shape.
pub struct Answer {
    source: Source,
    type_name: Name,
    whereabouts: Value,
    arguments: Value,
    result: Value,
}

impl Connection {
    pub(super) async fn read_data(&self, request: Message) -> Reply {
        let request = self.without_deferral(request)?;
        let type_name = Name::from(request.text(1));
        let block = self.provider.block(Kind::Data, &type_name);
        let config = Value::read(&request, 2)?;

        let mut refusal = None;
        let mut result = None;
        if offline::is_local_data(&type_name) && self.can_run_locally(&config) {
            let reply = self.forward(Method::ReadData, request.clone()).await?;
            match first_error(&reply, 2)? {
                None => result = Some(Value::read(&reply, 1)?),
                Some(_) => refusal = Some(reply),
            }
        }
        let result = result.or_else(|| self.recall(&type_name, &config, &block));
        let mut reply = Message::new();
        let mut result = match (result, refusal) {
            (Some(result), _) => result,
            (None, _) if self.world().is_made_up && self.world().old.is_none() => {
                self.make_up_result(Kind::Data, &request)?
            }
            (None, Some(refusal)) if !self.world().is_made_up => return Ok(refusal),
            (None, _) => {
                self.log().unanswered += 1;
                reply = reply.with(2, Message::new().with_number(1, 2).with(2, UNANSWERED));
                self.make_up_result(Kind::Data, &request)?
            }
        };
        if self.stand_in.phase == Phase::Old && !reply.has(2) {
            let (source, type_name, whereabouts) =
                (self.source().clone(), type_name.clone(), self.whereabouts());
            self.log().answers.push(Answer {
                source,
                type_name,
                whereabouts,
                arguments: config.written(&block),
                result: result.written(&block),
            });
        }
        if self.stand_in.deferred_types.contains(&type_name) {
            result.set(DEFERRED, Value::Null);
        }
        Ok(reply.with(1, result.dynamic()))
    }

    pub(super) fn without_deferral(&self, request: Message) -> Reply {
        if !self
            .stand_in
            .deferred_types
            .contains(request.text(1).as_str())
        {
            return Ok(request);
        }
        let mut config = Value::read(&request, 2)?;
        config.take(DEFERRED);
        Ok(request.with(2, config.dynamic()))
    }

    pub(super) fn make_up_result(&self, kind: Kind, request: &Message) -> Result<Value, Error> {
        let (type_name, config) = (Name::from(request.text(1)), Value::read(request, 2)?);
        let (block, whereabouts) = (self.provider.block(kind, &type_name), self.whereabouts());
        let inventor = Inventor::new(
            &invent::likeness(&type_name, &config, &whereabouts),
            kind,
            &type_name,
            &self.stand_in.facts,
            &whereabouts,
        );
        Ok(inventor.object(&with_unknown_results(config, &block), &block))
    }

    /// An archive is written to a file, which must be the copy's own and no link to the user's.
    fn can_run_locally(&self, config: &Value) -> bool {
        let is_usable = self
            .process()
            .is_some_and(|process| process.refusal().is_none());
        let output = config
            .get("output_path")
            .text()
            .map(|path| self.stand_in.root.join(path));
        is_usable && output.is_none_or(|path| self.stand_in.copy.clear(&path).is_ok())
    }

    fn recall(&self, type_name: &Name, config: &Value, block: &Block) -> Option<Value> {
        let (world, arguments) = (self.world(), config.written(block));
        let carried = match &world.old {
            Some(_) => {
                let question = (
                    type_name.clone(),
                    self.whereabouts().normal(),
                    arguments.normal(),
                );
                world
                    .caches
                    .answers
                    .get_or_init(|| carry_answers(world))
                    .get(&question)?
                    .clone()
            }
            None => self.recorded(type_name, &arguments, block)?,
        };
        let mut result = carried.value.conform(block);
        redefine(&mut result, &carried, block);
        self.reorder(&mut result, &carried, block);
        for (name, member) in &block.members {
            if !config.get(name).leaves().is_empty() && !member.computed {
                result.set(name, config.get(name).clone());
            } else if member.computed
                && carried.value.lacks(std::slice::from_ref(name))
                && !carried.vacated.contains(&vec![name.clone()])
            {
                let unknown = stand_in_for(
                    &underpin_interface::Member {
                        optional: false,
                        ..member.clone()
                    },
                    true,
                );
                result.set(name, unknown);
            }
        }
        self.log().recalled.insert(type_name.clone());
        Some(result)
    }

    /// The state keeps a data source's result and not its arguments, so it is found by their likeness.
    fn recorded(&self, type_name: &Name, arguments: &Value, block: &Block) -> Option<Carried> {
        let world = self.world();
        let alias = self
            .configured
            .get()
            .and_then(|configured| configured.alias.as_ref());
        let is_old = matches!(self.stand_in.phase, Phase::Seed | Phase::Old);
        let mut fitting = BTreeMap::<usize, Vec<Carried>>::new();
        for (number, object) in world.state.objects.iter().enumerate() {
            let is_same_type = object.type_name == *type_name;
            let contradicts =
                |(name, value): (&Name, &Value)| match (value, object.attributes.get(name)) {
                    (Value::String(asked), Value::String(had)) => asked != had,
                    _ => false,
                };
            if object.kind != Kind::Data
                || object.alias.as_ref() != alias
                || (is_old && !is_same_type)
                || (is_same_type && arguments.fields().any(contradicts))
            {
                continue;
            }
            let carried = match is_old {
                true => Carried {
                    type_name: type_name.clone(),
                    value: object.attributes.written(block),
                    ..Carried::default()
                },
                false => world.carry_object(number, is_same_type),
            };
            let found = differences(&carried.value, arguments);
            let is_dropped = |sort| matches!(sort, Sort::Lost | Sort::Vanished);
            if carried.type_name == *type_name
                && found.iter().all(|difference| is_dropped(difference.sort))
            {
                let is_argument = |name: &Name| {
                    block
                        .members
                        .get(name)
                        .is_some_and(|member| !member.computed)
                };
                let unasked = found
                    .iter()
                    .filter(|difference| difference.path.names().first().is_some_and(is_argument))
                    .count();
                fitting.entry(unasked).or_default().push(carried);
            }
        }
        // In the old code an argument that was not asked for is a default. In the new it may be lost.
        let (_, mut best) = fitting
            .pop_first()
            .filter(|(unasked, _)| is_old || *unasked == 0)?;
        let first = best.swap_remove(0);
        let agrees = |other: &Carried| {
            differences(&first.value, &other.value)
                .iter()
                .all(|it| it.path.names() == ["id"])
        };
        best.iter().all(agrees).then_some(first)
    }
}

/// Each of the old code's reads, as the new code would ask it, with or without deprecated forms.
fn carry_answers(world: &World) -> BTreeMap<Question, Carried> {
    let mut answers = BTreeMap::new();
    for answer in world.old.iter().flat_map(|old| &old.answers) {
        for (keeps_type, keeps) in [
            (true, &answer.arguments),
            (true, &Value::Null),
            (false, &Value::Null),
        ] {
            let carry = |value: &Value, keeps| {
                world.carry(
                    &answer.source,
                    (Kind::Data, &answer.type_name),
                    value.clone(),
                    &answer.arguments,
                    Choice { keeps_type, keeps },
                )
            };
            let (asked, mut result) = (
                carry(&answer.arguments, keeps),
                carry(&answer.result, &Value::Null),
            );
            // A deprecated attribute can still be read.
            for (name, value) in answer.result.fields().filter(|_| keeps_type) {
                if result.value.get(name).is_null() {
                    result.value.set(name, value.clone());
                }
            }
            if asked.undecided.is_empty() {
                answers
                    .entry((
                        asked.type_name,
                        answer.whereabouts.normal(),
                        asked.value.normal(),
                    ))
                    .or_insert(result);
            }
        }
    }
    answers
}
