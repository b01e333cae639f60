//! Whether two neighbours on a line have a space between them.

use super::token::Kind::{
    self, Assign, Close, CloseSequence, CloseText, Comma, Dot, DoubleColon, Ellipsis, Minus, Name,
    Newline, Not, Number, Open, OpenHeredoc, OpenQuote, OpenSequence, Operator, Text,
};

/// `before` is the token before `left`, and `word` is the text of `left`. The first arm wins.
pub(super) fn is_spaced(before: Option<Kind>, left: Kind, word: &str, right: Kind) -> bool {
    match (left, right) {
        (_, Newline | Dot | Comma | Ellipsis)
        | (Name, Open(b'(') | DoubleColon)
        | (DoubleColon, Name)
        | (Dot, _) => false,
        (Comma, _) => true,
        (Text | OpenQuote | OpenHeredoc, _) | (_, Text | CloseText) => false,
        (Name, _) if word == "in" && before == Some(Name) => true,
        (Name | Number | Close(_) | CloseSequence, Open(b'[')) | (Not, _) => false,
        // A sign touches its operand, and a subtraction does not.
        (Minus, _) => !matches!(
            before,
            None | Some(Open(_) | Assign | Comma | Operator | Minus | Not)
        ),
        (Open(b'{'), Close(b'}')) | (CloseSequence, OpenSequence) => false,
        (Open(b'{'), _)
        | (_, Close(b'}'))
        | (OpenSequence, Open(b'{'))
        | (Close(b'}'), CloseSequence) => true,
        _ => left.nesting() <= 0 && right.nesting() >= 0,
    }
}
