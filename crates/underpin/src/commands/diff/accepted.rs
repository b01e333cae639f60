//! The file of breaks that a maintainer makes on purpose.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use underpin_edit::Span;
use underpin_hcl::{Block, Item};

use super::findings::Finding;
use crate::input;
use crate::location::Lines;

const FORMAT: i64 = 1;

pub struct Accepted(Vec<Entry>);

struct Entry {
    /// The file and the line.
    at: String,
    path: String,
    kind: Option<String>,
    reason: String,
}

type Fault = (Span, String);

impl Accepted {
    pub fn read(file: &Path) -> Result<Self> {
        let text = input::named(file, input::CODE).and_then(input::text);
        let text = text.with_context(|| format!("cannot read {}", file.display()))?;
        let lines = Lines::new(file, text.clone());
        let at = |span| format!("{}:{}", file.display(), lines.locate(span).line);
        let entries = entries(&text, &at);
        entries
            .map(Self)
            .map_err(|(span, message)| anyhow!("{}: {message}", at(span)))
    }

    /// Gives breaks their reasons, and returns a warning for each entry that fits none.
    pub fn apply(&self, findings: &mut [Finding]) -> Vec<String> {
        let mut is_used = vec![false; self.0.len()];
        let mut by_path = BTreeMap::<_, Vec<_>>::new();
        for (position, entry) in self.0.iter().enumerate() {
            let start = entry.path.strip_suffix('*');
            let key = (start.unwrap_or(&entry.path), start.is_some());
            by_path.entry(key).or_default().push(position);
        }
        for finding in findings.iter_mut().filter(|it| it.breaking()) {
            let path = finding.path();
            let starts = (0..=path.len()).filter_map(|end| Some((path.get(..end)?, true)));
            let covering = starts.chain([(path.as_str(), false)]);
            let mut fitting: Vec<usize> = covering
                .filter_map(|key| by_path.get(&key))
                .flatten()
                .copied()
                .collect();
            fitting.retain(|&it| self.0[it].kind.as_ref().is_none_or(|kind| finding.is(kind)));
            fitting.iter().for_each(|&it| is_used[it] = true);
            if let Some(&first) = fitting.iter().min() {
                finding
                    .accepted
                    .get_or_insert_with(|| self.0[first].reason.clone());
            }
        }
        let unused = self.0.iter().zip(is_used).filter(|(_, is_used)| !is_used);
        let warning = |it: &Entry| {
            format!(
                "{}: no break fits `{}`, so the entry can go",
                it.at, it.path
            )
        };
        unused.map(|(entry, _)| warning(entry)).collect()
    }
}

fn entries(text: &str, at: &dyn Fn(Span) -> String) -> Result<Vec<Entry>, Fault> {
    let body = underpin_hcl::parse(text)
        .map_err(|it| (it.span, it.message))?
        .body;
    let format = body.attribute("format");
    if format.and_then(|it| it.value.as_i64()) != Some(FORMAT) {
        let message =
            format!("this program reads files of accepted breaks with `format = {FORMAT}`");
        return Err((format.map(|it| it.span).unwrap_or_default(), message));
    }
    let mut entries = Vec::new();
    for item in &body.items {
        match (item, item.name().text.as_str()) {
            (Item::Attribute(_), "format") => {}
            (Item::Block(block), "accept") => entries.push(entry(block, at(block.name.span))?),
            (_, other) => {
                let message =
                    format!("`{other}` is not known: the file holds `format` and `accept` blocks");
                return Err((item.name().span, message));
            }
        }
    }
    Ok(entries)
}

fn entry(block: &Block, at: String) -> Result<Entry, Fault> {
    let fault = |message: &str| (block.name.span, message.to_owned());
    let [path] = &block.labels[..] else {
        return Err(fault(
            "`accept` takes one label: the path that the report gives",
        ));
    };
    let (mut kind, mut reason) = (None, None);
    for item in &block.body.items {
        let text = match item {
            Item::Attribute(attribute) => attribute.value.as_str(),
            Item::Block(_) => None,
        };
        match (item.name().text.as_str(), text) {
            ("kind", Some(text)) => kind = Some(text.into()),
            ("reason", Some(text)) => reason = Some(text.trim()).filter(|it| !it.is_empty()),
            _ => {
                return Err((
                    item.span(),
                    "`accept` takes the strings `reason` and `kind`".into(),
                ));
            }
        }
    }
    Ok(Entry {
        at,
        path: path.text.to_string(),
        kind,
        reason: reason
            .ok_or_else(|| fault("an accepted break needs a `reason`"))?
            .replace("\r\n", "\n"),
    })
}
