//! Moves a Go provider from version 1 of the Terraform plugin SDK to version 2.
//!
//! A name is rewritten only once its import or its receiver is resolved to the SDK, and a function
//! changes its signature only if every use of it is known. Go is never run, and no file is written.

mod flow;
mod helpers;
mod load;
mod plan;
mod program;
mod rule;
mod rules;
mod sdk;
mod shape;
mod types;
mod write;

use std::path::PathBuf;

use rayon::prelude::*;
use underpin_edit::{Error, FileSystem, Upgrade};

use load::Module;
use plan::Plan;
use program::Program;
pub use rule::Rule;
pub use sdk::{GUIDE, Release};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub to: Release,
    /// Whether `main` gets a `-debug` flag.
    pub debug_flag: bool,
    /// The maps that become blocks of one item, each as `TYPE.ATTRIBUTE`.
    pub blocks: Vec<String>,
    pub provider: Option<Provider>,
}

/// The provider as its users know it.
#[derive(Clone, Debug)]
pub struct Provider {
    /// Such as `acme/shelf`.
    pub source: String,
    /// Its last release before the upgrade.
    pub release: Option<[u32; 3]>,
}

/// Upgrades each Go module at or below the paths that uses the SDK. A module that has an error is
/// left whole as it is.
pub fn upgrade(
    files: &dyn FileSystem,
    paths: &[PathBuf],
    options: &Options,
) -> Result<(Upgrade, Vec<Error>), Error> {
    let (mut upgrade, mut errors) = (Upgrade::default(), Vec::new());
    let upgraded = |module: Result<Module, Vec<Error>>| {
        upgrade_module(&module?, files, options).map_err(|error| vec![error])
    };
    let modules = load::modules(files, paths)?.into_par_iter();
    for part in modules.map(upgraded).collect::<Vec<_>>() {
        match part {
            Ok(part) => upgrade.extend(part),
            Err(more) => errors.extend(more),
        }
    }
    Ok((upgrade, errors))
}

fn upgrade_module(
    module: &Module,
    files: &dyn FileSystem,
    options: &Options,
) -> Result<Upgrade, Error> {
    let program = Program::new(module);
    let mut plan = Plan::new(&program);
    rules::apply(&mut plan, options)?;
    write::finish(plan, files, options.to)
}
