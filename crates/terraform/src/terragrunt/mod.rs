//! Terragrunt's units, as the root modules that the engine gets to see.
//!
//! Terragrunt copies a unit's source to a cache, lays the unit's own files over it, writes what
//! `generate` says, and runs the engine there. [`read`] tells what that folder would hold. Code
//! inside a Terragrunt file becomes a file of its own, which an [`Embedded`] leads back from.

mod call;
mod config;
mod embedded;
mod eval;
mod generate;
mod inputs;

use std::path::{Path, PathBuf};

use underpin_edit::{Place, Span};
use underpin_hcl::{Expr, ExprKind, Name};

use crate::Error;
use crate::project::{FileSystem, Role};
pub(crate) use call::{CALL, state_blocks};
use config::Merged;
pub(crate) use embedded::{Embedded, put_back};
use eval::{Scope, Value};

pub(crate) const UNIT_FILE: &str = "terragrunt.hcl";
/// Other files that make units, and that are not read.
pub(crate) const UNREAD_FILES: [&str; 2] = ["terragrunt.hcl.json", "terragrunt.stack.hcl"];

#[derive(Debug)]
pub(crate) struct Unit {
    /// Its `source`, or else the start of its file.
    pub place: Place,
    /// The local module that it deploys.
    pub source_dir: Option<PathBuf>,
    pub is_remote: bool,
    pub includes: Vec<PathBuf>,
    /// Why its remote module cannot be moved to another version, and what to do.
    pub obstacle: Option<(String, String)>,
    /// What may give it code or settings, and could not be evaluated.
    pub unread: Vec<Error>,
    /// Of those, an `include`, which may give it a source.
    pub unknown_include: Option<Error>,
}

/// A file that exists only once Terragrunt has written it.
pub(crate) struct Piece {
    pub name: String,
    pub role: Role,
    pub embedded: Embedded,
    /// A file of that name wins.
    pub yields: bool,
}

impl Unit {
    /// Whether it has code that we cannot see, which may hold its `required_providers`.
    pub(crate) fn is_partial(&self) -> bool {
        self.is_remote || !self.unread.is_empty()
    }
}

/// Reads the unit in a folder that has a [`UNIT_FILE`].
pub(crate) fn read(files: &dyn FileSystem, dir: &Path) -> Result<(Unit, Vec<Piece>), Error> {
    let merged = Merged::read(files, dir)?;
    let mut unit = Unit {
        place: merged.own().place(Span::default()),
        source_dir: None,
        is_remote: false,
        includes: merged.includes(),
        obstacle: None,
        unread: merged.unread.clone(),
        unknown_include: merged.unread.first().cloned(),
    };
    let mut pieces = generate::pieces(&merged, &mut unit.unread);
    let Some((scope, written)) = merged.source() else {
        pieces.extend(call::variables(&merged));
        return Ok((unit, pieces));
    };
    unit.place = scope.config.place(written.value.span);
    let source = match scope.eval(&written.value) {
        Value::Text(source) => source,
        _ if let Some(local) = only_local_choice(scope, &written.value) => {
            let message =
                "which `source` this unit takes is not known, so it is upgraded for the local one";
            let help =
                "Wherever it takes another, move that to the upgraded code before you apply.";
            unit.unread
                .push(Error::new(message).at(unit.place.clone()).help(help));
            local
        }
        _ => return Err(unknown("the `source` of this unit", unit.place)),
    };
    if call::is_remote(&source) {
        unit.is_remote = true;
        if unit.unknown_include.is_some() {
            unit.obstacle = Some((
                "A file that this unit includes is not known, and may give it inputs.".into(),
                "Move the module by hand, or write the path of the `include` out.".into(),
            ));
        }
        pieces.extend(call::pieces(&merged, &source, &mut unit.obstacle));
        return Ok((unit, pieces));
    }
    let module = local_module(dir, &source);
    let resolved = files.resolve(&module).map_err(|cause| {
        let module = module.display();
        Error::new(format!("cannot read this source, {module}: {cause}"))
            .at(unit.place.clone())
            .help("Correct the source, or restore the folder. It may be a git submodule.")
    })?;
    unit.source_dir = Some(resolved).filter(|module| module != dir);
    pieces.extend(call::variables(&merged));
    Ok((unit, pieces))
}

/// The module that a unit which cannot be read seems to deploy.
pub(crate) fn apparent_source(files: &dyn FileSystem, dir: &Path) -> Option<PathBuf> {
    let merged = Merged::salvage(files, dir)?;
    let (scope, written) = merged.source()?;
    let source = scope
        .text(&written.value)
        .filter(|it| !call::is_remote(it))?;
    files.resolve(&local_module(dir, &source)).ok()
}

/// A query means nothing to a folder, and `//` only says how much is copied with it.
fn local_module(dir: &Path, source: &str) -> PathBuf {
    let source = source.split('?').next().unwrap_or_default();
    eval::path(dir, source.trim_start_matches("file://"))
}

/// A unit may deploy a release of its module in some environments, and the folder in others.
fn only_local_choice(scope: &Scope, source: &Expr) -> Option<String> {
    let ExprKind::Conditional {
        then, otherwise, ..
    } = &source.peel().kind
    else {
        return None;
    };
    let local = [then, otherwise].map(|choice| match scope.eval(choice) {
        Value::Text(source) if !call::is_remote(&source) => Some(source),
        _ => None,
    });
    let [then, otherwise] = local;
    then.xor(otherwise)
}

fn unknown(what: &str, place: Place) -> Error {
    Error::new(format!("{what} cannot be evaluated from the files alone"))
        .at(place)
        .help("Write it with literals, locals and the functions for paths. Or upgrade the unit by hand, and list it under `ignore` in underpin.hcl. Code that it shares with others is rewritten without it.")
}

fn is_name(text: &Name) -> bool {
    let is_part = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
    text.starts_with(|c: char| c.is_alphabetic() || c == '_') && text.chars().all(is_part)
}
