//! Gives resources new logical ids, with every reference, and changes no other byte.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::str::FromStr;

use underpin_edit::{Edit, Error, Patch, Patched, Span};
use underpin_yaml::Style;

use crate::Template;
use crate::references::{Scalar, scalars};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename {
    pub from: String,
    pub to: String,
}

impl FromStr for Rename {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_id = |id: &str| {
            (1..=255).contains(&id.len()) && id.chars().all(|it| it.is_ascii_alphanumeric())
        };
        match text.split_once('=') {
            Some((from, to)) if is_id(from) && is_id(to) => Ok(Self {
                from: from.into(),
                to: to.into(),
            }),
            _ => Err(Error::new(
                "expected OLD=NEW, with two logical ids of up to 255 letters and digits",
            )),
        }
    }
}

pub(crate) struct Renamed<'r> {
    pub patched: Patched,
    /// By their places in the old text.
    pub sites: BTreeMap<Span, Site<'r>>,
    /// Text that names an old id for a tool to read, and stays as it is.
    pub mentions: BTreeMap<Span, &'r Rename>,
}

pub(crate) struct Site<'r> {
    pub rename: &'r Rename,
    pub is_declaration: bool,
}

type ByOldId<'r> = HashMap<&'r str, &'r Rename>;

/// A rename that the template has already is no error, so a second run changes nothing.
pub(crate) fn check(template: &Template, renames: &[Rename]) -> Result<(), Error> {
    let parameters = template.index("Parameters");
    let mut seen = HashSet::new();
    let mut ids = renames.iter().flat_map(|it| [&it.from, &it.to]);
    if let Some(id) = ids.find(|id| !seen.insert(*id)) {
        let help = "Swap or chain ids in separate refactors, by way of an id that is free.";
        return Err(Error::new(format!("the renames name `{id}` twice")).help(help));
    }
    for Rename { from, to } in renames {
        if let Some(id) = [from, to]
            .into_iter()
            .find(|id| parameters.contains_key(id.as_str()))
        {
            return Err(Error::new(format!("`{id}` is the name of a parameter")));
        }
        match [from, to].map(|id| template.resource(id)) {
            [None, None] => {
                return Err(Error::new(format!("the template has no resource `{from}`")));
            }
            [Some(_), Some(taken)] => {
                let message = format!("the template has a resource `{to}` already");
                return Err(Error::new(message).at(template.place(taken.key)));
            }
            _ => {}
        }
    }
    Ok(())
}

pub(crate) fn apply<'r>(template: &Template, renames: &'r [Rename]) -> Result<Renamed<'r>, Error> {
    let by_id: ByOldId = renames.iter().map(|it| (it.from.as_str(), it)).collect();
    let before = scalars(template);
    let (mut sites, mut edits) = (BTreeMap::new(), BTreeMap::new());
    for scalar in &before {
        for (span, text, rename) in scalar_edits(scalar, &by_id, template.source) {
            let is_declaration = scalar.is_declaration;
            sites.entry(span).or_insert(Site {
                rename,
                is_declaration,
            });
            edits.insert(span, Edit::replace(span, text));
        }
    }
    let patch = Patch {
        outer: edits.into_values().collect(),
        ..Patch::default()
    };
    let shared = |span| {
        Error::new("an alias uses this text as a logical id in one place, and not in another")
            .at(template.place(span))
            .help("Write the text out in place of the alias, and run the command again.")
    };
    let patched = patch.apply(template.source).map_err(|it| shared(it.0))?;

    // Read the result again: each text must be the intended one, with the same references.
    let result = Template::parse(template.file, &patched.text).map_err(|cause| {
        Error::new(format!(
            "the renames would break the template: {}",
            cause.message
        ))
    })?;
    for (old, new) in before.iter().zip(scalars(&result)) {
        if renamed_text(old, &by_id) != new.text() {
            return Err(shared(old.node.span));
        }
        if old.ids.len() != new.ids.len() {
            return Err(
                Error::new("this `Fn::Sub` has a variable of its own with the new name")
                    .at(template.place(old.node.span))
                    .help("Give that variable another name first."),
            );
        }
    }
    Ok(Renamed {
        mentions: mentions(&before, &by_id, template.source),
        patched,
        sites,
    })
}

fn hits<'r>(scalar: &Scalar, by_id: &ByOldId<'r>) -> Vec<(Range<usize>, &'r Rename)> {
    let hit = |id: &Range<usize>| Some((id.clone(), *by_id.get(&scalar.text()[id.clone()])?));
    scalar.ids.iter().filter_map(hit).collect()
}

fn renamed_text(scalar: &Scalar, by_id: &ByOldId) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for (id, rename) in hits(scalar, by_id) {
        text.extend([&scalar.text()[done..id.start], &rename.to]);
        done = id.end;
    }
    text + &scalar.text()[done..]
}

/// Finds parts of a scalar's text in its source, which may have quotes, escapes and indentation.
struct Finder<'s> {
    text: &'s str,
    source: &'s str,
    span: Span,
    /// Where a word starts in the text, and in the source.
    starts: HashMap<&'s str, [Vec<usize>; 2]>,
}

impl<'s> Finder<'s> {
    fn new(scalar: &Scalar<'s>, source: &'s str) -> Self {
        let span = scalar.node.span;
        Self {
            text: scalar.text(),
            source: span.text(source),
            span,
            starts: HashMap::new(),
        }
    }

    /// `None` where an escape spells a part of the word.
    fn find(&mut self, part: Range<usize>) -> Option<Span> {
        let (offset, word) = (part.start, &self.text[part]);
        let [in_text, in_source] = self.starts.entry(word).or_insert_with(|| {
            [self.text, self.source].map(|it| it.match_indices(word).map(|it| it.0).collect())
        });
        let nth = in_text.binary_search(&offset).ok();
        let nth = nth.filter(|_| in_text.len() == in_source.len())?;
        let start = self.span.start as usize + in_source[nth];
        Some(Span::new(start, start + word.len()))
    }
}

fn scalar_edits<'r>(
    scalar: &Scalar,
    by_id: &ByOldId<'r>,
    source: &str,
) -> Vec<(Span, String, &'r Rename)> {
    let hits = hits(scalar, by_id);
    let Some(&(_, first)) = hits.first() else {
        return Vec::new();
    };
    let (node, mut finder) = (scalar.node, Finder::new(scalar, source));
    // Unquoted, an id such as `No` or `1` would not be text.
    if node.style() == Some(Style::Plain) && scalar.text() == first.from {
        return vec![(node.span, underpin_yaml::scalar(&first.to), first)];
    }
    let each = hits
        .into_iter()
        .map(|(id, it)| Some((finder.find(id)?, it.to.clone(), it)));
    each.collect::<Option<_>>().unwrap_or_else(|| {
        let text = underpin_yaml::double_quoted(&renamed_text(scalar, by_id));
        vec![(node.span, text, first)]
    })
}

/// The helper scripts on an instance and the hooks of CodeDeploy take logical ids as plain text.
fn mentions<'r>(all: &[Scalar], by_id: &ByOldId<'r>, source: &str) -> BTreeMap<Span, &'r Rename> {
    let mut found = BTreeMap::new();
    let mut previous = "";
    for scalar in all {
        let (text, mut finder) = (scalar.text(), Finder::new(scalar, source));
        let mut start = 0;
        for word in text.split(|it: char| !it.is_ascii_alphanumeric()) {
            let at = start + text[start..].find(word).unwrap_or_default();
            start = at + word.len();
            let Some(rename) = by_id.get(word) else {
                continue;
            };
            let is_filler = |it: char| it.is_whitespace() || "\"'=\\".contains(it);
            // In a `Fn::Join`, the flag may end the item before.
            let lead = match text[..at].trim_end_matches(is_filler) {
                "" => previous.trim_end_matches(is_filler),
                lead => lead,
            };
            let is_argument = ["--resource", "-r", "Resources."]
                .iter()
                .any(|it| lead.ends_with(it));
            let is_hooked = scalar.section == "Hooks" && text == word;
            if (is_argument || is_hooked) && (scalar.ids.is_empty() || text != word) {
                found.insert(finder.find(at..start).unwrap_or(scalar.node.span), *rename);
            }
        }
        previous = text;
    }
    found
}
