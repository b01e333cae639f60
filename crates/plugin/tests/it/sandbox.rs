//! What a program can reach at each level, tried on a listener and files of the test's own.

use std::net::TcpListener;
use std::path::PathBuf;

use underpin_plugin::{Isolation, Sandbox, View, scratch_dir};

/// Whether each attempt succeeds: the network, a private file, a granted one, and a write to that.
fn reach(level: Isolation, sees_everything: bool) -> [bool; 4] {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (scratch, outside) = (scratch_dir().unwrap(), tempfile::tempdir().unwrap());
    let [private, granted]: [PathBuf; 2] =
        ["private", "granted"].map(|name| outside.path().join(name));
    for file in [&private, &granted] {
        std::fs::write(file, "text").unwrap();
    }
    let sandbox = Sandbox::at_most(level, scratch.path()).unwrap();
    assert_eq!(
        sandbox.isolation(),
        level,
        "this system does not allow the level under test"
    );
    let succeeds = |script: String| {
        let view = if sees_everything {
            View::Everything
        } else {
            View::Only(std::slice::from_ref(&granted))
        };
        let mut command = sandbox
            .command("/bin/bash".as_ref(), scratch.path(), view)
            .unwrap();
        command
            .args(["-c", &script])
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(succeeds(
        "touch $HOME/file && [ -z \"$CARGO_MANIFEST_DIR\" ]".into()
    ));
    assert!(scratch.path().join("home/file").exists());
    [
        format!(
            ": </dev/tcp/127.0.0.1/{}",
            listener.local_addr().unwrap().port()
        ),
        format!("cat {private:?}"),
        format!("cat {granted:?}"),
        format!("echo >> {granted:?}"),
    ]
    .map(succeeds)
}

#[test]
fn each_level_holds_what_it_promises() {
    assert_eq!(reach(Isolation::Full, false), [false, false, true, false]);
    assert_eq!(reach(Isolation::Full, true), [false, true, true, false]);
    assert_eq!(reach(Isolation::Network, false), [false, true, true, true]);
    assert_eq!(reach(Isolation::Environment, false), [true; 4]);
}
