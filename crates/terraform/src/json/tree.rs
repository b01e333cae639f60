//! A JSON tree that keeps spans and repeated keys, and whose nodes keep their ids through edits.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use underpin_edit::Span;
use underpin_hcl::{MAX_DEPTH, MAX_SIZE, Name, SyntaxError};

use super::fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(usize);

pub(super) const ROOT: Id = Id(0);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Object,
    Array,
    String(String),
    /// A number, `true`, `false` or `null`, as written.
    Word(Name),
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub value: Value,
    pub span: Span,
    /// Present in a member of an object.
    pub key: Option<Name>,
    pub key_span: Span,
    pub parent: Option<Id>,
    pub previous: Option<Id>,
    pub next: Option<Id>,
    pub first: Option<Id>,
    pub last: Option<Id>,
}

impl Node {
    pub fn name(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Word(word) if word == "null")
    }

    /// The key, if there is one, and the value.
    pub fn whole(&self) -> Span {
        match self.key {
            Some(_) => self.key_span.to(self.span),
            None => self.span,
        }
    }
}

/// A place among the children of a node.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Before(Id),
    After(Id),
    Last(Id),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tree(Vec<Node>);

impl Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.0[id.0]
    }
}

impl IndexMut<Id> for Tree {
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.0[id.0]
    }
}

const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_loose_object_property_names: false,
    allow_trailing_commas: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

impl Tree {
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        const HELP: &str = "Correct the JSON. A comment is written as a \"//\" key.";
        if text.len() > MAX_SIZE {
            let message = format!("the file is larger than {} MiB", MAX_SIZE >> 20);
            return Err(fault(message, Span::at(0), "Split it into smaller files."));
        }
        let code = text.strip_prefix('\u{feff}').unwrap_or(text);
        let skipped = text.len() - code.len();
        let span = |range: jsonc_parser::common::Range| {
            let start = text.floor_char_boundary(skipped + range.start);
            Span::new(start, text.ceil_char_boundary(skipped + range.end))
        };
        let parsed = jsonc_parser::parse_to_ast(code, &CollectOptions::default(), &STRICT)
            .map_err(|error| {
                let message = format!("this is not JSON: {}", error.kind());
                fault(message, span(error.range()), HELP)
            })?;
        let root =
            (parsed.value).ok_or_else(|| fault("the file is empty", Span::at(0), "Write `{}`."))?;

        let mut tree = Self::default();
        let mut pending = vec![(root, None, None, 0)];
        while let Some((parsed, key, parent, depth)) = pending.pop() {
            let id = tree.add(Value::Object);
            tree[id].span = span(parsed.range());
            if depth > MAX_DEPTH / 2 {
                let message = format!("the JSON is nested more than {} levels deep", MAX_DEPTH / 2);
                return Err(fault(
                    message,
                    tree[id].span,
                    "Move a part of it into a local value.",
                ));
            }
            if let Some(key @ ast::ObjectPropName::String(_)) = key {
                tree[id].key_span = span(key.range());
                tree[id].key = Some(key.as_str().into());
            }
            if let Some(parent) = parent {
                tree.attach(id, Slot::Last(parent));
            }
            let child = |value, key| (value, key, Some(id), depth + 1);
            tree[id].value = match parsed {
                ast::Value::Object(object) => {
                    let members = object.properties.into_iter().rev();
                    pending.extend(members.map(|member| child(member.value, Some(member.name))));
                    Value::Object
                }
                ast::Value::Array(array) => {
                    let elements = array.elements.into_iter().rev();
                    pending.extend(elements.map(|element| child(element, None)));
                    Value::Array
                }
                ast::Value::StringLit(string) => Value::String(string.value.into_owned()),
                _ => Value::Word(tree[id].span.text(text).into()),
            };
        }
        Ok(tree)
    }

    pub fn has(&self, id: Id) -> bool {
        id.0 < self.0.len()
    }

    /// Adds a node that has no place yet.
    pub fn add(&mut self, value: Value) -> Id {
        self.0.push(Node {
            value,
            span: Span::default(),
            key: None,
            key_span: Span::default(),
            parent: None,
            previous: None,
            next: None,
            first: None,
            last: None,
        });
        Id(self.0.len() - 1)
    }

    pub fn children(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(self[id].first, |&child| self[child].next)
    }

    pub fn member(&self, id: Id, key: &str) -> Option<Id> {
        self.children(id).find(|&child| self[child].name() == key)
    }

    /// The node, and then each one that it lies in.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(Some(id), |&node| self[node].parent)
    }

    pub fn attach(&mut self, id: Id, slot: Slot) {
        let (parent, previous, next) = match slot {
            Slot::Before(next) => (self[next].parent, self[next].previous, Some(next)),
            Slot::After(previous) => (self[previous].parent, Some(previous), self[previous].next),
            Slot::Last(parent) => (Some(parent), self[parent].last, None),
        };
        let parent = parent.expect("a sibling has a parent");
        self[id].parent = Some(parent);
        self.link(parent, previous, Some(id));
        self.link(parent, Some(id), next);
    }

    pub fn detach(&mut self, id: Id) {
        if let Some(parent) = self[id].parent.take() {
            self.link(parent, self[id].previous, self[id].next);
        }
    }

    /// Gives the place and the key of one node to another.
    pub fn swap_in(&mut self, new: Id, old: Id) {
        self[new].key = self[old].key.take();
        self.attach(new, Slot::After(old));
        self.detach(old);
    }

    fn link(&mut self, parent: Id, left: Option<Id>, right: Option<Id>) {
        match left {
            Some(left) => self[left].next = right,
            None => self[parent].first = right,
        }
        match right {
            Some(right) => self[right].previous = left,
            None => self[parent].last = left,
        }
    }
}
