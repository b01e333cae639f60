//! `--rename`: new logical ids in a CloudFormation template.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use underpin_cloudformation::{Catalog, Plan, Template};
use underpin_edit::{FileSystem, Span};

use super::Found;
use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::location::{Lines, Location};
use crate::{catalog_files, input};

pub fn run(args: &Analysis, disk: &Disk) -> Result<Found> {
    ensure!(
        args.to.is_empty() && args.from.is_empty() && args.state.is_none() && !args.deprecated,
        "--rename is for a CloudFormation template, and takes no --to, --from, --state or --deprecated"
    );
    let (path, stack) = match (&args.paths[..], &args.stack) {
        ([path], Some(stack)) if !path.is_dir() => (path, stack),
        _ => {
            bail!("--rename takes the file of one template, and the --stack that it is deployed as")
        }
    };
    let file = (disk.resolve(path)).with_context(|| format!("cannot read {}", path.display()))?;
    let mut found = Found::default();
    match underpin_cloudformation::upgrade(disk, &file, &args.rename, stack, &catalog()?) {
        Ok(upgrade) => found.upgrade = upgrade,
        Err(error) => found.errors.push(error),
    }
    Ok(found)
}

/// Two templates, and what an update from the first to the second does.
pub struct Planned {
    pub plan: Plan,
    lines: [Lines; 2],
}

impl Planned {
    pub fn new(sides: [(&Path, &str); 2], parameters: &[(String, String)]) -> Result<Self> {
        let lines = sides.map(|(file, text)| Lines::new(file, text.into()));
        let placed = |mut error: underpin_edit::Error| match error.place.take() {
            Some(place) => {
                let at = lines[usize::from(place.file == sides[1].0)].locate(place.span);
                anyhow!("{}:{}:{}: {error}", at.file, at.line, at.column)
            }
            None => Error::from(error),
        };
        let [old, new] = sides.map(|(file, text)| Template::parse(file, text).map_err(placed));
        let plan = underpin_cloudformation::plan(&old?, &new?, &catalog()?, parameters);
        Ok(Self {
            plan: plan.map_err(placed)?,
            lines,
        })
    }

    pub fn locate(&self, span: Span, is_in_old: bool) -> Location {
        self.lines[usize::from(!is_in_old)].locate_unquoted(span)
    }
}

/// The embedded types, and over them the user's.
fn catalog() -> Result<Catalog> {
    catalog_files::user_dir().map_or(Ok(Catalog::default()), |dir| catalog_in(&dir))
}

fn catalog_in(dir: &Path) -> Result<Catalog> {
    let file = dir.join(Catalog::FILE);
    let read = match input::found(&file, input::DATA).and_then(input::text) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Catalog::default()),
        text => (text.map_err(Error::from)).and_then(|text| Ok(Catalog::with_added(&text)?)),
    };
    let file = file.display();
    read.with_context(|| format!("cannot load {file} (delete it, and add its schemas again)"))
}

/// Adds a folder's resource schemas to the catalog in `dir`, and says how many there were.
pub fn add_schemas(schemas: &Path, dir: &Path) -> Result<usize> {
    let files = catalog_files::files_in(schemas, "json")
        .with_context(|| format!("cannot read the folder {}", schemas.display()))?;
    ensure!(
        !files.is_empty(),
        "{} holds no .json file",
        schemas.display()
    );

    let target = dir.join(Catalog::FILE);
    let cannot_write = || format!("cannot write {}", target.display());
    let _lock = catalog_files::lock(dir).with_context(cannot_write)?;
    let mut catalog = catalog_in(dir)?;
    for file in &files {
        let text = input::found(file, input::DATA).and_then(input::text);
        let added = text
            .map_err(Error::from)
            .and_then(|text| Ok(catalog.add(&text)?));
        added.with_context(|| format!("cannot add {}", file.display()))?;
    }
    catalog_files::replace(&target, catalog.added_text().as_bytes()).with_context(cannot_write)?;
    Ok(files.len())
}
