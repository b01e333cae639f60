//! Cuts any text into tokens, between which there are only spaces and tabs.

use underpin_edit::Span;

use crate::scan::{self, Heredoc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    Newline,
    /// A comment that runs to the end of its line includes the line ending.
    Comment,
    Dot,
    Comma,
    Ellipsis,
    DoubleColon,
    Assign,
    Arrow,
    Minus,
    Not,
    /// Any other operator, `?` or `:`.
    Operator,
    /// `(`, `[` or `{`.
    Open(u8),
    Close(u8),
    /// `${` or `%{`.
    OpenSequence,
    CloseSequence,
    OpenQuote,
    OpenHeredoc,
    /// The end of a quoted string or a heredoc.
    CloseText,
    Text,
    Invalid,
}

impl Kind {
    pub fn nesting(self) -> isize {
        match self {
            Self::Open(_) | Self::OpenSequence => 1,
            Self::Close(_) | Self::CloseSequence => -1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// The space before the token.
    pub gap: Span,
    pub in_heredoc: bool,
}

enum Mode<'a> {
    Braces,
    Sequence,
    Quoted,
    Heredoc(Heredoc<'a>),
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let bytes = text.as_bytes();
    let mut tokens = Vec::new();
    let mut modes = Vec::new();
    let mut heredocs = 0;
    let mut done = scan::start(text);
    loop {
        let mut start = done;
        let in_text = matches!(modes.last(), Some(Mode::Quoted | Mode::Heredoc(_)));
        while !in_text && matches!(bytes.get(start), Some(b' ' | b'\t')) {
            start += 1;
        }
        if start == bytes.len() {
            return tokens;
        }
        let in_heredoc = heredocs > 0;
        let was_heredoc = matches!(modes.last(), Some(Mode::Heredoc(_)));
        let (kind, end) = if in_text {
            text_token(text, start, &mut modes)
        } else {
            code_token(text, start, &mut modes)
        };
        heredocs += usize::from(kind == Kind::OpenHeredoc);
        heredocs -= usize::from(kind == Kind::CloseText && was_heredoc);
        tokens.push(Token {
            kind,
            span: Span::new(start, end),
            gap: Span::new(done, start),
            in_heredoc,
        });
        done = end;
    }
}

fn text_token(text: &str, at: usize, modes: &mut Vec<Mode<'_>>) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let quoted = matches!(modes.last(), Some(Mode::Quoted));
    let close = match modes.last() {
        Some(Mode::Heredoc(heredoc)) if bytes[at - 1] == b'\n' => heredoc.close(text, at),
        _ => (quoted && matches!(bytes[at], b'"' | b'\r' | b'\n')).then_some(at + 1),
    };
    if let Some(end) = close {
        modes.pop();
        return (Kind::CloseText, end);
    }
    let end = scan::literal(bytes, at, quoted);
    if end > at {
        return (Kind::Text, end);
    }
    modes.push(Mode::Sequence);
    let strip = bytes.get(at + 2) == Some(&b'~');
    (Kind::OpenSequence, at + 2 + usize::from(strip))
}

fn code_token<'a>(text: &'a str, at: usize, modes: &mut Vec<Mode<'a>>) -> (Kind, usize) {
    let bytes = text.as_bytes();
    if let Some(end) = scan::comment(text, at) {
        let is_block = bytes[at..].starts_with(b"/*");
        let ending = if is_block {
            0
        } else {
            scan::newline(bytes, end)
        };
        return (Kind::Comment, end + ending);
    }
    if let Some(heredoc) = Heredoc::open(text, at) {
        let end = heredoc.body;
        modes.push(Mode::Heredoc(heredoc));
        return (Kind::OpenHeredoc, end);
    }
    let (kind, length) = match bytes[at..] {
        [b'\n', ..] => (Kind::Newline, 1),
        [b'\r', b'\n', ..] => (Kind::Newline, 2),
        [b'0'..=b'9', ..] => return (Kind::Number, scan::number(bytes, at)),
        [b'/', b'*', ..] => return (Kind::Invalid, bytes.len()),
        [b'"', ..] => {
            modes.push(Mode::Quoted);
            (Kind::OpenQuote, 1)
        }
        [b'{', ..] => {
            modes.push(Mode::Braces);
            (Kind::Open(b'{'), 1)
        }
        [first @ b'}', ..] | [first @ b'~', b'}', ..] => {
            let kind = match modes.pop() {
                Some(Mode::Sequence) => Kind::CloseSequence,
                _ => Kind::Close(b'}'),
            };
            (kind, 1 + usize::from(first == b'~'))
        }
        [bracket @ (b'(' | b'['), ..] => (Kind::Open(bracket), 1),
        [bracket @ (b')' | b']'), ..] => (Kind::Close(bracket), 1),
        [b'.', b'.', b'.', ..] => (Kind::Ellipsis, 3),
        [b'.', ..] => (Kind::Dot, 1),
        [b',', ..] => (Kind::Comma, 1),
        [b':', b':', ..] => (Kind::DoubleColon, 2),
        [b'=', b'>', ..] => (Kind::Arrow, 2),
        [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => {
            (Kind::Operator, 2)
        }
        [b'=', ..] => (Kind::Assign, 1),
        [b'-', ..] => (Kind::Minus, 1),
        [b'!', ..] => (Kind::Not, 1),
        [b'+' | b'*' | b'/' | b'%' | b'<' | b'>' | b'?' | b':', ..] => (Kind::Operator, 1),
        _ => match scan::identifier(text, at) - at {
            0 => (Kind::Invalid, text.ceil_char_boundary(at + 1) - at),
            length => (Kind::Name, length),
        },
    };
    (kind, at + length)
}
