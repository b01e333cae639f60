//! One version of one provider, read from a blob as it is needed.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::format::Section;
use super::read::Blob;
use crate::{Block, Entry, Function, Kind, Name, Provider, Source, Version};

#[derive(Clone)]
pub struct Schema {
    pub(super) blob: Arc<Blob>,
    /// Among the blob's versions.
    pub(super) position: usize,
    /// The provider that it stands in for, where that is not the blob's.
    pub(super) borrower: Option<Source>,
}

impl Schema {
    pub fn new(source: &Source, version: &Version, provider: Provider) -> Self {
        let bytes = super::encode(source, &BTreeMap::from([(version.clone(), provider)]));
        let blob = Blob::open_trusted(bytes.into()).expect("a blob that was just written opens");
        Self {
            blob: Arc::new(blob),
            position: 0,
            borrower: None,
        }
    }

    pub fn source(&self) -> &Source {
        self.borrower.as_ref().unwrap_or(&self.blob.source)
    }

    /// The provider whose schema this really is, if it is another. What it lacks may still exist.
    pub fn lender(&self) -> Option<&Source> {
        self.borrower.as_ref().map(|_| &self.blob.source)
    }

    pub fn version(&self) -> &Version {
        &self.blob.versions[self.position]
    }

    /// The name of [`Kind::Provider`] is empty.
    pub fn get(&self, kind: Kind, name: &str) -> Option<Arc<Block>> {
        self.entry(kind, name).map(|entry| entry.block)
    }

    /// The block with its state version.
    pub fn entry(&self, kind: Kind, name: &str) -> Option<Entry> {
        self.blob.entry(self.find(Section::Entries(kind), name)?)
    }

    pub fn has(&self, kind: Kind, name: &str) -> bool {
        self.find(Section::Entries(kind), name).is_some()
    }

    /// Sorted.
    pub fn names(&self, kind: Kind) -> Vec<Name> {
        let all = self.blob.all(Section::Entries(kind), self.position);
        all.map(|(name, _)| name.into()).collect()
    }

    pub fn function(&self, name: &str) -> Option<Function> {
        self.blob.function(self.find(Section::Functions, name)?)
    }

    pub fn identity(&self, resource: &str) -> Option<Entry> {
        self.blob.entry(self.find(Section::Identities, resource)?)
    }

    /// Decodes everything.
    pub fn to_provider(&self) -> Provider {
        let entries = Kind::ALL.into_iter().flat_map(|kind| {
            let section = self.decoded(Section::Entries(kind), Blob::entry);
            section.map(move |(name, entry)| ((kind, name), entry))
        });
        Provider {
            entries: entries.collect(),
            functions: self.decoded(Section::Functions, Blob::function).collect(),
            identities: self.decoded(Section::Identities, Blob::entry).collect(),
        }
    }

    fn find(&self, section: Section, name: &str) -> Option<usize> {
        self.blob.find(section, name, self.position)
    }

    fn decoded<T>(
        &self,
        section: Section,
        decode: fn(&Blob, usize) -> Option<T>,
    ) -> impl Iterator<Item = (Name, T)> {
        (self.blob.all(section, self.position))
            .filter_map(move |(name, record)| Some((name.into(), decode(&self.blob, record)?)))
    }
}

impl fmt::Debug for Schema {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}", self.source(), self.version())
    }
}
