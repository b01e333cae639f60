//! `diff` on API models.

use std::io::Write;

use serde_json::json;

use super::Folder;

/// A small part of an API that aws 1.60.0 has a resource for.
const MESH: &str = r#"{
  "metadata": {"serviceId": "App Mesh"},
  "operations": {
    "CreateVirtualNode": {"input": {"shape": "Request"}}
  },
  "shapes": {
    "Request": {
      "type": "structure",
      "members": {"meshName": {"shape": "Text"}, "spec": {"shape": "Spec"}}
    },
    "Spec": {
      "type": "structure",
      "members": {"backends": {"shape": "Backends"}}
    },
    "Backends": {"type": "list", "member": {"shape": "Text"}},
    "Peer": {"type": "structure", "members": {"host": {"shape": "Text"}}},
    "Text": {"type": "string"}
  }
}"#;

const TOP: &str = "openapi: 3.0.3
info: {title: Shop, version: 1.4.0}
paths:
  /orders:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: parts/order.yaml}
";
const ORDER: &str = "properties:\n  note: {type: string}\n";

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_break_is_followed_into_a_provider() {
    let folder = Folder::new(&[("old.json", MESH)]);
    let new = MESH.replace(
        r#""member": {"shape": "Text"}"#,
        r#""member": {"shape": "Peer"}"#,
    );
    folder.write("new.json.gz", gzip(&new));
    let command = "diff old.json new.json.gz --impact aws@1.60.0";
    folder.underpin(command).exits(1).says(&[
        "`Spec.backends[]` changed from `string` to `Peer` (sent to `CreateVirtualNode`).",
        "new.json.gz:13",
        "`aws_appmesh_virtual_node` breaks for its users.",
        "`aws_appmesh_virtual_node.spec.backends`",
        "needs a state migration from version 0 to 1",
        "needs a major release, 2.0.0.",
        "A note for the release before",
    ]);
    let report = folder.underpin(&format!("{command} --format json")).json();
    let (change, impact) = (&report["changes"][0], &report["impact"]);
    assert_eq!(
        json!([
            change["kind"],
            change["breaks"],
            change["sent"],
            change["received"]
        ]),
        json!(["type", ["sent"], ["CreateVirtualNode"], []])
    );
    assert_eq!(
        impact["resources"][0]["effects"][0]["argument"],
        "spec.backends"
    );
    assert_eq!(impact["version"]["at_least"], "2.0.0");

    folder
        .underpin("diff old.json old.json --impact aws@1.60.0")
        .exits(0)
        .says(&["patch release, 1.60.1."]);
    folder
        .underpin("diff old.json new.json.gz --impact random@3")
        .exits(1)
        .says(&["No resource of", "at least a patch"]);
    folder.refuses(
        "diff old.json old.json --impact old.json",
        &["takes a provider"],
    );
    folder.refuses("diff random@2 random@3 --impact aws@6", &["two API models"]);
}

#[test]
fn the_other_files_of_a_revision_come_from_that_revision() {
    let folder = Folder::new(&[("api.yaml", TOP), ("parts/order.yaml", ORDER)]);
    for args in [
        "init -q",
        "add .",
        "-c user.name=a -c user.email=a@a.test commit -qm a",
    ] {
        folder.run("git", args, "").exits(0);
    }
    folder.underpin("diff HEAD:api.yaml api.yaml").exits(0);
    folder.write("parts/order.yaml", format!("{ORDER}required: [note]\n"));
    for old in ["HEAD:api.yaml", "HEAD:./api.yaml"] {
        folder
            .underpin(&format!("diff {old} api.yaml"))
            .exits(1)
            .says(&[
                "`parts/order.yaml.note` is now required",
                "parts/order.yaml:2",
                "major release, 2.0.0",
            ]);
    }
    folder.write(
        "ok.hcl",
        "format = 1\naccept \"parts/order.yaml.note\" { reason = \"Law.\" }\n",
    );
    folder
        .underpin("diff HEAD:api.yaml api.yaml --accept ok.hcl")
        .exits(0);
}

#[test]
fn a_fault_is_named_with_its_place() {
    let folder = Folder::new(&[("api.yaml", TOP), ("mesh.json", MESH)]);
    let command = "diff api.yaml api.yaml";
    folder.refuses(command, &["api.yaml:9:22", "cannot read parts/order.yaml"]);
    folder.write("parts/order.yaml", "properties:\n  note: string\n");
    folder.refuses(
        command,
        &["parts/order.yaml:2:3", "a schema must be an object"],
    );
    folder.write("parts/order.yaml", b"\xff\xfea\0");
    folder.refuses(command, &["parts/order.yaml", "not UTF-8"]);
    folder.write("parts/order.yaml", ORDER);
    folder.refuses("diff api.yaml mesh.json", &["OpenAPI", "botocore"]);
    folder.write("cut.gz", &gzip(MESH)[..60]);
    folder.refuses("diff cut.gz mesh.json", &["damaged gzip"]);
}
