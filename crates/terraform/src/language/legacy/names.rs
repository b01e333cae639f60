//! Names that 0.11 allowed, and a current engine does not.

use std::borrow::Cow;

use underpin_edit::{Edit, Outcome};
use underpin_hcl::{Ident, quote};

use super::Pass;
use crate::language::NAME;

/// The arguments that a `module` block now keeps for itself.
pub(super) const RESERVED: [&str; 9] = [
    "count",
    "depends_on",
    "for_each",
    "lifecycle",
    "locals",
    "provider",
    "providers",
    "source",
    "version",
];

pub(in crate::language) fn new_name(name: &str) -> Cow<'_, str> {
    match name.starts_with(|first: char| first.is_ascii_digit()) {
        true => format!("_{name}").into(),
        false => name.into(),
    }
}

pub(super) fn new_variable_name(name: &str) -> Cow<'_, str> {
    if RESERVED.contains(&name) {
        format!("{name}_").into()
    } else {
        new_name(name)
    }
}

/// An alias was any string. Even `${var.region}` was a name, and was never interpolated.
pub(in crate::language) fn new_alias(alias: &str) -> String {
    let words = alias.split(|sign: char| !sign.is_alphanumeric() && !matches!(sign, '_' | '-'));
    new_name(
        &words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("_"),
    )
    .into()
}

/// A provider's configuration, such as `aws` or `aws.1st`.
pub(super) fn new_provider(reference: &str) -> String {
    match reference.split_once('.') {
        Some((name, alias)) => format!("{name}.{}", new_alias(alias)),
        None => reference.into(),
    }
}

/// An address such as `aws_vpc.1st`, with each name in it renamed.
pub(super) fn new_address(address: &str) -> String {
    address
        .split('.')
        .map(new_name)
        .collect::<Vec<_>>()
        .join(".")
}

impl Pass<'_> {
    /// Gives a declaration its new name. `next` is what a person has to do about that.
    pub(super) fn rename(&mut self, old: &Ident, new: &str, next: Option<&str>) {
        if old.text == new {
            return;
        }
        let is_reserved = RESERVED.contains(&&*old.text);
        self.out.is_legacy = true;
        self.out.edits.push(Edit::replace(old.span, quote(new)));
        let problem = format!(
            "`{}` {}, so it becomes `{new}`.",
            old.text,
            if is_reserved {
                "is now a reserved name"
            } else {
                "is no longer a valid name"
            }
        );
        let outcome = match next {
            Some(next) => Outcome::Manual {
                next: next.into(),
                invalid: false,
            },
            None => Outcome::Fixed {
                action: "Renames it, with every reference.".into(),
                notable: true,
            },
        };
        self.report(NAME, old.span, problem, outcome, false);
    }
}
