//! Finds where the members of a JSON object lie, and does not read their values.
//!
//! Most of two releases is the same bytes, so finding the ends of entries is most of a comparison.
//! This checks only quotes and brackets. Whoever reads a value checks the rest.

use std::ops::Range;

use memchr::{memchr, memchr3, memrchr_iter};

pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let at = text.len() - text.trim_start_matches('\u{feff}').len();
        Self { text, at }
    }

    /// Calls `member` with each key, in its quotes. That must move past the value.
    pub fn object(
        &mut self,
        mut member: impl FnMut(&mut Self, &'a str) -> Option<()>,
    ) -> Option<()> {
        self.eat(b'{')?;
        if self.eat(b'}').is_some() {
            return Some(());
        }
        loop {
            (self.peek()? == b'"').then_some(())?;
            let key = self.value()?;
            self.eat(b':')?;
            member(self, &self.text[key])?;
            if self.eat(b',').is_none() {
                return self.eat(b'}');
            }
        }
    }

    pub fn value(&mut self) -> Option<Range<usize>> {
        let first = self.peek()?;
        let (start, bytes) = (self.at, self.text.as_bytes());
        self.at = match first {
            b'"' => string_end(bytes, start)?,
            b'{' => nested_end(bytes, start, b'{', b'}')?,
            b'[' => nested_end(bytes, start, b'[', b']')?,
            _ => {
                let is_end = |it: &u8| !it.is_ascii_alphanumeric() && !b"+-.".contains(it);
                start
                    + bytes[start..]
                        .iter()
                        .position(is_end)
                        .filter(|it| *it > 0)?
            }
        };
        Some(start..self.at)
    }

    /// The next byte that is no white space.
    pub fn peek(&mut self) -> Option<u8> {
        let rest = self.text.as_bytes()[self.at..].trim_ascii_start();
        self.at = self.text.len() - rest.len();
        rest.first().copied()
    }

    fn eat(&mut self, byte: u8) -> Option<()> {
        (self.peek()? == byte).then(|| self.at += 1)
    }
}

/// Whether two values have the same bytes, but for the insides of their descriptions.
pub fn is_alike(old: &str, new: &str) -> bool {
    let (mut old, mut new) = (old.as_bytes(), new.as_bytes());
    loop {
        let same = common_prefix(old, new);
        if same == old.len() && same == new.len() {
            return true;
        }
        let mut quotes = memrchr_iter(b'"', &old[..same]);
        let Some(start) = quotes.find(|at| !is_escaped(old, *at)) else {
            return false;
        };
        let key = old[..start].trim_ascii_end().strip_suffix(b":");
        let is_description =
            key.is_some_and(|it| it.trim_ascii_end().ends_with(b"\"description\""));
        match (string_end(old, start), string_end(new, start)) {
            (Some(old_end), Some(new_end)) if is_description => {
                (old, new) = (&old[old_end..], &new[new_end..])
            }
            _ => return false,
        }
    }
}

fn common_prefix(old: &[u8], new: &[u8]) -> usize {
    const STRIDE: usize = 64;
    let [old_chunks, new_chunks] = [old, new].map(|it| it.as_chunks::<STRIDE>().0);
    let chunks = old_chunks.iter().zip(new_chunks);
    let whole = chunks.take_while(|(old, new)| old == new).count() * STRIDE;
    let rest = old[whole..].iter().zip(&new[whole..]);
    whole + rest.take_while(|(old, new)| old == new).count()
}

fn is_escaped(bytes: &[u8], at: usize) -> bool {
    let backslashes = bytes[..at].iter().rev().take_while(|it| **it == b'\\');
    backslashes.count() % 2 == 1
}

fn string_end(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 1;
    loop {
        at += memchr(b'"', &bytes[at..])?;
        at += 1;
        if !is_escaped(bytes, at - 1) {
            return Some(at);
        }
    }
}

fn nested_end(bytes: &[u8], mut at: usize, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        at += memchr3(b'"', open, close, &bytes[at..])?;
        if bytes[at] == b'"' {
            at = string_end(bytes, at)?;
            continue;
        }
        depth = if bytes[at] == open {
            depth + 1
        } else {
            depth - 1
        };
        at += 1;
        if depth == 0 {
            return Some(at);
        }
    }
}

/// The text of a string, given with its quotes.
pub fn string(text: &str) -> Option<std::borrow::Cow<'_, str>> {
    let inner = text.strip_prefix('"')?.strip_suffix('"')?;
    match inner.contains('\\') {
        true => serde_json::from_str::<String>(text).ok().map(Into::into),
        false => Some(inner.into()),
    }
}
