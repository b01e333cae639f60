//! Times whole processes: `check` and `upgrade` beside `terraform validate`, and on large roots.
//!
//! `cargo bench --bench speed -- FOLDER` measures a root of your own that uses the aws provider
//! alone. A relative path starts at the top of this repository.

mod large;

use std::path::Path;
use std::process::Command;

use underpin_testkit::{Cost, Network, TERRAFORM, copy_of, provider};

const AWS: &str = "6.46.0";
const ROUNDS: usize = 5;
/// underpin's runs are short, so they are noisier, and cheap to repeat.
const RUNS_A_ROUND: usize = 10;
/// 1 says that there is something to change or to decide.
const FINISHED: &[i32] = &[0, 1];

fn main() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = std::env::args().skip(1).find(|it| it != "--bench");
    beside_validate(&top.join(folder.as_deref().unwrap_or("examples/estate")));
    if folder.is_none() {
        large_roots();
    }
}

/// Takes turns, so that a change in the machine's load falls on all three.
fn beside_validate(dir: &Path) {
    let upgraded = copy_of(dir);
    underpin("upgrade", upgraded.path());
    let network = Network::new();
    let root = TERRAFORM.root(upgraded.path(), &[provider("aws", AWS)]);
    let root = root.on(&network);
    root.run(&["init", "-upgrade", "-backend=false"]);
    root.run(&["validate"]);

    let [mut validate, mut check, mut upgrade]: [Vec<Cost>; 3] = Default::default();
    for _ in 0..ROUNDS {
        validate.push(Cost::of(&mut root.command(&["validate"]), &[0]));
        for _ in 0..RUNS_A_ROUND {
            check.push(on_a_copy("check", dir));
            upgrade.push(on_a_copy("upgrade", dir));
        }
    }
    let engine = Cost::typical(&validate);
    println!("| command | wall | CPU | peak memory | times faster, wall | times faster, CPU |");
    println!("| --- | --- | --- | --- | --- | --- |");
    println!("| `terraform validate` | {} | | |", cells(engine));
    for (command, runs) in [("check", check), ("upgrade", upgrade)] {
        let cost = Cost::typical(&runs);
        println!(
            "| `underpin {command}` | {} | {:.0} | {:.0} |",
            cells(cost),
            engine.wall.div_duration_f64(cost.wall),
            engine.cpu.div_duration_f64(cost.cpu),
        );
    }
}

fn large_roots() {
    println!("\n| resources | files | command | wall | CPU | peak memory |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (resources, files) in [(1_000, 1), (10_000, 1), (1_000, 100), (10_000, 1_000)] {
        let root = large::root(resources, files);
        for command in ["check", "upgrade"] {
            let runs = [(); 3].map(|()| on_a_copy(command, root.path()));
            let cost = cells(Cost::typical(&runs));
            println!("| {resources} | {files} | `{command}` | {cost} |");
        }
    }
}

fn on_a_copy(command: &str, dir: &Path) -> Cost {
    underpin(command, copy_of(dir).path())
}

fn underpin(command: &str, dir: &Path) -> Cost {
    let mut process = Command::new(env!("CARGO_BIN_EXE_underpin"));
    process.args([command, "--to", &format!("aws@{AWS}"), "--deprecated"]);
    Cost::of(process.current_dir(dir), FINISHED)
}

fn cells(cost: Cost) -> String {
    let [wall, cpu] = [cost.wall, cost.cpu].map(|time| time.as_secs_f64() * 1e3);
    let megabytes = cost.peak_bytes as f64 / 1e6;
    format!("{wall:.0} ms | {cpu:.0} ms | {megabytes:.0} MB")
}
