//! Heredocs, whose indentation, last line and line endings the engines read differently.

use underpin_edit::Span;
use underpin_hcl::legacy::{PartKind, Text};
use underpin_hcl::{escape, is_identifier};

use super::Pass;
use super::shape::Shape;

fn escape_heredoc(text: &str, before_sequence: bool) -> String {
    let escaped = text.replace("${", "$${").replace("%{", "%%{");
    // Such a sign would turn the sequence after it into text.
    let kept = escaped.trim_end_matches(|sign| before_sequence && sign == '$');
    match &escaped[kept.len()..] {
        "" => escaped,
        signs => format!("{kept}${{\"{signs}\"}}"),
    }
}

impl Pass<'_> {
    pub(super) fn heredoc(&mut self, span: Span, text: &Text) -> Shape {
        let heredoc = text.heredoc.as_ref().expect("it is a heredoc");
        let parts = self.parts(text, span);
        self.check_escapes(span, &parts);
        let written = span.text(self.at.text);
        let has_returns = written.contains("\r\n")
            || self
                .at
                .text
                .split_once('\n')
                .is_some_and(|(first, _)| first.ends_with('\r'));
        let has_tail = !text.plain.is_empty() && !text.plain.ends_with('\n');
        let interpolates = parts
            .iter()
            .any(|part| matches!(part.kind, PartKind::Interpolation(_)));
        if has_returns {
            self.kept(
                span,
                "Terraform 0.11 read CRLF in a heredoc as LF.",
                "Keeps the line endings that it read.",
            );
        }
        if has_tail {
            self.kept(
                span,
                "In Terraform 0.11, what stood before the closing marker was a part of the text.",
                "Keeps it, with no line break after it.",
            );
        }
        // A default may call no function, and text from a file keeps its own line endings.
        let reads_file =
            interpolates && (written.contains("file(") || written.contains(".rendered"));
        let is_marker_lost = !is_identifier(&heredoc.marker)
            || text.plain.lines().any(|line| line.trim() == heredoc.marker);
        if is_marker_lost
            || has_returns && reads_file
            || (has_returns || has_tail) && !self.at.interpolates
        {
            let (pieces, term) = self.pieces(&parts, escape, span);
            self.replace(span, format!("\"{}\"", pieces.concat()));
            return term.shape;
        }
        let (pieces, term) = self.pieces(&parts, escape_heredoc, span);
        let body = pieces.concat();
        // `<<-` now takes off the least indentation of any line, and leaves blank lines alone.
        let is_flush = |line: &str| !line.starts_with(char::is_whitespace);
        let strips = written.starts_with("<<-")
            && !has_tail
            && body.lines().any(|line| !line.is_empty() && is_flush(line))
            && (heredoc.indent.is_empty() || body.lines().all(|line| !line.trim().is_empty()));
        if written.starts_with("<<-") && !strips && body.lines().any(|line| !is_flush(line)) {
            self.kept(
                span,
                "`<<-` now takes off another amount of indentation.",
                "Writes the text as it came out.",
            );
        }
        let indent = if strips { &*heredoc.indent } else { "" };
        let mut lines = vec![format!(
            "<<{}{}",
            if strips { "-" } else { "" },
            heredoc.marker
        )];
        lines.extend(body.lines().map(|line| format!("{indent}{line}")));
        let closing = written.lines().next_back().filter(|_| !has_tail);
        lines.push(closing.unwrap_or(&heredoc.marker).into());

        let wrappers = [
            (has_tail, "chomp(", "\n)"),
            (has_returns, "replace(", "\n, \"\\r\\n\", \"\\n\")"),
        ];
        let wrappers = wrappers.iter().filter(|(is_needed, ..)| *is_needed);
        wrappers
            .clone()
            .rev()
            .for_each(|(_, open, _)| self.insert(span.start, *open));
        if lines.len() == written.lines().count() {
            let mut at = span.start as usize;
            for (old, new) in written.split_inclusive('\n').zip(lines) {
                self.replace(
                    Span::new(at, at + old.lines().next().map_or(0, str::len)),
                    new,
                );
                at += old.len();
            }
        } else {
            self.replace(span, lines.join("\n"));
        }
        wrappers.for_each(|(.., close)| self.insert(span.end, *close));
        term.shape
    }
}
