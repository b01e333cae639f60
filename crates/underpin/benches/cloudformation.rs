//! Times the commands on a template of 500 resources, the most that a stack takes, beside cfn-lint.
//!
//! cfn-lint checks one template against many rules, so it gives the scale and is no like for like.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use underpin_testkit::{Cost, python_tool};

const ROUNDS: usize = 5;
const PAIRS: usize = 250;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let old = template();
    let new = old
        .replace("Queue7x", "Renamed")
        .replace("-queue-9x", "-other");
    fs::write(scratch.path().join("old.yaml"), old).unwrap();
    fs::write(scratch.path().join("new.yaml"), new).unwrap();
    let underpin = env!("CARGO_BIN_EXE_underpin").as_ref();
    let linter = python_tool("cfn-lint");
    let commands = [
        ("`diff`", underpin, "diff old.yaml new.yaml", 1),
        ("`verify`", underpin, "verify new.yaml --base old.yaml", 1),
        (
            "`upgrade --dry-run`",
            underpin,
            "upgrade old.yaml --rename Queue7x=Renamed --stack shop --dry-run",
            0,
        ),
        (
            "cfn-lint",
            linter.as_path(),
            "--non-zero-exit-code error -t new.yaml",
            0,
        ),
    ];
    Cost::print_head(&["command"]);
    for (name, program, args, code) in commands {
        let mut command = Command::new(program);
        command.args(args.split(' ')).current_dir(scratch.path());
        let cost = Cost::typical(&[(); ROUNDS].map(|()| Cost::of(&mut command, &[code])));
        cost.print_row(&[name]);
    }
}

fn template() -> String {
    let mut text = String::from("Resources:\n");
    for at in 0..PAIRS {
        _ = writeln!(
            text,
            "  Queue{at}x:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${{AWS::StackName}}-queue-{at}x
      Tags: [{{Key: team, Value: shop}}]
  Address{at}:
    Type: AWS::SSM::Parameter
    Properties:
      Name: !Sub /shop/${{Queue{at}x.QueueName}}
      Type: String
      Value: !GetAtt Queue{at}x.Arn"
        );
    }
    text
}
