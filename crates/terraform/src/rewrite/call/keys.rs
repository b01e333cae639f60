//! Rules on the keys of the objects inside an input. The engine checks none of these: `any` takes
//! every key, and an object type discards those that it does not know.

use std::collections::HashSet;

use underpin_edit::{Edit, Outcome, Span, listed};
use underpin_hcl::{Attribute, Body, Expr, ExprKind, Field, Ident, Item, Name};
use underpin_interface::{Block, Type};
use underpin_rules::{On, Op, Path, Rule, label_descends, path_matches};

use crate::rewrite::draft::{Content, Entry};
use crate::rewrite::hop::{dotted, manual, notable};
use crate::rewrite::template::Written;
use crate::rewrite::writes::{Level, Writer, child};

const MOST_NAMED: usize = 6;

/// What the search through one input could not rewrite.
#[derive(Default)]
struct Search<'a> {
    /// The rules that may apply to a value that is not written out.
    unseen: Vec<&'a Rule>,
    locals: HashSet<(Name, Path)>,
}

impl<'a> Writer<'a, '_> {
    pub(in crate::rewrite) fn input(&mut self, value: &Expr, path: &[Name], at: Span) {
        let mut search = Search::default();
        self.search(value, path, true, at, &mut search);
        let Some(first) = search.unseen.first() else {
            return;
        };
        let mut keys: Vec<String> = search
            .unseen
            .iter()
            .map(|rule| dotted(&rule.path[1..]))
            .collect();
        keys.sort();
        keys.dedup();
        let next = format!(
            "Check the objects that reach `{}` for {}.",
            dotted(path),
            listed(keys.iter().take(MOST_NAMED), keys.len(), "and")
        );
        let mut found = self
            .hop
            .found(first, (self.file, at), String::new(), manual(next, false));
        if keys.len() > 1 {
            found.problem = format!(
                "Keys inside `{}` have changed, and its value is not written out here.",
                dotted(path)
            );
        }
        found.silent = true;
        self.found.push(found);
    }

    /// The rules on what lies below an old path. Those on what is unset name a new path.
    fn inside(&self, path: &[Name]) -> impl Iterator<Item = &'a Rule> + use<'a> {
        let new = self.rules.new_path(path);
        let descends = |rule: &&Rule| {
            label_descends(
                &rule.path,
                if matches!(rule.op, Op::Pin { .. } | Op::Manual { on: On::Unset }) {
                    &new
                } else {
                    path
                },
            )
        };
        Vec::from_iter(self.rules.all.iter().copied().filter(descends)).into_iter()
    }

    /// `is_base` is false for an object that is merged over another, and so leaves nothing unset.
    fn search(
        &mut self,
        value: &Expr,
        path: &[Name],
        is_base: bool,
        at: Span,
        search: &mut Search<'a>,
    ) {
        if self.inside(path).next().is_none() {
            return;
        }
        let mut each = |values: Vec<&Expr>, merges: bool| {
            for (position, value) in values.into_iter().enumerate() {
                self.search(
                    value,
                    path,
                    is_base && !(merges && position > 0),
                    at,
                    search,
                );
            }
        };
        let value = value.peel();
        match &value.kind {
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Template(_) => {}
            ExprKind::Conditional {
                then, otherwise, ..
            } => each(vec![then, otherwise], false),
            ExprKind::Call { name, args, .. }
                if matches!(
                    &*name.text,
                    "merge" | "concat" | "tomap" | "tolist" | "try" | "coalesce"
                ) =>
            {
                each(args.iter().collect(), name.text == "merge");
            }
            ExprKind::Tuple(items) => {
                for item in items {
                    self.search(item, &child(path, "*"), true, at, search);
                }
            }
            ExprKind::For(all)
                if self
                    .inside(path)
                    .all(|rule| rule.path.get(path.len()).is_some_and(|key| key == "*")) =>
            {
                self.search(&all.value, &child(path, "*"), true, at, search);
            }
            ExprKind::Object(fields) => self.object(value, fields, path, is_base, at, search),
            _ => self.unwritten(value, path, is_base, at, search),
        }
    }

    /// A local may have other readers, so it is looked into and never edited.
    fn unwritten(
        &mut self,
        value: &Expr,
        path: &[Name],
        is_base: bool,
        at: Span,
        search: &mut Search<'a>,
    ) {
        let scope = self.scope;
        let local = match value.as_reference() {
            Some(("local", [name])) => name
                .name()
                .and_then(|name| scope.module().locals.get_key_value(name)),
            _ => None,
        };
        if let Some((name, (_, local))) = local {
            if !search.locals.insert((name.clone(), path.to_vec())) {
                return;
            }
            let (edits, found) = (self.literal_edits.len(), self.found.len());
            if scope
                .deeper(|| self.search(&local.value.detached(), path, is_base, at, search))
                .is_some()
            {
                self.literal_edits.truncate(edits);
                for found in &mut self.found[found..] {
                    if let Outcome::Fixed { action, .. } = &found.outcome {
                        found.outcome = manual(
                            format!(
                                "Make this change in `local.{name}`, if its other readers allow it. {action}"
                            ),
                            false,
                        );
                    }
                    (found.span, found.silent) = (at, found.outcome.needs_person());
                }
                return;
            }
        }
        let ty = scope.type_of(value);
        let may_apply = |rule: &&Rule| match rule.op {
            Op::Safe | Op::Note { .. } => false,
            Op::Pin { .. } | Op::Manual { on: On::Unset } => {
                is_base || rule.path.len() > path.len() + 1
            }
            _ => may_hold(&ty, rule.path.get(path.len()..).unwrap_or_default()),
        };
        search.unseen.extend(self.inside(path).filter(may_apply));
    }

    fn object(
        &mut self,
        object: &Expr,
        fields: &[Field],
        path: &[Name],
        is_base: bool,
        at: Span,
        search: &mut Search<'a>,
    ) {
        let (body, schema, new) = (body_of(fields), Block::default(), self.rules.new_path(path));
        let level = Level {
            written: Written {
                body: &body,
                schema: &schema,
            },
            old: path,
            new: &new,
        };
        for field in fields {
            let inner = child(path, field.key.as_str().unwrap_or("*"));
            let rules: Vec<&Rule> = self.rules.on(&inner).collect();
            let before = self.found.len();
            if rules
                .iter()
                .any(|rule| matches!(rule.op, Op::Move(_) | Op::Drop))
            {
                self.field(field, fields, path, &new);
            } else {
                self.in_place(field, &rules, level, &inner);
            }
            for found in &mut self.found[before..] {
                if let Outcome::Manual { invalid, .. } = &mut found.outcome {
                    (*invalid, found.silent) = (false, true);
                }
            }
            if !rules.iter().any(|rule| matches!(rule.op, Op::Drop)) {
                self.search(&field.value, &inner, true, field.key.span, search);
            }
        }
        if is_base {
            let renamed =
                |input: &Attribute| self.rules.new_path(&child(path, &input.name.text)).pop();
            let set: Vec<Name> = body.attributes().filter_map(renamed).collect();
            let rules: Vec<&Rule> = self.rules.all.clone();
            let pinned = self.pins(&rules, &new, level.written, &set, at);
            self.add_fields(object, &pinned);
        }
    }

    /// The `convert`, `manual` and `note` rules on one key.
    fn in_place(&mut self, field: &Field, rules: &[&'a Rule], level: Level, path: &[Name]) {
        let mut entry = Entry::value(&path[path.len() - 1], field.value.clone());
        let header = std::mem::replace(&mut self.header, field.key.span);
        self.choose(rules, &mut entry, level, path);
        self.header = header;
        if let Content::Value(value) = entry.content
            && !value.same(&field.value)
        {
            self.literal_edits
                .push(Edit::replace(field.value.span, value.code(self.text())));
        }
    }

    /// Applies the rules on what an object at `path` leaves unset. Gives the values to add.
    pub(super) fn pins(
        &mut self,
        rules: &[&Rule],
        path: &[Name],
        written: Written,
        set: &[Name],
        at: Span,
    ) -> Vec<(Name, Expr)> {
        let mut pinned = Vec::new();
        for rule in rules {
            let is_unset = |(name, parent): &(&Name, &[Name])| {
                path_matches(parent, path) && !set.contains(name)
            };
            let Some((name, _)) = rule.path.split_last().filter(is_unset) else {
                continue;
            };
            let (bindings, null) = (self.bindings(written), Expr::null());
            let value = match &rule.op {
                Op::Pin { value, .. } => bindings.fill(value, &null, &Type::Dynamic),
                Op::Manual { on: On::Unset } => None,
                _ => continue,
            };
            let full = dotted(&child(path, name));
            let outcome = match (
                self.scope
                    .decide(&bindings.guard(rule.when.as_ref(), &null, &Type::Dynamic)),
                value,
            ) {
                (Some(false), _) => continue,
                (Some(true), Some(value)) => {
                    let action = format!("Sets `{full} = {}`.", value.detached());
                    pinned.push((name.clone(), value));
                    notable(action)
                }
                _ => manual(
                    rule.next
                        .clone()
                        .unwrap_or_else(|| format!("Set `{full}` to the value that it has today.")),
                    false,
                ),
            };
            let mut found = self
                .hop
                .found(rule, (self.file, at), String::new(), outcome);
            found.silent = found.outcome.needs_person();
            self.found.push(found);
        }
        pinned
    }

    fn add_fields(&mut self, object: &Expr, fields: &[(Name, Expr)]) {
        if fields.is_empty() || object.span.is_empty() {
            return;
        }
        let fields: Vec<String> = fields
            .iter()
            .map(|(name, value)| format!("{name} = {}", value.detached()))
            .collect();
        let open = Span {
            end: object.span.end - 1,
            ..object.span
        };
        let before_brace = open.text(self.text()).trim_end_matches([' ', '\t']);
        let edit = match before_brace {
            "{" => Edit::replace(object.span, format!("{{\n{}\n}}", fields.join("\n"))),
            lines if lines.ends_with('\n') => {
                Edit::insert(open.start + lines.len() as u32, fields.join("\n") + "\n")
            }
            _ => Edit::replace(
                Span {
                    end: open.start + 1,
                    ..open
                },
                format!("{{ {},", fields.join(", ")),
            ),
        };
        self.literal_edits.push(edit);
    }
}

/// An object's fields as arguments, which is how a template reads `parent`.
fn body_of(fields: &[Field]) -> Body {
    let item = |field: &Field| {
        let name = Ident {
            text: field.key.as_str().unwrap_or("*").into(),
            span: field.key.span,
        };
        Item::Attribute(Attribute {
            name,
            value: field.value.clone(),
            span: field.key.span,
        })
    };
    Body {
        items: fields.iter().map(item).collect(),
        ..Body::default()
    }
}

/// Whether a value of this type can have something at a label's path.
fn may_hold(ty: &Type, label: &[Name]) -> bool {
    let Some((key, below)) = label.split_first() else {
        return true;
    };
    match ty {
        _ if key == "**" => true,
        Type::Dynamic | Type::Tuple(_) => true,
        Type::String | Type::Number | Type::Bool => false,
        Type::List(element) | Type::Set(element) | Type::Map(element) => may_hold(element, below),
        Type::Object(members) => members
            .iter()
            .any(|(name, ty)| (key == "*" || key == name) && may_hold(ty, below)),
    }
}
