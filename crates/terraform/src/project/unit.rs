//! A Terragrunt unit as a folder, and the way back from its files to those on disk.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use underpin_edit::files::{FileSystem, join};
use underpin_edit::{Place, Span};

use super::file::{self, Role};
use super::folder::{Folder, Text};
use super::{Group, Sources};
use crate::terragrunt::{self, UNIT_FILE, UNREAD_FILES, put_back};
use crate::upgrade::ONCE;
use crate::{Error, Upgrade};

impl Folder {
    /// The same, with what Terragrunt would put there if the folder is a unit.
    pub(super) fn read_unit(files: &dyn FileSystem, dir: &Path) -> Self {
        let mut folder = Self::read(files, dir);
        match folder.terragrunt_file {
            Some(UNIT_FILE) => {
                if let Err(error) = folder.add_unit(files) {
                    folder.errors.push(error);
                    let source = terragrunt::apparent_source(files, dir);
                    folder.suspected.extend(source.filter(|it| it != dir));
                }
            }
            Some(other) if folder.files.is_empty() || other != UNREAD_FILES[1] => {
                let error = Error::new(format!("underpin does not read {other}"))
                    .at(file::place(&join(dir, other), Span::default()))
                    .help("Upgrade its units by hand, and list the folder under `ignore` in underpin.hcl.");
                folder.errors.push(error);
            }
            _ => {}
        }
        folder
    }

    fn add_unit(&mut self, files: &dyn FileSystem) -> Result<(), Error> {
        let (mut unit, pieces) = terragrunt::read(files, &self.dir)?;
        let source = unit.source_dir.as_ref().map(|dir| Self::read(files, dir));
        let source = source.unwrap_or_default();
        if let Some(dir) = unit.source_dir.as_ref().filter(|_| source.files.is_empty()) {
            let message = format!("no Terraform or OpenTofu code in {}", dir.display());
            return Err(Error::new(message).at(unit.place));
        }
        if self.files.is_empty() && source.files.is_empty() && !unit.is_remote {
            // With no code, it only holds settings for others, unless it includes its source.
            return unit.unknown_include.map_or(Ok(()), Err);
        }
        let variables = self.files.iter().find(|text| text.role == Role::Variables);
        if let Some(file) = variables.filter(|_| unit.is_remote) {
            unit.obstacle.get_or_insert((
                format!(
                    "{} gives the module inputs too, and is not rewritten.",
                    file.path.display()
                ),
                "Move its values to `inputs`, and run the upgrade again.".into(),
            ));
        }
        let copies = source.files.into_iter().filter_map(|text| {
            let path = join(&self.dir, text.path.file_name()?);
            (!path.ends_with(ONCE) || text.role == Role::Test).then(|| text.copied_to(path))
        });
        let all = copies
            .collect::<Vec<_>>()
            .into_iter()
            .chain(self.files.drain(..));
        let mut by_path: BTreeMap<_, _> = all.map(|text| (text.path.clone(), text)).collect();
        for piece in pieces {
            let path = join(&self.dir, &piece.name);
            if !(piece.yields && by_path.contains_key(&path)) {
                by_path.insert(
                    path.clone(),
                    Text::embedded(path, piece.role, piece.embedded),
                );
            }
        }
        self.files = by_path.into_values().collect();
        self.files.sort_by_key(|text| text.role);
        self.lock = self.lock.take().or(source.lock);
        self.unit = Some(Arc::new(unit));
        Ok(())
    }
}

/// The files of a group's units that lie elsewhere, by the paths that they have in the unit.
pub(crate) struct Copies<'a>(BTreeMap<&'a Path, &'a Text>);

impl<'a> Copies<'a> {
    pub fn of(group: &'a Group) -> Self {
        let units = group.folders.iter().filter(|folder| folder.unit.is_some());
        let texts = units.flat_map(|folder| &folder.files);
        let copies = texts.filter(|text| text.real != text.path);
        Self(copies.map(|text| (&*text.path, text)).collect())
    }

    /// The place on disk, in the code as it was given.
    pub fn place(&self, place: Place) -> Place {
        match self.0.get(&*place.file) {
            Some(Text {
                embedded: Some(piece),
                ..
            }) => piece.place(place.span),
            Some(text) => file::place(&text.real, place.span),
            None => place,
        }
    }

    pub fn error(&self, error: Error) -> Error {
        let place = error.place.map(|place| self.place(place));
        Error { place, ..error }
    }

    /// Names each file and each place as it is on disk. Findings keep their order.
    pub fn on_disk(&self, sources: &Sources, mut upgrade: Upgrade) -> Result<Upgrade, Error> {
        let piece = |path: &Path| self.0.get(path).and_then(|text| text.embedded.as_deref());
        let rewritten = upgrade
            .files
            .extract_if(.., |change| piece(&change.path).is_some());
        let rewritten: BTreeMap<_, _> = rewritten.map(|it| (it.path, it.after)).collect();
        let code = |text: &'a Text| {
            rewritten
                .get(&text.path)
                .map_or(&*text.text, String::as_str)
        };
        let pieces = self.0.values();
        let done =
            put_back(pieces.filter_map(|text| Some((text.embedded.as_deref()?, code(text)))))?;
        for finding in upgrade.findings.iter_mut().filter(|_| !self.0.is_empty()) {
            let after = &finding.after;
            finding.after = match piece(&after.file) {
                Some(piece) => piece.place_after(code(self.0[&*after.file]), after.span, &done),
                None => self.place(after.clone()),
            };
            finding.before = self.place(finding.before.clone());
        }
        upgrade.files = sources.real_changes(upgrade.files)?;
        upgrade.files.extend(done.changes.into_values());
        Ok(upgrade)
    }
}
