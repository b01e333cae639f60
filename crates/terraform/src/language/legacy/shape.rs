//! What a value was on 0.11, and what it is in the new code.
//!
//! On 0.11 a variable, a local, an attribute and an element were all text. Numbers and booleans
//! lived only inside one interpolation.

use std::rc::Rc;

use bitflags::bitflags;
use underpin_hcl::legacy::whole_number;
use underpin_interface::Type;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    /// No value was seen, as for the elements of `[]`.
    Nothing,
    Scalar(Scalar),
    List(Rc<Shape>),
    /// A list on 0.11, in an order that is gone.
    Set(Rc<Shape>),
    Map(Rc<Shape>),
    /// Of several kinds, with every scalar in it written as a string.
    Mixed,
    /// From code that is not in sight.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scalar {
    pub old: Old,
    /// The types that it may have in the new code.
    pub new: New,
    pub traits: Traits,
    /// No number that the code shows for it is larger.
    pub size: f64,
}

/// Its type in HIL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Old {
    Text,
    Int,
    Float,
    Bool,
}

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct New: u8 {
        const STRING = 1;
        const NUMBER = 1 << 1;
        const BOOL = 1 << 2;
    }

    /// What is true of some value that the code shows for it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Traits: u16 {
        /// A bare `true` or `false`, which 0.11 read as `"1"` or `"0"`.
        const FLAG = 1;
        const NEGATIVE = 1 << 1;
        /// A product that the new engine may print as `-0`.
        const MINUS_ZERO = 1 << 2;
        const EMPTY = 1 << 3;
        /// Text such as `010`, which the engines read as different numbers.
        const OCTAL = 1 << 4;
        /// Text such as `True`, which only 0.11 read as a boolean.
        const ODD_BOOL = 1 << 5;
        /// Text with more bytes than characters.
        const WIDE = 1 << 6;
        /// A fraction such as 0.1, which 64 bits hold only nearly, though both engines print it alike.
        const DECIMAL = 1 << 7;
        /// One quotient, which the engines print differently and round to the same whole number.
        const ROUNDED = 1 << 8;
        /// Arithmetic on one of those two.
        const DRIFTED = 1 << 9;
        /// Not a whole number.
        const FRACTION = 1 << 10;
    }
}

/// How a place reads its value.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Want {
    /// It passes the value on, and its own readers convert.
    Any,
    /// The engine makes a string of each scalar.
    Text,
    /// Each scalar must be a string already.
    Exact,
    Number,
    Bool,
    List(Rc<Want>),
    Map(Rc<Want>),
}

impl Scalar {
    pub const STRING: Self = Self::new(Old::Text, New::STRING);
    pub const INT: Self = Self::new(Old::Int, New::NUMBER);
    pub const BOOL: Self = Self::new(Old::Bool, New::BOOL);
    pub const FLAG: Self = Self {
        traits: Traits::FLAG,
        ..Self::new(Old::Text, New::BOOL)
    };

    pub const fn new(old: Old, new: New) -> Self {
        Self {
            old,
            new,
            traits: Traits::empty(),
            size: 1.0,
        }
    }

    pub fn of_number(old: Old, number: f64) -> Self {
        let mut traits = Traits::empty();
        traits.set(Traits::NEGATIVE, number < 0.0);
        traits.set(Traits::FRACTION, number.fract() != 0.0);
        traits.set(Traits::DECIMAL, (number * 64.0).fract() != 0.0);
        Self {
            old,
            new: New::NUMBER,
            traits,
            size: number.abs(),
        }
    }

    pub fn of_text(text: &str) -> Self {
        let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
        let mut scalar = number.map_or(Self::STRING, |number| Self {
            new: New::STRING,
            ..Self::of_number(Old::Text, number)
        });
        let is_odd = |flag: bool| {
            old_bool(text) == Some(flag) && text != flag.to_string() && text.parse::<u8>().is_err()
        };
        scalar.traits.set(Traits::EMPTY, text.is_empty());
        scalar.traits.set(
            Traits::OCTAL,
            whole_number(text).is_some_and(|number| number.to_string() != text),
        );
        scalar
            .traits
            .set(Traits::ODD_BOOL, is_odd(true) || is_odd(false));
        scalar
            .traits
            .set(Traits::WIDE, !text.is_ascii() || text.contains("\r\n"));
        scalar
    }

    pub fn has(self, any: Traits) -> bool {
        self.traits.intersects(any)
    }

    #[must_use]
    pub fn with(self, old: Old, new: New) -> Self {
        Self {
            old,
            new,
            traits: self.traits - Traits::FLAG,
            ..self
        }
    }

    /// A flag that meets anything else is written out as its text.
    #[must_use]
    pub fn join(self, other: Self) -> Self {
        let both_flags = self.has(Traits::FLAG) && other.has(Traits::FLAG);
        let plain = |it: Self| {
            if it.has(Traits::FLAG) && !both_flags {
                it.with(it.old, New::STRING)
            } else {
                it
            }
        };
        let (one, other) = (plain(self), plain(other));
        Self {
            old: one.old,
            new: one.new | other.new,
            traits: one.traits | other.traits,
            size: one.size.max(other.size),
        }
    }
}

/// The boolean that 0.11 made of a text.
pub(super) fn old_bool(text: &str) -> Option<bool> {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Some(true),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

impl Shape {
    pub const STRING: Self = Self::Scalar(Scalar::STRING);

    pub fn list(element: Self) -> Self {
        Self::List(Rc::new(element))
    }

    pub fn map(element: Self) -> Self {
        Self::Map(Rc::new(element))
    }

    /// A provider's attribute. Inside a collection, 0.11 read its booleans as flags.
    pub fn of_type(ty: &Type, is_element: bool) -> Self {
        let inner = |ty| Rc::new(Self::of_type(ty, true));
        match ty {
            Type::String => Self::STRING,
            Type::Number => Self::Scalar(Scalar::new(Old::Text, New::NUMBER)),
            Type::Bool if is_element => Self::Scalar(Scalar::FLAG),
            Type::Bool => Self::Scalar(Scalar::new(Old::Text, New::BOOL)),
            Type::List(element) => Self::List(inner(element)),
            Type::Set(element) => Self::Set(inner(element)),
            Type::Map(element) => Self::Map(inner(element)),
            Type::Object(_) => Self::map(Self::Unknown),
            Type::Dynamic | Type::Tuple(_) => Self::Unknown,
        }
    }

    /// A list of other elements, which has an order only if this one and those in it have.
    #[must_use]
    pub fn holding(&self, element: Self) -> Self {
        match self {
            Self::Set(_) => Self::Set(Rc::new(element)),
            Self::List(inner) => inner.holding(element),
            _ => Self::list(element),
        }
    }

    pub fn inside(&self) -> Option<&Self> {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(element) => Some(element),
            _ => None,
        }
    }

    pub fn element(&self) -> Self {
        match self.inside() {
            Some(Self::Nothing) => Self::Unknown,
            Some(element) => element.clone(),
            None if *self == Self::Mixed => Self::Mixed,
            None => Self::Unknown,
        }
    }

    /// What lies at the bottom of its collections.
    pub fn leaf(&self) -> &Self {
        self.inside().map_or(self, Self::leaf)
    }

    #[must_use]
    pub fn with_leaf(&self, change: &impl Fn(Scalar) -> Scalar) -> Self {
        let inner = |element: &Self| Rc::new(element.with_leaf(change));
        match self {
            Self::Scalar(scalar) => Self::Scalar(change(*scalar)),
            Self::List(element) => Self::List(inner(element)),
            Self::Set(element) => Self::Set(inner(element)),
            Self::Map(element) => Self::Map(inner(element)),
            other => other.clone(),
        }
    }

    /// The value where only a scalar can stand.
    pub fn scalar(&self) -> Scalar {
        match self {
            Self::Scalar(scalar) => *scalar,
            Self::Mixed => Scalar::STRING,
            _ => Scalar::new(Old::Text, New::all()),
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_) | Self::Set(_))
    }

    pub fn has_flags(&self) -> bool {
        matches!(self.leaf(), Self::Scalar(scalar) if scalar.has(Traits::FLAG))
    }

    #[must_use]
    pub fn join(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Nothing, it) | (it, Self::Nothing) => it.clone(),
            (Self::Unknown, _) | (_, Self::Unknown) => Self::Unknown,
            (Self::Scalar(one), Self::Scalar(other)) => Self::Scalar(one.join(*other)),
            (Self::Set(one), Self::Set(other) | Self::List(other))
            | (Self::List(one), Self::Set(other)) => Self::Set(Rc::new(one.join(other))),
            (Self::List(one), Self::List(other)) => Self::list(one.join(other)),
            (Self::Map(one), Self::Map(other)) => Self::map(one.join(other)),
            _ => Self::Mixed,
        }
    }

    /// What each of the values that were joined into this one must become.
    pub fn want(&self) -> Want {
        match self.leaf() {
            // Nothing more is known of these, so no reader could convert them.
            Self::Mixed | Self::Unknown => Want::Exact,
            _ if self.has_flags() => Want::Any,
            _ => Want::Text,
        }
    }

    /// As a variable's `type`.
    pub fn constraint(&self) -> String {
        match (self, self.leaf()) {
            (_, Self::Mixed) | (Self::Nothing | Self::Unknown | Self::Mixed, _) => "any".into(),
            (Self::Scalar(_), _) => if self.has_flags() { "bool" } else { "string" }.into(),
            (Self::List(element) | Self::Set(element), _) => {
                format!("list({})", element.constraint())
            }
            (Self::Map(element), _) => format!("map({})", element.constraint()),
        }
    }
}

impl Want {
    pub fn of_type(ty: &Type) -> Self {
        match ty {
            Type::Number => Self::Number,
            Type::Bool => Self::Bool,
            Type::List(element) | Type::Set(element) => Self::List(Rc::new(Self::of_type(element))),
            Type::Map(element) => Self::Map(Rc::new(Self::of_type(element))),
            _ => Self::Text,
        }
    }

    pub fn element(&self) -> &Self {
        match self {
            Self::List(element) | Self::Map(element) => element,
            other => other,
        }
    }
}
