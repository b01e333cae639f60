//! The calls about managed resources.

use underpin_interface::{Block, Kind, Name};
use underpin_plugin::Method;
use underpin_plugin::schema::first_error;
use underpin_plugin::wire::Message;

use super::invent::{self, Inventor};
use super::{Connection, Phase, Reply, Unjudged, chart};
use crate::providers::offline;
use crate::state::{tag, untag};
use crate::value::Value;
use crate::world::Known;

impl Connection {
    pub(super) async fn read(&self, request: Message) -> Reply {
        let type_name = Name::from(request.text(1));
        let (number, private) = untag(&request.bytes(3));
        let echo = Message::new()
            .with(1, request.bytes(2))
            .with(3, request.bytes(3));
        let Some(number) = number else {
            return Ok(echo);
        };
        if offline::is_self_contained(self.source(), &type_name) {
            let reply = self.forward(Method::Read, request.with(3, private)).await?;
            return Ok(reply
                .clone()
                .with(3, tag(number, &reply.bytes(3)))
                .without(5));
        }
        let refreshed = self
            .refresh(number, &type_name, Value::read(&request, 2)?, private)
            .await?;
        Ok(refreshed.map_or(echo.clone(), |value| echo.with(1, value.dynamic())))
    }

    pub(super) fn import(&self, request: &Message) -> Reply {
        let type_name = Name::from(request.text(1));
        let wanted = match request.has(4) {
            true => Value::read(&request.message(4)?, 1)?,
            false => Value::String(request.text(2)),
        };
        let mut value = self
            .world()
            .importable(&type_name, &wanted)
            .map(|known| known.carried.value.clone())
            .unwrap_or_default();
        if value.get("id").is_null() {
            value.set("id", wanted.text().unwrap_or(invent::UNKNOWN).into());
        }
        let mut log = self.log();
        let number = self.world().state.objects.len() + log.imports.len();
        log.imports.push((type_name.clone(), wanted));
        let state = value
            .conform(&self.provider.block(Kind::Resource, &type_name))
            .dynamic();
        let imported = Message::new()
            .with(1, type_name.to_string())
            .with(2, state)
            .with(3, tag(number, &[]));
        Ok(Message::new().with(1, imported))
    }

    /// For the number of an import: what the state tells of that object, if anything.
    pub(super) fn imported(&self, number: usize) -> Option<Option<&Known>> {
        let (type_name, wanted) = self
            .log()
            .imports
            .get(number.checked_sub(self.world().state.objects.len())?)?
            .clone();
        Some(self.world().importable(&type_name, &wanted))
    }

    /// A made-up object that the provider cannot upgrade is undecided, and the others are judged.
    pub(super) async fn upgrade_state(&self, request: Message) -> Reply {
        let reply = self.forward(Method::UpgradeState, request.clone()).await?;
        let Some(error) = first_error(&reply, 2)?.filter(|_| self.world().is_made_up) else {
            return Ok(reply);
        };
        let Ok(stored) = serde_json::from_slice::<serde_json::Value>(&request.message(3)?.bytes(1))
        else {
            return Ok(reply);
        };
        let type_name = Name::from(request.text(1));
        let value = Value::from(&stored).conform(&self.provider.block(Kind::Resource, &type_name));
        self.log()
            .unupgraded
            .insert((type_name, value.get("id").clone()), error);
        Ok(Message::new().with(1, value.dynamic()))
    }

    pub(super) async fn move_state(&self, request: Message) -> Reply {
        let (number, private) = untag(&request.bytes(6));
        let reply = self
            .forward(Method::MoveState, request.with(6, private))
            .await?
            .without(4);
        Ok(number.map_or(reply.clone(), |number| {
            reply.clone().with(3, tag(number, &reply.bytes(3)))
        }))
    }

    pub(super) async fn plan(&self, request: Message) -> Reply {
        let (number, private) = untag(&request.bytes(5));
        let request = request.with(5, private);
        let proposed = Value::read(&request, 3)?;
        if proposed.is_null() {
            // A provider can object to a destroy, but it cannot turn it into anything else.
            return Ok(Message::new().with(1, proposed.dynamic()));
        }
        let is_import = number.and_then(|number| self.imported(number));
        let object = (
            request.text(1).into(),
            Value::read(&request, 2)?.get("id").clone(),
        );
        let unupgraded = self.log().unupgraded.get(&object).cloned();
        let judged = match self
            .process()
            .and_then(|process| process.refusal().map(str::to_owned))
        {
            Some(refusal) => Err(Unjudged::NotConfigured(refusal)),
            None if let Some(error) = unupgraded => Err(Unjudged::Failed(error)),
            None if matches!(is_import, Some(None)) => Err(Unjudged::UnknownImport),
            None => {
                let reply = self.ask_plan(request.clone()).await?;
                let is_our_doing = |error: &String| {
                    offline::is_network_error(error)
                        || self.world().is_made_up
                        || invent::marks(error).next().is_some()
                };
                first_error(&reply, 4)?
                    .filter(is_our_doing)
                    .map_or(Ok(reply), |error| Err(Unjudged::Failed(error)))
            }
        };
        let reply = match &judged {
            Ok(reply) => reply.clone().without(7),
            Err(why) => {
                let is_new =
                    matches!(why, Unjudged::UnknownImport) || Value::read(&request, 2)?.is_null();
                let block = self.provider.block(Kind::Resource, &request.text(1));
                let planned = if is_new {
                    with_unknown_results(proposed, &block)
                } else {
                    proposed
                };
                Message::new().with(1, planned.dynamic()).with_number(5, 1)
            }
        };
        if let Some(number) = number {
            let (config, whereabouts) = (Value::read(&request, 4)?, self.whereabouts());
            let mut log = self.log();
            let seen = log.seen.entry(number).or_default();
            (seen.config, seen.whereabouts, seen.unjudged) = (config, whereabouts, judged.err());
        }
        Ok(reply)
    }

    /// The provider's plan, by a second try where the first needs the network only for a look-up.
    pub(super) async fn ask_plan(&self, request: Message) -> Reply {
        let reply = self.forward(Method::Plan, request.clone()).await?;
        let error = first_error(&reply, 4)?.unwrap_or_default();
        if chart::is_out_of_reach(&request.text(1), &error) {
            return self.plan_without_chart(request).await;
        }
        let is_cut_off = offline::is_network_error(&error);
        let Some(key) = offline::looked_up_by(&request.text(1)).filter(|_| is_cut_off) else {
            return Ok(reply);
        };
        let (prior, proposed) = (Value::read(&request, 2)?, Value::read(&request, 3)?);
        let mut blind = request.clone();
        for field in [3, 4] {
            let mut value = Value::read(&request, field)?;
            value.set(key, Value::Unknown);
            blind = blind.with(field, value.dynamic());
        }
        let reply = self.forward(Method::Plan, blind).await?;
        let mut planned = Value::read(&reply, 1)?;
        if planned.is_null() {
            return Ok(reply);
        }
        planned.set(key, proposed.get(key).clone());
        let mut forcing = Vec::new();
        for path in reply.messages(2)? {
            let names = super::attribute_path(&path)?.names();
            let is_our_doing =
                names == ["id"] || (names == [key] && prior.get(key) == proposed.get(key));
            forcing.extend((!is_our_doing).then_some(path));
        }
        // The provider planned a new object. If the old one stays, so do its results.
        for (name, had) in prior.fields().filter(|_| forcing.is_empty()) {
            let is_unknown_result = !planned.get(name).is_known() && proposed.get(name).is_known();
            let value = if is_unknown_result {
                proposed.get(name)
            } else {
                planned.get(name)
            };
            planned.set(
                name,
                if value.is_like(had) && !had.is_null() {
                    had
                } else {
                    value
                }
                .clone(),
            );
        }
        Ok(forcing
            .into_iter()
            .fold(reply.without(2), |reply, path| reply.and(2, path))
            .with(1, planned.dynamic()))
    }

    pub(super) async fn apply(&self, request: Message) -> Reply {
        let type_name = Name::from(request.text(1));
        if self.stand_in.phase == Phase::Seed
            && offline::is_self_contained(self.source(), &type_name)
        {
            return Ok(self.forward(Method::Apply, request).await?.without(5));
        }
        let (planned, config) = (Value::read(&request, 3)?, Value::read(&request, 4)?);
        let likeness = invent::likeness(&type_name, &config, &self.whereabouts());
        let twins = *self
            .log()
            .made_up
            .entry(likeness.clone())
            .and_modify(|twins| *twins += 1)
            .or_default();
        let inventor = Inventor::new(
            &format!("{likeness} {twins}"),
            Kind::Resource,
            &type_name,
            &self.stand_in.facts,
            &self.whereabouts(),
        );
        let mut made = inventor.object(&planned, &self.provider.block(Kind::Resource, &type_name));
        let id = offline::id_attribute(&type_name)
            .map(|name| (Name::from("id"), made.get(name).clone()));
        let former = self.world().route(self.source(), |route| {
            route.former_meanings(&type_name, &made)
        });
        for (name, value) in id.into_iter().chain(former.unwrap_or_default()) {
            if *planned.get(&name) == Value::Unknown && !value.is_blank() {
                made.set(&name, value);
            }
        }
        Ok(Message::new()
            .with(1, made.dynamic())
            .with(2, request.bytes(5))
            .with_number(4, 1))
    }
}

pub(super) fn with_unknown_results(mut value: Value, block: &Block) -> Value {
    for (name, member) in &block.members {
        if member.computed && value.get(name).is_null() {
            value.set(name, Value::Unknown);
        }
    }
    value
}
