//! One provider under the probe. A made-up value may crash it, and it is then started again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use underpin_interface::{Block, Kind, Name, Source, Version};
use underpin_plugin::Method;
use underpin_plugin::schema::first_error;
use underpin_plugin::wire::Message;

use super::sample;
use crate::providers::{Launcher, Process, Provider, offline};
use crate::value::Value;
use crate::{Error, Result};

pub struct Subject {
    provider: Provider,
    process: Arc<Process>,
    binary: PathBuf,
    types: BTreeSet<Name>,
    launcher: Launcher,
    pub refusal: Option<String>,
}

pub struct Plan {
    pub planned: Value,
    /// The paths that force a replacement, with no indexes. One into a set ends at the set.
    pub replaces: BTreeSet<Vec<Name>>,
}

impl Subject {
    pub async fn start(
        source: &Source,
        binary: &Path,
        types: &BTreeSet<Name>,
        launcher: &Launcher,
    ) -> Result<Self> {
        let unnamed = Version::default();
        let provider = Provider::open(source, &unnamed, binary, types, launcher.clone()).await?;
        let block = provider.block(Kind::Provider, "");
        let mut settings = sample::least(&block);
        for (name, value) in offline::inferred(source, std::iter::empty()) {
            settings.set(name, value.as_str().into());
        }
        let settings = offline::settings(source, &settings.conform(&block), &block);
        let request = Message::new().with(1, "1.5.0").with(2, settings.dynamic());
        let process = provider.configure(settings, request).await?;
        let process = process.ok_or_else(|| Error::new("the provider did not start"))?;
        Ok(Self {
            refusal: process.refusal().map(str::to_owned),
            provider,
            process,
            binary: binary.into(),
            types: types.clone(),
            launcher: launcher.clone(),
        })
    }

    pub fn block(&self, type_name: &str) -> Arc<Block> {
        self.provider.block(Kind::Resource, type_name)
    }

    async fn restart<T>(&mut self) -> Result<Option<T>> {
        self.provider.stop();
        let source = &self.provider.source;
        *self = Self::start(source, &self.binary, &self.types, &self.launcher).await?;
        Ok(None)
    }

    /// All that the provider says against a configuration. `None` if it hangs or crashes.
    pub async fn validate(
        &mut self,
        type_name: &Name,
        config: &Value,
    ) -> Result<Option<Vec<String>>> {
        let config = config.conform(&self.block(type_name)).dynamic();
        let request = Message::new()
            .with(1, type_name.to_string())
            .with(2, config);
        let Ok(reply) = self.process.call(Method::ValidateResource, request).await else {
            return self.restart().await;
        };
        let words = |it: &Message| format!("{} {}", it.text(2), it.text(3));
        Ok(Some(reply.messages(1)?.iter().map(words).collect()))
    }

    /// `None` if the provider objects, hangs or crashes. A null `prior` plans a creation.
    pub async fn plan(
        &mut self,
        type_name: &Name,
        [prior, proposed, config]: [&Value; 3],
    ) -> Result<Option<Plan>> {
        let block = self.block(type_name);
        let wire = |value: &Value| match value {
            Value::Null => value.dynamic(),
            _ => value.conform(&block).dynamic(),
        };
        let request = Message::new()
            .with(1, type_name.to_string())
            .with(2, wire(prior))
            .with(3, wire(proposed))
            .with(4, wire(config));
        let reply = match self.process.call(Method::Plan, request).await {
            Ok(reply) => reply,
            Err(_) => return self.restart().await,
        };
        if first_error(&reply, 4)?.is_some() {
            return Ok(None);
        }
        let mut replaces = BTreeSet::new();
        for path in reply.messages(2)? {
            let steps = path.messages(1)?;
            let names = steps.iter().filter(|step| step.has(1));
            replaces.insert(names.map(|step| step.text(1).into()).collect());
        }
        let planned = Value::read(&reply, 1)?;
        Ok(Some(Plan { planned, replaces }))
    }
}
