//! Values as far as they are known offline, in one form however they were spelled.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The branch of a [`Value::Choice`] that holds where no other does.
pub const OTHERWISE: &str = "";

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    #[default]
    Absent,
    /// CloudFormation hands numbers and booleans on as text too.
    Text(String),
    List(Vec<Value>),
    Map(BTreeMap<String, Value>),
    /// A parameter or a pseudo parameter, with a digest of its default.
    Parameter(String, u64),
    /// A logical id, and for `Fn::GetAtt` the attribute.
    Resource(String, Box<Value>),
    /// Text with holes. No two texts are neighbours.
    Concat(Vec<Value>),
    /// An open condition or lookup: a digest of what decides it, and the value for each answer.
    Choice(u64, BTreeMap<String, Value>),
    Call(String, Box<Value>),
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Value {
    pub fn call(name: &str, argument: Self) -> Self {
        Self::Call(name.into(), argument.into())
    }

    pub fn concat(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut pieces = Vec::new();
        for part in parts {
            for piece in match part {
                Self::Concat(inner) => inner,
                other => vec![other],
            } {
                match (pieces.last_mut(), piece) {
                    (_, Self::Text(text)) if text.is_empty() => {}
                    (Some(Self::Text(last)), Self::Text(text)) => last.push_str(&text),
                    (_, piece) => pieces.push(piece),
                }
            }
        }
        match pieces.len() {
            0 => Self::Text(String::new()),
            1 => pieces.remove(0),
            _ => Self::Concat(pieces),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        let map = match self {
            Self::Map(map) => Some(map),
            _ => None,
        };
        map.into_iter().flatten()
    }

    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Map(map) => map.get(key).unwrap_or(&Self::Absent),
            _ => &Self::Absent,
        }
    }

    /// Whether it may turn out to be `AWS::NoValue`, which a list leaves out.
    pub fn may_be_absent(&self) -> bool {
        match self {
            Self::Choice(_, branches) => branches.values().any(Self::may_be_absent),
            other => *other == Self::Absent,
        }
    }

    /// The part at a schema's path. A value that cannot be looked into stands for its parts.
    pub fn at(&self, path: &str) -> Self {
        let (step, rest) = path.split_once('/').unwrap_or((path, ""));
        let each = |values: &mut dyn Iterator<Item = &Self>, path| {
            let parts = values.map(|value| value.at(path));
            let parts: Vec<_> = parts.filter(|part| *part != Self::Absent).collect();
            match parts.is_empty() {
                true => Self::Absent,
                false => Self::List(parts),
            }
        };
        match self {
            _ if path.is_empty() => self.clone(),
            Self::Absent => Self::Absent,
            Self::List(items) if step == "*" => each(&mut items.iter(), rest),
            Self::List(items) => each(&mut items.iter(), path),
            Self::Map(map) if step == "*" => each(&mut map.values(), rest),
            Self::Map(_) => self.get(step).at(rest),
            Self::Choice(on, branches) => {
                let parts = branches.iter().map(|(key, it)| (key.clone(), it.at(path)));
                Self::Choice(*on, parts.collect())
            }
            _ => Self::call("Part", self.clone()),
        }
    }

    /// Visits the value, and all inside it.
    pub fn visit<'v>(&'v self, see: &mut impl FnMut(&'v Self)) {
        see(self);
        match self {
            Self::List(all) | Self::Concat(all) => all.iter().for_each(|it| it.visit(see)),
            Self::Map(all) | Self::Choice(_, all) => all.values().for_each(|it| it.visit(see)),
            Self::Resource(_, inner) | Self::Call(_, inner) => inner.visit(see),
            Self::Absent | Self::Text(_) | Self::Parameter(..) => {}
        }
    }

    /// The logical ids that it refers to.
    pub fn ids(&self) -> Vec<&str> {
        let mut ids = Vec::new();
        self.visit(&mut |value| {
            if let Self::Resource(id, _) = value {
                ids.push(id.as_str());
            }
        });
        ids
    }

    pub fn with_ids(&self, name: &impl Fn(&str) -> String) -> Self {
        let list = |all: &[Self]| all.iter().map(|it| it.with_ids(name)).collect();
        let map = |all: &BTreeMap<String, Self>| {
            let entries = all.iter().map(|(key, it)| (key.clone(), it.with_ids(name)));
            entries.collect()
        };
        match self {
            Self::List(all) => Self::List(list(all)),
            Self::Concat(all) => Self::Concat(list(all)),
            Self::Map(all) => Self::Map(map(all)),
            Self::Choice(on, all) => Self::Choice(*on, map(all)),
            Self::Resource(id, inner) => Self::Resource(name(id), inner.with_ids(name).into()),
            Self::Call(function, inner) => Self::call(function, inner.with_ids(name)),
            leaf => leaf.clone(),
        }
    }
}

/// An unquoted scalar, as YAML 1.1 reads it. That is the version that CloudFormation uses.
pub fn plain_text(text: &str) -> String {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let number = || {
        let bare = text.replace('_', "");
        match digits.as_bytes() {
            [b'0', b'x', ..] => i128::from_str_radix(&bare.replacen("0x", "", 1), 16).ok(),
            [b'0', ..] => i128::from_str_radix(&bare, 8).ok(),
            [b'1'..=b'9', ..] => bare.parse().ok(),
            _ => None,
        }
    };
    let fraction = || text.parse::<f64>().ok().filter(|_| digits.contains('.'));
    match text {
        "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => "true".into(),
        "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => "false".into(),
        _ if !digits.starts_with(|first: char| first.is_ascii_digit()) => text.into(),
        _ => (number().map(|whole| whole.to_string()))
            .or_else(|| fraction().map(|fraction| format!("{fraction:?}")))
            .unwrap_or_else(|| text.into()),
    }
}
