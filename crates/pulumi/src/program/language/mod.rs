//! What differs between the languages: how each is read, and how new code is spelled in it.

mod go;
mod node;
mod python;
pub mod yaml;

use std::path::PathBuf;

use underpin_edit::{Edit, Error, Place, Span};
use underpin_syntax::{Language, Node, Tree};

use super::api::Role;
use super::build::Builder;
use super::tree::{Call, Entry, Expr, File, Id, Key, Program, Sink};
use crate::Token;
use crate::rules::{Kind, Rules, Runtime, Type};

/// A file that was parsed.
pub struct Source {
    pub path: PathBuf,
    syntax: Syntax,
}

enum Syntax {
    Code(Tree),
    /// YAML, which is parsed again when it is read, or a manifest.
    Plain(String),
}

/// The names that a package's SDKs are imported by.
#[derive(Clone, Debug)]
pub struct Package {
    pub name: String,
    pub node: String,
    pub python: String,
    /// The path of the top package, with no major version in it.
    pub go: String,
    /// The program's own Go modules, each with its folder.
    pub go_modules: Vec<(String, PathBuf)>,
}

/// A value that changes between one item and a list.
#[derive(Clone)]
pub struct Shape<'a> {
    pub program: &'a Program<'a>,
    pub file: &'a File<'a>,
    pub span: Span,
    /// Its type in the new version.
    pub item: Type,
    pub optional: bool,
    /// Whether it cannot be an `Output`.
    pub plain: bool,
}

/// What is written before and after an expression.
pub type Around = (String, String);

pub trait Dialect {
    fn runtime(&self) -> Runtime;

    /// A member's dotted names. Any two members of a kind have the same roles in the same order.
    fn names(&self, kind: Kind, token: &Token) -> Vec<(String, Role)>;

    /// The name of a property.
    fn spell(&self, name: &str) -> String {
        name.to_owned()
    }

    fn separator(&self) -> &'static str {
        "."
    }

    fn null(&self) -> &'static str;

    fn can_call(&self, role: Role, _: &Call) -> bool {
        matches!(role, Role::Construct | Role::Get | Role::Invoke { .. })
    }

    /// The arguments of a call that hold inputs, or `None` if that cannot be told.
    fn inputs(&self, _: &Program, role: Role, call: &Call) -> Option<Vec<Id>> {
        let position = match role {
            Role::Construct => 1,
            Role::Get => 2,
            _ => 0,
        };
        placed(call, position + usize::from(self.runtime() == Runtime::Go))
    }

    /// Whether a keyword argument holds all the inputs.
    fn is_inputs(&self, _key: &str) -> bool {
        false
    }

    /// The literal inside a value, and what a string needs around it in that place.
    fn literal(&self, _: &Program, value: Id) -> (Id, Around) {
        (value, Around::default())
    }

    /// Makes a list of the value of a key.
    fn wrap(&self, shape: &Shape, key: &Key, value: Id) -> Option<Vec<Edit>>;

    /// Replaces a list by its one item.
    fn unwrap(&self, program: &Program, list: Id, item: Id) -> Option<Vec<Edit>> {
        bare_item(program, list, item)
    }

    /// Reads the one item of what is now a list. `is_descended` says that a property of it is read.
    fn first(&self, shape: &Shape, is_descended: bool) -> Option<Around>;

    /// Reads what is now one item as a list.
    fn listed(&self, shape: &Shape) -> Option<Around>;

    /// Whether what is now one item has the type that item 0 of the list had.
    fn can_drop_index(&self, _: &Shape) -> bool {
        true
    }

    /// Gives the resource that a call makes an alias for its old type.
    fn alias(&self, program: &Program, call: Id, old: &Token) -> Option<Vec<Edit>>;
}

pub fn dialect(runtime: Runtime) -> &'static dyn Dialect {
    match runtime {
        Runtime::Node => &node::Node,
        Runtime::Python => &python::Python,
        Runtime::Go => &go::Go,
        Runtime::Yaml => &yaml::Yaml,
    }
}

impl Source {
    pub fn plain(path: PathBuf, text: String) -> Self {
        let syntax = Syntax::Plain(text);
        Self { path, syntax }
    }

    pub fn parse(path: PathBuf, text: String) -> Result<Self, Error> {
        let refuse = |message: String, span| {
            let file = path.clone();
            Error::new(message).at(Place { file, span })
        };
        let syntax = match Language::of(&path) {
            Some(language) => Syntax::Code(
                Tree::parse(language, text).map_err(|it| refuse(it.to_string(), it.span()))?,
            ),
            None => {
                if path
                    .extension()
                    .is_some_and(|it| it == "yaml" || it == "yml")
                {
                    underpin_yaml::parse(&text).map_err(|it| refuse(it.message, it.span))?;
                }
                Syntax::Plain(text)
            }
        };
        Ok(Self { path, syntax })
    }

    pub fn text(&self) -> &str {
        match &self.syntax {
            Syntax::Code(tree) => tree.text(),
            Syntax::Plain(text) => text,
        }
    }

    pub fn tree(&self) -> Option<&Tree> {
        match &self.syntax {
            Syntax::Code(tree) => Some(tree),
            Syntax::Plain(_) => None,
        }
    }
}

impl Package {
    pub fn of(rules: &Rules) -> Self {
        let (name, sdk) = (&rules.package, rules.sdk.clone());
        let go = || {
            format!(
                "github.com/pulumi/pulumi-{name}/sdk/go/{}",
                name.replace('-', "")
            )
        };
        Self {
            name: name.clone(),
            node: sdk.node.unwrap_or_else(|| format!("@pulumi/{name}")),
            python: (sdk.python).unwrap_or_else(|| format!("pulumi_{}", name.replace('-', "_"))),
            go: without_major(&sdk.go.unwrap_or_else(go)),
            go_modules: Vec::new(),
        }
    }

    /// Whether a text may import the package. This only tells which projects to report on.
    pub fn may_be_in(&self, text: &str, runtime: Runtime) -> bool {
        let name = match runtime {
            Runtime::Node => self.node.clone(),
            Runtime::Python => self.python.clone(),
            Runtime::Go => self.go_module(0),
            Runtime::Yaml => return false,
        };
        let is_whole =
            |rest: &str| !rest.starts_with(|it: char| it.is_alphanumeric() || "-_".contains(it));
        text.split(&name).skip(1).any(is_whole)
    }

    /// The path of the Go module, for a major version.
    pub fn go_module(&self, major: u32) -> String {
        let module = self.go.rsplit_once("/go/").map_or(&*self.go, |it| it.0);
        match major {
            0 | 1 => module.to_owned(),
            _ => format!("{module}/v{major}"),
        }
    }
}

/// A Go path, less the major version of its module.
pub fn without_major(path: &str) -> String {
    let is_major = |it: &&str| {
        it.strip_prefix('v')
            .is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let mut parts: Vec<_> = path.split('/').collect();
    let module = parts
        .iter()
        .position(|it| *it == "go")
        .unwrap_or(parts.len());
    if parts[..module].last().is_some_and(is_major) {
        parts.remove(module - 1);
    }
    parts.join("/")
}

/// Also gives the first place in each file that the grammar does not know.
pub fn lower<'s>(
    runtime: Runtime,
    sources: &[&'s Source],
    package: &Package,
) -> (Program<'s>, Vec<(usize, Span)>) {
    let file = |source: &&'s Source| File {
        path: source.path.clone(),
        text: source.text(),
        ..File::default()
    };
    let mut builder = Builder::new(runtime, sources.iter().map(file).collect());
    let mut unread = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let exports = builder.open(index);
        let Some(tree) = source.tree() else {
            yaml::lower(&mut builder, source.text(), package);
            continue;
        };
        unread.extend(tree.error().map(|span| (index, span)));
        match runtime {
            Runtime::Python => python::lower(&mut builder, tree.root(), package),
            Runtime::Go => go::lower(&mut builder, tree.root(), package),
            _ => node::lower(&mut builder, tree.root(), package, exports),
        }
    }
    (builder.finish(super::flow::is_built_in), unread)
}

/// What the readers of the three grammars do alike.
trait Reader<'s> {
    fn builder(&mut self) -> &mut Builder<'s>;

    fn expr(&mut self, node: Node) -> Id;

    /// A part that the grammar requires, and that a syntax error may have left out.
    fn part(&mut self, node: Node, part: Option<Node>) -> Id {
        match part {
            Some(part) => self.expr(part),
            None => self.builder().add(node.span(), Expr::Unknown),
        }
    }

    fn field(&mut self, node: Node, field: &str) -> Id {
        self.part(node, node.field(field))
    }

    fn statements(&mut self, node: Node) {
        for child in node.children() {
            self.expr(child);
        }
    }

    /// Sends the values of all the children to a sink.
    fn consume(&mut self, node: Node, sink: Sink) {
        for child in node.children() {
            let value = self.expr(child);
            self.builder().sink(value, sink);
        }
    }

    /// A member if the index is a constant, or else any element.
    fn index(&mut self, node: Node, base: Id, index: Id) -> Expr {
        use super::tree::Style;
        match self.builder().program.expr(index) {
            Expr::Text(text, span) => Expr::Member(base, Key::new(text, *span, Style::Written)),
            Expr::Constant(text) if text.parse::<u32>().is_ok() => {
                Expr::Member(base, Key::new(text, node.span(), Style::Position))
            }
            _ => Expr::Element(base),
        }
    }

    /// An entry under a key that is an expression.
    fn keyed(&mut self, key: Node, value: Id) -> Entry {
        use super::tree::Style;
        let key = self.expr(key);
        match self.builder().program.expr(key) {
            Expr::Text(text, span) => Entry::Keyed(Key::new(text, *span, Style::Written), value),
            _ => Entry::Item(value),
        }
    }
}

/// A quoted string: a [`Expr::Text`] if it is one piece of plain text.
fn string(node: Node, contents: &[&str]) -> Expr {
    let mut parts = node
        .children()
        .filter(|it| !["string_start", "string_end"].contains(&it.kind()));
    match (parts.next(), parts.next()) {
        (Some(part), None) if contents.contains(&part.kind()) && part.child(0).is_none() => {
            Expr::Text(part.text().to_owned(), part.span())
        }
        _ => Expr::Present,
    }
}

fn placed(call: &Call, position: usize) -> Option<Vec<Id>> {
    let before = call.arguments.iter().take(position + 1);
    let is_open = before.clone().any(|it| matches!(it, Entry::Spread(_)));
    (!is_open).then(|| call.argument(position).into_iter().collect())
}

/// A comment between the brackets and the item would be lost, so it stops the edit.
fn bare_item(program: &Program, list: Id, item: Id) -> Option<Vec<Edit>> {
    let (outer, inner) = (program.span(list), program.span(item));
    let text = program.file(list).text;
    let gaps = [outer.start..inner.start, inner.end..outer.end];
    let mut gaps = gaps
        .iter()
        .map(|gap| text.get(gap.start as usize..gap.end as usize));
    let is_bare = gaps.all(|gap| gap.is_some_and(|gap| !gap.contains(['#', '/'])));
    is_bare.then(|| vec![Edit::replace(outer, inner)])
}

fn surround(span: Span, before: &str, after: &str) -> Vec<Edit> {
    let code = underpin_edit::Code::from(before).then(span).then(after);
    vec![Edit::replace(span, code)]
}

fn around(before: &str, after: &str) -> Option<Around> {
    Some((before.to_owned(), after.to_owned()))
}

/// Whether an expression can be written twice.
fn is_path(program: &Program, id: Id) -> bool {
    let is_word = |it: char| it.is_alphanumeric() || "_$.".contains(it);
    program.text(id).chars().all(is_word)
}

/// Where a further argument goes in a call.
fn end_of_arguments(program: &Program, call: &Call) -> Option<u32> {
    let named = call.named.and_then(|it| program.record(it)).into_iter();
    let entries = call
        .arguments
        .iter()
        .chain(named.flat_map(|it| &it.entries));
    entries.map(|it| program.span(it.value()).end).max()
}

fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

fn dotted(parts: &[&str]) -> String {
    parts.join(".").replace('/', ".")
}
