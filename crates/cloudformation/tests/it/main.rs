//! Templates in, and plans or renamed templates out.

mod catalog;
mod plans;
mod properties;
mod renames;

use underpin_cloudformation::{Catalog, Plan, Rename, Template};
use underpin_edit::files::Memory;
use underpin_edit::{Error, Upgrade};

fn try_plan(
    old: &str,
    new: &str,
    catalog: &Catalog,
    given: &[(&str, &str)],
) -> Result<Plan, Error> {
    let [old, new] = [old, new].map(|text| Template::parse("t.yaml".as_ref(), text));
    let given: Vec<_> = given
        .iter()
        .map(|&(name, value)| (name.into(), value.into()))
        .collect();
    underpin_cloudformation::plan(&old?, &new?, catalog, &given)
}

#[track_caller]
fn plan(old: &str, new: &str) -> Plan {
    try_plan(old, new, &Catalog::default(), &[]).unwrap()
}

/// Such as `Bucket replaced, Policy updated`.
fn outline(plan: &Plan) -> String {
    let each = plan
        .changes
        .iter()
        .map(|it| format!("{} {}", it.path, it.name()));
    each.collect::<Vec<_>>().join(", ")
}

/// The plan for putting `to` in the place of `from`, whose outline must be `expected`.
#[track_caller]
fn edit(template: &str, from: &str, to: &str, expected: &str) -> Plan {
    assert!(template.contains(from), "the template has no `{from}`");
    let plan = plan(template, &template.replace(from, to));
    assert_eq!(outline(&plan), expected);
    plan
}

fn upgrade_files(files: &[(&str, &str)], renames: &str) -> Result<Upgrade, Error> {
    let renames: Vec<Rename> = renames
        .split(' ')
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let (file, catalog) = (files[0].0.as_ref(), Catalog::default());
    underpin_cloudformation::upgrade(&Memory::new(files), file, &renames, "shop", &catalog)
}

/// The new template. A second run must change nothing.
#[track_caller]
fn renamed(template: &str, renames: &str) -> String {
    let upgrade = upgrade_files(&[("t.yaml", template)], renames).unwrap();
    let [text, mappings] = [0, 1].map(|at| upgrade.files[at].after.as_str());
    let files = [("t.yaml", text), ("resource-mappings.json", mappings)];
    assert_eq!(upgrade_files(&files, renames).unwrap().files, []);
    text.into()
}
