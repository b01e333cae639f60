//! Whether an expression can be null, which on a resource means "unset".

use underpin_hcl::{BinaryOp, Expr, ExprKind, Step};

use super::Scope;

/// The functions that can return null. All others return a value or fail.
const MAY_RETURN_NULL: &[&str] = &[
    "lookup",
    "one",
    "element",
    "jsondecode",
    "yamldecode",
    "owner",
    "argument",
];
const KEEPS_NULL: &[&str] = &[
    "tostring",
    "tonumber",
    "tobool",
    "tolist",
    "toset",
    "tomap",
    "sensitive",
    "nonsensitive",
    "try",
];

impl Scope<'_> {
    pub(crate) fn never_null(&self, expr: &Expr) -> bool {
        let expr = expr.peel();
        match &expr.kind {
            ExprKind::Null => false,
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                let tested = |branch: &Expr, wanted: BinaryOp| match &test.peel().kind {
                    ExprKind::Binary { op, left, right } => {
                        *op == wanted && right.is_null() && left.same(branch)
                    }
                    _ => false,
                };
                (tested(then, BinaryOp::NotEqual) || self.never_null(then))
                    && (tested(otherwise, BinaryOp::Equal) || self.never_null(otherwise))
                    && (!self.at_plan || test.as_bool().is_some())
            }
            ExprKind::Call { name, args, .. } if KEEPS_NULL.contains(&name.text.as_str()) => {
                args.iter().all(|arg| self.never_null(arg))
            }
            ExprKind::Call { name, .. } => {
                !self.at_plan
                    && !MAY_RETURN_NULL.contains(&name.text.as_str())
                    && !name.text.contains("::")
            }
            ExprKind::Var(_) | ExprKind::Access { .. } => expr
                .as_reference()
                .is_some_and(|(root, steps)| self.reference_never_null(root, steps)),
            _ => true,
        }
    }

    /// Whether it reads the id, the ARN or the JSON that a provider works out.
    pub(super) fn is_made_by_provider(&self, expr: &Expr) -> bool {
        let Some((root, steps)) = expr.as_reference().filter(|_| !self.at_plan) else {
            return false;
        };
        let is_named = matches!(
            steps.last().and_then(Step::name),
            Some("id" | "arn" | "json" | "minified_json")
        );
        is_named
            && self
                .attribute_read(root, steps)
                .is_some_and(|(member, rest)| member.computed && rest.is_empty())
    }

    fn reference_never_null(&self, root: &str, steps: &[Step]) -> bool {
        let only = match steps {
            [step] => step.name(),
            _ => None,
        };
        match (root, only) {
            ("var", Some(name)) => self.remembered("var", name, || self.variable_never_null(name)),
            ("local", Some(name)) => self.remembered("local", name, || {
                self.module()
                    .locals
                    .get(name)
                    .is_some_and(|(_, local)| self.never_null(&local.value))
            }),
            ("each", Some("key")) | ("count" | "path" | "terraform", _) => true,
            (_, Some("key"))
                if self
                    .facts
                    .iterators
                    .borrow()
                    .iter()
                    .any(|name| name == root) =>
            {
                true
            }
            _ if self.at_plan => false,
            _ if steps
                .iter()
                .any(|step| matches!(step.kind, underpin_hcl::StepKind::Splat)) =>
            {
                true
            }
            _ => self
                .attribute_read(root, steps)
                .is_some_and(|(member, rest)| {
                    rest.is_empty() && (member.required || member.computed)
                }),
        }
    }

    /// Anyone can give a root's variable null. A child's gets only what its callers pass.
    fn variable_never_null(&self, name: &str) -> bool {
        let module = self.module();
        let Some(variable) = module.variables.get(name) else {
            return false;
        };
        let default = variable.attribute("default");
        if !variable.nullable {
            return true;
        }
        if self.is_root() || default.is_some_and(|(_, default)| default.value.is_null()) {
            return false;
        }
        module.callers.iter().all(|(caller, call)| {
            let caller = self.within(*caller);
            let call = &caller.module().calls[call];
            let Some((_, argument)) = call.attribute(name) else {
                return true;
            };
            let repeated = call
                .attribute("for_each")
                .map(|(_, each)| caller.resolve(&each.value));
            match repeated.as_ref().and_then(super::elements) {
                Some(instances) => instances.iter().all(|(_, value)| {
                    let argument =
                        super::bind(&argument.value.detached(), &[(&["each", "value"], value)]);
                    caller.never_null(&argument)
                }),
                None => caller.never_null(&argument.value),
            }
        })
    }

    fn remembered(&self, kind: &'static str, name: &str, find: impl FnOnce() -> bool) -> bool {
        let key = (kind, (self.id, name.into(), self.at_plan));
        let known = self.facts.nulls.borrow().get(&key).copied();
        known.unwrap_or_else(|| {
            self.facts.nulls.borrow_mut().insert(key.clone(), false);
            let found = self.deeper(find).unwrap_or(false);
            self.facts.nulls.borrow_mut().insert(key, found);
            found
        })
    }
}
