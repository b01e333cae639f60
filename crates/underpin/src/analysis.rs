//! The flags that `upgrade` and `check` share.

use std::path::PathBuf;

use underpin_terraform::estate::Shard;

use crate::goal::Goal;
use crate::knowledge::Knowledge;
use crate::settings::Settings;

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

    /// A new logical id for a resource of the CloudFormation template at PATH
    #[arg(long, value_name = "OLD=NEW", requires = "stack")]
    pub rename: Vec<underpin_cloudformation::Rename>,

    /// The stack that the template is deployed as
    #[arg(long, value_name = "NAME", requires = "rename")]
    pub stack: Option<String>,

    /// Take only this part of the roots, such as 2/4; `underpin merge` joins the JSON reports
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,

    #[command(flatten)]
    pub knowledge: Knowledge,

    #[arg(skip)]
    pub settings: Settings,

    #[command(flatten)]
    pub go: crate::front::go_sdk::GoFlags,
}

impl Analysis {
    /// Takes from `underpin.hcl` what no flag says.
    pub fn read_settings(&mut self) -> anyhow::Result<()> {
        self.settings = Settings::find(&self.paths)?;
        if self.to.is_empty() && self.rename.is_empty() {
            self.to = self.settings.to.clone();
        }
        Ok(())
    }
}
