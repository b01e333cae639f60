//! The rules of a hop, under the names that one language's SDK gives their subjects.

use std::collections::{HashMap, HashSet};

use super::language::Dialect;
use super::tree::SDK;
use crate::Token;
use crate::rules::{Effect, Fate, Kind, Member, Property, Rules, Side, Symbol, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(usize);

/// What a name in an SDK is for. `plain` values cannot hold an `Output`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// A resource's class, or the function that makes one.
    Construct,
    /// What looks up a resource by its id.
    Get,
    Invoke {
        plain: bool,
    },
    Input {
        plain: bool,
    },
    /// The type of an output, inside `depth` lists and maps.
    Output {
        plain: bool,
        depth: u8,
    },
    /// A name that follows a rename, and says nothing else.
    Other,
}

pub struct Named {
    pub member: MemberId,
    pub role: Role,
    /// The whole path that takes its place.
    pub renamed: Option<Vec<String>>,
}

pub struct Api<'r> {
    pub rules: &'r Rules,
    pub dialect: &'r dyn Dialect,
    members: Vec<(&'r (Kind, Token), &'r Member)>,
    names: HashMap<Vec<String>, Vec<Named>>,
    symbols: HashMap<Vec<String>, &'r Symbol>,
}

/// A property that changed, with the member that has it.
pub type Break<'r> = (MemberId, &'r str, &'r Property);

impl<'r> Api<'r> {
    pub fn new(rules: &'r Rules, dialect: &'r dyn Dialect) -> Self {
        let members: Vec<_> = rules.members.iter().collect();
        let mut names: HashMap<_, Vec<_>> = HashMap::new();
        for (index, ((kind, token), member)) in members.iter().enumerate() {
            let mut renamed = match &member.fate {
                Some(Fate::Renamed { to, .. }) => dialect.names(*kind, to),
                _ => Vec::new(),
            }
            .into_iter();
            for (name, role) in dialect.names(*kind, token) {
                let renamed = renamed.next().filter(|(new, _)| *new != name);
                names.entry(path(&name)).or_default().push(Named {
                    member: MemberId(index),
                    role,
                    renamed: renamed.map(|(new, _)| path(&new)),
                });
            }
        }
        let symbols = rules.symbols.iter();
        let symbols = symbols.filter(|symbol| symbol.runtime == dialect.runtime());
        Self {
            rules,
            dialect,
            members,
            names,
            symbols: symbols.map(|it| (path(&it.name), it)).collect(),
        }
    }

    pub fn named(&self, path: &[String]) -> &[Named] {
        self.names.get(path).map_or(&[], Vec::as_slice)
    }

    pub fn symbol(&self, path: &[String]) -> Option<&'r Symbol> {
        self.symbols.get(path).copied()
    }

    pub fn kind(&self, id: MemberId) -> Kind {
        self.members[id.0].0.0
    }

    pub fn token(&self, id: MemberId) -> &'r Token {
        &self.members[id.0].0.1
    }

    pub fn member(&self, id: MemberId) -> &'r Member {
        self.members[id.0].1
    }

    pub fn find(&self, kind: Kind, token: &Token) -> Option<MemberId> {
        let found = (self.members).binary_search_by(|(key, _)| (key.0, &key.1).cmp(&(kind, token)));
        found.ok().map(MemberId)
    }

    /// The property that a program means by a name.
    pub fn property(&self, id: MemberId, side: Side, written: &str) -> Option<Break<'r>> {
        let mut all = self.member(id).side(side).iter();
        let is_it = |name: &str| name == written || self.dialect.spell(name) == written;
        let (name, property) = all.find(|(name, _)| is_it(name))?;
        Some((id, name, property))
    }

    /// The object type that a property holds, and the number of lists and maps around it.
    pub fn inside(&self, property: &Property) -> Option<(MemberId, u8)> {
        let layers = std::iter::successors(Some(&property.holds), |ty| match ty {
            Type::List(inner) | Type::Map(inner) => Some(&**inner),
            _ => None,
        });
        let depth = u8::try_from(layers.count() - 1).ok()?;
        Some((self.find(Kind::Object, property.holds.object()?)?, depth))
    }

    /// The type that a value has in the new version, as far as its name goes.
    pub fn renamed(&self, ty: &Type) -> Type {
        let fate = |token| self.rules.member(Kind::Object, token)?.fate.as_ref();
        match ty {
            Type::Object(token) => match fate(token) {
                Some(Fate::Renamed { to, .. }) => Type::Object(to.clone()),
                _ => ty.clone(),
            },
            Type::List(inner) => Type::List(Box::new(self.renamed(inner))),
            Type::Map(inner) => Type::Map(Box::new(self.renamed(inner))),
            _ => ty.clone(),
        }
    }

    /// The nearest change of some kind in a member or below it.
    pub fn first(
        &self,
        id: MemberId,
        side: Side,
        wanted: impl Fn(&Effect) -> bool,
    ) -> Option<Break<'r>> {
        let (mut queue, mut seen) = (vec![id], HashSet::from([id]));
        let mut next = 0;
        while let Some(&id) = queue.get(next) {
            for (name, property) in self.member(id).side(side) {
                if property.effect().is_some_and(&wanted) {
                    return Some((id, name, property));
                }
                let inner = self.inside(property).map(|(inner, _)| inner);
                queue.extend(inner.filter(|&inner| seen.insert(inner)));
            }
            next += 1;
        }
        None
    }
}

/// The path of a dotted name in the SDK.
pub fn path(name: &str) -> Vec<String> {
    let parts = name.split('.').filter(|part| !part.is_empty());
    [SDK].into_iter().chain(parts).map(str::to_owned).collect()
}
