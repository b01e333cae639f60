//! `verify` beside the stock commands that give the same two plans.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use underpin_testkit::{Network, TERRAFORM, provider, stdout_of};

use super::{Bench, processes};

const ROUNDS: usize = 3;
const SERVICES: &[&str] = &[
    "autoscaling",
    "cloudwatchevents",
    "cloudwatchlogs",
    "ec2",
    "elb",
    "elbv2",
    "iam",
    "kms",
    "rds",
    "s3",
    "s3control",
    "sns",
    "sts",
];

#[derive(Clone, Copy, Debug)]
struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    /// Of all its processes at one moment, with shared pages counted once.
    peak_megabytes: f64,
}

/// `UNDERPIN_ESTATE` may name a folder with `before` on aws 3 and `after` on aws 6.
#[test]
#[ignore = "a benchmark: run it alone, with --release"]
fn is_faster_and_no_larger_than_the_stock_commands() {
    let providers = [provider("aws", "3.74.1"), provider("aws", "6.46.0")];
    let bench = Bench::new(&providers);
    let copy = |from: PathBuf, side| {
        stdout_of(
            Command::new("cp")
                .args(["-R", "--no-preserve=mode"])
                .arg(from)
                .arg(bench.path(side)),
        )
    };
    if let Some(estate) = std::env::var_os("UNDERPIN_ESTATE").map(PathBuf::from) {
        copy(estate.join("before"), "old");
        copy(estate.join("after"), "new");
        _ = fs::remove_file(bench.path("old/terraform.tfstate"));
    } else {
        for side in ["old", "new"] {
            copy(
                Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/estate"),
                side,
            );
            // moto does not speak the protocol by which aws 6 reads an alarm.
            let file = format!("{side}/database.tf");
            bench.write(
                &file,
                bench
                    .read(&file)
                    .split("resource \"aws_cloudwatch_metric_alarm\"")
                    .next()
                    .unwrap(),
            );
            bench.write(
                &format!("{side}/terraform.tfvars"),
                "database_password = \"not-a-secret\"\n",
            );
        }
        stdout_of(&mut bench.command(&[
            "upgrade",
            "new",
            "--from",
            "aws@3.74.1",
            "--to",
            "aws@6.46.0",
            "--deprecated",
        ]));
    }

    let network = Network::new();
    let moto = network.moto();
    let versions = bench.read("old/versions.tf");
    let aliases = versions
        .lines()
        .filter(|line| line.trim_start().starts_with("alias "))
        .map(|line| line.split('"').nth(1));
    let endpoints: String = aliases
        .chain([None])
        .map(|alias| moto.provider_override(alias, SERVICES))
        .collect();
    let roots = [("old", &providers[..1]), ("new", &providers[1..])].map(|(side, providers)| {
        bench.write(&format!("{side}/moto_override.tf"), &endpoints);
        (
            side,
            TERRAFORM
                .root(&bench.path(side), providers)
                .on(&network)
                .against(&moto),
        )
    });
    roots[0].1.init();
    roots[0].1.run(&["apply", "-auto-approve"]);
    roots[0].1.run(&["apply", "-auto-approve", "-refresh-only"]);
    fs::copy(
        bench.path("old/terraform.tfstate"),
        bench.path("new/terraform.tfstate"),
    )
    .unwrap();

    let forget_init = |side: &str| {
        _ = fs::remove_dir_all(bench.path(side).join(".terraform"));
        _ = fs::remove_file(bench.path(side).join(".terraform.lock.hcl"));
    };
    let stock = || {
        for (side, root) in &roots {
            forget_init(side);
            for arguments in [
                &["init"][..],
                &["plan", "-out", "plan"],
                &["show", "-json", "plan"],
            ] {
                stdout_of(root.command(arguments).env("TMPDIR", bench.path("tmp")));
            }
            forget_init(side);
        }
    };
    let verify = || {
        drop(stdout_of(
            bench
                .verify_command(&[])
                .env("XDG_CACHE_HOME", bench.path("cache")),
        ))
    };
    let rounds: Vec<_> = (0..ROUNDS)
        .map(|_| {
            _ = fs::remove_dir_all(bench.path("cache"));
            [
                measure(&bench, stock),
                measure(&bench, verify),
                measure(&bench, verify),
            ]
        })
        .collect();
    let median = |column: usize, part: fn(&Cost) -> f64| {
        let mut values: Vec<_> = rounds.iter().map(|round| part(&round[column])).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    let [stock, cold, warm] = [0, 1, 2].map(|column| Cost {
        seconds: median(column, |cost| cost.seconds),
        cpu_seconds: median(column, |cost| cost.cpu_seconds),
        peak_megabytes: median(column, |cost| cost.peak_megabytes),
    });
    println!("stock: {stock:.2?}\ncold:  {cold:.2?}\nwarm:  {warm:.2?}");
    assert!(warm.seconds * 10.0 <= stock.seconds && cold.seconds * 3.0 <= stock.seconds);
    assert!(warm.peak_megabytes.max(cold.peak_megabytes) <= stock.peak_megabytes);
}

fn measure(bench: &Bench, work: impl FnOnce()) -> Cost {
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let sampler = scope.spawn(|| {
            let mut peak = 0.0_f64;
            while !is_done.load(Ordering::Relaxed) {
                peak = peak.max(
                    processes(bench, "")
                        .iter()
                        .filter_map(|id| kilobytes(id))
                        .sum(),
                );
                std::thread::sleep(Duration::from_millis(100));
            }
            peak
        });
        let (started, cpu_before) = (Instant::now(), cpu_of_children());
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        let (seconds, cpu_seconds) = (
            started.elapsed().as_secs_f64(),
            cpu_of_children() - cpu_before,
        );
        is_done.store(true, Ordering::Relaxed);
        outcome.unwrap();
        Cost {
            seconds,
            cpu_seconds,
            peak_megabytes: sampler.join().unwrap() / 1024.0,
        }
    })
}

fn kilobytes(id: &str) -> Option<f64> {
    let memory = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    memory
        .lines()
        .find_map(|line| line.strip_prefix("Pss:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

/// `cutime` and `cstime`, which count hundredths of a second.
fn cpu_of_children() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
        .sum()
}
