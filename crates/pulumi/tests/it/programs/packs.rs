//! The packs that ship, on their fixtures, and the faults that a pack can have.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use underpin_pulumi::pack::Packs;
use underpin_pulumi::project::Route;

use super::{Files, upgraded};

const PROGRAMS: [(&str, &str); 4] = [
    ("typescript", "index.ts"),
    ("python", "__main__.py"),
    ("go", "main.go"),
    ("yaml", "Pulumi.yaml"),
];

pub fn folder(major: &str, language: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!(
        "../../packs/pulumi/aws/{major}/fixtures/{language}"
    ))
}

fn read(dir: &Path) -> Files {
    let file = |entry: std::fs::DirEntry| {
        (
            entry.file_name().into(),
            std::fs::read_to_string(entry.path()).unwrap(),
        )
    };
    dir.read_dir()
        .unwrap()
        .map(|it| file(it.unwrap()))
        .collect()
}

/// One of the eight: its files, the name of its program, and what the files become.
pub fn fixture(number: usize) -> (Files, PathBuf, Files) {
    let (language, program) = PROGRAMS[number % 4];
    let dir = folder(["6", "7"][number / 4], language);
    (
        read(&dir.join("before")),
        program.into(),
        read(&dir.join("after")),
    )
}

pub fn route(fixture: usize) -> Route {
    static PACKS: OnceLock<Packs> = OnceLock::new();
    Route::of_packs(
        PACKS.get_or_init(Packs::embedded),
        "aws",
        None,
        ["6.42.0", "7"][fixture / 4],
    )
    .unwrap()
}

#[test]
fn each_fixture_becomes_its_twin_and_needs_no_person() {
    for number in 0..8 {
        let (before, _, twin) = fixture(number);
        let (after, result) = upgraded(&before, &route(number));
        assert_eq!(after, twin);
        assert!(
            !result
                .upgrade
                .findings
                .iter()
                .any(|it| it.outcome.needs_person()),
            "{:?}",
            result.upgrade.findings
        );
        assert_eq!(upgraded(&after, &route(number)).1.upgrade.findings, []);
    }
}

#[test]
fn a_fault_in_a_pack_is_named() {
    let header = "pack {\nformat = 1\nsource = \"pulumi:a\"\nfrom = \"1.0.0\"\nto = \"2.0.0\"\n}\n";
    let rule = |rule: &str| format!("{header}resource \"a:b:C\" {{\n{rule}\n}}");
    for (text, fault) in [
        (header.replace("= 1\n", "= 2\nlater = true\n"), "format 2"),
        (header.replace("1.0.0", "3.0.0"), "`since` must lie after"),
        (String::new(), "no `pack` block"),
        (
            format!("{header}resource \"z:b:C\" {{}}"),
            "not a token of this package",
        ),
        (rule("move \"x\" {}"), "needs `to` or `becomes`"),
        (
            rule("move \"x\" { becomes = \"list\" }"),
            "needs the old `type`",
        ),
        (rule("move \"x\" { to = \"y()\" }"), "`to` must be a name"),
        (rule("manual \"x\" { nxet = \"y\" }"), "no argument `nxet`"),
        (rule("manual \"x\" \"x\" {}"), "two rules"),
        (rule("note \"x\" {}"), "needs `why`"),
    ] {
        let error = Packs::default()
            .add(&[("p.hcl".into(), &text)])
            .unwrap_err();
        assert!(error.message.contains(fault), "{error}");
    }
}
