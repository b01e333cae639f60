//! Two versions of an API model.

mod impact;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::json;
use underpin_api::{Family, Model, Pair};
use underpin_edit::files::decode;
use underpin_edit::{Error, Place};
use underpin_interface::graph::Direction;
use underpin_interface::{Difference, Fact, Judgement, Subject};

use super::Args;
use super::document::{Compared, Document};
use super::findings::Finding;
use super::git::{self, Committed};
use crate::input;
use crate::location::{Lines, Location};

/// In some APIs, every operation reaches every shape.
const MOST_OPERATIONS: usize = 100;

pub fn compare(old: &Document, new: &Document, args: &Args) -> Result<Compared> {
    let mut sides = [old, new].map(Files::new);
    let [before, after] = &mut sides;
    let (before, after) = rayon::join(|| before.model(), || after.model());
    let pair = Pair::new(before?, after?)?;
    let found = pair.findings()?;
    let models = pair.models();
    let mut warnings = Vec::from_iter(models.iter().flat_map(|it| it.warnings.clone()));
    warnings.sort();
    warnings.dedup();
    let section = args
        .impact
        .as_ref()
        .map(|it| impact::section(it, args, &pair, &found));
    let now = SystemTime::now();
    Ok(Compared {
        findings: found
            .iter()
            .map(|it| Finding {
                accepted: it.excuse(models[0], now),
                ..finding(it, &mut sides)
            })
            .collect(),
        versions: models.map(|it| it.version.as_ref()?.parse().ok()),
        sections: Vec::from_iter(section.transpose()?),
        warnings,
        has_no_releases: models[0].family != Family::OpenApi && args.proposed.is_none(),
    })
}

fn finding(found: &underpin_api::Finding, sides: &mut [Files; 2]) -> Finding {
    let reach = found.reach().map(|it| format!(" ({it})"));
    let judgement = Judgement {
        kind: found.kind,
        breaking: found.is_breaking(),
        summary: found.summary.clone() + &reach.unwrap_or_default(),
        advice: found.advice(),
    };
    let subject = Subject::Named(found.path.as_str().into());
    let mut finding = Finding::new("", Difference::new(subject, &[], Fact::Judged(judgement)));
    finding.successor = found.successor.as_ref().map(|it| it.to_string());
    if let Some((side, place)) = &found.place {
        (finding.location, finding.is_in_old) = (sides[*side].locate(place), *side == 0);
    }
    let word = |it: &Direction| {
        if *it == Direction::Input {
            "sent"
        } else {
            "received"
        }
    };
    let breaks = Vec::from_iter(found.breaks.iter().map(word));
    finding.details.insert("breaks".into(), json!(breaks));
    for direction in Direction::BOTH {
        let mut all = found.operations(direction);
        let operations = Vec::from_iter(all.by_ref().take(MOST_OPERATIONS));
        if all.next().is_some() {
            let rest = found.change.entries(direction).len() - MOST_OPERATIONS;
            finding
                .details
                .insert(format!("{}_more", word(&direction)), json!(rest));
        }
        finding
            .details
            .insert(word(&direction).into(), json!(operations));
    }
    finding
}

/// A model's own file and those that it refers to, on disk or in one revision.
struct Files<'a> {
    document: &'a Document,
    revision: Option<&'a str>,
    path: &'a Path,
    lines: HashMap<PathBuf, Option<Lines>>,
}

impl<'a> Files<'a> {
    fn new(document: &'a Document) -> Self {
        let committed = document.path.to_str().and_then(|it| it.split_once(':'));
        let (revision, path) = committed.filter(|_| !document.path.exists()).unzip();
        Self {
            document,
            revision,
            path: path.map_or(&document.path, Path::new),
            lines: HashMap::new(),
        }
    }

    fn model(&mut self) -> Result<Model> {
        let load = |file: &Path| {
            let unread = |cause| Error::new(format!("cannot read {}: {cause:#}", file.display()));
            Ok(decode(file, &self.bytes(file).map_err(unread)?)?.to_owned())
        };
        let model = Model::read(self.path, &self.document.text, &load).map_err(|mut error| {
            match error.place.as_ref().and_then(|it| self.locate(it)) {
                Some(at) => {
                    error.place = None;
                    anyhow!("{}:{}:{}: {error}", at.file, at.line, at.column)
                }
                None => error.into(),
            }
        });
        model.with_context(|| format!("cannot read {}", self.document.path.display()))
    }

    fn bytes(&self, file: &Path) -> Result<Vec<u8>> {
        let Some(revision) = self.revision else {
            return Ok(input::found(file, input::DATA)?);
        };
        // To git, a path starts at the top of the repository unless it starts with a dot.
        let is_from_here = self.path.starts_with(".") || self.path.starts_with("..");
        let path = Path::new(if is_from_here { "." } else { "" }).join(file);
        match git::read(revision, &crate::location::path_text(&path))? {
            Committed::File(bytes) => Ok(bytes),
            Committed::Folder(..) => bail!("{revision} has no such file"),
        }
    }

    fn locate(&mut self, place: &Place) -> Option<Location> {
        if !self.lines.contains_key(&place.file) {
            let text = match place.file == self.path {
                true => Some(self.document.text.clone()),
                false => self
                    .bytes(&place.file)
                    .ok()
                    .and_then(|it| String::from_utf8(it).ok()),
            };
            let lines = text.map(|it| Lines::new(&place.file, it));
            self.lines.insert(place.file.clone(), lines);
        }
        Some(self.lines[&place.file].as_ref()?.locate(place.span))
    }
}
