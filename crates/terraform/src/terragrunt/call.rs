//! A unit's `inputs`: as the variables of a local module, or as a call of a remote one.

use std::collections::BTreeMap;

use underpin_edit::Span;
use underpin_hcl::{Name, quote};

use super::config::Merged;
use super::embedded::{Embedded, Form};
use super::eval::Value;
use super::{Piece, inputs, is_name};
use crate::project::Role;

/// The name of the call that stands for the unit.
pub(crate) const CALL: &str = "source";

/// Why a module cannot be moved, and what to do.
pub(super) type Obstacle = (String, String);

pub(super) fn is_remote(source: &str) -> bool {
    let first = source.split('/').next().unwrap_or_default();
    let is_drive = first.len() == 2 && first.ends_with(':');
    let is_host = ["github.com", "gitlab.com", "bitbucket.org"].contains(&first);
    !source.starts_with(['\0', '.', '/'])
        && !source.starts_with("file://")
        && (is_host || first.contains(':') && !is_drive)
}

/// The inputs whose values are known, as a file of variables.
pub(super) fn variables(merged: &Merged) -> Option<Piece> {
    let mut values = BTreeMap::new();
    for scope in &merged.scopes {
        match (scope.config.body().attribute("inputs")).map(|it| scope.eval(&it.value)) {
            Some(Value::Object(fields)) => values.extend((*fields).clone()),
            Some(_) => values.clear(),
            None => {}
        }
    }
    let line = |(name, value): (Name, Value)| Some(format!("{name} = {}\n", value.code()?));
    let named = values.into_iter().filter(|(name, _)| is_name(name));
    let code: String = named.filter_map(line).collect();
    (!code.is_empty()).then(|| {
        let embedded = Embedded::new(merged.own(), Span::default(), code, Form::Fixed);
        piece("inputs.tfvars".into(), Role::Variables, embedded)
    })
}

/// A call of the remote module. Its source may be in another file, and so is an override.
pub(super) fn pieces(merged: &Merged, source: &str, obstacle: &mut Option<Obstacle>) -> Vec<Piece> {
    let (call, rivals) = inputs::calls(merged).unwrap_or_else(|why| {
        *obstacle = Some(why);
        let call = Embedded::new(merged.own(), Span::default(), block("\n"), Form::Fixed);
        (call, Vec::new())
    });
    let overrides = pinned(merged, source, obstacle).into_iter().chain(rivals);
    let overrides = (overrides.enumerate())
        .map(|(number, it)| piece(format!("{number}_override.tf"), Role::Override, it));
    let call = piece("inputs.tf".into(), Role::Primary, call);
    overrides.chain([call]).collect()
}

fn piece(name: String, role: Role, embedded: Embedded) -> Piece {
    Piece {
        name: format!("terragrunt_{name}"),
        role,
        embedded,
        yields: false,
    }
}

pub(super) fn block(inside: &str) -> String {
    format!("module \"{CALL}\" {{{inside}}}\n")
}

/// The source as a call spells it. It can be edited where its version is written out.
fn pinned(merged: &Merged, source: &str, obstacle: &mut Option<Obstacle>) -> Option<Embedded> {
    let (scope, written) = merged.source()?;
    let (address, query) = source.split_once('?').unwrap_or((source, ""));
    let registry = address.strip_prefix("tfr://");
    let key = if registry.is_some() {
        "version="
    } else {
        "ref="
    };
    let pin = query.split('&').find(|pair| pair.starts_with(key));
    let arguments = match (registry, pin) {
        (Some(module), Some(pin)) => {
            let (module, version) = (module.trim_start_matches('/'), &pin[key.len()..]);
            format!(
                "\nsource = {}\nversion = {}\n",
                quote(module),
                quote(version)
            )
        }
        _ => format!(
            "\nsource = {}\n",
            quote(registry.unwrap_or(source).trim_start_matches('/'))
        ),
    };
    let span = written.value.span;
    let form = match pin.filter(|pin| span.text(&scope.config.text).contains(pin)) {
        Some(pin) => Form::Source(pin.to_owned()),
        None => {
            obstacle.get_or_insert((
                "The version of this unit's module is not written out in its `source`.".into(),
                format!("Write `{key}VERSION` there, and run the upgrade again."),
            ));
            Form::Fixed
        }
    };
    Some(Embedded::new(&scope.config, span, block(&arguments), form))
}

/// The pair in a query that names the version of a rewritten call.
pub(super) fn pin(code: &str) -> Option<String> {
    let document = underpin_hcl::parse(code).ok()?;
    let call = &document.body.all_blocks().next()?.body;
    if let Some(version) = call.attribute("version") {
        return Some(format!("version={}", version.value.as_str()?));
    }
    let mut pairs = call.attribute("source")?.value.as_str()?.split(['?', '&']);
    Some(pairs.find(|pair| pair.starts_with("ref="))?.to_owned())
}

/// The `moved` blocks that follow a rewritten call, for a root that is the module itself.
pub(crate) fn state_blocks(code: &str, call: Span) -> String {
    let blocks = code[call.end as usize..].trim_start();
    blocks.replace(&format!("= module.{CALL}."), "= ")
}
