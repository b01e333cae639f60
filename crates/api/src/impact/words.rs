//! Names as lists of words, since an API and a provider spell the same name differently.

use heck::ToSnakeCase;

/// `DBInstance` and `db_instance` are both `dbinstance`.
pub fn squashed(name: &str) -> String {
    let letters = name.chars().filter(|it| it.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// Both sides of a comparison go through this, so it need not be right for every word.
pub fn singular(name: &str) -> String {
    let ends = |all: &[&str]| all.iter().any(|it| name.ends_with(it));
    match name.strip_suffix('s') {
        _ if ends(&["ss", "us", "is", "alias", "dns"]) => name.into(),
        _ if ends(&["ies"]) => format!("{}y", &name[..name.len() - 3]),
        _ if ends(&["sses", "shes", "ches", "xes", "aliases", "uses"]) && !ends(&["caches"]) => {
            name[..name.len() - 2].into()
        }
        stem => stem.unwrap_or(name).into(),
    }
}

/// As a provider would name it.
pub fn snake(name: &str) -> String {
    name.to_snake_case()
}
