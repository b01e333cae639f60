//! Pulumi schemas and stack exports, through the binary and then the real engine.

use std::path::PathBuf;

use serde_json::{Value, json};
use underpin_testkit::Stack;

use super::Folder;

const DISK: &str = "acme:index:Disk";
const VERIFY: &str = "verify --from old.json --to new.json --state";
const UPGRADE: &str = "upgrade --from old.json --to new.json --state stack.json";

fn schema(token: &str, properties: Value) -> String {
    let resource = json!({"inputProperties": properties, "properties": properties});
    json!({"name": token.split(':').next(), "resources": {token: resource}}).to_string()
}

/// In the new one, a property that replaces the resource is a list.
fn schemas(token: &str, [one, many]: [&str; 2]) -> Folder {
    let item = json!({"type": "string", "willReplaceOnChanges": true});
    let list = json!({"type": "array", "items": {"type": "string"}, "willReplaceOnChanges": true});
    let [old, new] = [json!({ one: item }), json!({ many: list })].map(|it| schema(token, it));
    Folder::new(&[("old.json", &old), ("new.json", &new)])
}

/// On one line, so that any excerpt would show the value.
fn project(zone: Value) -> Folder {
    let folder = schemas(DISK, ["zone", "zones"]);
    let values = json!({ "zone": zone });
    let disk = json!({"urn": "urn:disk", "type": DISK, "custom": true, "inputs": values, "outputs": values});
    let export = json!({"version": 3, "deployment": {"resources": [disk]}});
    folder.write("stack.json", export.to_string());
    folder.write("Pulumi.yaml", "name: test\nruntime: yaml\n");
    folder
}

#[test]
fn diff_names_languages_and_drafts_the_transform() {
    let folder = schemas(DISK, ["zone", "zones"]);
    let draft = r#"carry(state, toList, "zones", "zone")"#;
    for format in ["text", "markdown"] {
        let run = folder.underpin(&format!("diff old.json new.json --format {format}"));
        run.exits(1).says(&["State transforms", draft]);
    }
    let report = folder
        .underpin("diff old.json new.json --format json")
        .json();
    let [change] = &report["changes"].as_array().unwrap()[..] else {
        panic!("{report:#}");
    };
    assert_eq!(change["path"], "acme:index:Disk.zone");
    assert_eq!(change["used_as"], json!(["input", "output"]));
    assert_eq!(change["languages"].as_array().unwrap().len(), 6);
    assert_eq!(
        report["state_transforms"]["resources"],
        json!({DISK: ["zone"]})
    );
    folder.refuses(
        "diff old.json new.json --policy pulumi",
        &["two Terraform providers"],
    );
}

#[test]
fn the_probe_finds_the_limit_that_fsx_lost() {
    let [old, new] = ["4.67.0", "5.100.0"].map(|it| underpin_testkit::provider("aws", it).binary);
    let only = "--only aws_fsx_openzfs_file_system --only aws_fsx_lustre_file_system";
    let args = format!(
        "diff {} {} --policy pulumi --probe {only} --format json",
        old.display(),
        new.display()
    );
    let report = Folder::new(&[]).underpin(&args).exits(1).json();
    let changes = report["changes"].as_array().unwrap().iter();
    let reshaped = changes
        .filter(|it| it["kind"] == "nesting")
        .map(|it| &it["path"]);
    assert_eq!(
        Vec::from_iter(reshaped),
        ["aws_fsx_openzfs_file_system.subnetIds"]
    );
}

#[test]
fn no_report_holds_a_value_and_only_upgrade_writes() {
    let folder = project("hunter2".into());
    let before = folder.contents();
    let check = UPGRADE.replace("upgrade", "check");
    for command in [
        check,
        format!("{UPGRADE} --dry-run"),
        format!("{VERIFY} stack.json"),
    ] {
        for format in ["text", "json", "markdown", "sarif", "html"] {
            let run = folder.underpin(&format!("{command} --format {format}"));
            let all = run.out + &run.err;
            assert!(run.code < 2 && !all.contains("hunter2"), "{command}: {all}");
        }
    }
    assert!(folder.contents() == before);
}

#[test]
fn the_copy_is_private_and_replaces_nothing() {
    let folder = project("a".into());
    let original = folder.read("stack.json");
    folder
        .underpin(&format!("{VERIFY} stack.json"))
        .exits(1)
        .says(&["urn:disk", "destroys: 1 replaced"]);
    folder
        .underpin(UPGRADE)
        .exits(0)
        .says(&["pulumi stack import --file"]);
    let copy = folder.read("stack.migrated.json");
    assert_eq!(copy, original.replace(r#""zone":"a""#, r#""zones":["a"]"#));
    assert_eq!(folder.read("stack.json"), original);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(
            folder
                .path("stack.migrated.json")
                .metadata()
                .unwrap()
                .mode()
                & 0o777,
            0o600
        );
    }
    folder
        .underpin_with(&format!("{VERIFY} -"), &copy)
        .exits(0)
        .says(&["no-destroy: 1 unchanged"]);
    folder
        .underpin(UPGRADE)
        .exits(0)
        .says(&["Nothing to change"]);
    folder.write("stack.json", original.replace("\"a\"", "\"b\""));
    folder.refuses(UPGRADE, &["stack.migrated.json exists"]);
}

#[test]
fn what_cannot_be_carried_needs_a_person() {
    let folder = project("a".into());
    folder.write(
        "stack.json",
        folder
            .read("stack.json")
            .replace(r#""zone":"a""#, r#""zones":["a","b"]"#),
    );
    let back = "--from new.json --to old.json --state stack.json";
    folder
        .underpin(&format!("upgrade {back}"))
        .exits(1)
        .says(&["holds several items"]);
    folder
        .underpin(&format!("verify {back}"))
        .exits(3)
        .says(&["inconclusive: 1 undecided"]);
}

#[test]
fn bad_input_is_named() {
    let folder = project("a".into());
    folder.refuses("verify --from old.json --to new.json", &["--state"]);
    folder.refuses(
        &format!("{VERIFY} stack.json --snapshot x"),
        &["takes only"],
    );
    folder.refuses(
        &format!("{VERIFY} old.json"),
        &["old.json", "not a Pulumi stack export"],
    );
    let wide = folder
        .read("stack.json")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    folder.write("stack.json", [&[0xff, 0xfe], &wide[..]].concat());
    folder.refuses(UPGRADE, &["stack.json", "UTF-16"]);
}

#[test]
fn a_pack_stands_in_for_the_schemas() {
    let folder = project("a".into());
    let export = folder.read("stack.json").replace("zone", "subnetIds");
    folder.write(
        "stack.json",
        export.replace(DISK, "aws:fsx/openZfsFileSystem:OpenZfsFileSystem"),
    );
    let verify = "verify --state stack.json --from pulumi:aws@6.41.0 --to pulumi:aws@6.42.0";
    folder
        .underpin(verify)
        .exits(1)
        .says(&["aws 6.41.0 → 6.42.0", "destroys: 1 replaced"]);
}

/// The counts of `verify` and of the engine's preview, with `file` as the state, which must agree.
#[track_caller]
fn replaced(folder: &Folder, stack: &Stack, file: &str) -> usize {
    stack.run(&["stack", "import", "--file", file]);
    let mut steps = stack.preview();
    let report = folder
        .underpin(&format!("{VERIFY} {file} --format json"))
        .json();
    let instances = report["instances"].as_array().unwrap().iter();
    let ours = instances.filter(|it| it["action"] == "replace").count();
    assert_eq!(steps.remove("replace").unwrap_or(0), ours, "{report:#}");
    assert_eq!(Vec::from_iter(steps.keys()), ["same"]);
    ours
}

/// `ZONES` is what each resource is given. Its provider replaces it whenever that differs.
const DYNAMIC: &str = r#"import pulumi
from pulumi import dynamic


class Disks(dynamic.ResourceProvider):
    def create(self, inputs):
        return dynamic.CreateResult("id", inputs)

    def diff(self, _id, old, new):
        differs = old["zones"] != new["zones"]
        return dynamic.DiffResult(changes=differs, replaces=["zones"] * differs)


class Disk(dynamic.Resource):
    pass


for name, zone in [("open", "a"), ("hidden", pulumi.Output.secret("b"))]:
    Disk(Disks(), name, {"zones": ZONES})
"#;

#[test]
fn the_engine_replaces_what_verify_says_and_keeps_what_was_carried() {
    let folder = schemas("pulumi-python:dynamic:Resource", ["zones"; 2]);
    let stack = Stack::new(&folder.path(""), &DYNAMIC.replace("ZONES", "zone"), &[]);
    stack.run(&["up", "--yes", "--skip-preview"]);
    stack.run(&["stack", "export", "--file", "stack.json"]);
    folder.write("__main__.py", DYNAMIC.replace("ZONES", "[zone]"));
    assert_eq!(replaced(&folder, &stack, "stack.json"), 2);
    folder.underpin(UPGRADE).exits(0);
    assert_eq!(replaced(&folder, &stack, "stack.migrated.json"), 0);
}

const SHUFFLE: &str = r#"import pulumi

for zone in "ab":
    pulumi.CustomResource("random:index/randomShuffle:RandomShuffle", zone, {"inputs": [zone]})
"#;

/// The old state is the real one, carried back to a version in which `inputs` took one item.
#[test]
#[ignore = "UNDERPIN_PULUMI_RANDOM must name a pulumi-resource-random of 4.19 or later"]
fn a_real_bridged_provider_agrees_with_and_without_its_record() {
    let binary = PathBuf::from(std::env::var_os("UNDERPIN_PULUMI_RANDOM").unwrap());
    let folder = schemas(
        "random:index/randomShuffle:RandomShuffle",
        ["input", "inputs"],
    );
    let stack = Stack::new(&folder.path(""), SHUFFLE, &[&binary]);
    stack.run(&["up", "--yes", "--skip-preview"]);
    stack.run(&["stack", "export", "--file", "real.json"]);
    folder
        .underpin("upgrade --from new.json --to old.json --state real.json")
        .exits(0);
    let recorded: Value = serde_json::from_str(&folder.read("real.migrated.json")).unwrap();
    let mut bare = recorded.clone();
    let resources = bare["deployment"]["resources"].as_array_mut().unwrap();
    for outputs in resources
        .iter_mut()
        .filter_map(|it| it.get_mut("outputs")?.as_object_mut())
    {
        outputs.remove("__pulumi_raw_state_delta");
    }
    for (name, state, expected) in [("recorded", recorded, 0), ("bare", bare, 2)] {
        let file = format!("{name}.json");
        folder.write(&file, format!("{state:#}"));
        assert_eq!(replaced(&folder, &stack, &file), expected);
        folder
            .underpin(&UPGRADE.replace("stack.json", &file))
            .exits(0);
        assert_eq!(
            replaced(&folder, &stack, &format!("{name}.migrated.json")),
            0
        );
    }
}
