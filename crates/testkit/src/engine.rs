//! Terraform and OpenTofu.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Mirror, Moto, Network, Provider, package, sealed, stdout_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engine {
    pub name: &'static str,
    pub version: &'static str,
}

pub const TERRAFORM: Engine = Engine {
    name: "terraform",
    version: "1.15.5",
};
pub const TERRAFORM_1_5: Engine = Engine {
    name: "terraform",
    version: "1.5.7",
};
pub const TERRAFORM_0_12: Engine = Engine {
    name: "terraform",
    version: "0.12.31",
};
pub const TERRAFORM_0_11: Engine = Engine {
    name: "terraform",
    version: "0.11.14",
};
pub const OPENTOFU: Engine = Engine {
    name: "opentofu",
    version: "1.11.5",
};

impl Engine {
    pub fn binary(self) -> PathBuf {
        package(
            self.name,
            self.version,
            if self.name == OPENTOFU.name {
                "tofu"
            } else {
                self.name
            },
        )
    }

    /// This engine at work in `dir`, able to install `providers` and no others.
    pub fn root(self, dir: &Path, providers: &[Provider]) -> Root<'static> {
        Root {
            engine: self,
            dir: dir.to_owned(),
            mirror: Mirror::of(providers),
            network: None,
            moto: None,
        }
    }

    /// What `fmt` makes of `code`. `None` if it refuses it.
    pub fn fmt(self, code: &str) -> Option<String> {
        let mut input = tempfile::NamedTempFile::new().expect("a temporary file");
        std::io::Write::write_all(&mut input, code.as_bytes()).expect("write a temporary file");
        let input = fs::File::open(input.path()).expect("open a temporary file");
        let output = sealed(self.binary())
            .args(["fmt", "-"])
            .stdin(input)
            .output()
            .expect("run the engine");
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Before 0.13, providers have no source and there are no mirrors.
    pub(crate) fn is_legacy(self) -> bool {
        self == TERRAFORM_0_11 || self == TERRAFORM_0_12
    }
}

/// A folder of code and the engine that runs it. Each command is sealed.
pub struct Root<'a> {
    engine: Engine,
    dir: PathBuf,
    mirror: Mirror,
    network: Option<&'a Network>,
    moto: Option<&'a Moto>,
}

impl<'a> Root<'a> {
    /// Runs every command in `network`, and not in one of its own.
    #[must_use]
    pub fn on(self, network: &'a Network) -> Self {
        Self {
            network: Some(network),
            ..self
        }
    }

    /// Gives every command [`Moto::environment`].
    #[must_use]
    pub fn against(self, moto: &'a Moto) -> Self {
        Self {
            moto: Some(moto),
            ..self
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let binary = self.engine.binary();
        let mut command = self
            .network
            .map_or_else(|| sealed(&binary), |network| network.command(&binary));
        command
            .current_dir(&self.dir)
            .args(arguments)
            .env("TF_CLI_ARGS", "-no-color");
        command.envs(self.moto.into_iter().flat_map(Moto::environment));
        if !self.engine.is_legacy() {
            command.env("TF_CLI_CONFIG_FILE", self.mirror.cli_config());
        } else if arguments.first() == Some(&"init") {
            command.arg("-plugin-dir").arg(self.mirror.plugin_dir());
        }
        command
    }

    /// Runs a command that must succeed, and returns its standard output.
    pub fn run(&self, arguments: &[&str]) -> String {
        stdout_of(&mut self.command(arguments))
    }

    /// Installs the highest versions that the code admits, whatever a lock file says.
    pub fn init(&self) {
        self.run(&["init", "-upgrade"]);
    }

    /// A new plan, as `show -json` gives it.
    pub fn plan(&self) -> serde_json::Value {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let plan = folder.path().join("plan").display().to_string();
        self.run(&["plan", "-out", &plan]);
        serde_json::from_str(&self.run(&["show", "-json", &plan])).expect("a plan in JSON")
    }
}
