//! Sorts what a report holds by the root, module or subject that it is about.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use maud::{Markup, html};
use serde_json::Value;

use super::{Kind, Part};
use crate::markdown::code_spans;
use crate::output::{printable, version_move};

/// What has no place is about the whole run.
const WHOLE: &str = "The run";

#[derive(Default)]
struct Parts<'a> {
    roots: BTreeSet<&'a str>,
    by_name: BTreeMap<String, Part>,
}

pub fn heading(report: &Value) -> (String, Markup) {
    let verdict = report["verdict"].as_str().map(|it| format!(": {it}"));
    let (command, lead) = match text(&report["mode"]) {
        "check" => (
            "check",
            "No file was changed. `upgrade --dry-run` gives the diffs too.".into(),
        ),
        "dry-run" => ("upgrade", "A dry run: no file was changed.".into()),
        "upgrade" => ("upgrade", "The automatic edits are written.".into()),
        _ if verdict.is_some() => (
            "verify",
            "Judged offline, under the listed assumptions.".into(),
        ),
        _ => {
            let [old, new] = ["old", "new"].map(|side| text(&report[side]));
            let needs = text(&report["version"]["needs"]);
            let mut lead = format!("From `{old}` to `{new}`.");
            if report["has_no_releases"] != true && !list(&report["changes"]).is_empty() {
                lead += &format!(" This needs a {needs} release.");
            }
            ("diff", lead)
        }
    };
    let title = format!("underpin {command}{}", verdict.unwrap_or_default());
    (title, prose(&lead))
}

pub fn of(report: &Value) -> BTreeMap<String, Part> {
    let mut parts = Parts::default();
    let alone = report["root"].is_string().then_some(report);
    let verified = || list(&report["verified"]).iter().chain(alone);
    parts.roots = list(&report["roots"])
        .iter()
        .map(|it| text(&it["dir"]))
        .collect();
    parts.roots.extend(verified().map(|it| text(&it["root"])));

    list(&report["roots"]).iter().for_each(|it| parts.root(it));
    if alone.is_none() {
        list(&report["findings"])
            .iter()
            .for_each(|it| parts.finding(it));
    }
    list(&report["files"]).iter().for_each(|it| parts.file(it));
    verified().for_each(|it| parts.verdict(it));
    list(&report["changes"])
        .iter()
        .for_each(|it| parts.change(it));
    for (field, kind) in [
        ("errors", Kind::Error),
        ("unverified", Kind::Error),
        ("warnings", Kind::Note),
    ] {
        list(&report[field])
            .iter()
            .for_each(|it| parts.fault(kind, it));
    }
    for section in list(&report["sections"]) {
        let items = list(&section["items"])
            .iter()
            .map(|it| (Kind::Note, paragraph(it)));
        let draft = report[text(&section["key"])]["draft"]["code"].as_str();
        let draft = draft.map(|code| (Kind::Note, html! { pre { (code) } }));
        let part = parts.named(text(&section["title"]));
        part.items.extend(items.chain(draft));
    }
    for part in parts.by_name.values_mut().filter(|it| it.items.is_empty()) {
        part.items.push((
            Kind::Unchanged,
            html! { p { "No file of this root changes." } },
        ));
    }
    parts.by_name
}

impl Parts<'_> {
    fn named(&mut self, name: &str) -> &mut Part {
        self.by_name.entry(printable(name)).or_default()
    }

    /// The nearest root above a file, or else its own folder.
    fn holding(&mut self, file: &Value) -> &mut Part {
        let Some(file) = file.as_str() else {
            return self.named(WHOLE);
        };
        let folders = || {
            let folders = Path::new(file).ancestors().skip(1).flat_map(Path::to_str);
            folders.map(|dir| if dir.is_empty() { "." } else { dir })
        };
        let root = folders().find(|dir| self.roots.contains(dir));
        self.named(root.or(folders().next()).unwrap_or(WHOLE))
    }

    fn root(&mut self, root: &Value) {
        let part = self.named(text(&root["dir"]));
        part.versions = list(&root["versions"])
            .iter()
            .map(|it| versions(&it["provider"], it))
            .collect();
        part.steps = list(&root["steps"])
            .iter()
            .map(|it| prose(text(it)))
            .collect();
        let notes = list(&root["notes"]).iter().map(|note| (Kind::Note, note));
        let said = notes
            .chain([(Kind::Manual, &root["barrier"])])
            .filter(|it| it.1.is_string());
        part.items
            .extend(said.map(|(kind, said)| (kind, paragraph(said))));
    }

    fn finding(&mut self, finding: &Value) {
        let kind = match text(&finding["status"]) {
            "automatic" => Kind::Automatic,
            "deprecated" => Kind::Deprecated,
            "note" => Kind::Note,
            _ => Kind::Manual,
        };
        let body = html! {
            p.dim {
                (place(&finding["location"])) (text(&finding["rule"]))
                @if let Some(since) = finding["since"].as_str() { ", since " (since) }
                @if finding["notable"] == true { " " span.badge.warn { "review this edit" } }
            }
            (excerpt(&finding["location"]))
            @for field in ["problem", "fix", "next"] { (paragraph(&finding[field])) }
        };
        self.holding(&finding["location"]["file"])
            .items
            .push((kind, body));
    }

    fn file(&mut self, file: &Value) {
        let Some(diff) = file["diff"]["text"].as_str() else {
            return;
        };
        let body = html! {
            details {
                summary {
                    code { (printable(text(&file["path"]))) }
                    span.dim { " +" (file["diff"]["added"]) " −" (file["diff"]["removed"]) }
                }
                @if diff.is_empty() {
                    p.dim { "Its lines are left out, since they may hold secrets." }
                }
                pre.diff {
                    @for line in diff.lines().skip(2) {
                        @match line.as_bytes().first() {
                            Some(b'+') => ins { (line) "\n" },
                            Some(b'-') => del { (line) "\n" },
                            Some(b'@') => span.dim { (line) "\n" },
                            _ => { (line) "\n" },
                        }
                    }
                }
            }
        };
        self.holding(&file["path"]).items.push((Kind::Diff, body));
    }

    fn verdict(&mut self, verified: &Value) {
        let part = self.named(text(&verified["root"]));
        if part.versions.is_empty() {
            let providers = list(&verified["providers"]).iter();
            part.versions = providers.map(|it| versions(&it["source"], it)).collect();
        }
        let kind = match text(&verified["verdict"]) {
            "no-destroy" => Kind::NoDestroy,
            "destroys" => Kind::Destroys,
            _ => Kind::Inconclusive,
        };
        let (findings, assumptions) = (list(&verified["findings"]), list(&verified["assumptions"]));
        // Such a finding fails a run that destroys nothing, so it must not hide under the verdict.
        let is_apart = |it: &&Value| kind == Kind::NoDestroy && it["needs_person"] == true;
        let (apart, within): (Vec<_>, Vec<_>) = findings.iter().partition(is_apart);
        let finding = |it: &Value| {
            html! {
                p.dim { (place(&it["location"])) (text(&it["kind"])) }
                (paragraph(&it["message"]))
                @if let Some(mend) = it["mend"].as_str() { p { "To keep it, add:" } pre { (mend) } }
            }
        };
        let body = html! {
            p { "Instances judged: " (list(&verified["instances"]).len()) ". " (text(&verified["engine"])) }
            @for it in within { (finding(it)) }
            @if !assumptions.is_empty() {
                details {
                    summary { "Assumptions (" (assumptions.len()) ")" }
                    ul { @for it in assumptions { li {
                        (prose(text(&it["text"])))
                        @for subject in list(&it["subjects"]) { " " code { (text(subject)) } }
                    } } }
                }
            }
        };
        part.items.push((kind, body));
        part.items
            .extend(apart.into_iter().map(|it| (Kind::Manual, finding(it))));
    }

    fn change(&mut self, change: &Value) {
        let kind = match text(&change["kind"]) {
            _ if change["accepted"].is_string() => Kind::Accepted,
            _ if change["breaking"] == true => Kind::Breaking,
            _ if change["warning"] == true => Kind::Note,
            "deprecated" => Kind::Deprecated,
            "added" => Kind::Added,
            _ => Kind::Compatible,
        };
        let body = html! {
            p.dim { (place(&change["location"])) (text(&change["kind"])) }
            (paragraph(&change["message"])) (paragraph(&change["accepted"]))
        };
        self.named(text(&change["subject"]))
            .items
            .push((kind, body));
    }

    /// `diff` gives its warnings as plain text.
    fn fault(&mut self, kind: Kind, fault: &Value) {
        let body = html! {
            @if fault["location"].is_object() { p.dim { (place(&fault["location"])) } }
            (excerpt(&fault["location"]))
            @for said in [fault, &fault["message"], &fault["help"]] { (paragraph(said)) }
        };
        self.holding(&fault["location"]["file"])
            .items
            .push((kind, body));
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn versions(name: &Value, moved: &Value) -> String {
    version_move(text(name), moved["from"].as_str(), text(&moved["to"]))
}

fn prose(said: &str) -> Markup {
    html! {
        @for (part, is_code) in code_spans(said) {
            @if is_code { code { (printable(part)) } } @else { (printable(part)) }
        }
    }
}

fn paragraph(said: &Value) -> Markup {
    html! { @if let Some(said) = said.as_str() { p { (prose(said)) } } }
}

fn place(at: &Value) -> Markup {
    html! { @if let Some(file) = at["file"].as_str() { b { (printable(file)) ":" (at["line"]) } " " } }
}

fn excerpt(at: &Value) -> Markup {
    let part = |index: usize| printable(text(&at["excerpt"][index]));
    html! {
        @if at["excerpt"].is_array() { pre { (part(0).trim_start()) mark { (part(1)) } (part(2)) } }
    }
}
