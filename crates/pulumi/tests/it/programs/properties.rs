//! Whatever way a value takes through a program, it is rewritten or reported.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{check, node, run, shelf};

/// Each gives `OUT` the value of `IN`. Those after the first `FOLLOWED` may lose sight of it.
const NODE: [&str; 16] = [
    "const OUT = IN;",
    "const OUT = (x => x)(IN);",
    "function fOUT({ k }) { return k; }\nconst OUT = fOUT({ k: IN });",
    "const [, OUT] = [1, IN];",
    "const OUT = { ...{ k: IN } }.k;",
    "class COUT { constructor(public k) {} }\nconst OUT = new COUT(IN).k;",
    "let OUT;\nfor (const it of [IN]) OUT = it;",
    "const mOUT = new Map();\nmOUT.set(key, IN);\nconst OUT = mOUT.get(key)!;",
    "const OUT = await Promise.resolve(IN);",
    "const OUT = [IN].map(it => it).find(it => it);",
    "const OUT = { k: IN, read() { return this.k; } }.read();",
    "const OUT = load().get(IN);",
    "const OUT = structuredClone(IN);",
    "const OUT = [IN].reduce((a, b) => b);",
    "function* gOUT() { yield IN; }\nconst OUT = gOUT().next().value;",
    "globalThis.k = IN;\nconst OUT = globalThis.k;",
];
const PYTHON: [&str; 16] = [
    "OUT = IN",
    "OUT = (lambda x: x)(IN)",
    "def fOUT(*, k):\n    return k\nOUT = fOUT(k=IN)",
    "_, OUT = 1, IN",
    "OUT = {**{'k': IN}}['k']",
    "class COUT:\n    def __init__(self, k):\n        self.k = k\nOUT = COUT(IN).k",
    "for OUT in [IN]:\n    pass",
    "mOUT = {}\nmOUT[key] = IN\nOUT = mOUT.get(key)",
    "OUT = IN if on else None",
    "OUT = [it for it in [IN] + []][0]",
    "def fOUT(*all):\n    return all[0]\nOUT = fOUT(IN)",
    "OUT = load().get(IN)",
    "OUT = next(iter([IN]))",
    "OUT = max([IN])",
    "def gOUT():\n    yield IN\nOUT = list(gOUT())[0]",
    "mOUT = {}\nmOUT.update(k=IN)\nOUT = mOUT['k']",
];
const FOLLOWED: usize = 11;

/// A program in which a resource, or else its arguments, take some steps.
fn program(is_node: bool, is_input: bool, steps: &[usize]) -> [(&'static str, String); 2] {
    let (ways, [head, start, end]) = match (is_node, is_input) {
        (true, true) => (
            NODE,
            [
                node::IMPORTS,
                "const v0 = { zoneIds: «'z'»['z']» };",
                "new shelf.store.Disk('a', IN);",
            ],
        ),
        (true, false) => (
            NODE,
            [
                node::IMPORTS,
                "const v0 = new shelf.store.Disk('a');",
                "IN.«zoneIds»zoneIds[0]»;",
            ],
        ),
        (false, true) => (
            PYTHON,
            [
                "import pulumi_shelf as shelf",
                "v0 = {'zone_ids': «'z'»['z']»}",
                "shelf.store.Disk('a', **IN)",
            ],
        ),
        (false, false) => (
            PYTHON,
            [
                "import pulumi_shelf as shelf",
                "v0 = shelf.store.Disk('a')",
                "IN.«zone_ids»zone_ids[0]»",
            ],
        ),
    };
    let lines = steps.iter().map(|&it| ways[it]).chain([end]).enumerate();
    let line = |(at, way): (usize, &str)| {
        way.replace("OUT", &format!("v{}", at + 1))
            .replace("IN", &format!("v{at}"))
            + "\n"
    };
    let code = format!("{head}\n{start}\n{}", lines.map(line).collect::<String>());
    match is_node {
        true => [
            ("index.ts", code),
            (node::MANIFEST.0, node::MANIFEST.1.into()),
        ],
        false => [
            ("__main__.py", code),
            ("requirements.txt", "pulumi-shelf==«1.0.0»2.0.0»".into()),
        ],
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn ways_that_are_followed_combine(is_node: bool, is_input: bool, steps in prop::collection::vec(0..FOLLOWED, 0..5)) {
        let files = program(is_node, is_input, &steps);
        check(&files.each_ref().map(|(path, text)| (*path, &**text)));
    }

    #[test]
    fn no_way_is_passed_in_silence(is_node: bool, is_input: bool, steps in prop::collection::vec(0..NODE.len(), 1..5)) {
        let marked = program(is_node, is_input, &steps);
        let result = run(&marked.each_ref().map(|(path, text)| (path, super::side(text, false))), &shelf(None)).unwrap();
        let is_rewritten = result.upgrade.files.iter().any(|it| it.after == super::side(&marked[0].1, true));
        prop_assert!(is_rewritten || result.upgrade.findings.iter().any(|it| it.outcome.needs_person()), "{}", marked[0].1);
    }

    #[test]
    fn damaged_files_never_panic(file in 0..8_usize, cut in 0.0..1.0_f64, length in 0..30_usize, junk in "[é(){}\\[\\]:,.\"'$ \n-]{0,3}") {
        let (files, name, _) = super::packs::fixture(file);
        let mut text: Vec<char> = files[&name].chars().collect();
        let start = (cut * text.len() as f64) as usize;
        text.splice(start..text.len().min(start + length), junk.chars());
        let mut files = files.clone();
        files.insert(name, text.into_iter().collect());
        let errors = run(&Vec::from_iter(&files), &super::packs::route(file)).map_or_else(|it| vec![it], |it| it.errors);
        prop_assert!(!errors.iter().any(|it| it.message.contains("would break")), "{errors:?}");
    }
}
