//! Changes a JSON tree as its native text changed.

use std::collections::{BTreeMap, HashMap, HashSet};

use underpin_hcl::{Body, SyntaxError};

use super::entry::{Entry, Native, Part, pair, reordered};
use super::scope::Scope;
use super::tree::{Id, Slot, Tree, Value};
use super::value::Values;
use super::{COMMENT, Json, is_marker};

type Written<T = ()> = Result<T, SyntaxError>;

pub(super) struct Writer<'a> {
    json: &'a Json,
    new: Native<'a>,
    values: Values<'a>,
    pub tree: Tree,
    pub nodes: BTreeMap<u32, Id>,
}

/// Where the next entry goes, for each start of a path that the body has already.
type Slots<'a> = HashMap<&'a [&'a str], Slot>;

impl<'a> Writer<'a> {
    pub fn new(json: &'a Json, new: Native<'a>) -> Self {
        Self {
            json,
            new,
            values: Values::new(&json.tree),
            tree: json.tree.clone(),
            nodes: BTreeMap::new(),
        }
    }

    pub fn body(&mut self, id: Id, scope: Scope, old: Option<&'a Body>, new: &'a Body) -> Written {
        let old = old.map_or_else(Vec::new, |body| self.json.native().entries(body));
        let new = self.new.entries(new);
        let reordered = reordered(&old, &new);
        let is_reordered = |entry: &Entry| {
            entry
                .block_type()
                .is_some_and(|name| reordered.contains(name))
        };
        let mut pairs = pair(&old, &new);
        for (pair, entry) in pairs.iter_mut().zip(&new) {
            pair.take_if(|_| is_reordered(entry));
        }
        let before: Vec<Option<&Entry>> = pairs.iter().map(|&pair| Some(&old[pair?])).collect();
        let in_place = (before.iter().zip(&new))
            .filter_map(|(&old, new)| old.filter(|old| old.path == new.path));
        let in_arrays = self.remove(id, &old, &in_place.map(|old| old.start).collect());

        // A block with a new header has left its place, and has taken its markers along.
        let placed: Vec<Option<Id>> = (before.iter())
            .map(|&old| Some(self.json.nodes[&old?.start]))
            .map(|node| node.filter(|&node| self.tree.ancestors(node).any(|above| above == id)))
            .collect();
        let added = new.iter().zip(&placed).filter(|(_, node)| node.is_none());
        self.remove_empty(id, &added.map(|(entry, _)| entry.path[0]).collect());

        let mut slots = Slots::new();
        for (entry, node) in new.iter().zip(&placed).rev() {
            if let Some(node) = *node {
                self.remember(&mut slots, id, entry, node, Slot::Before);
            }
        }
        let last_item = new.iter().rposition(|entry| !entry.is_comment());
        let mut comments = Vec::new();
        let mut latest_form = HashMap::new();
        for (position, entry) in new.iter().enumerate() {
            let node = self.entry(scope, entry, before[position])?;
            self.nodes.insert(entry.start, node);
            if placed[position].is_none() {
                self.tree.detach(node);
                self.tree[node].key = None;
                if entry.is_comment() && Some(position) < last_item {
                    comments.push(node);
                    continue;
                }
                let form = entry.path.len();
                if is_reordered(entry) && latest_form.insert(entry.block_type(), form) != Some(form)
                {
                    self.start_run(&mut slots, id, entry);
                }
                self.insert(&slots, id, entry, node, in_arrays);
            }
            for comment in comments.drain(..) {
                self.comment_on(id, entry, node, comment);
            }
            self.remember(&mut slots, id, entry, node, Slot::After);
        }
        Ok(())
    }

    /// Puts a comment before the entry's key. A marker must be read back at its very block, so it
    /// goes last in one that shares its key with others.
    fn comment_on(&mut self, body: Id, entry: &Entry, node: Id, comment: Id) {
        let shares_key = entry.path.len() > 1 || self.tree[node].key.is_none();
        let slot = if shares_key && self.tree[comment].text().is_some_and(is_marker) {
            Slot::Last(self.last_object(node))
        } else {
            Slot::Before(self.keys_to(body, node)[0])
        };
        self.tree[comment].key = Some(COMMENT.into());
        self.tree.attach(comment, slot);
    }

    /// The members that lead from a body down to a node.
    fn keys_to(&self, body: Id, node: Id) -> Vec<Id> {
        let above = self.tree.ancestors(node).take_while(|&above| above != body);
        let mut members: Vec<Id> = above.filter(|&id| self.tree[id].key.is_some()).collect();
        members.reverse();
        members
    }

    /// The node of an entry: its old one brought up to date, or one that has no place yet.
    fn entry(&mut self, scope: Scope, new: &Entry<'a>, old: Option<&Entry<'a>>) -> Written<Id> {
        let (old, node) = old
            .map(|old| (old.part, self.json.nodes[&old.start]))
            .unzip();
        match new.part {
            Part::Comment(text) => {
                Ok(node.unwrap_or_else(|| self.tree.add(Value::String(text.into()))))
            }
            Part::Block(block) => {
                let node = node.unwrap_or_else(|| self.tree.add(Value::Object));
                let old = match old {
                    Some(Part::Block(old)) => Some(&old.body),
                    _ => None,
                };
                self.body(node, scope.inner(&block.name.text), old, &block.body)?;
                Ok(node)
            }
            Part::Attribute(attribute) => {
                if let (Some(Part::Attribute(old)), Some(node)) = (old, node)
                    && old.value.same(&attribute.value)
                {
                    return Ok(node);
                }
                let mode = scope.mode(&attribute.name.text);
                let made = self
                    .values
                    .make(&mut self.tree, &attribute.value, mode, node)?;
                if let Some(node) = node {
                    self.tree.swap_in(made, node);
                }
                Ok(made)
            }
        }
    }

    /// Removes the old entries that do not stay, with the objects and arrays that held only them.
    /// Tells whether one was a block in an array, as blocks that take its place then are.
    fn remove(&mut self, body: Id, old: &[Entry], staying: &HashSet<u32>) -> bool {
        let mut in_arrays = false;
        for entry in old.iter().filter(|entry| !staying.contains(&entry.start)) {
            let mut node = self.json.nodes[&entry.start];
            in_arrays |= self.tree[node].key.is_none();
            while let Some(parent) = self.tree[node].parent {
                self.tree.detach(node);
                if entry.is_comment() || parent == body || self.tree[parent].first.is_some() {
                    break;
                }
                node = parent;
            }
        }
        in_arrays
    }

    /// `null` and `[]` make no block, so the native text lacks them. They give way to their key.
    fn remove_empty(&mut self, body: Id, keys: &HashSet<&str>) {
        let is_replaced = |&member: &Id| {
            let node = &self.tree[member];
            let is_empty = node.is_null() || node.value == Value::Array && node.first.is_none();
            is_empty && keys.contains(node.name())
        };
        let replaced: Vec<Id> = self.tree.children(body).filter(is_replaced).collect();
        replaced
            .into_iter()
            .for_each(|member| self.tree.detach(member));
    }

    fn remember<'e>(
        &self,
        slots: &mut Slots<'e>,
        body: Id,
        entry: &'e Entry,
        node: Id,
        side: fn(Id) -> Slot,
    ) {
        let members = self.keys_to(body, node);
        for (length, &member) in members.iter().enumerate().take(entry.path.len()) {
            // An entry with nothing before it goes first, wherever its successors are.
            if length > 0 || matches!(side(member), Slot::After(_)) {
                slots.insert(&entry.path[..length], side(member));
            }
        }
        if let Part::Block(_) = entry.part {
            slots.insert(&entry.path, side(node));
        }
    }

    /// Sends an entry to the end of the body, under keys of its own.
    fn start_run<'e>(&mut self, slots: &mut Slots<'e>, body: Id, entry: &'e Entry) {
        slots.remove(&entry.path[..]);
        slots.remove(&entry.path[..1]);
        slots.insert(&[], Slot::Last(self.last_object(body)));
    }

    fn insert(&mut self, slots: &Slots, body: Id, entry: &Entry, mut node: Id, in_arrays: bool) {
        let path = &entry.path[..];
        let longest = (0..=path.len())
            .rev()
            .find_map(|length| Some((length, *slots.get(&path[..length])?)));
        let (known, slot) = longest.unwrap_or_else(|| (0, self.first_slot(body)));
        if known == path.len() {
            // Blocks with one header share an array.
            if let Slot::Before(sibling) | Slot::After(sibling) = slot
                && self.tree[sibling].key.is_some()
            {
                let array = self.tree.add(Value::Array);
                self.tree.swap_in(array, sibling);
                self.tree.attach(sibling, Slot::Last(array));
            }
            return self.tree.attach(node, slot);
        }
        if in_arrays && matches!(entry.part, Part::Block(_)) {
            node = self.wrap(node, Value::Array);
        }
        for (position, key) in path[known..].iter().rev().enumerate() {
            if position > 0 {
                node = self.wrap(node, Value::Object);
            }
            self.tree[node].key = Some((*key).into());
        }
        self.tree.attach(node, self.keyed(slot));
    }

    /// The same slot, after its member has become the first element of an array.
    fn keyed(&self, slot: Slot) -> Slot {
        let member = |id: Id| {
            let mut above = self.tree.ancestors(id);
            above
                .find(|&above| self.tree[above].key.is_some())
                .unwrap_or(id)
        };
        match slot {
            Slot::Before(id) => Slot::Before(member(id)),
            Slot::After(id) => Slot::After(member(id)),
            Slot::Last(_) => slot,
        }
    }

    fn wrap(&mut self, node: Id, container: Value) -> Id {
        let container = self.tree.add(container);
        self.tree.attach(node, Slot::Last(container));
        container
    }

    fn first_slot(&mut self, body: Id) -> Slot {
        let object = match self.tree[body].value {
            Value::Array => self.tree[body].first,
            _ => None,
        };
        let object = object.unwrap_or_else(|| self.last_object(body));
        self.tree[object]
            .first
            .map_or(Slot::Last(object), Slot::Before)
    }

    /// A body is an object, an array of objects, or null.
    fn last_object(&mut self, body: Id) -> Id {
        match (&self.tree[body].value, self.tree[body].last) {
            (Value::Array, Some(last)) => last,
            (Value::Array, None) => {
                let object = self.tree.add(Value::Object);
                self.tree.attach(object, Slot::Last(body));
                object
            }
            _ => {
                self.tree[body].value = Value::Object;
                body
            }
        }
    }
}
