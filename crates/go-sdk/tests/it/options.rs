//! What only the author can ask for.

use std::path::Path;

use underpin_go_sdk::{Options, Provider};

use crate::{attempt, left, test_files, upgraded};

pub fn with_block(path: &str) -> Options {
    Options {
        debug_flag: true,
        blocks: vec![path.into()],
        provider: Some(Provider {
            source: "acme/ledger".into(),
            release: Some([1, 4, 0]),
        }),
        ..Options::default()
    }
}

#[test]
fn a_map_becomes_a_block_with_an_upgrader_and_a_pack() {
    let mut files = test_files("fixtures/ledger/before");
    let account = files.get_mut(Path::new("ledger/account.go")).unwrap();
    *account += "\nfunc _(d *schema.ResourceData) { d.Get(\"quota.unit\") }\n";
    let line = account.lines().count();
    let (after, upgrade) = upgraded(&files, &with_block("ledger_account.quota"));
    for (path, part) in [
        (
            "ledger/account.go",
            "return sdkv1.MapsBecameBlocks(0, []string{\"quota\"}, &schema.Resource{\n",
        ),
        ("ledger/account.go", "\t\tSchemaVersion: 1,\n"),
        (
            "ledger/account.go",
            "schema.TypeList,\n\t\t\t\tOptional: true,\n\t\t\t\tMaxItems: 1,\n\t\t\t\tElem: &schema.Resource{",
        ),
        (
            "packs/ledger/2/pack.hcl",
            "from   = \"1.4.0\"\n  to     = \"2.0.0\"\n",
        ),
        (
            "main.go",
            "Debug:        *debug,\n\t\tProviderAddr: \"registry.terraform.io/acme/ledger\",\n",
        ),
    ] {
        assert!(after[Path::new(path)].contains(part), "{path} lacks {part}");
    }
    assert_eq!(
        left(&files, &upgrade),
        [
            "24 exists deprecated".into(),
            format!("{line} block review")
        ]
    );
}

#[test]
fn a_block_that_cannot_be_made_is_refused() {
    let files = test_files("fixtures/ledger/before");
    for (path, cause) in [
        ("ledger_account", "cannot take"),
        ("ledger_account.holder.who", "cannot take"),
        ("ledger_other.quota", "found no literal"),
        ("ledger_account.other", "does not spell"),
        ("ledger_account.name", "is no `TypeMap`"),
    ] {
        let message = attempt(&files, &with_block(path)).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}
