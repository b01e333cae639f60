//! One version of an API, whatever format described it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

use typed_arena::Arena;
use underpin_edit::{Error, Place, Span};
use underpin_interface::Name;
use underpin_interface::graph::{Graph, ShapeId};

use crate::source::{Loader, Source};
use crate::{aws, openapi};

/// The kinds of entries.
pub mod kind {
    pub const OPERATION: &str = "operation";
    /// A webhook or a callback: the API sends the request, and its user answers.
    pub const WEBHOOK: &str = "webhook";
    /// What all operations share.
    pub const SERVICE: &str = "service";
}

/// The roles of members, other than the properties of objects.
pub mod role {
    /// Sent as text in the path, the query, a header or a cookie.
    pub const PARAMETER: &str = "parameter";
    pub const BODY: &str = "body";
    pub const MEDIA_TYPE: &str = "media type";
    pub const STATUS: &str = "status";
    pub const ERROR: &str = "error";
    /// A way to authenticate that an operation names.
    pub const SCHEME: &str = "scheme";
}

/// The keys of facets that have a rule of their own.
pub mod facet {
    pub const URI: &str = "the URI";
    pub const WIRE: &str = "the wire form";
    pub const DEFAULT: &str = "default";
    pub const DEPRECATED: &str = "deprecated";
    pub const FORMAT: &str = "format";
    pub const MULTIPLE: &str = "multipleOf";
    pub const CLOSED: &str = "additionalProperties: false";
    pub const EXCLUSIVE: &str = "a `oneOf`";
    pub const DISCRIMINATOR: &str = "discriminator";
    pub const MAPPING: &str = "the discriminator's mapping";
    pub const SCHEMES: &str = "scheme";
    pub const HOSTS: &str = "the host";
    pub const SUBTYPE: &str = "the subtype ";
    pub const SECURITY: &str = "the requirement";
    pub const OPERATION_ID: &str = "operationId";
    pub const SUNSET: &str = "x-sunset";
    pub const STABILITY: &str = "x-stability-level";
    /// The SDK makes up a value where the caller gives none.
    pub const TOKEN: &str = "an idempotency token";
}

/// botocore's models are made from Smithy's and share their rules. The two are still not compared,
/// since that step rewrites patterns and drops constraints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    Botocore,
    Smithy,
    #[default]
    OpenApi,
}

/// Any one of these sets of schemes and scopes gives access. An empty one needs no credentials.
pub type Requirement = BTreeSet<BTreeSet<String>>;

#[derive(Debug, Default)]
pub struct Model {
    pub family: Family,
    pub graph: Graph,
    /// The name of the service, and then those of its endpoint and its signature.
    pub names: Vec<Name>,
    /// OpenAPI's `info.version`.
    pub version: Option<String>,
    pub warnings: Vec<String>,
    pub(crate) requirements: HashMap<ShapeId, Requirement>,
    /// The names of the schemas, whether or not an operation reaches them.
    pub(crate) declared: HashSet<Name>,
    /// Objects with no `type`, which therefore refuse no other value.
    pub(crate) untyped: HashSet<ShapeId>,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) places: Vec<(usize, Span)>,
}

impl Model {
    /// `load` reads the other files that `$ref` names, by their paths from where `path` starts.
    pub fn read(path: &Path, text: &str, load: Loader) -> Result<Self, Error> {
        let (texts, trees) = (Arena::new(), Arena::new());
        let parse = |file: &Path, text| {
            let place = |span| Place {
                file: file.into(),
                span,
            };
            match underpin_yaml::parse(text) {
                Ok(tree) => Ok(&*trees.alloc(tree)),
                Err(error) => Err(Error::new(error.message).at(place(error.span))),
            }
        };
        let open = |file: &Path| parse(file, texts.alloc(load(file)?).as_str());
        let mut source = Source::new(path, parse(path, text)?, text.len(), &open);
        let root = source.root();
        if let Some(version) = root.get("openapi").or(root.get("swagger")) {
            openapi::read(&mut source, version)?;
        } else if let Some(version) = root.get("smithy") {
            aws::smithy::read(&mut source, version)?;
        } else if root.get("operations").is_some() && root.get("metadata").is_some() {
            aws::botocore::read(&mut source)?;
        } else {
            let message = "this is no whole API model: it has neither `openapi`, `swagger` or \
                           `smithy`, nor botocore's `metadata` and `operations`";
            return Err(source.error(root, message));
        }
        Ok(source.model)
    }

    pub(crate) fn place(&self, number: u32) -> Place {
        let (file, span) = self.places[number as usize];
        let file = self.files[file].clone();
        Place { file, span }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Botocore => "a botocore model",
            Self::Smithy => "a Smithy model",
            Self::OpenApi => "an OpenAPI description",
        })
    }
}
