//! The one resolver of references. It follows providers' objects through a project, and records
//! where their attributes are read, and where they leave the code that we can see.
//!
//! Each expression is visited once. A module's variable holds what any of its callers passes.

mod blocks;
mod calls;
mod exprs;
mod value;

use underpin_edit::Span;
use underpin_hcl::{Expr, Name};
use underpin_interface::Type;

use crate::eval::Facts;
use crate::project::{FileId, ModuleId, Resource};
pub(crate) use value::Object;

#[derive(Default)]
pub(crate) struct Flow<'a> {
    pub reads: Vec<Read<'a>>,
    pub references: Vec<Reference<'a>>,
    pub escapes: Vec<Escape<'a>>,
}

/// An expression that selects from a provider's object: steps after a base, or a `lookup`.
pub(crate) struct Read<'a> {
    pub file: FileId,
    pub module: ModuleId,
    pub expr: &'a Expr,
    /// More than one can cover a step, where the base may be one of several objects.
    pub chains: Vec<Chain<'a>>,
    /// The steps that may select from something else.
    pub foreign: Vec<usize>,
    pub usage: Usage,
    /// Inside `try` or `can`, or with a default, where a missing attribute is no error.
    pub guarded: bool,
}

/// A run of steps that descends from one object.
#[derive(Clone)]
pub(crate) struct Chain<'a> {
    pub from: Object<'a>,
    /// Each attribute's name, and the position of its step. A `lookup` has one, at position 0.
    pub names: Vec<(usize, Name)>,
}

/// A resource's address in an expression.
pub(crate) struct Reference<'a> {
    pub file: FileId,
    pub module: ModuleId,
    pub resource: &'a Resource<'a>,
    pub expr: &'a Expr,
    /// How many steps belong to the address.
    pub covered: usize,
    /// It is an entry of `depends_on`.
    pub is_awaited: bool,
}

/// What consumes a value, as far as that decides whether its type or order matters.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Usage {
    Any,
    /// It is converted to this type.
    Converted(Type),
    /// It is the first argument of this function.
    Call(Name),
    /// Each element is used, and their order is lost.
    Unordered,
    /// Only the reference counts, as in `depends_on`.
    Dependency,
}

/// A whole object goes where its attributes cannot be followed.
pub(crate) struct Escape<'a> {
    pub file: FileId,
    pub module: ModuleId,
    pub span: Span,
    pub object: Object<'a>,
    pub exit: Exit,
}

#[derive(Clone, Debug)]
pub(crate) enum Exit {
    RootOutput,
    RemoteModule,
    /// Into a function or an argument, whose result depends on every attribute.
    Consumed,
    /// A typed variable keeps only these attributes.
    TypedInput(Vec<Name>),
}

impl<'a> Flow<'a> {
    /// Follows the resources of the providers that `facts` has a schema for.
    pub(crate) fn of(facts: &'a Facts<'a>) -> Self {
        blocks::Resolver::new(facts).run()
    }
}

impl Usage {
    /// Whether a list and a set of the same elements would do equally well.
    pub(crate) fn is_unordered(&self) -> bool {
        match self {
            Self::Converted(Type::Set(_)) | Self::Unordered | Self::Dependency => true,
            Self::Call(name) => matches!(
                name.as_str(),
                "toset"
                    | "length"
                    | "contains"
                    | "sort"
                    | "one"
                    | "setunion"
                    | "setintersection"
                    | "setsubtract"
            ),
            _ => false,
        }
    }
}
