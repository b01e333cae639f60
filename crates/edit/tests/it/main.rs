mod map;
mod patch;
mod properties;

use underpin_edit::{Code, Edit, Patch, Patched, Span};

/// The span of the first `part` in `text`.
fn find(text: &str, part: &str) -> Span {
    let start = text.find(part).expect("the part is in the text");
    Span::new(start, start + part.len())
}

fn wrap(span: Span, function: &str) -> Edit {
    let code = Code::from(format!("{function}(")).then(span).then(")");
    Edit::replace(span, code)
}

fn apply(text: &str, inner: Vec<Edit>, outer: Vec<Edit>) -> Patched {
    Patch { inner, outer }.apply(text).expect("no overlap")
}
