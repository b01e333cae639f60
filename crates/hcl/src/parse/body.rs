//! Arguments and blocks.

use std::collections::HashSet;

use underpin_edit::Span;

use super::{Parsed, Parser, SyntaxError};
use crate::{Attribute, Block, Body, Ident, Item, Name};

const ONE_LINE: &str =
    "A block on one line holds one argument at most. Start a new line after its `{`.";

impl Parser<'_> {
    /// Reads up to the brace that closes the one at `open`, or to the end of the file.
    pub(super) fn body(&mut self, open: Option<usize>) -> Parsed<Body> {
        let start = self.at;
        let mut items = Vec::new();
        loop {
            match (self.peek_past_newlines(), open) {
                (None, None) | (Some(b'}'), Some(_)) => break,
                (None, Some(open)) => return Err(self.unclosed(open, "}")),
                _ => items.push(self.item()?),
            }
            if !matches!(self.peek(), None | Some(b'\n')) {
                return Err(self.expected(
                    "the end of the line",
                    "Put each argument and block on its own line, with no comma after it.",
                ));
            }
        }
        refuse_repeats(&items)?;
        Ok(Body {
            items,
            span: self.since(start),
        })
    }

    fn item(&mut self) -> Parsed<Item> {
        let help = match self.peek() {
            Some(b'"') => "Write the name with no quotes. To make a map, put `=` before its `{`.",
            Some(b'}') => "Remove this `}`, or add the `{` that it closes.",
            _ => "Write `name = value`, or `name { ... }`.",
        };
        let name = self.ident("an argument or a block", help)?;
        if self.eat("=") {
            self.attribute(name)
        } else {
            self.below(1, |parser| parser.block(name))
        }
    }

    fn attribute(&mut self, name: Ident) -> Parsed<Item> {
        let value = self.expr()?;
        let span = name.span.to(value.span);
        Ok(Item::Attribute(Attribute { name, value, span }))
    }

    fn block(&mut self, name: Ident) -> Parsed<Item> {
        let mut labels = Vec::new();
        while !self.eat("{") {
            labels.push(self.label(labels.is_empty())?);
        }
        let open = self.at - 1;
        let mut body = match self.peek() {
            None | Some(b'\n' | b'}') => self.body(Some(open))?,
            Some(_) => {
                let name = self.ident("an argument", ONE_LINE)?;
                self.require("=", ONE_LINE)?;
                Body {
                    items: vec![self.attribute(name)?],
                    span: Span::default(),
                }
            }
        };
        self.close("}", open, ONE_LINE)?;
        body.span = Span::new(open + 1, self.at - 1);
        Ok(Item::Block(Block {
            span: self.since(name.span.start as usize),
            name,
            labels,
            body,
        }))
    }

    fn label(&mut self, first: bool) -> Parsed<Ident> {
        if self.peek() != Some(b'"') {
            return self.ident(
                if first { "`=` or `{`" } else { "`{`" },
                "Write `name = value`, or a block with its `{` on the same line as its name.",
            );
        }
        let start = self.at;
        match self.plain_string()? {
            Some(text) => Ok(Ident {
                text: Name::new(text),
                span: self.since(start),
            }),
            None => {
                self.quoted()?;
                Err(SyntaxError::new(
                    "a label cannot hold `${` or `%{`",
                    self.since(start),
                    "Write the label as plain text.",
                ))
            }
        }
    }
}

fn refuse_repeats(items: &[Item]) -> Parsed<()> {
    /// Below this, comparing every pair is faster than hashing.
    const FEW: usize = 32;
    let names = || {
        items.iter().filter_map(|item| match item {
            Item::Attribute(attribute) => Some(&attribute.name),
            Item::Block(_) => None,
        })
    };
    let mut seen = HashSet::new();
    for (position, name) in names().enumerate() {
        let repeated = if items.len() < FEW {
            names().take(position).any(|other| other.text == name.text)
        } else {
            !seen.insert(&name.text)
        };
        if repeated {
            return Err(SyntaxError::new(
                format!("`{}` is set twice", name.text),
                name.span,
                "Remove one of the two.",
            ));
        }
    }
    Ok(())
}
