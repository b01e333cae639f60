//! Reads `go.mod`, which has one directive on a line, or a block of them.

use underpin_edit::{Edit, Span};

/// What a `go.mod` says. Lines that it does not know are passed over.
#[derive(Debug, Default)]
pub struct GoMod<'t> {
    text: &'t str,
    pub module: Option<&'t str>,
    /// The version in the `go` directive.
    pub go: Option<Span>,
    pub requires: Vec<Requirement<'t>>,
    /// The left sides of `replace` directives.
    pub replaces: Vec<Requirement<'t>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Requirement<'t> {
    pub path: &'t str,
    /// With its `v`. It is empty in a `replace` of all versions.
    pub version: &'t str,
    /// From the path to the version.
    pub span: Span,
    /// Whether only another module needs it.
    pub is_indirect: bool,
    in_block: bool,
}

impl<'t> GoMod<'t> {
    pub fn parse(text: &'t str) -> Self {
        let mut file = Self {
            text,
            ..Self::default()
        };
        let span = |word| Span::of(word, text);
        let unquoted = |word: &'t str| word.trim_matches(['"', '`']);
        let mut block = None;
        for line in text.trim_start_matches('\u{feff}').lines() {
            let code = line.split("//").next().unwrap_or_default().trim();
            if let Some(verb) = code.strip_suffix('(') {
                block = Some(verb.trim());
                continue;
            }
            if code == ")" {
                block = None;
            }
            let mut words = code.split_whitespace();
            let (Some(verb), Some(first)) = (block.or_else(|| words.next()), words.next()) else {
                continue;
            };
            let version = words.next().filter(|&word| word != "=>");
            let requirement = Requirement {
                path: unquoted(first),
                version: version.map_or("", unquoted),
                span: span(first).to(span(version.unwrap_or(first))),
                is_indirect: line.contains("// indirect"),
                in_block: block.is_some(),
            };
            match verb {
                "module" => file.module = Some(requirement.path),
                "go" => file.go = Some(span(first)),
                "require" => file.requires.push(requirement),
                "replace" => file.replaces.push(requirement),
                _ => {}
            }
        }
        file
    }

    pub fn requirement(&self, path: &str) -> Option<&Requirement<'t>> {
        self.requires.iter().find(|required| required.path == path)
    }

    /// Requires a module in the place of another. `go mod tidy` sorts the lines.
    pub fn change(&self, old: &Requirement, path: &str, version: &str) -> Edit {
        Edit::replace(old.span, format!("{path} {version}"))
    }

    /// Requires a module on the line before another.
    pub fn add_before(&self, next: &Requirement, path: &str, version: &str) -> Edit {
        let start = if next.in_block { "\t" } else { "require " };
        Edit::insert(
            next.span.lines(self.text).start,
            format!("{start}{path} {version}\n"),
        )
    }

    pub fn remove(&self, old: &Requirement) -> Edit {
        Edit::delete(old.span.lines(self.text))
    }
}
