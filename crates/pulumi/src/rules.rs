//! What changed between two versions of a package, as programs and state need it.
//!
//! Rules are a graph, as schemas are: a property that holds an object names that object's type,
//! which has rules of its own. So a shared or recursive type is stated once. Only what changed is
//! listed, with every property that leads to it. All keys are names of the old version.

use std::collections::BTreeMap;

use underpin_interface::Version;

use crate::Token;

/// One hop of one package.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    /// The schema's `name`.
    pub package: String,
    pub from: Version,
    pub to: Version,
    /// What the ids of these rules start with: `pulumi:aws@7`.
    pub id: String,
    pub guide: Option<String>,
    pub sdk: Sdk,
    /// What holds for every program that makes this hop, such as how to run the first update.
    pub notes: Vec<(String, Advice)>,
    /// The provider is the resource [`Token::provider`], and its inputs are also the stack's config.
    pub members: BTreeMap<(Kind, Token), Member>,
    pub symbols: Vec<Symbol>,
}

/// A name that one language's SDK has and no schema shows, such as a constant.
#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub runtime: Runtime,
    /// From the top of the SDK: `iam.ManagedPolicies`.
    pub name: String,
    /// `None` if it is gone.
    pub to: Option<String>,
    /// Whether the new SDK has the name too, for something else.
    pub is_reused: bool,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Runtime {
    Node,
    Python,
    Go,
    Yaml,
}

/// The names of a package's SDKs, where they are not the usual ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sdk {
    /// `language.nodejs.packageName`; by default `@pulumi/NAME`.
    pub node: Option<String>,
    /// `language.python.packageName`; by default `pulumi_NAME`.
    pub python: Option<String>,
    /// The old `language.go.importBasePath`; by default
    /// `github.com/pulumi/pulumi-NAME/sdk/vMAJOR/go/NAME`.
    pub go: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Resource,
    Function,
    /// An entry of the schema's `types`.
    Object,
}

/// Whether a program gives a value or reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Input,
    Output,
}

/// A resource, a function or an object type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member {
    pub fate: Option<Fate>,
    /// An object type lists a property on each side that it is used on.
    pub inputs: BTreeMap<String, Property>,
    pub outputs: BTreeMap<String, Property>,
}

/// What became of a member as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    /// `aliased` says that the new resource declares the old token as an alias. Otherwise a program
    /// must, or the resource is replaced.
    Renamed {
        to: Token,
        aliased: bool,
    },
    /// It is gone, or means something else. Every use needs a person.
    Manual(Advice),
    Note(Advice),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Property {
    /// The old type.
    pub holds: Type,
    /// Whether the old version let it be absent.
    pub optional: bool,
    /// Whether a change to this input replaces the resource, if that is known.
    pub replaces: Option<bool>,
    /// `None` where it only leads to an object type that changed.
    pub change: Option<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Type {
    String,
    Integer,
    Number,
    Boolean,
    Object(Token),
    List(Box<Type>),
    Map(Box<Type>),
    /// An enum, a union, an asset, a resource, or anything.
    #[default]
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub effect: Effect,
    pub advice: Advice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The same value has another name, another shape, or both.
    Carried {
        name: Option<String>,
        shape: Option<Reshape>,
    },
    /// It is gone, or holds something else. Every use needs a person.
    Manual,
    /// It is still there, and holds something else. Only code of the old version needs a person.
    Changed,
    /// An input that now takes a string, and maybe has another name. `values` gives the string for
    /// each literal, such as `true`. A string stays as it is, and any other value needs a person.
    Converted {
        name: Option<String>,
        values: BTreeMap<String, String>,
        /// Whether it is [`Self::Required`] too.
        required: bool,
    },
    /// An input that must now be set, to be valid or to keep its meaning. The key is its new name.
    Required,
    /// Good to know, with nothing to edit.
    Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reshape {
    /// One item became a list.
    ToList,
    /// A list of at most one item became that item.
    ToItem,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// What changed, as a sentence for the user.
    pub why: String,
    /// What a person should do where nothing can be rewritten.
    pub next: Option<String>,
}

impl Rules {
    pub fn member(&self, kind: Kind, token: &Token) -> Option<&Member> {
        self.members.get(&(kind, token.clone()))
    }

    /// The rules of the object type that a property holds, through any lists and maps.
    pub fn inside(&self, property: &Property) -> Option<&Member> {
        self.member(Kind::Object, property.holds.object()?)
    }

    /// What `explain` takes: `pulumi:aws@7/ec2.Eip/vpc`.
    pub fn rule_id(&self, token: &Token, property: Option<&str>) -> String {
        match property {
            Some(property) => format!("{}/{}/{property}", self.id, token.short()),
            None => format!("{}/{}", self.id, token.short()),
        }
    }
}

impl Sdk {
    pub fn node_name(&self, package: &str) -> String {
        let usual = || format!("@pulumi/{package}");
        self.node.clone().unwrap_or_else(usual)
    }

    pub fn python_name(&self, package: &str) -> String {
        let usual = || format!("pulumi_{}", package.replace('-', "_"));
        self.python.clone().unwrap_or_else(usual)
    }
}

impl Member {
    pub fn side(&self, side: Side) -> &BTreeMap<String, Property> {
        match side {
            Side::Input => &self.inputs,
            Side::Output => &self.outputs,
        }
    }
}

impl Property {
    pub fn effect(&self) -> Option<&Effect> {
        self.change.as_ref().map(|change| &change.effect)
    }

    pub fn new_name(&self) -> Option<&str> {
        match self.effect()? {
            Effect::Carried { name, .. } => name.as_deref(),
            _ => None,
        }
    }

    pub fn reshape(&self) -> Option<Reshape> {
        match self.effect()? {
            Effect::Carried { shape, .. } => *shape,
            _ => None,
        }
    }
}

impl Type {
    /// The object type at the bottom of any lists and maps.
    pub fn object(&self) -> Option<&Token> {
        match self {
            Self::Object(token) => Some(token),
            Self::List(inner) | Self::Map(inner) => inner.object(),
            _ => None,
        }
    }
}
