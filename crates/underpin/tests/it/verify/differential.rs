//! `verify` against real plans, with a real refresh on moto.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::Arc;

use serde_json::{Value, json};
use underpin_plugin::grpc::{self, Client, Status};
use underpin_plugin::wire::Message;
use underpin_plugin::{Method, Protocol};
use underpin_testkit::{Moto, Network, Provider, TERRAFORM, provider, stdout_of};

use super::estate::{Dice, Estate, SERVICES, uses_type};
use super::{Bench, requirement};

/// Addresses, each with `destroy` or `replace`.
type Losses = BTreeSet<(String, String)>;

#[derive(Debug, Default)]
struct Tally {
    changes: usize,
    with_losses: usize,
    instances_lost: usize,
    inconclusive: usize,
    /// Drawn, and refused by the real engine. They do not count as changes.
    invalid: usize,
    disagreements: Vec<String>,
}

#[test]
fn a_sample_agrees_with_real_plans() {
    compare(1, ("3.74.1", "6.46.0"), 10).check();
}

#[test]
#[ignore = "takes about ten minutes"]
fn two_hundred_changes_agree_with_real_plans() {
    let mut tally = Tally::default();
    let versions = [
        ("3.74.1", "3.74.1"),
        ("3.74.1", "6.46.0"),
        ("6.46.0", "6.46.0"),
        ("4.67.0", "6.46.0"),
    ];
    let runs = (2..)
        .zip(versions)
        .map(|(seed, versions)| std::thread::spawn(move || compare(seed, versions, 50)));
    for run in runs.collect::<Vec<_>>() {
        tally.add(run.join().unwrap());
    }
    println!("{tally:#?}");
    tally.check();
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.changes += other.changes;
        self.with_losses += other.with_losses;
        self.instances_lost += other.instances_lost;
        self.inconclusive += other.inconclusive;
        self.invalid += other.invalid;
        self.disagreements.extend(other.disagreements);
    }

    fn check(&self) {
        assert!(self.disagreements.is_empty(), "{self:#?}");
        assert!(self.inconclusive * 20 <= self.changes, "{self:#?}");
        assert!(
            0 < self.with_losses && self.with_losses < self.changes,
            "{self:#?}"
        );
    }
}

fn compare(seed: u64, (old, new): (&str, &str), changes: usize) -> Tally {
    let providers = [provider("aws", old), provider("aws", new)];
    let bench = Bench::new(&providers[..if old == new { 1 } else { 2 }]);
    let (network, mut dice) = (Network::new(), Dice(seed));
    let moto = network.moto();
    let write = |side: &str, estate: &Estate, version: &str| {
        let (root, part) = estate.code();
        let style = if version.starts_with('3') {
            "s3_force_path_style"
        } else {
            "s3_use_path_style"
        };
        let endpoints = moto
            .provider_override(None, SERVICES)
            .replace("max_retries", &format!("{style} = true\nmax_retries"));
        bench.write(
            &format!("{side}/main.tf"),
            &(requirement("aws", version) + &root),
        );
        bench.write(&format!("{side}/part/main.tf"), &part);
        bench.write(&format!("{side}/moto_override.tf"), &endpoints);
    };

    let estate = Estate::new(&mut dice);
    write("old", &estate, old);
    let real = Real::start(&network, &moto, &providers[0], &bench.path("old"));
    real.run(&["apply", "-auto-approve"]);
    real.run(&["apply", "-auto-approve", "-refresh-only"]);
    let shown: Value = serde_json::from_str(&real.run(&["show", "-json"])).unwrap();
    let resources = shown["values"]["root_module"]["resources"]
        .as_array()
        .unwrap();
    let ids: BTreeMap<_, _> = resources
        .iter()
        .map(|it| (text(&it["address"]), text(&it["values"]["id"])))
        .collect();
    drop(real);

    write("new", &estate, new);
    fs::copy(
        bench.path("old/terraform.tfstate"),
        bench.path("new/terraform.tfstate"),
    )
    .unwrap();
    let real = Real::start(&network, &moto, &providers[1], &bench.path("new"));
    let mut tally = Tally::default();
    while tally.changes < changes {
        let (changed, what) = estate.changed(&mut dice, &ids);
        write("new", &changed, new);
        let Some(losses) = real.losses() else {
            tally.invalid += 1;
            assert!(
                tally.invalid < 10 + tally.changes / 4,
                "the real engine refuses too many, such as {what}"
            );
            continue;
        };
        let report = bench.verify(&[]).json();
        let instances = report["instances"].as_array().unwrap();
        let is_undecided = |address: &str| {
            instances.is_empty()
                || instances
                    .iter()
                    .any(|it| it["address"] == address && it["verdict"] == "inconclusive")
        };
        let condemned = instances
            .iter()
            .filter(|it| it["verdict"] == "destroys" && it["action"] != "update");
        let predicted: Losses = condemned
            .map(|it| (text(&it["address"]), text(&it["action"])))
            .collect();
        let decided: Losses = losses
            .iter()
            .filter(|(address, _)| !is_undecided(address))
            .cloned()
            .collect();
        if predicted != decided {
            tally.disagreements.push(format!(
                "seed {seed}, {what}: a real plan gives {losses:?}, and verify {predicted:?}"
            ));
        }
        let has_doubts = report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["kind"] == "undecided");
        if has_doubts {
            println!("inconclusive: seed {seed}, {what}: {}", report["findings"]);
        }
        tally.changes += 1;
        println!(
            "{seed}.{} {what}: {}, {} lost",
            tally.changes,
            report["verdict"],
            losses.len()
        );
        tally.with_losses += usize::from(!losses.is_empty());
        tally.instances_lost += losses.len();
        tally.inconclusive += usize::from(has_doubts);
    }
    println!("seed {seed}, aws {old} to {new}: {tally:?}");
    tally
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

/// The real engine in one folder. One provider process serves all its runs, which saves seconds on each.
struct Real<'a> {
    root: underpin_testkit::Root<'a>,
    provider: Child,
    attachment: String,
}

impl<'a> Real<'a> {
    fn start(network: &'a Network, moto: &'a Moto, aws: &Provider, dir: &Path) -> Self {
        let mut command = network.command(&aws.binary);
        command
            .envs(moto.environment())
            .env("TMPDIR", dir.parent().unwrap())
            .env("PLUGIN_PROTOCOL_VERSIONS", "5");
        command.env(
            "TF_PLUGIN_MAGIC_COOKIE",
            "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
        );
        for logger in ["TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_PROVIDER_AWS"] {
            command.env(logger, "off");
        }
        command.env("GOGC", "400");
        let mut provider = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let greeting = BufReader::new(provider.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let socket = dir.with_extension("sock");
        relay(greeting.split('|').nth(3).unwrap().into(), &socket);
        let address = json!({"Network": "unix", "String": socket});
        let settings = json!({"Protocol": "grpc", "ProtocolVersion": 5, "Pid": provider.id(), "Test": true, "Addr": address});
        let attachment = json!({"registry.terraform.io/hashicorp/aws": settings}).to_string();
        let real = Self {
            root: TERRAFORM.root(dir, &[]).on(network).against(moto),
            provider,
            attachment,
        };
        real.run(&["get"]);
        real
    }

    fn run(&self, arguments: &[&str]) -> String {
        stdout_of(
            self.root
                .command(arguments)
                .env("TF_REATTACH_PROVIDERS", &self.attachment),
        )
    }

    /// `None` if the engine refuses the code.
    fn losses(&self) -> Option<Losses> {
        let mut command = self.root.command(&["plan", "-json"]);
        let output = command
            .env("TF_REATTACH_PROVIDERS", &self.attachment)
            .output()
            .unwrap();
        let events = output
            .stdout
            .lines()
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        let loss = |event: Value| {
            let action = match event["change"]["action"]
                .as_str()
                .filter(|_| event["type"] == "planned_change")?
            {
                "delete" => "destroy",
                "replace" => "replace",
                _ => return None,
            };
            Some((
                text(&event["change"]["resource"]["addr"]),
                action.to_owned(),
            ))
        };
        output
            .status
            .success()
            .then(|| events.filter_map(loss).collect())
    }
}

impl Drop for Real<'_> {
    fn drop(&mut self) {
        _ = self.provider.kill();
        _ = self.provider.wait();
    }
}

/// Passes every call on untouched, but configures the provider once, and serves a schema of the
/// estates' types alone. Those two calls would take most of each plan's time.
fn relay(provider: PathBuf, socket: &Path) {
    let listener = UnixListener::bind(socket).unwrap();
    listener.set_nonblocking(true).unwrap();
    let serve = async move {
        let (client, schema_path) = (
            Client::connect(&provider).await.unwrap(),
            Protocol::V5.path(Method::Schema),
        );
        let mut schema =
            Message::parse(client.call(&schema_path, Default::default()).await.unwrap()).unwrap();
        for field in [2, 3, 8, 9, 11] {
            let used = schema
                .messages(field)
                .unwrap()
                .into_iter()
                .filter(|entry| uses_type(&entry.text(1)));
            schema = used.fold(schema.without(field), |schema, entry| {
                schema.and(field, entry)
            });
        }
        let (shared, listener) = (
            Arc::new((
                client,
                schema_path,
                schema.encode(),
                tokio::sync::OnceCell::new(),
            )),
            tokio::net::UnixListener::from_std(listener).unwrap(),
        );
        while let Ok((stream, _)) = listener.accept().await {
            let shared = shared.clone();
            tokio::spawn(grpc::serve(stream, move |path, request| {
                let shared = shared.clone();
                async move {
                    let (client, schema_path, schema, configured) = &*shared;
                    match &path {
                        path if path == schema_path => Ok(schema.clone()),
                        path if path.ends_with("/Configure") => configured
                            .get_or_init(|| client.call(path, request))
                            .await
                            .clone(),
                        path if path.starts_with("/tfplugin") => client.call(path, request).await,
                        _ => Err(Status::new(Status::UNIMPLEMENTED, "not relayed")),
                    }
                }
            }));
        }
    };
    std::thread::spawn(|| {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap()
            .block_on(serve)
    });
}
