mod engine;
mod properties;
mod reading;
mod writing;

use underpin_edit::Span;

use crate::project::{FileId, Sources};

const FIXTURE: &str = include_str!("fixture/main.tf.json");
const ONLY: FileId = FileId(0);

fn load(json: &str) -> Sources {
    Sources::from_texts(&[("main.tf.json", json)]).unwrap()
}

fn find(text: &str, part: &str) -> Span {
    let start = text
        .find(part)
        .unwrap_or_else(|| panic!("no {part:?} in {text}"));
    Span::new(start, start + part.len())
}

fn replaced(text: &str, edits: &[(&str, &str)]) -> String {
    let mut text = text.to_owned();
    for (old, new) in edits {
        text.replace_range(find(&text, old).range(), new);
    }
    text
}

/// The text with one space for each run of white space.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
