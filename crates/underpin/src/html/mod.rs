//! Any report as one page that needs no other file. It is made from the report's JSON form, so it
//! can show nothing that the JSON does not hold. `maud` escapes every value.

mod parts;

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// What the filters tell apart, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Destroys,
    Breaking,
    Error,
    Manual,
    Inconclusive,
    Accepted,
    Automatic,
    Deprecated,
    Note,
    Compatible,
    Added,
    NoDestroy,
    Diff,
    Unchanged,
}

/// A root, a shared module or a subject of `diff`.
#[derive(Default)]
struct Part {
    versions: Vec<String>,
    items: Vec<(Kind, Markup)>,
    steps: Vec<Markup>,
}

pub fn page(report: &Value) -> String {
    let (title, lead) = parts::heading(report);
    let mut parts: Vec<_> = parts::of(report).into_iter().collect();
    for (_, part) in &mut parts {
        part.items.sort_by_key(|(kind, _)| *kind);
    }
    parts.sort_by_key(|(_, part)| part.gravest());
    let totals = counts(parts.iter().flat_map(|(_, part)| &part.items));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header { h1 { (title) } p { (lead) } }
                form #filters {
                    input #search type="search" placeholder="Filter by folder, rule or text" aria-label="Filter";
                    @for (kind, count) in totals {
                        label.badge.(kind.tone()) {
                            input type="checkbox" value=(kind.label()) checked;
                            (kind.label()) b { (count) }
                        }
                    }
                    output #shown {}
                }
                main {
                    @for (name, part) in &parts {
                        (part.render(name, parts.len() == 1))
                    }
                }
                script type="module" { (PreEscaped(include_str!("filters.js"))) }
            }
        }
    };
    page.into_string() + "\n"
}

fn counts<'a>(items: impl IntoIterator<Item = &'a (Kind, Markup)>) -> BTreeMap<Kind, usize> {
    let mut counts = BTreeMap::new();
    for (kind, _) in items {
        *counts.entry(*kind).or_default() += 1;
    }
    counts
}

impl Part {
    fn gravest(&self) -> Kind {
        self.items.first().map_or(Kind::Unchanged, |item| item.0)
    }

    fn render(&self, name: &str, is_open: bool) -> Markup {
        html! {
            details.part open[is_open] {
                summary {
                    span.title { b { (name) } " " span.dim { (self.versions.join(", ")) } }
                    @for (kind, count) in counts(&self.items) {
                        span.badge.(kind.tone()) { (kind.label()) @if count > 1 { b { (count) } } }
                    }
                }
                @for (kind, body) in &self.items {
                    div.item data-kind=(kind.label()) {
                        span.badge.(kind.tone()) { (kind.label()) }
                        div { (body) }
                    }
                }
                @if !self.steps.is_empty() {
                    div.steps { b { "Next" } ol { @for step in &self.steps { li { (step) } } } }
                }
            }
        }
    }
}

impl Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Destroys => "destroys",
            Self::Breaking => "breaking",
            Self::Error => "error",
            Self::Manual => "needs a person",
            Self::Inconclusive => "inconclusive",
            Self::Accepted => "accepted",
            Self::Automatic => "automatic",
            Self::Deprecated => "deprecated",
            Self::Note => "note",
            Self::Compatible => "compatible",
            Self::Added => "added",
            Self::NoDestroy => "no-destroy",
            Self::Diff => "diff",
            Self::Unchanged => "nothing to change",
        }
    }

    fn tone(self) -> &'static str {
        match self {
            Self::Destroys | Self::Breaking | Self::Error => "bad",
            Self::Manual | Self::Inconclusive | Self::Accepted => "warn",
            Self::Automatic | Self::NoDestroy | Self::Compatible | Self::Added => "good",
            Self::Deprecated | Self::Note | Self::Diff | Self::Unchanged => "plain",
        }
    }
}
