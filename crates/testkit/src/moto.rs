//! moto, a local AWS API.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::install::{cached, micromamba};
use crate::network::Companion;
use crate::{Network, stdout_of};

const REQUIREMENTS: &str = include_str!("../moto.txt");

/// Every network has its own loopback, so one port serves all tests.
const PORT: u16 = 5000;

/// A running server, which starts empty and stops when this is dropped.
pub struct Moto {
    _server: Companion,
}

impl Network {
    /// Starts moto in this network, and waits until it listens.
    pub fn moto(&self) -> Moto {
        let mut server = self.command("sh");
        let script = format!(r#""$0" -H 127.0.0.1 -p {PORT} & cat; kill $!; wait"#);
        server
            .args(["-c", &script])
            .arg(python_tool("moto_server"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let moto = Moto {
            _server: Companion::start(&mut server),
        };
        let wait = format!(
            "for _ in {{1..1200}}; do (: >/dev/tcp/127.0.0.1/{PORT}) 2>&- && exit; sleep 0.1; done
             echo 'moto did not start in two minutes'; exit 1"
        );
        stdout_of(self.command("bash").args(["-c", &wait]));
        moto
    }
}

impl Moto {
    pub fn endpoint(&self) -> String {
        format!("http://localhost:{PORT}")
    }

    /// Dummy credentials, and the endpoint in the form that aws 5 and later read.
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        vec![
            ("AWS_ACCESS_KEY_ID", "test".into()),
            ("AWS_SECRET_ACCESS_KEY", "test".into()),
            ("AWS_ENDPOINT_URL", self.endpoint()),
            // A bucket's or an account's own host name does not resolve, so moto proxies it.
            ("HTTP_PROXY", self.endpoint()),
        ]
    }

    /// The text of an override file that points `services` here, in any version of the provider.
    pub fn provider_override(&self, alias: Option<&str>, services: &[&str]) -> String {
        let alias = alias
            .map(|alias| format!("  alias = {alias:?}\n"))
            .unwrap_or_default();
        let endpoints: Vec<_> = services
            .iter()
            .map(|it| format!("    {it} = {:?}\n", self.endpoint()))
            .collect();
        format!(
            "provider \"aws\" {{\n{alias}  skip_metadata_api_check = true\n  max_retries = 1\n  endpoints {{\n{}  }}\n}}\n",
            endpoints.concat()
        )
    }
}

/// A program that comes with moto, such as `cfn-lint`, or a `python` that has botocore.
pub fn python_tool(name: &str) -> PathBuf {
    python_with("moto", REQUIREMENTS).join(name)
}

/// The `bin` folder of a Python that has exactly these packages.
pub(crate) fn python_with(name: &str, packages: &str) -> PathBuf {
    let mut pins = DefaultHasher::new();
    packages.hash(&mut pins);
    let folder = cached(&format!("{name}-{:x}", pins.finish()), |folder| {
        micromamba(folder, &["python=3.11", "pip"]);
        let requirements = folder.join("requirements.txt");
        fs::write(&requirements, packages).expect("write to the test cache");
        let mut pip = Command::new(folder.join("bin/python"));
        stdout_of(
            pip.args(["-m", "pip", "install", "--quiet", "--no-deps", "-r"])
                .arg(requirements),
        );
    });
    folder.join("bin")
}
