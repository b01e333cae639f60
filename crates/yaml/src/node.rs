use std::borrow::Cow;
use std::sync::Arc;

use underpin_edit::Span;

/// A value. An alias is a cheap copy of its anchor's node, so both have the same spans.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    /// The text of the value, with its quotes or brackets, and without its tag, its anchor or the
    /// header of a block scalar.
    pub span: Span,
    pub tag: Option<Tag<'a>>,
    /// Where `*name` stands, if this node was reached through an alias.
    pub alias: Option<Span>,
    pub kind: Kind<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    /// As it is written: `!Ref` or `!!str`.
    pub name: &'a str,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Kind<'a> {
    /// The text has its escapes and line breaks resolved. A value that was left out is empty.
    Scalar {
        text: Cow<'a, str>,
        style: Style,
    },
    Sequence(Arc<[Node<'a>]>),
    /// In the order of the text, with no key twice. What `<<` merges in comes last.
    Mapping(Arc<[Entry<'a>]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Literal,
    Folded,
}

#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// Always a scalar.
    pub key: Node<'a>,
    pub value: Node<'a>,
}

impl Entry<'_> {
    pub fn name(&self) -> &str {
        self.key.text().unwrap_or_default()
    }
}

impl<'a> Node<'a> {
    /// The text of a scalar, whatever its type.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn style(&self) -> Option<Style> {
        match self.kind {
            Kind::Scalar { style, .. } => Some(style),
            _ => None,
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::Sequence(items) => Some(items),
            _ => None,
        }
    }

    pub fn entries(&self) -> Option<&[Entry<'a>]> {
        match &self.kind {
            Kind::Mapping(entries) => Some(entries),
            _ => None,
        }
    }

    /// Searches a mapping from its start. To look up many keys, index [`Self::entries`].
    pub fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries()?.iter().find(|entry| entry.name() == key)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entry(key).map(|entry| &entry.value)
    }

    pub fn is_null(&self) -> bool {
        self.typed_text().is_some_and(crate::json::is_null)
    }

    /// The text of a scalar whose spelling decides its type.
    pub(crate) fn typed_text(&self) -> Option<&str> {
        let is_typed = match self.tag {
            Some(tag) => matches!(tag.name, "!!null" | "!!bool" | "!!int" | "!!float"),
            None => self.style() == Some(Style::Plain),
        };
        self.text().filter(|_| is_typed)
    }
}
