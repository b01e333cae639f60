//! `back` undoes `value`, as the real engine computes them.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};
use std::fs;

use serde_json::Value;
use underpin_hcl::{Expr, ExprKind};
use underpin_interface::{Block, Catalog, Form, Member, Name, Nesting, Type};
use underpin_rules::{Extract, Op, Pack, Packs, Retype, Rule};
use underpin_testkit::TERRAFORM;

use crate::{file, pack_text};

/// A rule whose two templates need nothing but the value, with values to try.
struct Pair<'a> {
    rule: &'a Rule,
    /// `value`, in the shape that a read of its result has.
    value: String,
    back: &'a Expr,
    samples: Vec<Expr>,
}

fn pairs<'a>(pack: &'a Pack, catalog: &Catalog) -> Vec<Pair<'a>> {
    let info = &pack.info;
    let [from, to] = [&info.from, &info.to].map(|it| catalog.schema(&info.source, it).unwrap());
    let mut pairs = Vec::new();
    for (kind, name, rules) in pack.types() {
        for outer in rules {
            let old = if outer.deprecated { &to } else { &from }.get(kind, name);
            let new = match &outer.op {
                Op::Extract(Extract { to: other, .. }) | Op::Retype(Retype { to: other, .. }) => {
                    other
                }
                _ => name,
            };
            let new = to.get(kind, new);
            let rules = outer.inner().iter().chain([outer]);
            pairs.extend(rules.filter_map(|rule| pair(rule, old.as_ref()?, new.as_ref()?)));
        }
    }
    pairs
}

fn pair<'a>(rule: &'a Rule, old: &Block, new: &Block) -> Option<Pair<'a>> {
    let (value, back, to) = match &rule.op {
        Op::Move(it) => (&it.value, &it.back, Some(&it.to)),
        Op::Extract(it) => (&it.value, &it.back, it.into.as_ref()),
        _ => return None,
    };
    let (value, back) = value.as_ref().zip(back.as_ref())?;
    let Form::Value(ty) = &old.find(&rule.path)?.form else {
        return None;
    };
    let code = value.to_string();
    let target = to.and_then(|to| new.find(to));
    (stands_alone(value) && stands_alone(back)).then(|| Pair {
        rule,
        value: target.map_or(code.clone(), |target| as_read(&code, target, &code)),
        back,
        samples: samples(ty, &[value, back]),
    })
}

/// A template may give one object for a block, which a read then finds in a list.
fn as_read(code: &str, member: &Member, template: &str) -> String {
    let Some(nested) = member.nested().filter(|it| it.nesting != Nesting::Single) else {
        return code.into();
    };
    let blocks = nested.block.members.iter();
    let blocks =
        blocks.filter(|(name, it)| it.nested().is_some() && template.contains(name.as_str()));
    let field = |(name, member)| {
        let inner = as_read(&format!("try(it.{name}, [])"), member, template);
        format!("{name} = {inner}")
    };
    let fields = blocks.map(field).collect::<Vec<_>>().join(", ");
    format!("[for it in flatten([{code}]) : merge(it, {{ {fields} }})]")
}

fn stands_alone(template: &Expr) -> bool {
    let mut alone = true;
    template.walk(&mut |expr| {
        if let ExprKind::Var(name)
        | ExprKind::Call {
            name: underpin_hcl::Ident { text: name, .. },
            ..
        } = &expr.kind
        {
            alone &= !["self", "parent", "owner", "argument", "calls"].contains(&name.as_str());
        }
    });
    alone
}

/// The strings that the templates mention are the ones that they treat specially.
fn samples(ty: &Type, templates: &[&Expr]) -> Vec<Expr> {
    match ty {
        Type::Bool => vec![Expr::bool(true), Expr::bool(false)],
        Type::Number => vec![Expr::number(1), Expr::number(120)],
        Type::List(element) | Type::Set(element) => {
            let elements = samples(element, templates).into_iter();
            elements.map(|it| Expr::tuple(vec![it])).collect()
        }
        Type::Map(element) => {
            let mut keys = BTreeSet::from([Name::from("key")]);
            templates[0].walk(&mut |expr| {
                let steps = expr.as_reference().into_iter().flat_map(|(_, steps)| steps);
                keys.extend(steps.filter_map(|step| step.name().map(Name::from)));
            });
            let map =
                |it: Expr| Expr::object(keys.iter().map(|key| (key.clone(), it.clone())).collect());
            samples(element, templates).into_iter().map(map).collect()
        }
        _ => {
            let mut found = vec![Expr::string("sample"), Expr::string("7")];
            for template in templates {
                template.walk(&mut |expr| found.extend(expr.as_str().map(Expr::string)));
            }
            found
        }
    }
}

/// The ids of the rules that fail. `value` may map several samples to one result, so `back` has to
/// give one of those: it must restore some sample, and never change what `value` makes of any.
fn failures(pairs: &[Pair]) -> Vec<String> {
    let mut code = String::from("output \"trips\" {\nvalue = [\n");
    for Pair {
        value,
        back,
        samples,
        ..
    } in pairs
    {
        let apply = |name, template: &dyn Display, to: String| {
            format!("[for {name} in [{to}] : {template}][0]")
        };
        let trip = |sample: &Expr| {
            let new = apply("old", value, sample.to_string());
            let old = apply("new", back, new.clone());
            let again = apply("old", value, old.clone());
            format!("[{sample}, try({new}, null), try({old}, null), try({again}, null)]")
        };
        let trips: Vec<_> = samples.iter().map(trip).collect();
        writeln!(code, "[{}],", trips.join(",\n")).unwrap();
    }
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("main.tf"), code + "]\n}\n").unwrap();
    let plan = TERRAFORM.root(dir.path(), &[]).plan();
    let trips = plan["planned_values"]["outputs"]["trips"]["value"].clone();
    let trips: Vec<Vec<[Value; 4]>> = serde_json::from_value(trips).unwrap();
    assert_eq!(trips.len(), pairs.len());

    // The engine converts freely between a number or a bool and its string.
    let same =
        |a: &Value, b: &Value| a.to_string().replace('"', "") == b.to_string().replace('"', "");
    let holds = |trips: &[[Value; 4]]| {
        trips.iter().any(|[sample, _, old, _]| same(sample, old))
            && (trips.iter())
                .all(|[_, new, old, again]| new.is_null() || old.is_null() || same(new, again))
    };
    let failed = pairs.iter().zip(trips).filter(|(_, trips)| !holds(trips));
    failed.map(|(pair, _)| pair.rule.id.clone()).collect()
}

#[test]
fn back_undoes_value_in_every_pack() {
    let (packs, catalog) = (Packs::embedded(), Catalog::embedded());
    let pairs: Vec<_> = packs.all().flat_map(|pack| pairs(pack, &catalog)).collect();
    assert!(!pairs.is_empty());
    assert_eq!(failures(&pairs), [""; 0]);
}

#[test]
fn a_wrong_back_is_found() {
    let rules = r#"resource "aws_db_instance" {
      move "multi_az" {; to = "a"; value = old ? "On" : "Off"; back = new != "On"; }
      move "port" {; to = "b"; value = old * 60; back = new / 60; }
      move "name" {; to = "c"; value = "${old}/"; back = new; }
    }"#;
    let mut packs = Packs::default();
    packs
        .add(&[file(&pack_text("4.67.0", "5.100.0", rules))])
        .unwrap();
    let pairs = pairs(packs.all().next().unwrap(), &Catalog::embedded());
    assert_eq!(
        failures(&pairs),
        [
            "aws@5/aws_db_instance/multi_az",
            "aws@5/aws_db_instance/name"
        ]
    );
}
