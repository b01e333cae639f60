//! Fits a draft to the new schema: values become blocks and blocks values, and defaults are pinned.

use underpin_edit::Span;
use underpin_hcl::{BinaryOp, Expr, ExprKind, Item, Name};
use underpin_interface::{Block, Member, Nested, Nesting, Syntax, Type};

use super::draft::{Content, Draft, Dynamic, Entry, name_of};
use super::emit::is_unchanged;
use super::hop::{dotted, fixed};
use super::template::for_each_of;
use super::writes::{Writer, child};
use crate::eval::{bind, comprehension, fields, fresh_name, mentions};

impl<'a> Writer<'a, '_> {
    pub(super) fn conform(&mut self, draft: &mut Draft<'a>, path: &[Name], header: Span) {
        self.conform_given(draft, path, header, &Expr::bool(true));
    }

    /// `given` holds wherever the draft is written at all.
    fn conform_given(&mut self, draft: &mut Draft<'a>, path: &[Name], header: Span, given: &Expr) {
        let Some(top) = self.rules.new.clone() else {
            return;
        };
        let schema = match path {
            [] => &*top,
            _ => match top.find(path).and_then(Member::nested) {
                Some(nested) => &*nested.block,
                None => return,
            },
        };
        self.pin(draft, path, header);
        for mut entry in std::mem::take(&mut draft.entries) {
            let inner = child(path, &entry.name);
            let nested = schema.members.get(&entry.name).and_then(Member::nested);
            let header = entry.item.map_or(header, |item| name_of(item).span);
            let mut holds = given.clone();
            let mut entries = match (&entry.content, nested) {
                (Content::Value(value), Some(nested))
                    if nested.syntax == Syntax::Block && self.was_value(&entry, &inner, header) =>
                {
                    let blocks = self
                        .blocks(value, &entry.name, nested)
                        .into_iter()
                        .enumerate();
                    let keep = |(position, content)| Entry {
                        content,
                        item: entry.item.filter(|_| position == 0),
                        ..entry.clone()
                    };
                    blocks.map(keep).collect()
                }
                _ => {
                    // A block made for values that may all be null is there only when one is not.
                    if let (Content::Block(made), None) = (&entry.content, entry.item) {
                        let presence = entry.presence(self.scope);
                        match presence.as_bool() {
                            Some(true) => {}
                            Some(false) => continue,
                            None if presence.same(given) => {}
                            None => {
                                holds = presence.clone();
                                entry.content = Content::Dynamic(self.only_if(
                                    presence,
                                    &entry.name,
                                    made.clone(),
                                ))
                            }
                        }
                    }
                    vec![entry]
                }
            };
            for inner_draft in entries.iter_mut().filter_map(Entry::draft_mut) {
                self.conform_given(inner_draft, &inner, header, &holds);
            }
            draft.entries.extend(entries);
        }
        for name in draft.names() {
            let is_attribute = |member: &&Member| {
                member.settable() && member.nested().is_none_or(|nested| !nested.takes_blocks())
            };
            if let Some(member) = schema.members.get(&name).filter(is_attribute) {
                self.gather(draft, &child(path, &name), member);
            }
        }
    }

    /// A conditional block, with an iterator that hides no name which its contents use.
    fn only_if(&self, test: Expr, name: &str, mut content: Draft<'a>) -> Dynamic<'a> {
        let hides = std::cell::Cell::new(false);
        content.map_values("", &|value| {
            hides.set(hides.get() || mentions(value, name));
            value.clone()
        });
        let iterator = if hides.get() {
            format!("{name}_block")
        } else {
            name.to_owned()
        };
        Dynamic::only_if(test, &iterator, content)
    }

    /// Whether a value stands where a block now belongs because of this hop, and not by a mistake
    /// of the user's. Reports it, if no rule has.
    fn was_value(&mut self, entry: &Entry, path: &[Name], span: Span) -> bool {
        let is_written = match (entry.item, &entry.content) {
            (Some(Item::Attribute(own)), Content::Value(value)) => {
                own.value.span == value.span && own.name.text == entry.name
            }
            _ => false,
        };
        if !is_written {
            return true;
        }
        let was_block = |old: &Member| {
            old.nested()
                .is_some_and(|nested| nested.syntax == Syntax::Block)
        };
        if self.rules.old.find(path).is_none_or(was_block) {
            return self.rules.old.find(path).is_none() && !self.rules.all.is_empty();
        }
        if let Content::Value(value) = &entry.content {
            self.note_other_keys(value, path, span);
        }
        let problem = format!("`{}` is now written as blocks.", dotted(path));
        self.found.push(self.hop.derived(
            self.rules,
            path,
            (self.file, span),
            problem,
            fixed("Writes the blocks."),
        ));
        true
    }

    /// The blocks that a list of objects, or one object, stands for.
    fn blocks(&self, value: &Expr, name: &str, nested: &Nested) -> Vec<Content<'a>> {
        let dynamic = |for_each: Expr, iterator: &str, content| {
            Content::Dynamic(Dynamic {
                for_each,
                iterator: iterator.into(),
                content,
            })
        };
        if let Some(fields) = fields(value) {
            return vec![Content::Block(contents(fields))];
        }
        match &value.peel().kind {
            ExprKind::Null => return Vec::new(),
            ExprKind::Tuple(items) => {
                let one = |item: &Expr| match fields(item) {
                    Some(fields) => Content::Block(contents(fields)),
                    None => Content::Block(contents_of(item, &nested.block)),
                };
                return items.iter().map(one).collect();
            }
            ExprKind::Call {
                name: function,
                args,
                expand: false,
            } if value.span.is_empty() && matches!(&*function.text, "concat" | "one") => {
                return args
                    .iter()
                    .flat_map(|list| self.blocks(list, name, nested))
                    .collect();
            }
            ExprKind::For(each)
                if each.key.is_none() && (value.span.is_empty() || each.filter.is_none()) =>
            {
                let iterator = fresh_name(name, &[&each.value]);
                let (key, element) = (
                    Expr::reference(&[&iterator, "key"]),
                    Expr::reference(&[&iterator, "value"]),
                );
                let key_name = [each.key_var.as_deref().unwrap_or_default()];
                let object = bind(
                    &each.value,
                    &[(&key_name, &key), (&[&each.value_var], &element)],
                );
                let collection = match &each.filter {
                    None => Some(each.collection.clone()),
                    Some(_) if each.key_var.is_some() => None,
                    filter => Some(comprehension(
                        ("", &each.value_var),
                        each.collection.clone(),
                        (None, Expr::var(&each.value_var)),
                        filter.clone(),
                    )),
                };
                if let (Some(collection), Some(fields)) = (collection, fields(&object)) {
                    return vec![dynamic(collection, &iterator, contents(fields))];
                }
            }
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                let negated = self
                    .scope
                    .fold(Expr::unary(underpin_hcl::UnaryOp::Not, (**test).clone()));
                let mut all = Vec::new();
                for (branch, holds) in [(then, (**test).clone()), (otherwise, negated)] {
                    all.extend(
                        self.blocks(branch, name, nested).into_iter().map(
                            |content| match content {
                                Content::Block(draft) => {
                                    Content::Dynamic(self.only_if(holds.clone(), name, draft))
                                }
                                Content::Dynamic(inner) => {
                                    let for_each =
                                        self.only_when(holds.clone(), inner.for_each.clone());
                                    Content::Dynamic(Dynamic { for_each, ..inner })
                                }
                                value @ Content::Value(_) => value,
                            },
                        ),
                    );
                }
                return all;
            }
            _ => {}
        }
        let is_list = matches!(self.scope.type_of(value), Type::List(_) | Type::Set(_));
        let list = match nested.at_most_one() && !is_list || !self.scope.never_null(value) {
            true => value.clone().step(underpin_hcl::StepKind::Splat),
            false => value.clone(),
        };
        let element = Expr::reference(&[name, "value"]);
        let list = match self.scope.type_of(value) {
            // An empty map stood for no block.
            Type::Map(_) => {
                let length = Expr::call("length", vec![Expr::var("map")]);
                let filled = Expr::binary(BinaryOp::Greater, length, Expr::number(0));
                comprehension(("", "map"), list, (None, Expr::var("map")), Some(filled))
            }
            _ => list,
        };
        vec![dynamic(list, name, contents_of(&element, &nested.block))]
    }

    /// A collection that is empty unless `test` holds. Both branches of a choice need one type.
    fn only_when(&self, test: Expr, collection: Expr) -> Expr {
        let empty = match self.scope.type_of(&collection) {
            Type::Map(_) | Type::Object(_) => Expr::object(Vec::new()),
            _ => Expr::tuple(Vec::new()),
        };
        Expr::conditional(test, collection, empty)
    }

    /// Makes one attribute of all the blocks of a name.
    fn gather(&mut self, draft: &mut Draft<'a>, path: &[Name], member: &Member) {
        let name = &path[path.len() - 1];
        let is_block =
            |entry: &Entry| entry.name == *name && !matches!(entry.content, Content::Value(_));
        let Some(first) = draft.entries.iter().position(is_block) else {
            return;
        };
        let is_made = draft.entries[first]
            .item
            .is_none_or(|item| name_of(item).text != *name);
        let was_block = self
            .rules
            .old
            .find(path)
            .and_then(Member::nested)
            .is_some_and(Nested::takes_blocks);
        let is_single = member
            .nested()
            .map(|nested| nested.nesting == Nesting::Single);
        let Some(is_single) = is_single
            .or(matches!(member.ty(), Type::Map(_)).then_some(true))
            .filter(|_| is_made || was_block)
        else {
            return;
        };
        let mut lists: Vec<Expr> = Vec::new();
        for entry in draft.entries.iter().filter(|entry| is_block(entry)) {
            match (&entry.content, lists.last_mut().map(|list| &mut list.kind)) {
                (Content::Block(inner), Some(ExprKind::Tuple(items))) => {
                    items.push(as_written(inner))
                }
                (Content::Block(inner), _) => lists.push(Expr::tuple(vec![as_written(inner)])),
                (Content::Dynamic(inner), _) => lists.push(for_each_of(
                    &inner.iterator,
                    &inner.for_each,
                    &object(&inner.content),
                )),
                (Content::Value(_), _) => {}
            }
        }
        let list = Expr::call("concat", lists);
        let value = self.scope.fold(if is_single {
            Expr::call("one", vec![list])
        } else {
            list
        });
        if let (Some(item), false) = (draft.entries[first].item, is_made) {
            let problem = format!("`{}` is now an attribute.", dotted(path));
            self.found.push(self.hop.derived(
                self.rules,
                path,
                (self.file, name_of(item).span),
                problem,
                fixed("Writes it with `=`."),
            ));
        }
        draft.entries[first].content = Content::Value(value);
        draft.entries.retain(|entry| !is_block(entry));
    }
}

fn contents<'a>(fields: Vec<(Name, &Expr)>) -> Draft<'a> {
    let set = fields
        .into_iter()
        .filter(|(_, value)| !(value.is_null() && value.span.is_empty()));
    Draft {
        origin: None,
        entries: set
            .map(|(name, value)| Entry::value(&name, value.clone()))
            .collect(),
    }
}

/// A block with every argument taken from an object of which we see no more than its name.
fn contents_of<'a>(object: &Expr, schema: &Block) -> Draft<'a> {
    let argument = |(name, member): (&Name, &Member)| {
        let read = object.clone().attr(name);
        Entry::value(
            name,
            if member.required {
                read
            } else {
                Expr::call("try", vec![read, Expr::null()])
            },
        )
    };
    Draft {
        origin: None,
        entries: schema
            .members
            .iter()
            .filter(|(_, member)| member.settable())
            .map(argument)
            .collect(),
    }
}

/// A block whose inner blocks have become attributes already.
fn object(draft: &Draft) -> Expr {
    let field = |entry: &Entry| match &entry.content {
        Content::Value(value) => (entry.name.clone(), value.clone()),
        Content::Block(inner) => (entry.name.clone(), object(inner)),
        Content::Dynamic(inner) => (
            entry.name.clone(),
            for_each_of(&inner.iterator, &inner.for_each, &object(&inner.content)),
        ),
    };
    Expr::object(draft.entries.iter().map(field).collect())
}

/// A block of untouched arguments is an object as it stands, with its comments in their places.
fn as_written(draft: &Draft) -> Expr {
    let is_own = |(entry, item): (&Entry, &Item)| match (&entry.content, item) {
        (Content::Value(value), Item::Attribute(own)) => {
            own.name.text == entry.name && is_unchanged(value, &own.value)
        }
        _ => false,
    };
    match draft.origin {
        Some(body)
            if body.items.len() == draft.entries.len()
                && draft.entries.iter().zip(&body.items).all(is_own) =>
        {
            Expr {
                span: Span {
                    start: body.span.start - 1,
                    end: body.span.end + 1,
                },
                ..object(draft)
            }
        }
        _ => object(draft),
    }
}
