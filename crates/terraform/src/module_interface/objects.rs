//! The addresses that a module leaves in a state, and its `moved` and `removed` blocks.

use std::collections::BTreeSet;

use underpin_edit::Place;
use underpin_hcl::{Attribute, Expr, ExprKind, Name, StepKind};
use underpin_interface::Kind;
use underpin_interface::module::{Address, Module, Move, Object, Repetition};

use super::declarations::top_level;
use super::instances::{self, Keys};
use super::{MAX_DEPTH, header};
use crate::Error;
use crate::project::{self, FileId, ModuleId, Project, Resource, literal};

/// Modules that each call the next twice would otherwise double it at every level.
const MAX_OBJECTS: usize = 100_000;

pub(super) fn add(
    project: &Project,
    id: ModuleId,
    calls: &mut Vec<Name>,
    read: &mut Module,
) -> Result<(), Error> {
    let module = project.module(id);
    if calls.len() > MAX_DEPTH || read.objects.len() > MAX_OBJECTS {
        return Err(Error::new(format!(
            "the calls that lead to {} nest more than {MAX_DEPTH} deep, or declare more than \
             {MAX_OBJECTS} resources",
            module.dir.display()
        )));
    }
    for (addr, resource) in &module.resources {
        if addr.kind == Kind::Resource {
            let address = Address {
                calls: calls.clone(),
                resource: Some((addr.type_name.clone(), addr.name.clone())),
            };
            let place = header(project, resource.sites[0]);
            let object = Object {
                triggers: triggers(resource),
                ..object(module, |name| resource.attribute(name), place)
            };
            read.objects.insert(address, object);
        }
    }
    for site in top_level(project, module, "moved") {
        let [from, to] =
            ["from", "to"].map(|name| address(&site.block.body.attribute(name)?.value));
        if let (Some(from), Some(to)) = (from, to) {
            read.moves.push(Move {
                from: from.0.under(calls),
                to: to.0.under(calls),
                keyed: from.1.is_some() || to.1.is_some(),
                from_key: from.1,
                place: header(project, site),
            });
        }
    }
    for site in top_level(project, module, "removed") {
        let body = &site.block.body;
        let destroy = body
            .blocks("lifecycle")
            .find_map(|it| it.body.attribute("destroy"));
        let is_kept = destroy.is_some_and(|it| it.value.as_bool() == Some(false));
        let from = body.attribute("from").and_then(|it| address(&it.value));
        (read.forgotten).extend(from.filter(|_| is_kept).map(|it| it.0.under(calls)));
    }
    for (name, call) in &module.calls {
        calls.push(name.clone());
        let text = |name| literal(&call.attribute(name)?.1.value);
        let source = text("source").map(without_credentials);
        let remote = [source.as_deref(), text("version")].into_iter().flatten();
        let object = Object {
            remote: (call.target.is_none()).then(|| remote.collect::<Vec<_>>().join(" ")),
            ..object(
                module,
                |name| call.attribute(name),
                header(project, call.sites[0]),
            )
        };
        read.objects.insert(Address::default().under(calls), object);
        if let Some(callee) = call.target {
            add(project, callee, calls, read)?;
        }
        calls.pop();
    }
    Ok(())
}

/// A module's address as a report may quote it.
fn without_credentials(source: &str) -> String {
    let (address, query) = source.split_once('?').unwrap_or((source, ""));
    let mut shown = address.to_owned();
    if let Some((scheme, rest)) = address.split_once("://")
        && let Some((user, _)) = rest.split('/').next().and_then(|it| it.rsplit_once('@'))
        // Over HTTP, a token may stand for the user's name.
        && (user.contains(':') || !scheme.ends_with("ssh"))
    {
        shown = format!("{scheme}://{}", &rest[user.len() + 1..]);
    }
    let is_public = |parameter: &&str| {
        let name = parameter
            .split('=')
            .next()
            .unwrap_or_default()
            .to_lowercase();
        let secrets = ["credential", "key", "password", "secret", "sig", "token"];
        !name.is_empty() && !secrets.iter().any(|word| name.contains(word))
    };
    match Vec::from_iter(query.split('&').filter(is_public)).join("&") {
        query if query.is_empty() => shown,
        query => format!("{shown}?{query}"),
    }
}

fn object<'a>(
    module: &project::Module,
    argument: impl Fn(&str) -> Option<(FileId, &'a Attribute)>,
    place: Place,
) -> Object {
    let (repetition, keys) = match (argument("for_each"), argument("count")) {
        (Some((_, each)), _) => (Repetition::ForEach, instances::keys(module, &each.value)),
        (_, Some(_)) => (Repetition::Count, Keys::default()),
        _ => (Repetition::Once, Keys::default()),
    };
    Object {
        repetition,
        keys: keys.fixed,
        has_other_keys: keys.open,
        triggers: None,
        remote: None,
        place,
    }
}

fn triggers(resource: &Resource) -> Option<(&'static str, BTreeSet<Name>)> {
    let argument = match resource.addr.type_name.split_once('_')? {
        ("null", "resource") | ("time", _) => "triggers",
        ("random", _) => "keepers",
        ("terraform", "data") => "triggers_replace",
        _ => return None,
    };
    let mut lifecycles = (resource.sites.iter()).flat_map(|it| it.block.body.blocks("lifecycle"));
    if lifecycles.any(|it| it.body.attribute("ignore_changes").is_some()) {
        return None;
    }
    let keys = match resource
        .attribute(argument)
        .map(|it| &it.1.value.peel().kind)
    {
        None => BTreeSet::new(),
        Some(ExprKind::Object(fields)) => {
            let keys = fields.iter().map(|it| it.key.as_str().map(Name::from));
            keys.collect::<Option<_>>()?
        }
        Some(_) => return None,
    };
    Some((argument, keys))
}

/// The block that an end of a `moved` names, and the key if it names one instance of that block.
fn address(expr: &Expr) -> Option<(Address, Option<Name>)> {
    if let Some(text) = expr.as_str() {
        // As JSON has it.
        let parsed = underpin_hcl::parse_expr(text).ok()?;
        return parsed.as_reference().and_then(|_| address(&parsed));
    }
    let (root, steps) = expr.as_reference()?;
    let mut names = vec![Name::from(root)];
    names.extend(steps.iter().filter_map(|step| match &step.kind {
        StepKind::Attribute(name) => Some(name.clone()),
        _ => None,
    }));
    let mut address = Address::default();
    for pair in names.chunks(2) {
        match pair {
            [keyword, name] if keyword == "module" => address.calls.push(name.clone()),
            [ty, name] => address.resource = Some((ty.clone(), name.clone())),
            _ => return None,
        }
    }
    let key = match &steps.last()?.kind {
        StepKind::Index(key) => literal(key).map(Name::from),
        StepKind::LegacyIndex(position) => Some(position.to_string().into()),
        _ => None,
    };
    Some((address, key))
}

#[cfg(test)]
mod tests {
    use super::without_credentials;

    #[test]
    fn a_remote_source_loses_its_credentials() {
        for [source, shown] in [
            [
                "git::https://ci:s3cret@example.com/a.git?ref=v1",
                "git::https://example.com/a.git?ref=v1",
            ],
            [
                "https://s3cret@example.com/a@1.zip?sig=s3cret",
                "https://example.com/a@1.zip",
            ],
            [
                "git::ssh://git@example.com/a?sshkey=s3cret&ref=v1",
                "git::ssh://git@example.com/a?ref=v1",
            ],
            ["acme/queue/aws", "acme/queue/aws"],
        ] {
            assert_eq!(without_credentials(source), shown);
        }
    }
}
