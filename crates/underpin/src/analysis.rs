//! The flags that `upgrade` and `check` share.

use std::path::PathBuf;

use crate::goal::Goal;
use crate::knowledge::Knowledge;

#[derive(clap::Args)]
pub struct Analysis {
    /// Folders to search for roots and modules
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,

    /// What to reach, such as aws@6, aws@6.46.0, terraform-aws-modules/vpc/aws@5 or the folder of
    /// a module's new version [default: the newest known version of each provider in use]
    #[arg(long, value_name = "TARGET")]
    pub to: Vec<Goal>,

    /// The version that the code is written for [default: from the lock file or the constraints]
    #[arg(long, value_name = "TARGET")]
    pub from: Vec<Goal>,

    /// The root's state, for import ids that the code cannot give; `-` reads standard input
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,

    /// Also rewrite forms that are deprecated and still work
    #[arg(long)]
    pub deprecated: bool,

    #[command(flatten)]
    pub knowledge: Knowledge,
}
