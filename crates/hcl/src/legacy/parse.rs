//! Keys and values. Line breaks mean nothing here.

use underpin_edit::Span;

use super::{Element, File, Item, Value, ValueKind, text};
use crate::{Ident, MAX_DEPTH, MAX_SIZE, SyntaxError, scan};

pub(super) type Parsed<T> = Result<T, SyntaxError>;

pub(super) fn refusal(message: impl Into<String>, span: Span) -> SyntaxError {
    SyntaxError {
        message: message.into(),
        span,
        help: None,
    }
}

pub(super) fn too_deep(span: Span) -> SyntaxError {
    refusal(
        format!("this is nested more than {MAX_DEPTH} levels deep"),
        span,
    )
}

/// Parses a file. A byte order mark is skipped, and counts in the spans.
pub fn parse(text: &str) -> Result<File, SyntaxError> {
    if text.len() > MAX_SIZE {
        return Err(refusal(
            format!("the file is larger than {} MiB", MAX_SIZE >> 20),
            Span::default(),
        ));
    }
    let mut parser = Parser {
        text,
        at: scan::start(text),
        comments: Vec::new(),
    };
    let items = parser.items(None, 0)?;
    Ok(File {
        items,
        comments: parser.comments,
    })
}

/// Reads a whole number as Terraform 0.11 did: `010` is 8, and `0x10` is 16.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
        [b'0', _, ..] => (&digits[1..], 8),
        _ => (digits, 10),
    };
    let size = i64::from_str_radix(digits, radix)
        .ok()
        .filter(|_| !digits.starts_with(['-', '+']))?;
    Some(if text.starts_with('-') { -size } else { size })
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    comments: Vec<Span>,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next character that is not space or a comment.
    fn peek(&mut self) -> Parsed<Option<char>> {
        loop {
            let rest = self.rest().trim_start_matches([' ', '\t', '\r', '\n']);
            self.at = self.text.len() - rest.len();
            let length = if rest.starts_with('#') || rest.starts_with("//") {
                rest.lines().next().map_or(0, str::len)
            } else if let Some(inside) = rest.strip_prefix("/*") {
                inside
                    .find("*/")
                    .ok_or_else(|| self.expected("the end of this comment"))?
                    + 4
            } else {
                return Ok(rest.chars().next());
            };
            let comment = self.take(length);
            self.comments.push(comment);
        }
    }

    fn take(&mut self, length: usize) -> Span {
        self.at += length;
        Span::new(self.at - length, self.at)
    }

    fn eat(&mut self, sign: char) -> Parsed<Option<Span>> {
        Ok((self.peek()? == Some(sign)).then(|| self.take(1)))
    }

    fn expected(&self, what: &str) -> SyntaxError {
        refusal(format!("expected {what}"), Span::new(self.at, self.at))
    }

    fn word(&mut self) -> Span {
        let rest = self.rest();
        let ends = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '_' | '-' | '.');
        self.take(rest.find(ends).unwrap_or(rest.len()))
    }

    fn items(&mut self, close: Option<char>, depth: u32) -> Parsed<Vec<Item>> {
        let mut items = Vec::new();
        while self.peek()? != close {
            let key = self.key()?;
            let equals = self.eat('=')?;
            let mut labels = Vec::new();
            while equals.is_none() && self.peek()? != Some('{') {
                labels.push(self.key()?);
            }
            let value = self.value(depth + 1 + labels.len() as u32)?;
            items.push(Item {
                key,
                labels,
                equals,
                value,
                comma: self.eat(',')?,
            });
        }
        Ok(items)
    }

    fn key(&mut self) -> Parsed<Ident> {
        match self.peek()? {
            Some('"') => {
                let (text, span) = text::quoted(self.text, self.at)?;
                self.at = span.end as usize;
                Ok(Ident {
                    text: text.plain.into(),
                    span,
                })
            }
            Some(first) if first.is_alphabetic() || first == '_' => {
                let span = self.word();
                Ok(Ident {
                    text: span.text(self.text).into(),
                    span,
                })
            }
            _ => Err(self.expected("a name")),
        }
    }

    fn value(&mut self, depth: u32) -> Parsed<Value> {
        let first = self.peek()?;
        let start = self.at;
        if depth > MAX_DEPTH {
            return Err(too_deep(Span::new(start, start)));
        }
        let kind = match first {
            Some('"' | '<') => {
                let read = if first == Some('"') {
                    text::quoted
                } else {
                    text::heredoc
                };
                let (text, span) = read(self.text, start)?;
                self.at = span.end as usize;
                ValueKind::Text(text)
            }
            Some('{') => {
                self.take(1);
                let items = self.items(Some('}'), depth)?;
                self.take(1);
                ValueKind::Object(items)
            }
            Some('[') => ValueKind::List(self.elements(depth)?),
            _ => self.scalar()?,
        };
        Ok(Value {
            kind,
            span: Span::new(start, self.at),
        })
    }

    fn elements(&mut self, depth: u32) -> Parsed<Vec<Element>> {
        self.take(1);
        let mut elements = Vec::new();
        while self.eat(']')?.is_none() {
            let value = self.value(depth + 1)?;
            let mut commas = Vec::new();
            while let Some(comma) = self.eat(',')? {
                commas.push(comma);
            }
            if commas.is_empty()
                && !matches!(value.kind, ValueKind::List(_))
                && self.peek()? != Some(']')
            {
                return Err(self.expected("`,` or `]`"));
            }
            elements.push(Element { value, commas });
        }
        Ok(elements)
    }

    fn scalar(&mut self) -> Parsed<ValueKind> {
        let mut span = self.word();
        if span.text(self.text).ends_with(['e', 'E']) && self.rest().starts_with('+') {
            self.take(1);
            span = span.to(self.word());
        }
        let word = span.text(self.text);
        let is_float = word.contains(['.', 'e', 'E']) && !word.starts_with(char::is_alphabetic);
        let float = || word.parse().ok().filter(|_| is_float).map(ValueKind::Float);
        let flag = word.parse().ok().map(ValueKind::Bool);
        flag.or_else(|| whole_number(word).map(ValueKind::Int))
            .or_else(float)
            .ok_or_else(|| refusal("expected a value", span))
    }
}
