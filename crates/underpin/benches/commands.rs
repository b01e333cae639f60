//! Times every command in every format, on a small and on a large input. The other benchmarks put
//! each job beside its peer.

#[path = "estate/generate.rs"]
mod generate;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use underpin_testkit::{Cost, TERRAFORM, copy_of};

const FORMATS: [&str; 5] = ["text", "json", "markdown", "sarif", "html"];

fn main() {
    let top = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    println!(
        "| command | input | {} | peak memory |",
        FORMATS.join(" | ")
    );
    println!("|{}", " --- |".repeat(FORMATS.len() + 3));

    let large = tempfile::tempdir().unwrap();
    generate::Generator::write(large.path(), 1_000);
    let estate = top.join("examples/estate");
    for (input, dir) in [("1 root", &*estate), ("1,000 roots", large.path())] {
        row("check", input, 5, || dir);
        row("upgrade --dry-run", input, 5, || dir);
        row("upgrade", input, 1, || copy_of(dir));
        let shards = shards(dir);
        row("merge 1.json 2.json", input, 5, || shards.path());
    }
    let engine = format!(
        "verify new --base old --engine {}",
        TERRAFORM.binary().display()
    );
    for (input, count) in [("1 resource", 1), ("500 resources", 500)] {
        let change = change(count);
        row(&engine, input, 5, || change.path());
    }
    row("diff helm@2 helm@3", "small provider", 5, || top);
    row("diff aws@3 aws@6", "large provider", 5, || top);

    let fixtures = top.join("packs/pulumi/aws/7/fixtures");
    for language in ["typescript", "python", "go", "yaml"] {
        let program = fixtures.join(language).join("before");
        for count in [1, 200] {
            let (input, copies) = (format!("{count} in {language}"), copies(&program, count));
            row("check --to pulumi:aws@7", &input, 1, || copies.path());
        }
    }
    let provider = top.join("crates/go-sdk/tests/fixtures/ledger/before");
    for count in [1, 200] {
        let (input, copies) = (format!("{count} in go"), copies(&provider, count));
        row("check --to plugin-sdk@2", &input, 1, || copies.path());
    }
    row("explain aws@5/aws_db_instance/name", "", 4, || top);
    row("pack test packs/providers/aws/5", "", 3, || top);
    row("catalog list", "", 3, || top);
}

fn underpin(arguments: &str, dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_underpin"));
    command.current_dir(dir).args(arguments.split(' '));
    command
}

/// Times the first `formats`. A slow command runs once in each, and any other five times.
fn row<D: AsRef<Path>>(arguments: &str, input: &str, formats: usize, dir: impl Fn() -> D) {
    let timed = |format: &&str| {
        let arguments = format!("{arguments} --format {format}");
        let run = || Cost::of(&mut underpin(&arguments, dir().as_ref()), &[0, 1]);
        match run() {
            first if first.wall.as_millis() > 500 => first,
            _ => Cost::typical(&[(); 5].map(|()| run())),
        }
    };
    let costs = Vec::from_iter(FORMATS[..formats].iter().map(timed));
    let mut cells = Vec::from_iter(costs.iter().map(|it| format!("{} ms", it.wall.as_millis())));
    cells.resize(FORMATS.len(), String::new());
    let name = arguments.split(" --base").next().unwrap();
    let megabytes = Cost::typical(&costs).peak_bytes / 1_000_000;
    println!(
        "| `{name}` | {input} | {} | {megabytes} MB |",
        cells.join(" | ")
    );
}

fn shards(estate: &Path) -> TempDir {
    let reports = tempfile::tempdir().unwrap();
    for index in [1, 2] {
        let file = File::create(reports.path().join(format!("{index}.json"))).unwrap();
        let mut check = underpin(&format!("check --shard {index}/2 --format json"), estate);
        check.stdout(file).status().unwrap();
    }
    reports
}

fn change(resources: usize) -> TempDir {
    let top = tempfile::tempdir().unwrap();
    for side in ["old", "new"] {
        let resource = |index| {
            format!("resource \"terraform_data\" \"r{index}\" {{\n  input = \"{side}\"\n}}\n")
        };
        let code = String::from_iter((0..resources).map(resource));
        fs::create_dir(top.path().join(side)).unwrap();
        fs::write(top.path().join(side).join("main.tf"), code).unwrap();
    }
    top
}

fn copies(dir: &Path, count: usize) -> TempDir {
    let top = tempfile::tempdir().unwrap();
    for index in 0..count {
        fs::rename(copy_of(dir).keep(), top.path().join(index.to_string())).unwrap();
    }
    top
}
