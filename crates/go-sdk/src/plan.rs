//! Collects the edits and findings of all rules for one module.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use underpin_edit::{Code, Edit, Outcome, Span};
use underpin_syntax::Node;
use underpin_syntax::go::{extent, package_name};

use crate::helpers::Helper;
use crate::program::{Meaning, Program};
use crate::rule::Rule;
use crate::{sdk, shape};

pub struct Plan<'a, 'p> {
    pub program: &'a Program<'p>,
    /// In the order of the program's files.
    pub files: Vec<FilePlan>,
    pub helpers: BTreeSet<Helper>,
    /// Other files to create, by their paths in the module.
    pub drafts: BTreeMap<PathBuf, String>,
    /// What to do after the steps that every upgrade has.
    pub steps: Vec<String>,
}

#[derive(Default)]
pub struct FilePlan {
    /// One may lie inside another. Of two on the same range, the later wraps the earlier.
    pub edits: Vec<Edit>,
    /// The ranges that a hole carries out of the edit that deletes them.
    pub carried: Vec<Span>,
    pub sites: Vec<Site>,
    /// The new path of each import that moves.
    pub moved: BTreeMap<String, String>,
    /// The new path of each package that new code refers to, by the name that it uses.
    pub needed: BTreeMap<String, String>,
    /// The start and the end of each range that is thrown away. They are disjoint.
    gone: BTreeMap<u32, u32>,
}

pub struct Site {
    pub rule: Rule,
    pub span: Span,
    pub problem: String,
    pub outcome: Outcome,
}

pub fn fixed(action: impl Into<String>) -> Outcome {
    let action = action.into();
    Outcome::Fixed {
        action,
        notable: false,
    }
}

/// A fix that takes something of the user's away.
pub fn notable(action: impl Into<String>) -> Outcome {
    let action = action.into();
    Outcome::Fixed {
        action,
        notable: true,
    }
}

/// The compiler or the SDK refuses the code until a person acts.
pub fn broken(next: impl Into<String>) -> Outcome {
    let next = next.into();
    Outcome::Manual {
        next,
        invalid: true,
    }
}

/// The code builds, and may not do what it did.
pub fn review(next: impl Into<String>) -> Outcome {
    let next = next.into();
    Outcome::Manual {
        next,
        invalid: false,
    }
}

pub fn deprecated(next: impl Into<String>) -> Outcome {
    Outcome::Deprecated { next: next.into() }
}

pub fn note(next: impl Into<String>) -> Outcome {
    let next = Some(next.into());
    Outcome::Note { next }
}

impl<'a, 'p> Plan<'a, 'p> {
    pub fn new(program: &'a Program<'p>) -> Self {
        Self {
            program,
            files: program.files.iter().map(|_| FilePlan::default()).collect(),
            helpers: BTreeSet::new(),
            drafts: BTreeMap::new(),
            steps: Vec::new(),
        }
    }

    pub fn file(&mut self, node: Node) -> &mut FilePlan {
        &mut self.files[self.program.index(node)]
    }

    /// Whether an earlier rule threw the node away.
    pub fn is_gone(&self, node: Node) -> bool {
        let gone = &self.files[self.program.index(node)].gone;
        let before = gone.range(..=node.span().start).next_back();
        before.is_some_and(|(_, &end)| node.span().end <= end)
    }

    pub fn report(&mut self, rule: Rule, at: Node, problem: impl Into<String>, outcome: Outcome) {
        if !self.is_gone(at) {
            let text = at.text().lines().next().unwrap_or_default().trim_end();
            let start = at.span().start as usize;
            self.file(at).sites.push(Site {
                rule,
                span: Span::new(start, start + text.len()),
                problem: problem.into(),
                outcome,
            });
        }
    }

    /// `near` is any node of the file.
    pub fn edit(&mut self, near: Node, edit: Edit) {
        if !self.is_gone(near) {
            self.file(near).edits.push(edit);
        }
    }

    /// Later rules still see the node, whose holes carry their edits.
    pub fn rewrite(&mut self, node: Node, code: impl Into<Code>) {
        self.edit(node, Edit::replace(node.span(), code));
    }

    /// Later rules pass the node over.
    pub fn replace(&mut self, node: Node, text: impl Into<String>) {
        self.rewrite(node, text.into());
        self.discard(node);
    }

    pub fn wrap(&mut self, node: Node, before: &str, after: &str) {
        self.rewrite(node, Code::from(before).then(node.span()).then(after));
    }

    /// Deletes a statement or an element.
    pub fn delete(&mut self, node: Node) {
        self.edit(node, Edit::delete(extent(node)));
        self.discard(node);
    }

    /// Deletes a statement or an element, of which a hole elsewhere carries one part.
    pub fn move_out(&mut self, node: Node, part: Node) {
        let (whole, part) = (extent(node), part.span());
        self.file(node).edits.push(Edit::delete(whole));
        self.file(node).carried.push(part);
        self.file(node)
            .gone
            .extend([(whole.start, part.start), (part.end, whole.end)]);
    }

    /// A node's place, for a message about another.
    pub fn place(&self, node: Node) -> String {
        let source = self.program.file(node).source;
        let before = &source.tree.text()[..node.span().start as usize];
        let name = source.path.file_name().unwrap_or_default();
        format!("{}:{}", name.display(), before.matches('\n').count() + 1)
    }

    /// Records that an edit leaves the node out.
    pub fn discard(&mut self, node: Node) {
        if !self.is_gone(node) {
            let (gone, span) = (&mut self.file(node).gone, node.span());
            gone.extract_if(span.start..span.end, |_, _| true)
                .for_each(drop);
            gone.insert(span.start, span.end);
        }
    }

    /// Puts text before the first item in parentheses.
    pub fn prepend(&mut self, list: Node, item: &str) {
        let edit = match list.child(0) {
            Some(first) if first.starts_line() => {
                Edit::insert(first.span().start, format!("{item},\n{}", first.indent()))
            }
            Some(_) => Edit::insert(list.span().start + 1, format!("{item}, ")),
            None => Edit::insert(list.span().start + 1, item),
        };
        self.edit(list, edit);
    }

    /// Whether each local variable is still read without this node, as Go demands.
    pub fn can_drop(&self, node: Node<'p>) -> bool {
        self.can_drop_with(node, &HashSet::new())
    }

    /// The same, where other nodes are to go too.
    pub fn can_drop_with(&self, node: Node<'p>, others: &HashSet<Node<'p>>) -> bool {
        let inside = |other: Node<'p>| {
            other
                .ancestors()
                .chain([other])
                .any(|outer| outer == node || others.contains(&outer))
        };
        let scopes = &self.program.file(node).scopes;
        let names = node.descendants().filter(|name| name.is("identifier"));
        let mut locals = names
            .filter_map(|name| scopes.declaration(name))
            .filter(|&name| !inside(name));
        locals.all(|name| {
            let is_read = |&other: &Node<'p>| {
                !inside(other) && !self.is_gone(other) && shape::assignment(other).is_none()
            };
            let is_parameter = name
                .parent()
                .is_some_and(|parent| parent.kind().ends_with("parameter_declaration"));
            is_parameter
                || self
                    .program
                    .references(name)
                    .is_ok_and(|uses| uses.iter().any(is_read))
        })
    }

    /// `package.Member` as it must be written at a node, where the package is then imported.
    pub fn qualified(&mut self, at: Node<'p>, path: &str, member: &str) -> String {
        let (program, is_gone) = (self.program, self.is_gone(at));
        let (file, plan) = (program.file(at), self.file(at));
        let is_hidden = |name: &str| file.scopes.lookup(name, at.span().start).is_some();
        let imports = file.imports.all.iter();
        let same = imports.clone().filter(|import| {
            plan.moved
                .get(import.path)
                .map_or(import.path, String::as_str)
                == path
        });
        let mut present = same
            .map(|import| program.import_name(import))
            .filter(|&name| name != "_" && name != ".");
        let name = match present.find(|name| !is_hidden(name)) {
            Some(name) => name.to_owned(),
            None => {
                let plain = if path == sdk::TESTING {
                    "testinginterface"
                } else {
                    package_name(path)
                };
                let is_free = |name: &str| {
                    !file.scopes.declares(name)
                        && program.declared(file.package, "", name).is_empty()
                        && imports
                            .clone()
                            .all(|import| program.import_name(import) != name)
                };
                shape::free_name(plain, is_free)
            }
        };
        if !is_gone {
            plan.needed.insert(name.clone(), path.to_owned());
        }
        format!("{name}.{member}")
    }

    pub fn sdk(&mut self, at: Node<'p>, (package, member): sdk::Name) -> String {
        self.qualified(at, &format!("{}/{package}", sdk::V2), member)
    }

    /// A function of the package that stands in for version 1.
    pub fn helper(&mut self, at: Node<'p>, helper: Helper, function: &str) -> String {
        if !self.is_gone(at) {
            self.helpers.insert(helper);
        }
        self.qualified(at, &helper.import_path(self.program.module), function)
    }

    /// Gives `package.Member` another member of the same package.
    pub fn rename_member(&mut self, node: Node<'p>, member: &str) {
        if let Some((_, old)) = underpin_syntax::go::selector(node) {
            self.rewrite(old, member);
        }
    }

    /// The member of a package of the SDK that a node names.
    pub fn sdk_name(&self, node: Node<'p>) -> Option<sdk::Name<'p>> {
        match self.program.lookup(node)? {
            Meaning::Sdk(name) => Some(name),
            _ => None,
        }
    }
}
