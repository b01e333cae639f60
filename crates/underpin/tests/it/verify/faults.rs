//! Bad input, and programs that crash or hang.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use underpin_testkit::{TERRAFORM_0_12, stdout_of};

use super::{Bench, pet, processes};

fn script(bench: &Bench, name: &str, text: &str) {
    bench.write(name, &format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(bench.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// An engine that does as `text` says when it is to plan.
fn faulty_engine(bench: &Bench, text: &str) {
    script(
        bench,
        "engine",
        &format!(
            "if [ \"$1\" = plan ]; then {text}; fi\nexec {} \"$@\"",
            bench.engine.binary().display()
        ),
    );
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn signal(name: &str, id: &str) {
    stdout_of(Command::new("sh").args(["-c", "kill -s $0 $1", name, id]));
}

/// Starts a run, and waits until its engine is about to plan. It goes on once `go` exists.
fn paused(bench: &Bench, more: &[&str]) -> Child {
    faulty_engine(
        bench,
        &format!(
            "until [ -e {} ]; do sleep 0.0501; done",
            bench.path("go").display()
        ),
    );
    let mut command = bench.verify_command(&[&["--engine", "./engine"], more].concat());
    let child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until("the engine waits", || {
        !processes(bench, "0.0501").is_empty()
    });
    child
}

#[test]
fn a_state_that_cannot_be_used_is_named() {
    let bench = Bench::applied(&pet("dog", ""), &pet("dog", "length = 2"));
    let state = bench.read("old/terraform.tfstate");
    for (text, cause) in [
        (&state[..state.len() / 2], "ends too early"),
        ("", "ends too early"),
        (
            &state.replacen("\"version\": 4", "\"version\": 5", 1),
            "format 5",
        ),
        (
            &state.replace("provider[\\\"", "provider[\\\"?"),
            "bad provider address",
        ),
    ] {
        bench.write("bad.tfstate", text);
        bench.verify(&["--state", "bad.tfstate"]).fails(cause);
    }
    bench.write(
        "newer.tfstate",
        &state.replace("\"schema_version\": 0", "\"schema_version\": 9"),
    );
    bench
        .verify(&["--state", "newer.tfstate"])
        .gives("inconclusive", 3, &["undecided"])
        .says("newer provider version");
}

#[test]
fn bad_code_is_placed() {
    let bench = Bench::applied(&pet("dog", ""), &pet("dog", "colour = 2"));
    bench
        .verify(&[])
        .gives("inconclusive", 3, &["undecided null [] new/main.tf:2"])
        .says("Unsupported argument");
    bench.write("new/main.tf", "\nresource {{");
    bench.verify(&[]).fails("new/main.tf:2");
}

#[test]
fn an_engine_that_is_unfit_crashes_or_hangs_is_named() {
    let bench = Bench::applied(&pet("dog", ""), &pet("dog", "length = 2"));
    bench
        .verify(&["--engine", "./none"])
        .fails("cannot find the engine");
    bench
        .verify(&["--engine", TERRAFORM_0_12.binary().to_str().unwrap()])
        .fails("too old");
    faulty_engine(&bench, "echo 'panic: out of luck' >&2; exit 11");
    bench
        .verify(&["--engine", "./engine"])
        .gives("inconclusive", 3, &["undecided"])
        .says("the engine crashed: panic: out of luck");
    faulty_engine(&bench, "sleep 600");
    bench
        .verify(&["--engine", "./engine", "--timeout", "3"])
        .fails("hung");
    assert_eq!(processes(&bench, ""), [""; 0]);
}

#[test]
fn a_provider_that_does_not_start_is_named() {
    let bench = Bench::applied(&pet("dog", ""), &pet("dog", "length = 2"));
    script(&bench, "provider", "exit 1");
    bench
        .verify(&["--provider", "random=provider"])
        .fails("did not greet as a provider does");
    script(&bench, "provider", "sleep 600");
    bench
        .verify(&["--provider", "random=provider", "--timeout", "3"])
        .fails("no answer in 3 seconds");
    assert_eq!(processes(&bench, ""), [""; 0]);
}

#[test]
fn a_provider_that_dies_or_hangs_midway_is_never_a_pass() {
    for name in ["KILL", "STOP"] {
        // With no state and no old plan there is nothing to go on with, so the fault is the report.
        let bench = Bench::random(&pet("dog", ""), &pet("dog", "length = 2"));
        let child = paused(&bench, &["--timeout", "5"]);
        signal(name, &processes(&bench, "terraform-provider-random")[0]);
        bench.write("go", "");
        let ran = super::Ran(child.wait_with_output().unwrap());
        assert_eq!(
            ran.says(if name == "KILL" {
                "3.9.0 crashed"
            } else {
                "3.9.0 hung"
            })
            .0
            .status
            .code(),
            Some(3)
        );
        assert_eq!(processes(&bench, ""), [""; 0]);
    }
}

#[test]
fn a_signal_leaves_no_process_and_no_copy() {
    let bench = Bench::applied(&pet("dog", ""), &pet("dog", "length = 2"));
    let is_clean = || {
        processes(&bench, "").is_empty() && fs::read_dir(bench.path("tmp")).unwrap().count() == 0
    };
    for name in ["INT", "TERM", "KILL"] {
        let child = paused(&bench, &[]);
        assert!(!is_clean());
        signal(name, &child.id().to_string());
        let ran = super::Ran(child.wait_with_output().unwrap());
        if name == "KILL" {
            wait_until("the sweeper is done", is_clean);
        } else {
            ran.fails("interrupted");
            assert!(is_clean());
        }
    }
}
