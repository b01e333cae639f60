//! Where a project names the version of a package.

use std::path::Path;

use underpin_edit::{Edit, FileSystem, Span};
use underpin_interface::Version;
use underpin_syntax::go::GoMod;

use super::range::{self, Range};
use crate::program::language::{Package, without_major, yaml};
use crate::rules::Runtime;

const NODE_SECTIONS: [&str; 6] = [
    "dependencies",
    "devDependencies",
    "peerDependencies",
    "optionalDependencies",
    "overrides",
    "resolutions",
];

/// One mention of the package in a manifest.
pub struct Pin {
    /// The constraint. In Go it starts with the module's path.
    pub span: Span,
    syntax: Syntax,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    /// Also Poetry's, and a plain version.
    Npm,
    Pip,
    Go,
    /// A pin that only its own tool can move: one with hashes, or a `replace`.
    Fixed,
}

/// The runtime that a file is a manifest of.
pub fn runtime(name: &str) -> Option<Runtime> {
    let is_requirements = name.ends_with(".txt") || name.ends_with(".in");
    match name {
        "package.json" => Some(Runtime::Node),
        "go.mod" => Some(Runtime::Go),
        "pyproject.toml" | "Pipfile" => Some(Runtime::Python),
        "Pulumi.yaml" | "Pulumi.yml" | "Main.yaml" => Some(Runtime::Yaml),
        _ => (is_requirements && name.contains("requirements")).then_some(Runtime::Python),
    }
}

/// Gives why the file cannot be read, if it cannot.
pub fn pins(file: &Path, text: &str, package: &Package) -> Result<Vec<Pin>, underpin_yaml::Error> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let pin = |span| Pin {
        span,
        syntax: Syntax::Npm,
    };
    Ok(match runtime(&name) {
        Some(Runtime::Node) => {
            let root = underpin_yaml::parse(text)?;
            let named = NODE_SECTIONS
                .iter()
                .filter_map(|it| root.get(it)?.get(&package.node));
            let quoted = named.filter(|it| it.span.text(text).starts_with('"'));
            quoted
                .map(|it| {
                    pin(Span {
                        start: it.span.start + 1,
                        end: it.span.end - 1,
                    })
                })
                .collect()
        }
        Some(Runtime::Go) => {
            let (module, ours) = (GoMod::parse(text), package.go_module(0));
            let listed = [
                (&module.requires, Syntax::Go),
                (&module.replaces, Syntax::Fixed),
            ];
            let all = listed
                .into_iter()
                .flat_map(|(list, syntax)| list.iter().map(move |it| (it, syntax)));
            let all = all.filter(|(it, _)| without_major(it.path) == ours);
            // What is only indirect is another module's choice.
            let (indirect, direct): (Vec<_>, Vec<_>) = all.partition(|it| it.0.is_indirect);
            let own = match direct.is_empty() && indirect.len() == 1 {
                true => indirect,
                false => direct,
            };
            own.into_iter()
                .map(|(it, syntax)| Pin {
                    span: it.span,
                    syntax,
                })
                .collect()
        }
        Some(Runtime::Python) => python_pins(text, &package.python, name.contains("requirements")),
        _ => yaml::version_pins(text, &package.name)
            .0
            .into_iter()
            .map(pin)
            .collect(),
    })
}

fn python_pins(text: &str, name: &str, is_list: bool) -> Vec<Pin> {
    let (mut pins, mut table, mut key) = (Vec::new(), "", "");
    let span = |part: &str| Span::of(part, text);
    for line in text.trim_start_matches('\u{feff}').lines() {
        let line = line.split('#').next().unwrap_or(line).trim();
        let pip = |constraint: &str| Pin {
            span: span(constraint),
            syntax: if line.ends_with('\\') || line.contains("--hash") {
                Syntax::Fixed
            } else {
                Syntax::Pip
            },
        };
        if is_list {
            pins.extend(constraint(line, name).map(pip));
            continue;
        }
        let assigned = line.split_once('=').filter(|(left, _)| {
            let left = left.trim();
            !left.contains(['"', '\'']) || left.ends_with(['"', '\''])
        });
        match assigned {
            _ if line.starts_with('[') => (table, key) = (line, ""),
            Some((left, _)) => key = left.trim().trim_matches(['"', '\'']),
            None => {}
        }
        if !["depend", "packages"]
            .iter()
            .any(|it| table.contains(it) || key.contains(it))
        {
            continue;
        }
        match assigned.filter(|_| constraint(key, name) == Some("")) {
            Some((_, value)) => {
                let value = value.split_once("version").map_or(value, |it| it.1);
                let syntax = if table.contains("poetry") {
                    Syntax::Npm
                } else {
                    Syntax::Pip
                };
                pins.extend(quoted(value).next().map(|it| Pin {
                    span: span(it),
                    syntax,
                }));
            }
            None => pins.extend(quoted(line).filter_map(|it| constraint(it, name)).map(pip)),
        }
    }
    pins
}

fn quoted(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = line.find(['"', '\''])?;
        let (inside, rest) = line[start + 1..].split_once(&line[start..=start])?;
        line = rest;
        Some(inside)
    })
}

/// The constraint of a requirement, if it is of this package.
fn constraint<'a>(requirement: &'a str, name: &str) -> Option<&'a str> {
    let end = requirement.find(|it: char| !it.is_ascii_alphanumeric() && !"-_.".contains(it));
    let (written, rest) = requirement.split_at(end.unwrap_or(requirement.len()));
    let rest = rest.split([';', '\\']).next()?.split("--").next()?;
    let rest = rest.split_once(']').map_or(rest, |it| it.1);
    let fold = |name: &str| name.to_lowercase().replace(['-', '.'], "_");
    let inner = rest.trim().trim_matches(['(', ')']);
    (fold(written) == fold(name)).then_some(if inner.is_empty() { &rest[..0] } else { inner })
}

impl Pin {
    /// What it allows, if that can be told.
    pub fn range(&self, text: &str) -> Option<Range> {
        let written = self.span.text(text);
        match written.rsplit_once([' ', '\t']) {
            Some((path, version)) if path.contains('/') => Range::parse(version),
            _ => Range::parse(written),
        }
    }

    pub fn moved(&self, text: &str, package: &Package, to: &Version) -> Option<Edit> {
        let new = match self.syntax {
            Syntax::Go => format!("{} v{to}", package.go_module(to.major)),
            Syntax::Fixed => return None,
            syntax => range::moved(self.span.text(text), to, syntax == Syntax::Pip)?,
        };
        Some(Edit::replace(self.span, new))
    }
}

/// The version in a folder's lock file.
pub fn locked(
    fs: &dyn FileSystem,
    dir: &Path,
    runtime: Runtime,
    package: &Package,
) -> Option<Version> {
    let python = format!("name = \"{}\"", package.python.replace('_', "-"));
    let node = &package.node;
    let entries = match runtime {
        Runtime::Node => vec![
            ("package-lock.json", format!("\"node_modules/{node}\":")),
            ("yarn.lock", format!("\"{node}@")),
            ("pnpm-lock.yaml", format!("'{node}':")),
        ],
        Runtime::Python => vec![("uv.lock", python.clone()), ("poetry.lock", python)],
        _ => Vec::new(),
    };
    entries.iter().find_map(|(file, opening)| {
        let text = fs.text(&underpin_edit::files::join(dir, file)).ok()?;
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let mut openings = (0..lines.len()).filter(|&at| lines[at].starts_with(opening));
        // With two versions locked, which one the program gets is not known.
        let at = openings
            .next()
            .filter(|_| *file != "yarn.lock" || openings.next().is_none())?;
        let version = lines[at..]
            .iter()
            .take(3)
            .find_map(|it| it.trim_start_matches('"').strip_prefix("version"))?;
        version
            .trim_start_matches(['"', ':', '=', ' '])
            .split(['"', '('])
            .next()?
            .parse()
            .ok()
    })
}
