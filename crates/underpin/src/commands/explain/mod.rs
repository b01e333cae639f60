//! `explain`: what a rule's id stands for.

mod built_in;
mod derived;
mod pulumi;

use std::fmt::Write;

use anyhow::{Error, Result, anyhow};
use serde::Serialize;
use underpin_rules::{Pack, Packs, Rule};

use crate::knowledge::Knowledge;
use crate::output::{self, BOLD, DIM, Exit, Format, printable, wrapped};
use crate::{markdown, sarif};

const MOST_SUGGESTIONS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// An id from a report, such as aws@5/aws_db_instance/name
    rule: String,

    #[command(flatten)]
    knowledge: Knowledge,
}

#[derive(Serialize)]
struct Explanation<'a> {
    format_version: u32,
    id: &'a str,
    /// Rules on one path share an id.
    entries: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    origin: Origin,
    since: Option<String>,
    why: String,
    next: Option<String>,
    source: Option<String>,
    /// As the pack spells it.
    text: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Origin {
    Pack,
    Schemas,
    BuiltIn,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    let known = args.knowledge.load()?;
    let id = args.rule.trim();
    let rules = known.packs.find(id).into_iter();
    let mut entries: Vec<_> = rules.map(|(pack, rule)| Entry::of(pack, rule)).collect();
    entries.extend(built_in::entry(id));
    entries.extend(built_in::go_entry(id));
    entries.extend(pulumi::entries(id, &args.knowledge.pulumi(&[])?));
    if entries.is_empty() {
        entries = derived::entries(id, &known.catalog, &known.packs).unwrap_or_default();
    }
    if entries.is_empty() {
        return Err(unknown(id, &known.packs));
    }
    let explanation = Explanation {
        format_version: 1,
        id,
        entries,
    };
    match format {
        Format::Text => output::print_styled(&explanation.text()),
        Format::Json => output::print_json(&explanation),
        Format::Markdown => output::print(&explanation.markdown()),
        Format::Sarif => output::print_json(&explanation.sarif()),
        Format::Html => Err(anyhow!(
            "`explain` has no HTML page: use text, json, markdown or sarif"
        )),
    }?;
    Ok(Exit::Done)
}

impl Entry {
    fn of(pack: &Pack, rule: &Rule) -> Self {
        let info = &pack.info;
        let name = info.source.name();
        let schemas = || format!("the schemas of {name} {} and {}", info.from, info.to);
        let form = if rule.deprecated {
            "is deprecated"
        } else {
            "changed"
        };
        Self {
            origin: Origin::Pack,
            since: Some(format!("{name} {}", rule.since)),
            why: rule
                .why
                .clone()
                .unwrap_or_else(|| format!("This {form}, and the rule below gives its new form.")),
            next: rule.next.clone(),
            source: Some(
                rule.source
                    .clone()
                    .or(info.guide.clone())
                    .unwrap_or_else(schemas),
            ),
            text: Some(underpin_hcl::format(&rule.text)),
        }
    }

    fn facts(&self) -> impl Iterator<Item = (&str, &str)> {
        let facts = [
            ("Since", &self.since),
            ("Next", &self.next),
            ("Source", &self.source),
        ];
        facts
            .into_iter()
            .filter_map(|(label, fact)| Some((label, fact.as_deref()?)))
    }
}

impl Explanation<'_> {
    fn text(&self) -> String {
        let mut text = format!("{BOLD}{}{BOLD:#}\n", printable(self.id));
        for entry in &self.entries {
            _ = write!(text, "\n{}", wrapped("  ", &entry.why));
            for (label, fact) in entry.facts() {
                text += &wrapped(&format!("  {label}: "), fact);
            }
            for line in entry
                .text
                .iter()
                .flat_map(|rule| std::iter::once("").chain(rule.lines()))
            {
                let bar = if line.is_empty() {
                    String::new()
                } else {
                    format!("  {DIM}|{DIM:#} ")
                };
                _ = writeln!(text, "{bar}{}", printable(line));
            }
        }
        text
    }

    fn markdown(&self) -> String {
        let mut page = format!("## {}\n", markdown::code(self.id));
        for entry in &self.entries {
            _ = write!(page, "\n{}\n\n", markdown::prose(&entry.why));
            for (label, fact) in entry.facts() {
                _ = writeln!(page, "- {label}: {}", markdown::prose(fact));
            }
            if let Some(rule) = &entry.text {
                _ = write!(page, "\n{}", markdown::block("hcl", rule));
            }
        }
        page
    }

    fn sarif(&self) -> serde_json::Value {
        let reasons: Vec<_> = self
            .entries
            .iter()
            .map(|entry| entry.why.as_str())
            .collect();
        let mut sources = self
            .entries
            .iter()
            .filter_map(|entry| entry.source.as_deref());
        let mut log = sarif::Log::default();
        log.rule(
            self.id,
            &reasons.join(" "),
            sources.find(|source| source.starts_with("https://")),
        );
        log.finish()
    }
}

fn unknown(id: &str, packs: &Packs) -> Error {
    let rules = packs
        .all()
        .flat_map(Pack::all_rules)
        .map(|rule| rule.id.as_str());
    let wanted: String = id.to_lowercase().chars().take(200).collect();
    let mut close: Vec<_> = rules
        .chain(built_in::ids())
        .filter_map(|known| Some((distance(&wanted, known)?, known)))
        .collect();
    close.sort_unstable();
    close.dedup();
    let mut message = format!("no rule has the id `{id}`");
    if !close.is_empty() {
        message += "\nClose matches:";
    }
    for (_, known) in close.iter().take(MOST_SUGGESTIONS) {
        _ = write!(message, "\n  {known}");
    }
    anyhow!(message)
}

/// `None` where the two have too little in common. An id that holds the text is closest.
fn distance(wanted: &str, known: &str) -> Option<usize> {
    if known.contains(wanted) {
        return Some(0);
    }
    let most = 1 + wanted.len() / 6;
    let spellings = [Some(known), known.split_once('/').map(|(_, rest)| rest)];
    let near = spellings
        .into_iter()
        .flatten()
        .filter(|it| it.len().abs_diff(wanted.len()) <= most);
    near.map(|it| strsim::osa_distance(wanted, it))
        .min()
        .filter(|&edits| edits <= most)
}
