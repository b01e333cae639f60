use std::hash::{Hash, Hasher};
use std::{fmt, iter};

use underpin_edit::Span;

use crate::Tree;
use crate::parse::Entry;

/// A node of a [`Tree`]. Kinds and fields have the names that tree-sitter's grammars give them.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: u32,
}

impl<'t> Node<'t> {
    pub(crate) fn new(tree: &'t Tree, index: u32) -> Self {
        Self { tree, index }
    }

    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.index as usize]
    }

    pub fn tree(self) -> &'t Tree {
        self.tree
    }

    /// Such as `call_expression`. A token's kind is its text, and that of unknown syntax `ERROR`.
    pub fn kind(self) -> &'static str {
        let kinds = &self.tree.grammar.kinds;
        kinds
            .get(usize::from(self.entry().kind))
            .map_or("ERROR", String::as_str)
    }

    pub fn is(self, kind: &str) -> bool {
        self.kind() == kind
    }

    /// The node itself, if it is of this kind.
    pub fn of_kind(self, kind: &str) -> Option<Self> {
        self.is(kind).then_some(self)
    }

    pub fn span(self) -> Span {
        self.entry().span
    }

    pub fn text(self) -> &'t str {
        self.span().text(&self.tree.text)
    }

    pub fn is_comment(self) -> bool {
        self.entry().is_comment
    }

    /// The field of its parent that this node fills, or `""`.
    pub fn role(self) -> &'static str {
        let fields = &self.tree.grammar.fields;
        self.entry()
            .field
            .map_or("", |id| &fields[usize::from(id.get())])
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self::new(self.tree, self.entry().parent))
    }

    /// From the parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// All children, with punctuation, keywords and comments.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        let first =
            (self.index + 1 < self.entry().end).then(|| Self::new(self.tree, self.index + 1));
        iter::successors(first, |node| node.next_token())
    }

    /// The next child of the same parent, which may be punctuation or a comment.
    pub fn next_token(self) -> Option<Self> {
        let next = self.entry().end;
        (next < self.parent()?.entry().end).then(|| Self::new(self.tree, next))
    }

    /// The children, without punctuation, keywords and comments.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.tokens().filter(|node| node.is_code())
    }

    pub fn child(self, position: usize) -> Option<Self> {
        self.children().nth(position)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.tokens().find(|node| node.role() == name)
    }

    /// Every child in a field that repeats, without the commas between them.
    pub fn fields(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |node| node.role() == name)
    }

    /// This node and all inside it, in the order of the text, without punctuation and comments.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.subtree().filter(|node| node.is_code())
    }

    /// The comments inside this node.
    pub fn comments(self) -> impl Iterator<Item = Self> {
        self.subtree().filter(|node| node.is_comment())
    }

    /// The blanks at the start of the line on which this node starts.
    pub fn indent(self) -> &'t str {
        let line = Span::at(self.span().start).lines(&self.tree.text);
        let line = line.text(&self.tree.text);
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The blanks that set a neighbour apart from this node, on a line of its own if this has one.
    pub fn gap(self) -> String {
        match self.starts_line() {
            true => format!("\n{}", self.indent()),
            false => " ".into(),
        }
    }

    pub fn is_multiline(self) -> bool {
        self.text().contains('\n')
    }

    /// Whether only blanks stand before this node on its line.
    pub fn starts_line(self) -> bool {
        let before = &self.tree.text[..self.span().start as usize];
        let before = before.trim_end_matches([' ', '\t', '\u{feff}']);
        before.is_empty() || before.ends_with('\n')
    }

    fn subtree(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self::new(self.tree, index))
    }

    fn is_code(self) -> bool {
        self.entry().is_named && !self.is_comment()
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.tree), self.index).hash(state);
    }
}

/// The tree below the node, as in `(call_expression function: (identifier "f") ...)`.
impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}", self.kind())?;
        if self.child(0).is_none() {
            write!(f, " {:?}", self.text())?;
        }
        for child in self.children() {
            match child.role() {
                "" => write!(f, " {child:?}")?,
                role => write!(f, " {role}: {child:?}")?,
            }
        }
        write!(f, ")")
    }
}
