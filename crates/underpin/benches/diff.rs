//! Times `diff` on two schemas of the aws provider, beside `jq empty` on one of them.
//!
//! `cargo bench --bench diff -- OLD NEW` times those two releases instead.
//!
//! Where `UNDERPIN_MODULE_PAIRS` names a folder of `NAME/old` and `NAME/new`, it times those modules
//! instead, beside each of these peers that is given:
//!
//! - `UNDERPIN_PEER_TFBREAK`: the `tfbreak` binary.
//! - `UNDERPIN_PEER_TEST_HELPER`: a program that gives its two arguments to `CompareTwoModules` of
//!   Azure's terraform-module-test-helper. That project's own command clones from GitHub first.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use underpin_testkit::{Cost, TERRAFORM, provider};

const ROUNDS: usize = 7;

fn main() {
    let given: Vec<PathBuf> = env::args_os()
        .skip(1)
        .filter(|it| it != "--bench")
        .map(PathBuf::from)
        .collect();
    if !given.is_empty() {
        return table(vec![("`diff`", diff(&given))]);
    }
    if let Some(pairs) = env::var_os("UNDERPIN_MODULE_PAIRS") {
        return modules(&folders(pairs.as_ref()));
    }
    let scratch = tempfile::tempdir().unwrap();
    let [old, new] = ["5.100.0", "6.46.0"].map(|version| schema(scratch.path(), version));
    let mut jq = Command::new("jq");
    jq.arg("empty").arg(&new);
    table(vec![
        ("`jq empty`, aws 6", jq),
        (
            "`diff`, aws 6 and itself",
            diff(&[new.clone(), new.clone()]),
        ),
        ("`diff`, aws 5 and 6", diff(&[old, new])),
    ]);
}

fn table(rows: Vec<(&str, Command)>) {
    let (names, mut commands): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    Cost::print_head(&["command"]);
    let costs = Cost::in_turns(&mut commands, &[0, 1], ROUNDS);
    for (name, cost) in names.iter().zip(costs) {
        cost.print_row(&[name]);
    }
}

/// Each tool compares the top folder and every submodule that both sides have.
fn modules(pairs: &[PathBuf]) {
    assert!(!pairs.is_empty(), "UNDERPIN_MODULE_PAIRS holds no pair");
    let tfbreak = env::var_os("UNDERPIN_PEER_TFBREAK");
    let helper = env::var_os("UNDERPIN_PEER_TEST_HELPER");
    let names = ["`diff`", "tfbreak", "terraform-module-test-helper"];
    // For each tool and pair, the wall time and the CPU time.
    let mut times: [Vec<[Duration; 2]>; 3] = Default::default();
    for pair in pairs {
        let sides = ["old", "new"].map(|side| pair.join(side));
        let mut runs = vec![(0, diff(&sides))];
        if let Some(tfbreak) = &tfbreak {
            let mut command = Command::new(tfbreak);
            command.args(["check", "--recursive"]).args(&sides);
            runs.push((1, command));
        }
        if let Some(helper) = &helper {
            let submodule = |old: PathBuf| {
                let new = sides[1].join("modules").join(old.file_name()?);
                new.is_dir().then_some([old, new])
            };
            let submodules = folders(&sides[0].join("modules"));
            for both in (submodules.into_iter().filter_map(submodule)).chain([sides.clone()]) {
                let mut command = Command::new(helper);
                command.args(both);
                runs.push((2, command));
            }
        }
        let (tools, mut commands): (Vec<usize>, Vec<_>) = runs.into_iter().unzip();
        times.iter_mut().for_each(|it| it.push(Default::default()));
        for (tool, cost) in tools
            .into_iter()
            .zip(Cost::in_turns(&mut commands, &[0, 1], ROUNDS))
        {
            let [wall, cpu] = times[tool].last_mut().unwrap();
            *wall += cost.wall;
            *cpu += cost.cpu;
        }
    }
    let total = |tool: &[[Duration; 2]]| [0, 1].map(|of| tool.iter().map(|it| it[of]).sum());
    let ours: [Duration; 2] = total(&times[0]);
    println!(
        "\n| {} pairs of modules | wall | CPU | times our wall | the least on one pair |",
        pairs.len()
    );
    println!("| --- | --- | --- | --- | --- |");
    for (name, tool) in names.iter().zip(&times) {
        let [wall, cpu] = total(tool);
        if !wall.is_zero() {
            let each = tool.iter().zip(&times[0]);
            let least = each.map(|(it, ours)| it[0].div_duration_f64(ours[0]));
            let (ratio, least) = (
                wall.div_duration_f64(ours[0]),
                least.fold(f64::MAX, f64::min),
            );
            println!("| {name} | {wall:.0?} | {cpu:.0?} | {ratio:.1} | {least:.1} |");
        }
    }
}

/// None where `dir` does not exist.
fn folders(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_dir()).collect()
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
