//! What differs between the languages: how each is read, and how new code is spelled in it.

mod go;
mod node;
mod python;
mod reader;
mod spelling;
pub mod yaml;

use std::path::PathBuf;

use underpin_edit::{Edit, Error, Place, Span};
use underpin_syntax::go::is_major;
use underpin_syntax::{Language, Tree};

use self::spelling::{bare_item, placed};
use super::api::Role;
use super::build::Builder;
use super::tree::{Call, File, Id, Key, Program};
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
        let (name, sdk) = (&rules.package, &rules.sdk);
        let go = || {
            format!(
                "github.com/pulumi/pulumi-{name}/sdk/go/{}",
                name.replace('-', "")
            )
        };
        Self {
            name: name.clone(),
            node: sdk.node_name(name),
            python: sdk.python_name(name),
            go: without_major(&sdk.go.clone().unwrap_or_else(go)),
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
    let mut parts: Vec<_> = path.split('/').collect();
    let module = parts
        .iter()
        .position(|it| *it == "go")
        .unwrap_or(parts.len());
    if parts[..module].last().is_some_and(|it| is_major(it)) {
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
