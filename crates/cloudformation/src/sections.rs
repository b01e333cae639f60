//! Changes outside the resources: to parameters, outputs and the other sections.

use std::collections::HashMap;

use underpin_edit::Span;
use underpin_yaml::Entry;

use crate::compare::keys;
use crate::update::Update;
use crate::value::Value;
use crate::{Change, Kind};

pub fn changes(update: &Update, new_id: &impl Fn(&str) -> String) -> Vec<Change> {
    let sections = [update.old.template, update.new.template].map(|template| {
        let entries = template.root.entries().unwrap_or_default();
        HashMap::<_, _>::from_iter(entries.iter().map(|it| (it.name(), it)))
    });
    let (old, new) = (update.old.rest.with_ids(new_id), &update.new.rest);
    let mut changes = Vec::new();
    for section in keys(&old, new) {
        let (old, new) = (old.get(section), new.get(section));
        let [old_spans, new_spans] = sections
            .each_ref()
            .map(|it| it.get(section).copied().map(spans).unwrap_or_default());
        let mut add = |path: &str, name: &str, (kind, summary): (Kind, &str)| {
            let (before, after) = (old_spans.get(name), new_spans.get(name));
            let span = after.or(before).copied().unwrap_or_default();
            changes.push(Change {
                is_in_old: after.is_none(),
                ..Change::new(path, kind, span, summary)
            });
        };
        if matches!(section, "Parameters" | "Outputs") {
            for name in keys(old, new) {
                if let Some(change) = of_interface(section, old.get(name), new.get(name)) {
                    add(&format!("{section}.{name}"), name, change);
                }
            }
        } else if old != new {
            add(section, "", (Kind::Updated, "changed"));
        }
    }
    changes
}

/// The places of a section's keys, and under the empty name its own.
fn spans<'t>(section: &'t Entry) -> HashMap<&'t str, Span> {
    let entries = section.value.entries().unwrap_or_default().iter();
    let keys = entries.map(|it| (it.name(), it.key.span));
    keys.chain([("", section.key.span)]).collect()
}

fn of_interface(section: &str, old: &Value, new: &Value) -> Option<(Kind, &'static str)> {
    let is_required = |it: &Value| {
        section == "Parameters" && *it != Value::Absent && *it.get("Default") == Value::Absent
    };
    let [old_export, new_export] = [old, new].map(|it| it.at("Export/Name"));
    Some(match (old, new) {
        _ if old == new => return None,
        (Value::Absent, _) if is_required(new) => (Kind::Required, "was added, with no default"),
        (Value::Absent, _) => (Kind::Added, "was added"),
        (_, Value::Absent) => (Kind::Removed, "was removed"),
        _ if is_required(new) && !is_required(old) => (Kind::Required, "lost its default"),
        _ if old_export != Value::Absent && old_export != new_export => {
            (Kind::Removed, "is no longer exported under the same name")
        }
        _ => (Kind::Updated, "changed"),
    })
}
