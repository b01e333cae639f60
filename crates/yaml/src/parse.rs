//! Builds the tree from the parser's events, with a stack of its own.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarKind, ScanError};
use underpin_edit::Span;

use crate::{Entry, Kind, Node, Style, Tag};

pub const MAX_BYTES: usize = 256 << 20;
/// The most collections inside one another, counted through aliases.
pub const MAX_DEPTH: usize = 200;
/// Aliases may add this many bytes, and ten times the size of the text.
const ALIAS_BYTES: usize = 16 << 20;
/// What a node counts towards that limit, beside its text.
const NODE_BYTES: usize = 16;

/// Why a text is no document. The message may name a key, and never quotes a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub message: String,
    pub span: Span,
}

fn error<T>(span: Span, message: impl Into<String>) -> Result<T, Error> {
    let message = message.into();
    Err(Error { message, span })
}

/// Reads one YAML or JSON document. An empty text is null. Control characters must be escaped,
/// even the few that JSON allows in a string.
pub fn parse(source: &str) -> Result<Node<'_>, Error> {
    if source.len() > MAX_BYTES {
        let message = format!("the text is larger than {} MiB", MAX_BYTES >> 20);
        return error(Span::default(), message);
    }
    let mut builder = Builder {
        source,
        open: Vec::new(),
        nodes: Vec::new(),
        anchors: HashMap::new(),
        alias_bytes_left: ALIAS_BYTES + source.len().saturating_mul(10),
    };
    let options = granit_parser::options! {
        // The readers of the formats that we handle are built on libyaml or follow it.
        block_scalar_eof_without_line_feed: true,
        // YAML allows keys of 1,024 characters, and JSON longer ones.
        simple_key_max_lookahead: 16 << 10,
    };
    for next in Parser::new_from_str_with_options(source, options) {
        let (event, place) = next.map_err(|cause| syntax_error(&cause, source))?;
        builder.take(event, &place)?;
    }
    // A closing `---` opens a document with nothing in it.
    let mut documents = (builder.nodes.into_iter()).filter(|node| !node.is_null());
    match (documents.next(), documents.next()) {
        (_, Some(second)) => error(
            Span::at(second.span.start),
            "a second YAML document starts here, and only one is read",
        ),
        (Some(only), None) => Ok(only),
        (None, None) => Ok(Node {
            span: Span::default(),
            tag: None,
            alias: None,
            kind: Kind::Scalar {
                text: Cow::Borrowed(""),
                style: Style::Plain,
            },
        }),
    }
}

fn offset(marker: &Marker) -> usize {
    marker.byte_offset().unwrap_or_default()
}

fn too_deep() -> String {
    format!("the document is nested more than {MAX_DEPTH} levels deep")
}

fn syntax_error(cause: &ScanError, source: &str) -> Error {
    let at = source.floor_char_boundary(offset(cause.marker()));
    Error {
        message: match cause.kind() {
            ErrorKind::RecursionLimitExceeded => too_deep(),
            _ => cause.info(),
        },
        span: Span::new(at, at),
    }
}

/// How large a node is with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Size {
    bytes: usize,
    depth: usize,
}

/// A collection whose end has not come yet.
struct Open<'a> {
    start: Span,
    tag: Option<Tag<'a>>,
    anchor: usize,
    /// Where its children start in `Builder::nodes`.
    first: usize,
    children: Size,
}

struct Builder<'a> {
    source: &'a str,
    open: Vec<Open<'a>>,
    /// Finished documents, and then the children of each open collection.
    nodes: Vec<Node<'a>>,
    anchors: HashMap<usize, (Node<'a>, Size)>,
    alias_bytes_left: usize,
}

impl<'a> Builder<'a> {
    fn take(&mut self, event: Event<'a>, place: &granit_parser::Span) -> Result<(), Error> {
        let bytes = |place: &granit_parser::Span| {
            let start = offset(&place.start);
            Span::new(start, offset(&place.end).max(start))
        };
        let span = bytes(place);
        let tag = place.tag_span().map(|place| Tag {
            name: bytes(&place).text(self.source),
            span: bytes(&place),
        });
        match event {
            Event::Scalar {
                value,
                style,
                anchor_id,
                ..
            } => {
                let (text, style) = match style.kind() {
                    ScalarKind::SingleQuoted => (value, Style::SingleQuoted),
                    ScalarKind::DoubleQuoted => (value, Style::DoubleQuoted),
                    ScalarKind::Literal => (value, Style::Literal),
                    ScalarKind::Folded => (value, Style::Folded),
                    _ if style.is_omitted() => (Cow::Borrowed(""), Style::Plain),
                    _ => (value, Style::Plain),
                };
                let size = Size {
                    bytes: NODE_BYTES + text.len(),
                    depth: 0,
                };
                let node = Node {
                    span,
                    tag,
                    alias: None,
                    kind: Kind::Scalar { text, style },
                };
                self.push(node, size, anchor_id);
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                if self.open.len() == MAX_DEPTH {
                    return error(span, too_deep());
                }
                self.open.push(Open {
                    start: span,
                    tag,
                    anchor: anchor_id,
                    first: self.nodes.len(),
                    children: Size::default(),
                });
            }
            Event::SequenceEnd { .. } => self.close(span, false)?,
            Event::MappingEnd { .. } => self.close(span, true)?,
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, span)?,
            _ => {}
        }
        Ok(())
    }

    fn push(&mut self, node: Node<'a>, size: Size, anchor: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.children.bytes += size.bytes;
            parent.children.depth = parent.children.depth.max(size.depth);
        }
        self.nodes.push(node);
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Error> {
        let Some((mut node, size)) = self.anchors.get(&anchor).cloned() else {
            return error(span, "this alias stands inside the value that it names");
        };
        if self.open.len() + size.depth > MAX_DEPTH {
            return error(span, too_deep());
        }
        let Some(left) = self.alias_bytes_left.checked_sub(size.bytes) else {
            let limit = ALIAS_BYTES >> 20;
            let message =
                format!("aliases expand to more than {limit} MiB plus ten times the document");
            return error(span, message);
        };
        self.alias_bytes_left = left;
        node.alias = Some(span);
        self.push(node, size, 0);
        Ok(())
    }

    fn close(&mut self, end: Span, is_mapping: bool) -> Result<(), Error> {
        let Some(open) = self.open.pop() else {
            return error(end, "this closes nothing");
        };
        // A block ends with its last value, before the comments that follow.
        let is_bracketed = matches!(open.start.text(self.source), "[" | "{");
        let last = match self.nodes[open.first..].last() {
            Some(last) if !is_bracketed => last.alias.unwrap_or(last.span),
            _ => end,
        };
        let children = self.nodes.drain(open.first..);
        let node = Node {
            span: open.start.to(last.max(open.start)),
            tag: open.tag,
            alias: None,
            kind: match is_mapping {
                true => Kind::Mapping(entries(children)?.into()),
                false => Kind::Sequence(children.collect()),
            },
        };
        let size = Size {
            bytes: open.children.bytes + NODE_BYTES,
            depth: open.children.depth + 1,
        };
        self.push(node, size, open.anchor);
        Ok(())
    }
}

fn entries<'a>(
    mut children: impl ExactSizeIterator<Item = Node<'a>>,
) -> Result<Vec<Entry<'a>>, Error> {
    let mut entries = Vec::with_capacity(children.len() / 2);
    let mut merged = Vec::new();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        match key.text() {
            None => return error(key.span, "a key must be text, and this is a list or a map"),
            Some("<<") if key.style() == Some(Style::Plain) => merged.push(value),
            Some(_) => entries.push(Entry { key, value }),
        }
    }
    if let Some(second) = repeated(&entries) {
        let message = format!("the key `{}` is given twice", second.name().escape_debug());
        return error(second.key.alias.unwrap_or(second.key.span), message);
    }
    if !merged.is_empty() {
        let added = merge(&entries, &merged)?;
        entries.extend(added);
    }
    Ok(entries)
}

fn repeated<'e, 'a>(entries: &'e [Entry<'a>]) -> Option<&'e Entry<'a>> {
    // Nearly all mappings are small, and hashing them would cost more than comparing.
    if entries.len() <= 16 {
        let is_second = |at: &usize| {
            (entries[..*at].iter()).any(|earlier| earlier.name() == entries[*at].name())
        };
        return (1..entries.len()).find(is_second).map(|at| &entries[at]);
    }
    let mut seen = HashSet::with_capacity(entries.len());
    entries.iter().find(|entry| !seen.insert(entry.name()))
}

/// What `<<` adds. A mapping's own keys win, and then those of the earlier source.
fn merge<'a>(own: &[Entry<'a>], merged: &[Node<'a>]) -> Result<Vec<Entry<'a>>, Error> {
    let mut seen: HashSet<&str> = own.iter().map(Entry::name).collect();
    let mut added = Vec::new();
    for value in merged {
        for source in value.items().unwrap_or(std::slice::from_ref(value)) {
            let Some(entries) = source.entries() else {
                let span = source.alias.unwrap_or(source.span);
                return error(span, "`<<` takes a map, or a list of maps");
            };
            let new = entries.iter().filter(|entry| seen.insert(entry.name()));
            added.extend(new.cloned());
        }
    }
    Ok(added)
}
