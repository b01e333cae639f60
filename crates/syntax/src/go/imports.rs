//! Reads a file's imports, and changes them in the order that gofmt keeps.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Code, Edit, Span};

use super::{Scopes, extent, quote, selector, string};
use crate::Node;

#[derive(Clone, Copy, Debug)]
pub struct Import<'t> {
    pub spec: Node<'t>,
    pub path: &'t str,
    /// The name before the path, which may be `.` or `_`.
    pub alias: Option<&'t str>,
}

impl<'t> Import<'t> {
    /// The name by which the file refers to the package.
    pub fn name(&self) -> &'t str {
        self.alias.unwrap_or_else(|| package_name(self.path))
    }
}

/// Whether a part of a path is the major version of a module. Versions 0 and 1 have none.
pub fn is_major(part: &str) -> bool {
    let number = part.strip_prefix('v').and_then(|it| it.parse::<u32>().ok());
    number.is_some_and(|it| it > 1)
}

/// The name that a package has by convention: the end of its path, without a major version.
pub fn package_name(path: &str) -> &str {
    let mut parts = path.rsplit('/');
    parts.find(|part| !is_major(part)).unwrap_or(path)
}

#[derive(Debug)]
pub struct Imports<'t> {
    root: Node<'t>,
    pub all: Vec<Import<'t>>,
}

/// Paths are those of the file as it is.
#[derive(Debug, Default)]
pub struct ImportChanges {
    /// Old path to new.
    pub moved: BTreeMap<String, String>,
    /// The `spec` of each import to delete, by its span.
    pub dropped: BTreeSet<Span>,
    /// Path to alias.
    pub added: BTreeMap<String, Option<String>>,
}

/// One import as it will be written.
struct Line<'a> {
    path: &'a str,
    alias: Option<&'a str>,
    code: Code,
}

impl<'t> Imports<'t> {
    pub fn of(root: Node<'t>) -> Self {
        let specs = declarations(root).flat_map(Node::descendants);
        let all = specs.filter_map(|spec| {
            Some(Import {
                spec: spec.of_kind("import_spec")?,
                path: string(spec.field("path")?)?,
                alias: spec.field("name").map(Node::text),
            })
        });
        Self {
            root,
            all: all.collect(),
        }
    }

    /// The import that `package.Member` goes through, unless a local hides it. `name_of` is
    /// [`Import::name`], unless the caller knows the packages better.
    pub fn resolve(
        &self,
        node: Node<'t>,
        scopes: &Scopes<'t>,
        name_of: impl Fn(&Import<'t>) -> &'t str,
    ) -> Option<&Import<'t>> {
        let (package, _) = selector(node)?;
        let is_name = matches!(package.kind(), "identifier" | "package_identifier");
        let name = is_name.then(|| package.text())?;
        let import = self.all.iter().find(|import| name_of(import) == name)?;
        let hidden = scopes.lookup(name, package.span().start);
        hidden.is_none().then_some(import)
    }

    /// Disjoint edits. A new import joins the group whose paths are most like its own.
    pub fn edits(&self, changes: &ImportChanges) -> Vec<Edit> {
        let groups: Vec<&[Import]> = self
            .all
            .chunk_by(|a, b| self.are_neighbours(a, b))
            .collect();
        let mut joining: Vec<Vec<Line>> = groups.iter().map(|_| Vec::new()).collect();
        let mut homeless = Vec::new();
        for (path, alias) in &changes.added {
            let code = match alias {
                Some(alias) => format!("\t{alias} {}\n", quote(path)),
                None => format!("\t{}\n", quote(path)),
            };
            let line = Line {
                path,
                alias: alias.as_deref(),
                code: code.into(),
            };
            let likeness = |other: &Import| {
                let shared = path.bytes().zip(other.path.bytes());
                (is_standard(path) == is_standard(other.path)
                    && other.path != "C"
                    && self.has_own_line(other))
                .then(|| shared.take_while(|(a, b)| a == b).count())
            };
            let scores = groups.iter().enumerate().rev();
            let best = scores
                .filter_map(|(at, group)| Some((at, group.iter().filter_map(likeness).max()?)));
            match best.max_by_key(|&(_, score)| score) {
                Some((at, _)) => joining[at].push(line),
                None => homeless.push(line),
            }
        }
        let (mut first, mut last): (Vec<_>, Vec<_>) = homeless
            .into_iter()
            .partition(|line| is_standard(line.path));
        let can_host = |group: &&[Import]| group[0].path != "C" && self.has_own_line(&group[0]);
        let hosts = (
            groups.iter().position(can_host),
            groups.iter().rposition(can_host),
        );
        let mut edits = Vec::new();
        for (at, (group, joining)) in groups.iter().zip(joining).enumerate() {
            let taken = |host, lines: &mut Vec<_>| {
                if host == Some(at) {
                    std::mem::take(lines)
                } else {
                    Vec::new()
                }
            };
            let sections = [
                taken(hosts.0, &mut first),
                joining,
                taken(hosts.1, &mut last),
            ];
            edits.extend(self.group_edits(group, changes, sections));
        }
        if !(first.is_empty() && last.is_empty()) {
            let header = self
                .root
                .children()
                .take_while(|node| matches!(node.kind(), "package_clause" | "import_declaration"));
            let end = header
                .last()
                .map_or(0, |node| node.span().lines(self.source()).end);
            let code = Code::from("\nimport (\n")
                .then(joined([first, last]))
                .then(")\n");
            edits.push(Edit::insert(end, code));
        }
        for declaration in declarations(self.root) {
            let span = declaration.span().lines(self.source());
            let inside = |edit: &Edit| span.contains(edit.span) && !edit.span.is_empty();
            let mut specs = declaration
                .descendants()
                .filter(|node| node.is("import_spec"));
            if edits.iter().any(inside)
                && edits
                    .iter()
                    .all(|edit| !inside(edit) || edit.code.is_empty())
                && specs.all(|spec| changes.dropped.contains(&spec.span()))
            {
                edits.retain(|edit| !inside(edit));
                edits.push(Edit::delete(extent(declaration)));
            }
        }
        edits
    }

    /// `sections` has the new lines that go before the group, into it and after it.
    fn group_edits<'a>(
        &self,
        group: &[Import<'a>],
        changes: &'a ImportChanges,
        mut sections: [Vec<Line<'a>>; 3],
    ) -> Vec<Edit> {
        let is_dropped = |import: &Import| changes.dropped.contains(&import.spec.span());
        let is_changed =
            |import: &Import| is_dropped(import) || changes.moved.contains_key(import.path);
        let grows = sections.iter().any(|lines| !lines.is_empty());
        let spec = group[0].spec;
        let is_listed = spec
            .parent()
            .is_some_and(|list| list.is("import_spec_list"));
        let moved = |import: &Import| {
            Some((
                import.spec.field("path")?.span(),
                changes.moved.get(import.path)?,
            ))
        };
        if !grows && !group.iter().any(is_changed) {
            return Vec::new();
        }
        let can_be_sorted = is_listed && self.has_own_line(&group[0]);
        if !grows && !can_be_sorted {
            let edit = match moved(&group[0]) {
                Some((span, path)) if !is_dropped(&group[0]) => Edit::replace(span, quote(path)),
                _ => Edit::delete(extent(spec)),
            };
            return vec![edit];
        }
        for import in group.iter().filter(|import| !is_dropped(import)) {
            let rest =
                Span::at(import.spec.span().start).to(import.spec.span().lines(self.source()));
            let (path, code) = match moved(import) {
                Some((span, path)) => {
                    let before = Code::from(rest.to(Span::at(span.start)));
                    (
                        path.as_str(),
                        before.then(quote(path)).then(Span::at(span.end).to(rest)),
                    )
                }
                None => (import.path, rest.into()),
            };
            sections[1].push(Line {
                path,
                alias: import.alias,
                code: Code::from(if is_listed {
                    import.spec.indent()
                } else {
                    "\t"
                })
                .then(code),
            });
        }
        let span = spec
            .span()
            .to(group[group.len() - 1].spec.span())
            .lines(self.source());
        let code = match is_listed {
            true => joined(sections),
            false => Code::from("import (\n").then(joined(sections)).then(")\n"),
        };
        vec![Edit::replace(span, code)]
    }

    fn source(&self) -> &'t str {
        self.root.tree().text()
    }

    /// Whether the import's line has nothing else but a comment.
    fn has_own_line(&self, import: &Import) -> bool {
        let spec = import.spec;
        let line = spec.span().lines(self.source());
        let rest = Span::at(spec.span().end)
            .to(line)
            .text(self.source())
            .trim();
        let first = spec
            .parent()
            .filter(|parent| parent.is("import_declaration"));
        first.unwrap_or(spec).starts_line() && (rest.is_empty() || rest.starts_with("//"))
    }

    fn are_neighbours(&self, a: &Import, b: &Import) -> bool {
        let lines = |import: &Import| import.spec.span().lines(self.source());
        a.spec.parent() == b.spec.parent()
            && lines(a).end == lines(b).start
            && self.has_own_line(a)
            && self.has_own_line(b)
    }
}

fn declarations(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    root.children().filter(|node| node.is("import_declaration"))
}

fn is_standard(path: &str) -> bool {
    path.split('/')
        .next()
        .is_some_and(|host| !host.contains('.'))
}

/// Sorted sections, with a blank line between two.
fn joined<const N: usize>(sections: [Vec<Line>; N]) -> Code {
    let mut code = Code::default();
    for mut lines in sections.into_iter().filter(|lines| !lines.is_empty()) {
        if !code.is_empty() {
            code.push("\n");
        }
        lines.sort_by_key(|line| (line.path, line.alias));
        for line in lines {
            code.push(line.code);
        }
    }
    code
}
