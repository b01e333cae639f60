//! Times whole processes: `upgrade` beside `terraform 0.12upgrade`, on code for Terraform 0.11.

use std::path::Path;
use std::process::Command;

use underpin_testkit::{Cost, Network, TERRAFORM_0_12, copy_of, provider};

const ROUNDS: usize = 9;

fn main() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/terraform-0.11");
    let (network, providers) = (Network::new(), [provider("aws", "2.70.0")]);
    let (mut official, mut ours) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        // It takes one module at a time, so it is timed on less: the root alone, after `init`.
        let copy = copy_of(&example);
        let root = TERRAFORM_0_12.root(copy.path(), &providers).on(&network);
        root.init();
        official.push(Cost::of(&mut root.command(&["0.12upgrade", "-yes"]), &[0]));

        let copy = copy_of(&example);
        let mut upgrade = Command::new(env!("CARGO_BIN_EXE_underpin"));
        upgrade.args(["upgrade", "--to", "terraform@1"]);
        ours.push(Cost::of(upgrade.current_dir(copy.path()), &[0]));
    }
    let (official, ours) = (Cost::typical(&official), Cost::typical(&ours));
    println!(
        "`terraform 0.12upgrade`: {:.0?} wall, {:.0?} CPU",
        official.wall, official.cpu
    );
    println!(
        "`underpin upgrade`: {:.0?} wall, {:.0?} CPU",
        ours.wall, ours.cpu
    );
    println!(
        "{:.0} times faster in wall time, {:.0} in CPU time",
        official.wall.div_duration_f64(ours.wall),
        official.cpu.div_duration_f64(ours.cpu)
    );
}
