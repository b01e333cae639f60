//! What a maintainer tells users: an upgrade guide, and a note for each resource's page.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use underpin_hcl::is_identifier;
use underpin_interface::{Fact, Kind, Subject};

use super::example;
use super::findings::Finding;
use super::release::Pair;
use super::report::Report;
use crate::markdown::{block, code, prose};

/// What the user has to do about a change.
pub fn advice(finding: &Finding) -> &'static str {
    let difference = &finding.difference;
    if let Fact::Judged(judgement) = &difference.fact {
        return judgement.advice;
    }
    let is_read = difference.subject == Subject::Output
        || difference
            .change()
            .and_then(|it| it.old.as_ref())
            .is_some_and(|it| !it.settable());
    match difference.fact.kind() {
        "removed" | "deprecated" if difference.path.is_empty() => "Stop using it.",
        "sensitive" => "Mark each output that holds it as sensitive.",
        _ if is_read => "Change each expression that reads it.",
        "removed" | "deprecated" | "read-only" => {
            "Remove it, or move its value to what replaces it."
        }
        "required" => "Set it.",
        "replaced" => "Check what depends on it before you apply.",
        "key-added" => {
            "Name it in each object that is written with `=`, as null if it has no value."
        }
        "not-computed" => "Set it to the value that it has now, or the next apply clears it.",
        "default" if matches!(difference.fact, Fact::Default { old: Some(_), .. }) => {
            "To keep what you have, set it to the old default."
        }
        "default" => "To keep what you have, set it to the value that it has now.",
        "replacement" => "Check the plan before you change it.",
        "versions" => "Move to a version that fits first.",
        "alias" => "Pass it in the call's `providers`.",
        "destroyed" => "If the object must stay, move it to another address with a `moved` block.",
        "instance-keys" => "Write a `moved` block for each instance.",
        "move-dropped" => "Apply the previous release first, or write the `moved` block yourself.",
        "nullable" => "Check each call that may pass null.",
        "validation" | "item-limits" => "Check that your value is still accepted.",
        "write-only" => "Stop reading it: it is no longer in the state.",
        "signature" => "Change each call.",
        _ => "Write it in the new form, and change each expression that reads it.",
    }
}

/// The breaks and the deprecations, by the key that `of` gives.
fn told<K: Ord>(report: &Report, of: impl Fn(&Finding) -> Option<K>) -> BTreeMap<K, Vec<&Finding>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for finding in report
        .changes
        .iter()
        .filter(|it| it.breaking() || it.is("deprecated"))
    {
        if let Some(key) = of(finding) {
            groups.entry(key).or_default().push(finding);
        }
    }
    groups
}

fn paragraph(finding: &Finding) -> String {
    let reason = finding.accepted.iter().map(|it| format!(" {it}"));
    let reason: String = reason.collect();
    prose(&format!(
        "{}{reason} {}",
        finding.message(),
        advice(finding)
    ))
}

fn release(report: &Report) -> String {
    (report.next.as_ref()).map_or("the next release".into(), |it| format!("version {it}"))
}

pub fn page(pair: &Pair, report: &Report) -> String {
    let section = |finding: &Finding| {
        let (order, title) = match &finding.difference.subject {
            Subject::Module | Subject::Engine | Subject::RequiredProvider(_) => {
                (0, "Requirements".into())
            }
            Subject::Entry(Kind::Provider, _) => (0, "Provider settings".into()),
            Subject::Input => (1, "Inputs".into()),
            Subject::Output => (2, "Outputs".into()),
            Subject::Object(_) => (3, "State".into()),
            entry @ Subject::Entry(kind, _) => (*kind as u8, code(&entry.to_string())),
            other => (4, code(&other.to_string())),
        };
        Some((finding.folder.clone(), order, title))
    };
    let sections = told(report, section);
    let mut page = format!("# Upgrading to {}\n", release(report));
    if sections.is_empty() {
        page += "\nNo code has to change.\n";
    }
    for ((folder, _, title), findings) in sections {
        let within = (!folder.is_empty()).then(|| format!(" of {}", code(&folder)));
        _ = write!(page, "\n## {title}{}\n", within.unwrap_or_default());
        for finding in findings {
            _ = write!(page, "\n{}\n", paragraph(finding));
            if finding.successor.is_some() {
                page += "\n<!-- REVIEW: the successor is a guess. -->\n";
            }
            let sides = example::of(pair, finding).unwrap_or_default();
            for (title, side) in ["Before", "After"].into_iter().zip(sides) {
                page.extend(side.map(|it| format!("\n{title}:\n\n{}", block("terraform", &it))));
            }
        }
    }
    page
}

/// By file, laid out as a provider's `docs/` is. The registry shows `!>` and `~>` as callouts.
pub fn notes(report: &Report) -> Vec<(PathBuf, String)> {
    let file = |finding: &Finding| {
        let (folder, name) = match &finding.difference.subject {
            Subject::Entry(Kind::Provider, _) => return Some("index.md".into()),
            Subject::Entry(Kind::Resource, name) | Subject::Identity(name) => ("resources", name),
            Subject::Entry(Kind::Data, name) => ("data-sources", name),
            Subject::Entry(Kind::Ephemeral, name) => ("ephemeral-resources", name),
            Subject::Function(name) => ("functions", name),
            _ => return Some(PathBuf::from(&finding.folder).join("README.md")),
        };
        let page = match name.split_once('_') {
            Some((_, rest)) if folder != "functions" => rest,
            _ => name,
        };
        // A schema's names are anybody's text, and must not lead out of the folder.
        let page = if is_identifier(name) { page } else { "unnamed" };
        Some(format!("{folder}/{page}.md").into())
    };
    let note = |finding: &&Finding| {
        let (mark, title) = match finding.breaking() {
            true => ("!>", "Changed"),
            false => ("~>", "Deprecated"),
        };
        format!(
            "{mark} **{title} in {}:** {}\n",
            release(report),
            paragraph(finding)
        )
    };
    let pages = told(report, file).into_iter();
    pages
        .map(|(file, all)| (file, Vec::from_iter(all.iter().map(note)).join("\n")))
        .collect()
}
