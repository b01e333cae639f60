//! `underpin.hcl`: what a repository wants of every run in it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use underpin_edit::files::{FileSystem, join};
use underpin_edit::{Error, Place, Span};
use underpin_hcl::{Attribute, ExprKind, Item};

use crate::disk::Disk;
use crate::goal::Goal;
use crate::location::Lines;

const NAME: &str = "underpin.hcl";
const FORMAT: i64 = 1;

#[derive(Clone, Default)]
pub struct Settings {
    pub to: Vec<Goal>,
    pub packs: Vec<PathBuf>,
    /// With the current folder, which paths start from.
    ignored: Option<(Gitignore, PathBuf)>,
}

impl Settings {
    /// Reads the nearest file at or above the paths, up to the top of their git work tree.
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let disk = Disk::new(paths)?;
        let mut found = paths.iter().filter_map(|path| Some((path, nearest(path)?)));
        let Some((first, dir)) = found.next() else {
            return Ok(Self::default());
        };
        if let Some((other, _)) = found.find(|(_, other)| *other != dir) {
            let (first, other) = (first.display(), other.display());
            bail!("{first} and {other} are not under the same {NAME}: give them to separate runs");
        }
        let file = join(&disk.resolve(&dir)?, NAME);
        let text = disk.text(&file).map_err(|error| anyhow!("{error}"))?;
        Self::parse(&file, &text).map_err(|error| {
            let span = error.place.map(|place| place.span).unwrap_or_default();
            let at = Lines::new(&file, text).locate(span);
            anyhow!("{}:{}: {}", at.file, at.line, error.message)
        })
    }

    fn parse(file: &Path, text: &str) -> Result<Self, Error> {
        let fault = |span, message: String| {
            let file = file.to_owned();
            Error::new(message).at(Place { file, span })
        };
        let document = underpin_hcl::parse(text).map_err(|it| fault(it.span, it.message))?;
        let format = document.body.attribute("format");
        if format.and_then(|it| it.value.as_i64()) != Some(FORMAT) {
            let message = format!("this underpin reads settings that have `format = {FORMAT}`");
            return Err(fault(format.map_or(Span::default(), |it| it.span), message));
        }
        let dir = join(file, "..");
        let full = |dir: &Path| fs::canonicalize(dir).map_err(|it| Error::new(it.to_string()));
        let (mut settings, mut patterns) = (Self::default(), GitignoreBuilder::new(full(&dir)?));
        for item in &document.body.items {
            let (name, span) = (&*item.name().text, item.span());
            let list = match (item, name) {
                (Item::Attribute(_), "format") => continue,
                (Item::Attribute(list), "to" | "ignore" | "packs") => list,
                _ => {
                    return Err(fault(
                        span,
                        format!(
                            "there is no setting `{name}`: the arguments are `format`, `to`, `ignore` and `packs`"
                        ),
                    ));
                }
            };
            let texts = texts(list)
                .ok_or_else(|| fault(span, format!("`{name}` must be a list of strings")))?;
            for text in texts {
                let bad = |cause: String| fault(span, format!("`{text}` in `{name}`: {cause}"));
                match name {
                    "ignore" => {
                        _ = patterns
                            .add_line(None, text)
                            .map_err(|it| bad(it.to_string()))?
                    }
                    "packs" => settings.packs.push(join(&dir, text)),
                    _ => settings
                        .to
                        .push(goal(&dir, text).map_err(|it| bad(it.message))?),
                }
            }
        }
        let patterns = patterns.build().map_err(|it| Error::new(it.to_string()))?;
        settings.ignored = Some((patterns, full(".".as_ref())?));
        Ok(settings)
    }

    /// Takes a folder as a [`Disk`] names it.
    pub fn ignores(&self, dir: &Path) -> bool {
        self.ignored.iter().any(|(patterns, here)| {
            let dir = join(here, dir);
            let below = dir.strip_prefix(patterns.path());
            below.is_ok_and(|it| {
                it != "" && patterns.matched_path_or_any_parents(it, true).is_ignore()
            })
        })
    }
}

/// The folder that holds the file.
fn nearest(path: &Path) -> Option<PathBuf> {
    let path = fs::canonicalize(path).ok()?;
    let has = |dir: &Path, name| dir.join(name).exists();
    let last = path
        .ancestors()
        .find(|dir| has(dir, NAME) || has(dir, ".git"))?;
    has(last, NAME).then(|| last.to_owned())
}

fn texts(list: &Attribute) -> Option<Vec<&str>> {
    match &list.value.kind {
        ExprKind::Tuple(items) => items.iter().map(|item| item.as_str()).collect(),
        _ => None,
    }
}

/// A path in a target starts from the file's folder.
fn goal(dir: &Path, text: &str) -> Result<Goal, Error> {
    match text.starts_with("./") || text.starts_with("../") {
        true => Path::new(".")
            .join(join(dir, text))
            .to_string_lossy()
            .parse(),
        false => text.parse(),
    }
}
