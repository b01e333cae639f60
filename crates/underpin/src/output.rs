//! What every command shares on its way out: formats, exit codes and the two streams.

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use clap::builder::styling::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Markdown,
    Sarif,
    Html,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Nothing is left to do.
    Done = 0,
    /// Something needs a person, is breaking, or would be destroyed.
    Attention = 1,
    /// The command could not run.
    Failed = 2,
    /// `verify` could not decide.
    Undecided = 3,
}

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

const LINE_WIDTH: usize = 100;

/// One line, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// A paragraph that hangs from `lead`. Code in backticks stays on one line, so it can be copied.
pub fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.width());
    let mut lines = lead.to_owned();
    for (index, line) in text.lines().enumerate() {
        let mut width = if index == 0 { indent.len() } else { LINE_WIDTH };
        let mut in_code = false;
        let ends_word = |c| {
            in_code ^= c == '`';
            c == ' ' && !in_code
        };
        for word in printable(line).split_inclusive(ends_word) {
            if width > indent.len() && width + word.trim_end().width() > LINE_WIDTH {
                lines.truncate(lines.trim_end().len());
                lines.extend(["\n", &indent]);
                width = indent.len();
            }
            lines += word;
            width += word.width();
        }
    }
    lines + "\n"
}

/// Such as `aws 5.100.0 → 6.46.0`, or `aws 6.46.0` where the version does not move.
pub fn version_move(source: &str, from: Option<&str>, to: &str) -> String {
    let name = source.trim_start_matches("hashicorp/");
    match from.filter(|from| *from != to) {
        Some(from) => format!("{name} {from} → {to}"),
        None => format!("{name} {to}"),
    }
}

pub fn has_colors() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// Prints text that may hold styles, which only a terminal gets.
pub fn print_styled(text: &str) -> Result<()> {
    if has_colors() {
        write(anstream::stdout().lock(), text)
    } else {
        // One write: the stream's own stripping would make one for each line.
        print(&anstream::adapter::strip_str(text).to_string())
    }
}

/// Prints text byte for byte.
pub fn print(text: &str) -> Result<()> {
    write(std::io::stdout().lock(), text)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string_pretty(value)? + "\n"))
}

/// A report as JSON, or as the page that is made from its JSON.
pub fn print_document(report: &impl serde::Serialize, format: Format) -> Result<()> {
    match format {
        Format::Html => print(&crate::html::page(&serde_json::to_value(report)?)),
        _ => print_json(report),
    }
}

pub fn print_error(error: &anyhow::Error) {
    let lines: Vec<_> = format!("{error:#}").lines().map(printable).collect();
    print_aside(&format!("{BAD}error{BAD:#}: {}\n", lines.join("\n  ")));
}

/// Prints styled text to standard error. If that fails, there is nowhere left to say so.
pub fn print_aside(text: &str) {
    _ = write(anstream::stderr().lock(), text);
}

fn write(mut stream: impl Write, text: &str) -> Result<()> {
    match stream
        .write_all(text.as_bytes())
        .and_then(|()| stream.flush())
    {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the report"),
    }
}
