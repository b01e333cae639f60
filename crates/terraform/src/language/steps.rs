//! What a person has to do to an old state, in order. No block in the code can do it.

use std::collections::BTreeSet;

use super::legacy::{new_alias, new_name};
use super::plan::{Plan, Start};
use super::providers;
use crate::project::{ModuleId, Project, ResourceAddr};
use crate::{Request, RootReport};

/// Modules that are called from many places have as many addresses.
const MOST_ADDRESSES: usize = 10_000;

impl Plan {
    /// `project` is the code as it was given.
    pub(crate) fn advice(
        &self,
        project: &Project,
        request: &Request,
    ) -> Vec<(ModuleId, RootReport)> {
        let advise = |(&root, &start): (&ModuleId, &Start)| {
            let mut report = RootReport::default();
            let (title, command) = (self.engine.title(), self.engine.command());
            if start == Start::V0_11 {
                report.notes.push(format!(
                    "The code goes from Terraform 0.11 to {title} {}.",
                    self.to.major
                ));
                report.steps.push("Keep a copy of the state of every workspace: once a current engine has written it, Terraform 0.11 cannot read it.".into());
                report.steps.extend(renames(project, root));
            }
            if self.merge_maps.contains(&root) {
                report.notes.push("Terraform 0.11 merged a map that was given to a root into the variable's default. A map from `-var`, the environment or a file in another folder must now have every key.".into());
            }
            let providers = project.providers(root);
            let replace = |source| {
                let address = providers::address(source, request.catalog)
                    .unwrap_or_else(|| format!("NAMESPACE/{}", source.name()));
                let condition = if start == Start::Open {
                    "If Terraform 0.12 last wrote the state, run"
                } else {
                    "Run"
                };
                format!(
                    "{condition} `{command} state replace-provider -auto-approve -- -/{} {address}`.",
                    source.name()
                )
            };
            if start < Start::Addressed && !providers.is_empty() {
                report.steps.push(format!("Run `{command} init` with {title} {}. It sets up the backend and the modules, and may then fail on the old names of the providers, which come next.", self.to.major));
                report.steps.extend(providers.iter().map(replace));
            }
            (root, report)
        };
        self.roots.iter().map(advise).collect()
    }

    /// The last steps, for a root whose providers do not move.
    pub(crate) fn closing_steps(&self, root: ModuleId) -> Vec<String> {
        let command = self.engine.command();
        let steps = [
            format!("Run `{command} init -upgrade`."),
            format!("Run `{command} plan`, which should change no resource, and apply it."),
        ];
        steps
            .into_iter()
            .filter(|_| {
                self.roots
                    .get(&root)
                    .is_some_and(|start| *start < Start::Addressed)
            })
            .collect()
    }
}

/// Only 0.11 can name an address with a leading digit, and it cannot parse the new code.
fn renames(project: &Project, root: ModuleId) -> Vec<String> {
    let (mut moves, mut aliases) = (Vec::new(), BTreeSet::new());
    let mut pending = vec![(root, String::new())];
    for _ in 0..MOST_ADDRESSES {
        let Some((id, prefix)) = pending.pop() else {
            break;
        };
        let module = project.module(id);
        for addr in module.resources.keys() {
            let new = ResourceAddr {
                name: new_name(&addr.name).into(),
                ..addr.clone()
            };
            moves.push((format!("{prefix}{addr}"), format!("{prefix}{new}")));
        }
        for (name, call) in &module.calls {
            let new = format!("{prefix}module.{}", new_name(name));
            pending.extend(call.target.map(|callee| (callee, format!("{new}."))));
            moves.push((format!("{prefix}module.{name}"), new));
        }
        aliases.extend(
            module
                .providers
                .iter()
                .filter_map(|config| config.alias.as_ref())
                .filter(|alias| new_alias(alias) != alias.as_str()),
        );
    }
    let old_code = "With Terraform 0.11.14, in a copy of the code from before this upgrade";
    let aliases = aliases.iter().map(|alias| format!("{old_code}, change the provider alias `{alias}` to `{}` wherever it stands, and run `terraform refresh`.", new_alias(alias)));
    // A name is only letters, digits, `-` and `_`, or 0.11 would have refused it.
    let is_plain = |address: &str| {
        address
            .chars()
            .all(|sign| sign.is_ascii_alphanumeric() || matches!(sign, '-' | '_' | '.'))
    };
    let moves = moves
        .iter()
        .filter(|(old, new)| old != new && is_plain(old));
    aliases
        .chain(moves.map(|(old, new)| format!("{old_code}, run `terraform state mv {old} {new}`.")))
        .collect()
}
