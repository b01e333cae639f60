//! Gives functions a context as their first parameter, and their calls one to pass.

use std::collections::HashMap;

use underpin_syntax::Node;

use crate::plan::Plan;
use crate::shape;

/// The functions that gain a context.
#[derive(Default)]
pub struct Signatures<'p> {
    gained: HashMap<Node<'p>, Parameter>,
}

struct Parameter {
    /// `None` where the function's parameters have no names.
    name: Option<String>,
    configures: bool,
}

impl<'p> Signatures<'p> {
    /// Takes a function or a function type.
    pub fn add(&mut self, plan: &mut Plan<'_, 'p>, function: Node<'p>, configures: bool) {
        let Some(list) = function
            .field("parameters")
            .filter(|_| !self.gained.contains_key(&function))
        else {
            return;
        };
        let has_names = list
            .child(0)
            .is_some_and(|first| first.field("name").is_some());
        // A context of the function's own keeps its name, and so its meaning.
        let is_taken = !plan.program.spelled_in("ctx", function).is_empty();
        let name = has_names.then(|| {
            if is_taken {
                shape::fresh_name(function, "sdkCtx")
            } else {
                "ctx".into()
            }
        });
        let kind = plan.qualified(list, "context", "Context");
        plan.prepend(
            list,
            &name
                .as_ref()
                .map_or(kind.clone(), |name| format!("{name} {kind}")),
        );
        self.gained.insert(function, Parameter { name, configures });
    }

    /// The context of the function around a node, if that function configures the provider.
    pub fn configuring(&self, node: Node<'p>) -> Option<&str> {
        let parameter = node.ancestors().find_map(|outer| self.gained.get(&outer))?;
        parameter.name.as_deref().filter(|_| parameter.configures)
    }

    /// Passes the context of the function around the call, or else one that never ends.
    pub fn pass(&self, plan: &mut Plan<'_, 'p>, call: Node<'p>) {
        let own = call
            .ancestors()
            .find_map(|outer| self.gained.get(&outer)?.name.as_ref());
        match own.zip(call.field("arguments")) {
            Some((name, list)) => plan.prepend(list, name),
            None => self.pass_background(plan, call),
        }
    }

    pub fn pass_background(&self, plan: &mut Plan<'_, 'p>, call: Node<'p>) {
        if let Some(list) = call.field("arguments") {
            let background = plan.qualified(call, "context", "Background()");
            plan.prepend(list, &background);
        }
    }
}
