//! Under `--deprecated`, rewrites the forms that still work on the version that was reached.

use std::collections::BTreeMap;

use underpin_hcl::Name;
use underpin_interface::{Block, Kind, Schema};
use underpin_rules::{Op, Rule};

use super::run::Run;
use crate::Error;
use crate::rewrite::Hop;

/// Whether a rule replaces something that this version has, by something that it has too. A later
/// pack's rule counts where the provider already calls its subject deprecated.
pub(super) fn replaces_deprecated(schema: &Schema, kind: Kind, name: &str, rule: &Rule) -> bool {
    let Some(block) = schema.get(kind, name) else {
        return false;
    };
    let is_flagged = match rule.op {
        Op::Retype(_) => block.deprecated,
        _ => flagged(&block, &rule.path),
    };
    let has_target = match &rule.op {
        Op::Move(step) => {
            block.find(&step.to).is_some()
                && block.find(&rule.path).is_some()
                && step.to != rule.path
        }
        Op::Extract(extract) => {
            schema.has(Kind::Resource, &extract.to) && block.find(&rule.path).is_some()
        }
        Op::Retype(retype) => retype.provider.is_some() || schema.has(kind, &retype.to),
        _ => rule.deprecated,
    };
    let is_announced = rule.since > *schema.version() && is_flagged;
    has_target && (is_announced || (rule.deprecated && rule.since.major <= schema.version().major))
}

fn flagged(block: &Block, path: &[Name]) -> bool {
    (1..=path.len()).any(|end| {
        block
            .find(&path[..end])
            .is_some_and(|member| member.deprecated)
    })
}

impl Run<'_> {
    pub(super) fn rewrite_deprecated(&mut self) -> Result<(), Error> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for ((root, source), version) in self
            .versions
            .iter()
            .filter(|((root, _), _)| self.roots[root].barrier.is_none())
        {
            groups
                .entry((source.clone(), version.clone()))
                .or_default()
                .push(*root);
        }
        for ((source, version), roots) in groups {
            let Some(schema) = self.request.catalog.nearest(&source, &version) else {
                continue;
            };
            let packs = self.request.packs.for_source(&source);
            let applies =
                |kind, name: &str, rule: &Rule| replaces_deprecated(&schema, kind, name, rule);
            self.hop(
                Hop::new((schema.clone(), schema.clone()), None, packs, applies),
                &roots,
            )?;
        }
        Ok(())
    }
}
