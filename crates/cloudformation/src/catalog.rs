//! The facts that an update turns on, taken from AWS's resource schemas.
//!
//! A file is a header and then one line for each type, in order, with four fields between tabs:
//! the type, its traits, its primary identifier, and its properties. The last three are lists
//! between spaces. `!` marks a create-only path, and `?` one that is so under some conditions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::IgnoredAny;
use underpin_edit::Error;

const FORMAT: &str = "underpin cloudformation types ";
const VERSION: &str = "1";
const REFACTORS: &str = "refactors";
const DELETES_FIRST: &str = "deletes-first";

static EMBEDDED: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../catalog/cloudformation.types").lines();
    lines.filter_map(|line| line.split_once('\t')).collect()
});

/// The embedded types, and over them those that were added. A line is decoded when it is needed.
#[derive(Default)]
pub struct Catalog {
    added: BTreeMap<String, String>,
}

#[derive(Default)]
pub(crate) struct Schema<'a> {
    /// Whether it meets what stack refactoring asks of a schema.
    pub refactors: bool,
    pub deletes_first: bool,
    pub identifier: Vec<&'a str>,
    /// Paths between slashes, with `*` for any item.
    pub create_only: Vec<&'a str>,
    pub conditional: Vec<&'a str>,
    /// The top-level properties that a template may set.
    pub properties: Vec<&'a str>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Published {
    type_name: String,
    properties: BTreeMap<String, IgnoredAny>,
    #[serde(default)]
    create_only_properties: BTreeSet<String>,
    #[serde(default)]
    conditional_create_only_properties: BTreeSet<String>,
    #[serde(default)]
    read_only_properties: BTreeSet<String>,
    #[serde(default)]
    primary_identifier: Vec<String>,
    #[serde(default)]
    handlers: BTreeMap<String, IgnoredAny>,
    #[serde(default)]
    tagging: Tagging,
    replacement_strategy: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tagging {
    taggable: Option<bool>,
    tag_updatable: Option<bool>,
}

impl Catalog {
    pub const FILE: &str = "cloudformation.types";

    /// Takes what [`Self::added_text`] wrote.
    pub fn with_added(text: &str) -> Result<Self, Error> {
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        match lines
            .next()
            .and_then(|first| first.trim_end().strip_prefix(FORMAT))
        {
            Some(VERSION) => {}
            Some(_) => return Err(Error::new("it is for another version of underpin")),
            None => return Err(Error::new("it is no list of CloudFormation types")),
        }
        let entry = |(index, line): (usize, &str)| {
            let fields = line.split_once('\t');
            let fields = fields.filter(|(_, rest)| rest.matches('\t').count() == 2);
            let (name, rest) =
                fields.ok_or_else(|| Error::new(format!("line {} is damaged", index + 2)))?;
            Ok((name.to_owned(), rest.to_owned()))
        };
        let filled = lines
            .enumerate()
            .filter(|(_, line)| !line.trim().is_empty());
        let added = filled.map(entry).collect::<Result<_, Error>>()?;
        Ok(Self { added })
    }

    /// Adds one resource schema, as the CloudFormation registry publishes it.
    pub fn add(&mut self, json: &str) -> Result<(), Error> {
        let schema: Published = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|cause| Error::new(format!("it is no resource schema: {cause}")))?;
        let fields = schema.fields();
        let is_unfit = |word: &String| word.is_empty() || word.contains(char::is_whitespace);
        if is_unfit(&schema.type_name) || fields.iter().flatten().any(is_unfit) {
            return Err(Error::new("a name in it is empty, or has a space"));
        }
        let line = fields.map(|words| words.join(" ")).join("\t");
        self.added.insert(schema.type_name, line);
        Ok(())
    }

    pub fn added_text(&self) -> String {
        let lines = (self.added.iter()).map(|(name, rest)| format!("{name}\t{rest}\n"));
        format!("{FORMAT}{VERSION}\n{}", lines.collect::<String>())
    }

    pub(crate) fn schema(&self, name: &str) -> Option<Schema<'_>> {
        let added = self.added.get(name).map(String::as_str);
        let line = added.or_else(|| EMBEDDED.get(name).copied())?;
        let mut fields = line.split('\t').map(str::split_whitespace);
        let traits: Vec<_> = fields.next()?.collect();
        let mut schema = Schema {
            refactors: traits.contains(&REFACTORS),
            deletes_first: traits.contains(&DELETES_FIRST),
            identifier: fields.next()?.collect(),
            ..Schema::default()
        };
        for word in fields.next()? {
            schema.create_only.extend(word.strip_prefix('!'));
            schema.conditional.extend(word.strip_prefix('?'));
            schema
                .properties
                .push(top(word.trim_start_matches(['!', '?'])));
        }
        Some(schema)
    }
}

/// The property that a path starts in.
pub(crate) fn top(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

impl Published {
    fn fields(&self) -> [Vec<String>; 3] {
        let short = |pointer: &String| pointer.trim_start_matches("/properties/").to_owned();
        let has = |handler| self.handlers.contains_key(handler);
        let has_fixed_tags =
            self.tagging.taggable != Some(false) && self.tagging.tag_updatable == Some(false);
        let is_mutable = ["create", "read", "update", "delete"].into_iter().all(has);
        let deletes_first = self.replacement_strategy.as_deref() == Some("delete_then_create");
        let traits = [
            (is_mutable && !has_fixed_tags).then(|| REFACTORS.to_owned()),
            deletes_first.then(|| DELETES_FIRST.to_owned()),
        ];

        let mut paths = BTreeMap::new();
        // A type with no update handler can only be replaced.
        let unmarked = if has("create") && !has("update") {
            "!"
        } else {
            ""
        };
        for name in self.properties.keys() {
            if !self
                .read_only_properties
                .contains(&format!("/properties/{name}"))
            {
                paths.insert(name.clone(), unmarked);
            }
        }
        let conditional = self.conditional_create_only_properties.iter();
        paths.extend(conditional.map(|pointer| (short(pointer), "?")));
        let create_only = self.create_only_properties.iter();
        paths.extend(create_only.map(|pointer| (short(pointer), "!")));
        [
            traits.into_iter().flatten().collect(),
            self.primary_identifier.iter().map(short).collect(),
            (paths.iter().map(|(path, mark)| format!("{mark}{path}"))).collect(),
        ]
    }
}
