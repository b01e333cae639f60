//! Times `diff` on pairs of Pulumi schemas, beside pulumi/schema-tools.
//!
//! - `UNDERPIN_PULUMI_PAIRS`: folders, joined as in `PATH`, that each hold `old.json` and `new.json`.
//! - `UNDERPIN_PEER_SCHEMA_TOOLS`: the `schema-tools` binary, if it is to run too.

use std::env;
use std::process::Command;

use underpin_testkit::Cost;

const ROUNDS: usize = 7;

fn main() {
    let Some(pairs) = env::var_os("UNDERPIN_PULUMI_PAIRS") else {
        return eprintln!("nothing to time: set UNDERPIN_PULUMI_PAIRS");
    };
    let peer = env::var_os("UNDERPIN_PEER_SCHEMA_TOOLS");
    Cost::print_head(&["pair", "tool"]);
    for pair in env::split_paths(&pairs) {
        let [old, new] = ["old.json", "new.json"].map(|name| pair.join(name));
        let mut ours = Command::new(env!("CARGO_BIN_EXE_underpin"));
        ours.arg("diff").args([&old, &new]);
        let theirs = peer.as_ref().map(|peer| {
            let mut command = Command::new(peer);
            // With two paths it reads nothing else, and `-m -1` prints every change, as `diff` does.
            command.args(["compare", "--provider", "any", "-m", "-1", "--old-path"]);
            command.arg(&old).arg("--new-path").arg(&new);
            command
        });
        let mut commands = Vec::from_iter([ours].into_iter().chain(theirs));
        let costs = Cost::in_turns(&mut commands, &[0, 1], ROUNDS);
        let name = pair.file_name().unwrap_or_default().display();
        let megabytes = new.metadata().unwrap().len() as f64 / 1e6;
        for (tool, cost) in ["underpin", "schema-tools"].iter().zip(costs) {
            cost.print_row(&[&format!("{name}, {megabytes:.2} MB"), tool]);
        }
    }
}
