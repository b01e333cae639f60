//! One hop of a module, applied to its calls.
//!
//! A call is rewritten as a resource is: its inputs are the arguments, and its outputs the
//! attributes. The two schemas are made from the rules, since a remote module's code is not at hand.

mod keys;
mod schemas;
mod state;

use std::collections::{BTreeMap, HashSet};

use underpin_hcl::Name;
use underpin_interface::{Kind, Schema, Source, Version};
use underpin_rules::{Op, Pack, Part, Rule};

use super::draft::Entry;
use super::site::Extras;
use super::template::Written;
use super::{Fate, Hop, Rewrite, Rewriter};
use crate::State;
use crate::eval::Facts;
use crate::flow::Flow;
use crate::project::{Call, ModuleId, Project, Resource, ResourceAddr, Role};
pub(crate) use state::instance_keys;

/// The rules that one hop has for one folder of a module's package.
pub(crate) struct CallHop<'a> {
    pub source: &'a Source,
    pub release: Version,
    pub packs: Vec<&'a Pack>,
    pub inputs: Vec<&'a Rule>,
    pub outputs: Vec<&'a Rule>,
    pub state: Vec<&'a Rule>,
}

/// Applies a hop to some calls, each given by its caller and its name.
pub(crate) fn rewrite_calls(
    project: &Project,
    step: &CallHop,
    calls: &[(ModuleId, Name)],
    providers: &BTreeMap<Source, Schema>,
    state: Option<&State>,
) -> Rewrite {
    let call = |(caller, name): &(ModuleId, Name)| (*caller, &project.module(*caller).calls[name]);
    let calls: Vec<(ModuleId, &Call)> = calls.iter().map(call).collect();
    let rules = step.inputs.iter().chain(&step.outputs);
    let chosen: HashSet<*const Rule> = rules.map(|&rule| std::ptr::from_ref(rule)).collect();
    let hop = Hop::new(
        schemas::of(step, calls.iter().map(|(_, call)| *call)),
        Some(step.release.clone()),
        step.packs.clone(),
        |_, _, rule| chosen.contains(&std::ptr::from_ref(rule)),
    );
    let outputs = hop.rules(Kind::Resource, Part::Outputs.type_name());
    let mut facts = Facts::new(project, providers);
    for (caller, call) in &calls {
        let resource = Resource {
            addr: ResourceAddr {
                kind: Kind::Resource,
                type_name: outputs.name.clone(),
                name: call.name.clone(),
            },
            provider: step.source.clone(),
            sites: call.sites.clone(),
        };
        facts.calls.insert(
            (*caller, call.name.clone()),
            (resource, outputs.old.clone()),
        );
    }
    let flow = Flow::of(&facts);
    let mut rewriter = Rewriter::new(&hop, &facts, &flow, state);
    for ((caller, _), (resource, _)) in &facts.calls {
        rewriter.call(*caller, resource, &step.state);
        rewriter
            .fates
            .insert((*caller, &resource.addr), Fate::default());
    }
    flow.reads.iter().for_each(|read| rewriter.read(read));
    rewriter.escapes(&project.modules().map(|module| module.id).collect());
    rewriter.out
}

impl<'a> Rewriter<'a> {
    fn call(&mut self, caller: ModuleId, call: &'a Resource<'a>, state: &[&'a Rule]) {
        let mut rules = self.hop.rules(Kind::Resource, Part::Inputs.type_name());
        // A null beats an input's default, so here a pin leaves alone whatever is written.
        let is_pin = |rule: &mut &Rule| matches!(rule.op, Op::Pin { .. }) && rule.path.len() == 1;
        let pins: Vec<&Rule> = rules.all.extract_if(.., is_pin).collect();
        self.whole_type(&rules, caller, call.sites[0]);
        for (position, &site) in call.sites.iter().enumerate() {
            let siblings = self.siblings(call, position);
            let mut writer = self.writer(caller, site, &rules, &siblings);
            let draft = writer.draft();
            let mut extras = Extras::default();
            if self.facts.project.sources.file(site.file).role != Role::Override {
                let mut set = draft.names();
                let overridden = siblings.iter().flat_map(|body| body.attributes());
                set.extend(
                    overridden
                        .flat_map(|input| rules.new_path(std::slice::from_ref(&input.name.text))),
                );
                let written = Written {
                    body: &site.block.body,
                    schema: &rules.old,
                };
                let pinned = writer.pins(&pins, &[], written, &set, writer.header);
                extras.added = pinned
                    .into_iter()
                    .map(|(name, value)| Entry::value(&name, value))
                    .collect();
                extras.after = writer.moved_blocks(call, state, self.state);
            }
            self.commit(writer, draft, site, extras);
        }
    }
}
