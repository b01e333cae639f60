//! `--to plugin-sdk@2`: a Go provider on version 1 of the plugin SDK.

use anyhow::{Result, ensure};
use underpin_go_sdk::{Options, Provider, Release};
use underpin_interface::{Source, Version};
use underpin_terraform::{Target, VersionSpec};

use super::Found;
use crate::analysis::Analysis;
use crate::disk::Disk;
use crate::goal::Goal;

const HEADING: &str = "Go providers";

#[derive(clap::Args)]
pub struct GoFlags {
    /// Give `main` the flag -debug
    #[arg(help_heading = HEADING, long)]
    debug_flag: bool,

    /// Make this map a block of one item, with a state upgrader and a pack for its users
    #[arg(help_heading = HEADING, long, value_name = "TYPE.ATTRIBUTE", requires = "provider")]
    block: Vec<String>,

    /// The provider's address and its last release, such as acme/shelf@1.4.0
    #[arg(help_heading = HEADING, long, value_name = "SOURCE[@VERSION]", value_parser = provider)]
    provider: Option<Provider>,
}

fn provider(text: &str) -> Result<Provider> {
    let (source, release) = text.split_once('@').unzip();
    let source = source.unwrap_or(text);
    source.parse::<Source>()?;
    ensure!(source.contains('/'), "expected NAMESPACE/NAME");
    let release = release.map(str::parse::<Version>).transpose()?;
    Ok(Provider {
        source: source.to_owned(),
        release: release.map(|it| [it.major, it.minor, it.patch]),
    })
}

fn target(args: &Analysis) -> Option<&Target> {
    args.to.iter().find_map(|goal| match goal {
        Goal::Version(target) if target.source.name() == "plugin-sdk" => Some(target),
        _ => None,
    })
}

pub fn is_meant(args: &Analysis) -> Result<bool> {
    let is_meant = target(args).is_some();
    ensure!(
        is_meant || !(args.go.debug_flag || args.go.provider.is_some()),
        "--debug-flag, --block and --provider need --to plugin-sdk@2"
    );
    Ok(is_meant)
}

pub fn run(args: &Analysis, disk: &Disk) -> Result<Found> {
    ensure!(
        args.to.len() == 1 && args.from.is_empty() && args.state.is_none() && !args.deprecated,
        "--to plugin-sdk is for Go code, and takes no other --to, no --from, --state or --deprecated"
    );
    let to = match target(args).map(|target| &target.version) {
        None | Some(VersionSpec::Major(2)) => Release::default(),
        Some(version) => Release::parse(&version.lowest().to_string())?,
    };
    let options = Options {
        to,
        debug_flag: args.go.debug_flag,
        blocks: args.go.block.clone(),
        provider: args.go.provider.clone(),
    };
    let (upgrade, errors) = underpin_go_sdk::upgrade(disk, &args.paths, &options)?;
    Ok(Found {
        upgrade,
        errors,
        ..Found::default()
    })
}
