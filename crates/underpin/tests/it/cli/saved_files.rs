//! Each kind of file, as editors and shells save it, and past its limit.

use super::*;

const SCHEMA: &str = r#"{
  "format_version": "1.0",
  "provider_schemas": {"registry.terraform.io/acme/cdn": {"resource_schemas": {}}}
}
"#;
const TEMPLATE: &str = "# Tâches\nResources:\n  Jobs:\n    Type: AWS::SQS::Queue\n";
const PULUMI: &str = "{\n\"name\": \"acme\", \"version\": \"1.0.0\", \"resources\": {}\n}\n";
const STATE: &str = "{\n\"version\": 4, \"lineage\": \"é\", \"resources\": []\n}\n";
const EXPORT: &str = "{\n\"version\": 3, \"deployment\": {\"resources\": []}\n}\n";
const TYPE: &str = "{\n\"typeName\": \"A::B::C\", \"properties\": {}\n}\n";

/// A command, the file that it reads, a sample, and the limit in MiB.
const KINDS: [(&str, &str, &str, u64); 8] = [
    ("check --state x", "x", STATE, 512),
    ("diff schema.json x", "x", SCHEMA, 512),
    ("diff template.yaml x", "x", TEMPLATE, 512),
    (
        "diff schema.json schema.json --accept x",
        "x",
        "# é\nformat = 1\n",
        32,
    ),
    ("catalog add x --version 1.0.0 --dir out", "x", SCHEMA, 512),
    ("catalog cloudformation s --dir out", "s/x.json", TYPE, 512),
    (
        "verify --state x --from pulumi.json --to pulumi.json",
        "x",
        EXPORT,
        512,
    ),
    (
        "verify --state export.json --from pulumi.json --to x.json",
        "x.json",
        PULUMI,
        512,
    ),
];

/// The same, for files whose samples take a run to make.
const REFUSED_EARLY: [(&str, &str, u64); 4] = [
    ("merge x", "x", 512),
    ("verify --snapshot x", "x", 512),
    ("verify --var-file x", "x", 32),
    ("check --pack p", "p/x.hcl", 32),
];

fn folder() -> Folder {
    let folder = Folder::root(DATABASE);
    folder.write("schema.json", SCHEMA);
    folder.write("template.yaml", TEMPLATE);
    folder.write("pulumi.json", PULUMI);
    folder.write("export.json", EXPORT);
    folder
}

fn all_kinds() -> impl Iterator<Item = (&'static str, &'static str, u64)> {
    let sampled = KINDS.map(|(command, file, _, limit)| (command, file, limit));
    sampled.into_iter().chain(REFUSED_EARLY)
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    for (command, file, sample, _) in KINDS {
        let windows = format!("\u{feff}{}", sample.trim_end().replace('\n', "\r\n"));
        let [clean, saved] = [sample, &windows].map(|text| {
            let folder = folder();
            folder.write(file, text);
            folder.underpin(command)
        });
        assert!(clean.code < 2, "{command}: {clean:?}");
        assert_eq!((saved.code, saved.out), (clean.code, clean.out));
    }
}

#[test]
fn utf_16_is_named() {
    for (command, file, _) in all_kinds() {
        let folder = folder();
        folder.write(file, b"\xff\xfe{\0}\0");
        folder.refuses(command, &[file, "not UTF-8", "UTF-16"]);
    }
}

#[test]
fn a_file_past_its_limit_is_not_read() {
    for (command, file, limit) in all_kinds() {
        let folder = folder();
        folder.write(file, "");
        let sparse = fs::File::create(folder.path(file)).unwrap();
        sparse.set_len((limit << 20) + 1).unwrap();
        let refusal = format!("larger than {limit} MiB");
        folder.underpin(command).exits(2).says(&[file, &refusal]);
    }
}

#[cfg(unix)]
#[test]
fn a_device_is_not_read() {
    for (command, file, _) in all_kinds() {
        let folder = folder();
        fs::create_dir_all(folder.path(file).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("/dev/zero", folder.path(file)).unwrap();
        folder.refuses(command, &[file, "not a regular file"]);
    }
}

#[cfg(unix)]
#[test]
fn a_named_file_may_be_a_pipe() {
    let folder = folder();
    let renamed = TEMPLATE.replace("Jobs", "Work");
    let diff = folder.underpin_with("diff template.yaml /dev/stdin", &renamed);
    diff.exits(1).says(&["`Jobs`", "`Work`"]);
    let add = folder.underpin_with("catalog add /dev/stdin --version 1.0.0 --dir out", SCHEMA);
    add.exits(0).says(&["Added acme/cdn 1.0.0"]);
}

#[test]
fn a_template_is_known_in_any_layout() {
    let folder = folder();
    for text in [
        "{Resources: {Jobs: {Type: 'AWS::SQS::Queue'}}}",
        "  Resources:\n    Jobs: {Type: 'AWS::SQS::Queue'}\n",
        &TEMPLATE.replace('\n', "\r"),
    ] {
        folder.write("x", text);
        let diff = folder.underpin("diff template.yaml x");
        diff.exits(0).says(&["No changes"]);
    }
}

#[test]
fn a_checkout_with_crlf_is_the_same_release() {
    let code = "variable \"motd\" {\n  default = <<END\nhello\nEND\n}\n";
    let folder = Folder::new(&[
        ("old/main.tf", code),
        ("new/main.tf", &code.replace('\n', "\r\n")),
    ]);
    folder
        .underpin("diff old new")
        .exits(0)
        .says(&["No changes"]);
}

#[test]
fn values_for_old_code_count_in_json_too() {
    let code = "variable \"n\" {}\nvariable \"on\" {}\n\noutput \"half\" {\n  value = \"${var.n / 2}${var.on}\"\n}\n";
    let native = ("terraform.tfvars", "n = \"010\"\non = true\n");
    let json = ("terraform.tfvars.json", r#"{"n": "010", "on": true}"#);
    let [native, json] = [native, json].map(|values| {
        let folder = Folder::new(&[("main.tf", code), values]);
        let run = folder.underpin("upgrade --from terraform@0.11 --to terraform@1");
        let run = run.exits(1).says(&["leading zero"]);
        (folder.read("main.tf"), folder.read(values.0), run)
    });
    assert_eq!(native.0, json.0);
    assert_eq!(native.1, "n = \"010\"\non = \"1\"\n");
    assert_eq!(json.1, r#"{"n": "010", "on": true}"#);
    json.2
        .says(&["terraform.tfvars.json:1:20", "JSON is not translated"]);
}
