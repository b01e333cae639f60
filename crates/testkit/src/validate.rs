//! The engine's own verdict on a folder of code.

use std::fs;
use std::path::Path;
use std::process::Output;

use serde::Deserialize;

use crate::provider::REGISTRIES;
use crate::{Engine, Provider, TERRAFORM_0_11};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Raw")]
pub struct Diagnostic {
    /// `error` or `warning`.
    pub severity: String,
    pub summary: String,
    pub detail: String,
    /// From the folder that was validated. Empty, with line 0, where the engine gives no place.
    pub file: String,
    pub line: usize,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity == "error"
    }
}

/// Runs `validate` on `dir`, and leaves it as it was.
///
/// The providers stand in as development overrides, which spares `init` hashing them. So the
/// code's version constraints and lock file go unchecked: [`Root::init`](crate::Root::init) checks
/// those. Terraform 0.11 asks the providers only if every variable has a value.
pub fn validate(dir: &Path, engine: Engine, providers: &[Provider]) -> Vec<Diagnostic> {
    let data = tempfile::tempdir().expect("a temporary folder");
    let config = data.path().join("terraformrc");
    fs::write(&config, overrides(providers)).expect("write a temporary file");
    let root = engine.root(dir, providers);
    let run = |arguments: &[&str]| {
        let mut command = root.command(arguments);
        if !engine.is_legacy() {
            command.env("TF_CLI_CONFIG_FILE", &config);
        }
        command
            .env("TF_DATA_DIR", data.path())
            .output()
            .expect("run the engine")
    };
    let prepared = run(if engine.is_legacy() {
        &["init", "-backend=false"]
    } else {
        &["get"]
    });
    if engine == TERRAFORM_0_11 {
        let passed = prepared.status.success();
        return from_text(&if passed { run(&["validate"]) } else { prepared });
    }
    // Where that failed, `validate` gives the cause again, with its place.
    let output = run(&["validate", "-json"]);
    let report: Report = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|error| panic!("`validate` gave no report ({error}): {output:?}"));
    let about_overrides =
        |it: &Diagnostic| it.summary.starts_with("Provider development overrides");
    report
        .diagnostics
        .into_iter()
        .filter(|it| !about_overrides(it))
        .collect()
}

fn overrides(providers: &[Provider]) -> String {
    let line = |provider: &Provider, host| {
        let folder = provider.binary.parent().expect("a file");
        format!("    \"{host}/hashicorp/{}\" = {folder:?}\n", provider.name)
    };
    let lines: String = providers
        .iter()
        .flat_map(|it| REGISTRIES.map(|host| line(it, host)))
        .collect();
    format!("provider_installation {{\n  dev_overrides {{\n{lines}  }}\n}}\n")
}

/// Terraform 0.11 has no JSON report.
fn from_text(output: &Output) -> Vec<Diagnostic> {
    let text = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    let new = |severity: &str, summary: &str| Diagnostic {
        severity: severity.to_lowercase(),
        summary: summary.to_owned(),
        ..Diagnostic::default()
    };
    let mut found: Vec<_> = (text.lines().filter_map(|line| line.split_once(": ")))
        .filter(|(severity, _)| matches!(*severity, "Error" | "Warning"))
        .map(|(severity, summary)| new(severity, summary))
        .collect();
    if !output.status.success() && !found.iter().any(Diagnostic::is_error) {
        found.push(new("error", text.trim()));
    }
    found
}

#[derive(Deserialize)]
struct Report {
    diagnostics: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Raw {
    severity: String,
    summary: String,
    #[serde(default)]
    detail: String,
    #[serde(default)]
    range: Range,
}

#[derive(Default, Deserialize)]
struct Range {
    filename: String,
    start: Position,
}

#[derive(Default, Deserialize)]
struct Position {
    line: usize,
}

impl From<Raw> for Diagnostic {
    fn from(
        Raw {
            severity,
            summary,
            detail,
            range,
        }: Raw,
    ) -> Self {
        Self {
            severity,
            summary,
            detail,
            file: range.filename,
            line: range.start.line,
        }
    }
}
