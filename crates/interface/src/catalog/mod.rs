//! Provider schemas by source and version.

mod format;
mod read;
mod schema;
mod write;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Source, Version};
use read::Blob;
pub use schema::Schema;
pub use write::encode;

/// Every blob in `catalog/`, listed by the build script.
static EMBEDDED: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Lines of `BORROWER LENDER`.
const STAND_INS: &str = include_str!("../../../../catalog/stand-ins.txt");

/// The default is empty.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    schemas: BTreeMap<Source, BTreeMap<Version, Schema>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CatalogError {
    #[error("not a catalog file")]
    NotACatalog,
    #[error("the catalog file has format {0}, and this program reads format {ours}", ours = format::FORMAT)]
    Format(u32),
    #[error("the catalog file is cut short or damaged")]
    Corrupt,
}

impl Catalog {
    /// The providers that ship with the program.
    pub fn embedded() -> Self {
        let mut catalog = Self::default();
        for &bytes in EMBEDDED {
            catalog.add_blob(Blob::open_trusted(bytes.into()).expect("embedded blobs are tested"));
        }
        for line in STAND_INS.lines().filter(|line| !line.starts_with('#')) {
            let source = |text: &str| text.parse().expect("the stand-ins are tested");
            let (borrower, lender) = line.split_once(' ').expect("the stand-ins are tested");
            let lent = catalog.schemas.get(&source(lender)).cloned();
            for schema in lent.into_iter().flat_map(BTreeMap::into_values) {
                let borrower = Some(source(borrower));
                catalog.insert(Schema { borrower, ..schema });
            }
        }
        catalog
    }

    /// Adds a blob made by [`encode`]. Its versions replace equal ones that are already here.
    pub fn add(&mut self, bytes: impl Into<Cow<'static, [u8]>>) -> Result<(), CatalogError> {
        self.add_blob(Blob::open(bytes.into())?);
        Ok(())
    }

    pub fn insert(&mut self, schema: Schema) {
        let versions = self.schemas.entry(schema.source().clone()).or_default();
        versions.insert(schema.version().clone(), schema);
    }

    /// The providers that have a schema of their own.
    pub fn sources(&self) -> Vec<Source> {
        let all = self.schemas.iter();
        all.filter(|(_, versions)| versions.values().any(|it| it.lender().is_none()))
            .map(|(source, _)| source.clone())
            .collect()
    }

    /// Ascending.
    pub fn versions(&self, source: &Source) -> Vec<Version> {
        self.schemas
            .get(source)
            .into_iter()
            .flat_map(BTreeMap::keys)
            .cloned()
            .collect()
    }

    pub fn schema(&self, source: &Source, version: &Version) -> Option<Schema> {
        self.schemas.get(source)?.get(version).cloned()
    }

    /// Within the same major: `version` itself, else the next one up, else the next one down.
    pub fn nearest(&self, source: &Source, version: &Version) -> Option<Schema> {
        let versions = self.schemas.get(source)?;
        let neighbours = [
            versions.range(version..).next(),
            versions.range(..version).next_back(),
        ];
        let (_, schema) = neighbours
            .into_iter()
            .flatten()
            .find(|(near, _)| near.major == version.major)?;
        Some(schema.clone())
    }

    fn add_blob(&mut self, blob: Blob) {
        let blob = Arc::new(blob);
        for position in 0..blob.versions.len() {
            self.insert(Schema {
                blob: blob.clone(),
                position,
                borrower: None,
            });
        }
    }
}
