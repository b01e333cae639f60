//! An upgrade that is killed, or runs out of disk.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::Duration;

use super::*;

const UPGRADE: &str = "upgrade east west --to aws@5";
const JOURNAL: &str = "east/.underpin-journal";

/// Two roots, one with a linked file, and a file that nobody else may read.
fn estate() -> Folder {
    let folder = Folder::new(&[
        ("east/versions.tf", VERSIONS),
        ("west/versions.tf", VERSIONS),
    ]);
    for number in 0..24 {
        let root = ["east", "west"][number % 2];
        let text = DATABASE.replacen("\"shop\"", &format!("\"shop{number}\""), 1);
        folder.write(&format!("{root}/db{number}.tf"), text);
    }
    folder.write("west/real.txt", DATABASE);
    symlink("real.txt", folder.path("west/linked.tf")).unwrap();
    fs::set_permissions(
        folder.path("east/db0.tf"),
        fs::Permissions::from_mode(0o600),
    )
    .unwrap();
    folder
}

fn journal_of(path: &str, before: &str, after: &str) -> String {
    let file = serde_json::json!({ "path": path, "before": before, "after": after });
    serde_json::json!({ "format_version": 1, "run": 7, "first": null, "files": [file] }).to_string()
}

/// Gives how many kills came between two renames.
fn kill_at_random_moments(kills: u64) -> usize {
    let done = estate();
    let old = done.contents();
    let report = done.underpin(UPGRADE).exits(0).out;
    let new = done.contents();

    let (mut seed, mut torn) = (0x9e37_79b9_u64, 0);
    for kill in 0..kills {
        let folder = estate();
        let mut child = Command::new(env!("CARGO_BIN_EXE_underpin"))
            .args(UPGRADE.split(' '))
            .current_dir(folder.path(""))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // Writing is a small part of a run, so the moments are counted from points inside it.
        let has_begun = || match kill % 2 {
            0 => folder.path(JOURNAL).exists(),
            _ => folder.read("east/db0.tf").contains("db_name"),
        };
        while !has_begun() && child.try_wait().unwrap().is_none() {}
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        std::thread::sleep(Duration::from_micros(
            (seed >> 33) % [8000, 400][kill as usize % 2],
        ));
        child.kill().unwrap();
        child.wait().unwrap();

        let left = folder.contents();
        for (path, before) in &old {
            assert!(
                [before, &new[path]].contains(&&left[path]),
                "{path:?} is torn"
            );
        }
        let is_as = |tree: &BTreeMap<_, _>| tree.iter().all(|(path, text)| left[path] == *text);
        let is_torn = !is_as(&old) && !is_as(&new);
        torn += usize::from(is_torn);
        if is_torn {
            folder.refuses(
                "check west --to aws@5",
                &["did not finish", "upgrade` again"],
            );
        }

        let again = folder.underpin(UPGRADE).exits(0);
        assert!(again.out == report || is_as(&new), "{again:?}");
        assert!(folder.contents() == new, "kill {kill} left other files");
        assert!(folder.path("west/linked.tf").is_symlink());
        let mode = folder.path("east/db0.tf").metadata().unwrap().permissions();
        assert_eq!(mode.mode() & 0o777, 0o600);
    }
    torn
}

#[test]
fn the_next_run_finishes_what_a_kill_cut_short() {
    kill_at_random_moments(12);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills() {
    let torn = kill_at_random_moments(200);
    println!("{torn} of 200 kills came between two renames");
    assert!(torn > 0);
}

#[test]
fn a_half_written_upgrade_is_undone_and_reported_whole() {
    let folder = Folder::root(&upgraded_database());
    let journal = journal_of("main.tf", DATABASE, &upgraded_database());
    folder.write(".underpin-journal", journal);
    folder.write(".underpin-7-0.tmp", "res");
    let run = folder.underpin("upgrade --to aws@5").exits(0);
    run.says(&["Rewrote 2 sites", "was undone"]);
    assert_eq!(folder.contents().len(), 2);
    assert_eq!(folder.read("main.tf"), upgraded_database());
}

#[test]
fn a_file_edited_after_the_kill_is_named_and_kept() {
    let folder = Folder::root("# mine\n");
    folder.write(".underpin-journal", journal_of("main.tf", "old", "new"));
    folder.refuses("upgrade", &["edited since", "main.tf", "Put them back"]);
}

#[test]
fn a_journal_steers_no_write_out_of_the_given_paths() {
    let folder = Folder::new(&[("root/versions.tf", VERSIONS), ("other.txt", "known")]);
    symlink("..", folder.path("root/up")).unwrap();
    for path in ["../other.txt", "up/other.txt"] {
        folder.write(
            "root/.underpin-journal",
            journal_of(path, "planted", "known"),
        );
        folder.refuses("upgrade root", &["other.txt lies outside"]);
    }
    folder.write("root/.git/config", "known");
    folder.write(
        "root/.underpin-journal",
        journal_of(".git/config", "planted", "known"),
    );
    folder.refuses("upgrade root", &["a file of git's"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_changes_no_file() {
    // The code takes 27 pages. The sizes end in the journal, and at several points of staging.
    let script = r#"
        mkdir disk; mount -t tmpfs -o nr_blocks="$1" none disk; cp -a east west disk; cd disk
        "$2" upgrade east west --to aws@5 && exit 9
        diff -r east ../east; diff -r west ../west"#;
    for pages in [27, 28, 31, 40, 54] {
        let folder = estate();
        let run: Run = Command::new("unshare")
            .args(["-rm", "sh", "-ec", script, "sh", &pages.to_string()])
            .arg(env!("CARGO_BIN_EXE_underpin"))
            .current_dir(folder.path(""))
            .output()
            .unwrap()
            .into();
        run.exits(0).says(&["no file was changed", "No space left"]);
    }
}
