//! `--shard` and `merge`.

#[path = "../../../benches/estate/generate.rs"]
pub mod generate;

use super::estates::root;
use super::*;

/// Roots on mixed versions, of which some share modules, some are broken and some are not given.
fn estate(seed: u64) -> Folder {
    let mut state = seed;
    let mut below = |bound: usize| {
        state = (state.wrapping_mul(6364136223846793005)).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let folder = Folder::new(&[(".git/HEAD", "")]);
    for module in 0..4 {
        let code = [DATABASE, ROUTE, "locals {}\n"][below(3)];
        folder.write(
            &format!("all/m{module}/main.tf"),
            VERSIONS.replace("~> 4.0", ">= 3.0") + code,
        );
    }
    for number in 0..4 + below(6) {
        let version = ["3.74.1", "4.67.0", "5.100.0", "6.46.0"][below(4)];
        let dir = ["all", "all", "all", "other"][below(4)];
        let own = ["", "", DATABASE, ROUTE, "resource {"][below(5)];
        let code = root("aws", version, &format!("../../all/m{}", below(4)), "") + own;
        folder.write(&format!("{dir}/r{number}/main.tf"), code);
    }
    folder
}

/// Keeps each shard's report, and gives their names.
fn run_shards(folder: &Folder, command: &str, count: u64) -> String {
    let name = |index| {
        let run = folder.underpin(&format!("{command} --shard {index}/{count} --format json"));
        folder.write(&format!("{index}.json"), run.out);
        format!("{index}.json")
    };
    Vec::from_iter((1..=count).rev().map(name)).join(" ")
}

#[test]
fn merged_shards_equal_the_single_run() {
    for seed in 0..10 {
        let folder = estate(seed);
        let command = ["check all", "upgrade all --dry-run"][seed as usize % 2];
        let reports = run_shards(&folder, command, 2 + seed % 3);
        let other = ["text", "markdown", "sarif", "html"][seed as usize / 2 % 4];
        for format in ["json", other] {
            let merged = folder.underpin(&format!("merge {reports} --format {format}"));
            let single = folder.underpin(&format!("{command} --format {format}"));
            assert_eq!(format!("{merged:?}"), format!("{single:?}"), "{seed}");
        }
    }
}

#[test]
fn shards_that_write_may_take_turns_in_one_folder() {
    for seed in 0..3 {
        let [sharded, single] = [seed; 2].map(estate);
        let reports = run_shards(&sharded, "upgrade all", 3);
        let merged = sharded.underpin(&format!("merge {reports}"));
        assert_eq!(merged.out, single.underpin("upgrade all").out);
        let mut files = sharded.contents();
        files.retain(|path, _| path.extension().is_none_or(|end| end != "json"));
        assert!(files == single.contents(), "{seed}");
    }
}

#[test]
fn roots_that_share_modules_are_spread_evenly() {
    let folder = Folder::new(&[("db/main.tf", DATABASE)]);
    for number in 0..6 {
        folder.write(
            &format!("r{number}/main.tf"),
            root("aws", "4.67.0", "../db", ""),
        );
    }
    for index in 1..=3 {
        let run = folder.underpin(&format!("check --shard {index}/3 --format json"));
        assert_eq!(run.json()["roots"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn only_a_whole_set_of_one_run_is_merged() {
    let folder = Folder::new(&[("a/main.tf", VERSIONS), ("b/main.tf", VERSIONS)]);
    run_shards(&folder, "check", 2);
    let keep = |name: &str, command: &str| {
        folder.write(
            name,
            folder.underpin(&format!("{command} --format json")).out,
        )
    };
    keep("whole.json", "check");
    keep("third.json", "check --shard 2/3");
    keep("target.json", "check --shard 2/2 --to aws@5");
    keep("command.json", "upgrade --dry-run --shard 2/2");
    folder.write("b/main.tf", format!("{VERSIONS}{DATABASE}"));
    keep("code.json", "check --shard 2/2");
    let second = folder.read("2.json");
    folder.write("cut.json", &second[..second.len() / 2]);
    folder.write("later.json", second.replace("version\": 1", "version\": 2"));
    folder.write("wide.json", [0xff, 0xfe, b'{', 0]);
    folder.write(
        "windows.json",
        format!("\u{feff}{}", second.replace('\n', "\r\n")),
    );

    folder.underpin("merge 1.json windows.json").exits(1);
    folder.refuses("merge 1.json", &["no report is given for shard 2/2"]);
    folder.refuses("merge 1.json 2.json 1.json", &["both shard 1/2"]);
    for (file, cause) in [
        ("whole", "not made with --shard"),
        ("third", "not from the same run"),
        ("target", "not from the same run"),
        ("command", "not from the same run"),
        ("code", "not from the same run"),
        ("cut", "not a whole report"),
        ("later", "format 2"),
        ("wide", "not UTF-8"),
    ] {
        folder.refuses(&format!("merge 1.json {file}.json"), &[file, cause]);
    }
    for shard in ["0/2", "3/2", "1", "1/0", "a/b"] {
        folder.refuses(&format!("check --shard {shard}"), &["expected I/N"]);
    }
}
