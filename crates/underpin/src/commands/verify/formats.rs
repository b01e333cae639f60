//! The report for a terminal, for a pull request, and for code scanning.

use std::fmt::Write;

use underpin_verify::{FindingKind, Verdict};

use super::report::{Finding, Report};
use crate::markdown::{block, code, prose};
use crate::output::{BAD, BOLD, DIM, GOOD, WARN, printable, wrapped};
use crate::sarif::{Level, Log};

/// How many addresses a terminal gets for one assumption. JSON has them all.
const SHOWN: usize = 6;

/// The assumptions first, so that the findings and the verdict end the page.
pub fn text(report: &Report) -> String {
    let mut page = format!("{DIM}{}{DIM:#}\n", printable(&report.versions()));
    if !report.assumptions.is_empty() {
        _ = writeln!(page, "\n{BOLD}Assumptions{BOLD:#}");
    }
    for assumption in &report.assumptions {
        page += &wrapped("  - ", &assumption.text);
        page += &some_of(&assumption.subjects);
    }
    let moves = moves(report, printable);
    if !moves.is_empty() {
        _ = write!(page, "\n{BOLD}Moved{BOLD:#}\n{}", some_of(&moves));
    }
    for finding in &report.findings {
        let style = match finding.kind.verdict() {
            Verdict::Destroys => BAD,
            _ if finding.needs_person => WARN,
            _ => BOLD,
        };
        let place = finding
            .location
            .iter()
            .map(|at| format!(" {}:{}", printable(&at.file), at.line));
        _ = writeln!(
            page,
            "\n{style}{}{style:#}{}",
            rule(finding.kind).0,
            place.collect::<String>()
        );
        page += &wrapped("  ", &finding.message);
        if let Some(mend) = &finding.mend {
            page += "  To keep it, add this to the root module:\n\n";
            page.extend(
                mend.lines()
                    .map(|line| format!("    {}\n", printable(line))),
            );
        }
    }
    if let Some(exposure) = report.exposure() {
        _ = write!(page, "\n{}", wrapped("", exposure));
    }
    if let Some(snapshot) = &report.snapshot {
        _ = write!(
            page,
            "\n{}{}",
            wrapped("", &snapshot.sentence()),
            some_of(&snapshot.differences)
        );
    }
    let style = style(report.verdict);
    _ = writeln!(
        page,
        "\n{style}{}{style:#}: {}",
        report.verdict_name(),
        report.summary()
    );
    page
}

pub fn style(verdict: Verdict) -> clap::builder::styling::Style {
    match verdict {
        Verdict::NoDestroy => GOOD,
        Verdict::Inconclusive => WARN,
        Verdict::Destroys => BAD,
    }
}

fn some_of(subjects: &[String]) -> String {
    let shown = if subjects.len() > SHOWN + 1 {
        SHOWN
    } else {
        subjects.len()
    };
    let lines = subjects[..shown].iter().map(|subject| printable(subject));
    let rest = (shown < subjects.len()).then(|| format!("and {} more", subjects.len() - shown));
    lines
        .chain(rest)
        .map(|line| format!("      {DIM}{line}{DIM:#}\n"))
        .collect()
}

fn moves(report: &Report, spell: fn(&str) -> String) -> Vec<String> {
    let moved = report
        .instances
        .iter()
        .filter_map(|instance| Some((instance.moved_from.as_ref()?, &instance.address)));
    moved
        .map(|(from, to)| format!("{} → {}", spell(from), spell(to)))
        .collect()
}

pub fn markdown(report: &Report) -> String {
    let mut page = format!("## underpin verify: {}\n\n", report.verdict_name());
    _ = writeln!(
        page,
        "In {}, with {}: {}",
        code(&report.root),
        prose(&report.versions()),
        report.summary()
    );
    for finding in &report.findings {
        let place = finding
            .location
            .iter()
            .map(|at| format!(" ({})", code(&format!("{}:{}", at.file, at.line))));
        _ = writeln!(
            page,
            "\n**{}**{}: {}",
            rule(finding.kind).0,
            place.collect::<String>(),
            prose(&finding.message)
        );
        page.extend(finding.mend.iter().map(|mend| {
            format!(
                "\nTo keep it, add this to the root module:\n\n{}",
                block("hcl", mend)
            )
        }));
    }
    let in_line = |subjects: &[String]| {
        subjects
            .iter()
            .map(|subject| code(subject))
            .collect::<Vec<_>>()
            .join(", ")
    };
    page.extend(report.snapshot.iter().map(|it| {
        format!("\n{} {}", prose(&it.sentence()), in_line(&it.differences))
            .trim_end()
            .to_owned()
            + "\n"
    }));
    page.extend(report.exposure().map(|exposure| format!("\n{exposure}\n")));
    let assumptions = report
        .assumptions
        .iter()
        .map(|it| format!("{} {}", prose(&it.text), in_line(&it.subjects)));
    for (title, items) in [
        ("Moved", moves(report, code)),
        ("Assumptions", assumptions.collect()),
    ] {
        if !items.is_empty() {
            let items: String = items
                .iter()
                .map(|item| format!("- {}\n", item.trim_end()))
                .collect();
            _ = write!(
                page,
                "\n<details><summary>{title}</summary>\n\n{items}\n</details>\n"
            );
        }
    }
    page
}

pub fn sarif(reports: &[Report], failures: &[&str]) -> serde_json::Value {
    let mut log = Log::default();
    for Finding {
        kind,
        message,
        location,
        mend,
        needs_person,
        ..
    } in reports.iter().flat_map(|report| &report.findings)
    {
        let (name, description) = rule(*kind);
        let level = match kind.verdict() {
            Verdict::Destroys => Level::Error,
            _ if *needs_person => Level::Warning,
            _ => Level::Note,
        };
        let (id, mend) = (
            format!("verify/{name}"),
            mend.iter().map(|mend| format!(" To keep it, add:\n{mend}")),
        );
        log.rule(&id, description, None);
        log.result(
            &id,
            level,
            &format!("{message}{}", mend.collect::<String>()),
            location.as_ref(),
        );
    }
    failures.iter().for_each(|it| log.failure(it, None));
    let mut log = log.finish();
    let about = |report: &Report| serde_json::json!({ "root": report.root, "verdict": report.verdict, "assumptions": report.assumptions });
    log["runs"][0]["properties"] =
        serde_json::json!({ "verified": reports.iter().map(about).collect::<Vec<_>>() });
    log
}

fn rule(kind: FindingKind) -> (&'static str, &'static str) {
    match kind {
        FindingKind::Destroyed => ("destroyed", "The change destroys an object."),
        FindingKind::Replaced => (
            "replaced",
            "The change destroys an object, and creates another in its place.",
        ),
        FindingKind::Emptied => (
            "emptied",
            "An update in place takes a rule, a key or a member away.",
        ),
        FindingKind::Undecided => (
            "undecided",
            "It cannot be told offline whether an object survives.",
        ),
        FindingKind::AlreadyDestroyed => (
            "already-destroyed",
            "The next apply destroys an object, with or without the change.",
        ),
        FindingKind::Dangling => (
            "dangling",
            "An object keeps the id of one that is destroyed.",
        ),
        FindingKind::Duplicated => (
            "duplicated",
            "The plan creates something that exists already.",
        ),
        FindingKind::Changed => ("changed", "An upgrade changes a setting or an output."),
        FindingKind::Unmanaged => ("unmanaged", "An object or a setting is no longer managed."),
    }
}
