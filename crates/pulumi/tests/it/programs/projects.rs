//! Versions, limits, and what leaves a project as it is.

use underpin_edit::Outcome;
use underpin_pulumi::project::Route;
use underpin_pulumi::schema::Schema;

use super::{aws, check, node, run, shelf};

const FSX: &str = "import * as aws from '@pulumi/aws';
new aws.fsx.OpenZfsFileSystem('a', { subnetIds: subnet });
new aws.ec2.Eip('b', { vpc: true });";

fn manifest(range: &str) -> String {
    format!(r#"{{"dependencies": {{"@pulumi/aws": "{range}"}}}}"#)
}

/// The program after a run, or the first error.
fn fsx(range: &str, lock: &str, from: Option<&str>) -> Result<String, String> {
    let lock = format!(
        "{{\"packages\": {{\n\"node_modules/@pulumi/aws\": {{\n\"version\": \"{lock}\"\n}}}}}}"
    );
    let files = [
        ("package.json", &*manifest(range)),
        ("package-lock.json", &lock),
        ("index.ts", FSX),
    ];
    let result = run(&files, &aws(from, "7")).unwrap();
    if let Some(error) = result.errors.first() {
        assert_eq!(result.upgrade.files, []);
        return Err(error.to_string());
    }
    let mut changed = result.upgrade.files.into_iter();
    Ok(changed
        .find(|it| it.path.ends_with("index.ts"))
        .unwrap()
        .after)
}

#[test]
fn the_start_comes_from_the_flag_the_lock_file_or_the_constraint() {
    for (range, lock, from, is_wrapped) in [
        ("6.41.0", "", None, true),
        ("^6.50.0", "", None, false),
        ("^6.0.0", "6.10.0", None, true),
        ("^6.0.0", "6.50.0", None, false),
        ("^6.50.0", "6.10.0", None, false),
        ("^7.0.0", "", None, false),
        ("^7.0.0", "", Some("6.41.0"), true),
        ("latest", "", Some("6.50"), false),
    ] {
        let after = fsx(range, lock, from).unwrap();
        assert_eq!(
            after.contains("[subnet]"),
            is_wrapped,
            "{range} {lock} {from:?}"
        );
        assert!(after.contains("domain: \"vpc\""));
    }
}

#[test]
fn a_start_that_is_open_or_has_no_pack_is_refused() {
    assert!(
        fsx("^6.0.0", "", None)
            .unwrap_err()
            .contains("--from pulumi:aws@6.41.0")
    );
    assert!(
        fsx("^5.0.0", "", None)
            .unwrap_err()
            .contains("no pack leads from pulumi:aws 5 to 6")
    );
    assert!(
        fsx("^8.0.0", "", None)
            .unwrap_err()
            .contains("newer than 7.43.0")
    );
}

#[test]
fn a_name_that_the_new_release_reuses_moves_only_in_old_code() {
    for (major, version, moves) in [(6, "6.83.4", true), (7, "7.43.0", false)] {
        let module = format!("github.com/pulumi/pulumi-aws/sdk/v{major}");
        let code = format!(
            "package a\n\nimport \"{module}/go/aws/s3\"\n\nvar v s3.BucketVersioningArgs\n"
        );
        let files = [
            ("go.mod", format!("require {module} v{version}\n")),
            ("a.go", code),
        ];
        let changed = run(&files, &aws(None, "7")).unwrap().upgrade.files;
        assert_eq!(
            changed
                .iter()
                .any(|it| it.after.contains("s3.BucketVersioningTypeArgs")),
            moves
        );
    }
}

#[test]
fn each_python_manifest_moves() {
    check(&[
        (
            "a/pyproject.toml",
            "[project]\nkeywords = [\"pulumi-shelf\"]\ndependencies = [\n  \"pulumi-shelf[x]==«1.0.0»2.0.0»; os_name == 'nt'\",\n  'pulumi-shelf-extra==1.0.0',\n]\n",
        ),
        (
            "b/pyproject.toml",
            "[tool.poetry.dependencies]\npulumi-shelf = { version = \"^«1.0»2.0.0»\" }\n",
        ),
        ("c/Pipfile", "[packages]\nPulumi_Shelf = \"~=«1.0»2.0»\"\n"),
        (
            "d/requirements.txt",
            "# pulumi-shelf==1.0.0\npulumi-shelf«»>=2.0.0,<3.0.0»\n",
        ),
        (
            "e/requirements.txt",
            "pulumi-shelf‹==1.0.0› \\\n  --hash=sha256:00\n",
        ),
    ]);
}

#[test]
fn installed_code_is_not_read() {
    let code = format!(
        "{}new shelf.store.Disk('a', {{ zoneIds: 'z' }});",
        node::IMPORTS
    );
    check(&[
        node::MANIFEST,
        ("node_modules/x/index.js", &code),
        ("env/pyvenv.cfg", ""),
        ("env/x.js", &code),
    ]);
}

#[test]
fn a_file_that_cannot_be_read_leaves_only_its_project_as_it_is() {
    let pinned = br#"{"dependencies": {"@pulumi/shelf": "1.0.0"}}"#.to_vec();
    let wide = format!("\u{feff}{}", node::IMPORTS)
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let deep = format!("{}{}", node::IMPORTS, "[".repeat(5000) + &"]".repeat(5000));
    let large = node::IMPORTS.to_owned() + &" ".repeat(16 << 20);
    for (bytes, cause) in [
        (wide, "not UTF-8"),
        (deep.into_bytes(), "nested"),
        (large.into_bytes(), "larger"),
    ] {
        let files = [
            ("a/package.json", &pinned),
            ("a/index.ts", &bytes),
            ("b/package.json", &pinned),
        ];
        let result = run(&files, &shelf(None)).unwrap();
        assert!(
            result.errors[0].message.contains(cause),
            "{:?}",
            result.errors
        );
        let changed: Vec<_> = result
            .upgrade
            .files
            .iter()
            .map(|it| it.path.to_str().unwrap())
            .collect();
        assert_eq!(changed, ["b/package.json"]);
    }
}

#[test]
fn the_deepest_code_and_the_longest_lists_are_followed_or_reported() {
    let deep = format!(
        "{}{{ zoneIds: «'z'»['z']» }}{}",
        "(".repeat(900),
        ")".repeat(900)
    );
    check(&[
        node::MANIFEST,
        (
            "index.ts",
            &format!("{}new shelf.store.Disk('a', {deep});", node::IMPORTS),
        ),
    ]);

    let nested = format!("{}1{}", "f(() => [{ a: ".repeat(190), " }])".repeat(190));
    check(&[
        node::MANIFEST,
        ("index.ts", &nested),
        ("calls.ts", &format!("f{}", ".a()".repeat(490))),
    ]);

    let all = "{ zoneIds: 'z' },\n".repeat(400);
    let code = format!(
        "{}for (const args of [{all}]) new shelf.store.Disk('a', args);",
        node::IMPORTS
    );
    let result = run(&[("index.ts", code)], &shelf(Some("1"))).unwrap();
    assert!(
        result
            .upgrade
            .findings
            .iter()
            .any(|it| it.outcome.needs_person())
    );
}

#[test]
fn a_package_that_is_built_on_the_old_major_is_named() {
    let files = [(
        "package.json",
        r#"{"dependencies": {"@pulumi/aws": "^6.50.0", "@pulumi/awsx": "^2.1.0"}}"#,
    )];
    let findings = run(&files, &aws(None, "7")).unwrap().upgrade.findings;
    let manual = findings
        .iter()
        .filter(|it| matches!(it.outcome, Outcome::Manual { .. }));
    assert_eq!(
        Vec::from_iter(manual.map(|it| &*it.rule)),
        ["pulumi:aws@7/awsx"]
    );
}

#[test]
fn a_folder_with_no_such_program_is_an_error() {
    let error = run(&[("package.json", "{}"), ("index.ts", "")], &shelf(None)).unwrap_err();
    assert_eq!(
        error.message,
        "no program in the given paths uses pulumi:shelf"
    );
}

#[test]
fn shared_code_stays_with_the_project_that_is_refused() {
    let program = "import * as shelf from '@pulumi/shelf';
import { args } from '../lib';
new shelf.store.Disk('a', { ...args, zoneIds: zone });";
    let manifest = r#"{"dependencies": {"@pulumi/shelf": "latest"}}"#;
    let files = [
        ("app/package.json", manifest),
        ("app/index.ts", program),
        ("lib/package.json", "{}"),
        ("lib/index.ts", "export const args = { title: 'a' };"),
    ];
    let refused = run(&files, &shelf(None)).unwrap();
    assert_eq!((refused.errors.len(), refused.upgrade.files), (1, vec![]));
    let told = run(&files, &shelf(Some("1.0.0"))).unwrap();
    assert_eq!(told.upgrade.files.len(), 3);
}

#[test]
fn a_token_may_have_any_name() {
    let old = r#"{"name": "shelf", "resources": {"shelf:index:Évier": {}, "bare": {}}}"#;
    let [old, new] = [old, r#"{"name": "shelf"}"#].map(|it| Schema::read(it).unwrap());
    let route = Route::of_schemas(underpin_pulumi::derive::rules(&old, &new).unwrap());
    let program = format!("{}new shelf.Évier('a');", node::IMPORTS);
    let findings = run(&[("index.ts", program)], &route)
        .unwrap()
        .upgrade
        .findings;
    assert!(matches!(&findings[..], [only] if only.outcome.needs_person()));
}
