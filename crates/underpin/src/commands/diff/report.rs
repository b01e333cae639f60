//! All that `diff` has to say, and its JSON form.

use anyhow::Result;
use serde::{Serialize, Serializer};
use serde_json::json;
use underpin_interface::Version;

use super::document::Compared;
use super::findings::Finding;
use super::probe::Coverage;
use super::release::Pair;
use super::semver::{Bump, Proposal};
use crate::output::Exit;

#[derive(Serialize)]
pub struct Report {
    format_version: u32,
    pub old: String,
    pub new: String,
    pub version: Versioning,
    pub changes: Vec<Finding>,
    pub probe: Option<Coverage>,
    pub warnings: Vec<String>,
    #[serde(flatten, serialize_with = "by_key")]
    pub sections: Vec<Section>,
    /// The number that the new release has, is proposed to have, or needs.
    #[serde(skip)]
    pub next: Option<Version>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_no_releases: bool,
}

/// What follows from the changes, such as the resources that they reach.
pub struct Section {
    /// Its field in the JSON report.
    pub key: &'static str,
    pub value: serde_json::Value,
    pub title: &'static str,
    /// The same in sentences, with names in backticks.
    pub items: Vec<String>,
}

impl Section {
    /// The language and the code of the `draft` in its value.
    pub fn draft(&self) -> Option<(&str, &str)> {
        let draft = &self.value["draft"];
        draft["language"].as_str().zip(draft["code"].as_str())
    }
}

fn by_key<S: Serializer>(sections: &[Section], serializer: S) -> Result<S::Ok, S::Error> {
    let told = |it: &Section| json!({ "key": it.key, "title": it.title, "items": it.items });
    let told = sections.iter().map(told).collect();
    let data = sections.iter().map(|it| (it.key, &it.value));
    serializer.collect_map(data.chain([("sections", &told)]))
}

#[derive(Serialize)]
pub struct Versioning {
    current: Option<String>,
    needs: Bump,
    at_least: Option<String>,
    proposed: Option<String>,
    pub suffices: Option<bool>,
}

impl Report {
    pub fn new(
        pair: &Pair,
        compared: Compared,
        proposed: Option<&Proposal>,
        probe: Option<Coverage>,
    ) -> Result<Self> {
        let changes = compared.findings;
        let current = pair.old.version.as_ref();
        let needs = Bump::needed(&changes, current);
        let at_least = current.map(|it| needs.after(it));
        Ok(Self {
            format_version: 1,
            old: pair.old.label.clone(),
            new: pair.new.label.clone(),
            version: Versioning {
                current: current.map(Version::to_string),
                needs,
                at_least: at_least.as_ref().map(Version::to_string),
                proposed: proposed.map(Proposal::to_string),
                suffices: proposed.map(|it| it.suffices(needs, current)).transpose()?,
            },
            changes,
            probe,
            warnings: compared.warnings,
            sections: compared.sections,
            has_no_releases: compared.has_no_releases,
            next: (proposed.and_then(|it| it.version(current)))
                .or_else(|| pair.new.version.clone())
                .or(at_least),
        })
    }

    pub fn exit(&self) -> Exit {
        match (self.version.suffices).unwrap_or_else(|| self.group(Group::Breaking).is_empty()) {
            true => Exit::Done,
            false => Exit::Attention,
        }
    }

    pub fn group(&self, group: Group) -> Vec<&Finding> {
        self.changes
            .iter()
            .filter(|it| Group::of(it) == group)
            .collect()
    }

    /// The counts, the version that they need, and how far the probe got.
    pub fn summary(&self) -> String {
        let count = |group: Group| {
            let count = self.group(group).len();
            (count > 0).then(|| format!("{count} {}", group.title().to_lowercase()))
        };
        let counts: Vec<_> = Group::ALL.into_iter().filter_map(count).collect();
        let Versioning {
            needs,
            at_least,
            proposed,
            suffices,
            ..
        } = &self.version;
        let mut text = match counts.is_empty() {
            true => "No changes.".to_owned(),
            false => format!("Changes: {}.", counts.join(", ")),
        };
        if !counts.is_empty() && !self.has_no_releases {
            let least = at_least.as_ref().map(|it| format!(", {it} or later"));
            text += &format!(
                " This needs a {needs} release{}.",
                least.unwrap_or_default()
            );
        }
        if let Some((proposed, suffices)) = proposed.as_ref().zip(*suffices) {
            let verdict = if suffices {
                "is enough"
            } else {
                "is too small"
            };
            text += &format!(" The proposed {proposed} {verdict}.");
        }
        if let Some(Coverage {
            answered,
            unanswered,
        }) = &self.probe
        {
            text += &format!(" The probe has answers for {answered} arguments");
            text += &match unanswered.len() {
                0 => ".".into(),
                count => format!(", and none for {count} paths, which the JSON report lists."),
            };
        }
        text
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Breaking,
    Accepted,
    Warning,
    Deprecated,
    Compatible,
    Added,
}

impl Group {
    pub const ALL: [Self; 6] = [
        Self::Breaking,
        Self::Accepted,
        Self::Warning,
        Self::Deprecated,
        Self::Compatible,
        Self::Added,
    ];

    pub fn of(finding: &Finding) -> Self {
        match finding.difference.fact.kind() {
            _ if finding.accepted.is_some() => Self::Accepted,
            _ if finding.breaking() => Self::Breaking,
            _ if finding.details.get("warning") == Some(&true.into()) => Self::Warning,
            "deprecated" => Self::Deprecated,
            "added" => Self::Added,
            _ => Self::Compatible,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Breaking => "Breaking",
            Self::Accepted => "Accepted",
            Self::Warning => "Worth a warning",
            Self::Deprecated => "Deprecated",
            Self::Compatible => "Compatible",
            Self::Added => "Added",
        }
    }
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = if self.is_in_old { "old" } else { "new" };
        let mut fields = json!({
            "path": self.path(),
            "subject": self.subject(),
            "kind": self.difference.fact.kind(),
            "breaking": self.breaking(),
            "message": self.message(),
            "repeats": self.repeats,
            "successor": self.successor,
            "accepted": self.accepted,
            "location": self.location,
            "side": self.location.as_ref().map(|_| side),
        });
        for (key, value) in &self.details {
            fields[key] = value.clone();
        }
        fields.serialize(serializer)
    }
}
