//! The shapes of tokens, which the parser and the formatter share.

pub(crate) const BOM: &str = "\u{feff}";

/// Where the code starts: after the byte order mark, if there is one.
pub(crate) fn start(text: &str) -> usize {
    if text.starts_with(BOM) { BOM.len() } else { 0 }
}

/// Whether the text can be written bare, as a name.
pub fn is_identifier(text: &str) -> bool {
    !text.is_empty() && identifier(text, 0) == text.len()
}

/// The end of the name at `start`, which is `start` if there is none.
pub(crate) fn identifier(text: &str, start: usize) -> usize {
    let bytes = text.as_bytes();
    if matches!(bytes.get(start), Some(b'0'..=b'9' | b'-')) {
        return start;
    }
    let mut end = start;
    while let Some(&byte) = bytes.get(end) {
        if byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-' {
            end += 1;
        } else if byte.is_ascii() {
            break;
        } else {
            let fits = if end == start {
                unicode_ident::is_xid_start
            } else {
                unicode_ident::is_xid_continue
            };
            match text[end..].chars().next().filter(|&letter| fits(letter)) {
                Some(letter) => end += letter.len_utf8(),
                None => break,
            }
        }
    }
    end
}

/// The end of the number token at `start`. Like the engine's, it may hold several dots.
pub(crate) fn number(bytes: &[u8], start: usize) -> usize {
    let (mut at, mut end) = (start, start);
    loop {
        at += match &bytes[at..] {
            [b'.', ..] => {
                at += 1;
                continue;
            }
            [b'0'..=b'9', ..] => 1,
            [b'e' | b'E', b'0'..=b'9', ..] => 2,
            [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 3,
            _ => return end,
        };
        end = at;
    }
}

/// The length of the line ending at `at`, or zero.
pub(crate) fn newline(bytes: &[u8], at: usize) -> usize {
    match &bytes[at..] {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => 0,
    }
}

/// The first carriage return that is no part of a line ending.
pub(crate) fn lone_return(text: &str) -> Option<usize> {
    let mut returns = text.match_indices('\r').map(|(at, _)| at);
    returns.find(|&at| newline(text.as_bytes(), at) == 0)
}

/// Where the line's ending starts, or the end of the text.
pub(crate) fn line_end(text: &str, from: usize) -> usize {
    match text[from..].find('\n') {
        Some(length) => from + length - usize::from(text[from..from + length].ends_with('\r')),
        None => text.len(),
    }
}

/// The end of the comment at `at`, before any line ending.
pub(crate) fn comment(text: &str, at: usize) -> Option<usize> {
    match &text.as_bytes()[at..] {
        [b'#', ..] | [b'/', b'/', ..] => Some(line_end(text, at)),
        [b'/', b'*', ..] => text[at + 2..].find("*/").map(|length| at + length + 4),
        _ => None,
    }
}

pub(crate) struct Heredoc<'a> {
    pub marker: &'a str,
    /// `<<-`: the lines' common indentation is not part of the value.
    pub flush: bool,
    pub body: usize,
}

impl<'a> Heredoc<'a> {
    pub fn open(text: &'a str, at: usize) -> Option<Self> {
        let flush = text[at..].strip_prefix("<<")?.starts_with('-');
        let name = at + 2 + usize::from(flush);
        let end = identifier(text, name);
        let ending = newline(text.as_bytes(), end);
        (end > name && ending > 0).then(|| Self {
            marker: &text[name..end],
            flush,
            body: end + ending,
        })
    }

    /// If the line that starts at `at` closes the heredoc: where its line ending starts.
    pub fn close(&self, text: &str, at: usize) -> Option<usize> {
        let end = line_end(text, at);
        (end < text.len() && text[at..end].trim() == self.marker).then_some(end)
    }
}

/// The end of a run of template text: before `${` or `%{`, after a heredoc's line, or before a
/// quoted string's quote or line break.
pub(crate) fn literal(bytes: &[u8], start: usize, quoted: bool) -> usize {
    let mut at = start;
    while let Some(&byte) = bytes.get(at) {
        at += match byte {
            b'$' | b'%' => match bytes[at + 1..] {
                [b'{', ..] => break,
                [second, b'{', ..] if second == byte => 3,
                _ => 1,
            },
            b'"' | b'\r' | b'\n' if quoted => break,
            b'\\' if quoted && matches!(bytes.get(at + 1), Some(b'"' | b'\\')) => 2,
            b'\n' => return at + 1,
            _ => 1,
        };
    }
    at
}
