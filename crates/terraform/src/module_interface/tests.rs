use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use underpin_interface::diff_modules;

use super::*;
use crate::project::Memory;

/// `--- PATH` starts another file.
fn try_read(code: &str) -> Result<Module, Error> {
    let code = format!("uses.tf\ndata \"a_b\" \"kept\" {{}}\n--- main.tf\n{code}");
    let files: Vec<_> = code
        .split("--- ")
        .filter_map(|it| it.split_once('\n'))
        .collect();
    Ok(read_package(&Memory::new(&files), ".".as_ref())?
        .remove("")
        .unwrap())
}

/// Each difference, with `!` before those that break. No side may differ from itself.
#[track_caller]
fn check(old: &str, new: &str, expected: &[&str]) {
    let [old, new] = [old, new].map(|code| try_read(code).unwrap());
    assert_eq!(
        [diff_modules(&old, &old), diff_modules(&new, &new)],
        [[], []]
    );
    let line = |it: &underpin_interface::Difference| {
        format!("{}{it}", if it.fact.breaking() { "!" } else { "" })
    };
    let found: Vec<_> = diff_modules(&old, &new).iter().map(line).collect();
    assert_eq!(found, expected);
}

fn variable(arguments: &str) -> String {
    format!("variable \"x\" {{\n{}\n}}\n", arguments.replace("; ", "\n"))
}

#[track_caller]
fn check_variable(old: &str, new: &str, expected: &[&str]) {
    check(&variable(old), &variable(new), expected);
}

/// An input of type `any`, each of whose elements a resource reads.
fn reading(body: &str) -> String {
    let resource = format!("resource \"a_b\" \"c\" {{\nfor_each = var.x\n{body}\n}}\n");
    variable("default = {}") + &resource
}

fn blocks_from(collection: &str) -> String {
    reading(&format!(
        "dynamic \"step\" {{\nfor_each = {collection}\ncontent {{ n = step.value.n }}\n}}"
    ))
}

#[test]
fn types_are_compared_by_what_converts() {
    check_variable(
        "type = number",
        "type = string",
        &["`var.x` changed from a number to a string"],
    );
    check_variable(
        "type = string",
        "type = number",
        &["!`var.x` changed from a string to a number"],
    );
    check_variable(
        "type = list(string)",
        "type = set(string)",
        &["`var.x` changed from a list of strings to a set of strings"],
    );
    check_variable(
        "type = list(string)",
        "type = map(string)",
        &["!`var.x` changed from a list of strings to a map of strings"],
    );
    check_variable(
        "",
        "type = string",
        &["!`var.x` changed from any value to a string"],
    );
    check_variable(
        "type = object({a=string,b=bool})",
        "type = object({ b = bool, a = string })",
        &[],
    );
}

#[test]
fn keys_of_objects_are_followed() {
    check_variable(
        "type = map(object({ a = string, b = optional(number, 1), c = optional(bool), gone = bool }))",
        "type = map(object({ a = optional(string), b = optional(number, 2), c = bool, d = optional(bool) }))",
        &[
            "`var.x.a` is now optional",
            "!`var.x.b` now defaults to `2`, instead of `1`",
            "!`var.x.c` is now required",
            "`var.x.d` was added",
            "!`var.x.gone` was removed",
        ],
    );
}

#[test]
fn defaults_are_compared_as_values() {
    check_variable(
        "default = { a = 1.50, b = 2 }",
        "default = {; \"b\" = 2 # two; a = 1.5; }",
        &[],
    );
    check_variable(
        "type = set(number); default = [1, 2]",
        "type = set(number); default = [2, 1]",
        &[],
    );
    check_variable("default = 5", "default = \"5\"", &[]);
    check_variable("default = 5", "", &["!`var.x` is now required"]);
    check_variable(
        "default = []",
        "default = null",
        &["`var.x` now defaults to `null`, instead of `[]`"],
    );
    check_variable(
        "default = \"hunter2\"; sensitive = true",
        "default = \"hunter3\"; sensitive = true",
        &["!`var.x` has another default, which is sensitive"],
    );
    check_variable("", "nullable = false", &["!`var.x` no longer accepts null"]);
}

#[test]
fn a_validation_breaks_only_where_it_may_refuse_more() {
    let rule =
        |condition| format!("validation {{; condition = {condition}; error_message = \"no\"; }}");
    let [two, one] = ["contains([1, 2], var.x)", "contains([1], var.x)"].map(rule);
    check_variable(&two, &one, &["!`var.x` no longer accepts `2`"]);
    check_variable(&one, &two, &["`var.x` is validated less strictly"]);
    check_variable(
        "",
        &two,
        &["!`var.x` must now pass `contains([1, 2], var.x)`"],
    );
    let [two, one] = ["!contains([1, 2], var.x)", "!contains([1], var.x)"].map(rule);
    check_variable(
        &one,
        &two,
        &["!`var.x` must now pass `!contains([1, 2], var.x)`"],
    );
}

#[test]
fn the_code_gives_the_shape_of_an_any() {
    let [one, list, either] = [
        "try([each.value.step], [])",
        "try(each.value.step, [])",
        "flatten([lookup(each.value, \"step\", [])])",
    ]
    .map(blocks_from);
    check(
        &one,
        &list,
        &["!`var.x.step` changed from one object to a list of objects"],
    );
    check(&one, &either, &[]);
    check(&list, &either, &[]);
    check(
        &either,
        &one,
        &["!`var.x.step` changed from one or several objects to one object"],
    );
}

#[test]
fn the_code_gives_the_keys_of_an_any() {
    check(
        &reading("a = try(each.value.a, 1)\nb = try(each.value.b, null)\nc = each.value.c"),
        &reading("a = lookup(each.value, \"a\", 2)\nb = each.value[\"b\"]"),
        &[
            "!`var.x.a` now defaults to `2`, instead of `1`",
            "!`var.x.b` is now required",
            "!`var.x.c` was removed",
        ],
    );
}

#[test]
fn a_key_is_not_called_unread_where_the_value_goes_on_whole() {
    let old = reading("a = each.value.a\nb = each.value.b");
    check(
        &old,
        &reading("a = each.value.a\nall = jsonencode(each.value)"),
        &[],
    );
}

#[test]
fn keys_are_followed_through_locals_loops_and_local_modules() {
    let direct = reading("a = each.value.a\nb = try(each.value.b, 3)");
    let through = variable("default = {}")
        + r#"
        locals { all = { for name, one in var.x : name => { own = merge(one, { name = name }) } } }
        module "m" {
          source   = "./m"
          for_each = local.all
          settings = each.value.own
        }
--- m/main.tf
        variable "settings" { type = object({ a = string, b = optional(number, 3) }) }"#;
    check(
        &direct,
        &through,
        &[
            "`var.x.a` is now optional",
            "!`a_b.c` is gone with no `moved` block, so it is destroyed",
        ],
    );
}

#[test]
fn a_type_that_replaces_any_is_held_to_what_the_code_read() {
    let old = reading("a = try(each.value.a, true)\nb = try(each.value.b, null)");
    let new = reading("a = coalesce(each.value.a, true)").replace(
        "default",
        "type = map(object({ a = optional(bool) }))\ndefault",
    );
    check(
        &old,
        &new,
        &[
            "`var.x` now has a declared type, which drops any key that it does not name",
            "!`var.x.b` was removed",
        ],
    );
}

#[test]
fn keys_that_the_code_adds_or_copies_are_not_taken_for_the_callers() {
    let flattened = |entry: &str| {
        variable("default = {}")
            + &format!(
                r#"locals {{ all = flatten([for name, one in var.x : [{entry}]]) }}
                resource "a_b" "c" {{
                  for_each = {{ for one in local.all : one.name => one }}
                  a        = each.value.a
                  b        = each.value.b.n
                }}"#
            )
    };
    let plain = reading("a = each.value.a\nb = each.value.b.n");
    for entry in [
        "merge(one, { name = name })",
        "{ for k, v in { a = one.a, b = one.b, name = name } : k => v if v != null }",
    ] {
        check(&flattened(entry), &plain, &[]);
    }
}

#[test]
fn a_map_of_strings_may_become_an_object() {
    let code = "resource \"a_b\" \"c\" { n = lookup(var.x, \"n\", null) }";
    check(
        &(variable("type = map(string)") + code),
        &(variable("type = object({ n = optional(number) })") + code),
        &["`var.x` now has a declared type, which drops any key that it does not name"],
    );
}

#[test]
fn an_output_that_falls_back_to_another_nothing_breaks() {
    let [old, new] =
        ["\"\"", "null"].map(|it| format!("output \"a\" {{ value = try(a_b.c[0].id, {it}) }}"));
    check(
        &old,
        &new,
        &["!`output.a` now falls back to `null`, instead of `\"\"`"],
    );
}

#[test]
fn outputs_are_compared() {
    check(
        "output \"a\" { value = 1 }\noutput \"b\" { value = x_y.z[*].id }\noutput \"c\" { value = 1 }",
        "output \"b\" { value = { for k, v in x_y.z : k => v.id } }\noutput \"c\" {\nvalue = 1\nsensitive = true\n}",
        &[
            "!`output.a` was removed",
            "!`output.b` changed from a list to a map",
            "!`output.c` is now sensitive",
        ],
    );
}

#[test]
fn constraints_are_compared_by_what_they_admit() {
    let needs = |engine: &str, aws: &str| {
        format!(
            "terraform {{\nrequired_version = \"{engine}\"\nrequired_providers {{\naws = {{ {aws} }}\n}}\n}}"
        )
    };
    let old = needs(">= 1.0", "version = \"~> 4.0\"");
    check(&old, &needs(">= 1.0.0", "version = \">= 4, < 5\""), &[]);
    check(
        &old,
        &needs(
            ">= 1.3",
            "version = \">= 4.0\", configuration_aliases = [aws.dr]",
        ),
        &[
            "!`required_version` changed from `>= 1.0` to `>= 1.3`",
            "`required_providers.hashicorp/aws` changed from `~> 4.0` to `>= 4.0`",
            "!`required_providers.hashicorp/aws` now needs the configuration `aws.dr`",
        ],
    );
}

#[test]
fn addresses_need_a_moved_block() {
    let resource = |name: &str, body: &str| format!("resource \"a_b\" \"{name}\" {{ {body} }}\n");
    let moved = |from: &str, to: &str| format!("moved {{\nfrom = {from}\nto = {to}\n}}\n");
    let [once, counted, keyed] = ["", "count = 1", "for_each = {}"].map(|it| resource("c", it));
    check(&once, &counted, &[]);
    check(
        &counted,
        &keyed,
        &["!`a_b.c` went from `count` to `for_each` with no `moved` block, so it is replaced"],
    );
    check(&counted, &(keyed + &moved("a_b.c[0]", "a_b.c[\"k\"]")), &[]);

    let renamed = resource("e", "");
    let chain = renamed.clone() + &moved("a_b.c", "a_b.d") + &moved("a_b.d", "a_b.e");
    check(&once, &chain, &["`a_b.c` is moved to `a_b.e`"]);
    check(
        &(renamed.clone() + &moved("a_b.c", "a_b.e")),
        &renamed,
        &["!`a_b.c` is no longer moved to `a_b.e`, so a state that still has it loses it"],
    );
    let removed = "removed {\nfrom = a_b.c\nlifecycle { destroy = false }\n}";
    check(
        &once,
        removed,
        &["`a_b.c` leaves the state, and is not destroyed"],
    );
    check(
        &once,
        &removed.replace("false", "true"),
        &["!`a_b.c` is gone with no `moved` block, so it is destroyed"],
    );

    let call = |name: &str, more: &str| {
        format!("module \"{name}\" {{\nsource = \"./m\"\n{more}\n}}\n--- m/main.tf\n{once}")
    };
    check(
        &call("m", ""),
        &(moved("module.m", "module.n") + &call("n", "")),
        &["`module.m` is moved to `module.n`"],
    );
    check(
        &call("m", ""),
        &call("m", "count = 1"),
        &["!`module.m` went from one instance to `count` with no `moved` block, so it is replaced"],
    );
}

#[test]
fn a_key_that_the_module_spells_out_needs_a_moved_block_too() {
    let events = |keys: &str| {
        format!(
            "locals {{ all = {keys} }}\nresource \"a_b\" \"c\" {{ for_each = {{ for k, v in local.all : k => v if v }} }}\n"
        )
    };
    let [old, new] = [
        "{ spot = true, helth = true }",
        "merge({ spot = true }, { health = true })",
    ]
    .map(events);
    check(
        &old,
        &new,
        &["!`a_b.c` no longer has the key `helth`, so that instance is destroyed"],
    );
    check(
        &old,
        &(new + "moved {\nfrom = a_b.c[\"helth\"]\nto = a_b.c[\"health\"]\n}"),
        &[],
    );
    check(&old, &events("yamldecode(file(\"events.yaml\"))"), &[]);
}

#[test]
fn other_keys_in_triggers_replace_a_resource() {
    let block = |ty: &str, body: &str| format!("resource \"{ty}\" \"a\" {{\n{body}\n}}\n");
    for (ty, argument) in [
        ("time_sleep", "triggers"),
        ("null_resource", "triggers"),
        ("random_password", "keepers"),
        ("terraform_data", "triggers_replace"),
    ] {
        let with = |value: &str| block(ty, &format!("{argument} = {value}"));
        let old = with("{ id = 1, kept = 2 }");
        let replaced =
            |keys| format!("!`{ty}.a` gains or loses {keys} in `{argument}`, so it is replaced");
        let renamed = "{ kept = 2, name = 1 }";
        check(&old, &with(renamed), &[&replaced("`id`, `name`")]);
        check(&block(ty, ""), &old, &[&replaced("`id`, `kept`")]);
        let ignored = format!("{renamed}\nlifecycle {{ ignore_changes = all }}");
        for same in [
            "{ kept = 2, \"id\" = 1 }",
            "local.all",
            "{ (local.key) = 1 }",
            &ignored,
        ] {
            check(&old, &with(same), &[]);
        }
    }
    let updated = |key| block("aws_ecs_service", &format!("triggers = {{ {key} = 1 }}"));
    check(&updated("a"), &updated("b"), &[]);
}

#[test]
fn a_string_breaks_where_any_now_stands_for_a_collection() {
    let old = variable("type = string; default = null");
    let new = |default: &str, read: &str| {
        variable(&format!("type = any; default = {default}")) + &format!("locals {{ a = {read} }}")
    };
    let to_map = "!`var.x` changed from a string to a map";
    let emptier = |code| format!("`var.x` now defaults to `{code}`, instead of `null`");
    check(
        &old,
        &new("{}", "jsonencode(var.x)"),
        &[to_map, &emptier("{}")],
    );
    check(&old, &new("null", "merge(var.x, {})"), &[to_map]);
    let widened = "`var.x` changed from a string to any value";
    check(&old, &new("null", "jsonencode(var.x)"), &[widened]);
    check(
        &old,
        &new("[]", "flatten([var.x])"),
        &[widened, &emptier("[]")],
    );
}

#[test]
fn an_output_that_reads_another_attribute_breaks() {
    let output = |value: &str| format!("output \"a\" {{ value = {value} }}");
    check(&output("a_b.c.id"), &output("try(a_b.d[0].id, null)"), &[]);
    check(
        &output("a_b.c.id"),
        &output("a_b.c.arn"),
        &["!`output.a` now holds `arn` of `a_b`, instead of `id`"],
    );
}

#[test]
fn json_is_read_as_native_syntax_is() {
    let json = r#"--- a.tf.json
      { "variable": { "x": { "type": "object({ a = optional(number, 1) })", "default": {} } },
        "resource": { "a_b": { "d": {} } }, "moved": [{ "from": "a_b.c", "to": "a_b.d" }] }"#;
    let native = variable("type = object({ a = optional(number, 1) }); default = {}")
        + "resource \"a_b\" \"d\" {}\nmoved {\nfrom = a_b.c\nto = a_b.d\n}";
    check(json, &native, &[]);
}

#[test]
fn locals_that_double_or_chain_stay_cheap_and_calls_that_double_are_refused() {
    let local = |n: usize| format!("l{n} = [local.l{0}, {{ a = local.l{0}.k }}]\n", n + 1);
    let locals: String = (0..5000).map(local).collect();
    try_read(&format!(
        "{}locals {{\n{locals}l5000 = var.x\n}}",
        variable("")
    ))
    .unwrap();

    let calls = |n: usize| {
        ["a", "b"]
            .map(|it| format!("module \"{it}\" {{ source = \"../m{n}\" }}\n"))
            .concat()
    };
    let chain: String = (0..70)
        .map(|n| format!("--- m{n}/main.tf\n{}", calls(n + 1)))
        .collect();
    let error = try_read(&format!(
        "module \"m\" {{ source = \"./m0\" }}\n{chain}--- m70/main.tf\n"
    ));
    assert!(error.unwrap_err().message.contains("more than 64 deep"));
}

fn reads() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(&["each.value", "var.x", "local.l", "[]", "null"]);
    let forms = &[
        "A.k",
        "A[0]",
        "A[*].k",
        "A.*.k[0]",
        "[A, B]",
        "{ k = A }",
        "try(A, B)",
        "flatten(A)",
        "merge(A, B)",
        "lookup(A, \"j\", B)",
        "A != null ? A : B",
        "[for v in A : v.k if B]",
        "coalesce(A, B)",
        "f(A...)",
    ];
    leaf.prop_map(str::to_owned)
        .prop_recursive(5, 30, 2, move |inner| {
            (prop::sample::select(forms), inner.clone(), inner).prop_map(|(form, a, b)| {
                form.replace('A', &format!("({a})"))
                    .replace('B', &format!("({b})"))
            })
        })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn neither_line_endings_nor_a_detour_through_a_local_changes_an_interface(a in reads(), b in reads()) {
        let code = reading(&format!("a = {a}")) + &format!("locals {{ l = {b} }}\n");
        let detour = code.replace("for_each = var.x", "for_each = local.x") + "locals { x = var.x }\n";
        check(&code, &format!("\u{feff}{}", detour.replace('\n', "\r\n")), &[]);
    }
}
