//! Strings and heredocs. HCL 1 decodes one first, and HIL then reads the result.

use underpin_edit::Span;

use super::parse::{Parsed, refusal};
use super::{Heredoc, Text, interpolation};

/// Decoded text, and the place in the file of each of its bytes.
#[derive(Default)]
struct Decoded {
    bytes: Vec<u8>,
    offsets: Vec<u32>,
}

impl Decoded {
    fn copy(&mut self, source: &str, range: std::ops::Range<usize>) {
        for at in range {
            // The engine turned CRLF into LF before it read anything.
            if !source.as_bytes()[at..].starts_with(b"\r\n") {
                self.push(&source.as_bytes()[at..=at], at);
            }
        }
    }

    fn push(&mut self, bytes: &[u8], at: usize) {
        self.bytes.extend(bytes);
        self.offsets.resize(self.bytes.len(), at as u32);
    }

    fn finish(mut self, end: usize, span: Span, heredoc: Option<Heredoc>) -> Parsed<(Text, Span)> {
        self.offsets.push(end as u32);
        let plain = String::from_utf8(self.bytes)
            .map_err(|_| refusal("the escapes in this string do not make UTF-8", span))?;
        let parts = interpolation::parse(&plain, &self.offsets);
        Ok((
            Text {
                plain,
                parts,
                heredoc,
            },
            span,
        ))
    }
}

pub(super) fn quoted(source: &str, start: usize) -> Parsed<(Text, Span)> {
    let open = || refusal("this string is not closed", Span::new(start, start + 1));
    let mut decoded = Decoded::default();
    let mut at = start + 1;
    loop {
        let length = match &source.as_bytes()[at..] {
            [] | [b'\n', ..] => return Err(open()),
            [b'"', ..] => return decoded.finish(at, Span::new(start, at + 1), None),
            [b'\\', ..] => {
                let escape = unescape(&source[at + 1..]);
                let (bytes, length) = escape
                    .ok_or_else(|| refusal("this is not an escape", Span::new(at, at + 1)))?;
                decoded.push(&bytes, at);
                at += 1 + length;
                continue;
            }
            // Up to its closing brace, quotes and escapes are left to HIL.
            rest @ [b'$', b'{', ..] => {
                let mut depth = 0;
                let closes = |&byte: &u8| {
                    depth += i32::from(byte == b'{') - i32::from(byte == b'}');
                    depth == 0
                };
                rest[1..].iter().position(closes).ok_or_else(open)? + 2
            }
            _ => 1,
        };
        decoded.copy(source, at..at + length);
        at += length;
    }
}

/// The bytes that the text after a backslash stands for, and how much of it they take.
fn unescape(rest: &str) -> Option<(Vec<u8>, usize)> {
    let number = |from, to, radix| u32::from_str_radix(rest.get(from..to)?, radix).ok();
    let letter = |to| {
        Some((
            char::from_u32(number(1, to, 16)?)?.to_string().into_bytes(),
            to,
        ))
    };
    match *rest.as_bytes().first()? {
        b'u' => letter(5),
        b'U' => letter(9),
        b'x' => Some((vec![number(1, 3, 16)? as u8], 3)),
        b'0'..=b'3' => Some((vec![number(0, 3, 8)? as u8], 3)),
        sign => {
            let position = b"abfnrtv\\\"".iter().position(|&known| known == sign)?;
            Some((vec![b"\x07\x08\x0c\n\r\t\x0b\\\""[position]], 1))
        }
    }
}

pub(super) fn heredoc(source: &str, start: usize) -> Parsed<(Text, Span)> {
    let mut lines = source[start..].split_inclusive('\n');
    let content = |line: &'_ str| line.lines().next().unwrap_or_default().len();
    let first = lines.next().unwrap_or_default();
    let opening = Span::new(start, start + content(first));
    let anchor = opening.text(source).strip_prefix("<<").unwrap_or_default();
    let marker = anchor.strip_prefix('-').unwrap_or(anchor);
    if marker.is_empty()
        || !marker
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_')
    {
        return Err(refusal("expected a heredoc", opening));
    }
    let strips = marker != anchor;
    let body = start + first.len();
    let mut last = body;
    let end = loop {
        let line = lines
            .next()
            .ok_or_else(|| refusal("this heredoc is not closed", opening))?;
        // A line that ends in the marker closes it, if it is as long as the marker with its `-`.
        if content(line) >= anchor.len() && line[..content(line)].ends_with(marker) {
            break last + content(line);
        }
        last += line.len();
    };
    let before_marker = &source[last..end - marker.len()];
    let lines = source[body..last].split_inclusive('\n');
    let is_indented = strips && lines.clone().all(|line| line.starts_with(before_marker));
    let indent = if is_indented { before_marker } else { "" };
    let mut decoded = Decoded::default();
    let mut at = body;
    for line in lines {
        decoded.copy(source, at + indent.len()..at + line.len());
        at += line.len();
    }
    let tail = match (is_indented, strips) {
        (true, _) => "",
        (false, true) => before_marker.trim_end_matches([' ', '\t']),
        (false, false) => before_marker,
    };
    decoded.copy(source, last..last + tail.len());
    let heredoc = Heredoc {
        marker: marker.into(),
        indent: indent.into(),
    };
    decoded.finish(last + tail.len(), Span::new(start, end), Some(heredoc))
}
