/// One word of a command that we print, which a shell takes as this very text.
///
/// A command stands on one line and between backticks, so neither a control character nor a
/// backtick may be in it. bash, zsh and POSIX 2024 read those from `$'..'`.
pub fn shell_word(text: &str) -> String {
    let mut word = String::from("'");
    for c in text.chars() {
        match c {
            '\'' => word += r"'\''",
            _ if c == '`' || c.is_control() => {
                let bytes = c.to_string().into_bytes().into_iter();
                let escapes: String = bytes.map(|byte| format!("\\{byte:03o}")).collect();
                word += &format!("'$'{escapes}''");
            }
            _ => word.push(c),
        }
    }
    word + "'"
}
