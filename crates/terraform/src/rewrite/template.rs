//! Fills a rule's expressions with the user's values.

use underpin_hcl::{BinaryOp, Body, Expr, ExprKind, Name};
use underpin_interface::{Block, Form, Member, Type};

use super::draft::{Content, Draft, Entry};
use crate::eval::{
    Scope, bind, comprehension, fresh_name, has_fault, is_constant, mentions, substitute,
};

/// A block that the user wrote, with its schema.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub body: &'a Body,
    pub schema: &'a Block,
}

/// What `parent` and `self` stand for.
#[derive(Clone, Copy)]
pub(super) struct Bindings<'a> {
    pub scope: Scope<'a>,
    pub parent: Written<'a>,
    pub top: Written<'a>,
    /// `old` is a required argument, so it is not null.
    pub is_required: bool,
}

impl Written<'_> {
    /// An argument as one value: its expression, or its blocks as objects.
    pub(super) fn value(&self, scope: Scope, name: &str) -> Expr {
        let entries = Draft::named(self.body, name);
        value_of(scope, &entries, self.schema.members.get(name))
    }
}

/// The value that the entries of one name make. It is null where there are none.
pub(super) fn value_of(scope: Scope, entries: &[Entry], member: Option<&Member>) -> Expr {
    let nested = member.and_then(Member::nested);
    let schema = nested.map(|nested| &*nested.block);
    let mut lists: Vec<Expr> = Vec::new();
    for entry in entries {
        match &entry.content {
            Content::Value(value) => {
                let converted = match member.map(|member| &member.form) {
                    Some(Form::Value(ty)) if is_constant(value) => scope.converted(value, ty),
                    _ => None,
                };
                return converted.unwrap_or_else(|| value.clone());
            }
            Content::Block(draft) => match lists.last_mut().map(|list| &mut list.kind) {
                Some(ExprKind::Tuple(items)) => items.push(object_of(scope, draft, schema)),
                _ => lists.push(Expr::tuple(vec![object_of(scope, draft, schema)])),
            },
            Content::Dynamic(dynamic) => {
                let object = object_of(scope, &dynamic.content, schema);
                lists.push(for_each_of(&dynamic.iterator, &dynamic.for_each, &object));
            }
        }
    }
    if lists.is_empty() {
        return Expr::null();
    }
    let list = scope.fold(Expr::call("concat", lists));
    let is_one = nested.is_some_and(|nested| nested.at_most_one());
    if is_one {
        scope.fold(Expr::call("one", vec![list]))
    } else {
        list
    }
}

/// With a schema, each argument that is unset is there as null.
fn object_of(scope: Scope, draft: &Draft, schema: Option<&Block>) -> Expr {
    let mut names = draft.names();
    let unset = schema
        .iter()
        .flat_map(|schema| schema.members.keys())
        .filter(|name| !names.contains(name));
    let unset: Vec<Name> = unset.cloned().collect();
    names.extend(unset);
    let field = |name: Name| {
        let entries: Vec<Entry> = draft
            .entries
            .iter()
            .filter(|entry| entry.name == name)
            .cloned()
            .collect();
        let value = value_of(
            scope,
            &entries,
            schema.and_then(|schema| schema.members.get(&name)),
        );
        (name, value)
    };
    Expr::object(names.into_iter().map(field).collect())
}

/// The list of what an expression inside a `dynamic` block is, for each of its elements.
pub(super) fn for_each_of(iterator: &str, collection: &Expr, value: &Expr) -> Expr {
    let key = fresh_name("key", &[value]);
    let (key_var, value_var) = (Expr::var(&key), Expr::var(iterator));
    let value = bind(
        value,
        &[
            (&[iterator, "key"], &key_var),
            (&[iterator, "value"], &value_var),
        ],
    );
    comprehension((&key, iterator), collection.clone(), (None, value), None)
}

impl Bindings<'_> {
    /// The template for this `old`, or `None` where it cannot be written.
    pub(super) fn fill(&self, template: &Expr, old: &Expr, old_type: &Type) -> Option<Expr> {
        let mut template = template.clone();
        if matches!(old_type, Type::List(_)) && !matches!(self.scope.type_of(old), Type::List(_)) {
            number_elements(&mut template);
        }
        if matches!(old_type, Type::Bool | Type::Number | Type::String)
            && self.scope.type_of(old) != *old_type
        {
            convert_compared(&mut template, &format!("to{old_type}"));
        }
        let filled = self.scope.fold(substitute(&template, &mut |root, steps| {
            let block = match root {
                "old" => return Some((old.clone(), 0)),
                "parent" => self.parent,
                "self" => self.top,
                _ => return None,
            };
            Some((block.value(self.scope, steps.first()?.name()?), 1))
        }));
        (!has_fault(&filled)).then_some(filled)
    }

    /// The new value for an old one. Null gives what `unset` does, and a choice between literals
    /// stays a choice.
    pub(super) fn convert(
        &self,
        template: &Expr,
        old: &Expr,
        old_type: &Type,
        unset: &Expr,
    ) -> Option<Expr> {
        let scope = self.scope;
        if old.is_null() {
            return Some(unset.clone());
        }
        if template.as_var() == Some("old") && unset.is_null() {
            return Some(old.clone());
        }
        if let ExprKind::Conditional {
            test,
            then,
            otherwise,
        } = &old.peel().kind
            && (is_constant(then) || is_constant(otherwise))
            && !(template.as_var() == Some("old") && scope.never_null(old))
        {
            let then = self.convert(template, then, old_type, unset)?;
            let otherwise = self.convert(template, otherwise, old_type, unset)?;
            return Some(scope.fold(Expr::conditional((**test).clone(), then, otherwise)));
        }
        let literal = is_constant(old)
            .then(|| scope.converted(old, old_type))
            .flatten();
        let value = self.fill(template, literal.as_ref().unwrap_or(old), old_type)?;
        if self.is_required
            || scope.never_null(old)
            || (!mentions(template, "old") && value.same(unset))
        {
            return Some(value);
        }
        let is_null = Expr::binary(BinaryOp::Equal, old.clone(), Expr::null());
        Some(scope.fold(Expr::conditional(is_null, unset.clone(), value)))
    }

    /// A guard as an expression. One that cannot be written is undecided.
    pub(super) fn guard(&self, when: Option<&Expr>, old: &Expr, old_type: &Type) -> Expr {
        let Some(when) = when else {
            return Expr::bool(true);
        };
        self.fill(when, old, old_type)
            .unwrap_or_else(|| Expr::var("undecided"))
    }
}

/// Makes `old == "a"` compare in the argument's type, as the provider did: `"true" == true` is false.
fn convert_compared(template: &mut Expr, conversion: &str) {
    // No number or bool converts to any other text.
    let may_convert = |text: &str| text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok();
    if let ExprKind::Binary {
        op: BinaryOp::Equal | BinaryOp::NotEqual,
        left,
        right,
    } = &mut template.kind
        && left.as_var() == Some("old")
        && !right.is_null()
        && right.as_str().is_none_or(may_convert)
    {
        **left = Expr::call(conversion, vec![Expr::var("old")]);
        return;
    }
    for child in template.children_mut() {
        convert_compared(child, conversion);
    }
}

/// Whether a template reads this argument of `self`.
pub(super) fn reads_own(template: &Expr, name: &str) -> bool {
    let mut found = false;
    crate::eval::free_references(template, &mut |first, steps| {
        found |= first == "self" && steps.first().and_then(underpin_hcl::Step::name) == Some(name);
    });
    found
}

/// Makes a loop over `old` count as the provider did: a set that was given for a list has no positions.
fn number_elements(template: &mut Expr) {
    if let ExprKind::For(each) = &mut template.kind
        && each.key_var.is_some()
        && each.collection.as_var() == Some("old")
    {
        each.collection = Expr::call("tolist", vec![Expr::var("old")]);
    }
    template
        .children_mut()
        .into_iter()
        .for_each(number_elements);
}
