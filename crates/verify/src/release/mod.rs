//! What comparing two releases needs of engines and providers: downloads, and probes.

mod compare;
mod download;
mod limits;
mod sample;
mod subject;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

pub use download::{provider_binary, with_module};
pub use limits::Limits;
use underpin_interface::{Difference, Name, Source};
use underpin_plugin::Sandbox;

use self::subject::Subject;
use crate::Result;
use crate::providers::Launcher;

/// A plan that takes longer is waiting for a network.
const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Debug, Default)]
pub struct Probed {
    pub differences: Vec<Difference>,
    /// How many arguments both providers answered for.
    pub answered: usize,
    /// The arguments that one would not plan, and the blocks that lie too deep, as dotted paths.
    pub unanswered: Vec<String>,
    /// Why a provider could not be configured offline, if so.
    pub refusals: Vec<String>,
}

/// Has two providers plan made-up resources of each of `types`, which both must have, and finds
/// the defaults and the replacements that differ. `progress` gets the number of types done.
pub fn probe(
    source: &Source,
    binaries: [&Path; 2],
    types: &BTreeSet<Name>,
    progress: &dyn Fn(usize),
) -> Result<Probed> {
    with_both(source, binaries, types, async |sides| {
        let mut probed = Probed::default();
        (probed.refusals).extend(sides.iter().filter_map(|side| side.refusal.clone()));
        for (done, type_name) in types.iter().enumerate() {
            progress(done);
            compare::resource(sides, type_name, &mut probed).await?;
        }
        Ok(probed)
    })
}

/// As [`probe`], but has the providers validate two items in each list, to find which take one.
pub fn probe_limits(
    source: &Source,
    binaries: [&Path; 2],
    types: &BTreeSet<Name>,
    progress: &dyn Fn(usize),
) -> Result<Limits> {
    with_both(source, binaries, types, async |sides| {
        let mut limits = Limits::default();
        for (done, type_name) in types.iter().enumerate() {
            progress(done);
            limits::resource(sides, type_name, &mut limits).await?;
        }
        Ok(limits)
    })
}

fn with_both<T>(
    source: &Source,
    binaries: [&Path; 2],
    types: &BTreeSet<Name>,
    work: impl AsyncFnOnce(&mut [Subject; 2]) -> Result<T>,
) -> Result<T> {
    crate::scratch::run(async |scratch| {
        let launcher = Launcher {
            sandbox: Sandbox::new(scratch)?,
            dir: scratch.into(),
            readable: Vec::new(),
            timeout: PATIENCE,
            lease: None,
            is_shared: false,
        };
        let [old, new] = binaries.map(|binary| Subject::start(source, binary, types, &launcher));
        let (old, new) = tokio::try_join!(old, new)?;
        work(&mut [old, new]).await
    })
}
