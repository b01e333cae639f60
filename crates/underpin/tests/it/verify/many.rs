//! A folder of many roots.

use std::collections::BTreeSet;
use std::process::Stdio;

use super::*;

/// Roots with no state: two that stay, one that loses its pet, and one that does not parse.
fn estate() -> Bench {
    let bench = Bench::new(&[provider("random", "3.9.0")]);
    let old = pet("a", "length = 2");
    let roots = [
        ("bad", "resource {".to_owned()),
        ("envs/gone", pet("b", "length = 2")),
        ("envs/same", old.clone()),
        ("same", old.clone()),
    ];
    for (dir, new) in roots {
        bench.write(&format!("old/{dir}/main.tf"), &old);
        bench.write(&format!("new/{dir}/main.tf"), &new);
    }
    bench
}

fn verdicts(report: &Value) -> Vec<String> {
    let all = ["verified", "unverified"].map(|field| report[field].as_array().unwrap());
    let line = |it: &Value| format!("{} {}", it["root"], it["verdict"]).replace('"', "");
    all.into_iter().flatten().map(line).collect()
}

#[test]
fn each_root_gets_a_verdict_and_merged_shards_give_the_same() {
    let bench = estate();
    let single = bench.verify(&[]);
    single.fails("cannot verify new/bad");
    let expected = [
        "new/envs/gone destroys",
        "new/envs/same no-destroy",
        "new/same no-destroy",
        "new/bad null",
    ];
    assert_eq!(verdicts(&single.json()), expected);
    assert_eq!(single.json()["verdict"], "destroys");

    for (file, shard) in [("1.json", "1/2"), ("2.json", "2/2")] {
        let ran = bench.verify(&["--shard", shard]);
        assert_eq!(verdicts(&ran.json()).len(), 2);
        fs::write(bench.path(file), ran.0.stdout).unwrap();
    }
    let merge =
        |format| bench.run(&mut bench.command(&["merge", "2.json", "1.json", "--format", format]));
    assert_eq!(merge("json").0, single.0);
    for format in ["text", "markdown"] {
        merge(format).says("Roots: 1 destroys, 2 no-destroy, 1 not verified.");
    }
    for format in ["sarif", "html"] {
        merge(format).says("verify new/bad").says("random_pet.a");
    }
}

/// How many providers a run starts, as far as watching its processes shows.
fn providers_started(bench: &Bench, memory: &str) -> usize {
    let mut command = bench.verify_command(&["--memory", memory]);
    let mut child = (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()).unwrap();
    let mut seen = BTreeSet::new();
    while child.try_wait().unwrap().is_none() {
        seen.extend(processes(bench, "terraform-provider-random"));
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(processes(bench, "terraform"), [""; 0]);
    seen.len()
}

#[test]
fn roots_share_providers_where_the_budget_has_room() {
    let bench = estate();
    let [none, ample] = ["1M", "300M"].map(|memory| providers_started(&bench, memory));
    assert!(none >= 5 && ample <= 3, "{none} and {ample}");
}

#[test]
fn each_root_takes_its_own_state_from_a_folder_of_them() {
    let old = pet("a", "length = 2");
    let bench = Bench::applied(&old, &old);
    bench.write("states/a.tfstate", &bench.read("old/terraform.tfstate"));
    for name in ["old/a/main.tf", "new/a/main.tf", "new/unit/main.tf"] {
        bench.write(name, &old);
    }
    bench.write("new/unit/terragrunt.hcl", "");
    let ran = bench.verify(&["--recursive", "--state", "states"]);
    ran.says("cannot verify new: it has no state at")
        .fails("Terragrunt unit");
    assert_eq!(
        verdicts(&ran.json()),
        ["new/a no-destroy", "new null", "new/unit null"]
    );
    assert_eq!(ran.json()["verified"][0]["made_up_state"], false);

    for flag in ["--state", "--snapshot"] {
        bench
            .verify(&["--recursive", flag, "states/a.tfstate"])
            .fails("belongs to one root");
    }
    bench.verify(&["--memory", "4"]).fails("such as 800M");
}

#[test]
fn shards_of_a_dry_run_verify_with_the_module_that_another_reports() {
    let bench = Bench::new(&[provider("random", "2.3.0"), provider("random", "3.9.0")]);
    bench.write(
        "pets/main.tf",
        &(requirement("random", "~> 2.3") + &pet("a", "")),
    );
    for dir in ["a", "b"] {
        bench.write(
            &format!("{dir}/main.tf"),
            "module \"pets\" {\n  source = \"../pets\"\n}\n",
        );
    }
    let run = |more: &[&str]| {
        let mut command = bench.command(&["upgrade", "--dry-run", "--verify", "--format", "json"]);
        bench.run(command.args(more))
    };
    let single = run(&[]);
    assert_eq!(verdicts(&single.json()), ["a no-destroy", "b no-destroy"]);
    for (file, shard) in [("1.json", "1/2"), ("2.json", "2/2")] {
        fs::write(bench.path(file), run(&["--shard", shard]).0.stdout).unwrap();
    }
    let mut merge = bench.command(&["merge", "1.json", "2.json", "--format", "json"]);
    assert_eq!(bench.run(&mut merge).0, single.0);
}
