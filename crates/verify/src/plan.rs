//! The engine's machine-readable output.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value as Json;
use underpin_edit::Span;
use underpin_interface::{Name, Source};

use crate::value::{Path, Step, Value};
use crate::{Action, Error, Result, state};

pub struct Plan {
    /// Of managed resources.
    pub changes: Vec<Change>,
    pub outputs: BTreeMap<String, Planned>,
}

pub struct Change {
    pub address: String,
    pub moved_from: Option<String>,
    pub type_name: Name,
    pub source: Source,
    pub action: Action,
    /// The engine's word for why, such as `replace_because_tainted`.
    pub reason: String,
    /// The import's id, or its identity.
    pub import: Option<Value>,
    pub before: Value,
    pub after: Planned,
    pub forcing: Vec<Path>,
}

pub struct Planned {
    pub value: Value,
    /// The same shape, with `true` where the value is sensitive.
    pub sensitive: Json,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    pub severity: String,
    pub summary: String,
    #[serde(default)]
    pub detail: String,
    #[serde(default)]
    pub address: String,
    range: Option<Range>,
}

#[derive(Deserialize)]
struct Range {
    filename: PathBuf,
    start: Position,
    end: Position,
}

#[derive(Deserialize)]
struct Position {
    byte: usize,
}

#[derive(Deserialize)]
struct RawPlan {
    #[serde(default)]
    resource_changes: Vec<RawResource>,
    #[serde(default)]
    output_changes: BTreeMap<String, RawChange>,
}

#[derive(Deserialize)]
struct RawResource {
    address: String,
    previous_address: Option<String>,
    deposed: Option<String>,
    mode: String,
    r#type: String,
    provider_name: String,
    #[serde(default)]
    action_reason: String,
    change: RawChange,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawChange {
    actions: Vec<String>,
    before: Json,
    after: Json,
    after_unknown: Json,
    after_sensitive: Json,
    replace_paths: Vec<Vec<Json>>,
    importing: Option<Json>,
}

impl Plan {
    /// Reads the output of `show -json`.
    pub fn parse(json: &[u8]) -> Result<Self> {
        // The parser's own message may quote a value.
        let raw: RawPlan = serde_json::from_slice(json)
            .map_err(|_| Error::new("the engine printed a plan that cannot be read"))?;
        let managed = raw
            .resource_changes
            .into_iter()
            .filter(|resource| resource.mode == "managed");
        Ok(Self {
            changes: managed.map(Change::new).collect::<Result<_>>()?,
            outputs: raw
                .output_changes
                .into_iter()
                .filter(|(_, change)| change.actions != ["delete"])
                .map(|(name, change)| (name, change.planned()))
                .collect(),
        })
    }
}

impl Change {
    fn new(raw: RawResource) -> Result<Self> {
        let actions: Vec<_> = raw.change.actions.iter().map(String::as_str).collect();
        let action = match actions[..] {
            ["no-op"] => Action::Keep,
            ["create"] => Action::Create,
            ["update"] => Action::Update,
            ["delete"] => Action::Destroy,
            ["forget"] => Action::Forget,
            // The last two abandon the object, and put another in its place.
            ["delete", "create"]
            | ["create", "delete"]
            | ["forget", "create"]
            | ["create", "forget"] => Action::Replace,
            _ => {
                return Err(Error::new(format!(
                    "the plan has an unknown action for `{}`: {actions:?}",
                    raw.address
                )));
            }
        };
        let step = |step: &Json| match step.as_u64() {
            Some(index) => Some(Step::Index(index as usize)),
            None => step.as_str().map(|name| Step::Name(name.into())),
        };
        let full = |address: String| {
            raw.deposed
                .as_ref()
                .map_or(address.clone(), |key| state::deposed_address(&address, key))
        };
        Ok(Self {
            address: full(raw.address),
            moved_from: raw.previous_address.map(full),
            type_name: raw.r#type.into(),
            source: raw.provider_name.parse()?,
            action,
            reason: raw.action_reason,
            import: raw
                .change
                .importing
                .as_ref()
                .map(|import| import.get("identity").unwrap_or(&import["id"]).into()),
            before: (&raw.change.before).into(),
            forcing: raw
                .change
                .replace_paths
                .iter()
                .map(|path| Path(path.iter().map_while(step).collect()))
                .collect(),
            after: raw.change.planned(),
        })
    }

    /// The address in the state.
    pub fn origin(&self) -> &str {
        self.moved_from.as_ref().unwrap_or(&self.address)
    }
}

impl RawChange {
    fn planned(self) -> Planned {
        Planned {
            value: with_unknowns(&self.after, &self.after_unknown),
            sensitive: self.after_sensitive,
        }
    }
}

fn with_unknowns(value: &Json, unknown: &Json) -> Value {
    match (value, unknown) {
        (_, Json::Bool(true)) => Value::Unknown,
        (Json::Array(items), Json::Array(_)) => Value::List(
            items
                .iter()
                .enumerate()
                .map(|(index, item)| with_unknowns(item, &unknown[index]))
                .collect(),
        ),
        (Json::Object(fields), Json::Object(marks)) => {
            let names: std::collections::BTreeSet<_> = fields.keys().chain(marks.keys()).collect();
            Value::object(
                names
                    .into_iter()
                    .map(|name| (name.as_str(), with_unknowns(&value[name], &unknown[name]))),
            )
        }
        _ => value.into(),
    }
}

impl Diagnostic {
    /// Those among the lines that `-json` prints.
    pub fn all(output: &[u8]) -> Vec<Self> {
        #[derive(Deserialize)]
        struct Line {
            diagnostic: Diagnostic,
        }
        let lines = output.split(|&byte| byte == b'\n');
        lines
            .filter_map(|line| serde_json::from_slice::<Line>(line).ok())
            .map(|line| line.diagnostic)
            .collect()
    }

    pub fn error(summary: String) -> Self {
        Self {
            severity: "error".into(),
            summary,
            detail: String::new(),
            address: String::new(),
            range: None,
        }
    }

    pub fn place(&self) -> Option<(&std::path::Path, Span)> {
        self.range.as_ref().map(|range| {
            (
                range.filename.as_path(),
                Span::new(range.start.byte, range.end.byte),
            )
        })
    }

    pub fn missing_file(&self) -> Option<&str> {
        self.detail
            .split_once("no file exists at \"")?
            .1
            .split('"')
            .next()
    }

    /// The variable, if the diagnostic says that one has no value.
    pub fn missing_variable(&self) -> Option<&str> {
        (self.summary == "No value for required variable").then(|| self.detail.split('"').nth(1))?
    }
}
