//! Works out what each expression may be, whatever the order in which the program runs.
//!
//! A value is either followed, or recorded where it leaves sight. So the absence of a finding
//! means that nothing was missed.

mod calls;
mod eval;
mod known;
mod library;

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use super::api::{Api, MemberId, Role};
use super::tree::{Entry, Expr, Form, Id, Key, Program, Sink};

pub use library::is_built_in;

/// An expression that may be more things than this is unknown, and the further ones are lost.
const MOST_VALUES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Null,
    /// Not null, and nothing of the SDK.
    Present,
    /// From a Pulumi package, with no rule about it.
    Foreign,
    Unknown,
    /// An index into [`Flow::path`].
    Name(usize),
    /// A record or a function of the program.
    Made(Id, Mode),
    /// What the SDK gave out, inside `depth` lists and maps.
    Read {
        member: MemberId,
        depth: u8,
        mode: Mode,
    },
    /// A value of one of the SDK's input types.
    Given {
        member: MemberId,
        depth: u8,
        plain: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Plain,
    /// Inside an `Output`.
    Lifted,
    /// Taken out of one by `apply`, with all that it holds.
    Unwrapped,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Named(String),
    /// What was put under a key that is not known.
    Unnamed,
    All,
    /// The pairs that `entries` and `enumerate` make.
    Pair,
}

#[derive(Default)]
struct Cell {
    values: Vec<Value>,
    seen: BTreeSet<Value>,
    targets: Vec<Id>,
    watchers: Vec<Id>,
}

#[derive(Default)]
pub struct Flow {
    cells: Vec<Cell>,
    slots: HashMap<(Id, Slot), Id>,
    paths: Vec<Vec<String>>,
    /// The spread entries of each record that has any, with their positions.
    spreads: HashMap<Id, Vec<(usize, Id)>>,
    pub sinks: BTreeSet<(Id, Sink)>,
    /// Values that found no room in an expression, with a node near it.
    pub overflow: Vec<(Id, Value)>,
    /// The calls of the SDK that have rules.
    pub invocations: BTreeSet<(Id, MemberId, Role)>,
    /// The members of records that the program reads. `None` is any of them.
    pub read: HashSet<(Id, Option<String>)>,
}

struct Solver<'a> {
    program: &'a Program<'a>,
    api: &'a Api<'a>,
    flow: Flow,
    path_ids: HashMap<Vec<String>, usize>,
    links: HashSet<(Id, Id)>,
    watches: HashSet<(Id, Id)>,
    arrived: VecDeque<(Id, Value)>,
    stale: BTreeSet<Id>,
    current: Id,
    /// Types are resolved first, since a declared type may stand in for what flows into it.
    types_are_known: bool,
}

impl Value {
    pub fn within(self, outer: Mode) -> Self {
        match self {
            _ if outer == Mode::Plain => self,
            Self::Made(id, _) => Self::Made(id, outer),
            Self::Read { member, depth, .. } => Self::Read {
                member,
                depth,
                mode: outer,
            },
            _ => self,
        }
    }
}

impl Flow {
    pub fn of(program: &Program, api: &Api) -> Self {
        let mut solver = Solver {
            program,
            api,
            flow: Self::default(),
            path_ids: HashMap::new(),
            links: HashSet::new(),
            watches: HashSet::new(),
            arrived: VecDeque::new(),
            stale: BTreeSet::new(),
            current: Id(0),
            types_are_known: false,
        };
        (solver.flow.cells).resize_with(program.nodes.len(), Cell::default);
        program
            .exprs()
            .for_each(|(id, expr)| solver.start(id, expr));
        solver.settle();
        solver.types_are_known = true;
        let declared = program
            .exprs()
            .filter(|it| matches!(it.1, Expr::Declared { .. }));
        solver.stale.extend(declared.map(|(id, _)| id));
        solver.settle();
        solver.fill_parameters();
        solver.settle();
        solver.give_up_on_calls();
        solver.settle();
        solver.flow
    }

    pub fn values(&self, id: Id) -> &[Value] {
        &self.cells[id.0].values
    }

    pub fn path(&self, name: usize) -> &[String] {
        &self.paths[name]
    }

    pub fn paths(&self, id: Id) -> impl Iterator<Item = &[String]> {
        self.values(id).iter().filter_map(|value| match value {
            Value::Name(name) => Some(self.path(*name)),
            _ => None,
        })
    }

    pub fn slot(&self, owner: Id, slot: Slot) -> &[Value] {
        let cell = self.slots.get(&(owner, slot));
        cell.map_or(&[], |&cell| self.values(cell))
    }

    pub fn spreads(&self, owner: Id) -> impl Iterator<Item = Id> {
        self.spreads
            .get(&owner)
            .into_iter()
            .flatten()
            .map(|it| it.1)
    }

    /// The values that may hold a key of `base`, which are its own and those spread into them.
    pub fn holders(&self, program: &Program, base: Id, key: Option<&Key>) -> Vec<Value> {
        self.search(program, self.values(base), key, false).0
    }

    /// Also gives the spreads that were looked into. A base class that is not known is left out
    /// unless `with_bases`, as every field and method would else seem to come from it too.
    fn search(
        &self,
        program: &Program,
        values: &[Value],
        key: Option<&Key>,
        with_bases: bool,
    ) -> (Vec<Value>, Vec<Id>) {
        let (mut found, mut looked) = (values.to_vec(), Vec::new());
        let mut next = 0;
        while let Some(&value) = found.get(next) {
            next += 1;
            let Value::Made(owner, mode) = value else {
                continue;
            };
            let (Some(spreads), Some(record)) = (self.spreads.get(&owner), program.record(owner))
            else {
                continue;
            };
            let is_own =
                |entry: &Entry| entry.key().zip(key).is_some_and(|(a, b)| a.text == b.text);
            let own = record.entries.iter().rposition(is_own);
            for &(_, spread) in spreads.iter().filter(|(at, _)| Some(*at) > own) {
                looked.push(spread);
                for inner in self.values(spread).iter().map(|it| it.within(mode)) {
                    let is_vague = matches!(inner, Value::Foreign | Value::Unknown);
                    let is_skipped = is_vague && record.form == Form::Class && !with_bases;
                    if !is_skipped && !found.contains(&inner) {
                        found.push(inner);
                    }
                }
            }
        }
        (found, looked)
    }
}

impl Solver<'_> {
    fn settle(&mut self) {
        loop {
            while let Some((id, value)) = self.arrived.pop_front() {
                let cell = &self.flow.cells[id.0];
                self.stale.extend(&cell.watchers);
                for target in cell.targets.clone() {
                    self.add(target, value);
                }
            }
            let Some(id) = self.stale.pop_first() else {
                return;
            };
            self.current = id;
            self.eval(id);
        }
    }

    fn add(&mut self, id: Id, value: Value) {
        let cell = &mut self.flow.cells[id.0];
        if !cell.seen.insert(value) {
            return;
        }
        if cell.values.len() >= MOST_VALUES && value != Value::Unknown {
            let near = Some(id).filter(|id| id.0 < self.program.nodes.len());
            (self.flow.overflow).push((near.unwrap_or(self.current), value));
            return self.add(id, Value::Unknown);
        }
        cell.values.push(value);
        self.arrived.push_back((id, value));
    }

    fn add_all(&mut self, id: Id, values: impl IntoIterator<Item = Value>) {
        values.into_iter().for_each(|value| self.add(id, value));
    }

    fn link(&mut self, from: Id, to: Id) {
        if self.links.insert((from, to)) {
            self.flow.cells[from.0].targets.push(to);
            self.add_all(to, self.flow.values(from).to_vec());
        }
    }

    /// The values so far. The current node is evaluated again when more arrive.
    fn get(&mut self, id: Id) -> Vec<Value> {
        if self.watches.insert((id, self.current)) {
            self.flow.cells[id.0].watchers.push(self.current);
        }
        self.flow.values(id).to_vec()
    }

    fn slot(&mut self, owner: Id, slot: Slot) -> Id {
        if let Some(&cell) = self.flow.slots.get(&(owner, slot.clone())) {
            return cell;
        }
        let cell = Id(self.flow.cells.len());
        self.flow.cells.push(Cell::default());
        self.flow.slots.insert((owner, slot.clone()), cell);
        // Nothing reads all of a module, which may be large.
        let is_part = matches!(slot, Slot::Named(_) | Slot::Unnamed);
        if is_part && self.program.form(owner) != Some(Form::Module) {
            let all = self.slot(owner, Slot::All);
            self.link(cell, all);
        }
        cell
    }

    fn name(&mut self, path: Vec<String>) -> Value {
        let paths = &mut self.flow.paths;
        Value::Name(*self.path_ids.entry(path).or_insert_with_key(|path| {
            paths.push(path.clone());
            paths.len() - 1
        }))
    }

    fn holders(&mut self, values: &[Value], key: Option<&Key>) -> Vec<Value> {
        let (found, looked) = self.flow.search(self.program, values, key, false);
        for spread in looked {
            self.get(spread);
        }
        found
    }
}
