//! Changes a JSON tree as its native text changed.

use std::collections::{BTreeMap, HashMap, HashSet};

use underpin_hcl::{Body, SyntaxError};

use super::entry::{Entry, Native, Part, pair, reordered};
use super::scope::Scope;
use super::tree::{Id, Slot, Tree, Value};
use super::value::Values;
use super::{Json, is_marker};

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
        let in_arrays = self.remove(id, &old, &pairs);

        // A marker that lay inside a removed block has to be written again.
        let kept: Vec<Option<(&Entry, Id)>> = (pairs.iter())
            .map(|&pair| Some(&old[pair?]).map(|entry| (entry, self.json.nodes[&entry.start])))
            .map(|kept| {
                kept.filter(|&(_, node)| self.tree.ancestors(node).any(|above| above == id))
            })
            .collect();
        let added = new.iter().zip(&kept).filter(|(_, kept)| kept.is_none());
        self.remove_empty(id, &added.map(|(entry, _)| entry.path[0]).collect());

        let mut slots = Slots::new();
        for (entry, kept) in new.iter().zip(&kept).rev() {
            if let &Some((_, node)) = kept {
                self.remember(&mut slots, id, entry, node, Slot::Before);
            }
        }
        let mut markers = Vec::new();
        let mut latest_form = HashMap::new();
        for (position, entry) in new.iter().enumerate() {
            let node = self.entry(scope, entry, kept[position])?;
            self.nodes.insert(entry.start, node);
            if kept[position].is_none() {
                if marks_labelled_block(&new[position..]) {
                    markers.push(node);
                    continue;
                }
                let form = entry.path.len();
                if is_reordered(entry) && latest_form.insert(entry.block_type(), form) != Some(form)
                {
                    self.start_run(&mut slots, id, entry);
                }
                self.insert(&slots, id, entry, node, in_arrays);
            }
            if let Part::Block(_) = entry.part {
                for marker in markers.drain(..) {
                    self.tree[marker].key = Some(super::COMMENT.into());
                    let object = self.last_object(node);
                    self.tree.attach(marker, Slot::Last(object));
                }
            }
            self.remember(&mut slots, id, entry, node, Slot::After);
        }
        Ok(())
    }

    /// The node of an entry: its old one brought up to date, or one that has no place yet.
    fn entry(
        &mut self,
        scope: Scope,
        new: &Entry<'a>,
        kept: Option<(&Entry<'a>, Id)>,
    ) -> Written<Id> {
        let (old, node) = kept.map(|(entry, node)| (entry.part, node)).unzip();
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

    /// Removes the old entries that have no pair, with the objects and arrays that held only them.
    /// Tells whether one was a block in an array, as blocks that take its place then are.
    fn remove(&mut self, body: Id, old: &[Entry], pairs: &[Option<usize>]) -> bool {
        let paired: HashSet<usize> = pairs.iter().flatten().copied().collect();
        let mut in_arrays = false;
        for (_, entry) in old
            .iter()
            .enumerate()
            .filter(|(at, _)| !paired.contains(at))
        {
            let mut node = self.json.nodes[&entry.start];
            in_arrays |= self.tree[node].key.is_none();
            while let Some(parent) = self.tree[node].parent {
                self.tree.detach(node);
                let is_comment = matches!(entry.part, Part::Comment(_));
                if is_comment || parent == body || self.tree[parent].first.is_some() {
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
        let above = self.tree.ancestors(node).take_while(|&above| above != body);
        let keyed: Vec<Id> = above
            .filter(|&above| self.tree[above].key.is_some())
            .collect();
        for (length, &member) in keyed.iter().rev().enumerate().take(entry.path.len()) {
            // What precedes every entry goes first, wherever its successors are.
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

/// Whether the entries start with markers, and a block with labels follows those.
fn marks_labelled_block(entries: &[Entry]) -> bool {
    let is_marker = |entry: &Entry| matches!(entry.part, Part::Comment(text) if is_marker(text));
    let subject = entries.iter().position(|entry| !is_marker(entry));
    subject.is_some_and(|position| position > 0 && entries[position].path.len() > 1)
}
