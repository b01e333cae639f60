//! A recursive-descent parser that reads bytes directly, and stops at the first error.

mod body;
mod expr;
mod template;

use std::fmt;

use underpin_edit::Span;

use crate::{Document, Expr, Ident, Name, scan};

/// The largest text that is parsed, in bytes.
pub const MAX_SIZE: usize = 32 << 20;

/// The deepest tree that is parsed. Blocks, brackets and each operator of a chain count.
pub const MAX_DEPTH: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
    pub help: Option<String>,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for SyntaxError {}

impl SyntaxError {
    #[cold]
    fn new(message: impl Into<String>, span: Span, help: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span,
            help: Some(help.into()),
        }
    }
}

type Parsed<T> = Result<T, SyntaxError>;

/// Parses a file. A byte order mark is skipped, and counts in the spans.
pub fn parse(text: &str) -> Result<Document, SyntaxError> {
    let mut parser = Parser::new(text)?;
    let body = parser.body(None)?;
    Ok(Document {
        body,
        comments: parser.comments,
    })
}

/// Parses a text that is one expression. It may run over several lines.
pub fn parse_expr(text: &str) -> Result<Expr, SyntaxError> {
    let mut parser = Parser::new(text)?;
    parser.in_brackets = true;
    let expr = parser.expr()?;
    match parser.peek() {
        None => Ok(expr),
        Some(_) => Err(parser.expected(
            "the end of the expression",
            "Remove what follows the expression.",
        )),
    }
}

/// Parses a text as the body of a heredoc, which is how a string in a JSON file is read.
pub fn parse_template(text: &str) -> Result<Expr, SyntaxError> {
    Parser::new(text)?.bare_template()
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// Line breaks are plain space here.
    in_brackets: bool,
    depth: u32,
    /// The depth of the deepest node of the expression being read.
    deepest: u32,
    comments: Vec<Span>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Parsed<Self> {
        if text.len() > MAX_SIZE {
            return Err(SyntaxError::new(
                format!("the file is larger than {} MiB", MAX_SIZE >> 20),
                Span::default(),
                "Split it into smaller files.",
            ));
        }
        Ok(Self {
            text,
            at: scan::start(text),
            in_brackets: false,
            depth: 0,
            deepest: 0,
            comments: Vec::new(),
        })
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn since(&self, start: usize) -> Span {
        Span::new(start, self.at)
    }

    /// Skips space and comments, and gives the next byte. Either line ending is `\n`.
    fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        loop {
            match *bytes.get(self.at)? {
                b' ' | b'\t' => self.at += 1,
                byte @ (b'\r' | b'\n') => match scan::newline(bytes, self.at) {
                    0 => return Some(byte),
                    length if self.in_brackets => self.at += length,
                    _ => return Some(b'\n'),
                },
                byte @ (b'#' | b'/') => match scan::comment(self.text, self.at) {
                    Some(end) => {
                        self.comments.push(Span::new(self.at, end));
                        self.at = end;
                    }
                    None => return Some(byte),
                },
                byte => return Some(byte),
            }
        }
    }

    fn peek_past_newlines(&mut self) -> Option<u8> {
        let outer = std::mem::replace(&mut self.in_brackets, true);
        let next = self.peek();
        self.in_brackets = outer;
        next
    }

    /// Takes a symbol, unless it only starts a longer one.
    #[inline]
    fn eat(&mut self, symbol: &str) -> bool {
        self.peek();
        let rest = self.rest();
        let longer =
            symbol.len() == 1 && matches!(rest, [b'=', b'=' | b'>', ..] | [b':', b':', ..]);
        let found = !longer && rest.starts_with(symbol.as_bytes());
        if found {
            self.at += symbol.len();
        }
        found
    }

    fn require(&mut self, symbol: &str, help: &str) -> Parsed<()> {
        if self.eat(symbol) {
            return Ok(());
        }
        Err(self.expected(&format!("`{symbol}`"), help))
    }

    /// Takes the bracket that closes the one at `open`.
    fn close(&mut self, symbol: &str, open: usize, help: &str) -> Parsed<()> {
        if self.peek().is_none() {
            return Err(self.unclosed(open, symbol));
        }
        self.require(symbol, help)
    }

    fn word(&mut self) -> &'a str {
        self.peek();
        &self.text[self.at..scan::identifier(self.text, self.at)]
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let found = self.peek() == word.bytes().next() && self.word() == word;
        if found {
            self.at += word.len();
        }
        found
    }

    fn ident(&mut self, what: &str, help: &str) -> Parsed<Ident> {
        let word = self.word();
        if word.is_empty() {
            return Err(self.expected(what, help));
        }
        self.at += word.len();
        Ok(Ident {
            text: Name::new(word),
            span: self.since(self.at - word.len()),
        })
    }

    /// Reads with line breaks as plain space, or as the ends of things.
    fn bracketed<T>(&mut self, on: bool, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = std::mem::replace(&mut self.in_brackets, on);
        let result = read(self);
        self.in_brackets = outer;
        result
    }

    /// Reads something that lies `levels` further down the tree.
    fn below<T>(&mut self, levels: u32, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = self.deepest;
        self.deepest = self.depth;
        self.deepen(levels)?;
        self.depth += levels;
        let result = read(self);
        self.depth -= levels;
        self.deepest = self.deepest.max(outer);
        result
    }

    /// Notes that what was just read has become the child of new nodes.
    fn deepen(&mut self, levels: u32) -> Parsed<()> {
        self.deepest += levels;
        if self.deepest > MAX_DEPTH {
            return Err(self.too_deep());
        }
        Ok(())
    }

    #[cold]
    fn too_deep(&self) -> SyntaxError {
        SyntaxError::new(
            format!("the code is nested more than {MAX_DEPTH} levels deep"),
            self.since(self.at),
            "Move a part of it into a local value. Each operator of a chain counts as a level.",
        )
    }

    #[cold]
    fn unclosed(&self, open: usize, closer: &str) -> SyntaxError {
        SyntaxError::new(
            format!("this `{}` is never closed", &self.text[open..=open]),
            Span::new(open, open + 1),
            format!("Add the `{closer}` that ends it."),
        )
    }

    /// An error at the next token. A character that no code may hold brings its own remedy.
    #[cold]
    fn expected(&mut self, what: &str, help: &str) -> SyntaxError {
        let word = self.word();
        let rest = &self.text[self.at..];
        let next = rest.chars().next();
        let length = word.len().max(next.map_or(0, char::len_utf8));
        let span = Span::new(self.at, self.at + length);
        let found = match next {
            None => "the end of the file".to_owned(),
            Some(_) if scan::newline(self.rest(), 0) > 0 => "the end of the line".to_owned(),
            Some(letter) if word.is_empty() && !letter.is_ascii_graphic() => {
                format!("the character U+{:04X}", u32::from(letter))
            }
            Some(_) => format!("`{}`", span.text(self.text)),
        };
        let help = match next {
            Some('\'' | '`' | '“' | '”' | '‘' | '’') => {
                "Write strings in straight double quotes."
            }
            Some(';') => "Put each argument on its own line, with no `;`.",
            Some('&' | '|' | '^') => "The logical operators are `&&`, `||` and `!`.",
            Some('$') => "Outside a string, write the expression with no `${ }` around it.",
            Some('\r') if !rest.starts_with("\r\n") => "End lines with LF or CRLF.",
            Some('\0' | '\u{fffd}') => "Save the file as UTF-8 text.",
            Some('/') if rest.starts_with("/*") => "Close the comment with `*/`.",
            Some('<' | '=' | '>') if rest.starts_with(&rest[..1].repeat(7)) => {
                "Resolve the merge conflict."
            }
            Some(letter) if word.is_empty() && !letter.is_ascii() => {
                "Remove the character, or put it in a string."
            }
            _ => help,
        };
        SyntaxError::new(format!("expected {what}, found {found}"), span, help)
    }
}
