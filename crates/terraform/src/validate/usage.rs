//! Whether anything uses a provider's configuration.

use std::collections::HashSet;

use underpin_hcl::ExprKind;
use underpin_interface::Source;

use crate::project::{Module, Project, provider_reference};

/// A remote module is taken to use whatever reaches it.
pub(super) fn is_used<'a>(
    project: &'a Project,
    module: &'a Module,
    provider: &Source,
    alias: Option<&'a str>,
) -> bool {
    let mut pending = vec![(module, alias)];
    let mut seen = HashSet::new();
    while let Some((module, alias)) = pending.pop() {
        if !seen.insert((module.id, alias)) {
            continue;
        }
        let mut resources = module.resources.values();
        if resources.any(|resource| {
            let chosen = resource.attribute("provider");
            resource.provider == *provider
                && chosen.and_then(|(_, it)| provider_reference(&it.value)?.1) == alias
        }) {
            return true;
        }
        for call in module.calls.values() {
            let passed = call.attribute("providers");
            let inner_aliases: Vec<_> = match passed.map(|(_, it)| &it.value.peel().kind) {
                Some(ExprKind::Object(fields)) => fields
                    .iter()
                    .filter(|field| {
                        provider_reference(&field.value).is_some_and(|(name, given)| {
                            given == alias && module.provider(name).as_ref() == Some(provider)
                        })
                    })
                    .filter_map(|field| Some(provider_reference(&field.key)?.1))
                    .collect(),
                _ => alias.is_none().then_some(None).into_iter().collect(),
            };
            for alias in inner_aliases {
                match call.target {
                    Some(target) => pending.push((project.module(target), alias)),
                    None => return true,
                }
            }
        }
    }
    false
}
