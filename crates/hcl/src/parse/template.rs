//! Quoted strings and heredocs.

use std::borrow::Cow;

use underpin_edit::Span;

use super::{Parsed, Parser, SyntaxError};
use crate::scan::{self, Heredoc};
use crate::{Expr, ExprKind, Name, Part};

/// A template before its directives are paired. A heredoc has a `Text` for each line, because
/// `~` and `<<-` work line by line.
enum Piece {
    Text(String),
    Interpolation(Expr),
    If(Expr),
    For(Option<Name>, Name, Expr),
    /// `else`, `endif` or `endfor`.
    End(Name),
}

#[derive(Default)]
struct Pieces {
    list: Vec<(Piece, Span)>,
    strip_next: bool,
    /// How many directives are open.
    open: u32,
}

impl Pieces {
    fn text(&mut self, text: &str, span: Span) {
        let strip = std::mem::take(&mut self.strip_next);
        let text = if strip { text.trim_start() } else { text };
        self.list.push((Piece::Text(text.to_owned()), span));
    }

    /// Removes the indentation that all lines share. Blank lines neither count nor change.
    fn flush(&mut self) {
        let mut lines = Vec::new();
        let mut least = usize::MAX;
        let mut starts_line = true;
        for (piece, _) in &mut self.list {
            let Piece::Text(text) = piece else {
                if std::mem::take(&mut starts_line) {
                    return;
                }
                continue;
            };
            let ends_line = text.ends_with('\n');
            let blank = ends_line && text.trim_start().is_empty();
            if std::mem::replace(&mut starts_line, ends_line) && !blank {
                least = least.min(text.chars().take_while(|c| c.is_whitespace()).count());
                lines.push(text);
            }
        }
        for text in lines {
            let indent: usize = text.chars().take(least).map(char::len_utf8).sum();
            text.drain(..indent);
        }
    }

    fn finish(self) -> Parsed<ExprKind> {
        let alone = self.list.len() == 1;
        let (mut parts, end) = pair(&mut self.list.into_iter())?;
        if let Some((word, span)) = end {
            return Err(stray(&word, span));
        }
        // Text that was stripped to nothing still makes the result a string.
        if !alone && matches!(parts[..], [Part::Interpolation(_)]) {
            parts.push(Part::Text(String::new()));
        }
        Ok(ExprKind::Template(parts))
    }
}

type End = Option<(Name, Span)>;

/// Builds parts up to the next `else`, `endif` or `endfor` of this level.
fn pair(pieces: &mut std::vec::IntoIter<(Piece, Span)>) -> Parsed<(Vec<Part>, End)> {
    let mut parts = Vec::new();
    while let Some((piece, span)) = pieces.next() {
        let part = match piece {
            Piece::Text(text) => match parts.last_mut() {
                Some(Part::Text(before)) => {
                    before.push_str(&text);
                    continue;
                }
                _ if text.is_empty() => continue,
                _ => Part::Text(text),
            },
            Piece::Interpolation(expr) => Part::Interpolation(expr),
            Piece::If(test) => {
                let (then, mut end) = pair(pieces)?;
                let mut otherwise = Vec::new();
                if end.as_ref().is_some_and(|(word, _)| word == "else") {
                    (otherwise, end) = pair(pieces)?;
                }
                require_end(end, "endif", span)?;
                Part::If {
                    test,
                    then,
                    otherwise,
                }
            }
            Piece::For(key, value, collection) => {
                let (body, end) = pair(pieces)?;
                require_end(end, "endfor", span)?;
                Part::For {
                    key,
                    value,
                    collection,
                    body,
                }
            }
            Piece::End(word) => return Ok((parts, Some((word, span)))),
        };
        parts.push(part);
    }
    Ok((parts, None))
}

fn require_end(end: End, wanted: &str, open: Span) -> Parsed<()> {
    match end {
        Some((word, _)) if word == wanted => Ok(()),
        Some((word, span)) => Err(stray(&word, span)),
        None => Err(SyntaxError::new(
            "this directive is never closed",
            open,
            format!("Add `%{{ {wanted} }}`."),
        )),
    }
}

fn stray(word: &str, span: Span) -> SyntaxError {
    SyntaxError::new(
        format!("this `{word}` matches no open directive"),
        span,
        "Close each `if` with `endif`, and each `for` with `endfor`.",
    )
}

impl<'a> Parser<'a> {
    /// Takes a quoted string if it is only text.
    pub(super) fn plain_string(&mut self) -> Parsed<Option<Cow<'a, str>>> {
        let start = self.at + 1;
        let end = scan::literal(self.text.as_bytes(), start, true);
        if self.text.as_bytes().get(end) != Some(&b'"') {
            return Ok(None);
        }
        self.at = end + 1;
        decode(&self.text[start..end], start, true).map(Some)
    }

    pub(super) fn quoted(&mut self) -> Parsed<ExprKind> {
        if let Some(text) = self.plain_string()? {
            return Ok(ExprKind::Template(if text.is_empty() {
                Vec::new()
            } else {
                vec![Part::Text(text.into_owned())]
            }));
        }
        let open = self.at;
        self.at += 1;
        let mut pieces = Pieces::default();
        loop {
            match self.rest().first() {
                Some(b'"') => break,
                None | Some(b'\r' | b'\n') => {
                    return Err(SyntaxError::new(
                        "this string is not closed on its line",
                        self.since(open),
                        "Add the closing `\"`. For several lines, use `\\n` or a heredoc.",
                    ));
                }
                Some(_) => self.piece(&mut pieces, true)?,
            }
        }
        self.at += 1;
        pieces.finish()
    }

    pub(super) fn heredoc(&mut self) -> Parsed<Expr> {
        let start = self.at;
        let Some(heredoc) = Heredoc::open(self.text, start) else {
            return Err(self.expected(
                "an expression",
                "Start a heredoc with `<<NAME`, and nothing after it on the line.",
            ));
        };
        self.at = heredoc.body;
        let mut pieces = Pieces::default();
        loop {
            if self.rest().is_empty() {
                return Err(SyntaxError::new(
                    "this heredoc is never closed",
                    Span::new(start, scan::line_end(self.text, start)),
                    format!(
                        "End it with `{}` alone on a line, and a line break after that.",
                        heredoc.marker
                    ),
                ));
            }
            if self.text.as_bytes()[self.at - 1] == b'\n'
                && let Some(end) = heredoc.close(self.text, self.at)
            {
                self.at = end;
                break;
            }
            if let Some(at) = self.lone_return() {
                return Err(SyntaxError::new(
                    "a heredoc cannot hold a carriage return alone",
                    Span::new(at, at + 1),
                    "End lines with LF or CRLF.",
                ));
            }
            self.piece(&mut pieces, false)?;
        }
        if heredoc.flush {
            pieces.flush();
        }
        Ok(Expr {
            kind: pieces.finish()?,
            span: Span::new(start, self.text[..self.at].trim_end().len()),
        })
    }

    pub(super) fn bare_template(&mut self) -> Parsed<Expr> {
        let mut pieces = Pieces::default();
        while !self.rest().is_empty() && self.lone_return().is_none() {
            self.piece(&mut pieces, false)?;
        }
        // The engine stops looking for sequences at such a character.
        if !self.rest().is_empty() {
            let start = std::mem::replace(&mut self.at, self.text.len());
            pieces.text(
                &decode(&self.text[start..], start, false)?,
                self.since(start),
            );
        }
        Ok(Expr {
            kind: pieces.finish()?,
            span: self.since(0),
        })
    }

    /// A carriage return with no line feed, in the unquoted text that comes next.
    fn lone_return(&self) -> Option<usize> {
        let end = scan::literal(self.text.as_bytes(), self.at, false);
        scan::lone_return(&self.text[self.at..end]).map(|at| self.at + at)
    }

    fn piece(&mut self, pieces: &mut Pieces, quoted: bool) -> Parsed<()> {
        let start = self.at;
        self.at = scan::literal(self.text.as_bytes(), start, quoted);
        if self.at == start {
            return self.bracketed(true, |parser| parser.sequence(pieces));
        }
        let text = decode(&self.text[start..self.at], start, quoted)?;
        pieces.text(&text, self.since(start));
        Ok(())
    }

    /// `${ }` or `%{ }`.
    fn sequence(&mut self, pieces: &mut Pieces) -> Parsed<()> {
        let start = self.at;
        let is_directive = self.rest()[0] == b'%';
        self.at += 2;
        if self.rest().starts_with(b"~") {
            self.at += 1;
            if let Some((Piece::Text(text), _)) = pieces.list.last_mut() {
                text.truncate(text.trim_end().len());
            }
        }
        let piece = self.below(pieces.open + 1, |parser| {
            if is_directive {
                parser.directive(&mut pieces.open)
            } else {
                parser.expr().map(Piece::Interpolation)
            }
        })?;
        pieces.strip_next = self.eat("~}");
        if !pieces.strip_next {
            let help = "Write one expression between the braces. For the text `${`, write `$${`.";
            self.close("}", start + 1, help)?;
        }
        pieces.list.push((piece, self.since(start)));
        Ok(())
    }

    fn directive(&mut self, open: &mut u32) -> Parsed<Piece> {
        let word = self.word();
        match word {
            "if" | "for" => *open += 1,
            "endif" | "endfor" => *open = open.saturating_sub(1),
            "else" => {}
            _ => {
                return Err(self.expected(
                    "`if`, `else`, `endif`, `for` or `endfor`",
                    "For the text `%{`, write `%%{`.",
                ));
            }
        }
        self.at += word.len();
        Ok(match word {
            "if" => Piece::If(self.expr()?),
            "for" => {
                let (key, value, collection) = self.for_head()?;
                Piece::For(key, value, collection)
            }
            _ => Piece::End(Name::new(word)),
        })
    }
}

/// The value of template text that starts at `offset`. A heredoc has no backslash escapes.
fn decode(raw: &str, offset: usize, quoted: bool) -> Parsed<Cow<'_, str>> {
    let bytes = raw.as_bytes();
    let mut text = String::new();
    let (mut done, mut at) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        let (letter, length) = match byte {
            b'$' | b'%' if bytes[at..].starts_with(&[byte, byte, b'{']) => (char::from(byte), 2),
            b'\\' if quoted => escape(&raw[at..]).ok_or_else(|| {
                let length: usize = raw[at..].chars().take(2).map(char::len_utf8).sum();
                SyntaxError::new(
                    "this is not an escape sequence",
                    Span::new(offset + at, offset + at + length),
                    r#"Write `\\` for a backslash. The others are \n, \r, \t, \", \uXXXX and \UXXXXXXXX."#,
                )
            })?,
            _ => {
                at += 1;
                continue;
            }
        };
        text.push_str(&raw[done..at]);
        text.push(letter);
        at += length;
        done = at;
    }
    Ok(if done == 0 {
        Cow::Borrowed(raw)
    } else {
        Cow::Owned(text + &raw[done..])
    })
}

fn escape(text: &str) -> Option<(char, usize)> {
    let length = match *text.as_bytes().get(1)? {
        b'n' => return Some(('\n', 2)),
        b'r' => return Some(('\r', 2)),
        b't' => return Some(('\t', 2)),
        byte @ (b'"' | b'\\') => return Some((char::from(byte), 2)),
        b'u' => 6,
        b'U' => 10,
        _ => return None,
    };
    let digits = text
        .get(2..length)
        .filter(|digits| !digits.starts_with('+'))?;
    let letter = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
    Some((letter, length))
}
