//! Times `diff` on two schemas of the aws provider, beside `jq empty` on one of them.
//!
//! `cargo bench --bench diff -- OLD NEW` times those two releases instead.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use underpin_testkit::{Cost, TERRAFORM, provider};

const ROUNDS: usize = 11;

fn main() {
    let given: Vec<PathBuf> = std::env::args_os()
        .skip(1)
        .filter(|it| it != "--bench")
        .map(PathBuf::from)
        .collect();
    let scratch = tempfile::tempdir().unwrap();
    let mut commands = Vec::new();
    if given.is_empty() {
        let [old, new] = ["5.100.0", "6.46.0"].map(|version| schema(scratch.path(), version));
        let mut jq = Command::new("jq");
        jq.arg("empty").arg(&new);
        commands.push(("`jq empty`, aws 6", jq));
        commands.push((
            "`diff`, aws 6 and itself",
            diff(&[new.clone(), new.clone()]),
        ));
        commands.push(("`diff`, aws 5 and 6", diff(&[old, new])));
    } else {
        commands.push(("`diff`", diff(&given)));
    }
    // In turns, so that a change in the machine's load falls on all.
    let mut costs = vec![Vec::new(); commands.len()];
    for _ in 0..ROUNDS {
        for ((_, command), costs) in commands.iter_mut().zip(&mut costs) {
            costs.push(Cost::of(command, &[0, 1]));
        }
    }
    println!("| command | wall | CPU |\n| --- | --- | --- |");
    for ((name, _), costs) in commands.iter().zip(&costs) {
        let Cost { wall, cpu, .. } = Cost::typical(costs);
        println!("| {name} | {wall:.0?} | {cpu:.0?} |");
    }
}

fn diff(releases: &[PathBuf]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_underpin"));
    command.arg("diff").args(releases);
    command
}

fn schema(scratch: &Path, version: &str) -> PathBuf {
    let dir = scratch.join(version);
    fs::create_dir(&dir).unwrap();
    fs::write(dir.join("main.tf"), "provider \"aws\" {}\n").unwrap();
    let root = TERRAFORM.root(&dir, &[provider("aws", version)]);
    root.init();
    let file = dir.join("schema.json");
    fs::write(&file, root.run(&["providers", "schema", "-json"])).unwrap();
    file
}
