//! Rules on the members of an attribute that is written as objects, such as `route = [{ ... }]`.

use underpin_edit::{Edit, Span};
use underpin_hcl::{Expr, ExprKind, Field, Name};
use underpin_interface::{Member, Nested, Syntax, Type};
use underpin_rules::{Op, Part, Rule};

use super::hop::{dotted, fixed, manual, notable};
use super::template::Written;
use super::writes::{Writer, child};

fn changes_members(rule: &Rule) -> bool {
    matches!(rule.op, Op::Move(_) | Op::Drop)
}

impl Writer<'_, '_> {
    /// An object type discards the keys that it does not know, so a stale one fails nothing.
    pub(super) fn literal(&mut self, value: &Expr, old: &[Name], new: &[Name], at: Span) {
        if self.rules.name == Part::Inputs.type_name() {
            return self.input(value, old, at);
        }
        let Some(was) = self.rules.old.find(old).and_then(Member::nested) else {
            return;
        };
        match &value.peel().kind {
            ExprKind::Null => {}
            ExprKind::Tuple(items) => items
                .iter()
                .for_each(|item| self.literal(item, old, new, at)),
            ExprKind::For(each) => self.literal(&each.value, old, new, at),
            ExprKind::Conditional {
                then, otherwise, ..
            } => [then, otherwise]
                .iter()
                .for_each(|branch| self.literal(branch, old, new, at)),
            ExprKind::Call {
                name,
                args,
                expand: false,
            } if name.text == "concat" => args
                .iter()
                .for_each(|list| self.literal(list, old, new, at)),
            ExprKind::Object(fields) => {
                fields
                    .iter()
                    .for_each(|field| self.field(field, fields, old, new));
                self.add_keys(fields, was, old, new);
            }
            _ => {
                let Some(rule) = self.rules.below(old).find(|rule| changes_members(rule)) else {
                    return;
                };
                let key = dotted(&rule.path[old.len().min(rule.path.len())..]);
                let next = format!(
                    "Check the objects that reach `{}` for the key `{key}`.",
                    dotted(old)
                );
                let problem = format!("The members of `{}` have changed.", dotted(old));
                let mut found = self
                    .hop
                    .found(rule, (self.file, at), problem, manual(next, false));
                found.silent = true;
                self.found.push(found);
            }
        }
    }

    /// An object type needs every key, so each new one is written as unset.
    fn add_keys(&mut self, fields: &[Field], was: &Nested, old: &[Name], new: &[Name]) {
        let is = self.rules.new_member(new).and_then(Member::nested);
        let (Some(is), Some(first)) = (
            is.filter(|is| is.syntax == Syntax::TypedAttribute),
            fields.first(),
        ) else {
            return;
        };
        let renamed = |field: &Field| {
            self.rules
                .new_path(&child(old, field.key.as_str().unwrap_or_default()))
                .pop()
        };
        let is_written = |name: &Name| {
            fields.iter().any(|field| {
                field.key.as_str() == Some(name) || renamed(field).as_ref() == Some(name)
            })
        };
        let added: Vec<&Name> = is
            .block
            .members
            .keys()
            .filter(|name| !was.block.members.contains_key(*name) && !is_written(name))
            .collect();
        if added.is_empty() {
            return;
        }
        let line = first.key.span.lines(self.text());
        let has_own_line = Span {
            start: line.start,
            end: first.key.span.start,
        }
        .text(self.text())
        .trim()
        .is_empty();
        let (at, end) = if has_own_line {
            (line.start, "\n")
        } else {
            (first.key.span.start, ", ")
        };
        let keys: String = added
            .iter()
            .map(|name| format!("{name} = null{end}"))
            .collect();
        self.literal_edits.push(Edit::insert(at, keys));
        let problem = format!(
            "The objects of `{}` have new keys, and each must be written.",
            dotted(old)
        );
        self.found.push(self.hop.derived(
            self.rules,
            old,
            (self.file, first.key.span),
            problem,
            fixed("Sets them to null."),
        ));
    }

    pub(super) fn field(&mut self, field: &Field, fields: &[Field], old: &[Name], new: &[Name]) {
        let Some(name) = field.key.as_str() else {
            return;
        };
        let (path, kept) = (child(old, name), child(new, name));
        let Some(rule) = self.rules.on(&path).find(|rule| changes_members(rule)) else {
            self.convert_field(field, &path);
            return self.literal(&field.value, &path, &kept, field.key.span);
        };
        let is_gone = self.rules.new_member(&kept).is_none();
        // Such objects had to list every key, so most stand there with no value.
        let is_empty = field.value.is_null() || field.value.as_str() == Some("");
        let unknown = Default::default();
        let bindings = self.bindings(Written {
            body: &unknown,
            schema: &self.rules.old,
        });
        let ty = self.rules.old.find(&path).map_or(Type::Dynamic, Member::ty);
        let applies = self
            .scope
            .decide(&bindings.guard(rule.when.as_ref(), &field.value, &ty))
            == Some(true);
        match &rule.op {
            _ if is_empty && !is_gone => {}
            Op::Move(step) if !is_empty || !is_gone || step.value.is_none() => {
                let to = rule.target(&step.to, &path);
                let value = match &step.value {
                    Some(template) => bindings.convert(template, &field.value, &ty, &Expr::null()),
                    None => Some(field.value.clone()),
                };
                let rival = fields
                    .iter()
                    .find(|other| other.key.as_str() == to.last().map(Name::as_str));
                let is_free = rival
                    .is_none_or(|rival| rival.value.is_null() || rival.value.as_str() == Some(""));
                match (value, to.split_last()) {
                    _ if is_empty && rival.is_some() => self.remove(field),
                    (Some(value), Some((key, parent))) if applies && parent == new && is_free => {
                        rival.into_iter().for_each(|rival| self.remove(rival));
                        self.literal_edits
                            .push(Edit::replace(field.key.span, key.as_str()));
                        if step.value.is_some() {
                            self.literal_edits
                                .push(Edit::replace(field.value.span, value.code(self.text())));
                        }
                    }
                    _ => return self.leave_key(rule, &path, field, is_gone),
                }
                let problem = format!("`{}` is now `{}`.", dotted(&path), dotted(&to));
                self.report(
                    rule,
                    field.key.span,
                    problem,
                    fixed(format!("Writes `{}`.", dotted(&to))),
                );
            }
            _ if is_empty || applies => {
                self.remove(field);
                let problem = format!("`{}` is gone.", dotted(&path));
                self.report(
                    rule,
                    field.key.span,
                    problem,
                    notable(format!("Removes `{}`.", dotted(&path))),
                );
            }
            _ => self.leave_key(rule, &path, field, is_gone),
        }
    }

    fn convert_field(&mut self, field: &Field, path: &[Name]) {
        let (rules, unknown) = (self.rules, Default::default());
        let written = Written {
            body: &unknown,
            schema: &rules.old,
        };
        let ty = rules.old.find(path).map_or(Type::Dynamic, Member::ty);
        for rule in rules.on(path) {
            let Op::Convert { value } = &rule.op else {
                continue;
            };
            if let Some(new) = self
                .converted(rule, value, &field.value, written, &ty)
                .filter(|new| !new.same(&field.value))
            {
                self.literal_edits
                    .push(Edit::replace(field.value.span, new.code(self.text())));
                return self.report(
                    rule,
                    field.key.span,
                    String::new(),
                    fixed(format!("Converts the value of `{}`.", dotted(path))),
                );
            }
        }
    }

    pub(super) fn text(&self) -> &str {
        self.scope.facts.project.text(self.file)
    }

    fn leave_key(&mut self, rule: &Rule, path: &[Name], field: &Field, is_gone: bool) {
        if is_gone {
            self.leave(rule, path, field.key.span, None, false);
            self.found
                .last_mut()
                .into_iter()
                .for_each(|found| found.silent = true);
        }
    }

    fn remove(&mut self, field: &Field) {
        let span = super::ignore::element_span(self.text(), field.key.span.to(field.value.span));
        self.literal_edits.push(Edit::delete(span));
    }
}
