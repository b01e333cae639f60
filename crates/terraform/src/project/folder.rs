//! The files of one folder, read and parsed only as far as the module graph needs.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use underpin_edit::Place;
use underpin_hcl::{Document, Name};

use super::file::{self, Role};
use crate::Error;
use crate::json::Json;
use crate::terragrunt::{Embedded, UNIT_FILE, UNREAD_FILES, Unit};
use underpin_edit::files::{FileSystem, join, parent};

const LOCK_FILE: &str = ".terraform.lock.hcl";

#[derive(Clone, Default)]
pub(crate) struct Folder {
    pub dir: PathBuf,
    /// By role, and then by name.
    pub files: Vec<Text>,
    pub lock: Option<Text>,
    pub calls: BTreeMap<Name, LocalCall>,
    /// What files that do not parse seem to call. Those modules must not pass for roots.
    pub suspected: Vec<PathBuf>,
    pub errors: Vec<Error>,
    /// It lies outside the given paths, or is ignored.
    pub is_outside: bool,
    /// The name of the file that makes it Terragrunt's, whether or not that is read.
    pub terragrunt_file: Option<&'static str>,
    pub unit: Option<Arc<Unit>>,
}

#[derive(Clone)]
pub(crate) struct LocalCall {
    pub dir: PathBuf,
    pub place: Place,
    /// A symlink lies on the way there.
    pub is_linked: bool,
}

#[derive(Clone)]
pub(crate) struct Text {
    pub path: PathBuf,
    pub real: PathBuf,
    pub role: Role,
    /// Empty where the file could not be read. `document` then says why.
    pub text: Arc<str>,
    /// Translated with no schema, which is enough for the module graph.
    pub json: Option<Arc<Json>>,
    pub embedded: Option<Arc<Embedded>>,
    /// Its real path lies outside the given paths, or is ignored.
    pub is_outside: bool,
    document: OnceLock<Result<Arc<Document>, Error>>,
    /// Set where only Terraform 0.11 can read the file, and `document` is its outline.
    pub refusal: OnceLock<Error>,
}

impl Text {
    fn read(files: &dyn FileSystem, path: PathBuf, role: Role, is_symlink: bool) -> Self {
        let document = OnceLock::new();
        let mut text = match files.read(&path) {
            Ok(bytes) => file::decode(&path, &bytes).unwrap_or_else(|error| {
                document.get_or_init(|| Err(error));
                String::from_utf8_lossy(&bytes).into()
            }),
            Err(cause) => {
                document.get_or_init(|| Err(unreadable(&path, &cause)));
                Arc::default()
            }
        };
        let mut json = None;
        if path.extension().is_some_and(|end| end == "json") {
            document.get_or_init(|| {
                let read = Json::read(&path, text.clone(), role, &|_, _, _| Vec::new())?;
                text = read.native.clone();
                Ok(json.insert(Arc::new(read)).document.clone())
            });
        }
        let real = is_symlink.then(|| files.resolve(&path).ok()).flatten();
        Self {
            real: real.unwrap_or_else(|| path.clone()),
            path,
            role,
            text,
            json,
            embedded: None,
            is_outside: false,
            document,
            refusal: OnceLock::new(),
        }
    }

    pub fn embedded(path: PathBuf, role: Role, embedded: Embedded) -> Self {
        Self {
            path,
            real: embedded.host.clone(),
            role,
            text: embedded.code.clone(),
            json: None,
            embedded: Some(Arc::new(embedded)),
            is_outside: false,
            document: OnceLock::new(),
            refusal: OnceLock::new(),
        }
    }

    pub fn copied_to(self, path: PathBuf) -> Self {
        Self { path, ..self }
    }

    /// Parsing is fast, and an estate's trees would not all fit in memory.
    pub fn forget_tree(&mut self) {
        if self.json.is_none() && self.document.get().is_some_and(Result::is_ok) {
            (self.document, self.refusal) = Default::default();
        }
    }

    pub fn document(&self) -> &Result<Arc<Document>, Error> {
        self.document
            .get_or_init(|| super::legacy::parse(&self.path, &self.text, self.role, &self.refusal))
    }

    /// The folders that the quoted `source` values in the text name, found with no parser.
    pub fn apparent_calls(&self, files: &dyn FileSystem, dir: &Path) -> Vec<PathBuf> {
        let after_keyword = self.text.split("source").skip(1);
        after_keyword
            .filter_map(|rest| {
                let value = rest.trim_start_matches('"').trim_start();
                let value = value.strip_prefix(['=', ':'])?.trim_start();
                let source = value.strip_prefix('"')?.split(['"', '\n']).next()?;
                files.resolve(&local_source(dir, source)?).ok()
            })
            .collect()
    }
}

impl Folder {
    /// Reads what declares the module. A folder that holds none of that has no files.
    pub fn read(files: &dyn FileSystem, dir: &Path) -> Self {
        let mut folder = Self {
            dir: dir.to_owned(),
            ..Self::default()
        };
        let entries = files.list(dir).unwrap_or_else(|cause| {
            folder.errors.push(unreadable(dir, &cause));
            Vec::new()
        });
        let has_lock = entries.iter().any(|entry| entry.name == LOCK_FILE);
        let mut terragrunt_files = [UNIT_FILE].into_iter().chain(UNREAD_FILES);
        folder.terragrunt_file =
            terragrunt_files.find(|name| entries.iter().any(|entry| entry.name == *name));
        folder.lock =
            has_lock.then(|| Text::read(files, join(dir, LOCK_FILE), Role::Variables, false));
        let mut known: Vec<_> = entries
            .iter()
            .filter_map(|entry| {
                Some((
                    Role::of(entry.name.as_ref())?,
                    join(dir, &entry.name),
                    entry.is_symlink,
                ))
            })
            .collect();
        if !known.iter().any(|(role, ..)| role.is_configuration()) {
            return folder;
        }
        let tests = join(dir, "tests");
        for entry in files.list(&tests).unwrap_or_default() {
            if Role::of(entry.name.as_ref()) == Some(Role::Test) {
                // The folder itself may be a symlink.
                known.push((Role::Test, join(&tests, entry.name), true));
            }
        }
        known.sort();
        folder.files = known
            .into_iter()
            .map(|(role, path, is_symlink)| Text::read(files, path, role, is_symlink))
            .collect();
        folder
    }

    pub fn find_calls(&mut self, files: &dyn FileSystem) {
        let mut sources = BTreeMap::new();
        let own_dir = self.code_dir().to_owned();
        let may_call = |text: &&Text| text.role.is_configuration() && text.text.contains("module");
        for text in self.files.iter().filter(may_call) {
            let Ok(document) = text.document() else {
                self.suspected.extend(text.apparent_calls(files, &own_dir));
                continue;
            };
            for block in document.body.blocks("module") {
                if let (Some(name), Some(source)) =
                    (block.labels.first(), block.body.attribute("source"))
                {
                    // An override comes later, and wins.
                    sources.insert(&name.text, (text, &source.value));
                }
            }
        }
        for (name, (text, source)) in sources {
            let span = (text.json.as_ref()).map_or(source.span, |json| json.span(source.span));
            let Some(dir) = source
                .as_str()
                .and_then(|source| local_source(&own_dir, source))
            else {
                continue;
            };
            let place = file::place(&text.path, span);
            match files.resolve(&dir) {
                Ok(real) => {
                    let is_linked = real != dir && leads_through_link(files, &dir);
                    let call = LocalCall {
                        dir: real,
                        place,
                        is_linked,
                    };
                    self.calls.insert(name.clone(), call);
                }
                Err(cause) => self.errors.push(
                    Error::new(format!(
                        "cannot read module `{name}` from {}: {cause}",
                        dir.display()
                    ))
                    .at(place)
                    .help("Correct the source, or restore the folder. It may be a git submodule."),
                ),
            }
        }
    }

    /// Where the sources of its calls start from.
    pub fn code_dir(&self) -> &Path {
        let source = self.unit.as_ref().and_then(|it| it.source_dir.as_deref());
        source.unwrap_or(&self.dir)
    }

    /// Those of its files, by their real paths, and of new ones, that must not be written.
    pub fn outside_of<'p>(&self, paths: &[&'p Path]) -> Vec<&'p Path> {
        let known = BTreeMap::from_iter(self.files.iter().map(|it| (&*it.real, it.is_outside)));
        let is_outside = |path: &&Path| *known.get(path).unwrap_or(&self.is_outside);
        paths.iter().copied().filter(is_outside).collect()
    }

    /// The folders that it calls, or seems to.
    pub fn callees(&self) -> impl Iterator<Item = &PathBuf> {
        let called = self.calls.values().map(|call| &call.dir);
        called.chain(&self.suspected)
    }

    /// Whether it shows signs of having a state of its own.
    pub fn has_state(&self) -> bool {
        let declares_backend = |text: &Text| {
            let bodies = text.document().iter().map(|document| &document.body);
            bodies
                .flat_map(|body| body.blocks("terraform"))
                .flat_map(|settings| settings.body.all_blocks())
                .any(|block| matches!(&*block.name.text, "backend" | "cloud"))
        };
        let mut configuration = self
            .files
            .iter()
            .filter(|text| text.role.is_configuration())
            .filter(|text| text.text.contains("backend") || text.text.contains("cloud"))
            .filter(|text| text.text.contains("terraform"));
        self.lock.is_some() || self.unit.is_some() || configuration.any(declares_backend)
    }
}

/// A path may differ from its resolved name only in that it climbs up, and comes back down.
fn leads_through_link(files: &dyn FileSystem, path: &Path) -> bool {
    path.ancestors().any(|step| {
        let mut entries = files.list(&parent(step)).unwrap_or_default().into_iter();
        entries.any(|entry| entry.is_symlink && Some(&*entry.name) == step.file_name())
    })
}

fn local_source(dir: &Path, source: &str) -> Option<PathBuf> {
    let source = source.replace('\\', "/");
    matches!(source.split('/').next(), Some("." | "..")).then(|| join(dir, source))
}

pub(super) fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot read {}: {cause}", path.display()))
}
