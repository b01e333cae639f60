//! What is known of the real infrastructure: the state, and what the packs make of it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use underpin_interface::{Block, Kind, Name, Source, Version};
use underpin_rules::{Packs, Path};

use crate::carry::{Carried, Choice, Route};
use crate::standin::Log;
use crate::state::State;
use crate::value::Value;

#[derive(Default)]
pub struct World {
    pub state: Arc<State>,
    pub is_made_up: bool,
    pub packs: Arc<Packs>,
    /// Each provider's old version and its new one. The old code's world has none.
    pub hops: BTreeMap<Source, (Version, Version)>,
    pub old_blocks: BTreeMap<(Kind, Name), Arc<Block>>,
    /// The new version's resource types that have one schema under several names.
    pub synonyms: BTreeMap<Name, Vec<Name>>,
    /// What the stand-in saw of the old code, if that could be planned.
    pub old: Option<Log>,
    pub caches: Caches,
}

#[derive(Default)]
pub struct Caches {
    importable: OnceLock<Importable>,
    pub answers: OnceLock<BTreeMap<Question, Carried>>,
}

/// A data source's type, where its provider looks, and its arguments.
pub type Question = (Name, Value, Value);

/// By type and id. `None` where several objects have that id.
type Importable = BTreeMap<(Name, String), Option<Known>>;

/// An object that the state tells of, although not under this address.
#[derive(Clone)]
pub struct Known {
    /// The number of the object in the state that it is, or is a part of.
    pub number: usize,
    pub is_part: bool,
    pub carried: Carried,
}

impl World {
    pub fn old_block(&self, kind: Kind, type_name: &Name) -> Arc<Block> {
        self.old_blocks
            .get(&(kind, type_name.clone()))
            .cloned()
            .unwrap_or_default()
    }

    pub fn versions_differ(&self, source: &Source) -> bool {
        self.hops.get(source).is_some_and(|(from, to)| from != to)
    }

    /// Whether the old provider works out a path of an object, where the code does not set it.
    pub fn is_computed(&self, number: Option<usize>, path: &[Name]) -> bool {
        let object = number.map(|number| &self.state.objects[number]);
        let block = object
            .map(|object| self.old_block(object.kind, &object.type_name))
            .unwrap_or_default();
        (1..=path.len()).any(|depth| {
            block
                .find(&path[..depth])
                .is_some_and(|member| member.computed)
        })
    }

    /// Gives `work` the way through a provider's packs.
    pub fn route<T>(&self, source: &Source, work: impl FnOnce(&Route) -> T) -> Option<T> {
        let (from, to) = self.hops.get(source)?;
        Some(work(&Route {
            packs: &self.packs,
            source,
            from,
            to,
            owners: &|attribute, value| self.owner(attribute, value),
        }))
    }

    pub fn carry(
        &self,
        source: &Source,
        (kind, type_name): (Kind, &Name),
        value: Value,
        state: &Value,
        choice: Choice,
    ) -> Carried {
        let carried = self.route(source, |route| {
            route.carry(kind, type_name, value.clone(), state, choice)
        });
        carried.unwrap_or_else(|| Carried {
            type_name: type_name.clone(),
            value,
            ..Carried::default()
        })
    }

    /// An object of the state in the written shape.
    pub fn written(&self, number: usize) -> Value {
        let object = &self.state.objects[number];
        // The older SDK stores an unset string as an empty one, and guards test for null.
        let unset = |leaf: &Value| {
            if leaf.text() == Some("") {
                Value::Null
            } else {
                leaf.clone()
            }
        };
        object
            .attributes
            .map_leaves(&unset)
            .written(&self.old_block(object.kind, &object.type_name))
    }

    /// The arguments that the old code left out, and that were made up in the cloud's place.
    pub fn made_up_arguments(&self, number: usize) -> Vec<Path> {
        let seen = self
            .old
            .as_ref()
            .filter(|_| self.is_made_up)
            .and_then(|old| old.seen.get(&number));
        let (Some(seen), Some(object)) = (seen, self.state.objects.get(number)) else {
            return Vec::new();
        };
        let block = self.old_block(object.kind, &object.type_name);
        let mut paths = left_out(&seen.config, &block);
        paths.retain(|path| *path != ["id"]);
        paths
    }

    /// What an object of the state is in the new version.
    pub fn carry_object(&self, number: usize, keeps_type: bool) -> Carried {
        let (object, state) = (&self.state.objects[number], self.written(number));
        let mut value = state.clone();
        // What was made up for an argument that the old code left out must not displace one that it
        // stated, nor become an object of its own.
        let is_stated = |path: &Path| {
            self.old
                .iter()
                .filter_map(|old| old.seen.get(&number))
                .any(|seen| seen.config.states(path))
        };
        let carry = |value| {
            self.carry(
                &object.source,
                (object.kind, &object.type_name),
                value,
                &state,
                Choice {
                    keeps_type,
                    keeps: &Value::Null,
                },
            )
        };
        let made_up = self.made_up_arguments(number);
        if made_up.is_empty() {
            return carry(value);
        }
        let mut stated = state.clone();
        made_up.iter().for_each(|path| stated.clear(path));
        let targets = carry(stated);
        for path in &made_up {
            let is_displaced = targets.written.contains(path) && targets.value.states(path);
            let is_in_the_way = |name: &Name| {
                let alone = carry(Value::object([(name.as_str(), state.get(name).clone())]));
                !alone.extracted.is_empty()
                    || alone.written.iter().any(is_stated)
                    || state.get(name).is_blank()
            };
            if is_displaced || matches!(&path[..], [name] if is_in_the_way(name)) {
                value.clear(path);
            }
        }
        carry(value)
    }

    /// The object that an `import` block names, by its id or by its identity.
    pub fn importable(&self, type_name: &Name, wanted: &Value) -> Option<&Known> {
        let all = self
            .caches
            .importable
            .get_or_init(|| self.list_importable());
        if let Some(id) = wanted.text() {
            return all.get(&(type_name.clone(), id.into()))?.as_ref();
        }
        let parts = || {
            wanted.fields().filter(|(name, part)| {
                !part.is_null() && !matches!(name.as_str(), "account_id" | "region")
            })
        };
        let fits = |known: &&Known| {
            parts().next().is_some()
                && parts().all(|(name, part)| known.carried.value.get(name) == part)
        };
        let mut found = all
            .iter()
            .filter(|((known, _), _)| known == type_name)
            .filter_map(|(_, known)| known.as_ref())
            .filter(fits);
        let first = found.next()?;
        found
            .all(|other| other.number == first.number)
            .then_some(first)
    }

    fn list_importable(&self) -> Importable {
        let mut all = Importable::new();
        let mut add = |id: Option<&str>, number, is_part, carried: &Carried| {
            let known = Known {
                number,
                is_part,
                carried: carried.clone(),
            };
            let Some(id) = id else { return };
            let entry = all
                .entry((carried.type_name.clone(), id.into()))
                .or_insert(Some(known));
            entry.take_if(|other| {
                other.number != number && !other.carried.value.is_like(&carried.value)
            });
        };
        for (number, object) in self
            .state
            .objects
            .iter()
            .enumerate()
            .filter(|(_, object)| object.kind == Kind::Resource)
        {
            let (kept, retyped) = (
                self.carry_object(number, true),
                self.carry_object(number, false),
            );
            for name in ["id", "arn", "name", "identifier"] {
                add(object.attributes.get(name).text(), number, false, &kept);
            }
            for type_name in self.synonyms.get(&object.type_name).into_iter().flatten() {
                let renamed = Carried {
                    type_name: type_name.clone(),
                    ..kept.clone()
                };
                add(object.attributes.get("id").text(), number, false, &renamed);
            }
            add(retyped.import.as_deref(), number, false, &retyped);
            for part in &retyped.extracted {
                add(part.import.as_deref(), number, true, part);
            }
        }
        all
    }

    /// The object whose attribute, named as in `aws_instance.id` or `data.aws_vpc.id`, has a value.
    fn owner(&self, attribute: &str, value: &Value) -> Option<Value> {
        let (kind, attribute) = attribute
            .strip_prefix("data.")
            .map_or((Kind::Resource, attribute), |rest| (Kind::Data, rest));
        let (type_name, name) = attribute.split_once('.')?;
        let objects = self.state.objects.iter().enumerate();
        let mut found = objects.filter(|(_, object)| {
            object.kind == kind
                && object.type_name == type_name
                && object.attributes.get(name) == value
        });
        let (number, first) = found.next()?;
        // A name need not be unique.
        let is_only =
            found.all(|(_, other)| other.attributes.get("id") == first.attributes.get("id"));
        is_only.then(|| self.written(number))
    }
}

/// The unset arguments that the provider works out, also inside blocks of which there is one.
fn left_out(config: &Value, block: &Block) -> Vec<Path> {
    let mut paths = Vec::new();
    for (name, member) in &block.members {
        let value = config.get(name);
        let below = match (member.nested(), value.items()) {
            _ if member.optional && member.computed && value.is_null() => vec![Path::new()],
            (Some(nested), [only]) => left_out(only, &nested.block),
            _ => Vec::new(),
        };
        paths.extend(
            below
                .into_iter()
                .map(|rest| [vec![name.clone()], rest].concat()),
        );
    }
    paths
}
