//! What the report of one shard says of itself, so that `merge` can tell a whole set.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use underpin_terraform::estate::Shard;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stamp {
    #[serde(flatten)]
    shard: Shard,
    /// The same for all shards of one command on one estate.
    run: String,
    /// For each given path, whether one of its roots ran in this shard.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ran: Vec<bool>,
}

impl Stamp {
    /// `run` holds all that the shards of one run have in common, and no secret.
    pub fn new(shard: Shard, run: impl Hash) -> Self {
        let mut digest = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), run).hash(&mut digest);
        Self {
            shard,
            run: format!("{:016x}", digest.finish()),
            ran: Vec::new(),
        }
    }
}

/// Takes each stamp with the name of its file.
pub fn check_whole(stamps: &[(String, Stamp)]) -> Result<()> {
    let Some((first, model)) = stamps.first() else {
        bail!("there is no report");
    };
    let count = model.shard.count;
    let mut files = vec![None; count.into()];
    for (file, Stamp { shard, run, .. }) in stamps {
        ensure!(
            (shard.count, run) == (count, &model.run) && (1..=count).contains(&shard.index),
            "{file} is not from the same run as {first}: the command, the code, the number of shards or the version of underpin differs"
        );
        if let Some(other) = files[usize::from(shard.index - 1)].replace(file) {
            bail!("{other} and {file} are both shard {shard}");
        }
    }
    let missing = (1..=count).zip(files).filter(|(_, file)| file.is_none());
    let missing: Vec<_> = missing
        .map(|(index, _)| format!("{index}/{count}"))
        .collect();
    ensure!(
        missing.is_empty(),
        "no report is given for shard {}",
        missing.join(", ")
    );
    Ok(())
}
