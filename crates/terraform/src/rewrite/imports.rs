//! The `import` and `removed` blocks that tell each root's state of a new address.

use std::collections::BTreeMap;

use underpin_edit::shell_word;
use underpin_hcl::{BinaryOp, Expr, Name, Step, StepKind};
use underpin_interface::{Kind, Member, Version};
use underpin_rules::Op;

use super::Rewriter;
use super::addresses::{address, literal, new_key, repetition};
use super::hop::Rules;
use super::ignore::ignores;
use super::instances::{Family, depends_on, families, is_impure, is_late, is_opaque};
use super::template::{Written, reads_own};
use crate::eval::{Scope, bind, free_references, is_set, resource_named, substitute};
use crate::project::{ModuleId, Resource};
use crate::{Instance, Key};

/// The first engine with `removed`, and with `for_each` and expressions in `import`.
const STATE_BLOCKS: Version = Version::new(1, 7, 0);
const NEEDS_ENGINE: &str =
    "Its import needs Terraform or OpenTofu 1.7, which `required_version` excludes.";
const NEEDS_STATE: &str =
    "Its import id is known only to the state. Run the upgrade again with --state.";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StateChange {
    Block(String),
    /// Not a change: some ids in this root came from the state.
    FromState,
    /// For a root whose engine is too old for the block: the arguments of a command.
    Command(String),
}

/// A resource that takes over objects which exist.
pub(super) struct Adoption<'r> {
    pub parent: &'r Resource<'r>,
    pub to: &'r Name,
    pub id: &'r Expr,
    /// Which instances of the parent have one, in the terms of the parent's block.
    pub test: &'r Expr,
    /// A key that the new resource has and its parent lacks.
    pub key: NewKey<'r>,
    /// The parent leaves the state.
    pub replaces: bool,
}

pub(super) enum NewKey<'r> {
    Same,
    /// `count = TEST ? 1 : 0`
    Zero,
    /// The parent's index as a string, where only some of its instances have one.
    IndexAsText,
    /// An element of this set.
    Element(&'r Expr),
}

pub(super) type Changes = BTreeMap<ModuleId, Vec<StateChange>>;

impl<'a> Rewriter<'a> {
    /// What each root needs for an adoption, or why it cannot be written.
    pub(super) fn adopt(
        &self,
        scope: Scope<'a>,
        rules: &Rules,
        adoption: &Adoption,
    ) -> Result<Changes, String> {
        let parent = adoption.parent;
        // Where a resource overrides its provider's setting, the plain id would be looked up elsewhere.
        let overrides = |name: &str| {
            parent.attribute(name).is_some()
                && self
                    .hop
                    .new
                    .get(Kind::Provider, "")
                    .is_some_and(|provider| provider.members.contains_key(name))
        };
        if overrides("region")
            && rules
                .new_member(&["region".into()])
                .is_some_and(Member::settable)
            && !reads_own(adoption.id, "region")
        {
            return Err("It sets a region of its own, which its import id must name. Move and import it by hand.".into());
        }
        let all = families(
            scope,
            &parent.addr.name,
            parent.attribute("count"),
            parent.attribute("for_each"),
        );
        let all = all.ok_or("It has too many instances to import.")?;
        let mut changes = Changes::new();
        let mut from_state = Vec::new();
        for mut family in all {
            let root = scope.within(family.root).at_plan();
            let test = family.to_root(scope, adoption.test);
            let elements = match adoption.key {
                NewKey::Element(set) => Some(family.to_root(scope, set)),
                _ => None,
            };
            if is_late(root, &test) || elements.as_ref().is_some_and(|set| is_late(root, set)) {
                return Err("Whether it is set is known only after an apply, so it cannot decide a `count`. Add a variable that says so.".into());
            }
            if adoption.replaces {
                changes
                    .entry(family.root)
                    .or_default()
                    .push(self.forget(&family, parent));
            }
            if !family.require(scope, test) {
                continue;
            }
            match self.import_from_code(scope, rules, adoption, family.clone(), elements) {
                Some(blocks) => changes.entry(family.root).or_default().extend(blocks?),
                None if adoption.test.as_bool() == Some(true) || family.loops.is_empty() => {
                    from_state.push(family)
                }
                None => {
                    return Err(
                        "Which of its instances have this setting cannot be told from the root."
                            .into(),
                    );
                }
            }
        }
        for family in &from_state {
            let blocks = self.import_from_state(scope, rules, adoption, family)?;
            let origin = (!blocks.is_empty()).then_some(StateChange::FromState);
            changes
                .entry(family.root)
                .or_default()
                .extend(blocks.into_iter().chain(origin));
        }
        for list in changes.values_mut() {
            let mut seen = std::collections::BTreeSet::new();
            list.retain(|change| seen.insert(change.clone()));
        }
        Ok(changes)
    }

    fn has_state_blocks(&self, root: ModuleId) -> bool {
        self.facts
            .project
            .engine_constraint(root)
            .lowest_in(&STATE_BLOCKS, None)
            .is_some()
    }

    fn forget(&self, family: &Family, parent: &Resource) -> StateChange {
        let calls = &family.frames[..family.frames.len() - 1];
        if !self.has_state_blocks(family.root) {
            let address = address(family, &parent.addr.type_name, None);
            return StateChange::Command(format!("state rm {}", shell_word(&address.to_string())));
        }
        let path: String = calls
            .iter()
            .map(|call| format!("module.{}.", call.name))
            .collect();
        StateChange::Block(format!(
            "removed {{\nfrom = {path}{}\n\nlifecycle {{\ndestroy = false\n}}\n}}\n",
            parent.addr
        ))
    }

    /// `None` where the root cannot evaluate the id or the keys.
    fn import_from_code(
        &self,
        scope: Scope<'a>,
        rules: &Rules,
        adoption: &Adoption,
        mut family: Family,
        elements: Option<Expr>,
    ) -> Option<Result<Vec<StateChange>, String>> {
        let root = scope.within(family.root).at_plan();
        let written = Written {
            body: &adoption.parent.sites[0].block.body,
            schema: &rules.old,
        };
        let own_key = family.frames.last()?.key.clone();
        let mut is_complete = true;
        let id = substitute(adoption.id, &mut |first, steps| {
            let name = steps.first()?.name().filter(|_| first == "self")?;
            let overridden = adoption
                .parent
                .attribute(name)
                .map(|(_, attribute)| attribute.value.clone());
            let value = overridden.unwrap_or_else(|| written.value(scope, name));
            let is_computed = rules
                .old
                .members
                .get(name)
                .is_some_and(|member| member.computed);
            let value =
                Some(family.to_root(scope, &value)).filter(|value| self.is_usable(root, value));
            // The provider makes up a name that is null, and the code does not say one that is ignored.
            let has_prefix = adoption
                .parent
                .attribute(&format!("{name}_prefix"))
                .is_some();
            let may_be_unset = |value: &Expr| {
                let is_null = Expr::binary(BinaryOp::Equal, value.clone(), Expr::null());
                is_computed
                    && (root.could_hold(&is_null) || (has_prefix && !root.never_null(value)))
            };
            let own = adoption
                .parent
                .attribute(name)
                .map(|(_, own)| is_set(&own.value));
            let mut is_tested = false;
            adoption
                .test
                .walk(&mut |node| is_tested |= own.as_ref().is_some_and(|own| own.same(node)));
            let is_ignored = adoption
                .parent
                .sites
                .iter()
                .any(|site| ignores(&site.block.body, &rules.old, &[name.into()]));
            let value = value.filter(|value| {
                (is_tested || !may_be_unset(value)) && !(is_ignored && is_computed)
            });
            let from_parent = || {
                let parent =
                    Expr::reference(&[&adoption.parent.addr.type_name, &adoption.parent.addr.name]);
                let parent = own_key
                    .iter()
                    .fold(parent, |parent, key| parent.index(key.clone()));
                (family.frames.len() == 1
                    && !adoption.replaces
                    && rules.new_member(&[name.into()]).is_some())
                .then(|| parent.attr(name))
            };
            let value = value.or_else(from_parent);
            is_complete &= value.is_some();
            Some((value?, 1))
        });
        let mut keys = vec![(new_key(root, &adoption.key, own_key), id.clone())];
        if let Some(set) = elements {
            let listed = crate::eval::elements(&root.resolve(&set))
                .map(|all| all.into_iter().map(|(_, value)| value).collect());
            let values: Vec<Expr> = listed.unwrap_or_else(|| {
                family.loops.push(super::instances::Loop {
                    key: "key".into(),
                    value: "element".into(),
                    collection: set,
                });
                vec![Expr::var("element")]
            });
            keys = values
                .into_iter()
                .map(|value| {
                    (
                        Some(value.clone()),
                        bind(&id, &[(&["each", "value"], &value)]),
                    )
                })
                .collect();
        }
        if !is_complete || !family.keys().all(|expr| self.is_usable(root, expr)) {
            return None;
        }
        let blocks = keys
            .into_iter()
            .map(|(key, id)| (address(&family, adoption.to, Some(key)), root.fold(id)));
        let blocks: Vec<_> = blocks.collect();
        let is_literal = family.keys().next().is_none()
            && blocks
                .iter()
                .all(|(_, id)| root.resolve(id).as_str().is_some());
        if blocks.iter().any(|(_, id)| is_opaque(id) || id.is_null())
            || !(is_literal || self.has_state_blocks(family.root))
        {
            return None;
        }
        Some(
            blocks
                .into_iter()
                .map(|(to, id)| self.import(root, &family, &to, &id))
                .collect(),
        )
    }

    /// Whether an `import` block may hold an expression: nothing in it is secret, or changes in this hop.
    fn is_usable(&self, root: Scope, expr: &Expr) -> bool {
        let is_secret = |first: &str, steps: &[Step]| {
            let variable = steps
                .first()
                .and_then(|step| root.module().variables.get(step.name()?));
            first == "var" && variable.is_some_and(|variable| variable.sensitive)
        };
        let mut changes = false;
        free_references(expr, &mut |first, steps| {
            let Some((addr, covered)) = resource_named(first, steps) else {
                return;
            };
            let read = steps[covered..].iter().find_map(|step| {
                matches!(step.kind, StepKind::Attribute(_)).then(|| step.name())?
            });
            let hits = |rule: &&underpin_rules::Rule| match rule.op {
                Op::Retype(_) | Op::Inline { .. } => true,
                _ => read.is_some() && rule.path.first().map(Name::as_str) == read,
            };
            changes |= self
                .hop
                .rules(addr.kind, &addr.type_name)
                .all
                .iter()
                .any(hits);
        });
        !is_opaque(expr)
            && !is_impure(root, expr)
            && !changes
            && !depends_on(root, expr, &is_secret)
    }

    fn import_from_state(
        &self,
        scope: Scope<'a>,
        rules: &Rules,
        adoption: &Adoption,
        family: &Family,
    ) -> Result<Vec<StateChange>, String> {
        let sources = self.facts.project.sources;
        let state = self.state.filter(|_| sources.has_state(family.root));
        let state = state.ok_or(if self.has_state_blocks(family.root) {
            NEEDS_STATE
        } else {
            NEEDS_ENGINE
        })?;
        let root = scope.within(family.root).at_plan();
        let is_same = |key: &Option<Key>, wanted: &Option<Expr>| match (key, wanted) {
            (Some(key), Some(wanted)) => {
                !crate::eval::is_constant(wanted) || literal(key).same(wanted)
            }
            (key, wanted) => key.is_none() && wanted.is_none(),
        };
        let belongs = |instance: &&Instance| {
            let keys = instance
                .modules
                .iter()
                .map(|(name, key)| (name, key))
                .chain([(&instance.resource.name, &instance.key)]);
            instance.resource == adoption.parent.addr
                && instance.modules.len() + 1 == family.frames.len()
                && keys
                    .zip(&family.frames)
                    .all(|((name, key), frame)| *name == frame.name && is_same(key, &frame.key))
        };
        let mut blocks = Vec::new();
        for instance in state.instances().filter(belongs) {
            let id = root.fold(substitute(adoption.id, &mut |first, steps| {
                let name = steps.first()?.name().filter(|_| first == "self")?;
                rules
                    .old
                    .members
                    .get(name)
                    .filter(|member| !member.sensitive)?;
                Some((Expr::string(instance.attribute(name)?.as_str()?), 1))
            }));
            if id.as_str().is_none() {
                return Err("Neither the code nor the state gives its import id.".into());
            }
            let mut one = family.clone();
            one.loops.clear();
            // The state has answered for the keys. A test on the setting itself still stands.
            if adoption.test.as_bool() == Some(true) {
                one.tests.clear();
            } else if !one.keys().all(|test| self.is_usable(root, test)) {
                return Err(
                    "Which of its instances have this setting cannot be told from the root.".into(),
                );
            }
            let keys = instance
                .modules
                .iter()
                .map(|(_, key)| key)
                .chain([&instance.key]);
            one.frames
                .iter_mut()
                .zip(keys)
                .for_each(|(frame, key)| frame.key = key.as_ref().map(literal));
            let key = new_key(root, &adoption.key, instance.key.as_ref().map(literal));
            blocks.push(self.import(root, &one, &address(&one, adoption.to, Some(key)), &id)?);
        }
        let mut files = self.facts.project.sources.files();
        let may_have_moved =
            files.any(|(_, file)| file.document.body.blocks("moved").next().is_some());
        if blocks.is_empty() && (may_have_moved || family.keys().next().is_none()) {
            return Err("The state does not have it at this address. Apply what is pending, and run the upgrade again with this root's state.".into());
        }
        Ok(blocks)
    }

    fn import(
        &self,
        root: Scope,
        family: &Family,
        to: &Expr,
        id: &Expr,
    ) -> Result<StateChange, String> {
        if !self.has_state_blocks(family.root) {
            let id = root.resolve(id);
            let id = id.as_str().filter(|_| family.keys().next().is_none());
            let id = id.ok_or(NEEDS_ENGINE)?;
            return Ok(StateChange::Command(format!(
                "import {} {}",
                shell_word(&to.to_string()),
                shell_word(id)
            )));
        }
        let (for_each, to, id) = repetition(root, family, to, id);
        let for_each = for_each
            .map(|over| format!("for_each = {}\n\n", over.code("").render("")))
            .unwrap_or_default();
        Ok(StateChange::Block(format!(
            "import {{\n{for_each}to = {to}\nid = {id}\n}}\n"
        )))
    }
}
