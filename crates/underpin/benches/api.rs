//! Times `diff` on two versions of an API, beside oasdiff.
//!
//! `UNDERPIN_API_PAIRS` lists the files, old and new in turn, with spaces between them.
//! `UNDERPIN_PEER_OASDIFF` is the peer's binary.

use std::env;
use std::path::Path;
use std::process::Command;

use underpin_testkit::Cost;

const ROUNDS: usize = 3;

fn main() {
    let Ok(files) = env::var("UNDERPIN_API_PAIRS") else {
        return eprintln!("nothing to time: set UNDERPIN_API_PAIRS to `OLD NEW`");
    };
    let peer = env::var_os("UNDERPIN_PEER_OASDIFF");
    Cost::print_head(&["description", "command"]);
    for pair in Vec::from_iter(files.split_whitespace()).chunks(2) {
        let mut commands = vec![Command::new(env!("CARGO_BIN_EXE_underpin"))];
        commands.extend(peer.iter().map(Command::new));
        // `breaking` is the least that the peer can be asked for.
        for (command, verb) in commands.iter_mut().zip(["diff", "breaking"]) {
            command.arg(verb).args(pair).args(["--format", "json"]);
        }
        let new = Path::new(pair[pair.len() - 1]);
        let megabytes = new.metadata().unwrap().len() as f64 / 1e6;
        let label = format!("{}, {megabytes:.1} MB", new.file_name().unwrap().display());
        let costs = Cost::in_turns(&mut commands, &[0, 1], ROUNDS);
        for (name, cost) in ["underpin", "oasdiff"].iter().zip(costs) {
            cost.print_row(&[&label, name]);
        }
    }
}
