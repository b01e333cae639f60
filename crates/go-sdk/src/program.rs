//! The files of one module, and what each name in them refers to.

use std::collections::HashMap;

use rayon::prelude::*;
use underpin_syntax::go::{Import, Imports, Scopes, selector};
use underpin_syntax::{Node, Tree};

use crate::load::{Module, Source};
use crate::sdk::{self, Name};
use crate::shape::{self, Field};

/// An import path and the name in the `package` clause, which sets external tests apart.
type PackageId<'p> = (&'p str, &'p str);

pub struct Program<'p> {
    pub module: &'p Module,
    pub files: Vec<File<'p>>,
    by_tree: HashMap<usize, usize>,
    /// The name of the package that each import path of the module gives.
    packages: HashMap<&'p str, &'p str>,
    /// By package, receiver and name. Files for different systems may each declare a name.
    declared: HashMap<(PackageId<'p>, &'p str, &'p str), Vec<Node<'p>>>,
    /// Every identifier by its text, in the order of the files and of their texts.
    identifiers: HashMap<&'p str, Vec<Node<'p>>>,
}

pub struct File<'p> {
    pub source: &'p Source,
    pub package: PackageId<'p>,
    pub imports: Imports<'p>,
    pub scopes: Scopes<'p>,
    /// Whether the code was written for the behaviour of version 1.
    pub is_v1: bool,
}

impl File<'_> {
    pub fn is_test(&self) -> bool {
        self.source
            .path
            .as_os_str()
            .as_encoded_bytes()
            .ends_with(b"_test.go")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning<'p> {
    /// The identifier that declares it in this module.
    Own(Node<'p>),
    Sdk(Name<'p>),
    /// A field or a method of a type of the SDK.
    Member(Name<'p>, &'p str),
    /// Go's own, or another module's.
    Foreign,
    Unknown,
}

fn address(tree: &Tree) -> usize {
    std::ptr::from_ref(tree).addr()
}

impl<'p> Program<'p> {
    pub fn new(module: &'p Module) -> Self {
        let mut files: Vec<File> = module.sources.par_iter().map(file).collect();
        // A file can reach the SDK's values with no import of its own.
        if files.iter().any(|file| file.is_v1) {
            for file in &mut files {
                file.is_v1 |= !file
                    .imports
                    .all
                    .iter()
                    .any(|import| import.path.starts_with(sdk::V2));
            }
        }
        let mut program = Self {
            module,
            files: Vec::new(),
            by_tree: HashMap::new(),
            packages: HashMap::new(),
            declared: HashMap::new(),
            identifiers: HashMap::new(),
        };
        for (index, file) in files.iter().enumerate() {
            let root = file.source.tree.root();
            program.by_tree.insert(address(root.tree()), index);
            if !file.package.1.ends_with("_test") && file.package.1 != "main" {
                program.packages.insert(file.package.0, file.package.1);
            }
            for (receiver, name) in root.children().flat_map(declared_names) {
                let key = (file.package, receiver, name.text());
                program.declared.entry(key).or_default().push(name);
            }
            for node in root.descendants() {
                if matches!(
                    node.kind(),
                    "identifier" | "field_identifier" | "package_identifier"
                ) {
                    program
                        .identifiers
                        .entry(node.text())
                        .or_default()
                        .push(node);
                }
            }
        }
        Self { files, ..program }
    }

    pub fn index(&self, node: Node) -> usize {
        self.by_tree[&address(node.tree())]
    }

    pub fn file(&self, node: Node) -> &File<'p> {
        &self.files[self.index(node)]
    }

    /// Every node of the module.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'p>> + use<'p> {
        let sources = self.module.sources.iter();
        sources.flat_map(|source| source.tree.root().descendants())
    }

    pub fn calls(&self) -> impl Iterator<Item = Node<'p>> + use<'p> {
        self.nodes().filter(|node| node.is("call_expression"))
    }

    /// The identifiers with this text, whatever they mean.
    pub fn spelled(&self, name: &str) -> &[Node<'p>] {
        self.identifiers.get(name).map_or(&[], Vec::as_slice)
    }

    /// Those of them inside a node.
    pub fn spelled_in(&self, name: &str, outer: Node) -> &[Node<'p>] {
        let all = self.spelled(name);
        let before = |offset| {
            all.partition_point(|&node| {
                (self.index(node), node.span().start) < (self.index(outer), offset)
            })
        };
        &all[before(outer.span().start)..before(outer.span().end)]
    }

    /// Each `x.name`, whatever `x` is.
    pub fn selections(&self, name: &str) -> impl Iterator<Item = Node<'p>> {
        let members = self
            .spelled(name)
            .iter()
            .filter(|node| node.role() == "field");
        members.filter_map(|node| node.parent())
    }

    /// Each use of something that the SDK declares, as a value.
    pub fn uses(&self, name: Name<'p>) -> impl Iterator<Item = Node<'p>> {
        self.selections(name.1)
            .filter(move |&node| self.meaning(node) == Meaning::Sdk(name))
    }

    /// Each field of this name in a literal of a type of the SDK.
    pub fn literal_fields(&self, owner: Name<'p>, name: &str) -> impl Iterator<Item = Field<'p>> {
        let keys = self
            .spelled(name)
            .iter()
            .filter_map(|&key| Field::around(key).filter(|field| field.key == key));
        keys.filter(move |field| self.literal_type(field.literal()).is(owner))
    }

    pub fn import_name(&self, import: &Import<'p>) -> &'p str {
        let own = self.packages.get(import.path).copied();
        import.alias.or(own).unwrap_or(import.name())
    }

    /// The import through which `package.Member` is reached.
    pub fn import_of(&self, node: Node<'p>) -> Option<&Import<'p>> {
        let File {
            imports, scopes, ..
        } = self.file(node);
        imports.resolve(node, scopes, |import| self.import_name(import))
    }

    pub fn declared(
        &self,
        package: PackageId<'p>,
        receiver: &'p str,
        name: &'p str,
    ) -> &[Node<'p>] {
        self.declared
            .get(&(package, receiver, name))
            .map_or(&[], Vec::as_slice)
    }

    /// What a name, or `package.Member`, refers to. It is `None` for any other node.
    pub fn lookup(&self, node: Node<'p>) -> Option<Meaning<'p>> {
        let in_package = |package, name| match self.declared(package, "", name) {
            [] => None,
            [only] => Some(Meaning::Own(*only)),
            _ => Some(Meaning::Unknown),
        };
        let imported = |path, name| in_package((path, self.packages.get(path)?), name);
        if let Some(import) = self.import_of(node) {
            let name = selector(node)?.1.text();
            let sdk = sdk::package(import.path).map(|(package, _)| Meaning::Sdk((package, name)));
            return sdk
                .or_else(|| imported(import.path, name))
                .or(Some(Meaning::Foreign));
        }
        let file = self.file(node);
        let mut dotted = file
            .imports
            .all
            .iter()
            .filter(|import| import.alias == Some("."));
        match node.kind() {
            "identifier" | "type_identifier" => (file.scopes.declaration(node).map(Meaning::Own))
                .or_else(|| in_package(file.package, node.text()))
                .or_else(|| dotted.find_map(|import| imported(import.path, node.text())))
                .or(Some(Meaning::Foreign)),
            "qualified_type" => Some(Meaning::Foreign),
            _ => None,
        }
    }

    /// The uses of what an identifier declares, or else a place that may be one.
    pub fn references(&self, declaration: Node<'p>) -> Result<Vec<Node<'p>>, Node<'p>> {
        let is_method = declaration.is("field_identifier");
        let is_scope = |node: &Node| node.is("block") || shape::is_function(*node);
        let is_local = self.file(declaration).scopes.declaration(declaration) == Some(declaration);
        let candidates = match declaration.ancestors().find(is_scope) {
            Some(scope) if is_local => self.spelled_in(declaration.text(), scope),
            _ => self.spelled(declaration.text()),
        };
        let mut found = Vec::new();
        for &name in candidates.iter().filter(|&&name| name != declaration) {
            let parent = name.parent().unwrap_or(name);
            let node = if name.role() == "field" { parent } else { name };
            let is_field_name = |field: Field<'p>| {
                field.key == name && !self.is_map(self.literal_type(field.literal()))
            };
            if is_method && parent.is("method_elem") {
                return Err(name);
            }
            if Field::around(name).is_some_and(is_field_name) || is_unbound_parameter(name) {
                continue;
            }
            match self.meaning(node) {
                Meaning::Own(other) if other == declaration => found.push(node),
                Meaning::Unknown if is_method && node != name => return Err(node),
                _ => {}
            }
        }
        Ok(found)
    }
}

/// A name in a function type, which declares nothing.
fn is_unbound_parameter(name: Node) -> bool {
    name.role() == "name"
        && name
            .parent()
            .is_some_and(|parent| parent.is("parameter_declaration"))
}

fn file(source: &Source) -> File<'_> {
    let root = source.tree.root();
    let clause = root.children().find(|node| node.is("package_clause"));
    let name = clause
        .and_then(|clause| clause.child(0))
        .map_or("", Node::text);
    let imports = Imports::of(root);
    let mut packages = imports
        .all
        .iter()
        .filter_map(|import| sdk::package(import.path));
    File {
        source,
        package: (&source.package, name),
        is_v1: packages.any(|(package, is_v1)| is_v1 && package != sdk::ENCRYPTION),
        scopes: Scopes::of(root),
        imports,
    }
}

/// The names that a declaration adds to its package, each with its receiver's type or `""`.
fn declared_names(declaration: Node<'_>) -> Vec<(&str, Node<'_>)> {
    match declaration.kind() {
        "var_declaration" | "var_spec_list" | "const_declaration" | "type_declaration" => {
            declaration.children().flat_map(declared_names).collect()
        }
        _ => {
            let mut receiver = declaration
                .field("receiver")
                .into_iter()
                .flat_map(Node::descendants);
            let receiver = receiver
                .find(|node| node.is("type_identifier"))
                .map_or("", Node::text);
            declaration
                .fields("name")
                .map(|name| (receiver, name))
                .collect()
        }
    }
}
