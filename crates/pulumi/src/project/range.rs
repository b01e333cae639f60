//! The versions that npm, pip and Poetry constraints allow, and how to move them.

use underpin_interface::Version;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub low: Option<Version>,
    /// The first version that is left out.
    pub high: Option<Version>,
}

struct Clause<'a> {
    operator: &'a str,
    /// Where the version is written.
    at: std::ops::Range<usize>,
    version: Version,
    /// How many numbers it has.
    written: usize,
}

/// `None` for what is not a plain list of clauses, such as a URL or alternatives.
fn clauses(text: &str) -> Option<Vec<Clause<'_>>> {
    let mut clauses = Vec::new();
    let mut rest = text.trim_start();
    while !["", "*", "latest"].contains(&rest.trim_end()) {
        let (operator, after) = rest.split_at(rest.find(|it| !"<>=~^!".contains(it))?);
        let after = after.trim_start();
        let start = text.len() - after.len();
        let word = after.split([',', ' ']).next()?;
        let numbers = word.trim_end_matches(".x").trim_end_matches(".*");
        let (version, written) = Version::parse_partial(numbers).ok()?;
        clauses.push(Clause {
            operator,
            at: start..start + word.len(),
            version,
            written,
        });
        rest = after[word.len()..].trim_start_matches([',', ' ']);
    }
    Some(clauses)
}

impl Clause<'_> {
    /// The next version, if only the first `numbers` count.
    fn after(&self, numbers: usize) -> Version {
        let Version {
            major,
            minor,
            patch,
            ..
        } = self.version;
        match numbers {
            0 | 1 => Version::new(major.saturating_add(1), 0, 0),
            2 => Version::new(major, minor.saturating_add(1), 0),
            _ => Version::new(major, minor, patch.saturating_add(1)),
        }
    }

    fn range(&self) -> Range {
        let low = Some(self.version.clone());
        let (low, high) = match self.operator {
            "!=" => (None, None),
            ">=" | ">" => (low, None),
            "<" => (None, low),
            "<=" => (None, Some(self.after(self.written))),
            "^" => (
                low,
                Some(self.after(1 + usize::from(self.version.major == 0))),
            ),
            "~" => (low, Some(self.after(self.written.min(2)))),
            "~=" => (low, Some(self.after(self.written - 1))),
            _ => (low, Some(self.after(self.written))),
        };
        Range { low, high }
    }
}

impl Range {
    pub fn exact(version: &Version) -> Self {
        Self::parse(&version.to_string()).unwrap_or_default()
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(
            clauses(text)?
                .iter()
                .map(Clause::range)
                .fold(Self::default(), Self::and),
        )
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.into_iter().chain(other.high).min(),
        }
    }

    pub fn is_from(&self, version: &Version) -> bool {
        self.low.as_ref().is_some_and(|low| low >= version)
    }

    pub fn is_below(&self, version: &Version) -> bool {
        self.high.as_ref().is_some_and(|high| high <= version)
    }

    pub fn allows(&self, version: &Version) -> bool {
        !self.is_below(version) && self.low.as_ref().is_none_or(|low| low <= version)
    }
}

/// The constraint in its own style, starting at `to`. `is_pip` picks one where it has none.
pub fn moved(text: &str, to: &Version, is_pip: bool) -> Option<String> {
    let clauses = clauses(text)?;
    let next = Version::new(to.major.saturating_add(1), 0, 0);
    let is_partial = |it: &Clause| it.written < 3 && ["", "=", "=="].contains(&it.operator);
    if clauses.iter().all(|it| it.range().low.is_none()) || clauses.iter().any(is_partial) {
        return Some(if is_pip {
            format!(">={to},<{next}")
        } else {
            format!("^{to}")
        });
    }
    let mut new = text.to_owned();
    for clause in clauses.iter().rev() {
        let cut = |version: &Version| {
            Vec::from_iter(version.to_string().split('.').take(clause.written)).join(".")
        };
        let operator = text[..clause.at.start].trim_end().len() - clause.operator.len();
        match clause.operator {
            "!=" => {}
            "<" | "<=" if !clause.range().is_below(to) => {}
            "<" | "<=" => new.replace_range(operator..clause.at.end, &format!("<{}", cut(&next))),
            ">" => new.replace_range(operator..clause.at.end, &format!(">={to}")),
            // The number of parts says how far this one reaches.
            "~=" => new.replace_range(clause.at.clone(), &cut(to)),
            _ => new.replace_range(clause.at.clone(), &to.to_string()),
        }
    }
    Some(new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constraint_keeps_its_style_and_allows_the_target() {
        let to = Version::new(7, 43, 0);
        for (old, is_pip, new) in [
            ("6.41.0", false, "7.43.0"),
            ("^6.0.0", false, "^7.43.0"),
            ("~6.4", false, "~7.43.0"),
            ("6.x", false, "^7.43.0"),
            ("latest", false, "^7.43.0"),
            (">=6.0.0 <7", false, ">=7.43.0 <8"),
            (">= 6.0.2, <7.0.0", true, ">= 7.43.0, <8.0.0"),
            (">6,<=6.9,!=6.5.0", true, ">=7.43.0,<8.0,!=6.5.0"),
            ("~=6.41", true, "~=7.43"),
            ("==6.*", true, ">=7.43.0,<8.0.0"),
            ("", true, ">=7.43.0,<8.0.0"),
        ] {
            assert_eq!(moved(old, &to, is_pip).as_deref(), Some(new));
            let range = Range::parse(new).unwrap();
            assert!(range.allows(&to) && range.is_from(&to), "{new}");
        }
        for other in [
            "^5 || ^6",
            "workspace:*",
            "file:../sdk",
            "6.0.0 - 6.9.0",
            ">=",
        ] {
            assert_eq!(moved(other, &to, false), None, "{other}");
        }
    }
}
