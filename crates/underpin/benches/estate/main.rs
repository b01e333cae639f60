//! Times `check` on 1,000 roots and a million lines, beside `terraform fmt -check -recursive`, and
//! checks that merged shards give the same bytes as one run.
//!
//! `cargo bench --bench estate -- --tenfold` also times `check` on 10,000 roots.

mod generate;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use generate::Generator;
use underpin_testkit::{Cost, TERRAFORM, sealed};

const ROOTS: usize = 1_000;
const ROUNDS: usize = 3;
const SHARDS: usize = 2;

fn main() {
    println!("| roots | lines | command | wall | CPU | peak memory |");
    println!("| --- | --- | --- | --- | --- | --- |");
    let estate = tempfile::tempdir().unwrap();
    let lines = Generator::write(estate.path(), ROOTS);
    let mut fmt = sealed(TERRAFORM.binary());
    fmt.args(["fmt", "-check", "-recursive"]);
    let fmt = Cost::of(fmt.current_dir(estate.path()), &[0]);
    print_row(ROOTS, lines, "terraform fmt -check -recursive", fmt);
    let check = timed_check(estate.path(), ROOTS, lines, ROUNDS);
    let mut ratios = vec![("`fmt` to `check`", fmt, check)];

    if std::env::args().any(|it| it == "--tenfold") {
        let large = tempfile::tempdir().unwrap();
        let lines = Generator::write(large.path(), 10 * ROOTS);
        let large = timed_check(large.path(), 10 * ROOTS, lines, 1);
        ratios.push(("ten times the roots to 1,000", large, check));
    }
    println!("\n| ratio | wall | CPU | peak memory |\n| --- | --- | --- | --- |");
    for (name, over, under) in ratios {
        println!(
            "| {name} | {:.1} | {:.1} | {:.1} |",
            over.wall.div_duration_f64(under.wall),
            over.cpu.div_duration_f64(under.cpu),
            over.peak_bytes as f64 / under.peak_bytes as f64,
        );
    }
    // Last, since it makes this process large, and a child's peak starts from its parent's.
    compare_shards(estate.path());
}

fn underpin(dir: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_underpin"));
    command.current_dir(dir).args(arguments);
    command
}

fn timed_check(dir: &Path, roots: usize, lines: usize, rounds: usize) -> Cost {
    let runs = (0..rounds).map(|_| Cost::of(&mut underpin(dir, &["check"]), &[1]));
    let cost = Cost::typical(&Vec::from_iter(runs));
    print_row(roots, lines, "underpin check", cost);
    cost
}

fn print_row(roots: usize, lines: usize, command: &str, cost: Cost) {
    let (Cost { wall, cpu, .. }, megabytes) = (cost, cost.peak_bytes as f64 / 1e6);
    println!("| {roots} | {lines} | `{command}` | {wall:.2?} | {cpu:.2?} | {megabytes:.0} MB |");
}

fn compare_shards(dir: &Path) {
    let reports = tempfile::tempdir().unwrap();
    let report = |name: &str, arguments: &[&str]| {
        let file = reports.path().join(name);
        let mut command = underpin(dir, arguments);
        command.args(["--format", "json"]);
        let status = command.stdout(File::create(&file).unwrap()).status();
        assert_eq!(status.unwrap().code(), Some(1), "{arguments:?}");
        file.to_string_lossy().into_owned()
    };
    let shard = |index: usize| {
        let shard = format!("{index}/{SHARDS}");
        report(&index.to_string(), &["check", "--shard", &shard])
    };
    let shards = Vec::from_iter((1..=SHARDS).map(shard));
    let merge = Vec::from_iter(
        ["merge"]
            .into_iter()
            .chain(shards.iter().map(String::as_str)),
    );
    let [merged, single] = [report("merged", &merge), report("single", &["check"])]
        .map(|file| fs::read(file).unwrap());
    assert!(merged == single, "the merged shards are not the single run");
    println!(
        "\n{SHARDS} merged shards equal the single run, in all {} bytes.",
        single.len()
    );
}
