use std::fs;

use proptest::prelude::*;
use serde_json::json;
use underpin_testkit::TERRAFORM;

use super::*;

const SECRET: &str = "hunter2";

fn sample() -> String {
    let state = json!({
        "version": 4,
        "resources": [{
            "module": "module.a[0].module.b",
            "mode": "data",
            "type": "t",
            "name": "n",
            "instances": [
                { "index_key": 1, "attributes": { "id": "new", "password": SECRET } },
                { "index_key": 1, "deposed": "00000001", "attributes": { "id": "old" } },
                { "index_key": 2, "attributes_flat": { "id": "flat" } },
            ],
        }],
    });
    state.to_string()
}

fn ids(state: &State) -> Vec<&str> {
    let ids = state.instances().map(|it| it.attribute("id")?.as_str());
    ids.map(Option::unwrap).collect()
}

#[test]
fn reads_what_the_engine_wrote() {
    let dir = tempfile::tempdir().unwrap();
    let root = r#"module "site" {
      source   = "./site"
      for_each = toset(["a.b\"$${c}\"]é"])
    }"#;
    let site = r#"resource "terraform_data" "x" {
      count            = 1
      triggers_replace = { nested = sensitive("hunter2") }
    }"#;
    fs::create_dir(dir.path().join("site")).unwrap();
    fs::write(dir.path().join("main.tf"), root).unwrap();
    fs::write(dir.path().join("site/main.tf"), site).unwrap();
    let engine = TERRAFORM.root(dir.path(), &[]);
    engine.init();
    engine.run(&["apply", "-auto-approve"]);

    let state = State::parse(&engine.run(&["state", "pull"])).unwrap();
    let [instance] = state.instances.as_slice() else {
        panic!("{state:?}");
    };
    let key = Key::Name("a.b\"${c}\"]é".into());
    assert_eq!(instance.modules, [("site".into(), Some(key))]);
    assert_eq!(instance.resource.to_string(), "terraform_data.x");
    assert_eq!(instance.key, Some(Key::Index(0)));
    assert!(instance.attribute("id").is_some_and(Value::is_string));
    assert_eq!(instance.attribute("triggers_replace"), None);
}

#[test]
fn leaves_out_deposed_objects_and_shows_no_value() {
    let state = State::parse(&format!("\u{feff}{}\r\n", sample())).unwrap();
    assert_eq!(ids(&state), ["new", "flat"]);
    let modules = [("a".into(), Some(Key::Index(0))), ("b".into(), None)];
    assert_eq!(state.instances[0].modules, modules);
    assert!(!format!("{state:?}").contains(SECRET));
}

#[test]
fn reads_format_3() {
    let state = json!({
        "version": 3,
        "modules": [{
            "path": ["root", "net"],
            "resources": {
                "aws_subnet.a.2": { "primary": { "id": "subnet-1", "attributes": { "cidr": "c" } } },
                "data.aws_ami.b": { "primary": { "id": "ami-1" } },
                "aws_vpc.gone": { "primary": null },
            },
        }],
    });
    let state = State::parse(&state.to_string()).unwrap();
    assert_eq!(ids(&state), ["subnet-1", "ami-1"]);
    let subnet = &state.instances[0];
    assert_eq!(subnet.modules, [("net".into(), None)]);
    assert_eq!(subnet.key, Some(Key::Index(2)));
    assert_eq!(subnet.attribute("cidr"), Some(&json!("c")));
    assert_eq!(state.instances[1].resource.to_string(), "data.aws_ami.b");
}

#[test]
fn each_refusal_names_its_cause_and_no_value() {
    let nested = format!(r#"{{"version":4,"resources":{}"#, "[".repeat(100_000));
    for (text, cause) in [
        ("", "ends too early"),
        ("hunter2", "is not JSON"),
        (&nested, "ends too early"),
        (r#"{"version":"hunter2"}"#, "fields of a state file"),
        (r#"{"version":4,"resources":"hunter2"}"#, "line 1"),
        (r#"{"version":5}"#, "format 5"),
        (r#"{"format_version":"1.0"}"#, "not a state file"),
        (r#"{"encrypted_data":"hunter2"}"#, "encrypted"),
        (r#"{"version":3,"backend":{}}"#, "backend's settings"),
        (&sample().replace("module.b", "hunter2"), "module address"),
    ] {
        let error = State::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains(SECRET), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_state_shows_no_secret(at in 0..sample().len(), cut in 0..60usize) {
        let mut text = sample();
        text.replace_range(at..text.len().min(at + cut), "");
        let shown = format!("{:?}", State::parse(&text).err());
        prop_assert!(!shown.contains(SECRET));
    }
}
