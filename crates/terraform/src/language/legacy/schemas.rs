//! The provider schemas that 0.11 code may have been written for.

use std::collections::BTreeMap;
use std::sync::Arc;

use underpin_interface::{Block, Kind, Member, Name, Schema, Source};

use crate::project::Resource;

/// For each provider, its versions from the likeliest on.
#[derive(Default)]
pub(in crate::language) struct Schemas {
    pub versions: BTreeMap<Source, Vec<Schema>>,
    read: BTreeMap<(Source, Kind, Name), Layers>,
}

/// One block in each of those versions.
#[derive(Clone, Default)]
pub(super) struct Layers(Vec<Arc<Block>>);

impl Schemas {
    pub(super) fn of(&mut self, source: &Source, kind: Kind, name: &str) -> Layers {
        let versions = self.versions.get(source).into_iter().flatten();
        let read = || {
            Layers(
                versions
                    .filter_map(|schema| schema.get(kind, name))
                    .collect(),
            )
        };
        self.read
            .entry((source.clone(), kind, name.into()))
            .or_insert_with(read)
            .clone()
    }

    pub(super) fn of_resource(&mut self, resource: &Resource) -> Layers {
        self.of(
            &resource.provider,
            resource.addr.kind,
            &resource.addr.type_name,
        )
    }
}

impl Layers {
    pub fn likeliest(&self) -> Option<&Block> {
        self.0.first().map(Arc::as_ref)
    }

    pub fn members<'s>(&'s self, name: &str) -> impl Iterator<Item = &'s Member> {
        self.0
            .iter()
            .filter_map(move |block| block.members.get(name))
    }

    pub fn member(&self, name: &str) -> Option<&Member> {
        self.members(name).next()
    }

    pub fn inside(&self, name: &str) -> Self {
        Self(
            self.members(name)
                .filter_map(|member| Some(member.nested()?.block.clone()))
                .collect(),
        )
    }
}
