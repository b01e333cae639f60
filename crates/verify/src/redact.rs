//! Engines and providers quote values in their messages. This takes them out.

use std::collections::BTreeSet;

use crate::value::Value;

const HIDDEN: &str = "(value)";

/// A shorter value is hidden only as a whole word.
const SHORTEST_PART: usize = 6;

#[derive(Default)]
pub struct Secrets {
    values: BTreeSet<String>,
    /// The words of addresses and argument names, which a message needs in order to be of use.
    names: BTreeSet<String>,
}

impl Secrets {
    pub fn add(&mut self, value: &Value) {
        value
            .leaves()
            .into_iter()
            .filter_map(Value::text)
            .for_each(|text| self.add_text(text));
    }

    /// A message may quote a whole value, or one token of a document or a connection string.
    pub fn add_text(&mut self, text: &str) {
        let is_telling = |token: &&str| {
            token.len() >= SHORTEST_PART && !token.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        let tokens = text
            .split(|c: char| c.is_whitespace() || "\"',=:@;[]{}".contains(c))
            .filter(is_telling);
        let whole = Some(text).filter(|text| text.len() > 2 && !matches!(*text, "true" | "false"));
        self.values.extend(tokens.chain(whole).map(str::to_owned));
    }

    pub fn allow_names<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.names.extend(names.into_iter().map(str::to_owned));
    }

    /// One line, with no known value, and nothing in quotes but names.
    pub fn scrub(&self, message: &str) -> String {
        let found = self.values.iter().filter(|value| message.contains(*value));
        let mut hidden = vec![false; message.len()];
        for value in found.filter(|value| !self.names.contains(*value)) {
            for (start, _) in message.match_indices(value) {
                let end = start + value.len();
                let in_word =
                    message[..start].ends_with(is_word) || message[end..].starts_with(is_word);
                if !in_word || value.len() >= SHORTEST_PART {
                    hidden[start..end].fill(true);
                }
            }
        }
        // What a function made of a secret is in no list, so other quotations go too.
        let mut at = 0;
        for (index, part) in message.split('"').enumerate() {
            let is_name = |word: &str| {
                word.is_empty() || word.parse::<u8>().is_ok() || self.names.contains(word)
            };
            let is_label = message[..at].ends_with("to function \"")
                || message[at + part.len()..].starts_with("\" parameter:");
            if index % 2 == 1 && !is_label && !part.split(|c| !is_word(c)).all(is_name) {
                hidden[at..at + part.len()].fill(true);
            }
            at += part.len() + 1;
        }
        let mut line = String::new();
        let mut hiding_rest = false;
        for (at, c) in message.char_indices() {
            // The SDKs end their refusals with the value, bare.
            hiding_rest = (hiding_rest && c != '\n')
                || [" got ", " got: ", " Got: "]
                    .iter()
                    .any(|lead| message[..at].ends_with(lead));
            match hidden[at] || hiding_rest {
                true if line.ends_with(HIDDEN) => {}
                true => line.push_str(HIDDEN),
                false => line.push(c),
            }
        }
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::value;

    #[test]
    fn values_go_and_names_stay() {
        let mut secrets = Secrets::default();
        secrets.add(&value!({"url": "db://app:Hunter-22@host", "pin": 4711, "user": "port"}));
        secrets.allow_names(["port", "cidr_block"]);
        let scrub = |message| secrets.scrub(message);
        assert_eq!(
            scrub("bad xHunter-22x\nor 4711"),
            "bad x(value)x or (value)"
        );
        assert_eq!(
            scrub(r#""port" is not "SFVOVEVS""#),
            r#""port" is not "(value)""#
        );
        assert_eq!(
            scrub("expected cidr_block to be short, got HUNTER-22"),
            "expected cidr_block to be short, got (value)"
        );
    }
}
