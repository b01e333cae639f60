//! Takes out of the copy what would reach outside it, or stop a plan from showing a destroy.
//!
//! Removed text becomes spaces, or in JSON a comment, so the engine's positions are those of the user's file.

use jsonc_parser::ast::Value as Json;
use jsonc_parser::common::Ranged;
use underpin_hcl::{Body, Item};

/// Paths of blocks and arguments. Labels are left out.
const ALWAYS: &[&[&str]] = &[
    &["terraform", "backend"],
    &["terraform", "cloud"],
    &["terraform", "state_store"],
    &["terraform", "encryption"],
    &["check"],
    &["resource", "provisioner"],
    &["resource", "connection"],
    &["resource", "lifecycle", "prevent_destroy"],
    &["resource", "lifecycle", "action_trigger"],
    &["removed", "provisioner"],
    &["removed", "connection"],
];

/// The old code was applied by an older engine.
const IN_OLD_CODE: &[&[&str]] = &[
    &["terraform", "required_version"],
    &["terraform", "experiments"],
];

/// Made-up values would fail these, and a made-up state holds nothing to import.
const WITH_NO_STATE: &[&[&str]] = &[
    &["variable", "validation"],
    &["output", "precondition"],
    &["resource", "lifecycle", "precondition"],
    &["resource", "lifecycle", "postcondition"],
    &["data", "lifecycle"],
];

pub struct Removals(Vec<&'static [&'static str]>);

impl Removals {
    pub fn new(is_old: bool, has_state: bool) -> Self {
        let mut paths = ALWAYS.to_vec();
        paths.extend(IN_OLD_CODE.iter().filter(|_| is_old));
        paths.extend(WITH_NO_STATE.iter().filter(|_| !has_state));
        paths.extend((is_old && !has_state).then_some(&["import"][..]));
        Self(paths)
    }

    pub fn in_native(&self, text: &str, body: &Body) -> Vec<u8> {
        let mut bytes = text.as_bytes().to_vec();
        self.0.iter().for_each(|path| blank(&mut bytes, body, path));
        bytes
    }

    /// `None` if nothing is to be removed.
    pub fn in_json(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
        // This parser keeps repeated keys, which are repeated blocks to the engine.
        let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
        let document = parsed.ok()?.value?;
        let mut copy = text.as_bytes().to_vec();
        for path in &self.0 {
            comment_out(&mut copy, &document, path, 0);
        }
        (copy != text.as_bytes()).then_some(copy)
    }
}

fn blank(bytes: &mut [u8], body: &Body, path: &[&str]) {
    for item in body.items.iter().filter(|item| item.name().text == path[0]) {
        match (item, &path[1..]) {
            (_, []) => bytes[item.span().range()]
                .iter_mut()
                .filter(|byte| **byte != b'\n')
                .for_each(|byte| *byte = b' '),
            (Item::Block(block), rest) => blank(bytes, &block.body, rest),
            (Item::Attribute(_), _) => {}
        }
    }
}

/// In JSON a block's labels are objects around its body, and any level may be an array.
fn comment_out(bytes: &mut [u8], json: &Json, path: &[&str], labels: usize) {
    const COMMENT: &[u8] = b"\"//\"";
    for item in json.as_array().into_iter().flat_map(|it| &it.elements) {
        comment_out(bytes, item, path, labels);
    }
    for field in json.as_object().into_iter().flat_map(|it| &it.properties) {
        match path {
            _ if labels > 0 => comment_out(bytes, &field.value, path, labels - 1),
            [name] if *name == field.name.as_str() => {
                let key = &mut bytes[field.name.start()..field.name.end()];
                key.fill(b' ');
                key[..COMMENT.len()].copy_from_slice(COMMENT);
            }
            [name, rest @ ..] if *name == field.name.as_str() => {
                let labels = match *name {
                    "resource" | "data" => 2,
                    "variable" | "output" => 1,
                    _ => 0,
                };
                comment_out(bytes, &field.value, rest, labels);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_syntaxes_lose_their_provisioners() {
        let removals = Removals::new(false, true);
        let text = "resource \"a\" \"b\" {\n  provisioner \"é\" {\n  }\n  c = 1\n}\n";
        let blanked = removals.in_native(text, &underpin_hcl::parse(text).unwrap().body);
        assert_eq!(
            blanked,
            format!(
                "resource \"a\" \"b\" {{\n{}\n   \n  c = 1\n}}\n",
                " ".repeat(20)
            )
            .as_bytes()
        );

        let json = br#"{"resource": [{"a": {"provisioner": {"provisioner": [{}], "c": 1}}}]}"#;
        assert_eq!(
            removals.in_json(json).unwrap(),
            br#"{"resource": [{"a": {"provisioner": {"//"         : [{}], "c": 1}}}]}"#
        );
    }

    #[test]
    fn repeated_keys_in_json_are_all_kept_and_all_disarmed() {
        let json =
            r#"{"resource": {"a": {"b": {"provisioner": {}}}}, "resource": {"a": {"c": {}}}}"#;
        let copy = Removals::new(false, true).in_json(json.as_bytes());
        assert_eq!(
            copy.unwrap(),
            json.replace("\"provisioner\"", "\"//\"         ")
                .as_bytes()
        );
    }
}
