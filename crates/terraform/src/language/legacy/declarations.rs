//! The top level of a file.

use std::rc::Rc;

use underpin_edit::Outcome;
use underpin_hcl::legacy::{File, Item, ValueKind};
use underpin_hcl::{Ident, quote};
use underpin_interface::Kind;

use super::Pass;
use super::body::by_name;
use super::names::{RESERVED, new_address, new_alias, new_name, new_provider, new_variable_name};
use super::resources::MOVE_IN_STATE;
use super::shape::{Shape, Want};
use super::slots::{Slot, SlotKind};
use super::values::{closing, elements};
use crate::language::{NAME, SYNTAX};

impl<'a> Pass<'a> {
    pub(super) fn configuration(&mut self, file: &'a File) {
        self.top_level(file);
        for item in &file.items {
            let labels = match &*item.key.text {
                "resource" | "data" => 2,
                "variable" | "output" | "module" | "provider" => 1,
                "locals" | "terraform" => 0,
                _ => usize::MAX,
            };
            if item.labels.len() != labels || !item.value.is_object() {
                self.out.is_later |= item.key.text != "atlas";
                let next = "Write it as a block with its labels, such as `variable \"name\" { }`, or delete it. Then upgrade again.".into();
                self.report(
                    SYNTAX,
                    item.key.span,
                    format!("This form of `{}` has no successor.", item.key.text),
                    Outcome::Manual {
                        next,
                        invalid: true,
                    },
                    false,
                );
                continue;
            }
            self.block(item);
            self.at.interpolates = !matches!(&*item.key.text, "variable" | "terraform");
            match &*item.key.text {
                "resource" => self.resource_block(Kind::Resource, item),
                "data" => self.resource_block(Kind::Data, item),
                "variable" => self.variable_block(item),
                "output" => self.output_block(item),
                "module" => self.module_block(item),
                "provider" => self.provider_block(item),
                "locals" => self.locals_block(item),
                _ => self.settings_block(item),
            }
        }
    }

    fn top_level(&mut self, file: &File) {
        file.items
            .iter()
            .filter_map(|item| item.comma)
            .for_each(|comma| self.replace(comma, ""));
        for pair in file.items.windows(2) {
            if !self
                .between(pair[0].value.span.end, pair[1].key.span.start)
                .contains('\n')
            {
                self.insert(pair[1].key.span.start, "\n");
            }
        }
    }

    /// A `.tfvars` file.
    pub(super) fn variable_values(&mut self, file: &File) {
        self.top_level(file);
        self.at.interpolates = false;
        for group in by_name(&file.items) {
            let slot = Slot::new(self.at.module, SlotKind::Variable, &group[0].key.text);
            let want = self.settled(&slot).want;
            self.replace(group[0].key.span, new_variable_name(&group[0].key.text));
            self.assignment(&group, &want);
            if let [only] = group[..] {
                self.merge_default(only, &slot, &want);
            }
        }
    }

    /// In a root, 0.11 merged a given map into the default.
    fn merge_default(&mut self, given: &Item, slot: &Slot, want: &Want) {
        let declared = self.declared.get(slot).cloned().unwrap_or_default();
        let default = declared.block.and_then(|block| block.get("default"));
        let place = declared
            .values
            .iter()
            .find(|(_, item, _)| default.is_some_and(|default| std::ptr::eq(*item, default)));
        let Some(&(file, default, _)) = place.filter(|_| given.value.is_object()) else {
            return;
        };
        let mut lines = String::new();
        for group in by_name(default.value.items())
            .iter()
            .filter(|group| given.get(&group[0].key.text).is_none())
        {
            let item = group[group.len() - 1];
            let ((_, code), _) = self.aside(file, false, |pass| {
                pass.rendered(item.value.span, |pass| {
                    pass.value(&item.value, want.element())
                })
            });
            lines += &format!(
                "{} = {code}\n",
                if underpin_hcl::is_identifier(&item.key.text) {
                    item.key.text.to_string()
                } else {
                    quote(&item.key.text)
                }
            );
        }
        if !lines.is_empty() {
            let end = closing(&given.value).start;
            let starts_line = self
                .between(given.value.span.start, end)
                .trim_end_matches([' ', '\t'])
                .ends_with('\n');
            self.insert(
                end,
                if starts_line {
                    lines
                } else {
                    format!("\n{lines}")
                },
            );
            self.kept(
                given.key.span,
                "Terraform 0.11 merged this map into the variable's default. It now replaces it.",
                "Adds the keys that came from the default.",
            );
        }
    }

    fn variable_block(&mut self, block: &Item) {
        let name = &block.labels[0];
        let settled = self.settled(&Slot::new(self.at.module, SlotKind::Variable, &name.text));
        self.rename_interface(
            name,
            &new_variable_name(&name.text),
            "Give its value under the new name wherever it is set from outside this code.",
        );
        let is_one_line = !block.value.span.text(self.at.text).contains('\n');
        if let (Some(constraint), None) = (&settled.constraint, block.get("type")) {
            let (first, end) = (block.value.items().first(), closing(&block.value).start);
            let is_opened = self
                .out
                .edits
                .last()
                .is_some_and(|edit| edit.span.start == end);
            if is_one_line && !is_opened {
                self.insert(first.map_or(end, |first| first.key.span.start), "\n");
                first.into_iter().for_each(|_| self.insert(end, "\n"));
            }
            let before = block
                .get("default")
                .map_or(end, |default| default.key.span.start);
            self.insert(before, format!("type = {constraint}\n"));
        }
        for group in by_name(block.value.items()) {
            match &*group[0].key.text {
                "type" => self.unquoted(&group, |old| {
                    settled.constraint.clone().unwrap_or_else(|| old.into())
                }),
                "default" => {
                    self.out.is_legacy |= group[0].equals.is_none();
                    self.argument(&group, &settled.want);
                    let is_root = self.project.module(self.at.module).callers.is_empty();
                    self.out.merges_maps |= is_root && !group[0].value.items().is_empty();
                }
                "description" => self.argument(&group, &Want::Text),
                _ => self.out.is_later = true,
            }
        }
    }

    /// Renames a variable or an output, whose users are all in sight only if the module is called.
    fn rename_interface(&mut self, old: &Ident, new: &str, next: &str) {
        let is_root = self.project.module(self.at.module).callers.is_empty();
        self.rename(old, new, is_root.then_some(next));
    }

    fn output_block(&mut self, block: &Item) {
        let name = &block.labels[0];
        self.rename_interface(
            name,
            &new_name(&name.text),
            "Read it under the new name wherever it is used outside this code.",
        );
        for group in by_name(block.value.items()) {
            match &*group[0].key.text {
                // What reads a root's output expects the strings that it has always been given.
                "value" if self.project.module(self.at.module).callers.is_empty() => {
                    self.at.keeps_literals = true;
                    self.bare_key(group[0]);
                    if let Shape::Set(_) = self.assignment(&group, &Want::Exact) {
                        self.note(
                            group[0].value.span,
                            "This comes from a set, whose elements are now in another order.",
                            "Check what reads this output by position.",
                        );
                    }
                    self.at.keeps_literals = false;
                }
                "value" => {
                    let want = self
                        .settled(&Slot::new(self.at.module, SlotKind::Output, &name.text))
                        .want;
                    self.argument(&group, &want);
                }
                "depends_on" => self.unquoted(&group, new_address),
                "sensitive" => self.argument(&group, &Want::Bool),
                _ => {
                    self.at.interpolates = false;
                    self.argument(&group, &Want::Text);
                    self.at.interpolates = true;
                }
            }
        }
    }

    fn locals_block(&mut self, block: &Item) {
        for group in by_name(block.value.items()) {
            let name = &group[0].key;
            let want = self
                .settled(&Slot::new(self.at.module, SlotKind::Local, &name.text))
                .want;
            self.out.is_legacy |= group[0].equals.is_none();
            self.replace(name.span, new_name(&name.text));
            self.assignment(&group, &want);
        }
    }

    fn module_block(&mut self, block: &Item) {
        let name = &block.labels[0];
        let callee = self
            .project
            .module(self.at.module)
            .calls
            .get(&name.text)
            .and_then(|call| call.target);
        self.rename(name, &new_name(&name.text), Some(MOVE_IN_STATE));
        for group in by_name(block.value.items()) {
            let (first, key) = (group[0], &*group[0].key.text);
            match (key, callee) {
                ("source" | "version", _) => {
                    self.argument(&group, &Want::Exact);
                    if let (None, "source") = (callee, key) {
                        self.remote_module(first);
                    }
                }
                ("providers", _) => self.passed_providers(first),
                _ => {
                    let want = match callee {
                        Some(callee) => {
                            self.settled(&Slot::new(callee, SlotKind::Variable, key))
                                .want
                        }
                        None if first.value.is_object() || elements(&first.value).is_some() => {
                            Want::Text
                        }
                        // Its own upgrade decides what it makes of a boolean.
                        None => Want::Any,
                    };
                    self.out.is_legacy |= first.equals.is_none();
                    self.replace(first.key.span, new_variable_name(key));
                    self.assignment(&group, &want);
                    if callee.is_none() && RESERVED.contains(&key) {
                        let next =
                            "Give it the name that the module's current release has for it.".into();
                        self.report(
                            NAME,
                            first.key.span,
                            format!(
                                "`{key}` was an input of this module, and is now a reserved name."
                            ),
                            Outcome::Manual {
                                next,
                                invalid: true,
                            },
                            false,
                        );
                    }
                }
            }
        }
    }

    fn remote_module(&mut self, source: &Item) {
        let address = source.value.as_str().unwrap_or_default();
        let folders = address.split("//").next().unwrap_or_default().split('/');
        let is_path = !address.contains(':')
            && !address.starts_with('/')
            && folders.clone().count() < 3
            && !folders.into_iter().any(|name| name.contains('.'));
        if is_path {
            let next = "Restore this file, start the path with `./`, and upgrade again, so that the module is upgraded too.".into();
            return self.report(
                SYNTAX,
                source.value.span,
                "A local module's path must now begin with `./`.".into(),
                Outcome::Manual {
                    next,
                    invalid: true,
                },
                false,
            );
        }
        self.note(
            source.value.span,
            "This module is not in sight, so it is not upgraded with the code that calls it.",
            "Select a release of it that runs on a current engine.",
        );
    }

    fn passed_providers(&mut self, item: &Item) {
        self.bare_key(item);
        self.join_lines(item, " = ");
        for entry in item.value.items() {
            self.replace(entry.key.span, new_provider(&entry.key.text));
            self.join_lines(entry, " = ");
            entry
                .value
                .as_str()
                .into_iter()
                .for_each(|passed| self.replace(entry.value.span, new_provider(passed)));
        }
    }

    fn provider_block(&mut self, block: &Item) {
        let source = self
            .project
            .module(self.at.module)
            .provider(&block.labels[0].text);
        let layers = source
            .map(|source| self.schemas.of(&source, Kind::Provider, ""))
            .unwrap_or_default();
        let (own, members): (Vec<&Item>, Vec<&Item>) = block
            .value
            .items()
            .iter()
            .partition(|item| matches!(&*item.key.text, "alias" | "version"));
        for group in by_name(own) {
            match (&*group[0].key.text, group[0].value.as_str()) {
                ("alias", Some(alias)) if new_alias(alias) != alias => {
                    let old = Ident {
                        text: alias.into(),
                        span: group[0].value.span,
                    };
                    self.rename(&old, &new_alias(alias), Some("Have Terraform 0.11 record the new name in the state, as the steps below say."));
                }
                _ => self.argument(&group, &Want::Exact),
            }
        }
        self.members(members, &layers);
    }

    fn settings_block(&mut self, block: &Item) {
        for item in block.value.items() {
            match &*item.key.text {
                "backend" => {
                    self.block(item);
                    for group in by_name(item.value.items()) {
                        match (&*group[0].key.text, &group[0].value.kind) {
                            ("workspaces", ValueKind::Object(items)) => {
                                self.block(group[0]);
                                by_name(items)
                                    .iter()
                                    .for_each(|group| self.argument(group, &Want::Text));
                            }
                            (_, ValueKind::Object(_)) => {
                                self.argument(&group, &Want::Map(Rc::new(Want::Text)))
                            }
                            _ => self.argument(&group, &Want::Any),
                        }
                    }
                }
                "required_version" => self.argument(&[item], &Want::Exact),
                _ => self.out.is_later = true,
            }
        }
    }
}
