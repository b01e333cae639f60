//! Where all values of one type are also values of another. What is not known to hold does not.

use underpin_interface::Name;
use underpin_interface::graph::{Effect, Facet, Form, Graph, Shape};

use crate::model::role;

/// How far [`Side::takes`] searches, so that time stays linear.
const MOST_LEVELS: u8 = 3;
const MOST_VARIANTS: usize = 16;

pub struct Side<'a> {
    pub graph: &'a Graph,
    /// The role and the key of the member that holds the value.
    pub member: Option<(&'static str, Name)>,
}

impl Side<'_> {
    /// Whether every value of `inner`'s type is one of `outer`.
    pub fn takes(&self, outer: &Shape, inner: &Shape) -> bool {
        self.takes_within(outer, inner, MOST_LEVELS)
    }

    fn takes_within(&self, outer: &Shape, inner: &Shape, levels: u8) -> bool {
        let takes = |id: &_| levels > 0 && self.takes_within(&self.graph[*id], inner, levels - 1);
        let is_free = outer
            .facets
            .iter()
            .all(|it| matches!(it.1, Facet::Flag | Facet::Note(_)));
        match &outer.form {
            _ if inner.form.word() == "nothing" => true,
            Form::Union(all) => all.iter().take(MOST_VARIANTS).any(takes),
            Form::List(item) => self.takes_one_item(outer) && takes(item),
            _ => is_free && outer.values.is_none() && self.has_type(outer, inner),
        }
    }

    /// By the types alone.
    pub fn has_type(&self, outer: &Shape, inner: &Shape) -> bool {
        match (outer.form.word(), inner.form.word()) {
            ("any", _) | (_, "nothing") | ("number", "integer") => true,
            ("string", "string") => true,
            ("string", "any" | "boolean" | "integer" | "number") if self.is_parameter() => true,
            ("string", _) => self.is_document(),
            _ => false,
        }
    }

    /// `?tag=a` is also a list of one.
    pub fn takes_one_item(&self, list: &Shape) -> bool {
        let needs_more = matches!(list.facet("minItems"), Some(Facet::Least(it)) if it.value > 1.0);
        self.is_parameter() && !needs_more
    }

    fn is_parameter(&self) -> bool {
        matches!(self.member, Some((role::PARAMETER, _)))
    }

    /// For such a body, a string stands for any text.
    fn is_document(&self) -> bool {
        let is_text = |name: &str| name.starts_with("text/") || name.ends_with("xml");
        matches!(&self.member, Some((role::MEDIA_TYPE, name)) if is_text(name))
    }
}

pub fn order(old_holds_new: bool, new_holds_old: bool) -> Effect {
    match (old_holds_new, new_holds_old) {
        (true, true) => Effect::None,
        (true, false) => Effect::Narrows,
        (false, true) => Effect::Widens,
        (false, false) => Effect::Shifts,
    }
}

pub fn holds_format(outer: &str, inner: &str) -> bool {
    matches!(
        (outer, inner),
        ("int64" | "double", "int32") | ("double", "float") | ("uri-reference", "uri")
    )
}

pub fn divides(divisor: &str, multiple: &str) -> bool {
    match (divisor.parse::<f64>(), multiple.parse::<f64>()) {
        (Ok(divisor), Ok(multiple)) => {
            let times = multiple / divisor;
            times.round() >= 1.0 && (times - times.round()).abs() < 1e-9
        }
        _ => false,
    }
}
