use underpin_interface::{Kind, Version};
use underpin_rules::{Op, Packs};

use crate::{file, pack_text};

fn load(text: &str) -> Result<Packs, Vec<String>> {
    let mut packs = Packs::default();
    match packs.add(&[file(text)]) {
        Ok(()) => Ok(packs),
        Err(errors) => Err(errors.iter().map(ToString::to_string).collect()),
    }
}

fn text(rules: &str) -> String {
    pack_text("4.67.0", "5.100.0", rules)
}

const SOUND: &str = r#"resource "a" "b" {
  drop "x" "y.z" { why = "Gone." }
  extract "log" {
    to         = "c"
    import     = null
    since      = "5.3.0"
    deprecated = true
    move "name" {
      to    = "title"
      value = [for k, v in (old) : "${k}${v}"]
    }
    pin "size" {
      value = 1
      why   = "Required."
    }
  }
  meaning "id" {
    since = "5.2.0"
    why   = "Another."
  }
}
data "a" {
  retype "c" {}
}"#;

#[test]
fn rules_get_their_ids_paths_and_inherited_settings() {
    let packs = load(&text(SOUND)).unwrap();
    let pack = packs.for_source(&"aws".parse().unwrap())[0];
    let rules = pack.rules(Kind::Resource, "b").iter();
    let ids: Vec<_> = rules.map(|rule| rule.id.as_str()).collect();
    assert_eq!(
        ids,
        ["aws@5/b/x", "aws@5/b/y.z", "aws@5/b/log", "aws@5/b/id"]
    );
    assert_eq!(pack.rules(Kind::Data, "a")[0].id, "aws@5/data.a");
    assert_eq!(
        pack.releases(),
        [Version::new(5, 0, 0), Version::new(5, 2, 0)]
    );
    assert!(packs.find("aws@5/a/id")[0].1.silent);
    assert_eq!(packs.find("aws@5/a/log.size")[0].1.path, ["size"]);
    assert!(packs.find("aws@4/a/x").is_empty());

    let inner = packs.find("aws@5/a/log.name")[0].1;
    assert_eq!(inner.path, ["log", "name"]);
    assert_eq!((inner.deprecated, inner.since.minor), (true, 3));
    assert!(inner.text.starts_with("move \"name\" {\n  to "));
    let Op::Move(moving) = &inner.op else {
        panic!("{inner:?}");
    };
    let value = moving.value.as_ref().unwrap();
    value.walk(&mut |expr| assert!(expr.span.is_empty()));
}

#[test]
fn a_template_stands_for_its_rules() {
    let template =
        r#"template "rename" {;takes = ["name"];move { to = name };drop "z" { why = "Gone." };}"#;
    let using = |rule: &str| load(&text(&format!(r#"{template};resource "a" {{;{rule};}}"#)));
    let packs = using(r#"rename "x" { name = "y" }"#).unwrap();
    let moved = packs.find("aws@5/a/x")[0].1;
    assert!(matches!(&moved.op, Op::Move(step) if step.to == ["y"]));
    assert!(moved.text.starts_with("rename") && moved.text.contains("template \"rename\""));
    assert!(matches!(packs.find("aws@5/a/z")[0].1.op, Op::Drop));

    for (rule, cause) in [
        (r#"rename "x" {}"#, "`rename` takes `name`"),
        (r#"rename "x" { title = "y" }"#, "`rename` takes `name`"),
        (r#"rename "x" { name = 1 }"#, "must be a dotted path"),
    ] {
        let errors = using(rule).unwrap_err();
        assert!(errors[0].contains(cause), "{rule}: {errors:?}");
    }
    let errors = load(&text(r#"template "move" {}"#)).unwrap_err();
    assert!(errors[0].contains("no operation or other template"));
    let looped = r#"template "a" {;a "x" {};};resource "b" {;a {};}"#;
    assert!(load(&text(looped)).unwrap_err()[0].contains("`a` is not an operation"));
}

#[test]
fn line_endings_and_a_bom_change_nothing() {
    let shown = |text: &str| {
        let packs = load(text).unwrap();
        let rules: Vec<_> = packs.all().flat_map(|pack| pack.all_rules()).collect();
        format!("{rules:?}")
    };
    let clean = text(SOUND);
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(shown(&windows), shown(&clean));
}

#[test]
fn each_fault_of_a_rule_has_its_place_and_cause() {
    #[rustfmt::skip]
    let cases = [
        (r#"rename "x" {}"#, "`rename` is not an operation"),
        (r#"why = "a""#, "`resource` has no argument `why`"),
        (r#"drop "x" {}"#, "`drop` needs `why`"),
        (r#"drop { why = "a" }"#, "`drop` needs a label"),
        (r#"drop "x" { why = 1 }"#, "`why` must be plain text"),
        (r#"drop "x[0]" { why = "a" }"#, "a dotted path with no indexes"),
        (r#"manual { why = "a" }"#, "`manual` needs `next`"),
        (r#"note "x" { on = "never" }"#, "`on` must be"),
        (r#"convert "x" { value = 1 }"#, "`convert` needs `when`"),
        (r#"move "x" { since = "soon" }"#, "`since`: "),
        (r#"move "x" { to = "" }"#, "only inside an `extract`"),
        (r#"move "*.x" { to = "y" }"#, "wildcards must be"),
        (r#"move "x" { colour = 1; to = "y"; }"#, "no argument `colour`"),
        (r#"move "x" { value = new; to = "y"; }"#, "in `value`, `new` is not known"),
        (r#"move "x" { back = old; to = "y"; }"#, "in `back`, `old` is not known"),
        (r#"move "x" { value = [for v in v : v]; to = "y"; }"#, "`v` is not known"),
        (r#"pin "x" { value = var.a }"#, "`var` is not known"),
        (r#"pin "x" { value = lowercase("A") }"#, "not a function"),
        (r#"pin "x" { value = owner(self.a) }"#, "one or more names"),
        (r#"extract "x" { to = "b" }"#, "`extract` needs `import`"),
        (r#"extract "x" { import = each.key; to = "b"; }"#, "`each` is not known"),
        (r#"retype "b" {}"#, "needs one of `moved = true` and `import`"),
        (r#"pin "x.y" { ignore = true }"#, "at the top of a resource"),
        (r#"sensitive "x" { when = true; why = "a"; }"#, "no argument `when`"),
        (r#"refresh "x" { why = "a" }"#, "`refresh` needs `value`"),
        (r#"inline "x" {}"#, "directly in a `data` block"),
    ];
    for (rule, cause) in cases {
        let (rule, line) = match rule.contains(';') {
            true => (rule.replacen('{', "{;", 1), 9),
            false => (rule.to_owned(), 8),
        };
        // Two labels read the rule twice, and it is still one fault.
        let errors = load(&text(&format!(r#"resource "a" "b" {{;{rule};}}"#))).unwrap_err();
        let placed = errors[0].starts_with(&format!("pack.hcl:{line}: "));
        assert!(
            errors.len() == 1 && placed && errors[0].contains(cause),
            "{rule}: {errors:?}"
        );
    }
}

#[test]
fn each_fault_of_a_pack_has_its_cause() {
    let empty = text("");
    for (text, cause) in [
        (String::new(), "no file of this pack has a `pack` block"),
        (
            empty.replace("format = 1", "format = 2\nnew = 1"),
            "use a newer underpin",
        ),
        (
            empty.replace("5.100.0", "3.0.0"),
            "`to` is older than `from`",
        ),
        (empty.repeat(2), "only one `pack` block"),
        (text("module {}"), "`module` is not known"),
        (text("resource {}"), "names of types"),
        (
            text(r#"entry "a" {}"#),
            "needs `rules`, `derived` or `harmless`",
        ),
        (text("a = = 1"), "pack.hcl:7: "),
    ] {
        let errors = load(&text).unwrap_err();
        assert!(errors[0].contains(cause), "{text}: {errors:?}");
    }
}

#[test]
fn a_user_adds_a_hop_and_cannot_shadow_one() {
    let mut packs = Packs::embedded();
    let taken = pack_text("3.74.1", "4.67.0", "");
    let errors = packs.add(&[file(&taken)]).unwrap_err();
    assert_eq!(errors[0].message, "there is already a pack for aws@4");

    packs
        .add(&[file(&pack_text("0.1.0", "1.0.0", ""))])
        .unwrap();
    let hops = packs.for_source(&"hashicorp/aws".parse().unwrap());
    assert_eq!([&hops[0].info.id, &hops[1].info.id], ["aws@1", "aws@2"]);
    assert!(packs.for_source(&"other/aws".parse().unwrap()).is_empty());
}
