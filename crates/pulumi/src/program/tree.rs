//! Programs of every language, reduced to how values move.

use std::path::PathBuf;

use underpin_edit::Span;

/// What the path of a [`Expr::Name`] starts with, if it is from the package that is upgraded.
pub const SDK: &str = "#sdk";
/// The same for Pulumi's own SDK.
pub const CORE: &str = "#core";
/// The same for any other Pulumi package.
pub const PACKAGE: &str = "#package";
/// The member of a class that constructs it.
pub const NEW: &str = "#new";
/// The member of a class that holds what `this` may be in its methods.
pub const THIS: &str = "#this";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub usize);

#[derive(Debug, Default)]
pub struct Program<'s> {
    pub files: Vec<File<'s>>,
    pub nodes: Vec<Node>,
}

#[derive(Debug, Default)]
pub struct File<'s> {
    pub path: PathBuf,
    pub text: &'s str,
    /// Pulumi's modules that the file imports whole, each with its local name.
    pub imports: Vec<(Vec<String>, String)>,
    /// Whether it imports the SDK or a file of the program, or is imported.
    pub is_linked: bool,
    pub is_imported: bool,
}

#[derive(Debug)]
pub struct Node {
    pub file: usize,
    pub span: Span,
    pub parent: Option<Id>,
    pub expr: Expr,
}

#[derive(Clone, Debug)]
pub enum Expr {
    Null,
    /// A string without escapes or holes. The span is that of its contents.
    Text(String, Span),
    /// A number or a boolean, as JSON spells it.
    Constant(String),
    /// Any other value that is not null, and holds nothing of the SDK.
    Present,
    Unknown,
    /// An import or a global.
    Name(Vec<String>),
    /// A variable, a use of one, or a choice such as `a ?? b`.
    Either(Vec<Id>),
    /// The results of a conditional. Each can be edited alone.
    Branches(Vec<Id>),
    /// Parentheses, `await`, `&` and the like.
    Same(Id),
    Member(Id, Key),
    /// Any item of a list or a map.
    Element(Id),
    /// One of the results of a Go function.
    Nth(Id, usize),
    Record(Record),
    Store(Id, Entry),
    Call(Call),
    Function(Function),
    /// A value of the type that a name stands for.
    Instance(Id),
    /// The same, as the type of a Go composite literal.
    Literal(Id),
    /// An `Output` of a value.
    Lifted(Id),
    Declared {
        value: Id,
        ty: Id,
    },
    Sink(Id, Sink),
}

/// Where a value goes when the program is done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sink {
    /// To code that reads no property by its name.
    Used,
    /// To a Pulumi package.
    Handed,
    /// To the stack's outputs, or to a library's users.
    Exported,
    /// To code that cannot be seen.
    Lost,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub text: String,
    /// The name alone, without quotes.
    pub span: Span,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Written,
    /// The `a` of `{ a: b } = x`, or of `import a as b`.
    Pattern,
    /// `{ a }`, which is the name of a variable too.
    Shorthand,
    /// `import a`, which is the name of a variable too.
    Imported,
    /// Its value is not written for it alone, as in `x.a += b` or `[x.a] = b`.
    Entangled,
    /// A constant index.
    Position,
    /// It has no text of its own.
    Implied,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub form: Form,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Object,
    List,
    /// The results of a Go function.
    Results,
    /// A class, an interface or a struct. It stands for its instances too.
    Class,
    Module,
}

#[derive(Clone, Debug)]
pub enum Entry {
    Keyed(Key, Id),
    /// An item of a list, or a value under a computed key.
    Item(Id),
    /// Also a base class.
    Spread(Id),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub callee: Id,
    pub arguments: Vec<Entry>,
    /// The record of Python's keyword arguments.
    pub named: Option<Id>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub parameters: Vec<Parameter>,
    pub result: Id,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub takes: Takes,
    /// What callers give.
    pub given: Id,
    /// The same with its declared type.
    pub seen: Id,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    One(String),
    Rest,
    Keywords,
}

impl Key {
    pub fn new(text: &str, span: Span, style: Style) -> Self {
        Self {
            text: text.to_owned(),
            span,
            style,
        }
    }

    pub fn implied(text: &str) -> Self {
        Self::new(text, Span::default(), Style::Implied)
    }
}

impl Entry {
    pub fn value(&self) -> Id {
        match self {
            Self::Keyed(_, value) | Self::Item(value) | Self::Spread(value) => *value,
        }
    }

    pub fn key(&self) -> Option<&Key> {
        match self {
            Self::Keyed(key, _) => Some(key),
            _ => None,
        }
    }
}

impl Call {
    /// `None` too where a spread leaves the position open.
    pub fn argument(&self, position: usize) -> Option<Id> {
        let before = self.arguments.get(..=position)?;
        let is_placed = before.iter().all(|it| matches!(it, Entry::Item(_)));
        is_placed.then(|| before[position].value())
    }

    pub fn values(&self) -> impl Iterator<Item = Id> {
        self.arguments.iter().map(Entry::value).chain(self.named)
    }
}

impl File<'_> {
    pub fn local_name(&self, path: &[&str]) -> Option<&str> {
        let import = self.imports.iter().find(|(known, _)| known == path)?;
        Some(&import.1)
    }
}

impl<'s> Program<'s> {
    /// The solver makes lists of its own, which have an id and no node.
    pub fn expr(&self, id: Id) -> &Expr {
        self.nodes.get(id.0).map_or(&Expr::Unknown, |it| &it.expr)
    }

    pub fn span(&self, id: Id) -> Span {
        self.nodes[id.0].span
    }

    pub fn file(&self, id: Id) -> &File<'s> {
        &self.files[self.nodes[id.0].file]
    }

    pub fn text(&self, id: Id) -> &'s str {
        self.span(id).text(self.file(id).text)
    }

    pub fn parent(&self, id: Id) -> Option<Id> {
        self.nodes[id.0].parent
    }

    pub fn exprs(&self) -> impl Iterator<Item = (Id, &Expr)> {
        let numbered = self.nodes.iter().enumerate();
        numbered.map(|(index, node)| (Id(index), &node.expr))
    }

    pub fn record(&self, id: Id) -> Option<&Record> {
        match self.expr(id) {
            Expr::Record(record) => Some(record),
            _ => None,
        }
    }

    pub fn form(&self, id: Id) -> Option<Form> {
        self.record(id).map(|record| record.form)
    }

    pub fn call(&self, id: Id) -> Option<&Call> {
        match self.expr(id) {
            Expr::Call(call) => Some(call),
            _ => None,
        }
    }

    /// What stands inside parentheses, casts and the like.
    pub fn peel(&self, id: Id) -> Id {
        match self.expr(id) {
            Expr::Same(inner) | Expr::Declared { value: inner, .. } => self.peel(*inner),
            _ => id,
        }
    }

    /// The call of which this node is the callee.
    pub fn called(&self, id: Id) -> Option<(Id, &Call)> {
        let parent = self.parent(id)?;
        let call = self.call(parent).filter(|call| call.callee == id)?;
        Some((parent, call))
    }

    /// The member that is read from this node, and the node with the parentheses around it.
    pub fn then(&self, id: Id) -> Option<(Id, &Key, Id)> {
        let parent = self.parent(id)?;
        match self.expr(parent) {
            Expr::Same(_) => self.then(parent),
            Expr::Member(_, key) if matches!(key.style, Style::Written | Style::Position) => {
                Some((parent, key, id))
            }
            _ => None,
        }
    }
}
