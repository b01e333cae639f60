//! The reports for a terminal.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Fault, Finding, Mode, Report, Status, gather};
use crate::location::Location;
use crate::output::{BAD, BOLD, DIM, GOOD, WARN, printable, wrapped};

const ADDED: Style = AnsiColor::Green.on_default();
const REMOVED: Style = AnsiColor::Red.on_default();

/// Every finding in full, and the counts last.
pub fn check(report: &Report) -> String {
    let mut page = Page::new(report);
    for finding in &report.findings {
        page.finding(finding);
    }
    page.barriers();
    page.root_notes();
    page.versions();
    page.summary();
    page.text
}

/// What a reviewer of the diff must know, and what to run next.
pub fn upgrade(report: &Report) -> String {
    let mut page = Page::new(report);
    page.versions();
    page.files();
    page.brief(
        "Edits to review",
        report.findings.iter().filter(|finding| finding.notable),
    );
    page.brief(
        "Deprecated, and still working",
        report.with(Status::Deprecated),
    );
    page.brief("Good to know", report.with(Status::Note));
    page.root_notes();
    for finding in report.with(Status::Manual) {
        page.finding(finding);
    }
    page.barriers();
    page.summary();
    if report.mode == Mode::Upgrade {
        page.steps();
    }
    page.text
}

pub fn faults(report: &Report) -> String {
    let mut page = Page::new(report);
    for warning in &report.warnings {
        page.fault("warning", WARN, warning);
    }
    for error in &report.errors {
        page.fault("error", BAD, error);
    }
    page.text
}

pub fn colored_diff(diff: &str) -> String {
    let mut text = String::new();
    for line in diff.lines() {
        let style = match line.as_bytes() {
            [b'-', b'-', b'-', b' ', ..] | [b'+', b'+', b'+', b' ', ..] => BOLD,
            [b'+', ..] => ADDED,
            [b'-', ..] => REMOVED,
            [b'@', ..] => DIM,
            _ => Style::new(),
        };
        _ = writeln!(text, "{style}{}{style:#}", code_text(line));
    }
    text
}

fn code_text(line: &str) -> String {
    printable(&line.replace('\t', "    "))
}

struct Page<'a> {
    report: &'a Report,
    text: String,
}

impl<'a> Page<'a> {
    fn new(report: &'a Report) -> Self {
        Self {
            report,
            text: String::new(),
        }
    }

    /// Starts a paragraph.
    fn heading(&mut self, style: Style, title: &str, rest: &str) {
        let gap = if self.text.is_empty() { "" } else { "\n" };
        _ = writeln!(
            self.text,
            "{gap}{style}{}{style:#}{}",
            printable(title),
            printable(rest)
        );
    }

    fn line(&mut self, lead: &str, text: &str) {
        self.text += &wrapped(lead, text);
    }

    fn scope(&self, dirs: &[&str]) -> String {
        let scope = self.report.scope(dirs, str::to_owned);
        scope.map(|scope| format!(" ({scope})")).unwrap_or_default()
    }

    fn versions(&mut self) {
        for (index, (moved, dirs)) in self.report.versions().iter().enumerate() {
            if index == 0 {
                self.heading(BOLD, "Versions", "");
            }
            self.line("  ", &format!("{moved}{}", self.scope(dirs)));
        }
    }

    fn files(&mut self) {
        let files = &self.report.files;
        let Some(widest) = files.iter().map(|file| file.path.width()).max() else {
            return;
        };
        self.heading(BOLD, "Files", "");
        for file in files {
            let pad = widest - file.path.width();
            _ = write!(self.text, "  {}{:pad$} ", printable(&file.path), "");
            let (added, removed) = file
                .diff
                .as_ref()
                .map_or((0, 0), |diff| (diff.added, diff.removed));
            for (style, sign, lines) in [(ADDED, '+', added), (REMOVED, '-', removed)] {
                if lines > 0 {
                    _ = write!(self.text, " {style}{sign}{lines}{style:#}");
                }
            }
            self.text += if file.created { " (new)\n" } else { "\n" };
        }
    }

    /// Says each thing once, with all its places.
    fn brief(&mut self, title: &str, findings: impl Iterator<Item = &'a Finding>) {
        let pairs = findings.map(|finding| {
            let at = &finding.location;
            (finding.sentences(), format!("{}:{}", at.file, at.line))
        });
        for (index, (sentences, mut places)) in gather(pairs).into_iter().enumerate() {
            if index == 0 {
                self.heading(BOLD, title, "");
            }
            self.line("  - ", &sentences);
            places.dedup();
            _ = writeln!(
                self.text,
                "{DIM}{}{DIM:#}",
                wrapped("    ", &places.join(", ")).trim_end()
            );
        }
    }

    fn root_notes(&mut self) {
        for (index, (note, dirs)) in self.report.by_root(|root| &root.notes).iter().enumerate() {
            if index == 0 {
                self.heading(BOLD, "Notes", "");
            }
            self.line("  - ", &format!("{note}{}", self.scope(dirs)));
        }
    }

    fn barriers(&mut self) {
        for (barrier, dirs) in self.report.by_root(|root| &root.barrier) {
            self.heading(
                BAD,
                "needs a person",
                &format!(": the upgrade stops at a barrier{}", self.scope(&dirs)),
            );
            self.line("  ", barrier);
        }
    }

    fn summary(&mut self) {
        let is_done = self.report.open() + self.report.errors.len() == 0;
        self.heading(
            if is_done { GOOD } else { BOLD },
            &self.report.summary(),
            "",
        );
    }

    fn steps(&mut self) {
        for (steps, dirs) in self.report.steps() {
            self.heading(BOLD, "Next", &self.scope(&dirs));
            for (number, step) in (1..).zip(steps) {
                self.line(&format!("  {number}. "), step);
            }
        }
    }

    fn finding(&mut self, finding: &Finding) {
        let (style, label) = match finding.status {
            Status::Automatic => (GOOD, "automatic"),
            Status::Note => (BOLD, "note"),
            Status::Deprecated => (WARN, "deprecated"),
            Status::Manual => (BAD, "needs a person"),
        };
        let rule = (finding.rule != label).then(|| format!(": {}", finding.rule));
        self.heading(style, label, &rule.unwrap_or_default());
        self.excerpt(&finding.location, style);
        let since = finding
            .since
            .as_ref()
            .map(|since| format!("Since {since}: "));
        self.line("  ", &(since.unwrap_or_default() + &finding.problem));
        if let Some(fix) = &finding.fix {
            self.line("  Fix: ", fix);
        }
        if let Some(next) = &finding.next {
            self.line("  Next: ", next);
        }
    }

    fn fault(&mut self, label: &str, style: Style, fault: &Fault) {
        self.heading(style, label, &format!(": {}", fault.message));
        if let Some(at) = &fault.location {
            self.excerpt(at, style);
        }
        if let Some(help) = &fault.help {
            self.line("  ", help);
        }
    }

    fn excerpt(&mut self, at: &Location, style: Style) {
        let Location { line, column, .. } = at;
        _ = writeln!(
            self.text,
            "  {DIM}-->{DIM:#} {}:{line}:{column}",
            printable(&at.file)
        );
        let Some(excerpt) = &at.excerpt else { return };
        let [before, inside, after] = excerpt.each_ref().map(|part| code_text(part));
        let (gutter, indent) = (line.to_string().len().max(3), before.width());
        let carets = "^".repeat(inside.width().max(1));
        _ = writeln!(
            self.text,
            "  {DIM}{line:gutter$} |{DIM:#} {before}{inside}{after}"
        );
        _ = writeln!(
            self.text,
            "  {DIM}{:gutter$} |{DIM:#} {:indent$}{style}{carets}{style:#}",
            "", ""
        );
    }
}
