//! Makes current code of Terraform 0.11 code, with the values that it had.
//!
//! Each expression is typed twice: as 0.11 typed it, and as the new engine will. A conversion is
//! written only where the two would give different values.

mod blocks;
mod body;
mod declarations;
mod format;
mod functions;
mod heredoc;
mod names;
mod operators;
mod references;
mod resources;
mod schemas;
mod shape;
mod slots;
mod term;
mod values;

use std::collections::BTreeMap;

use underpin_edit::{Edit, Outcome, Span};
use underpin_hcl::legacy::{File, Value};

use super::{VALUE, found};
use crate::project::{FileId, ModuleId, Project, Resource, Role};
use crate::rewrite::Found;
pub(super) use names::{new_alias, new_name};
pub(super) use schemas::Schemas;
use slots::{Declared, Settled, Slot, Uses};

pub(super) type Trees = BTreeMap<FileId, File>;

/// What became of one file.
#[derive(Default)]
pub(super) struct Translation {
    pub edits: Vec<Edit>,
    pub found: Vec<Found>,
    /// It does something that only 0.11 accepted.
    pub is_legacy: bool,
    /// It does something that 0.11 refused.
    pub is_later: bool,
    /// A root's variable has a map for a default.
    pub merges_maps: bool,
}

/// Where the pass is.
#[derive(Clone, Copy)]
struct At<'a> {
    file: FileId,
    text: &'a str,
    module: ModuleId,
    resource: Option<&'a Resource<'a>>,
    count: Option<&'a Value>,
    /// False in defaults and `.tfvars`, where `${` was plain text and lists stayed nested.
    interpolates: bool,
    /// Inside a string, where an expression stays on one line.
    flat: bool,
    /// A path here is only opened, so its text does not matter.
    opens_path: bool,
    /// In a root's output, 0.11 left a bare number or boolean as it was.
    keeps_literals: bool,
}

struct Pass<'a> {
    project: &'a Project<'a>,
    trees: &'a Trees,
    schemas: &'a mut Schemas,
    declared: BTreeMap<Slot, Declared<'a>>,
    settled: BTreeMap<Slot, Settled>,
    uses: BTreeMap<Slot, Uses>,
    /// The uses that an earlier round counted.
    surveyed: BTreeMap<Slot, Uses>,
    at: At<'a>,
    out: Translation,
}

pub(super) fn translate(
    project: &Project,
    trees: &Trees,
    schemas: &mut Schemas,
) -> BTreeMap<FileId, Translation> {
    let Some(&first) = trees.keys().next() else {
        return BTreeMap::new();
    };
    let mut pass = Pass {
        project,
        trees,
        schemas,
        declared: slots::declarations(project, trees),
        settled: BTreeMap::new(),
        uses: BTreeMap::new(),
        surveyed: BTreeMap::new(),
        at: At::start(project, first, true),
        out: Translation::default(),
    };
    // How a variable holds its value depends on how it is read, which the first round finds out.
    pass.round();
    pass.surveyed = std::mem::take(&mut pass.uses);
    pass.settled.clear();
    pass.round()
}

impl<'a> At<'a> {
    fn start(project: &'a Project, file: FileId, interpolates: bool) -> Self {
        let module = project.sources.file(file).module;
        Self {
            file,
            text: project.text(file),
            module,
            resource: None,
            count: None,
            interpolates,
            flat: false,
            opens_path: false,
            keeps_literals: false,
        }
    }
}

impl Pass<'_> {
    fn round(&mut self) -> BTreeMap<FileId, Translation> {
        let trees = self.trees;
        let translate = |(&id, tree)| {
            let ((), translation) =
                self.aside(id, true, |pass| match pass.project.sources.file(id).role {
                    Role::Variables => pass.variable_values(tree),
                    _ => pass.configuration(tree),
                });
            (id, translation)
        };
        trees.iter().map(translate).collect()
    }

    /// Works in a file with edits and findings of its own, and then comes back.
    fn aside<T>(
        &mut self,
        file: FileId,
        interpolates: bool,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (T, Translation) {
        let at = std::mem::replace(&mut self.at, At::start(self.project, file, interpolates));
        let out = std::mem::take(&mut self.out);
        let result = work(self);
        self.at = at;
        (result, std::mem::replace(&mut self.out, out))
    }

    fn report(&mut self, rule: &str, span: Span, problem: String, outcome: Outcome, silent: bool) {
        self.out.found.push(Found {
            silent,
            ..found(rule, "0.12", self.at.file, span, problem, outcome)
        });
    }

    /// The meaning changed, and the new code keeps the old value.
    fn kept(&mut self, span: Span, problem: &str, action: &str) {
        self.report(
            VALUE,
            span,
            problem.into(),
            Outcome::Fixed {
                action: action.into(),
                notable: false,
            },
            false,
        );
    }

    /// The value may change, and no code is sure to keep it.
    fn differs(&mut self, span: Span, problem: &str, next: &str) {
        self.report(
            VALUE,
            span,
            problem.into(),
            Outcome::Manual {
                next: next.into(),
                invalid: false,
            },
            true,
        );
    }

    fn note(&mut self, span: Span, problem: &str, next: &str) {
        self.report(
            VALUE,
            span,
            problem.into(),
            Outcome::Note {
                next: Some(next.into()),
            },
            false,
        );
    }
}
