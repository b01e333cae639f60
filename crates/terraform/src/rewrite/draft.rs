//! A block's contents as they are to be, with the place that each part came from.

use underpin_hcl::{Body, Expr, ExprKind, Item, Name};

use crate::eval::{Scope, any_of, is_set};

#[derive(Clone, Default)]
pub(super) struct Draft<'a> {
    /// The body that this one changes. A block that a rule creates has none.
    pub origin: Option<&'a Body>,
    pub entries: Vec<Entry<'a>>,
}

#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub name: Name,
    pub content: Content<'a>,
    /// The item whose comments it takes along.
    pub item: Option<&'a Item>,
    /// The position in the origin of the item that it is written at. With none, it is added.
    pub slot: Option<usize>,
}

#[derive(Clone)]
pub(super) enum Content<'a> {
    Value(Expr),
    Block(Draft<'a>),
    Dynamic(Dynamic<'a>),
}

#[derive(Clone)]
pub(super) struct Dynamic<'a> {
    pub for_each: Expr,
    pub iterator: Name,
    pub content: Draft<'a>,
}

/// The argument that an item sets: for a `dynamic` block, its label.
pub(super) fn name_of(item: &Item) -> &underpin_hcl::Ident {
    match item {
        Item::Block(block) if block.name.text == "dynamic" => {
            block.labels.first().unwrap_or(&block.name)
        }
        _ => item.name(),
    }
}

impl<'a> Draft<'a> {
    pub(super) fn of(body: &'a Body) -> Self {
        let entries = body
            .items
            .iter()
            .enumerate()
            .map(|(slot, item)| Entry::of(item, slot));
        Self {
            origin: Some(body),
            entries: entries.collect(),
        }
    }

    pub(super) fn named(body: &'a Body, name: &str) -> Vec<Entry<'a>> {
        let items = body
            .items
            .iter()
            .enumerate()
            .filter(|(_, item)| name_of(item).text == name);
        items.map(|(slot, item)| Entry::of(item, slot)).collect()
    }

    /// Each name once, in order.
    pub(super) fn names(&self) -> Vec<Name> {
        let mut names: Vec<Name> = Vec::new();
        for entry in &self.entries {
            if !names.contains(&entry.name) {
                names.push(entry.name.clone());
            }
        }
        names
    }

    /// Changes every expression, but those under a `dynamic` block that rebinds `name`.
    pub(super) fn map_values(&mut self, name: &str, change: &dyn Fn(&Expr) -> Expr) {
        for entry in &mut self.entries {
            match &mut entry.content {
                Content::Value(value) => *value = change(value),
                Content::Block(draft) => draft.map_values(name, change),
                Content::Dynamic(dynamic) => {
                    dynamic.for_each = change(&dynamic.for_each);
                    if dynamic.iterator != name {
                        dynamic.content.map_values(name, change);
                    }
                }
            }
        }
    }
}

impl<'a> Entry<'a> {
    pub(super) fn of(item: &'a Item, slot: usize) -> Self {
        let name = name_of(item).text.clone();
        let content = match item {
            Item::Attribute(attribute) => Content::Value(attribute.value.clone()),
            Item::Block(block) => match (
                block.body.attribute("for_each"),
                block.body.blocks("content").next(),
            ) {
                (Some(for_each), Some(content)) if block.name.text == "dynamic" => {
                    let iterator = block
                        .body
                        .attribute("iterator")
                        .and_then(|iterator| iterator.value.as_var());
                    Content::Dynamic(Dynamic {
                        for_each: for_each.value.clone(),
                        iterator: iterator.map_or_else(|| name.clone(), Name::from),
                        content: Draft::of(&content.body),
                    })
                }
                _ => Content::Block(Draft::of(&block.body)),
            },
        };
        Self {
            name,
            content,
            item: Some(item),
            slot: Some(slot),
        }
    }

    pub(super) fn new(name: &str, content: Content<'a>) -> Self {
        Self {
            name: name.into(),
            content,
            item: None,
            slot: None,
        }
    }

    pub(super) fn value(name: &str, value: Expr) -> Self {
        Self::new(name, Content::Value(value))
    }

    pub(super) fn draft_mut(&mut self) -> Option<&mut Draft<'a>> {
        match &mut self.content {
            Content::Value(_) => None,
            Content::Block(draft) | Content::Dynamic(Dynamic { content: draft, .. }) => Some(draft),
        }
    }

    /// The test of whether it sets anything.
    pub(super) fn presence(&self, scope: Scope) -> Expr {
        scope.fold(match &self.content {
            Content::Value(value) => is_set(value),
            Content::Block(draft)
                if draft.origin.is_none() && self.item.is_none() && !draft.entries.is_empty() =>
            {
                any_of(draft.entries.iter().map(|entry| entry.presence(scope)))
            }
            Content::Block(_) => Expr::bool(true),
            Content::Dynamic(dynamic) => match lone_splat(scope, &dynamic.for_each) {
                Some(value) => is_set(&value),
                None => {
                    let length = Expr::call("length", vec![dynamic.for_each.clone()]);
                    Expr::binary(underpin_hcl::BinaryOp::Greater, length, Expr::number(0))
                }
            },
        })
    }
}

impl<'a> Dynamic<'a> {
    /// A block that is there only where `test` holds.
    pub(super) fn only_if(test: Expr, name: &str, content: Draft<'a>) -> Self {
        let for_each = Expr::conditional(
            test,
            Expr::tuple(vec![Expr::number(1)]),
            Expr::tuple(Vec::new()),
        );
        Self {
            for_each,
            iterator: name.into(),
            content,
        }
    }
}

/// `x` of `x[*]`, where that only turns a null into no element and anything else into one.
pub(super) fn lone_splat(scope: Scope, expr: &Expr) -> Option<Expr> {
    use underpin_interface::Type;
    let ExprKind::Access { base, steps } = &expr.peel().kind else {
        return None;
    };
    let (last, steps) = steps.split_last()?;
    if !last.is_splat() || steps.iter().any(underpin_hcl::Step::is_splat) {
        return None;
    }
    let span = underpin_edit::Span {
        start: expr.peel().span.start,
        end: last.span.start,
    };
    let value = match steps {
        [] => (**base).clone(),
        _ => Expr {
            kind: ExprKind::Access {
                base: base.clone(),
                steps: steps.to_vec(),
            },
            span,
        },
    };
    matches!(
        scope.type_of(&value),
        Type::String | Type::Number | Type::Bool | Type::Object(_)
    )
    .then_some(value)
}
