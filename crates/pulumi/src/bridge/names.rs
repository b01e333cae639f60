//! How the bridge names a Terraform argument.

/// Names that are the same in the plural, and the endings of such.
const INVARIANT: [&str; 9] = [
    "bison",
    "carp",
    "cod",
    "elk",
    "equipment",
    "information",
    "people",
    "rice",
    "tuna",
];
const INVARIANT_ENDINGS: [&str; 9] = [
    "media", "nese", "rese", "lese", "mese", "deer", "fish", "pox", "sheep",
];

/// Whole names that the endings below would get wrong.
const IRREGULAR: [(&str, &str); 12] = [
    ("atlas", "atlases"),
    ("cafe", "cafes"),
    ("chassis", "chassis"),
    ("foot", "feet"),
    ("genus", "genera"),
    ("hero", "heroes"),
    ("money", "monies"),
    ("nexus", "nexus"),
    ("ox", "oxen"),
    ("potato", "potatoes"),
    ("tooth", "teeth"),
    ("turf", "turfs"),
];

/// The first row with an ending that fits says how many letters go, and what comes instead.
const ENDINGS: [(&[&str], usize, &str); 15] = [
    // A slip in the bridge's inflector, which SDKs have all the same.
    (&["hive"], 4, ""),
    (&["quiz"], 0, "zes"),
    (&["mouse", "louse"], 4, "ice"),
    (
        &["matrix", "matrex", "vertix", "vertex", "indix", "index"],
        2,
        "ices",
    ),
    (
        &[
            "focus", "nucleus", "radius", "stimulus", "terminus", "virus",
        ],
        2,
        "i",
    ),
    (&["x", "ch", "ss", "sh", "us", "alias", "tomato"], 0, "es"),
    (&["quy"], 1, "ies"),
    (&["ay", "ey", "iy", "oy", "uy", "yy", "ffe"], 0, "s"),
    (&["y"], 1, "ies"),
    (&["fe"], 2, "ves"),
    (&["lf", "rf", "ef"], 1, "ves"),
    (&["sis", "axis"], 2, "es"),
    (&["tum", "ium"], 2, "a"),
    (&["person"], 5, "eople"),
    (&["man"], 2, "en"),
];

/// The plural of a name in snake case. One that ends in `s` mostly stays.
pub fn plural(name: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|it| name.ends_with(it));
    if let Some((_, plural)) = IRREGULAR.iter().find(|it| it.0 == name) {
        return (*plural).into();
    }
    let (dropped, added) = match ENDINGS.iter().find(|it| ends(it.0)) {
        _ if INVARIANT.contains(&name) || ends(&INVARIANT_ENDINGS) => (0, ""),
        Some((_, dropped, added)) => (*dropped, *added),
        None if name.ends_with("child") => (0, "ren"),
        None if name.ends_with('s') => (0, ""),
        None => (0, "s"),
    };
    format!("{}{added}", &name[..name.len() - dropped])
}

/// Underscores at either end stay.
pub fn camel_case(name: &str) -> String {
    let bare = name.trim_start_matches('_');
    let mut camel = name[..name.len() - bare.len()].to_owned();
    for (index, word) in bare.split('_').enumerate() {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|it| {
            if index > 0 {
                it.to_ascii_uppercase()
            } else {
                it
            }
        }));
        camel.extend(letters);
    }
    if bare.ends_with('_') {
        camel.push('_');
    }
    camel
}

/// The Terraform name that the bridge assumes where it knows no better.
pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
