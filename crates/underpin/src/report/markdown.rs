//! The report for a pull request: what needs a person is open, and the rest is folded.

use std::fmt::Write;

use super::{Fault, Finding, Mode, Report, Status, count};
use crate::location::Location;
use crate::markdown::{block, code, prose};

pub fn page(report: &Report) -> String {
    let command = if report.mode == Mode::Check {
        "check"
    } else {
        "upgrade"
    };
    let mut page = format!("## underpin {command}\n\n{}\n", prose(&report.summary()));
    let with_roots =
        |(text, dirs): (&str, Vec<&str>)| format!("- {}{}\n", prose(text), roots(report, &dirs));
    let items = |keep: &dyn Fn(&Finding) -> bool| -> String {
        report
            .findings
            .iter()
            .filter(|finding| keep(finding))
            .map(item)
            .collect()
    };

    let versions = report.versions().into_iter();
    let versions: String = versions
        .map(|(text, dirs)| with_roots((&text, dirs)))
        .collect();
    section(&mut page, "Versions", &versions);
    section(
        &mut page,
        "Errors",
        &report.errors.iter().map(fault).collect::<String>(),
    );

    let barriers = report
        .by_root(|root| root.barrier.as_deref())
        .into_iter()
        .map(with_roots);
    let manual: String = barriers
        .chain(report.with(Status::Manual).map(quoted_item))
        .collect();
    section(&mut page, "Needs a person", &manual);
    section(
        &mut page,
        "Edits to review",
        &items(&|finding| finding.notable),
    );

    let notes = report.by_root(|root| root.notes.iter().map(String::as_str));
    let notes = notes
        .into_iter()
        .map(with_roots)
        .chain(report.warnings.iter().map(fault));
    let notes: String = notes.chain(report.with(Status::Note).map(item)).collect();
    section(&mut page, "Notes", &notes);

    if report.mode != Mode::Check {
        for (steps, dirs) in report.steps() {
            let steps = (1..)
                .zip(steps)
                .map(|(number, step)| format!("{number}. {}\n", prose(step)));
            section(
                &mut page,
                &format!("Next{}", roots(report, &dirs)),
                &steps.collect::<String>(),
            );
        }
    }
    let plain = |finding: &Finding| finding.status == Status::Automatic && !finding.notable;
    folded(&mut page, "Automatic edits", &items(&plain));
    folded(
        &mut page,
        "Deprecated, and still working",
        &items(&|finding| finding.status == Status::Deprecated),
    );
    let diff = report.diff();
    if !diff.is_empty() {
        let title = format!("The diff of {}", count(report.files.len(), "file"));
        folded(&mut page, &title, &block("diff", &diff));
    }
    page
}

fn section(page: &mut String, title: &str, body: &str) {
    if !body.is_empty() {
        _ = write!(page, "\n### {title}\n\n{body}");
    }
}

fn folded(page: &mut String, title: &str, body: &str) {
    if !body.is_empty() {
        _ = write!(
            page,
            "\n<details><summary>{title}</summary>\n\n{body}\n</details>\n"
        );
    }
}

fn roots(report: &Report, dirs: &[&str]) -> String {
    match report.scope(dirs, code) {
        Some(scope) => format!(" ({scope})"),
        None => String::new(),
    }
}

fn place(at: &Location) -> String {
    code(&format!("{}:{}", at.file, at.line))
}

fn item(finding: &Finding) -> String {
    let since = finding
        .since
        .as_ref()
        .map(|since| format!(", since {}", prose(since)));
    format!(
        "- {}: {} ({}{})\n",
        place(&finding.location),
        prose(&finding.sentences()),
        code(&finding.rule),
        since.unwrap_or_default()
    )
}

fn quoted_item(finding: &Finding) -> String {
    let mut text = item(finding);
    if let Some(excerpt) = &finding.location.excerpt {
        let line = excerpt.concat();
        let language = match finding.location.file.rsplit('.').next() {
            Some(own @ ("go" | "js" | "json" | "py" | "toml" | "ts" | "tsx" | "yaml" | "yml")) => {
                own
            }
            Some("tf" | "tofu" | "hcl") => "hcl",
            _ => "",
        };
        for line in block(language, &crate::output::printable(line.trim())).lines() {
            _ = writeln!(text, "  {line}");
        }
    }
    text
}

fn fault(fault: &Fault) -> String {
    let at = fault.location.as_ref().map(|at| place(at) + ": ");
    let help = fault.help.as_ref().map(|help| format!(". {}", prose(help)));
    format!(
        "- {}{}{}\n",
        at.unwrap_or_default(),
        prose(&fault.message),
        help.unwrap_or_default()
    )
}
