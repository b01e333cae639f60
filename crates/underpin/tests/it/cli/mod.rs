//! `upgrade`, `check` and `explain`, through the binary.

mod action;
mod api;
mod bad_input;
mod cloudformation;
mod diff;
mod estates;
mod explain;
mod formats;
mod go_sdk;
mod growth;
mod html;
#[cfg(unix)]
mod interrupted;
#[cfg(unix)]
mod links;
mod modules;
mod pulumi_programs;
mod pulumi_state;
mod saved_files;
mod settings;
mod shards;
mod terragrunt;
mod upgrade;
mod users_text;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const VERSIONS: &str = r#"terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.0"
    }
  }
}
"#;

/// aws 5 renames `name`.
const DATABASE: &str = r#"resource "aws_db_instance" "shop" {
  instance_class = "db.t3.micro"
  name           = "shop" # in the runbook
}
"#;

/// aws 5 has no `instance_id`, and only a person knows the interface.
const ROUTE: &str = r#"variable "nat" {}

resource "aws_route" "out" {
  route_table_id = "rtb-1"
  instance_id    = var.nat
}
"#;

fn upgraded_database() -> String {
    DATABASE.replace("name   ", "db_name")
}

fn call(source: &str) -> String {
    format!("module \"db\" {{\n  source = \"{source}\"\n}}\n")
}

struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (path, text) in files {
            folder.write(path, text);
        }
        folder
    }

    /// One root on aws 4.
    fn root(main: &str) -> Self {
        Self::new(&[("versions.tf", VERSIONS), ("main.tf", main)])
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Every file, hidden ones too.
    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let top = self.0.path();
        let entries = ignore::WalkBuilder::new(top)
            .standard_filters(false)
            .build();
        let files = entries
            .map(|entry| entry.unwrap().into_path())
            .filter(|path| path.is_file());
        files
            .map(|path| {
                (
                    path.strip_prefix(top).unwrap().into(),
                    fs::read(&path).unwrap(),
                )
            })
            .collect()
    }

    fn underpin(&self, args: &str) -> Run {
        self.underpin_with(args, "")
    }

    fn underpin_with(&self, args: &str, input: &str) -> Run {
        self.run(env!("CARGO_BIN_EXE_underpin"), args, input)
    }

    fn run(&self, program: impl AsRef<Path>, args: &str, input: &str) -> Run {
        let mut child = Command::new(program.as_ref())
            .args(args.split(' '))
            .current_dir(self.0.path())
            .env("NO_COLOR", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// The command must fail with these words, and leave every file as it was.
    #[track_caller]
    fn refuses(&self, args: &str, words: &[&str]) {
        let before = self.contents();
        self.underpin(args).exits(2).says(words);
        assert!(self.contents() == before, "files changed");
    }
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Self {
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// In this order, standard output first.
    #[track_caller]
    fn says(self, words: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        words
            .iter()
            .fold(all.as_str(), |rest, word| match rest.split_once(word) {
                Some((_, rest)) => rest,
                None => panic!("no `{word}` in its place:\n{all}"),
            });
        self
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        crate::schema::parse(&self.out)
    }
}
