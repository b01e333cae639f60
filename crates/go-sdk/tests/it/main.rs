//! Whole modules in, whole modules out.

mod cases;
mod compiler;
mod modules;
mod options;
mod properties;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use underpin_edit::files::Memory;
use underpin_edit::{Error, Outcome, Upgrade};
use underpin_go_sdk::Options;
use underpin_testkit::gofmt;

const SDK: &str = "github.com/hashicorp/terraform-plugin-sdk";
const GO_MOD: &str = "module example.com/p\n\ngo 1.21\n\nrequire github.com/hashicorp/terraform-plugin-sdk v1.17.2\n";

type Files = BTreeMap<PathBuf, String>;

fn read(dir: &Path) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match entry.path().is_dir() {
            true => files.extend(
                read(&entry.path())
                    .into_iter()
                    .map(|(path, text)| (name.join(path), text)),
            ),
            false => drop(files.insert(name, fs::read_to_string(entry.path()).unwrap())),
        }
    }
    files
}

fn test_files(dir: &str) -> Files {
    read(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests")
            .join(dir),
    )
}

/// A Go file that imports what its body names.
fn source(body: &str) -> String {
    let packages = [
        "acctest",
        "customdiff",
        "encryption",
        "hashcode",
        "logging",
        "resource",
        "schema",
        "validation",
    ];
    let paths = packages.map(|name| format!("{SDK}/helper/{name}"));
    let paths = ["fmt".into()]
        .into_iter()
        .chain(paths)
        .chain([format!("{SDK}/terraform")]);
    let is_used = |path: &String| {
        let name = format!("{}.", path.rsplit('/').next().unwrap());
        body.contains(&name)
    };
    let imports: String = paths
        .filter(is_used)
        .map(|path| format!("\t\"{path}\"\n"))
        .collect();
    format!("package p\n\nimport (\n{imports})\n\n{body}")
}

fn module(body: &str) -> Files {
    [
        ("go.mod".into(), GO_MOD.into()),
        ("p.go".into(), source(body)),
    ]
    .into()
}

fn attempt(files: &Files, options: &Options) -> Result<Upgrade, Error> {
    let memory = Memory::new(&files.iter().collect::<Vec<_>>());
    let (upgrade, mut errors) = underpin_go_sdk::upgrade(&memory, &[".".into()], options)?;
    errors.pop().map_or(Ok(upgrade), Err)
}

fn changed(files: &Files, upgrade: &Upgrade) -> Files {
    let changes = upgrade
        .files
        .iter()
        .map(|file| (file.path.clone(), file.after.clone()));
    files.clone().into_iter().chain(changes).collect()
}

/// Also asserts that clean files stay clean for gofmt, that a second run changes nothing, and that
/// a byte order mark and CRLF give the same result.
fn upgraded(files: &Files, options: &Options) -> (Files, Upgrade) {
    let upgrade = attempt(files, options).unwrap();
    let after = changed(files, &upgrade);
    for file in upgrade
        .files
        .iter()
        .filter(|file| file.path.extension().is_some_and(|it| it == "go"))
    {
        file.before
            .iter()
            .for_each(|before| assert_same(&gofmt(before), before));
        assert_same(&file.after, &gofmt(&file.after));
    }
    assert_eq!(attempt(&after, options).unwrap().files, []);

    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let saved: Files = files
        .iter()
        .map(|(path, text)| (path.clone(), windows(text)))
        .collect();
    let saved = changed(&saved, &attempt(&saved, options).unwrap());
    for path in files.keys() {
        assert_same(&saved[path], &windows(&after[path]));
    }
    (after, upgrade)
}

#[track_caller]
fn assert_same(found: &str, expected: &str) {
    assert!(
        found == expected,
        "--- found\n{found}--- expected\n{expected}"
    );
}

/// The findings that `upgrade` does not fix, as `LINE RULE KIND`.
fn left(files: &Files, upgrade: &Upgrade) -> Vec<String> {
    let findings = upgrade.findings.iter().filter_map(|finding| {
        let kind = match finding.outcome {
            Outcome::Fixed { .. } => return None,
            Outcome::Manual { invalid: true, .. } => "broken",
            Outcome::Manual { invalid: false, .. } => "review",
            Outcome::Deprecated { .. } => "deprecated",
            Outcome::Note { .. } => "note",
        };
        let text = &files[&finding.before.file];
        let line = text[..finding.before.span.start as usize]
            .matches('\n')
            .count()
            + 1;
        Some(format!(
            "{line} {} {kind}",
            finding.rule.strip_prefix("plugin-sdk@2/").unwrap()
        ))
    });
    findings.collect()
}
