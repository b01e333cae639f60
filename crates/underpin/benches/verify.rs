//! `verify` beside the stock commands that give the same two plans.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use underpin_testkit::{Mirror, Network, TERRAFORM, provider, sealed, stdout_of};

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

/// A folder with the code in `old` and `new`, and with its own `tmp`.
struct Bench(tempfile::TempDir);

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }
}

/// `UNDERPIN_ESTATE` may name a folder with `before` on aws 3 and `after` on aws 6.
fn main() {
    let providers = [provider("aws", "3.74.1"), provider("aws", "6.46.0")];
    let bench = Bench(tempfile::tempdir().unwrap());
    fs::create_dir(bench.path("tmp")).unwrap();
    let mirror = Mirror::of(&providers);
    let underpin = |arguments: &[&str]| {
        let mut command = sealed(env!("CARGO_BIN_EXE_underpin"));
        command.current_dir(bench.path("")).args(arguments);
        command.env("TF_CLI_CONFIG_FILE", mirror.cli_config());
        command
            .env("XDG_CACHE_HOME", bench.path("cache"))
            .env("TMPDIR", bench.path("tmp"));
        command
    };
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
        stdout_of(&mut underpin(&[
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
        let mut command = underpin(&["verify", "new", "--base", "old", "--engine"]);
        stdout_of(command.arg(TERRAFORM.binary()));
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
    println!(
        "| | wall | CPU | peak memory of all processes | times faster, wall | times faster, CPU |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, cost) in [
        ("stock", stock),
        ("`verify`, first run", cold),
        ("`verify`, schemas cached", warm),
    ] {
        let Cost {
            seconds,
            cpu_seconds,
            peak_megabytes,
        } = cost;
        let (wall, cpu) = (stock.seconds / seconds, stock.cpu_seconds / cpu_seconds);
        println!(
            "| {name} | {seconds:.2} s | {cpu_seconds:.2} s | {peak_megabytes:.0} MB | {wall:.1} | {cpu:.1} |"
        );
    }
}

fn measure(bench: &Bench, work: impl FnOnce()) -> Cost {
    let is_done = AtomicBool::new(false);
    let own = format!("TMPDIR={}", bench.path("tmp").display());
    std::thread::scope(|scope| {
        let sampler = scope.spawn(|| {
            let mut peak = 0.0_f64;
            while !is_done.load(Ordering::Relaxed) {
                let processes = fs::read_dir("/proc").unwrap().flatten();
                peak = peak.max(processes.filter_map(|it| kilobytes(&it.path(), &own)).sum());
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

/// The memory of a process that has `own` in its environment.
fn kilobytes(process: &Path, own: &str) -> Option<f64> {
    let environment = fs::read(process.join("environ")).ok()?;
    String::from_utf8_lossy(&environment).find(own)?;
    let memory = fs::read_to_string(process.join("smaps_rollup")).ok()?;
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
