//! What the two templates do not show: transforms, nested stacks, stored values and lost ids.

use std::collections::{BTreeSet, HashSet};

use crate::compare::Answer;
use crate::eval::{STORED, Stack};
use crate::update::{Update, is_nested};
use crate::value::Value;
use crate::words::listed;
use crate::{Catalog, Change, Kind, Plan, Unseen};

pub fn add(update: &Update, catalog: &Catalog, plan: &mut Plan) {
    let (old, new) = (update.old.template, update.new.template);
    let is_changed = !plan.changes.is_empty();
    let transforms = || new.transforms.iter().chain(&old.transforms);
    if let Some(first) = transforms().next() {
        let names = listed(BTreeSet::from_iter(transforms().map(|it| &it.name)), "and");
        let summary = format!(
            "has the template rewritten by {names}, so only a change set shows all that happens"
        );
        if is_changed {
            plan.changes.push(Change {
                is_in_old: new.transforms.is_empty(),
                ..Change::new("Transform", Kind::Undecided, first.span, summary)
            });
        } else if let Some(span) = new
            .transforms
            .iter()
            .find(|it| !it.is_pure)
            .map(|it| it.span)
        {
            let path = "Transform".into();
            plan.unseen.push(Unseen {
                path,
                summary,
                span,
            });
        }
    } else {
        plan.changes.extend(lost_ids(update));
    }
    for (at, resource) in new.resources.iter().enumerate() {
        let effect = &update.effects[at];
        let exists = Answer::from(update.new.resources[at].0) != Answer::No;
        if !exists || effect.is_created || effect.replaced != Answer::No {
            continue;
        }
        let schema = catalog.schema(&resource.type_name).unwrap_or_default();
        let properties = update.new.properties(at);
        let is_read =
            |path: &&&str| is_read_again(&properties.at(path), !effect.changed.is_empty());
        let paths = schema.create_only.iter().chain(&schema.conditional);
        let paths = listed(paths.filter(is_read).map(|it| it.replace('/', ".")), "and");
        let summary = if is_nested(&resource.type_name) {
            "has a template of its own, which may have changed: compare that too".into()
        } else if is_changed && !paths.is_empty() {
            format!(
                "takes {paths} from a stored parameter or secret, which an update reads again. If \
                 the value there has changed, the resource may be replaced"
            )
        } else {
            continue;
        };
        let (path, span) = (resource.id.clone(), resource.key);
        plan.unseen.push(Unseen {
            path,
            summary,
            span,
        });
    }
}

/// A secret is read only when its resource is updated, and a parameter in every update.
fn is_read_again(value: &Value, is_updated: bool) -> bool {
    let mut found = false;
    value.visit(&mut |part| {
        let references = part.text().unwrap_or_default().split("{{resolve:").skip(1);
        for reference in references {
            let fields = reference.split("}}").next().unwrap_or_default();
            let has_version = fields
                .rsplit(':')
                .next()
                .is_some_and(|it| it.parse::<u64>().is_ok());
            found |= if fields.starts_with("ssm") {
                !has_version
            } else {
                is_updated
            };
        }
        found |= matches!(part, Value::Call(name, _) if name == STORED);
    });
    found
}

/// References that the change leaves with no target. CloudFormation refuses such a template.
fn lost_ids(update: &Update) -> Vec<Change> {
    let already: HashSet<_> = missing(&update.old).map(|(_, id)| id).collect();
    let lost = missing(&update.new).filter(|(_, id)| !already.contains(id));
    let new = update.new.template;
    let change = |(user, id): (Option<usize>, &str)| {
        let outputs = new.root.entry("Outputs").map(|it| it.key.span);
        let (path, span) = match user {
            Some(at) => (new.resources[at].id.as_str(), new.resources[at].key),
            None => ("Outputs", outputs.unwrap_or_default()),
        };
        // What stands between `${` and `}` in a script may be anything.
        let name = match update.old.template.position(id).is_some() {
            true => format!("`{id}`"),
            false => "a name".into(),
        };
        let summary = format!("refers to {name}, which the template does not declare");
        Change::new(path, Kind::Undecided, span, summary)
    };
    BTreeSet::from_iter(lost).into_iter().map(change).collect()
}

fn missing<'s>(stack: &'s Stack) -> impl Iterator<Item = (Option<usize>, &'s str)> {
    let bodies = stack.resources.iter().enumerate();
    let users = bodies.map(|(at, (_, body))| (Some(at), body));
    let users = users.chain([(None, stack.rest.get("Outputs"))]);
    let all = users.flat_map(|(user, value)| value.ids().into_iter().map(move |id| (user, id)));
    all.filter(|(_, id)| stack.template.position(id).is_none())
}
