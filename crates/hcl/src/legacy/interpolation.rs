//! HIL, the language inside `${ }`.

use underpin_edit::Span;

use super::parse::{Parsed, refusal, too_deep};
use super::{Expr, ExprKind, Part, PartKind};
use crate::{BinaryOp, MAX_DEPTH, SyntaxError, UnaryOp};

/// From the loosest to the tightest. A longer symbol comes before its prefix.
const LEVELS: [&[BinaryOp]; 6] = {
    use BinaryOp::*;
    [
        &[Or],
        &[And],
        &[Equal, NotEqual],
        &[LessOrEqual, GreaterOrEqual, Less, Greater],
        &[Add, Subtract],
        &[Multiply, Divide, Modulo],
    ]
};

/// `offsets` has the place in the file of each byte of `text`, and of its end.
pub(super) fn parse(text: &str, offsets: &[u32]) -> Parsed<Vec<Part>> {
    Parser {
        text,
        offsets,
        at: 0,
        deepest: 0,
    }
    .parts(0)
}

struct Parser<'a> {
    text: &'a str,
    offsets: &'a [u32],
    at: usize,
    /// The depth of the deepest node of the operand being read.
    deepest: u32,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn since(&self, start: usize) -> Span {
        Span {
            start: self.offsets[start],
            end: self.offsets[self.at],
        }
    }

    fn expected(&self, what: &str) -> SyntaxError {
        refusal(
            format!("expected {what} in this interpolation"),
            self.since(self.at),
        )
    }

    fn next_token(&self) -> usize {
        self.text.len()
            - self
                .rest()
                .trim_start_matches([' ', '\t', '\r', '\n'])
                .len()
    }

    fn eat(&mut self, sign: &str) -> bool {
        let start = self.next_token();
        let is_next = self.text[start..].starts_with(sign);
        if is_next {
            self.at = start + sign.len();
        }
        is_next
    }

    fn require(&mut self, sign: &str) -> Parsed<()> {
        if self.eat(sign) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{sign}`")))
        }
    }

    /// Below the top, a string ends at a quote and has escapes of its own.
    fn parts(&mut self, depth: u32) -> Parsed<Vec<Part>> {
        let mut parts = Vec::new();
        loop {
            let start = self.at;
            let text = self.literal(depth > 0)?;
            if !text.is_empty() {
                parts.push(Part {
                    kind: PartKind::Text(text),
                    span: self.since(start),
                });
            }
            if !self.rest().starts_with("${") {
                return Ok(parts);
            }
            let start = self.at;
            self.at += 2;
            let expr = self.expr(depth + 1)?;
            self.require("}")?;
            parts.push(Part {
                kind: PartKind::Interpolation(expr),
                span: self.since(start),
            });
        }
    }

    fn literal(&mut self, nested: bool) -> Parsed<String> {
        let mut text = String::new();
        while let Some(letter) = self.rest().chars().next() {
            let (letter, length) = match self.rest().as_bytes() {
                [b'$', b'{', ..] => break,
                [b'$', b'$', ..] => ('$', 2),
                [b'"', ..] if nested => break,
                [b'\\', b'n', ..] if nested => ('\n', 2),
                [b'\\', sign @ (b'\\' | b'"'), ..] if nested => (char::from(*sign), 2),
                [b'\\', ..] if nested => return Err(self.expected(r#"`\\`, `\n` or `\"`"#)),
                _ => (letter, letter.len_utf8()),
            };
            text.push(letter);
            self.at += length;
        }
        Ok(text)
    }

    fn expr(&mut self, depth: u32) -> Parsed<Expr> {
        let start = self.next_token();
        let test = self.operation(0, depth)?;
        if !self.eat("?") {
            return Ok(test);
        }
        let then = self.expr(depth + 1)?;
        self.require(":")?;
        let otherwise = self.expr(depth + 1)?;
        Ok(Expr {
            kind: ExprKind::Conditional(Box::new([test, then, otherwise])),
            span: self.since(start),
        })
    }

    /// Operators of level `loosest` and tighter.
    fn operation(&mut self, loosest: usize, depth: u32) -> Parsed<Expr> {
        let start = self.next_token();
        let around = std::mem::take(&mut self.deepest);
        let mut left = self.term(depth)?;
        let operators = LEVELS
            .iter()
            .enumerate()
            .skip(loosest)
            .flat_map(|(level, all)| all.iter().map(move |&op| (level, op)));
        while let Some((level, op)) = operators.clone().find(|(_, op)| self.eat(op.symbol())) {
            // Each operator of a chain pushes all that came before it down a level.
            self.deepest += 1;
            let right = self.operation(level + 1, depth + 1)?;
            left = Expr {
                kind: ExprKind::Binary(op, Box::new([left, right])),
                span: self.since(start),
            };
            if self.deepest > MAX_DEPTH {
                return Err(too_deep(left.span));
            }
        }
        self.deepest = self.deepest.max(around);
        Ok(left)
    }

    fn term(&mut self, depth: u32) -> Parsed<Expr> {
        self.at = self.next_token();
        let start = self.at;
        self.deepest = self.deepest.max(depth);
        if depth > MAX_DEPTH {
            return Err(too_deep(self.since(start)));
        }
        let kind = if self.eat("(") {
            let inner = self.expr(depth + 1)?;
            self.require(")")?;
            ExprKind::Parens(Box::new(inner))
        } else if self.eat("\"") {
            let parts = self.parts(depth + 1)?;
            self.require("\"")?;
            ExprKind::Template(parts)
        } else if let Some(op) = [UnaryOp::Negate, UnaryOp::Not]
            .into_iter()
            .find(|op| self.eat(op.symbol()))
        {
            ExprKind::Unary(op, Box::new(self.term(depth + 1)?))
        } else if self
            .rest()
            .starts_with(|first: char| first.is_ascii_digit())
        {
            self.number()?
        } else if self
            .rest()
            .starts_with(|first: char| first.is_alphabetic() || first == '_')
        {
            self.named(depth)?
        } else {
            return Err(self.expected("an expression"));
        };
        Ok(Expr {
            kind,
            span: self.since(start),
        })
    }

    /// Here, unlike outside a string, `010` is 10.
    fn number(&mut self) -> Parsed<ExprKind> {
        let rest = self.rest();
        let digits = &rest[..rest
            .find(|sign: char| !sign.is_ascii_digit() && sign != '.')
            .unwrap_or(rest.len())];
        let number = match digits.contains('.') {
            true => digits.parse().ok().map(ExprKind::Float),
            false => digits.parse().ok().map(ExprKind::Int),
        };
        let number = number.ok_or_else(|| self.expected("a number"))?;
        self.at += digits.len();
        Ok(number)
    }

    fn named(&mut self, depth: u32) -> Parsed<ExprKind> {
        let rest = self.rest();
        let ends = |&(at, sign): &(usize, char)| match sign {
            '*' => !rest[..at].ends_with('.'),
            _ => !sign.is_alphanumeric() && !matches!(sign, '_' | '-' | '.'),
        };
        let name = &rest[..rest
            .char_indices()
            .find(ends)
            .map_or(rest.len(), |(at, _)| at)];
        self.at += name.len();
        if let Ok(flag) = name.parse() {
            return Ok(ExprKind::Bool(flag));
        }
        if self.eat("(") {
            let mut arguments = Vec::new();
            while !self.eat(")") {
                arguments.push(self.expr(depth + 1)?);
                if !self.eat(",") {
                    self.require(")")?;
                    break;
                }
            }
            return Ok(ExprKind::Call(name.into(), arguments));
        }
        if !name.contains('.') {
            return Err(self.expected("a reference with a dot"));
        }
        let index = self.eat("[").then(|| self.expr(depth + 1)).transpose()?;
        if index.is_some() {
            self.require("]")?;
        }
        Ok(ExprKind::Reference(name.to_owned(), index.map(Box::new)))
    }
}
