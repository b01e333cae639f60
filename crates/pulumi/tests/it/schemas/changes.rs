//! What is reported, and which languages it breaks.

use super::*;

#[test]
fn an_item_that_becomes_a_list_is_one_change() {
    let side = |zones: Value| {
        let mut schema = disk(json!({ "zones": zones }));
        schema["resources"][DISK]["stateInputs"] = json!({"properties": {"zones": zones}});
        schema
    };
    let (old, new) = (side(of("string")), side(list(of("string"))));
    check(&old, &new, &["Disk.zones nesting all state"]);
    check(&new, &old, &["Disk.zones nesting all state"]);
    assert_eq!(
        compared(&old, &new).changes[0].summary(),
        "changed from `string` to `list of string`. It is an input and an output. This breaks \
         every language, and needs a state transform"
    );
}

#[test]
fn the_plural_of_a_name_is_the_same_property_at_any_depth() {
    let old = disk_with(
        json!({"policy": named(RULE)}),
        json!({"matches": list(of("string"))}),
    );
    let new = disk_with(
        json!({"policies": list(named(RULE))}),
        json!({"match": of("string")}),
    );
    check(
        &old,
        &new,
        &[
            "DiskRule.matches nesting all state",
            "Disk.policy nesting all state",
        ],
    );
}

#[test]
fn plurals_are_found_inside_renamed_types() {
    let side = |version: &str, names: [&str; 2], wrap: fn(Value) -> Value| {
        let [outer, inner] = ["Outer", "Inner"].map(|it| format!("acme:index:{it}{version}"));
        let types = json!({
            &outer: {"properties": {names[0]: wrap(named(&inner))}},
            &inner: {"properties": {names[1]: wrap(of("string"))}},
        });
        with(disk(json!({"top": named(&outer)})), "types", types)
    };
    let found = compared(
        &side("V2", ["rules", "tags"], list),
        &side("", ["rule", "tag"], |it| it),
    );
    let kinds = Vec::from_iter(found.changes.iter().map(|it| it.ruling.kind));
    assert_eq!(kinds, ["renamed", "nesting", "renamed", "nesting"]);
}

#[test]
fn a_plural_of_another_type_or_shape_is_another_property() {
    let old = disk(json!({"zone": of("string")}));
    for zones in [list(of("integer")), of("string")] {
        check(
            &old,
            &disk(json!({ "zones": zones })),
            &["Disk.zone removed all", "Disk.zones added"],
        );
    }
}

#[test]
fn a_shared_type_is_judged_by_its_use_and_told_once() {
    let side = |key: &str, required: &[&str]| {
        let user = json!({ key: {"rule": named(RULE)} });
        let rule = json!({"properties": {"days": of("integer")}, "required": required});
        json!({"name": "acme", "resources": {DISK: user, "acme:index:Tape": user}, "types": {RULE: rule}})
    };
    let [input, output] =
        ["inputProperties", "properties"].map(|it| [side(it, &[]), side(it, &["days"])]);
    check(&input[0], &input[1], &["DiskRule.days required all"]);
    check(&input[1], &input[0], &["DiskRule.days optional"]);
    check(
        &output[0],
        &output[1],
        &["DiskRule.days required go dotnet java"],
    );
    check(
        &output[1],
        &output[0],
        &["DiskRule.days optional typescript python go dotnet java"],
    );
    assert_eq!(
        compared(&input[0], &input[1]).changes[0].users,
        ["acme:index:Tape", DISK]
    );
}

#[test]
fn typescript_has_its_own_list_of_outputs_that_are_always_there() {
    let side = |always: &[&str]| {
        let mut schema = disk_with(json!({"rule": named(RULE)}), json!({"days": of("integer")}));
        schema["types"][RULE]["language"] = json!({"nodejs": {"requiredOutputs": always}});
        schema
    };
    check(
        &side(&["days"]),
        &side(&[]),
        &["DiskRule.days optional typescript"],
    );
    check(&side(&[]), &side(&["days"]), &[]);
}

#[test]
fn a_looser_type_breaks_only_where_types_must_match() {
    let side = |value| disk(json!({"tags": map(value)}));
    let (strings, any) = (
        side(of("string")),
        side(json!({"$ref": "pulumi.json#/Any"})),
    );
    check(&strings, &any, &["Disk.tags{} type go dotnet java"]);
    check(&any, &strings, &["Disk.tags{} type all"]);
    check(
        &strings,
        &side(of("boolean")),
        &["Disk.tags{} type all state"],
    );
}

#[test]
fn a_recursive_type_and_one_that_nothing_uses_are_compared() {
    let side = |days| {
        disk_with(
            json!({"rule": named(RULE)}),
            json!({"or": list(named(RULE)), "days": of(days)}),
        )
    };
    check(
        &side("integer"),
        &side("string"),
        &["DiskRule.days type all state"],
    );
    let unused = |rule| disk_with(json!({}), rule);
    let old = unused(json!({"days": of("integer"), "or": named(RULE)}));
    check(
        &old,
        &unused(json!({"or": named(RULE)})),
        &["DiskRule.days removed all"],
    );
    check(&old, &disk(json!({})), &["DiskRule removed all"]);
}

#[test]
fn a_type_that_goes_with_its_only_use_is_no_further_change() {
    let old = disk_with(json!({"rule": named(RULE)}), json!({"days": of("integer")}));
    check(&old, &disk(json!({})), &["Disk.rule removed all"]);
}

#[test]
fn a_renamed_type_breaks_only_if_its_name_in_code_changes() {
    let side = |token: &str| {
        let uses = json!({"first": named(token), "rest": list(named(token))});
        with(
            disk(uses),
            "types",
            json!({ token: {"properties": {"days": of("integer")}} }),
        )
    };
    let old = side("acme:/Rule:Rule");
    check(&old, &side("acme:index/Rule:Rule"), &["Rule renamed"]);
    check(
        &old,
        &side("acme:index/Law:Law"),
        &["Rule renamed python go dotnet java"],
    );
}

#[test]
fn aliases_turn_removals_into_renames() {
    let (tape, reel) = ("acme:index:Tape", "acme:index:Reel");
    let package = |resources| json!({"name": "acme", "resources": resources});
    let size = resource(json!({"size": of("integer")}));
    let old = package(json!({tape: size, reel: size}));
    let heir = with(
        resource(json!({})),
        "aliases",
        json!([{"type": tape}, reel, {"name": "x"}]),
    );
    let new = package(json!({ DISK: heir }));
    check(
        &old,
        &new,
        &[
            "Reel renamed all",
            "Reel.size removed all",
            "Tape renamed all",
            "Tape.size removed all",
        ],
    );
    check(
        &old,
        &package(json!({ tape: size })),
        &["Reel removed all destroys"],
    );
    check(
        &new,
        &disk(json!({})),
        &["Disk alias destroys", "Disk alias destroys"],
    );
}

#[test]
fn enums() {
    let side = |values: Value| {
        with(
            disk(json!({"tier": named(RULE)})),
            "types",
            json!({RULE: {"type": "string", "enum": values}}),
        )
    };
    let both = side(json!([{"value": "hot"}, {"value": "cold"}]));
    let hot = side(json!([{"value": "hot"}]));
    check(&both, &hot, &["DiskRule values all"]);
    check(&hot, &both, &["DiskRule values"]);
    let renamed = side(json!([{"value": "hot", "name": "Fast"}]));
    check(
        &hot,
        &renamed,
        &["DiskRule renamed typescript python go dotnet java"],
    );
    let free = disk(json!({"tier": of("string")}));
    check(&free, &hot, &["Disk.tier values all"]);
    let mut relaxed = hot.clone();
    relaxed["resources"][DISK] = resource(json!({"tier": {"oneOf": [of("string"), named(RULE)]}}));
    check(&free, &relaxed, &["Disk.tier type"]);
}

#[test]
fn marks_of_properties() {
    let side = |key, value: Value| {
        disk(json!({"name": with(of("string"), key, value), "zone": forcing(of("string"))}))
    };
    let bare = side("description", "A name.".into());
    check(&bare, &side("description", "Its name.".into()), &[]);
    check(
        &bare,
        &side("secret", true.into()),
        &["Disk.name sensitive warning"],
    );
    check(
        &side("secret", true.into()),
        &bare,
        &["Disk.name not-sensitive warning"],
    );
    check(
        &bare,
        &side("willReplaceOnChanges", true.into()),
        &["Disk.name replacement warning"],
    );
    check(
        &bare,
        &side("deprecationMessage", "Old.".into()),
        &["Disk.name deprecated"],
    );
    check(&bare, &side("plain", true.into()), &["Disk.name plain all"]);
    check(&side("plain", true.into()), &bare, &["Disk.name plain go"]);
    check(
        &side("default", "a".into()),
        &side("default", "b".into()),
        &["Disk.name default all"],
    );
    check(
        &bare,
        &side("language", json!({"csharp": {"name": "DiskName"}})),
        &["Disk.name renamed dotnet"],
    );
}

#[test]
fn a_schema_that_marks_no_replacement_at_all_gives_one_warning() {
    let found = compared(
        &disk(json!({"zone": forcing(of("string"))})),
        &disk(json!({"zone": of("string")})),
    );
    assert!(found.changes.is_empty());
    assert!(found.warnings[0].starts_with("the new schema marks nothing"));
}

#[test]
fn functions() {
    let side = |function| json!({"name": "acme", "functions": {"acme:index:getZone": function}});
    let id = json!({"properties": {"id": of("string")}});
    let bare = side(json!({ "outputs": id }));
    let optional = side(json!({"inputs": id, "outputs": id}));
    check(
        &bare,
        &optional,
        &["getZone signature typescript go dotnet", "getZone.id added"],
    );
    let required = side(json!({"inputs": with(id.clone(), "required", ["id"]), "outputs": id}));
    check(&required, &optional, &["getZone.id optional go"]);
    check(&bare, &side(json!({})), &["getZone.id removed all"]);
    check(
        &bare,
        &side(json!({"outputs": of("string")})),
        &["getZone type all"],
    );
}

#[test]
fn a_setting_is_told_once_though_the_schema_has_it_twice() {
    let region = json!({"region": of("string")});
    let old = json!({"name": "acme", "config": {"variables": region}, "provider": resource(region.clone())});
    check(
        &old,
        &json!({"name": "acme", "config": {}}),
        &["config.region removed all"],
    );
    let mut new = old.clone();
    new["config"]["defaults"] = json!(["region"]);
    check(&old, &new, &["config.region required all"]);
}

#[test]
fn another_package_s_version_is_one_change() {
    let side = |version: &str, name: &str| {
        let to =
            json!({"$ref": format!("/aws/v{version}/schema.json#/resources/aws:ec2%2fvpc:{name}")});
        disk(json!({"a": to, "b": list(to.clone())}))
    };
    let old = side("6.1.0", "Vpc");
    check(
        &old,
        &side("6.2.0", "Vpc"),
        &["dependencies.aws dependency warning"],
    );
    check(
        &old,
        &side("7.0.0", "Vpc"),
        &["dependencies.aws dependency typescript python go dotnet java"],
    );
    assert_eq!(compared(&old, &side("6.1.0", "Net")).changes.len(), 2);
}

#[test]
fn the_names_of_sdks() {
    let side = |node: &str, go: &str| {
        let languages = json!({"nodejs": {"packageName": node}, "go": {"importBasePath": go}});
        with(disk(json!({})), "language", languages)
    };
    let old = side("", "example.com/acme/sdk/go");
    check(
        &old,
        &side("@pulumi/acme", "example.com/acme/sdk/v2/go"),
        &[],
    );
    check(
        &old,
        &side("@acme/sdk", "example.com/acme/sdk/go"),
        &["language.nodejs renamed typescript"],
    );
}
