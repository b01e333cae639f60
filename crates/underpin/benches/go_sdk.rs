//! Times `upgrade --to plugin-sdk@2` on the provider in `UNDERPIN_GO_PROVIDER`, beside the
//! `v2upgrade` of the tf-sdk-migrator binary in `UNDERPIN_PEER_MIGRATOR` if that is given.
//!
//! The peer ends by running `go mod tidy`, which underpin leaves to the user. It gets a `go` that
//! does nothing, so that only the two rewrites are compared.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use underpin_testkit::{Cost, copy_of};

const ROUNDS: usize = 7;

fn main() {
    let ledger =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../go-sdk/tests/fixtures/ledger/before");
    let provider = env::var_os("UNDERPIN_GO_PROVIDER").map_or(ledger, PathBuf::from);
    let path = tempfile::tempdir().unwrap();
    std::fs::copy("/bin/true", path.path().join("go")).unwrap();

    let underpin = |verb| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_underpin"));
        command.args([verb, "--to", "plugin-sdk@2"]);
        command
    };
    let mut rows = vec![
        ("`check`", underpin("check")),
        ("`upgrade`", underpin("upgrade")),
    ];
    if let Some(peer) = env::var_os("UNDERPIN_PEER_MIGRATOR") {
        let mut command = Command::new(peer);
        command.args(["v2upgrade", "--sdk-version", "v2.31.0"]);
        command.env("PATH", path.path());
        rows.push(("tf-sdk-migrator", command));
    }

    let mut costs = vec![Vec::new(); rows.len()];
    for _ in 0..ROUNDS {
        for ((_, command), costs) in rows.iter_mut().zip(&mut costs) {
            let copy = copy_of(&provider);
            // The peer ends with 1 after its work if the provider has no folder `vendor`.
            costs.push(Cost::of(command.current_dir(copy.path()), &[0, 1]));
        }
    }
    Cost::print_head(&["command"]);
    for ((name, _), costs) in rows.iter().zip(costs) {
        Cost::typical(&costs).print_row(&[name]);
    }
}
