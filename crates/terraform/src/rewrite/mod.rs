//! One hop: the rules between two versions of a provider, applied to a project.
//!
//! Every rule matches the code as it was before the hop. Writes are planned first, since whether a
//! block was retyped or split decides what becomes of the reads of it.

mod adapt;
mod addresses;
mod call;
mod conform;
mod convert;
mod draft;
mod emit;
mod escapes;
mod extract;
mod extract_keys;
mod extract_parts;
mod extract_resource;
mod extract_rivals;
mod guards;
mod holders;
mod hop;
mod ignore;
mod imports;
mod inline;
mod instances;
mod literals;
mod map_block;
mod mentions;
mod mocks;
mod pins;
mod place;
mod reads;
mod retype;
mod selection;
mod sensitive;
mod site;
mod template;
mod today;
mod unset;
mod writes;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use underpin_edit::{Edit, Outcome, Patch, Span};

use underpin_rules::Rule;

use crate::State;
use crate::eval::Facts;
use crate::flow::Flow;
use crate::project::{FileId, ModuleId, Project, ResourceAddr};
pub(crate) use call::{CallHop, instance_keys, rewrite_calls};
pub(crate) use hop::{Hop, rule_id};
pub(crate) use imports::StateChange;
pub(crate) use today::today;

/// A finding, at its place in the code that the hop was given.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub rule: String,
    pub since: Option<String>,
    pub file: FileId,
    pub span: Span,
    pub problem: String,
    pub outcome: Outcome,
    /// The code stays valid, so only a comment at the site can keep the finding alive.
    pub silent: bool,
}

#[derive(Default)]
pub(crate) struct Rewrite {
    pub patches: BTreeMap<FileId, Patch>,
    pub found: Vec<Found>,
    /// The ends of the values whose reads are to stay, by their starts.
    frozen: BTreeMap<(FileId, u32), u32>,
    /// For each root, what its state must be told.
    pub state_changes: BTreeMap<ModuleId, Vec<StateChange>>,
}

impl Rewrite {
    fn edit_blocks(&mut self, file: FileId, edits: impl IntoIterator<Item = Edit>) {
        self.patches.entry(file).or_default().outer.extend(edits);
    }

    fn edit_expressions(&mut self, file: FileId, edits: impl IntoIterator<Item = Edit>) {
        self.patches.entry(file).or_default().inner.extend(edits);
    }
}

/// What became of a resource as a whole.
#[derive(Default)]
struct Fate<'a> {
    retyped: Option<&'a Rule>,
    inlined: bool,
    extracted: Vec<(&'a Rule, Instances)>,
}

/// How the instances of an extracted resource match those of its parent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Instances {
    /// One each, under the same key.
    All,
    /// Under the same keys, where the setting is there.
    Some,
    /// `[0]`, where the setting is there.
    Optional,
    Unrelated,
}

struct Rewriter<'a> {
    hop: &'a Hop<'a>,
    facts: &'a Facts<'a>,
    flow: &'a Flow<'a>,
    mentions: mentions::Mentions,
    state: Option<&'a State>,
    fates: HashMap<(ModuleId, &'a ResourceAddr), Fate<'a>>,
    /// The addresses of the resources and locals that this hop has added.
    added: BTreeSet<(ModuleId, String)>,
    out: Rewrite,
}

impl<'a> Rewriter<'a> {
    fn new(
        hop: &'a Hop<'a>,
        facts: &'a Facts<'a>,
        flow: &'a Flow<'a>,
        state: Option<&'a State>,
    ) -> Self {
        let (fates, added, out) = Default::default();
        Self {
            hop,
            facts,
            flow,
            mentions: mentions::Mentions::of(facts.project),
            state,
            fates,
            added,
            out,
        }
    }
}

/// Applies a hop to the given modules.
pub(crate) fn rewrite(
    project: &Project,
    hop: &Hop,
    modules: &BTreeSet<ModuleId>,
    state: Option<&State>,
) -> Rewrite {
    let schemas = hop.others.iter().chain([&hop.old]);
    let schemas = schemas
        .map(|schema| (schema.source().clone(), schema.clone()))
        .collect();
    let facts = Facts::new(project, &schemas);
    let flow = Flow::of(&facts);
    let mut rewriter = Rewriter::new(hop, &facts, &flow, state);
    for module in modules.iter().map(|&id| project.module(id)) {
        for config in module
            .providers
            .iter()
            .filter(|config| config.provider == *hop.old.source())
        {
            rewriter.provider(module.id, config.site);
        }
        for resource in module
            .resources
            .values()
            .filter(|resource| resource.provider == *hop.old.source())
        {
            rewriter.resource(module.id, resource);
        }
    }
    for read in flow
        .reads
        .iter()
        .filter(|read| modules.contains(&read.module))
    {
        rewriter.read(read);
    }
    rewriter.references();
    rewriter.await_extracted();
    rewriter.mocks(modules);
    rewriter.escapes(modules);
    rewriter.sensitive_outputs(modules);
    rewriter.out
}
