//! What an expression may yield, as far as inputs go, and the reads that can be made of it.

use std::collections::HashMap;

use underpin_hcl::Name;

use super::{Use, UseId, Walker};

/// Past these, a value is taken whole.
const MAX_DEPTH: usize = 24;
const MAX_CHOICES: usize = 64;

pub(super) type Id = usize;

/// Any one of these. A value that holds no input is empty.
pub(super) type Value = Vec<Id>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Choice {
    Input {
        part: UseId,
        /// The guards under which it is known to be there. `None` if only some values get here.
        guards: Option<u32>,
        /// The keys that `merge` overwrote. `None` if it was never merged, and so may be a list.
        overwritten: Option<Vec<Name>>,
    },
    /// A list that the code builds.
    Each(Value),
    /// A map whose keys the code computes.
    Keyed(Value),
    Object(Vec<(Name, Value)>),
}

/// Equal choices are one, so that locals which repeat each other cost nothing.
#[derive(Default)]
pub(super) struct Values {
    all: Vec<(Choice, usize)>,
    ids: HashMap<Choice, Id>,
}

impl Walker<'_> {
    pub(super) fn choice(&self, id: Id) -> Choice {
        self.values.all[id].0.clone()
    }

    pub(super) fn make(&mut self, choice: Choice) -> Value {
        let inner: Value = match &choice {
            Choice::Input { .. } => Vec::new(),
            Choice::Each(value) | Choice::Keyed(value) => value.clone(),
            Choice::Object(fields) => fields.iter().flat_map(|it| it.1.clone()).collect(),
        };
        let depth = inner.iter().map(|&id| self.values.all[id].1 + 1).max();
        if depth > Some(MAX_DEPTH) || depth.is_none() && !matches!(choice, Choice::Input { .. }) {
            return self.escape(&inner);
        }
        let all = &mut self.values.all;
        vec![*self.values.ids.entry(choice).or_insert_with_key(|choice| {
            all.push((choice.clone(), depth.unwrap_or(0)));
            all.len() - 1
        })]
    }

    /// One value of all that each choice becomes.
    pub(super) fn map(
        &mut self,
        value: &Value,
        mut change: impl FnMut(&mut Self, Choice) -> Value,
    ) -> Value {
        let mut all = Vec::new();
        for &id in value {
            all.extend(change(self, self.choice(id)));
        }
        self.union(all)
    }

    pub(super) fn union(&mut self, mut all: Value) -> Value {
        all.sort_unstable();
        all.dedup();
        if all.len() > MAX_CHOICES {
            return self.escape(&all);
        }
        all
    }

    /// Hands a value to something that is not followed, and gives what comes back.
    pub(super) fn escape(&mut self, value: &Value) -> Value {
        for &id in value {
            if !self.escaped.insert(id) {
                continue;
            }
            match self.choice(id) {
                Choice::Input { part, .. } => self.uses.all[part].whole = true,
                Choice::Each(inner) | Choice::Keyed(inner) => drop(self.escape(&inner)),
                Choice::Object(fields) => fields.iter().for_each(|it| drop(self.escape(&it.1))),
            }
        }
        Vec::new()
    }

    /// Changes each part of an input that the value itself may be.
    pub(super) fn mark(&mut self, value: &Value, change: impl Fn(&mut Use)) {
        for &id in value {
            if let Choice::Input { part, .. } = self.values.all[id].0 {
                change(&mut self.uses.all[part]);
            }
        }
    }

    fn new_part(&mut self, depth: usize) -> UseId {
        self.uses.all.push(Use {
            depth,
            first: Some(self.at),
            ..Use::default()
        });
        self.uses.all.len() - 1
    }

    pub(super) fn variable(&mut self, name: &str) -> Value {
        let known = self.uses.variables.get(name).copied();
        let part = known.unwrap_or_else(|| self.new_part(0));
        self.uses.variables.insert(name.into(), part);
        self.input(part, Some(0))
    }

    fn input(&mut self, part: UseId, guards: Option<u32>) -> Value {
        self.make(Choice::Input {
            part,
            guards,
            overwritten: None,
        })
    }

    /// The part at a key, or with no key each element.
    fn below(&mut self, parent: UseId, key: Option<&str>, guards: Option<u32>) -> Value {
        let above = &self.uses.all[parent];
        let known = key.map_or(above.element, |key| above.keys.get(key).copied());
        let depth = above.depth + 1;
        if depth > MAX_DEPTH {
            self.uses.all[parent].whole = true;
            return Vec::new();
        }
        let part = known.unwrap_or_else(|| self.new_part(depth));
        match key {
            Some(key) => drop(self.uses.all[parent].keys.insert(key.into(), part)),
            None => self.uses.all[parent].element = Some(part),
        }
        self.uses.all[part].required |= guards == Some(self.guards);
        self.uses.all[part].read_bare |= self.tries == 0;
        self.input(part, guards)
    }

    pub(super) fn key(&mut self, value: &Value, name: &str) -> Value {
        self.map(value, |this, choice| match choice {
            Choice::Input {
                overwritten: Some(keys),
                ..
            } if keys.iter().any(|it| it == name) => Vec::new(),
            Choice::Input { part, guards, .. } => this.below(part, Some(name), guards),
            Choice::Each(_) => Vec::new(),
            Choice::Keyed(element) => element,
            Choice::Object(fields) => {
                let found = fields.into_iter().rfind(|(key, _)| key == name);
                found.map(|it| it.1).unwrap_or_default()
            }
        })
    }

    pub(super) fn element(&mut self, value: &Value) -> Value {
        self.map(value, |this, choice| match choice {
            Choice::Input { part, guards, .. } => this.below(part, None, guards),
            Choice::Each(element) | Choice::Keyed(element) => element,
            Choice::Object(fields) => fields.into_iter().flat_map(|it| it.1).collect(),
        })
    }

    /// As the variable of a loop: it is there wherever the loop's body runs.
    pub(super) fn bound(&mut self, value: &Value) -> Value {
        let here = self.guards;
        self.with_guards(value, |guards| guards.map(|_| here))
    }

    /// For a value whose keys may come from elsewhere, or of which only some get through.
    pub(super) fn partial(&mut self, value: &Value) -> Value {
        let partial = self.with_guards(value, |_| None);
        self.map(&partial, |this, choice| match choice {
            Choice::Each(element) => {
                let element = this.with_guards(&element, |_| None);
                this.make(Choice::Each(element))
            }
            Choice::Keyed(element) => {
                let element = this.with_guards(&element, |_| None);
                this.make(Choice::Keyed(element))
            }
            other => this.make(other),
        })
    }

    /// What is left of a value under `merge`, where later arguments set `keys`.
    pub(super) fn overwritten(&mut self, value: &Value, keys: &[Name]) -> Value {
        self.map(value, |this, mut choice| {
            match &mut choice {
                Choice::Input { overwritten, .. } => {
                    let all = overwritten.get_or_insert_default();
                    all.extend_from_slice(keys);
                    all.sort();
                    all.dedup();
                }
                Choice::Object(fields) => fields.retain(|(name, _)| !keys.contains(name)),
                Choice::Each(_) | Choice::Keyed(_) => {}
            }
            this.make(choice)
        })
    }

    fn with_guards(&mut self, value: &Value, change: impl Fn(Option<u32>) -> Option<u32>) -> Value {
        self.map(value, |this, mut choice| {
            if let Choice::Input { guards, .. } = &mut choice {
                *guards = change(*guards);
            }
            this.make(choice)
        })
    }

    /// Where a key that is missing does no harm.
    pub(super) fn tried<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.tries += 1;
        let result = self.guarded(work);
        self.tries -= 1;
        result
    }

    /// Where only some values get to.
    pub(super) fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.guards += 1;
        let result = work(self);
        self.guards -= 1;
        result
    }
}
