//! Finds the resources that an extracted one would clash with.

use super::Rewriter;
use super::instances::depends_on;
use crate::eval::{Scope, mentions, resource_named};
use crate::project::Resource;
use underpin_hcl::{Expr, Name};
use underpin_interface::Kind;

impl Rewriter<'_> {
    /// Two resources that manage one setting would undo each other on every apply.
    pub(super) fn check_is_free(
        &self,
        scope: Scope,
        parent: &Resource,
        to: &Name,
    ) -> Result<(), String> {
        let names_parent = |expr: &Expr| {
            depends_on(scope, expr, &|first, steps| {
                resource_named(first, steps).is_some_and(|(addr, _)| addr == parent.addr)
            })
        };
        let module = scope.module();
        let keys = parent.arguments().filter(|own| self.is_required(to, own));
        for other in self.mentions.related(scope, to, &parent.addr, keys) {
            let other = &module.resources[&other];
            // It names the same owner, by a reference or by the argument that the parent has.
            let names_owner = |attribute: &underpin_hcl::Attribute| {
                let is_identity = !matches!(
                    &*attribute.name.text,
                    "count" | "for_each" | "provider" | "region" | "depends_on" | "tags"
                );
                let is_target = attribute.name.text.starts_with("target_");
                let own = parent.attribute(&attribute.name.text);
                is_identity
                    && !is_target
                    && (names_parent(&attribute.value)
                        || (mentions(&attribute.value, "each")
                            && other
                                .attribute("for_each")
                                .is_some_and(|(_, each)| names_parent(&each.value)))
                        || own.is_some_and(|(_, own)| {
                            own.value.same(&attribute.value) && self.is_required(to, attribute)
                        }))
            };
            if other.arguments().any(names_owner) {
                return Err(format!(
                    "`{}` may manage the same setting already. Keep it in one of the two.",
                    other.addr
                ));
            }
            if other.addr.name == parent.addr.name {
                return Err(format!(
                    "The name `{}` is taken. Rename that resource, with a `moved` block.",
                    other.addr
                ));
            }
        }
        match self
            .added
            .contains(&(scope.id, format!("{to}.{}", parent.addr.name)))
        {
            true => Err(format!("The name `{to}.{}` is taken.", parent.addr.name)),
            false => Ok(()),
        }
    }

    fn is_required(&self, type_name: &str, attribute: &underpin_hcl::Attribute) -> bool {
        let block = self.hop.new.get(Kind::Resource, type_name);
        block.is_some_and(|block| {
            block
                .members
                .get(&attribute.name.text)
                .is_some_and(|member| member.required)
        })
    }
}
