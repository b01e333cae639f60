use serde_json::{Value, json};
use underpin_interface::Catalog;
use underpin_testkit::provider;

use super::{Folder, changes, sealed};

fn schemas(old: Value, new: Value) -> Folder {
    let file = |provider| {
        json!({ "format_version": "1.0", "provider_schemas": { "acme/cdn": provider } }).to_string()
    };
    Folder::new(&[("old.json", &file(old)), ("new.json", &file(new))])
}

fn site(version: u32, block: Value) -> Value {
    json!({ "resource_schemas": { "cdn_site": { "version": version, "block": block } } })
}

#[test]
fn one_change_of_shape_is_one_finding() {
    let inner = json!({ "attributes": { "host": { "type": "string", "required": true } } });
    let map = json!({ "type": ["map", "string"], "optional": true });
    let list = json!({ "nesting_mode": "list", "block": inner });
    let nested = json!({ "optional": true, "nested_type": { "nesting_mode": "single", "attributes": inner["attributes"] } });
    let folder = schemas(
        site(
            0,
            json!({ "attributes": { "origin": map, "labels": map }, "block_types": { "cache": list } }),
        ),
        site(
            1,
            json!({ "attributes": { "cache": nested, "labels": map }, "block_types": { "origin": list } }),
        ),
    );
    let run = folder
        .underpin("diff old.json new.json --format json")
        .exits(1);
    assert_eq!(
        changes(&run, true),
        ["syntax cdn_site.cache", "type cdn_site.origin"]
    );
    assert_eq!(changes(&run, false), ["state-version cdn_site"]);

    folder
        .underpin("diff old.json new.json --guide guide.md")
        .exits(1);
    let guide = folder.read("guide.md");
    assert!(
        guide.contains("  origin = {\n    key = \"...\"\n  }")
            && guide.contains("  origin {\n    host = \"...\"\n  }"),
        "{guide}"
    );
}

#[test]
fn functions_identities_and_ephemeral_resources_are_compared() {
    let function = |types: &[&str]| {
        let parameters: Vec<_> = types.iter().map(|it| json!({ "type": it })).collect();
        json!({ "parameters": parameters, "return_type": "string" })
    };
    let identity = |name: &str| json!({ "cdn_site": { "attributes": { name: { "type": "string", "required_for_import": true } } } });
    let [mut old, mut new] = [0, 0].map(|it| site(it, json!({})));
    old["functions"] = json!({ "gone": function(&[]), "wider": function(&["number"]), "longer": function(&["bool"]) });
    new["functions"] =
        json!({ "wider": function(&["string"]), "longer": function(&["bool", "bool"]) });
    (
        old["resource_identity_schemas"],
        new["resource_identity_schemas"],
    ) = (identity("id"), identity("arn"));
    old["ephemeral_resource_schemas"] = json!({ "cdn_token": {} });
    let run = schemas(old, new)
        .underpin("diff old.json new.json --format json")
        .exits(1);
    assert_eq!(
        changes(&run, true),
        [
            "removed ephemeral.cdn_token",
            "removed identity.cdn_site.id",
            "required identity.cdn_site.arn",
            "removed function.gone",
            "signature function.longer",
        ]
    );
    assert_eq!(changes(&run, false), ["signature function.wider"]);
}

#[test]
fn notes_stay_inside_their_folder() {
    let named = |name: &str| json!({ "resource_schemas": { name: {} } });
    let folder = schemas(named("cdn_../../../out"), named("cdn_site"));
    folder
        .underpin("diff old.json new.json --notes a/b/docs")
        .exits(1);
    assert!(
        folder
            .read("a/b/docs/resources/unnamed.md")
            .contains("was removed")
    );
}

#[test]
fn no_catalog_version_differs_from_itself() {
    let (catalog, folder) = (Catalog::embedded(), Folder::new(&[]));
    for source in catalog.sources() {
        let target = format!("{source}@{}", catalog.versions(&source).pop().unwrap());
        folder
            .underpin(&format!("diff {target} {target}"))
            .exits(0)
            .says(&["No changes."]);
    }
}

#[test]
fn the_drafts_for_aws_leave_no_break_without_a_rule() {
    for (old, new, removed) in [
        ("4.67.0", "5.100.0", "aws_db_instance.name"),
        ("5.100.0", "6.46.0", "aws_eip.vpc"),
    ] {
        let folder = Folder::new(&[]);
        let command =
            format!("diff aws@{old} aws@{new} --draft-pack pack --notes docs --format markdown");
        let run = folder
            .underpin(&command)
            .exits(1)
            .says(&[&format!("`{removed}` was removed")]);
        assert!(run.out.len() < 65_536);
        let page = &removed["aws_".len()..removed.find('.').unwrap()];
        let note = format!("!> **Changed in version {new}:** `{removed}` was removed");
        assert!(
            folder
                .read(&format!("docs/resources/{page}.md"))
                .contains(&note)
        );

        let text = folder.read("pack/pack.hcl");
        let files = vec![underpin_rules::File {
            path: "pack.hcl".as_ref(),
            text: &text,
        }];
        assert_eq!(
            underpin_rules::check(&[files], &Catalog::embedded()),
            [""; 0]
        );
    }
}

#[test]
fn a_binary_is_the_same_as_its_catalog_version() {
    let binary = provider("tls", "4.3.0").binary;
    let run = sealed(
        &Folder::new(&[]),
        &["diff", "tls@4.3.0", binary.to_str().unwrap()],
    );
    run.exits(0).says(&["No changes."]);
}

#[test]
fn the_probe_finds_defaults_and_replacements_that_no_schema_shows() {
    let [old, new] =
        ["4.67.0", "5.100.0"].map(|it| provider("aws", it).binary.display().to_string());
    let probed = |old: &str| {
        let mut arguments = vec!["diff", old, &new, "--probe", "--format", "json"];
        for name in [
            "aws_cloudwatch_event_target",
            "aws_docdb_cluster",
            "aws_opensearch_domain",
        ] {
            arguments.extend(["--only", name]);
        }
        sealed(&Folder::new(&[]), &arguments)
    };
    let found = changes(&probed(&old).exits(1), true);
    for expected in [
        "default aws_cloudwatch_event_target.ecs_target.propagate_tags",
        "replacement aws_docdb_cluster.snapshot_identifier",
        "default aws_opensearch_domain.engine_version",
    ] {
        assert!(
            found.iter().any(|it| it == expected),
            "no {expected} in {found:?}"
        );
    }
    let same = probed(&new).exits(0).json();
    assert_eq!(same["changes"], json!([]));
    assert!(same["probe"]["answered"].as_u64() > Some(100), "{same}");
}
