//! Provider binaries, and mirrors from which `init` installs them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::install::{cached, package};

pub(crate) const REGISTRIES: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

/// An installed provider of the `hashicorp` namespace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Provider {
    pub name: String,
    pub version: String,
    pub binary: PathBuf,
}

pub fn provider(name: &str, version: &str) -> Provider {
    let program = format!("terraform-provider-{name}");
    Provider {
        name: name.into(),
        version: version.into(),
        binary: package(&program, version, &program),
    }
}

/// A filesystem mirror of these providers and no others, whatever else the cache holds.
#[derive(Clone, Debug)]
pub struct Mirror(PathBuf);

impl Mirror {
    pub fn of(providers: &[Provider]) -> Self {
        let mut ids: Vec<_> = providers
            .iter()
            .map(|it| format!("+{}-{}", it.name, it.version))
            .collect();
        ids.sort();
        Self(cached(&format!("mirrors/of{}", ids.concat()), |folder| {
            let mirror = Self(folder.to_owned());
            for empty in [mirror.path(), mirror.plugin_dir()] {
                fs::create_dir_all(empty).expect("write to the test cache");
            }
            for Provider {
                name,
                version,
                binary,
            } in providers
            {
                link(binary, &mirror.plugin_dir());
                for host in REGISTRIES {
                    link(
                        binary,
                        &mirror
                            .path()
                            .join(format!("{host}/hashicorp/{name}/{version}/linux_amd64")),
                    );
                }
            }
            let config = format!(
                "provider_installation {{\n  filesystem_mirror {{ path = {:?} }}\n}}\n",
                mirror.path()
            );
            fs::write(mirror.cli_config(), config).expect("write to the test cache");
        }))
    }

    /// Laid out as `.terraform/providers` is.
    pub fn path(&self) -> PathBuf {
        self.0.join("providers")
    }

    /// For `TF_CLI_CONFIG_FILE`.
    pub fn cli_config(&self) -> PathBuf {
        self.0.join("terraformrc")
    }

    /// For `init -plugin-dir` before Terraform 0.13, which reads no mirror.
    pub fn plugin_dir(&self) -> PathBuf {
        self.0.join("plugins")
    }
}

fn link(binary: &Path, folder: &Path) {
    let target = folder.join(binary.file_name().expect("a file"));
    (fs::create_dir_all(folder).and_then(|()| fs::hard_link(binary, &target)))
        .unwrap_or_else(|error| panic!("cannot link {}: {error}", target.display()));
}
