//! Random graphs of queues, each named after earlier ones.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use underpin_cloudformation::{Catalog, Kind};

use crate::{outline, plan, renamed, try_plan, upgrade_files};

/// For each queue after the first: which earlier one it refers to, how, and whether in its name.
type Graph = Vec<(Index, usize, bool)>;

fn graph() -> impl Strategy<Value = Graph> {
    prop::collection::vec((any::<Index>(), 0..3usize, any::<bool>()), 1..10)
}

/// As YAML with short tags, or as JSON in the opposite order.
fn written(graph: &Graph, is_json: bool) -> String {
    let mut lines =
        vec![r#""Q0": {"Type": "AWS::SQS::Queue", "Properties": {"QueueName": "n0."}}"#.into()];
    for (at, (target, form, is_in_name)) in (1..).zip(graph) {
        let id = format!("Q{}", target.index(at));
        let reference = match (form, is_json) {
            (0, false) => format!("!Ref {id}"),
            (0, true) => format!(r#"{{"Ref": "{id}"}}"#),
            (1, false) => format!("!GetAtt {id}.Arn"),
            (1, true) => format!(r#"{{"Fn::GetAtt": ["{id}", "Arn"]}}"#),
            (_, false) => format!("!Sub '${{{id}.QueueName}}'"),
            (_, true) => format!(r#"{{"Fn::Sub": "${{{id}.QueueName}}"}}"#),
        };
        let properties = match is_in_name {
            true => format!(r#""QueueName": {{"Fn::Join": ["", ["n{at}.", {reference}]]}}"#),
            false => format!(r#""QueueName": "n{at}.", "KmsMasterKeyId": {reference}"#),
        };
        lines.push(format!(
            r#""Q{at}": {{"Type": "AWS::SQS::Queue", "Properties": {{{properties}}}}}"#
        ));
    }
    if is_json {
        lines.reverse();
        return format!("{{\"Resources\": {{\n\t{}}}}}", lines.join(",\n\t"));
    }
    format!("Resources:\n  {}\n", lines.join("\n  "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_change_of_format_is_no_change(graph in graph()) {
        prop_assert_eq!(outline(&plan(&written(&graph, false), &written(&graph, true))), "");
    }

    #[test]
    fn a_new_name_replaces_all_that_is_named_after_it(graph in graph(), first: Index) {
        let mut replaced = vec![first.index(graph.len() + 1)];
        for (at, (target, _, is_in_name)) in (1..).zip(&graph) {
            if *is_in_name && replaced.contains(&target.index(at)) {
                replaced.push(at);
            }
        }
        let new = written(&graph, true).replace(&format!("n{}.", replaced[0]), "other");
        let plan = plan(&written(&graph, false), &new);
        let found = plan.changes.iter().filter(|it| it.is_breaking());
        prop_assert_eq!(
            Vec::from_iter(found.map(|it| (it.path.clone(), it.name()))),
            Vec::from_iter(replaced.iter().map(|at| (format!("Q{at}"), "replaced")))
        );
    }

    #[test]
    fn renames_are_found_again_and_can_be_undone(graph in graph(), chosen in 1..1024u32, is_json: bool) {
        let old = written(&graph, is_json);
        let ids: Vec<_> = (0..=graph.len()).filter(|at| *at == 0 || chosen >> at & 1 == 1).collect();
        let [there, back] = [["Q", "New"], ["New", "Q"]].map(|[from, to]| {
            Vec::from_iter(ids.iter().map(|at| format!("{from}{at}={to}{at}")))
        });
        let new = renamed(&old, &there.join(" "));
        prop_assert_eq!(&renamed(&new, &back.join(" ")), &old);
        let plan = plan(&written(&graph, false), &new);
        prop_assert_eq!(Vec::from_iter(plan.renames.iter().map(|it| format!("{}={}", it.from, it.to))), there);
        prop_assert!(plan.changes.iter().all(|it| it.kind != Kind::Undecided));
    }

    #[test]
    fn a_damaged_template_equals_itself_or_is_refused_with_a_place(
        graph in graph(),
        at: Index,
        junk in r"(\$\{|\}|!|\[|\]|,|é|'|\.|Q0|!If |!FindInMap |!Select |&a |\*a){0,3}",
        cut in 0..6usize,
    ) {
        let mut text = written(&graph, false);
        let start = at.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &junk);
        match try_plan(&text, &text, &Catalog::default(), &[]) {
            Ok(plan) => prop_assert_eq!(outline(&plan), ""),
            Err(error) => prop_assert!(error.place.is_some()),
        }
        if let Ok(upgrade) = upgrade_files(&[("t.yaml", &text)], "Q0=New") {
            prop_assert_eq!(upgrade.files[0].after.replace("New", "Q0"), text);
        }
    }
}
