//! How intrinsic functions are spelled: short tags, long keys and the variables of `Fn::Sub`.

use std::ops::Range;

use underpin_yaml::{Node, Tag};

const BUILT_IN: &str = "And Base64 Cidr Condition Contains EachMemberEquals EachMemberIn Equals \
    FindInMap GetAtt GetAZs GetStackOutput If ImportValue Join Length Not Or Ref RefAll Select \
    Split Sub ToJsonString ValueOf ValueOfAll";

pub fn is_built_in(name: &str) -> bool {
    name.starts_with("ForEach::") || BUILT_IN.split(' ').any(|known| known == name)
}

/// Tags with two marks are YAML's own.
pub fn of_tag(tag: Tag<'_>) -> Option<&str> {
    let name = tag.name.strip_prefix('!')?;
    (!name.is_empty() && !name.starts_with(['!', '<'])).then_some(name)
}

/// A node, or with `is_bare` what lies under its short tag.
#[derive(Clone, Copy)]
pub struct Expr<'t> {
    pub node: &'t Node<'t>,
    is_bare: bool,
}

impl<'t> Expr<'t> {
    pub fn new(node: &'t Node<'t>) -> Self {
        let is_bare = false;
        Self { node, is_bare }
    }

    /// The function's name with no `Fn::`, and its argument.
    pub fn call(self) -> Option<(&'t str, Self)> {
        if let Some(name) = self.node.tag.and_then(of_tag).filter(|_| !self.is_bare) {
            let is_bare = true;
            return Some((name, Self { is_bare, ..self }));
        }
        let [entry] = self.node.entries()? else {
            return None;
        };
        let name = match entry.name() {
            "Ref" => "Ref",
            "Condition" if entry.value.text().is_some() => "Condition",
            key => key.strip_prefix("Fn::")?,
        };
        Some((name, Self::new(&entry.value)))
    }

    /// Text that is written out, and not computed.
    pub fn text(self) -> Option<&'t str> {
        self.node.text().filter(|_| self.call().is_none())
    }

    pub fn items(self) -> Option<&'t [Node<'t>]> {
        self.node.items().filter(|_| self.call().is_none())
    }

    /// The text and the own variables in the argument of a `Fn::Sub`.
    pub fn sub_parts(self) -> (Self, Option<&'t Node<'t>>) {
        match self.items() {
            Some([text]) => (Self::new(text), None),
            Some([text, variables]) => (Self::new(text), Some(variables)),
            _ => (self, None),
        }
    }
}

pub enum Piece<'t> {
    Text(&'t str),
    /// What stands between `${` and `}`.
    Variable(Range<usize>),
}

pub fn sub_pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    while let Some(start) = text[done..].find("${").map(|at| done + at + 2) {
        if text[start..].starts_with('!') {
            pieces.push(Piece::Text(&text[done..start]));
            done = start + 1;
            continue;
        }
        let Some((inside, _)) = text[start..].split_once('}') else {
            break;
        };
        let first = start + inside.len() - inside.trim_start().len();
        pieces.push(Piece::Text(&text[done..start - 2]));
        pieces.push(Piece::Variable(first..first + inside.trim().len()));
        done = start + inside.len() + 1;
    }
    pieces.push(Piece::Text(&text[done..]));
    pieces
}
