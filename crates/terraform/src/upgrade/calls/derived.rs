//! Turns each break between two folders that no pack covers into a rule that reports its sites.

use std::fmt::Write;
use std::path::Path;

use underpin_hcl::{Name, is_identifier, quote};
use underpin_interface::module::Address;
use underpin_interface::{ChangeKind, Difference, Fact, Source, Subject, diff_modules};
use underpin_rules::{File, Pack, Packs, Part, Rule};

use crate::Error;
use crate::module_interface::read_package;
use crate::project::FileSystem;
use crate::rewrite::Found;

/// No module has this version, so it tells the pack from those that someone wrote.
const VERSION: &str = "0.0.0-derived";

pub(super) fn is_derived(pack: &Pack) -> bool {
    pack.info.to.to_string() == VERSION
}

/// The pack lasts for one run, so its ids would explain nothing.
pub(super) fn relabel(found: &mut Found) {
    found.since = None;
    if found.rule != "whole-object" {
        found.rule = "module-interface".into();
    }
}

pub(super) fn pack(
    files: &dyn FileSystem,
    (old, new): (&Path, &Path),
    source: &Source,
    packs: &[&Pack],
) -> Result<Packs, Error> {
    let read = |dir| Ok::<_, Error>(read_package(files, dir)?.remove("").unwrap_or_default());
    let (old, new) = (read(old)?, read(new)?);
    let differences = diff_modules(&old, &new);
    let mut text = format!(
        "pack {{\nformat = 1\nsource = {}\nfrom = \"{VERSION}\"\nto = \"{VERSION}\"\n}}\nrequires {{}}\n",
        quote(&source.to_string())
    );
    for difference in differences
        .iter()
        .filter(|difference| difference.fact.breaking())
    {
        let (part, labels) = match &difference.subject {
            Subject::Input => (Part::Inputs, vec![old.input_label(&difference.path)]),
            Subject::Output => (Part::Outputs, vec![difference.path[0].to_string()]),
            Subject::Object(address) => (Part::State, vec![address.to_string()]),
            _ if matches!(difference.fact, Fact::AliasRequired(_)) => (Part::Inputs, Vec::new()),
            _ => continue,
        };
        // A key that is no identifier has no label, so its input stands for it.
        let labels: Vec<String> = labels
            .iter()
            .map(|label: &String| match part {
                Part::State => quote(label),
                _ => quote(
                    &label
                        .split('.')
                        .take_while(|step| *step == "*" || is_identifier(step))
                        .collect::<Vec<_>>()
                        .join("."),
                ),
            })
            .collect();
        let kind = difference.change().map(|change| change.kind);
        // A rule that fills a required input does so only in some calls.
        let is_required = kind == Some(ChangeKind::NewlyRequired);
        let mut rules = packs
            .iter()
            .flat_map(|pack| pack.module_rules("", part).unwrap_or_default());
        if !is_required && rules.any(|rule| covers(rule, difference)) {
            continue;
        }
        let is_default = matches!(difference.fact, Fact::Default { .. } | Fact::SecretDefault);
        let on = match part {
            Part::Inputs if is_required || is_default => "unset",
            Part::Outputs => "read",
            _ => "write",
        };
        let is_caught =
            is_required || (kind == Some(ChangeKind::MemberRemoved) && difference.path.len() == 1);
        _ = write!(
            text,
            "{} {{\nmanual {} {{\non = \"{on}\"\nsilent = {}\nwhy = {}\nnext = {}\n}}\n}}\n",
            part.keyword(),
            labels.join(" "),
            !is_caught,
            quote(&format!("In the new version, {difference}.")),
            quote(&next_step(difference, &differences)),
        );
    }
    let mut derived = Packs::default();
    let file = File {
        path: "the derived pack".as_ref(),
        text: &text,
    };
    derived.add(&[file]).map_err(|errors| {
        Error::new(errors[0].to_string()).help("This is a fault in underpin: please report it.")
    })?;
    Ok(derived)
}

fn covers(rule: &Rule, difference: &Difference) -> bool {
    if let Subject::Object(address) = &difference.subject {
        let Some(label) = rule.path.first() else {
            return false;
        };
        let mut is_key = false;
        let outside_keys = |c: &char| {
            let is_outside = !is_key && *c != '[';
            is_key = (is_key || *c == '[') && *c != ']';
            is_outside
        };
        let block: String = label.chars().filter(outside_keys).collect();
        return format!("{address}.").starts_with(&format!("{block}."));
    }
    let label: Vec<Name> = rule
        .path
        .iter()
        .filter(|name| *name != "*")
        .cloned()
        .collect();
    !label.is_empty() && difference.path.starts_with(&label)
}

fn next_step(difference: &Difference, all: &[Difference]) -> String {
    let step = match (&difference.subject, &difference.fact) {
        (Subject::Object(gone), Fact::Destroyed) => return way_to_keep(gone, all),
        (Subject::Object(_), Fact::Triggered { .. }) => {
            "Check what depends on it before you apply."
        }
        (Subject::Object(_), _) => {
            "Add a `moved` block for each of its instances before you apply."
        }
        (Subject::Input, Fact::Default { old: Some(old), .. }) => {
            return format!("Set it to `{old}` to keep what you have.");
        }
        (Subject::Output, _) => "Read what takes its place, or check that the new value will do.",
        _ => {
            "Change the call to fit the new version. `underpin diff OLD NEW` lists all that \
             changed."
        }
    };
    step.into()
}

fn way_to_keep(gone: &Address, all: &[Difference]) -> String {
    let type_of = |address: &Address| address.resource.clone().map(|(ty, _)| ty);
    let changes = all.iter().filter(|other| other.change().is_some());
    let added = changes.filter_map(|other| match &other.subject {
        Subject::Object(added) if type_of(added) == type_of(gone) => Some(format!("`{added}`")),
        _ => None,
    });
    match &*Vec::from_iter(added).join(" or ") {
        "" => "To keep it, add a `moved` or a `removed` block for it before you apply.".into(),
        added => format!("If it has become {added}, add a `moved` block for it before you apply."),
    }
}
