mod aws;
mod bad_input;
mod impact;
mod openapi;
mod schemas;
mod soundness;

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use underpin_api::{Finding, Model, Pair};
use underpin_edit::Error;
use underpin_edit::files::{FileSystem, Memory};
use underpin_interface::graph::Direction;

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The first file is the model.
fn read_files(files: &[(&str, &str)]) -> Result<Model, Error> {
    let memory = Memory::new(files);
    Model::read(Path::new(files[0].0), files[0].1, &|file| memory.text(file))
}

fn read(text: &str) -> Result<Model, Error> {
    read_files(&[("api.yaml", text)])
}

#[track_caller]
fn pair(old: &str, new: &str) -> Pair {
    Pair::new(read(old).unwrap(), read(new).unwrap()).unwrap()
}

/// Such as `sent: Pet.name is now required`. A change that breaks nothing starts with `ok`.
fn line(finding: &Finding) -> String {
    let verdict = match finding.breaks[..] {
        [] => "ok",
        [Direction::Input] => "sent",
        [Direction::Output] => "received",
        _ => "both",
    };
    format!("{verdict}: {} {}", finding.path, finding.summary)
}

fn lines(pair: &Pair) -> Vec<String> {
    pair.findings().unwrap().iter().map(line).collect()
}

#[track_caller]
fn changes(old: &str, new: &str) -> Vec<String> {
    lines(&pair(old, new))
}

#[track_caller]
fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text.into(), |text: String, (old, new)| {
        assert!(text.contains(old), "no `{old}` to replace");
        text.replace(old, new)
    })
}

/// A description whose one operation takes and gives the schema `S`.
fn both_ways(schema: &str, others: &str) -> String {
    format!(
        "openapi: 3.1.0
paths:
  /s:
    put:
      requestBody: &body {{content: {{application/json: {{schema: {{$ref: '#/$defs/S'}}}}}}}}
      responses: {{200: *body}}
$defs: {{S: {schema}, {others}}}"
    )
}

/// Whether any change breaks what is sent, and what is received.
fn broken(pair: &Pair) -> [bool; 2] {
    let findings = pair.findings().unwrap();
    Direction::BOTH.map(|direction| findings.iter().any(|it| it.breaks.contains(&direction)))
}
