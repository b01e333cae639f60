//! The reads that a schema refuses, or calls deprecated, with no version change.

use super::adapt::Shape;
use super::hop::{dotted, manual, rule_id};
use super::selection::Selection;
use crate::eval::Facts;
use crate::flow::Flow;
use crate::project::Resource;
use underpin_edit::{Outcome, Span};
use underpin_hcl::StepKind;
use underpin_rules::Path;

/// A read that the schemas of today refuse, or call deprecated.
pub(crate) struct Stale<'a> {
    pub file: crate::project::FileId,
    pub span: Span,
    pub resource: &'a Resource<'a>,
    pub path: Path,
    pub problem: String,
    pub outcome: Outcome,
}

pub(crate) fn today<'a>(facts: &'a Facts<'a>) -> Vec<Stale<'a>> {
    let mut stale = Vec::new();
    for read in Flow::of(facts).reads {
        for chain in &read.chains {
            let selection = Selection::new(&read, chain);
            let resource = chain.from.resource;
            let is_certain = read.chains.len() == 1 && read.foreign.is_empty();
            let mut block = &*chain.from.block;
            let mut path = chain.from.path.clone();
            for (position, (_, name)) in chain.names.iter().enumerate() {
                path.push(name.clone());
                let what = rule_id(resource.addr.kind, &resource.addr.type_name, &[]);
                let mut report = |problem, outcome| {
                    stale.push(Stale {
                        file: read.file,
                        span: selection.span(position),
                        resource,
                        path: path.clone(),
                        problem,
                        outcome,
                    })
                };
                let Some(member) = block.members.get(name) else {
                    // The engine checks the first attribute of a direct reference even inside `try`.
                    if is_certain
                        && (!read.guarded || (position == 0 && selection.is_static(resource)))
                    {
                        report(
                            format!("`{what}` has no attribute `{}`.", dotted(&path)),
                            manual("Read an attribute that it has, or remove this read.", true),
                        );
                    }
                    break;
                };
                let is_index = matches!(
                    selection.after(position).map(|step| &step.kind),
                    Some(StepKind::Index(_) | StepKind::LegacyIndex(_))
                );
                let is_dotted = selection
                    .after(position)
                    .is_some_and(|step| matches!(step.kind, StepKind::LegacyIndex(_)));
                if Shape::of(member) == Shape::Set
                    && is_index
                    && is_certain
                    && !read.guarded
                    && (is_dotted || !selection.is_mapped(position))
                {
                    let next = "Select the element by one of its fields, in a `for` expression, or use `one`.";
                    report(
                        format!(
                            "`{}` of `{what}` is a set, which has no positions.",
                            dotted(&path)
                        ),
                        manual(next, true),
                    );
                } else if member.deprecated {
                    report(
                        format!("`{}` of `{what}` is deprecated.", dotted(&path)),
                        Outcome::Deprecated {
                            next: "Read what the provider's documentation names in its place."
                                .into(),
                        },
                    );
                    break;
                }
                let Some(nested) = member.nested() else { break };
                block = &nested.block;
            }
        }
    }
    stale
}
