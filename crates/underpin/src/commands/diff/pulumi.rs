//! `diff` of two Pulumi schemas, and of two providers as Pulumi's bridge sees them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde_json::json;
use underpin_interface::{Difference, Fact, Judgement, Subject};
use underpin_pulumi::bridge::{self, transform};
use underpin_pulumi::schema::{self, Change, Comparison, Schema};
use underpin_verify::release::Limits;

use super::Args;
use super::document::{Compared, Document};
use super::findings::Finding;
use super::probe::Coverage;
use super::release::Pair;
use super::report::Section;

const UNSEEN_LIMITS: &str = "a schema hides some limits of one item, so a change between an item \
    and a list may be missed or false: --probe asks the providers";

pub fn compare(old: &Document, new: &Document, args: &Args) -> Result<Compared> {
    ensure!(
        args.draft_pack.is_none(),
        "Pulumi needs no draft: `upgrade` takes the two schemas as --from and --to"
    );
    let (old, new) = rayon::join(|| read(old), || read(new));
    let (old, new) = (old?, new?);
    Ok(Compared {
        versions: [old.version.clone(), new.version.clone()],
        ..compared(schema::compare(&old, &new)?)
    })
}

fn read(document: &Document) -> Result<Schema<'_>> {
    Schema::read(&document.text).with_context(|| format!("cannot read {}", document.path.display()))
}

/// Judges the differences of two providers anew.
pub fn bridge(
    pair: &Pair,
    terraform: &[Finding],
    limits: Option<Limits>,
) -> Result<(Compared, Option<Coverage>)> {
    let providers = pair.old.provider().zip(pair.new.provider());
    let (old, new) = providers.context("--policy pulumi is for two Terraform providers")?;
    let differences = Vec::from_iter(terraform.iter().map(|it| &it.difference));
    let lone = limits.as_ref().map_or(&[][..], |it| &it.lone);
    let mut compared = compared(bridge::compare([old, new], &differences, lone)?);
    compared
        .warnings
        .extend(limits.is_none().then(|| UNSEEN_LIMITS.into()));
    let coverage = limits.map(|it| Coverage {
        answered: it.answered,
        unanswered: it.unanswered,
    });
    Ok((compared, coverage))
}

fn compared(comparison: Comparison) -> Compared {
    Compared {
        findings: (comparison.changes.par_iter().with_min_len(250))
            .map(finding)
            .collect(),
        sections: transforms(&comparison).into_iter().collect(),
        warnings: comparison.warnings,
        ..Compared::default()
    }
}

fn finding(change: &Change) -> Finding {
    let ruling = &change.ruling;
    let fact = Fact::Judged(Judgement {
        kind: ruling.kind,
        breaking: ruling.breaking(),
        summary: change.summary(),
        advice: ruling.advice(),
    });
    let path = change.path.strip_prefix('.').map(Into::into);
    let subject = match &path {
        Some(_) => change.owner.clone(),
        None => format!("{}{}", change.owner, change.path).into(),
    };
    let mut finding = Finding::new(
        "",
        Difference::new(Subject::Named(subject), path.as_slice(), fact),
    );
    let sides = ["input", "output"].into_iter().zip(change.used_as);
    let used_as = Vec::from_iter(sides.filter(|it| it.1).map(|it| it.0));
    let users = Vec::from_iter(change.users.iter().map(|it| it.as_str()));
    let details = [
        ("languages", ruling.languages.ids().into()),
        ("used_as", used_as.into()),
        ("used_by", users.into()),
        ("warning", ruling.is_warning.into()),
        ("needs_state_transform", (!change.stale.is_empty()).into()),
    ];
    finding
        .details
        .extend(details.map(|(key, value)| (key.to_owned(), value)));
    finding
}

fn transforms(comparison: &Comparison) -> Option<Section> {
    let mut causes = BTreeMap::<_, Vec<_>>::new();
    for change in &comparison.changes {
        for resource in &change.stale {
            let owner = if change.owner == *resource {
                ""
            } else {
                &change.owner
            };
            let cause = format!("{owner}{}", change.path);
            causes
                .entry(resource.as_str())
                .or_default()
                .push(cause.trim_start_matches('.').to_owned());
        }
    }
    let resources = BTreeSet::from_iter(causes.keys().copied());
    resources.first()?;
    let item = |(resource, causes): (&&str, &Vec<String>)| {
        let causes = causes.join("`, `");
        format!("`{resource}` needs one for `{causes}`, or old stacks may replace it.")
    };
    let code = transform::draft(&comparison.derived.rules, &resources);
    Some(Section {
        key: "state_transforms",
        value: json!({ "resources": causes, "draft": { "language": "go", "code": code } }),
        title: "State transforms",
        items: causes.iter().map(item).collect(),
    })
}
