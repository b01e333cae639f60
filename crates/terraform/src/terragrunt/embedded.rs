//! The way back from code that was taken out of a Terragrunt file: for edits, and for places.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use underpin_edit::{Place, Span};

use super::call;
use super::config::Config;
use super::generate::Template;
use super::inputs::{Inherited, newline_of};
use crate::{Error, FileChange};

#[derive(Debug)]
pub(crate) struct Embedded {
    /// The Terragrunt file.
    pub host: PathBuf,
    host_text: Arc<str>,
    span: Span,
    pub code: Arc<str>,
    form: Form,
}

#[derive(Debug)]
pub(super) enum Form {
    Heredoc(Template),
    /// An object, or the end of a file that has no `inputs`.
    Inputs(Inherited),
    /// With the pair in its query that names the version.
    Source(String),
    /// It cannot be edited.
    Fixed,
}

/// The Terragrunt files that change, and where each piece of code then starts in its own.
#[derive(Default)]
pub(crate) struct PutBack {
    pub changes: BTreeMap<PathBuf, FileChange>,
    /// For each file, the end of each piece that changes, before and after.
    shifts: BTreeMap<PathBuf, Vec<(u32, usize)>>,
}

impl Embedded {
    pub(super) fn new(config: &Config, span: Span, code: String, form: Form) -> Self {
        Self {
            host: config.path.clone(),
            host_text: config.text.clone(),
            span,
            code: code.into(),
            form: if config.editable { form } else { Form::Fixed },
        }
    }

    pub fn is_editable(&self) -> bool {
        !matches!(self.form, Form::Fixed)
    }

    /// What takes the place of its span, for rewritten code.
    fn written(&self, code: &str) -> Result<String, Error> {
        let old = self.span.text(&self.host_text);
        let inherited = match &self.form {
            _ if *self.code == *code => return Ok(old.to_owned()),
            Form::Heredoc(template) => return Ok(template.write(code)),
            Form::Source(pin) if let Some(new) = call::pin(code) => {
                return Ok(old.replace(pin, &new));
            }
            Form::Source(_) | Form::Fixed => return Err(fault(&self.host)),
            Form::Inputs(inherited) => inherited,
        };
        let object = inherited.object(code).map_err(|names| {
            let names = String::from_iter(names.iter().map(|name| format!(" `{name}`")));
            Error::new(format!("the new version of the module changes inputs{names} that this unit includes or computes"))
                .at(self.place(Span::default()))
                .help("Move them into the unit's own `inputs`, and run the upgrade again.")
        })?;
        let newline = newline_of(&self.host_text);
        let gap = newline.repeat(1 + usize::from(!self.host_text.ends_with('\n')));
        Ok(match inherited.object(&self.code) {
            Ok(before) if before == object => old.to_owned(),
            _ if old.is_empty() => format!("{gap}inputs = {object}{newline}"),
            _ => object,
        })
    }

    /// Where a span of its code is in the file as it was given.
    pub fn place(&self, span: Span) -> Place {
        self.find(&self.code, span, &self.host_text, self.span)
    }

    /// The same for rewritten code, in the rewritten file.
    pub fn place_after(&self, code: &str, span: Span, done: &PutBack) -> Place {
        let (Some(change), Some(shifts)) =
            (done.changes.get(&self.host), done.shifts.get(&self.host))
        else {
            return self.find(code, span, &self.host_text, self.span);
        };
        let shifted = |offset: u32| {
            let last = shifts.iter().rfind(|(old, _)| *old <= offset);
            last.map_or(offset as usize, |(old, new)| new + (offset - old) as usize)
        };
        // What is added at the end of a file has no width before.
        let start =
            shifted(self.span.start - u32::from(self.span.is_empty() && self.span.start > 0));
        self.find(
            code,
            span,
            &change.after,
            Span::new(start, shifted(self.span.end)),
        )
    }

    /// Lines match, but for holes and indents. So the span's text is looked for from its line on.
    fn find(&self, code: &str, span: Span, text: &str, within: Span) -> Place {
        let piece = text.get(within.range()).unwrap_or_default();
        let before = code.get(..span.start as usize).unwrap_or_default();
        let line = piece
            .split_inclusive('\n')
            .take(before.matches('\n').count());
        let line = line.map(str::len).sum::<usize>();
        let wanted = code.get(span.range()).unwrap_or_default();
        let wanted = wanted.lines().next().unwrap_or_default();
        let word = wanted.split(' ').next().unwrap_or_default();
        let tries = [(line, wanted), (0, wanted), (line, word), (0, word)];
        let found = tries.into_iter().find_map(|(from, wanted)| {
            let is_ours = wanted.is_empty() || matches!(wanted, "module" | "version" | "source");
            Some((
                from + piece[from..].find(wanted).filter(|_| !is_ours)?,
                wanted.len(),
            ))
        });
        let (at, length) = found.unwrap_or((0, piece.lines().next().map_or(0, str::len)));
        let start = within.start as usize + at;
        Place {
            file: self.host.clone(),
            span: Span::new(start, start + length),
        }
    }
}

/// Takes each piece of some units with its code as it is now. Units may share a piece.
pub(crate) fn put_back<'a>(
    pieces: impl Iterator<Item = (&'a Embedded, &'a str)>,
) -> Result<PutBack, Error> {
    let mut hosts: BTreeMap<&Path, BTreeMap<Span, (&Embedded, String)>> = BTreeMap::new();
    for (piece, code) in pieces.filter(|(piece, _)| piece.is_editable()) {
        let place = || piece.place(Span::default());
        let new = piece.written(code)?;
        let spans = hosts.entry(&piece.host).or_default();
        let (_, known) = spans.entry(piece.span).or_insert((piece, new.clone()));
        // A unit that is past a break needs no edit for it, and takes that of one that is not.
        let old = matches!(piece.form, Form::Heredoc(_)).then(|| piece.span.text(&piece.host_text));
        if old == Some(known) {
            *known = new;
        } else if *known != new && old != Some(&new) {
            let error = Error::new("the units that include this need different edits in it");
            return Err(error
                .at(place())
                .help("Give each its own copy, and run again."));
        }
    }
    let mut done = PutBack::default();
    for (host, spans) in hosts {
        let (mut before, mut after, mut shifts) = ("", String::new(), Vec::<(u32, usize)>::new());
        let end = |shifts: &[(u32, usize)]| shifts.last().map_or(0, |last| last.0 as usize);
        for (span, (piece, new)) in &spans {
            before = &piece.host_text;
            after.extend([&before[end(&shifts)..span.start as usize], new]);
            shifts.push((span.end, after.len()));
        }
        after += &before[end(&shifts)..];
        if after != before {
            underpin_hcl::parse(&after).map_err(|_| fault(host))?;
            let (path, before) = (host.to_owned(), Some(before.to_owned()));
            done.shifts.insert(path.clone(), shifts);
            done.changes.insert(
                path.clone(),
                FileChange {
                    path,
                    before,
                    after,
                },
            );
        }
    }
    Ok(done)
}

fn fault(host: &Path) -> Error {
    Error::new(format!("underpin could not rewrite {}", host.display()))
        .help("No file was changed. This is a fault in underpin: please report it.")
}
