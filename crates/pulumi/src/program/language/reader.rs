//! What the readers of the three grammars do alike.

use underpin_syntax::Node;

use crate::program::build::Builder;
use crate::program::tree::{Entry, Expr, Id, Key, Sink, Style};

pub trait Reader<'s> {
    fn builder(&mut self) -> &mut Builder<'s>;

    fn expr(&mut self, node: Node) -> Id;

    /// A part that the grammar requires, and that a syntax error may have left out.
    fn part(&mut self, node: Node, part: Option<Node>) -> Id {
        match part {
            Some(part) => self.expr(part),
            None => self.builder().add(node.span(), Expr::Unknown),
        }
    }

    fn field(&mut self, node: Node, field: &str) -> Id {
        self.part(node, node.field(field))
    }

    fn statements(&mut self, node: Node) {
        for child in node.children() {
            self.expr(child);
        }
    }

    /// Sends the values of all the children to a sink.
    fn consume(&mut self, node: Node, sink: Sink) {
        for child in node.children() {
            let value = self.expr(child);
            self.builder().sink(value, sink);
        }
    }

    /// A member if the index is a constant, or else any element.
    fn index(&mut self, node: Node, base: Id, index: Id) -> Expr {
        match self.builder().program.expr(index) {
            Expr::Text(text, span) => Expr::Member(base, Key::new(text, *span, Style::Written)),
            Expr::Constant(text) if text.parse::<u32>().is_ok() => {
                Expr::Member(base, Key::new(text, node.span(), Style::Position))
            }
            _ => Expr::Element(base),
        }
    }

    /// `key in holder`, which depends on the name of a key as a read does.
    fn test_key(&mut self, node: Node, key: Id, holder: Id) {
        let mut read = self.index(node, holder, key);
        if let Expr::Member(_, key) = &mut read {
            key.style = Style::Pattern;
        }
        self.builder().add(node.span(), read);
    }

    /// `is_plain` says that the value is written for this target, and for nothing else.
    fn assign(&mut self, target: Node, value: Id, is_plain: bool) {
        let target = self.expr(target);
        match is_plain {
            true => self.builder().assign(target, value),
            false => self.builder().entangle(target, value),
        }
    }

    /// An entry under a key that is an expression.
    fn keyed(&mut self, key: Node, value: Id) -> Entry {
        let key = self.expr(key);
        match self.builder().program.expr(key) {
            Expr::Text(text, span) => Entry::Keyed(Key::new(text, *span, Style::Written), value),
            _ => Entry::Item(value),
        }
    }
}

/// A quoted string: a [`Expr::Text`] if it is one piece of plain text.
pub fn string(node: Node, contents: &[&str]) -> Expr {
    let mut parts = node
        .children()
        .filter(|it| !["string_start", "string_end"].contains(&it.kind()));
    match (parts.next(), parts.next()) {
        (Some(part), None) if contents.contains(&part.kind()) && part.child(0).is_none() => {
            Expr::Text(part.text().to_owned(), part.span())
        }
        _ => Expr::Present,
    }
}

/// Whether an assignment computes with the old value. `??=` and its kin only choose.
pub fn is_update(assignment: Node) -> bool {
    let operator = assignment.field("operator").map(Node::text);
    operator.is_some_and(|it| !["=", "??=", "||=", "&&="].contains(&it))
}
