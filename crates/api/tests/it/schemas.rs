//! Each keyword of JSON Schema, in both directions and both ways round.

use crate::{both_ways, broken, changes, pair};

const OTHERS: &str = "
  Cat: {type: object, properties: {lives: {type: integer}}},
  Dog: {type: object, properties: {tricks: {type: string}}},
  Word: {type: string, maxLength: 9}";

/// `@Cat` is a reference.
fn description(schema: &str) -> String {
    let names = ["Cat", "Dog", "Word", "S"].iter();
    let schema = names.fold(schema.to_owned(), |text, name| {
        text.replace(&format!("@{name}"), &format!("{{$ref: '#/$defs/{name}'}}"))
    });
    both_ways(&schema, OTHERS)
}

/// Each line is `OLD | NEW`. Whether it breaks what is sent and what is received, there and back.
#[track_caller]
fn check(table: &str, there: [bool; 2], back: [bool; 2]) {
    for row in table.trim().lines() {
        let (old, new) = row.split_once(" | ").unwrap();
        let (old, new) = (description(old), description(new));
        assert_eq!(
            broken(&pair(&old, &new)),
            there,
            "{row}\n{:#?}",
            changes(&old, &new)
        );
        assert_eq!(
            broken(&pair(&new, &old)),
            back,
            "back: {row}\n{:#?}",
            changes(&new, &old)
        );
    }
}

#[test]
fn allowing_less_breaks_requests_and_allowing_more_breaks_responses() {
    check(
        "
{} | {type: string}
{maxLength: 5} | {type: string, maxLength: 5}
{type: string, properties: {a: {}}} | {type: string, properties: {a: {}}, required: [a]}
true | false
{type: number} | {type: integer}
{type: [string, integer]} | {type: string}
{type: string, nullable: true} | {type: string}
{type: [string, 'null']} | {type: string}
{nullable: true, allOf: [@Cat]} | @Cat
{anyOf: [@Cat, {type: 'null'}]} | @Cat
{oneOf: [@Cat, @Dog]} | {oneOf: [@Dog]}
{anyOf: [@Cat, @Dog, @Word]} | {anyOf: [@Word, @Cat]}
{type: string} | {type: string, enum: [a]}
{enum: [a, b]} | {const: a}
{enum: [a, b, c]} | {oneOf: [{const: a, title: A}, {const: b, title: B}]}
{type: string} | {type: string, maxLength: 5}
{type: string, minLength: 1} | {type: string, minLength: 2}
{type: string} | {type: string, pattern: '^a'}
{type: string} | {type: string, format: uuid}
{type: integer, format: int64} | {type: integer, format: int32}
{type: number, maximum: 5} | {type: number, exclusiveMaximum: 5}
{type: number, multipleOf: 0.1} | {type: number, multipleOf: 0.3}
{type: array} | {type: array, uniqueItems: true}
{type: array, items: {type: number}} | {type: array, items: {type: integer}}
{type: array} | {type: array, contains: {const: 1}}
{type: array, prefixItems: [{type: number}]} | {type: array, prefixItems: [{type: integer}]}
@Word | {allOf: [@Word, {maxLength: 3}]}
@Cat | {allOf: [@Cat, {required: [lives]}]}
{properties: {next: @S}} | {properties: {next: @S}, required: [next]}
{additionalProperties: {type: number}} | {additionalProperties: {type: integer}}
{type: object} | {patternProperties: {'^x': {type: string}}}
{type: object} | {dependentRequired: {a: [b]}}
{type: string} | {type: string, not: {const: a}}
{type: object} | {type: object, if: {required: [a]}, then: {required: [b]}}
{properties: {a: {}, b: {}}} | {properties: {a: {}, b: {}}, oneOf: [{required: [a]}, {required: [b]}]}
",
        [true, false],
        [false, true],
    );
}

#[test]
fn another_spelling_breaks_nothing() {
    check(
        "
{type: string, nullable: true} | {type: ['null', string]}
{type: string, x-nullable: true} | {anyOf: [{type: string}, {type: 'null'}]}
{type: number, minimum: 1, exclusiveMinimum: true} | {type: number, exclusiveMinimum: 1.0}
{type: integer, minimum: 1} | {type: integer, exclusiveMinimum: 0}
{type: string} | {type: string, minLength: 0, pattern: '.*', description: Any., example: x}
{type: object, properties: {lives: {type: integer}}} | @Cat
{properties: {lives: {type: integer}, tricks: {type: string}}} | {allOf: [@Dog, @Cat]}
{allOf: [@Cat, {description: A cat.}]} | {oneOf: [@Cat]}
{oneOf: [@Cat, @Dog]} | {oneOf: [{properties: {tricks: {type: string}}}, @Cat]}
{anyOf: [@Cat, @Dog, @Word]} | {anyOf: [{anyOf: [@Word, @Dog]}, @Cat]}
{type: [string, integer], maxLength: 2} | {oneOf: [{type: integer}, {type: string}], maxLength: 2}
{nullable: true, allOf: [@Cat]} | {allOf: [@Cat, {nullable: true}]}
{type: number} | {anyOf: [{type: integer}, {type: number}]}
{type: object} | {type: object, additionalProperties: true}
{enum: [1, 2]} | {type: integer, enum: [2, 1]}
{type: string} | {type: string, x-extensible-enum: [a]}
{type: string} | {type: string, default: a, deprecated: true}
{not: {const: a, description: One.}} | {not: {description: Two., const: a}}
",
        [false; 2],
        [false; 2],
    );
}

#[test]
fn what_cannot_be_ordered_breaks_both() {
    check(
        "
{type: string} | {type: integer}
{type: string} | {type: array, items: {type: string}}
{type: string, pattern: a} | {type: string, pattern: b}
{type: string, format: date} | {type: string, format: uuid}
{type: string} | {maxLength: 1, not: {const: a}}
{enum: [a]} | {enum: [b]}
{type: number, minimum: 1} | {type: number, minimum: n/a}
@Cat | @Dog
",
        [true; 2],
        [true; 2],
    );
}

#[test]
fn some_rules_are_not_their_own_mirror() {
    let (none, sent, received, both) = ([false; 2], [true, false], [false, true], [true; 2]);
    check("{type: object} | {properties: {a: {}}}", none, both);
    check(
        "{type: object} | {properties: {a: {readOnly: true}}, required: [a]}",
        none,
        received,
    );
    check(
        "{type: object} | {properties: {a: {writeOnly: true}}}",
        none,
        sent,
    );
    check(
        "{properties: {a: {}}} | {properties: {a: {readOnly: true}}}",
        sent,
        none,
    );
    check(
        "{properties: {a: {}}} | {properties: {a: {writeOnly: true}}}",
        received,
        none,
    );
    check(
        "{properties: {a: {default: 1}}} | {properties: {a: {default: 2}}}",
        sent,
        sent,
    );
    check("{type: object} | {additionalProperties: false}", sent, none);
    check(
        "{x-extensible-enum: [a, b]} | {x-extensible-enum: [a]}",
        sent,
        none,
    );
    check(
        "{required: [a, b]} | {oneOf: [{properties: {b: {}}, required: [a]}, {properties: {a: {}}, required: [b]}]}",
        both,
        sent,
    );
}

#[test]
fn a_shared_enum_is_reported_once_under_a_new_name_too() {
    let with = |name: &str, values: &str| {
        let uses =
            "{properties: {a: @, b: @}}".replace('@', &format!("{{$ref: '#/$defs/{name}'}}"));
        both_ways(&uses, &format!("{name}: {{enum: [{values}]}}"))
    };
    assert_eq!(
        changes(&with("Coat", "x, y"), &with("Fur", "x")),
        ["sent: Coat can no longer be `y`"]
    );
}

#[test]
fn a_discriminator_makes_names_and_subtypes_count() {
    let pets = |name: &str| {
        let union = format!(
            "{{oneOf: [{{$ref: '#/$defs/{name}'}}, {{type: object}}], discriminator: {{propertyName: kind}}}}"
        );
        both_ways(&union, &format!("{name}: {{properties: {{kind: {{}}}}}}"))
    };
    assert_eq!(
        changes(&pets("Cat"), &pets("Lion")),
        ["both: S(Cat) now refers to `Lion`, instead of `Cat`"]
    );

    let family = |heirs: &str| {
        let base = "{discriminator: kind, properties: {kind: {}}}";
        both_ways(base, "") + "\ndefinitions: {" + &heirs.replace("@S", "{$ref: '#/$defs/S'}") + "}"
    };
    assert_eq!(
        changes(
            &family("Cat: {allOf: [@S, {properties: {lives: {}}}]}"),
            &family("Cat: {allOf: [@S], required: [kind]}, Dog: {allOf: [@S]}")
        ),
        [
            "sent: Cat.kind is now required",
            "both: Cat.lives was removed",
            "received: S now has the subtype Dog"
        ]
    );
}

#[test]
fn a_scalar_may_be_a_part_of_itself() {
    let description = |name: &str, limit: &str| {
        let reference = format!("{{$ref: '#/$defs/{name}'}}");
        let declared = format!("{name}: {{type: string, contentSchema: {reference}{limit}}}");
        both_ways(&reference, &declared)
    };
    let old = description("Text", "");
    assert_eq!(broken(&pair(&old, &description("Word", ""))), [false; 2]);
    let shorter = description("Word", ", maxLength: 9");
    assert_eq!(broken(&pair(&old, &shorter)), [true, false]);
}
