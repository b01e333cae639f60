//! What a Terraform module offers its callers, and what it leaves in their states.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use underpin_edit::Place;

use crate::{Block, Constraint, Name, Nesting, Source, Type};

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The variables, and inside them the keys that a type declares or that the code reads.
    pub inputs: Block,
    /// What a [`Block`] cannot say, for every path in `inputs`.
    pub input_details: BTreeMap<Vec<Name>, Detail>,
    pub outputs: Block,
    pub output_details: BTreeMap<Vec<Name>, Detail>,
    /// Of the module and the local modules below it, as are the fields that follow.
    pub engine: Requirement,
    pub providers: BTreeMap<Source, Requirement>,
    /// Managed resources and module calls.
    pub objects: BTreeMap<Address, Object>,
    pub moves: Vec<Move>,
    /// What `removed` blocks take out of the state without destroying it.
    pub forgotten: BTreeSet<Address>,
}

#[derive(Clone, Debug, Default)]
pub struct Detail {
    pub shape: Shape,
    /// The code uses the value whole, so it may heed keys that it never names.
    pub open: bool,
    /// As code. `None` where there is none, or where it is no constant.
    pub default: Option<String>,
    /// The code fails without this key, at least for some values.
    pub may_be_required: bool,
    /// The collection that a variable's default or its code implies, where `shape` cannot tell.
    pub implied: Option<Nesting>,
    /// `nullable = false`
    pub refuses_null: bool,
    /// The resource type and the attribute that an output holds.
    pub reads: Option<(Name, String)>,
    pub validations: Vec<Validation>,
    pub place: Option<Place>,
}

/// A type down to its first object, whose keys have paths of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Any,
    /// A primitive or a tuple.
    Value(Type),
    /// Where `declared` is false, only the module's code says so.
    Object { declared: bool },
    Many {
        /// `None` if the code takes a list and a map alike, and favours neither.
        nesting: Option<Nesting>,
        declared: bool,
        element: Box<Shape>,
    },
    /// What `flatten([x])` takes.
    OneOrMany(Box<Shape>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Validation {
    /// As code, with the constants of `allowed` left out.
    pub condition: String,
    /// The list of a condition that is `contains([...], x)`.
    pub allowed: BTreeSet<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Requirement {
    pub versions: Constraint,
    /// The configurations that a caller must pass, such as `aws.replica`.
    pub aliases: BTreeSet<String>,
    pub place: Option<Place>,
}

/// A block, however many instances it and the calls above it have.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub calls: Vec<Name>,
    /// The type and the name. `None` for the last call itself.
    pub resource: Option<(Name, Name)>,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub repetition: Repetition,
    /// The keys of `for_each` that the module spells out, and whether it computes more.
    pub keys: BTreeSet<Name>,
    pub has_other_keys: bool,
    /// The argument whose every change replaces it, such as `keepers`, and the keys of that.
    /// `None` where there is no such argument, or the module does not spell its keys out.
    pub triggers: Option<(&'static str, BTreeSet<Name>)>,
    /// For a call of a remote module, whose resources are not seen: its source and version.
    pub remote: Option<String>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    Once,
    Count,
    ForEach,
}

#[derive(Clone, Debug)]
pub struct Move {
    pub from: Address,
    pub to: Address,
    /// It names an instance, on one side or both.
    pub keyed: bool,
    pub from_key: Option<Name>,
    pub place: Place,
}

impl Module {
    /// Only one input, under another name.
    #[must_use]
    pub fn input_as(&self, name: &str, new_name: &str) -> Self {
        let mut only = Self::default();
        let input = self.inputs.members.get(name);
        (only.inputs.members).extend(input.map(|it| (new_name.into(), it.clone())));
        for (path, detail) in self
            .input_details
            .iter()
            .filter(|(path, _)| path[0] == name)
        {
            let path = [&[new_name.into()], &path[1..]].concat();
            only.input_details.insert(path, detail.clone());
        }
        only
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        let details = self
            .input_details
            .values()
            .chain(self.output_details.values());
        let required = self.providers.values().chain([&self.engine]);
        (details.flat_map(|it| &it.place))
            .chain(required.flat_map(|it| &it.place))
            .chain(self.objects.values().map(|it| &it.place))
            .chain(self.moves.iter().map(|it| &it.place))
    }
}

impl Module {
    /// A path among the inputs as a pack spells it, with `*` for the elements of a collection.
    pub fn input_label(&self, path: &[Name]) -> String {
        let mut steps = Vec::new();
        for depth in 0..path.len() {
            let mut shape = self.input_details.get(&path[..depth]).map(|it| &it.shape);
            while let Some(Shape::Many { element, .. }) = shape.filter(|it| !it.is_record()) {
                steps.push("*");
                shape = Some(element);
            }
            steps.push(&path[depth]);
        }
        steps.join(".")
    }
}

impl Address {
    /// Whether `other` is this block, or lies inside this call.
    pub fn holds(&self, other: &Self) -> bool {
        self == other || self.resource.is_none() && other.calls.starts_with(&self.calls)
    }

    /// The same block, as a module sees it that reaches it through `calls`.
    #[must_use]
    pub fn under(&self, calls: &[Name]) -> Self {
        Self {
            calls: [calls, &self.calls].concat(),
            resource: self.resource.clone(),
        }
    }
}

impl Shape {
    pub fn is_declared(&self) -> bool {
        match self {
            Self::Any | Self::OneOrMany(_) => false,
            Self::Value(_) => true,
            Self::Object { declared } | Self::Many { declared, .. } => *declared,
        }
    }

    /// A map of plain values, which is how an object was written before it had optional keys.
    pub fn is_record(&self) -> bool {
        matches!(self, Self::Many { nesting: Some(Nesting::Map), element, .. }
            if matches!(**element, Self::Any | Self::Value(_)))
    }

    /// What has the keys, if anything does.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Many { element, .. } | Self::OneOrMany(element) if !self.is_record() => {
                element.innermost()
            }
            _ => self,
        }
    }

    fn words(&self, plural: bool) -> String {
        let noun = |one: &str, name: &str| match plural {
            true => format!("{name}s"),
            false => format!("{one} {name}"),
        };
        match self {
            Self::Any => noun("any", "value"),
            Self::Value(ty) if ty.is_primitive() => noun("a", &ty.to_string()),
            Self::Value(ty) => format!("`{ty}`"),
            Self::Object { .. } => noun("one", "object"),
            Self::OneOrMany(element) => format!("one or several {}", element.words(true)),
            Self::Many {
                nesting, element, ..
            } => {
                let collection = match nesting {
                    Some(Nesting::Map) => noun("a", "map"),
                    Some(Nesting::Set) => noun("a", "set"),
                    Some(_) => noun("a", "list"),
                    None => noun("any", "collection"),
                };
                match **element {
                    Self::Any => collection,
                    _ => format!("{collection} of {}", element.words(true)),
                }
            }
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(false))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let calls = self.calls.iter().map(|call| format!("module.{call}"));
        let resource = (self.resource.iter()).map(|(ty, name)| format!("{ty}.{name}"));
        f.write_str(&calls.chain(resource).collect::<Vec<_>>().join("."))
    }
}

impl fmt::Display for Repetition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Once => "one instance",
            Self::Count => "`count`",
            Self::ForEach => "`for_each`",
        })
    }
}
