//! What every language needs to turn its syntax into a [`Program`]: nodes, scopes and modules.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use underpin_edit::Span;

use super::tree::{
    CORE, Entry, Expr, File, Form, Id, Key, Node, Parameter, Program, Record, SDK, Sink, Style,
    THIS, Takes,
};
use crate::rules::Runtime;

pub struct Builder<'s> {
    pub program: Program<'s>,
    pub file: usize,
    runtime: Runtime,
    /// By the path of a file, or in Go of a folder: its exports, and its top scope.
    modules: BTreeMap<PathBuf, (Id, usize)>,
    scopes: Vec<Scope>,
    scope: usize,
    uses: Vec<Use>,
    writes: Vec<(Id, Id)>,
    /// What each file imports all the names of.
    stars: HashMap<usize, Vec<Id>>,
}

#[derive(Default)]
struct Scope {
    parent: Option<usize>,
    is_function: bool,
    /// Each variable of a name, with the offset from which the name means it.
    names: HashMap<String, Vec<(u32, Id)>>,
    /// What a name may be at any time, for the functions that use it.
    wholes: HashMap<String, Id>,
}

struct Use {
    node: Id,
    scope: usize,
    name: String,
}

impl<'s> Builder<'s> {
    pub fn new(runtime: Runtime, files: Vec<File<'s>>) -> Self {
        let mut builder = Self {
            program: Program {
                files,
                nodes: Vec::new(),
            },
            file: 0,
            runtime,
            modules: BTreeMap::new(),
            scopes: Vec::new(),
            scope: 0,
            uses: Vec::new(),
            writes: Vec::new(),
            stars: HashMap::new(),
        };
        for file in 0..builder.program.files.len() {
            builder.file = file;
            let path = builder.module_path();
            if !builder.modules.contains_key(&path) {
                let exports = builder.record(Span::default(), Form::Module, Vec::new());
                builder
                    .modules
                    .insert(path, (exports, builder.scopes.len()));
                builder.scopes.push(Scope::default());
            }
        }
        builder
    }

    fn module_path(&self) -> PathBuf {
        match self.runtime {
            Runtime::Go => underpin_edit::files::parent(self.path()),
            _ => self.path().to_owned(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.program.files[self.file].path
    }

    /// Goes to a file's top scope, and gives its exports.
    pub fn open(&mut self, file: usize) -> Id {
        self.file = file;
        let (exports, scope) = self.modules[&self.module_path()];
        self.scope = scope;
        exports
    }

    /// The exports of another file of the program.
    pub fn module(&mut self, path: &Path) -> Option<Id> {
        let (exports, _) = *self.modules.get(path)?;
        self.program.files[self.file].is_linked = true;
        let imported = &mut self.program.files[self.program.nodes[exports.0].file];
        (imported.is_linked, imported.is_imported) = (true, true);
        Some(exports)
    }

    /// A module from outside the program, which the file may know as `local`.
    pub fn import(&mut self, span: Span, path: Vec<String>, local: Option<&str>) -> Id {
        let file = &mut self.program.files[self.file];
        file.is_linked |= path[0] == SDK;
        if let Some(local) = local.filter(|_| [SDK, CORE].contains(&path[0].as_str())) {
            file.imports.push((path.clone(), local.to_owned()));
        }
        self.add(span, Expr::Name(path))
    }

    pub fn import_all(&mut self, module: Id) {
        self.stars.entry(self.file).or_default().push(module);
    }

    pub fn add(&mut self, span: Span, expr: Expr) -> Id {
        let id = Id(self.program.nodes.len());
        let parts = match &expr {
            Expr::Same(part) | Expr::Member(part, _) | Expr::Declared { value: part, .. } => {
                vec![*part]
            }
            Expr::Branches(parts) => parts.clone(),
            Expr::Record(record) => record.entries.iter().map(Entry::value).collect(),
            Expr::Call(call) => call.values().chain([call.callee]).collect(),
            _ => Vec::new(),
        };
        for part in parts {
            self.program.nodes[part.0].parent.get_or_insert(id);
        }
        self.program.nodes.push(Node {
            file: self.file,
            span,
            parent: None,
            expr,
        });
        id
    }

    /// A node that has the place of another.
    pub fn around(&mut self, inner: Id, expr: impl FnOnce(Id) -> Expr) -> Id {
        self.add(self.place(inner), expr(inner))
    }

    fn place(&self, id: Id) -> Span {
        let node = &self.program.nodes[id.0];
        Some(node.span)
            .filter(|_| node.file == self.file)
            .unwrap_or_default()
    }

    pub fn record(&mut self, span: Span, form: Form, entries: Vec<Entry>) -> Id {
        self.add(span, Expr::Record(Record { form, entries }))
    }

    /// What a type says of a value that is never assigned, such as a field of an interface.
    pub fn typed(&mut self, ty: Id) -> Id {
        let unassigned = self.cell(self.place(ty));
        self.declared(unassigned, Some(ty))
    }

    /// A list or a map of which any item may be this value.
    pub fn list_of(&mut self, span: Span, item: Id) -> Id {
        let once = self.record(span, Form::List, vec![Entry::Item(item)]);
        self.record(span, Form::List, vec![Entry::Spread(once)])
    }

    pub fn position(&mut self, span: Span, base: Id, position: usize) -> Id {
        let key = Key::new(&position.to_string(), span, Style::Position);
        self.add(span, Expr::Member(base, key))
    }

    pub fn push_entry(&mut self, record: Id, entry: Entry) {
        if let Expr::Record(record) = &mut self.program.nodes[record.0].expr {
            record.entries.push(entry);
        }
    }

    /// Lets `this` be the class, in its own methods and in those of its base.
    pub fn start_class(&mut self, class: Id, base: Option<Id>) {
        let this = || Entry::Keyed(Key::implied(THIS), class);
        self.push_entry(class, this());
        if let Some(base) = base {
            self.around(base, |base| Expr::Store(base, this()));
        }
    }

    pub fn sink(&mut self, value: Id, sink: Sink) {
        self.around(value, |value| Expr::Sink(value, sink));
    }

    pub fn declared(&mut self, value: Id, ty: Option<Id>) -> Id {
        ty.map_or(value, |ty| {
            self.around(value, |value| Expr::Declared { value, ty })
        })
    }

    pub fn cell(&mut self, span: Span) -> Id {
        self.add(span, Expr::Either(Vec::new()))
    }

    pub fn parameter(&mut self, span: Span, takes: Takes, ty: Option<Id>) -> Parameter {
        let given = self.cell(span);
        let seen = self.declared(given, ty);
        Parameter { takes, given, seen }
    }

    pub fn flow(&mut self, value: Id, cell: Id) {
        if let Expr::Either(values) = &mut self.program.nodes[cell.0].expr {
            values.push(value);
        }
    }

    /// Gives the scope to go back to.
    pub fn enter(&mut self, is_function: bool) -> usize {
        self.scopes.push(Scope {
            parent: Some(self.scope),
            is_function,
            ..Scope::default()
        });
        std::mem::replace(&mut self.scope, self.scopes.len() - 1)
    }

    /// Gives the scope that was left.
    pub fn go_to(&mut self, scope: usize) -> usize {
        std::mem::replace(&mut self.scope, scope)
    }

    pub fn function_scope(&self) -> usize {
        let mut chain = std::iter::successors(Some(self.scope), |&it| self.scopes[it].parent);
        let is_top = |scope: &Scope| scope.is_function || scope.parent.is_none();
        chain.find(|&it| is_top(&self.scopes[it])).unwrap_or(0)
    }

    /// Gives a name a new variable from an offset on.
    pub fn declare_from(&mut self, offset: u32, name: &str, value: Id) {
        let variable = self.around(value, |value| Expr::Either(vec![value]));
        let names = &mut self.scopes[self.scope].names;
        let variables = names.entry(name.to_owned()).or_default();
        variables.push((offset, variable));
    }

    /// Adds a value to the scope's latest variable of this name, which it makes if there is none.
    pub fn declare(&mut self, name: &str, value: Id) {
        match self.scopes[self.scope]
            .names
            .get(name)
            .and_then(|it| it.last())
        {
            Some(&(_, variable)) => self.flow(value, variable),
            None => self.declare_from(0, name, value),
        }
    }

    pub fn is_declared_here(&self, name: &str) -> bool {
        self.scopes[self.scope].names.contains_key(name)
    }

    pub fn name(&mut self, span: Span, name: &str) -> Id {
        let node = self.cell(span);
        self.uses.push(Use {
            node,
            scope: self.scope,
            name: name.to_owned(),
        });
        node
    }

    /// Assigns to what [`Self::name`] gave, to a member or to an element.
    pub fn assign(&mut self, target: Id, value: Id) {
        let store = match self.program.expr(target).clone() {
            Expr::Either(_) => return self.writes.push((target, value)),
            Expr::Member(base, key) if key.style == Style::Written => {
                Expr::Store(base, Entry::Keyed(key, value))
            }
            Expr::Member(base, _) | Expr::Element(base) => Expr::Store(base, Entry::Item(value)),
            Expr::Same(inner) => return self.assign(inner, value),
            _ => return self.sink(value, Sink::Lost),
        };
        self.program.nodes[target.0].expr = store;
    }

    /// Assigns a value that cannot be edited for this target alone.
    pub fn entangle(&mut self, target: Id, value: Id) {
        self.assign(target, value);
        if let Expr::Store(_, Entry::Keyed(key, _)) = &mut self.program.nodes[target.0].expr {
            key.style = Style::Entangled;
        }
    }

    fn variable(&mut self, used: &Use) -> Option<Id> {
        let offset = self.program.span(used.node).start;
        let (mut scope, mut runs_later) = (used.scope, false);
        loop {
            let here = &self.scopes[scope];
            if let Some(variables) = here.names.get(&used.name) {
                let visible = variables.partition_point(|(from, _)| *from <= offset);
                match (self.runtime, visible) {
                    (Runtime::Python, _) if runs_later && variables.len() > 1 => {
                        return Some(self.whole(scope, &used.name));
                    }
                    (Runtime::Go, 0) => {}
                    _ => return Some(variables[visible.saturating_sub(1)].1),
                }
            }
            runs_later |= here.is_function;
            scope = here.parent?;
        }
    }

    /// One variable for all those of a name. What a function assigns to it, any of them may get.
    fn whole(&mut self, scope: usize, name: &str) -> Id {
        if let Some(&whole) = self.scopes[scope].wholes.get(name) {
            return whole;
        }
        let variables = self.scopes[scope].names[name]
            .iter()
            .map(|it| it.1)
            .collect();
        let whole = self.add(Span::default(), Expr::Either(variables));
        self.scopes[scope].wholes.insert(name.to_owned(), whole);
        whole
    }

    /// Binds every name.
    pub fn finish(mut self, is_built_in: impl Fn(&str) -> bool) -> Program<'s> {
        for (exports, scope) in self.modules.clone().into_values() {
            if self.runtime == Runtime::Node {
                self.file = self.program.nodes[exports.0].file;
                if !self.program.files[self.file].is_imported {
                    let entries = self.program.record(exports).map(|it| it.entries.clone());
                    for entry in entries.unwrap_or_default() {
                        self.sink(entry.value(), Sink::Exported);
                    }
                }
                continue;
            }
            let names: BTreeMap<_, _> = self.scopes[scope].names.clone().into_iter().collect();
            for (name, variables) in names {
                let last = variables[variables.len() - 1].1;
                self.push_entry(exports, Entry::Keyed(Key::implied(&name), last));
            }
        }
        let mut bound = HashMap::new();
        for used in std::mem::take(&mut self.uses) {
            let Node { file, span, .. } = self.program.nodes[used.node.0];
            self.file = file;
            let variable = self.variable(&used);
            let stars = self.stars.get(&file).filter(|_| !is_built_in(&used.name));
            self.program.nodes[used.node.0].expr = match (variable, stars.cloned()) {
                (Some(variable), _) => Expr::Either(vec![variable]),
                (None, Some(stars)) => {
                    let all = self.add(span, Expr::Either(stars));
                    Expr::Member(all, Key::new(&used.name, span, Style::Written))
                }
                (None, None) => Expr::Name(vec![used.name]),
            };
            bound.extend(variable.map(|variable| (used.node, variable)));
        }
        let wholes = self.scopes.iter().flat_map(|it| it.wholes.values());
        let wholes: HashSet<Id> = wholes.copied().collect();
        for (target, value) in std::mem::take(&mut self.writes) {
            self.file = self.program.nodes[value.0].file;
            match bound.get(&target).map(|&it| (it, self.program.expr(it))) {
                Some((whole, Expr::Either(all))) if wholes.contains(&whole) => {
                    all.clone()
                        .into_iter()
                        .for_each(|variable| self.flow(value, variable));
                }
                Some((variable, _)) => self.flow(value, variable),
                None => self.sink(value, Sink::Lost),
            }
        }
        self.program
    }
}
