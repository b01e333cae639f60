//! `--to plugin-sdk@2`.

use super::Folder;

const GO_MOD: &str =
    "module example.com/cdn\n\nrequire github.com/hashicorp/terraform-plugin-sdk v1.17.2\n";

const PROVIDER: &str = r#"package cdn

import "github.com/hashicorp/terraform-plugin-sdk/helper/schema"

var provider = &schema.Provider{ResourcesMap: map[string]*schema.Resource{
	"cdn_site": {
		Schema: map[string]*schema.Schema{
			"origin": {Type: schema.TypeMap, Optional: true, Elem: &schema.Resource{}},
		},
	},
}}
"#;

fn provider() -> Folder {
    Folder::new(&[("go.mod", GO_MOD), ("cdn.go", PROVIDER)])
}

#[test]
fn check_fails_until_the_upgrade_and_its_rules_are_explained() {
    let folder = provider();
    let check = folder.underpin("check --to plugin-sdk@2");
    assert_eq!(check.code, 1, "{check:?}");
    assert!(check.out.contains("plugin-sdk@2/map"), "{check:?}");
    assert_eq!(folder.read("cdn.go"), PROVIDER);

    let upgrade = folder.underpin("upgrade --to plugin-sdk@2.40");
    assert!(
        upgrade.code == 0 && upgrade.out.contains("go mod tidy"),
        "{upgrade:?}"
    );
    assert!(folder.read("go.mod").ends_with("/v2 v2.40.0\n"));
    assert_eq!(folder.underpin("check --to plugin-sdk@2").code, 0);
    assert!(
        folder
            .underpin("explain plugin-sdk@2/map")
            .out
            .contains("map of strings")
    );
}

#[test]
fn flags_that_do_not_fit_are_refused() {
    let folder = provider();
    folder.refuses("upgrade --to plugin-sdk@3", &["plugin-sdk@3"]);
    folder.refuses("upgrade --to plugin-sdk@2 --to aws@6", &["no other --to"]);
    folder.refuses("upgrade --debug-flag", &["--to plugin-sdk@2"]);
}

#[test]
fn the_drafted_pack_carries_a_user_from_the_map_to_the_block() {
    let folder = provider();
    let run = folder
        .underpin("upgrade --to plugin-sdk@2 --block cdn_site.origin --provider acme/cdn@1.4.0");
    assert_eq!(run.code, 0, "{run:?}");
    assert!(
        folder
            .read("internal/sdkv1/blocks.go")
            .contains("func MapsBecameBlocks")
    );

    let port = r#"{"attributes": {"port": {"type": "number", "optional": true}}}"#;
    let map = r#""attributes": {"origin": {"type": ["map", "string"], "optional": true}}"#;
    let block = format!(
        r#""block_types": {{"origin": {{"nesting_mode": "list", "max_items": 1, "block": {port}}}}}"#
    );
    for (version, body) in [("1.4.0", map), ("2.0.0", &block)] {
        let site = format!(
            r#"{{"resource_schemas": {{"cdn_site": {{"version": 0, "block": {{{body}}}}}}}}}"#
        );
        let schemas = format!(
            r#"{{"format_version": "1.0", "provider_schemas": {{"registry.terraform.io/acme/cdn": {site}}}}}"#
        );
        folder.write("schema.json", schemas);
        let added = folder.underpin(&format!(
            "catalog add schema.json --source acme/cdn --version {version}"
        ));
        assert_eq!(added.code, 0, "{added:?}");
    }
    let versions = "terraform {\n  required_providers {\n    cdn = { source = \"acme/cdn\", version = \"1.4.0\" }\n  }\n}\n";
    folder.write("user/versions.tf", versions);
    folder.write(
        "user/main.tf",
        "resource \"cdn_site\" \"a\" {\n  origin = {\n    port = 443\n  }\n}\n",
    );
    let run = folder.underpin("upgrade user --to acme/cdn@2 --pack packs/cdn/2");
    assert!(
        run.code == 0 && run.out.contains("was a map of strings"),
        "{run:?}"
    );
    assert_eq!(
        folder.read("user/main.tf"),
        "resource \"cdn_site\" \"a\" {\n  origin {\n    port = 443\n  }\n}\n"
    );
}
