//! `moved` blocks in the caller, for the addresses that a module changes with none of its own.

use std::collections::{BTreeSet, HashSet};

use underpin_edit::{Code, Outcome};
use underpin_hcl::{Expr, ExprKind, quote};
use underpin_interface::Type;
use underpin_rules::{Op, Rule};

use crate::eval::{Scope, elements};
use crate::project::Resource;
use crate::rewrite::hop::{fixed, manual};
use crate::rewrite::template::Written;
use crate::rewrite::writes::Writer;
use crate::{Key, State};

/// A call with more instances than this gets no block for each.
const MAX_COUNT: u64 = 1000;

/// Every key that a call may have, as it follows the name in an address. A block for an instance
/// that does not exist does nothing, so one key too many is harmless.
pub(crate) fn instance_keys(
    scope: Scope,
    name: &str,
    state: Option<&State>,
) -> Option<Vec<String>> {
    let call = &scope.module().calls[name];
    let (count, for_each) = (call.attribute("count"), call.attribute("for_each"));
    let Some((_, over)) = count.or(for_each) else {
        return Some(vec![String::new()]);
    };
    let state = scope.facts.project.state_of(scope.id, state);
    let recorded = state.map(|state| {
        let calls = state.instances().flat_map(|instance| &instance.modules);
        calls
            .filter(|(own, _)| own == name)
            .filter_map(|(_, key)| key.clone())
            .collect()
    });
    let keys = written_keys(&scope.resolve(&over.value), count.is_some()).or(recorded)?;
    let spelled = |key| match key {
        Key::Index(index) => format!("[{index}]"),
        Key::Name(name) => format!("[{}]", quote(&name)),
    };
    Some(keys.into_iter().map(spelled).collect())
}

fn written_keys(over: &Expr, is_count: bool) -> Option<BTreeSet<Key>> {
    if let ExprKind::Conditional {
        then, otherwise, ..
    } = &over.peel().kind
    {
        return Some(&written_keys(then, is_count)? | &written_keys(otherwise, is_count)?);
    }
    if is_count {
        let count = u64::try_from(over.as_i64()?).ok()?;
        return (count <= MAX_COUNT).then(|| (0..count).map(Key::Index).collect());
    }
    let keys = elements(over)?.into_iter();
    keys.map(|(key, _)| Some(Key::Name(key.as_str()?.into())))
        .collect()
}

impl Writer<'_, '_> {
    /// Applies the `state` rules. Gives the blocks to write after the call.
    pub(super) fn moved_blocks(
        &mut self,
        call: &Resource,
        rules: &[&Rule],
        state: Option<&State>,
    ) -> Code {
        let mut code = Code::default();
        if rules.is_empty() {
            return code;
        }
        let sources = self.scope.facts.project.sources;
        let bodies = self
            .scope
            .module()
            .files
            .iter()
            .map(|&file| &sources.file(file).document.body);
        let present: HashSet<String> = bodies
            .flat_map(|body| body.blocks("moved"))
            .filter_map(|moved| Some(moved.body.attribute("from")?.value.detached().to_string()))
            .collect();
        let keys = instance_keys(self.scope, &call.addr.name, state).unwrap_or_default();
        for rule in rules {
            let written = Written {
                body: self.top,
                schema: &self.rules.old,
            };
            let guard =
                self.bindings(written)
                    .guard(rule.when.as_ref(), &Expr::null(), &Type::Dynamic);
            if self.scope.decide(&guard) == Some(false) {
                continue;
            }
            let (problem, outcome) = match (&rule.op, rule.path.first()) {
                (Op::Move(step), Some(from)) => {
                    let to = &step.to[0];
                    let instances = keys.iter().map(|key| format!("{}{key}", call.addr));
                    let open: Vec<String> = instances
                        .filter(|call| !present.contains(&format!("{call}.{from}")))
                        .collect();
                    if open.is_empty() {
                        continue;
                    }
                    for call in open {
                        code.push(format!(
                            "\nmoved {{\nfrom = {call}.{from}\nto = {call}.{to}\n}}\n"
                        ));
                    }
                    (
                        format!("In the module, `{from}` is now `{to}`."),
                        fixed("Adds a `moved` block, so that it is not destroyed."),
                    )
                }
                (Op::Note { .. }, _) => (
                    String::new(),
                    Outcome::Note {
                        next: rule.next.clone(),
                    },
                ),
                _ => (
                    String::new(),
                    manual(rule.next.clone().unwrap_or_default(), false),
                ),
            };
            let mut found = self
                .hop
                .found(rule, (self.file, self.header), problem, outcome);
            found.silent = found.outcome.needs_person();
            self.found.push(found);
        }
        code
    }
}
