use std::fmt::Write;

use proptest::prelude::*;
use underpin_api::Pair;

use crate::aws::{BOTOCORE, SMITHY};
use crate::openapi::KENNEL;
use crate::{both_ways, changes, edited, read, seeded};

#[track_caller]
fn refuses(text: &str, words: &str) {
    let error = read(text).unwrap_err();
    assert!(
        error.message.contains(words) && error.place.is_some(),
        "{error}"
    );
}

#[test]
fn each_fault_is_named() {
    for (model, old, new, words) in [
        (KENNEL, "3.0.3", "4.0.0", "versions 2 and 3"),
        (KENNEL, "openapi: 3.0.3", "", "no whole API model"),
        (
            KENNEL,
            "schemas/Owner",
            "schemas/Nobody",
            "`#/components/schemas/Nobody` leads nowhere",
        ),
        (
            KENNEL,
            "#/components/schemas/Owner",
            "owner.yaml",
            "cannot read owner.yaml",
        ),
        (
            KENNEL,
            "#/components/schemas/Owner",
            "/owner.yaml",
            "no relative path",
        ),
        (
            KENNEL,
            "#/components/parameters/Limit",
            "https://kennel.test/limit",
            "no relative path",
        ),
        (KENNEL, "name: tag, in: query", "name: tag", "needs `in`"),
        (
            KENNEL,
            "phone: {type: string}",
            "phone: string",
            "a schema must be an object",
        ),
        (
            KENNEL,
            "{description: Added.}",
            "[]",
            "a response must be an object",
        ),
        (
            KENNEL,
            "required: [name]",
            "allOf: Named",
            "`allOf` must be a list",
        ),
        (
            KENNEL,
            "{description: No.}",
            "{$ref: '#/components/responses/Problem'}",
            "circle",
        ),
        (KENNEL, "    post:", "    get:", "`get` is given twice"),
        (
            BOTOCORE,
            r#"{"shape": "Gate"}"#,
            r#"{"shape": "Door"}"#,
            "no shape `Door`",
        ),
        (
            BOTOCORE,
            r#", "member": {"shape": "Gate"}"#,
            "",
            "needs `member`",
        ),
        (
            SMITHY,
            "\"operation\"",
            "\"Operation\"",
            "no type `Operation`",
        ),
        (SMITHY, r#""2.0""#, r#""3.0""#, "versions 1 and 2"),
        (
            SMITHY,
            r#"{"target": "k#Laid"}"#,
            r#"{"target": "other#Laid"}"#,
            "no shape `other#Laid`",
        ),
    ] {
        refuses(&edited(model, &[(old, new)]), words);
    }
    refuses(&both_ways("{$ref: '#/$defs/S'}", ""), "circle");
    refuses(
        &both_ways(
            &format!("{}{}", "{items: ".repeat(300), "}".repeat(300)),
            "",
        ),
        "200 levels",
    );
    assert!(Pair::new(read(BOTOCORE).unwrap(), read(SMITHY).unwrap()).is_err());
}

#[test]
fn a_remote_schema_is_compared_by_its_address_with_a_warning() {
    let [old, new] =
        ["1", "2"].map(|it| both_ways(&format!("{{$ref: 'https://kennel.test/{it}'}}"), ""));
    assert!(read(&old).unwrap().warnings[0].contains("not fetched"));
    assert_eq!(
        changes(&old, &new),
        ["both: S now has $ref `https://kennel.test/2`, instead of `https://kennel.test/1`"]
    );
}

/// `S0` to `S{length}`, where `link` makes each from a reference to the next.
fn chain(length: usize, link: fn(&str) -> String, end: &str) -> String {
    let mut others = format!("S{length}: {end}");
    for at in 0..length {
        _ = write!(
            others,
            ", S{at}: {}",
            link(&format!("{{$ref: '#/$defs/S{}'}}", at + 1))
        );
    }
    both_ways("{$ref: '#/$defs/S0'}", &others)
}

#[test]
fn a_long_chain_with_countless_paths_is_walked_once() {
    let link = |next: &str| format!("{{properties: {{a: {next}, b: {next}}}}}");
    let [old, new] = ["{type: number}", "{type: integer}"].map(|end| chain(3000, link, end));
    assert_eq!(
        changes(&old, &new),
        ["sent: S3000 changed from `number` to `integer`"]
    );
}

#[test]
fn inheritance_that_multiplies_the_model_is_refused() {
    let link = |next: &str| format!("{{allOf: [{next}], items: {next}, minItems: 1}}");
    refuses(&chain(1500, link, "{}"), "too large");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_model_is_refused_or_equals_itself(
        model in prop::sample::select(vec![KENNEL, BOTOCORE, SMITHY]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize), 1..4),
    ) {
        let mut tree = underpin_yaml::parse(model).unwrap().to_json();
        for (at, kind) in damage {
            let mut pointers = vec![String::new()];
            for next in 0.. {
                let Some(pointer) = pointers.get(next).cloned() else { break };
                let keys: Vec<String> = match tree.pointer(&pointer).unwrap() {
                    serde_json::Value::Object(it) => it.keys().map(|it| it.replace('/', "~1")).collect(),
                    serde_json::Value::Array(it) => (0..it.len()).map(|it| it.to_string()).collect(),
                    _ => Vec::new(),
                };
                pointers.extend(keys.iter().map(|key| format!("{pointer}/{key}")));
            }
            let junk = ["null", "[]", "{}", "7", "\"é\"", r##"{"$ref": "#"}"##][kind];
            *tree.pointer_mut(at.get(&pointers).as_str()).unwrap() = junk.parse().unwrap();
        }
        let text = tree.to_string();
        if read(&text).is_ok() {
            prop_assert_eq!(changes(&text, &text), [""; 0]);
            changes(model, &text);
        }
    }
}
