//! Writes text so that it is read back as the same text.

/// Words that YAML 1.1 or 1.2 reads as a boolean or as null.
const KEYWORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// A YAML scalar for a key or a value, in a block or a flow. It is plain where that is safe.
pub fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && (text.chars()).all(|next| next.is_ascii_alphanumeric() || "_-./".contains(next))
        && !KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_plain {
        text.to_owned()
    } else {
        double_quoted(text)
    }
}

/// A string on one line that means the same in YAML and in JSON.
pub fn double_quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    for next in serde_json::Value::from(text).to_string().chars() {
        // JSON allows these as they are. YAML forbids them, or takes them for line breaks.
        if next.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(next) {
            quoted.push_str(&format!("\\u{:04x}", u32::from(next)));
        } else {
            quoted.push(next);
        }
    }
    quoted
}
