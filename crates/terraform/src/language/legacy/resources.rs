//! Resources and data sources, with the arguments that the engine itself reads.

use std::rc::Rc;

use underpin_hcl::legacy::{Item, Value};
use underpin_hcl::{MAX_DEPTH, is_identifier, quote};
use underpin_interface::{Form, Kind, Type};

use super::Pass;
use super::body::by_name;
use super::names::{new_address, new_name, new_provider};
use super::references::{REMOTE_STATE, step};
use super::schemas::Layers;
use super::shape::Want;
use super::values::elements;
use crate::project::ResourceAddr;

pub(super) const MOVE_IN_STATE: &str = "Move it in the state with Terraform 0.11, as the steps below say. No later engine can name the old address.";

impl<'a> Pass<'a> {
    pub(super) fn resource_block(&mut self, kind: Kind, block: &'a Item) {
        let [type_name, name] = &block.labels[..] else {
            return;
        };
        let addr = ResourceAddr {
            kind,
            type_name: type_name.text.clone(),
            name: name.text.clone(),
        };
        self.at.resource = self.project.module(self.at.module).resources.get(&addr);
        self.at.count = block.get("count").map(|count| &count.value);
        self.rename(name, &new_name(&name.text), Some(MOVE_IN_STATE));
        let layers = self
            .at
            .resource
            .map(|it| self.schemas.of_resource(it))
            .unwrap_or_default();
        let mut members = Vec::new();
        for group in by_name(block.value.items()) {
            match (&*group[0].key.text, type_name.text == REMOTE_STATE) {
                ("count", _) => self.argument(&group, &Want::Number),
                ("provider", _) => self.unquoted(&group, new_provider),
                ("depends_on", _) => self.unquoted(&group, new_address),
                ("lifecycle", _) => group.iter().for_each(|item| self.lifecycle(item, &layers)),
                ("connection", _) => group.iter().for_each(|item| self.connection(item, None)),
                ("provisioner", _) => group.iter().for_each(|item| self.provisioner(item, block)),
                ("for_each" | "dynamic", _) => self.out.is_later = true,
                ("environment", true) => {
                    self.replace(group[0].key.span, "workspace");
                    self.assignment(&group, &Want::Text);
                }
                ("config" | "defaults", true) => {
                    self.out.is_legacy |= group[0].equals.is_none();
                    self.argument(&group, &Want::Map(Rc::new(Want::Text)));
                }
                _ => members.extend(group),
            }
        }
        self.members(members, &layers);
        (self.at.resource, self.at.count) = (None, None);
    }

    /// An argument whose strings are now references or keywords.
    pub(super) fn unquoted(&mut self, group: &[&Item], bare: impl Fn(&str) -> String) {
        let (first, later) = (group[0], &group[1..]);
        self.bare_key(first);
        self.join_lines(first, " = ");
        if later.is_empty() {
            return strings(&first.value)
                .for_each(|(value, text)| self.replace(value.span, bare(text)));
        }
        let all: Vec<_> = group
            .iter()
            .flat_map(|item| strings(&item.value))
            .map(|(_, text)| bare(text))
            .collect();
        for item in group {
            self.lift_comments(first, item.value.span);
        }
        later.iter().for_each(|item| self.remove(item));
        let code = if elements(&first.value).is_some() {
            format!("[{}]", all.join(", "))
        } else {
            all.last().cloned().unwrap_or_default()
        };
        self.replace(first.value.span, code);
    }

    fn lifecycle(&mut self, block: &Item, layers: &Layers) {
        self.block(block);
        for group in by_name(block.value.items()) {
            let first = group[0];
            if first.key.text != "ignore_changes" {
                self.argument(&group, &Want::Bool);
            } else if let ([_], true) = (
                &group[..],
                strings(&first.value).any(|(_, path)| path == "*"),
            ) {
                self.bare_key(first);
                self.join_lines(first, " = ");
                self.lift_comments(first, first.value.span);
                self.replace(first.value.span, "all");
            } else {
                self.unquoted(&group, |path| ignored(layers, path));
                for (value, path) in group.iter().flat_map(|item| strings(&item.value)) {
                    self.check_ignored(value, path, layers);
                }
            }
        }
    }

    fn check_ignored(&mut self, value: &Value, path: &str, layers: &Layers) {
        let new = ignored(layers, path);
        if new.contains(", ") {
            self.kept(
                value.span,
                "Terraform 0.11 ignored each attribute whose name began with this.",
                "Names each of them.",
            );
        } else if path.contains(['#', '%', '*']) || layers.member(&new).is_some() && new != path {
            self.note(value.span, &format!("`{path}` was a key of the flat state, which cannot be named now. All of `{new}` is ignored in its place."), "Narrow it, if changes to its other parts should still be applied.");
        }
    }

    fn provisioner(&mut self, block: &Item, resource: &Item) {
        self.block(block);
        self.at.opens_path = true;
        for group in by_name(block.value.items()) {
            match &*group[0].key.text {
                "when" | "on_failure" => self.unquoted(&group, str::to_owned),
                "connection" => group
                    .iter()
                    .for_each(|item| self.connection(item, resource.get("connection"))),
                _ => self.argument(&group, &Want::Text),
            }
        }
        let connects = block.label(0).is_some_and(|kind| kind != "local-exec");
        if connects
            && block
                .get("connection")
                .or(resource.get("connection"))
                .is_none()
        {
            let host = self.default_host(block);
            host.into_iter().for_each(|host| {
                self.insert(
                    block.value.span.end - 1,
                    format!("\nconnection {{\n{host}}}\n"),
                )
            });
        }
        self.at.opens_path = false;
    }

    fn connection(&mut self, block: &Item, outer: Option<&Item>) {
        self.block(block);
        for group in by_name(block.value.items()) {
            let is_flag = matches!(
                &*group[0].key.text,
                "agent" | "https" | "insecure" | "use_ntlm"
            );
            self.argument(&group, if is_flag { &Want::Bool } else { &Want::Text });
        }
        if block.get("host").is_some() {
            return;
        }
        // Each block now needs its own.
        let inherited = outer.and_then(|outer| outer.get("host")).map(|host| {
            self.rendered(host.value.span, |pass| pass.value(&host.value, &Want::Text))
                .1
        });
        if let Some(host) = inherited
            .map(|code| format!("host = {code}\n"))
            .or_else(|| self.default_host(block))
        {
            let last = block.value.items().last();
            let is_one_line = !block.value.span.text(self.at.text).contains('\n');
            if is_one_line
                && !self
                    .out
                    .edits
                    .iter()
                    .any(|edit| edit.span.start == block.value.span.end - 1)
            {
                last.into_iter()
                    .for_each(|only| self.insert(only.key.span.start, "\n"));
                self.insert(block.value.span.end - 1, "\n");
            }
            self.insert(block.value.span.end - 1, host);
        }
    }

    /// Providers used to choose the address to connect to.
    fn default_host(&mut self, block: &Item) -> Option<String> {
        let problem = "A connection now needs a `host`, which the provider used to choose.";
        if !self.at.resource.is_some_and(|it| {
            matches!(
                &*it.addr.type_name,
                "aws_instance" | "aws_spot_instance_request"
            )
        }) {
            self.differs(
                block.key.span,
                problem,
                "Set `host` in a `connection` block to the address to connect to.",
            );
            return None;
        }
        self.kept(block.key.span, problem, "Sets the address that it chose.");
        Some("host = coalesce(self.public_ip, self.private_ip)\n".into())
    }
}

/// A string, or those in a list.
fn strings(value: &Value) -> impl Iterator<Item = (&Value, &str)> {
    let all = elements(value)
        .into_iter()
        .flatten()
        .map(|element| &element.value)
        .chain([value]);
    all.filter_map(|value| Some((value, value.as_str()?)))
}

/// An entry of `ignore_changes`, which was a prefix of keys in the flat state.
fn ignored(layers: &Layers, path: &str) -> String {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let rest = rest.trim_end_matches(['#', '%', '*']).trim_end_matches('.');
    match layers.member(name).map(|member| &member.form) {
        None if rest.is_empty() => {
            let members = layers
                .likeliest()
                .into_iter()
                .flat_map(|block| &block.members);
            let matching: Vec<&str> = members
                .filter(|(known, member)| {
                    member.settable() && known.starts_with(name.trim_end_matches('*'))
                })
                .map(|(known, _)| &**known)
                .collect();
            match matching.is_empty() {
                true if is_identifier(name) => name.into(),
                true => quote(name),
                false => matching.join(", "),
            }
        }
        _ if rest.is_empty() => name.into(),
        Some(Form::Value(Type::Map(_))) => format!("{name}[{}]", quote(rest)),
        Some(Form::Value(Type::Set(_))) => name.into(),
        Some(Form::Nested(nested)) if nested.nesting == underpin_interface::Nesting::Set => {
            name.into()
        }
        // No schema is this deep, so such a path never matched a key.
        _ if rest.split('.').nth(MAX_DEPTH as usize).is_some() => quote(path),
        _ => match rest.split_once('.') {
            Some((position, inner)) if position.parse::<u64>().is_ok() => {
                match ignored(&layers.inside(name), inner) {
                    several if several.contains(", ") => name.into(),
                    inner => format!("{name}{}.{inner}", step(position)),
                }
            }
            None => format!("{name}{}", step(rest)),
            Some(_) => name.into(),
        },
    }
}
