use super::{check, node};

fn program(code: &str) {
    let pinned =
        "  pin:\n    type: pulumi:providers:shelf\n    options: { version: \"«1.0.0»2.0.0»\" }\n";
    check(&[(
        "Pulumi.yaml",
        &format!("name: é\nruntime: yaml\nresources:\n{pinned}{code}\n"),
    )]);
}

#[test]
fn each_style_of_value_is_wrapped_in_its_own_way() {
    for (old, new) in [
        (" z # one", " [z] # one"),
        (" \"${a.id}\"", " [\"${a.id}\"]"),
        (" a, b", "\n        - a, b"),
        (" ${a.id}", "\n        - ${a.id}"),
        (" &zone z", "\n      - &zone z"),
        (
            " |\n        one\n        two",
            "\n      - |\n        one\n        two",
        ),
        (
            "\n        fn::join:\n          - ''\n          - [a]",
            "\n      - fn::join:\n          - ''\n          - [a]",
        ),
    ] {
        program(&format!(
            "  a:\n    type: shelf:store:Disk\n    properties:\n      zoneIds:«{old}»{new}»\n      size: 1"
        ));
    }
    program(
        "  a: { type: shelf:store/disk:Disk, properties: { zoneIds: «z»[z]», «fast: true»speed: \"high\"» } }",
    );
}

#[test]
fn reads_follow_through_variables_and_functions() {
    program(
        "  a:
    type: shelf:store:Disk
    properties:
      «logs»log»:
        «-» » to: x
          size: 1
      mounts: [{ «dirName»path»: / }]
    options: { ignoreChanges: [«title»diskName»] }
  v: { type: 'shelf:«store/vol:Vol»store/volume:Volume»' }
  s: { type: 'shelf:store:‹Snap›' }
variables:
  same: ${a}
  found:
    fn::shelf:store:getDisk: { «title»diskName»: a }
  zone:
    fn::invoke: { function: 'shelf:store:getDisk', return: ‹zoneIds› }
outputs:
  a: ${same.«zoneIds»zoneIds[0]»} and ${found[\"zoneIds\"]«»[0]»}, not $${a.zoneIds}
  b: ${a.«logs[0]»log».to}
  c: ${a.‹keyId›}",
    );
}

#[test]
fn what_an_anchor_shares_with_another_type_is_reported() {
    program(
        "  a:
    type: shelf:store:Disk
    properties: &shared
      ‹zoneIds›: z
  b:
    type: shelf:store:Other
    properties: { <<: *shared }",
    );
}

#[test]
fn the_settings_of_a_stack_are_the_providers_inputs() {
    check(&[
        node::MANIFEST,
        (
            "Pulumi.dev.yaml",
            "config:\n  app:role: x\n  shelf:«role:\n    »roles:\n  - »name: a\n    session: b\n",
        ),
        (
            "Pulumi.prod.yaml",
            "config:\n  shelf:‹role›:\n    secure: AAAA\n",
        ),
    ]);
}
