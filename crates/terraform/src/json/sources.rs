//! Chooses the schemas by which the JSON files of a group are read.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use underpin_interface::{Catalog, Kind, Schema, Source};

use super::Json;
use crate::Error;
use crate::project::{Project, Sources};

impl Sources {
    /// Translates each JSON file again, as it would now be saved. Its spans change.
    ///
    /// Only a schema tells a block from an argument. `known` are those that the code is written
    /// for. Where they say nothing of a key, the embedded versions that the code admits decide,
    /// and then the others.
    pub fn read_json<'a>(
        &mut self,
        known: impl IntoIterator<Item = &'a Schema>,
    ) -> Result<(), Error> {
        let files: Vec<_> = (self.files())
            .filter_map(|(id, file)| Some((id, file, file.json.as_ref()?)))
            .collect();
        if files.is_empty() {
            return Ok(());
        }
        let project = Project::new(self);
        let mut by_source: BTreeMap<Source, Vec<Schema>> = BTreeMap::new();
        for schema in known.into_iter().cloned().chain(likeliest_first(&project)) {
            by_source
                .entry(schema.source().clone())
                .or_default()
                .push(schema);
        }
        let mut translated = Vec::new();
        for (id, file, json) in files {
            let schemas = |local_name: &str, kind: Kind, type_name: &str| {
                let source = project.module(file.module).provider(local_name);
                let versions = source.and_then(|source| by_source.get(&source));
                let entries = versions
                    .into_iter()
                    .flatten()
                    .map(|schema| schema.get(kind, type_name));
                entries.flatten().collect()
            };
            translated.push((
                id,
                Json::read(&file.path, json.text.clone(), file.role, &schemas)?,
            ));
        }
        for (id, json) in translated {
            self.file_mut(id).set_json(json);
        }
        Ok(())
    }
}

/// The embedded schemas of the providers in use: as locked, then as `init` would choose.
fn likeliest_first(project: &Project) -> Vec<Schema> {
    let catalog = Catalog::embedded();
    let mut ranked = BTreeMap::new();
    for &root in project.sources.roots() {
        for source in project.providers(root) {
            let constraint = project.constraint(root, &source);
            let locked = project
                .locked(root, &source)
                .filter(|locked| constraint.admits(locked));
            let majors = constraint.mentioned();
            for version in catalog.versions(&source) {
                let rank = (
                    locked
                        .as_ref()
                        .is_some_and(|locked| locked.major == version.major),
                    constraint.admits(&version),
                    majors
                        .iter()
                        .any(|mentioned| mentioned.major == version.major),
                );
                let best = ranked.entry((source.clone(), version)).or_insert(rank);
                *best = rank.max(*best);
            }
        }
    }
    let mut ranked: Vec<_> = ranked.into_iter().rev().collect();
    ranked.sort_by_key(|&(_, rank)| Reverse(rank));
    let schemas = ranked
        .iter()
        .map(|((source, version), _)| catalog.schema(source, version));
    schemas.flatten().collect()
}
