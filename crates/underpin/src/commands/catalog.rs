//! `catalog add` and `catalog list`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use underpin_interface::{Catalog, Provider, Source, Version};

use crate::output::{self, Exit, Format};
use crate::{catalog_files, input, markdown};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,

    /// The folder of catalog files [default: $UNDERPIN_CATALOG, else in the user's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    dir: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add one version of a provider
    Add(Add),
    /// Add CloudFormation's resource schemas, from a folder of JSON files
    Cloudformation { folder: PathBuf },
    /// List the providers and versions that are known
    List,
}

#[derive(clap::Args)]
struct Add {
    /// A provider's binary, or the output of `terraform providers schema -json`
    #[arg(value_name = "BINARY|SCHEMA.json")]
    file: PathBuf,

    /// The provider, such as hashicorp/aws [default: from the JSON, or the binary's folders]
    #[arg(long)]
    source: Option<Source>,

    /// Its version [default: from the binary's folders or name]
    #[arg(long, value_parser = full_version)]
    version: Option<Version>,
}

#[derive(Serialize)]
struct Listing {
    format_version: u32,
    providers: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    source: String,
    embedded: Vec<String>,
    added: Vec<String>,
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    ensure!(
        !matches!(format, Format::Sarif | Format::Html),
        "`catalog` has no findings to give as SARIF or HTML: use text, json or markdown"
    );
    let dir = args.dir.clone().or_else(catalog_files::user_dir);
    let dir = dir.context("there is no data folder: set UNDERPIN_CATALOG, or pass --dir")?;
    if let Action::Cloudformation { folder } = &args.action {
        let count = crate::front::cloudformation::add_schemas(folder, &dir)?;
        output::print_aside(&format!(
            "Added {} to {}\n",
            crate::report::count(count, "schema"),
            dir.display()
        ));
        return Ok(Exit::Done);
    }
    let mut only = None;
    if let Action::Add(add) = &args.action {
        let (source, version, provider) = add
            .read()
            .with_context(|| format!("cannot add {}", add.file.display()))?;
        catalog_files::store(&dir, &source, &version, provider)?;
        let file = catalog_files::file_of(&dir, &source);
        output::print_aside(&format!("Added {source} {version} to {}\n", file.display()));
        only = Some(source);
    }
    let listing = Listing::of(&dir, only)?;
    match format {
        Format::Json => output::print_json(&listing),
        Format::Markdown => output::print(&listing.markdown()),
        _ => output::print(&listing.text()),
    }?;
    Ok(Exit::Done)
}

impl Add {
    fn read(&self) -> Result<(Source, Version, Provider)> {
        const NO_VERSION: &str = "nothing says its version: pass --version";
        if !is_program(&self.file)? {
            let json = input::text(input::named(&self.file, input::DATA)?)?;
            let version = self.version.clone().context(NO_VERSION)?;
            let (source, provider) = chosen_from_json(json.as_bytes(), self.source.as_ref())?;
            return Ok((source, version, provider));
        }
        let (source, version) = installed_as(&self.file).unzip();
        let version = self
            .version
            .clone()
            .or(version)
            .or_else(|| version_in_name(&self.file))
            .context(NO_VERSION)?;
        let source = self.source.clone().or(source);
        let source =
            source.context("nothing says which provider it is: pass --source NAMESPACE/NAME")?;
        Ok((source, version, underpin_plugin::read_schema(&self.file)?))
    }
}

pub(super) fn chosen_from_json(json: &[u8], wanted: Option<&Source>) -> Result<(Source, Provider)> {
    let mut providers = Provider::from_json(json)?;
    let held = providers
        .keys()
        .map(Source::to_string)
        .collect::<Vec<_>>()
        .join(", ");
    match wanted {
        Some(source) => (providers.remove_entry(source))
            .with_context(|| format!("it holds {held}, and not {source}")),
        None if providers.len() > 1 => bail!("it holds {held}: choose one with --source"),
        None => providers.pop_first().context("it holds no provider"),
    }
}

/// ELF, Mach-O, a Windows program, or a script that starts one.
pub(super) fn is_program(file: &Path) -> Result<bool> {
    // A look at a pipe would take its first bytes away.
    if !file.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    fs::File::open(file)?.take(4).read_to_end(&mut start)?;
    let marks: [&[u8]; 5] = [
        b"\x7fELF",
        b"\xcf\xfa\xed\xfe",
        b"\xca\xfe\xba\xbe",
        b"MZ",
        b"#!",
    ];
    Ok(marks.iter().any(|mark| start.starts_with(mark)))
}

/// `6.46` would be taken for 6.46.0, which may not be the release at hand.
fn full_version(text: &str) -> Result<Version> {
    let (version, parts) = Version::parse_partial(text)?;
    ensure!(parts == 3, "give all three numbers, such as {version}");
    Ok(version)
}

/// Engines and mirrors keep a provider in `HOST/NAMESPACE/NAME/VERSION/PLATFORM/`.
pub(super) fn installed_as(binary: &Path) -> Option<(Source, Version)> {
    let path = std::path::absolute(binary).ok()?;
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let [host, namespace, name, version, _platform, file] = parts.last_chunk()?;
    let fits = host.contains('.') && file.starts_with(&format!("terraform-provider-{name}"));
    let source = format!("{host}/{namespace}/{name}").parse().ok();
    source.zip(full_version(version).ok()).filter(|_| fits)
}

/// A release is named `terraform-provider-NAME_vVERSION`, and may go on with `_x5`.
pub(super) fn version_in_name(binary: &Path) -> Option<Version> {
    let mut parts = binary.file_name()?.to_str()?.split('_');
    parts.find_map(|part| full_version(part.strip_prefix('v')?).ok())
}

impl Listing {
    fn of(dir: &Path, only: Option<Source>) -> Result<Self> {
        let (embedded, mut added) = (Catalog::embedded(), Catalog::default());
        catalog_files::add_dir(&mut added, dir)?;
        let mut sources = only.map_or_else(
            || [embedded.sources(), added.sources()].concat(),
            |only| vec![only],
        );
        sources.sort();
        sources.dedup();
        let row = |source: &Source| {
            let [embedded, added] = [&embedded, &added].map(|catalog| {
                catalog
                    .versions(source)
                    .iter()
                    .map(Version::to_string)
                    .collect()
            });
            Row {
                source: source.to_string(),
                embedded,
                added,
            }
        };
        Ok(Self {
            format_version: 1,
            providers: sources.iter().map(row).collect(),
        })
    }

    fn text(&self) -> String {
        let width = self
            .providers
            .iter()
            .map(|row| row.source.len())
            .max()
            .unwrap_or(0);
        let line = |row: &Row| {
            let added = row.added.iter().map(|version| format!("{version} (added)"));
            let embedded = row
                .embedded
                .iter()
                .filter(|version| !row.added.contains(version))
                .cloned();
            format!(
                "{:width$}  {}\n",
                row.source,
                embedded.chain(added).collect::<Vec<_>>().join(", ")
            )
        };
        self.providers.iter().map(line).collect()
    }

    fn markdown(&self) -> String {
        let line = |row: &Row| {
            let source = markdown::code(&row.source);
            format!(
                "| {source} | {} | {} |\n",
                row.embedded.join(", "),
                row.added.join(", ")
            )
        };
        let rows: String = self.providers.iter().map(line).collect();
        format!("| provider | embedded | added |\n| --- | --- | --- |\n{rows}")
    }
}
