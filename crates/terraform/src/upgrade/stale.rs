//! A block that takes an object by its name or by its id, and remembers the one that is not
//! written. Given the name, it keeps the old id when a rename replaces the object.

use std::cell::LazyCell;

use underpin_edit::Outcome;
use underpin_hcl::{Attribute, Body, Step, StepKind};
use underpin_interface::{Block, Kind, Source, Version};

use super::run::Run;
use crate::eval::resource_named;
use crate::project::{FileId, Module, Project, ResourceAddr};
use crate::rewrite::Found;

/// Which field a provider sends shows in no schema. For each type: the last release known to send
/// the old id, and the first known not to.
const KNOWN: &[(&str, Version, Version)] = &[(
    "aws_autoscaling_group",
    Version::new(5, 8, 0),
    Version::new(5, 100, 0),
)];

struct Site<'a> {
    written: &'a Attribute,
    /// The argument for the id, and the reference to write there.
    better: String,
    object: String,
}

impl Site<'_> {
    fn found(self, file: FileId, holder: &ResourceAddr, is_certain: bool) -> Found {
        let (better, object) = (self.better, self.object);
        let next = format!("Write `{better}` in its place. That edit alone plans no change.");
        let (verb, outcome) = match is_certain {
            true => (
                "stays",
                Outcome::Manual {
                    next,
                    invalid: false,
                },
            ),
            false => ("can stay", Outcome::Note { next: Some(next) }),
        };
        Found {
            rule: "stale-reference".into(),
            since: None,
            file,
            span: self.written.span,
            problem: format!(
                "This finds `{object}` by its name, and the state keeps its id. If a rename \
                 replaces it, `{holder}` {verb} on the id of the deleted one."
            ),
            outcome,
            silent: false,
        }
    }
}

impl Run<'_> {
    pub(super) fn report_stale_references(&mut self) {
        let before = LazyCell::new(|| Project::new(self.original));
        let project = Project::new(&self.sources);
        let mut found = Vec::new();
        for ((root, source), end) in &self.versions {
            let Some(schema) = self.request.catalog.nearest(source, end) else {
                continue;
            };
            let start = self.start(&before, *root, source).unwrap_or(end.clone());
            for module in project
                .reachable(*root)
                .into_iter()
                .map(|id| project.module(id))
            {
                let managed = module
                    .resources
                    .values()
                    .filter(|it| it.provider == *source && it.addr.kind == Kind::Resource);
                for resource in managed {
                    let known = KNOWN
                        .iter()
                        .find(|(name, ..)| resource.addr.type_name == *name);
                    let Some(block) = schema
                        .get(Kind::Resource, &resource.addr.type_name)
                        .filter(|_| known.is_none_or(|(_, _, mended)| start < *mended))
                    else {
                        continue;
                    };
                    let is_certain = known.is_some_and(|(_, broken, _)| end <= broken);
                    for site in &resource.sites {
                        let mut stale = Vec::new();
                        search(module, &site.block.body, &block, "", &mut stale);
                        let report = |it: Site| it.found(site.file, &resource.addr, is_certain);
                        found.extend(stale.into_iter().map(report));
                    }
                }
            }
        }
        drop(project);
        self.report(found);
    }

    fn start<'p>(
        &self,
        before: &impl std::ops::Deref<Target = Project<'p>>,
        root: crate::project::ModuleId,
        source: &Source,
    ) -> Option<Version> {
        let moved = self.roots[&root]
            .moves
            .iter()
            .find(|moved| moved.source == *source)?;
        moved.from.clone().or_else(|| {
            before
                .constraint(root, source)
                .lowest_in(&Version::default(), None)
        })
    }
}

fn search<'a>(
    module: &Module,
    body: &'a Body,
    schema: &Block,
    holder: &str,
    stale: &mut Vec<Site<'a>>,
) {
    stale.extend(
        body.attributes()
            .filter_map(|written| site(module, body, schema, holder, written)),
    );
    for block in body.all_blocks() {
        let (name, body) = match block.label(0).zip(block.body.blocks("content").next()) {
            Some((name, content)) if block.name.text == "dynamic" => (name, &content.body),
            _ => (&*block.name.text, &block.body),
        };
        if let Some(nested) = schema.members.get(name).and_then(|member| member.nested()) {
            search(module, body, &nested.block, name, stale);
        }
    }
}

/// `name` pairs with `id` in a block that is named for the object, and `x_name` with `x_id`.
fn site<'a>(
    module: &Module,
    body: &Body,
    schema: &Block,
    holder: &str,
    written: &'a Attribute,
) -> Option<Site<'a>> {
    let prefix = written.name.text.strip_suffix("name")?;
    let (id, noun) = (
        format!("{prefix}id"),
        prefix.strip_suffix('_').unwrap_or(holder),
    );
    let is_remembered = |name: &str| {
        schema
            .members
            .get(name)
            .is_some_and(|member| member.optional && member.computed)
    };
    let is_unset = body.attribute(&id).is_none_or(|id| id.value.is_null());
    if noun.is_empty() || !is_unset || !is_remembered(&id) || !is_remembered(&written.name.text) {
        return None;
    }
    let mut value = &written.value;
    if let Some(("local", [name])) = value.as_reference() {
        value = &module.locals.get(name.name()?)?.1.value;
    }
    let (root, steps) = value.as_reference()?;
    let (addr, _) = resource_named(root, steps)
        .filter(|(addr, _)| addr.kind == Kind::Resource && addr.type_name.ends_with(noun))?;
    let (_, instance) = steps
        .split_last()
        .filter(|(last, _)| last.name() == Some("name"))?;
    let follow = |read: underpin_hcl::Expr, step: &Step| read.step(step.kind.clone());
    let read = instance
        .iter()
        .fold(underpin_hcl::Expr::var(root), follow)
        .step(StepKind::Attribute("id".into()));
    Some(Site {
        written,
        better: format!("{id} = {}", read.detached()),
        object: addr.to_string(),
    })
}
