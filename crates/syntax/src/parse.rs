//! Parses with tree-sitter, and copies the result into a flat list.
//!
//! tree-sitter finds a node's parent by searching down from the root. In the list it is one step,
//! and the descendants of a node are the entries that follow it.

use std::num::NonZeroU16;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::OnceLock;

use tree_sitter::{ParseOptions, ParseState, Parser};
use underpin_edit::Span;

use crate::Node;

/// The largest file that is parsed, in bytes.
pub const MAX_SIZE: usize = 16 << 20;
/// The deepest tree that is accepted, so that code which walks one may recurse.
pub const MAX_DEPTH: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Go,
    Python,
    TypeScript,
    /// TypeScript with JSX, which also reads JavaScript.
    Tsx,
}

/// Why a text has no tree. A syntax error is not among the causes: see [`Tree::error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the file is larger than {} MiB", MAX_SIZE >> 20)]
    TooLarge,
    #[error("the code is nested more than {MAX_DEPTH} levels deep")]
    TooDeep(Span),
    #[error("the file has too many syntax errors to be read")]
    Garbled,
}

impl Refusal {
    pub fn span(self) -> Span {
        match self {
            Self::TooDeep(span) => span,
            Self::TooLarge | Self::Garbled => Span::default(),
        }
    }
}

/// A text and its syntax.
#[derive(Debug)]
pub struct Tree {
    pub(crate) text: String,
    pub(crate) grammar: &'static Grammar,
    pub(crate) entries: Vec<Entry>,
    error: Option<Span>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub span: Span,
    pub kind: u16,
    pub field: Option<NonZeroU16>,
    pub is_named: bool,
    pub is_comment: bool,
    pub parent: u32,
    /// The first entry that is no descendant.
    pub end: u32,
}

#[derive(Debug)]
pub(crate) struct Grammar {
    language: tree_sitter::Language,
    pub kinds: Vec<String>,
    pub fields: Vec<String>,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "go" => Some(Self::Go),
            "py" => Some(Self::Python),
            "ts" | "mts" | "cts" => Some(Self::TypeScript),
            "tsx" | "js" | "jsx" | "mjs" | "cjs" => Some(Self::Tsx),
            _ => None,
        }
    }

    fn grammar(self) -> &'static Grammar {
        static GRAMMARS: [OnceLock<Grammar>; 4] = [const { OnceLock::new() }; 4];
        GRAMMARS[self as usize].get_or_init(|| {
            let language = tree_sitter::Language::new(match self {
                Self::Go => tree_sitter_go::LANGUAGE,
                Self::Python => tree_sitter_python::LANGUAGE,
                Self::TypeScript => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
                Self::Tsx => tree_sitter_typescript::LANGUAGE_TSX,
            });
            let owned = |name: Option<&str>| name.unwrap_or_default().to_owned();
            Grammar {
                kinds: (0..language.node_kind_count() as u16)
                    .map(|id| owned(language.node_kind_for_id(id)))
                    .collect(),
                fields: (0..=language.field_count() as u16)
                    .map(|id| owned(language.field_name_for_id(id)))
                    .collect(),
                language,
            }
        })
    }
}

impl Tree {
    pub fn parse(language: Language, text: impl Into<String>) -> Result<Self, Refusal> {
        let text = text.into();
        if text.len() > MAX_SIZE {
            return Err(Refusal::TooLarge);
        }
        if let Some(at) = runaway_bracket(&text) {
            return Err(Refusal::TooDeep(Span::new(at, at)));
        }
        let grammar = language.grammar();
        let mut parsed = run(grammar, &text)?;
        // The grammar takes only a type after `new(`, and Go 1.26 takes a value too.
        if language == Language::Go && parsed.root_node().has_error() && text.contains("new(") {
            let masked = run(grammar, &text.replace("new(", "New("))?;
            if !masked.root_node().has_error() {
                parsed = masked;
            }
        }
        let (entries, error) = flatten(&parsed, &text)?;
        Ok(Self {
            text,
            grammar,
            entries,
            error,
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// The first place that the grammar does not know. The rest of the tree is still there.
    pub fn error(&self) -> Option<Span> {
        self.error
    }
}

/// The parser takes a hundred bytes for each open bracket before depth can be measured. This counts
/// those in strings too, so it allows far more than the limit.
fn runaway_bracket(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > 50 * MAX_DEPTH
    })
}

fn run(grammar: &Grammar, text: &str) -> Result<tree_sitter::Tree, Refusal> {
    let mut parser = Parser::new();
    parser
        .set_language(&grammar.language)
        .expect("the grammars are pinned to versions that the library reads");
    // Go's grammar needs a line ending after the last declaration.
    let mut read = |offset: usize, _| match text.as_bytes().get(offset..) {
        Some([]) => b"\n",
        rest => rest.unwrap_or_default(),
    };
    // A report comes every hundred steps, and recovery from errors is not linear.
    let mut reports = 1000 + text.len() / 4;
    let mut within_budget = |_: &ParseState| {
        reports = reports.saturating_sub(1);
        match reports {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    };
    let options = ParseOptions::new().progress_callback(&mut within_budget);
    parser
        .parse_with_options(&mut read, None, Some(options))
        .ok_or(Refusal::Garbled)
}

fn flatten(parsed: &tree_sitter::Tree, text: &str) -> Result<(Vec<Entry>, Option<Span>), Refusal> {
    let mut entries: Vec<Entry> = Vec::with_capacity(parsed.root_node().descendant_count());
    let mut open: Vec<u32> = Vec::new();
    let mut error = None;
    let mut cursor = parsed.walk();
    loop {
        let node = cursor.node();
        let inside = |offset: usize| text.floor_char_boundary(offset);
        let mut span = Span::new(inside(node.start_byte()), inside(node.end_byte()));
        let is_comment = node.is_extra() && !node.is_error();
        if is_comment && span.text(text).ends_with('\r') {
            span.end -= 1;
        }
        if open.len() == MAX_DEPTH {
            return Err(Refusal::TooDeep(Span::at(span.start)));
        }
        // A missing token may be hidden, so the place is that of the innermost node with an error.
        if node.has_error() && error.is_none_or(|outer: Span| outer.contains(span)) {
            error = Some(span);
        }
        let index = entries.len() as u32;
        entries.push(Entry {
            span,
            kind: node.kind_id(),
            field: cursor.field_id(),
            is_named: node.is_named(),
            is_comment,
            parent: open.last().copied().unwrap_or(0),
            end: index + 1,
        });
        if cursor.goto_first_child() {
            open.push(index);
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(parent) = open.pop() else {
                return Ok((entries, error));
            };
            entries[parent as usize].end = entries.len() as u32;
            cursor.goto_parent();
        }
    }
}
