//! Package schemas, and what differs between two.
//!
//! A schema is only split into its entries. Those that differ in descriptions at most, and
//! that lead to no type that differs, are never parsed.

mod build;
mod compare;
mod judge;
mod plurals;
mod policy;
pub(crate) mod scan;
mod select;
mod spec;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use underpin_edit::Error;
use underpin_interface::Version;

pub(crate) use self::build::{CONFIG, FUNCTION, REPLACES, RESOURCE};
pub use self::compare::{Comparison, compare};
pub use self::judge::Change;
pub(crate) use self::judge::{Place, Seen};
pub use self::policy::{Languages, Ruling};
use self::scan::Scanner;
use crate::Token;
use crate::rules::Sdk;

pub struct Schema<'a> {
    pub name: String,
    /// The schema in a provider's repository mostly has none.
    pub version: Option<Version>,
    pub sdk: Sdk,
    json: Cow<'a, str>,
    /// The provider is among the resources.
    resources: Section,
    functions: Section,
    types: Section,
    config: Option<Range<usize>>,
}

/// Where each entry lies, by its token.
type Section = BTreeMap<String, Range<usize>>;

impl<'a> Schema<'a> {
    /// Takes JSON or YAML.
    pub fn read(text: &'a str) -> Result<Self, Error> {
        let json: Cow<str> = match Scanner::new(text).peek() {
            Some(b'{') => text.into(),
            _ => {
                let tree = underpin_yaml::parse(text).map_err(|it| Error::new(it.to_string()))?;
                tree.to_json().to_string().into()
            }
        };
        let Some((mut top, [resources, functions, types])) = split(&json) else {
            let text = json.trim_start_matches('\u{feff}');
            return Err(match serde_json::from_str::<IgnoredAny>(text) {
                Err(cause) => Error::new(format!("it is not JSON: {cause}")),
                Ok(_) => not_a_schema("`resources`, `functions` and `types` are objects"),
            });
        };
        let mut schema = Self {
            name: String::new(),
            version: None,
            sdk: Sdk::default(),
            json,
            resources,
            functions,
            types,
            config: top.remove("config"),
        };
        let name = schema.field(&top, "name")?;
        schema.name = name.ok_or_else(|| not_a_schema("the package has a `name`"))?;
        let version: Option<serde_json::Value> = schema.field(&top, "version")?;
        schema.version = version.and_then(|it| it.as_str()?.parse().ok());
        let languages: spec::Languages = schema.field(&top, "language")?.unwrap_or_default();
        let stated = |name: Option<String>| name.filter(|it| !it.is_empty());
        schema.sdk = Sdk {
            node: languages.nodejs.and_then(|it| stated(it.package_name)),
            python: languages.python.and_then(|it| stated(it.package_name)),
            go: languages.go.and_then(|it| stated(it.import_base_path)),
        };
        let provider = Token::provider(&schema.name).to_string();
        (schema.resources).extend(top.remove("provider").map(|it| (provider, it)));
        Ok(schema)
    }

    pub fn has_resource(&self, token: &str) -> bool {
        self.resources.contains_key(token)
    }

    fn field<'s, T: Deserialize<'s>>(
        &'s self,
        top: &Section,
        key: &str,
    ) -> Result<Option<T>, Error> {
        top.get(key).map(|at| self.parse(key, at)).transpose()
    }

    fn text(&self, at: &Range<usize>) -> &str {
        &self.json[at.clone()]
    }

    fn parse<'s, T: Deserialize<'s>>(&'s self, name: &str, at: &Range<usize>) -> Result<T, Error> {
        serde_json::from_str(self.text(at)).map_err(|error| {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |it| it.0);
            let line = match self.json {
                Cow::Borrowed(text) => {
                    let above = text[..at.start].matches('\n').count();
                    format!(" at line {}", above + error.line())
                }
                Cow::Owned(_) => String::new(),
            };
            Error::new(format!("`{name}` is malformed{line}: {cause}"))
        })
    }
}

/// The top's members, but for the three sections, which come by their entries.
fn split(json: &str) -> Option<(Section, [Section; 3])> {
    let (mut top, mut sections) = (Section::new(), [const { Vec::new() }; 3]);
    let mut scanner = Scanner::new(json);
    scanner.object(|scanner, key| {
        let key = scan::string(key)?;
        match ["resources", "functions", "types"]
            .iter()
            .position(|it| key == *it)
        {
            Some(index) if scanner.peek()? != b'n' => scanner.object(|scanner, token| {
                sections[index].push((scan::string(token)?.into_owned(), scanner.value()?));
                Some(())
            })?,
            _ => {
                let at = scanner.value()?;
                top.extend((&json[at.clone()] != "null").then(|| (key.into_owned(), at)));
            }
        }
        Some(())
    })?;
    (scanner.peek().is_none()).then(|| (top, sections.map(Section::from_iter)))
}

fn not_a_schema(rule: &str) -> Error {
    Error::new(format!("it is not a Pulumi schema, where {rule}"))
}
