//! The report for a terminal, a pull request and code scanning.

use std::fmt::Write;
use std::path::Path;

use underpin_edit::Span;

use super::findings::Finding;
use super::release::Pair;
use super::report::{Group, Report};
use crate::location::Lines;
use crate::markdown::{block, code, prose};
use crate::output::{BAD, BOLD, DIM, GOOD, WARN, printable, wrapped};
use crate::sarif::{Level, Log};

/// Additions break nothing, so a terminal gets only the first.
const MOST_ADDED: usize = 20;

/// GitHub takes 65,536 characters in a comment.
const COMMENT_BYTES: usize = 60_000;

fn with_reason(finding: &Finding) -> String {
    let reason = finding.accepted.iter().map(|it| format!(" Accepted: {it}"));
    finding.message() + &reason.collect::<String>()
}

fn place(finding: &Finding) -> Option<String> {
    let at = finding.location.as_ref()?;
    Some(format!("{}:{}", at.file, at.line))
}

fn rest(count: usize) -> String {
    format!("and {count} more, which the JSON report lists")
}

pub fn text(report: &Report) -> String {
    let [old, new] = [&report.old, &report.new].map(|it| printable(it));
    let mut text = format!("{BOLD}{old} -> {new}{BOLD:#}\n");
    for group in Group::ALL {
        let findings = report.group(group);
        let (style, most) = match group {
            Group::Breaking => (BAD, usize::MAX),
            Group::Accepted | Group::Warning | Group::Deprecated => (WARN, usize::MAX),
            Group::Compatible => (GOOD, usize::MAX),
            Group::Added => (GOOD, MOST_ADDED),
        };
        if !findings.is_empty() {
            _ = writeln!(text, "\n{style}{}{style:#}", group.title());
        }
        for finding in findings.iter().take(most) {
            text += &wrapped("  - ", &with_reason(finding));
            if let Some(place) = place(finding).filter(|_| finding.breaking()) {
                let side = if finding.is_in_old { " (old)" } else { "" };
                _ = writeln!(text, "    {DIM}{}{side}{DIM:#}", printable(&place));
            }
        }
        if findings.len() > most {
            _ = writeln!(text, "  {}", rest(findings.len() - most));
        }
    }
    for section in &report.sections {
        _ = writeln!(text, "\n{BOLD}{}{BOLD:#}", section.title);
        text.extend(section.items.iter().map(|item| wrapped("  - ", item)));
        if let Some((_, code)) = section.draft() {
            let line = |it: &str| format!("    {}", printable(&it.replace('\t', "    ")));
            text += "\n  A draft:\n\n";
            text.extend(code.lines().map(|it| line(it).trim_end().to_owned() + "\n"));
        }
    }
    text + "\n" + &wrapped("", &report.summary())
}

pub fn markdown(report: &Report) -> String {
    let (old, new, summary) = (
        code(&report.old),
        code(&report.new),
        prose(&report.summary()),
    );
    let mut page = format!("## underpin diff\n\nFrom {old} to {new}.\n\n{summary}\n");
    for warning in &report.warnings {
        _ = write!(page, "\n> {}\n", prose(warning));
    }
    for section in &report.sections {
        _ = write!(page, "\n### {}\n\n", section.title);
        for (shown, item) in section.items.iter().enumerate() {
            // The changes themselves need room too.
            if page.len() + item.len() > COMMENT_BYTES / 2 {
                _ = writeln!(page, "- {}", rest(section.items.len() - shown));
                break;
            }
            _ = writeln!(page, "- {}", prose(item));
        }
        if let Some((language, code)) = section.draft() {
            page += &match page.len() + code.len() > COMMENT_BYTES / 2 {
                true => "\nThe JSON report has a draft.\n".into(),
                false => format!(
                    "\n<details><summary>A draft</summary>\n\n{}\n</details>\n",
                    block(language, code)
                ),
            };
        }
    }
    for group in Group::ALL {
        let findings = report.group(group);
        let (title, count) = (group.title(), findings.len());
        let is_open = matches!(group, Group::Breaking | Group::Accepted | Group::Warning);
        match is_open {
            _ if count == 0 => continue,
            true => _ = write!(page, "\n### {title}\n\n"),
            false => _ = write!(page, "\n<details><summary>{title} ({count})</summary>\n\n"),
        }
        for (shown, finding) in findings.into_iter().enumerate() {
            let place = place(finding).map(|it| format!(" ({})", code(&it)));
            let item = format!(
                "- {}{}\n",
                prose(&with_reason(finding)),
                place.unwrap_or_default()
            );
            if page.len() + item.len() > COMMENT_BYTES {
                _ = writeln!(page, "- {}", rest(count - shown));
                break;
            }
            page += &item;
        }
        if !is_open {
            page += "\n</details>\n";
        }
    }
    page
}

pub fn sarif(report: &Report, pair: &Pair) -> serde_json::Value {
    let mut log = Log::default();
    // Code scanning shows only results with a place, and a schema has no lines that mean anything.
    let file = Path::new(&pair.new.label);
    let whole = file
        .is_file()
        .then(|| Lines::new(file, String::new()).locate(Span::default()));
    for finding in &report.changes {
        let level = match Group::of(finding) {
            Group::Breaking if report.version.suffices != Some(true) => Level::Error,
            Group::Breaking | Group::Warning => Level::Warning,
            Group::Accepted | Group::Deprecated | Group::Compatible => Level::Note,
            Group::Added => continue,
        };
        let kind = finding.difference.fact.kind();
        let rule = format!("diff/{kind}");
        log.rule(
            &rule,
            &format!("A change of the kind `{kind}` between two releases."),
            None,
        );
        log.result(
            &rule,
            level,
            &with_reason(finding),
            finding.location.as_ref().or(whole.as_ref()),
        );
    }
    if report.version.suffices == Some(false) {
        log.rule(
            "diff/version",
            "The proposed version is too small for the changes.",
            None,
        );
        log.result(
            "diff/version",
            Level::Error,
            &report.summary(),
            whole.as_ref(),
        );
    }
    log.finish()
}
