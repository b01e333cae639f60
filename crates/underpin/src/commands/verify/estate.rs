//! `verify` on a folder of many roots.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use underpin_edit::files::{FileSystem, join};
use underpin_terraform::estate::Shard;
use underpin_terraform::project::{Role, discover_estate};
use underpin_verify::{Base, Request};

use super::{Args, Verdicts, local_state, read_state_text};
use crate::disk::Disk;
use crate::goal::Goal;
use crate::output::{Exit, Format};
use crate::settings::Settings;
use crate::shards::Stamp;

/// A folder with code of its own is one root, unless a flag says otherwise.
pub fn is_meant(args: &Args) -> bool {
    let is_code =
        |entry: std::fs::DirEntry| Role::of(&entry.path()).is_some_and(Role::is_configuration);
    let has_no_code = (args.path.read_dir()).is_ok_and(|entries| !entries.flatten().any(is_code));
    args.recursive || args.shard.is_some() || has_no_code
}

pub fn run(args: &Args, format: Format) -> Result<Exit> {
    let paths = std::slice::from_ref(&args.path);
    let (disk, settings) = (Disk::new(paths)?, Settings::find(paths)?);
    let estate = discover_estate(&disk, paths, &|dir| settings.ignores(dir))?;
    ensure!(
        args.snapshot.is_none(),
        "a snapshot belongs to one root: give that root's folder"
    );
    ensure!(
        args.state.iter().all(|states| states.is_dir()),
        "a state belongs to one root: give that root's folder, or a folder of states to --state"
    );
    let top = Path::new(".").join(disk.resolve(&args.path)?);
    let below = |dir: &Path| Some(Path::new(".").join(dir).strip_prefix(&top).ok()?.to_owned());
    let below = |dir: &Path| below(dir).filter(|it| !it.starts_with(".."));
    let roots = estate
        .roots()
        .into_iter()
        .filter(|dir| below(dir).is_some());
    let mut roots = Vec::from_iter(roots.map(Path::to_owned));
    roots.sort();
    let stamp = args.shard.map(|shard| {
        let targets = [&args.to, &args.from]
            .map(|it| Vec::from_iter(Goal::split(it).0.iter().map(ToString::to_string)));
        Stamp::new(
            shard,
            (
                "verify",
                &args.base,
                targets,
                args.state.is_some(),
                estate.digest(true),
            ),
        )
    });
    let roots = &roots[args.shard.unwrap_or(Shard::WHOLE).range(roots.len())];

    let common = args.request(None, args.knowledge.load_or(&settings.packs)?)?;
    let request = |position: usize| {
        let dir = &roots[position];
        refuse_unit(dir)?;
        let name = below(dir).unwrap_or_default();
        let base = match &common.base {
            Base::Folder(old) => Base::Folder(join(old, &name)),
            revision => revision.clone(),
        };
        let state = match (&args.state, &base) {
            (Some(states), _) => Some(state_in(states, &name)?),
            (None, Base::Folder(old)) => local_state(dir).or_else(|| local_state(old)),
            (None, _) => local_state(dir),
        };
        Ok(Request {
            dir: dir.clone(),
            base,
            state: state.as_deref().map(read_state_text).transpose()?,
            ..common.clone()
        })
    };
    Verdicts::of(roots, request, args.planning.memory, &disk)?.print(stamp, format)
}

/// Its folder alone would be planned without its source, its inputs and its generated code.
pub fn refuse_unit(dir: &Path) -> Result<()> {
    ensure!(
        !["terragrunt.hcl", "terragrunt.hcl.json"]
            .iter()
            .any(|name| dir.join(name).exists()),
        "it is a Terragrunt unit, which `verify` does not plan: use `terragrunt plan`"
    );
    Ok(())
}

fn state_in(states: &Path, root: &Path) -> Result<PathBuf> {
    let inside = states.join(root).join("terraform.tfstate");
    let named = root
        .file_name()
        .map(|_| states.join(root).with_added_extension("tfstate"));
    let file = named.filter(|_| !inside.is_file()).unwrap_or(inside);
    ensure!(file.is_file(), "it has no state at {}", file.display());
    Ok(file)
}
