//! Follows values through one expression.

use std::collections::BTreeMap;
use std::rc::Rc;

use underpin_hcl::{BinaryOp, Expr, ExprKind, For, Name, Part, Step, StepKind, UnaryOp};
use underpin_interface::Type;

use super::blocks::{Context, Resolver};
use super::value::{Object, Value};
use super::{Chain, Exit, Read, Reference, Usage};
use crate::eval::resource_named;
use crate::project::Role;

/// What the steps of one expression selected from.
#[derive(Default)]
pub(super) struct Trail<'a> {
    chains: Vec<Chain<'a>>,
    foreign: Vec<usize>,
}

impl<'a> Resolver<'a> {
    pub(super) fn expr(
        &mut self,
        context: &mut Context<'a>,
        expr: &'a Expr,
        usage: Usage,
    ) -> Value<'a> {
        match &expr.kind {
            ExprKind::Null => Value::Nothing,
            ExprKind::Bool(_) | ExprKind::Number(_) => Value::Plain,
            ExprKind::Parens(inner) | ExprKind::Substituted(inner) => {
                self.expr(context, inner, usage)
            }
            ExprKind::Template(parts) => match &parts[..] {
                [Part::Interpolation(only)] => self.expr(context, only, usage),
                parts => {
                    self.parts(context, parts);
                    Value::Plain
                }
            },
            ExprKind::Var(_) => self.access(context, expr, expr, &[], usage),
            ExprKind::Access { base, steps } => self.access(context, expr, base, steps, usage),
            ExprKind::Call { name, args, expand } => {
                self.call(context, expr, &name.text, args, *expand, usage)
            }
            ExprKind::Tuple(items) => {
                let usage = element_usage(&usage);
                let items: Vec<_> = items
                    .iter()
                    .map(|item| self.expr(context, item, usage.clone()))
                    .collect();
                Value::many(Value::either(items))
            }
            ExprKind::Object(fields) => {
                let (mut named, mut others) = (BTreeMap::new(), Vec::new());
                for field in fields {
                    self.expr(context, &field.key, Usage::Converted(Type::String));
                    let value = self.expr(context, &field.value, element_usage(&usage));
                    match field.key.as_str() {
                        Some(name) => drop(named.insert(Name::from(name), value)),
                        None => others.push(Value::many(value)),
                    }
                }
                Value::either(others.into_iter().chain([Value::Fields(Rc::new(named))]))
            }
            ExprKind::For(each) => self.comprehension(context, each),
            ExprKind::Unary { op, operand } => {
                let ty = if *op == UnaryOp::Not {
                    Type::Bool
                } else {
                    Type::Number
                };
                self.expr(context, operand, Usage::Converted(ty));
                Value::Plain
            }
            ExprKind::Binary { op, left, right } => {
                let usage = match op {
                    BinaryOp::Equal | BinaryOp::NotEqual => Usage::Any,
                    BinaryOp::And | BinaryOp::Or => Usage::Converted(Type::Bool),
                    _ => Usage::Converted(Type::Number),
                };
                self.expr(context, left, usage.clone());
                self.expr(context, right, usage);
                Value::Plain
            }
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                self.expr(context, test, Usage::Converted(Type::Bool));
                let then = self.expr(context, then, usage.clone());
                Value::either([then, self.expr(context, otherwise, usage)])
            }
        }
    }

    fn parts(&mut self, context: &mut Context<'a>, parts: &'a [Part]) {
        for part in parts {
            match part {
                Part::Text(_) => {}
                Part::Interpolation(value) => {
                    drop(self.expr(context, value, Usage::Converted(Type::String)))
                }
                Part::If {
                    test,
                    then,
                    otherwise,
                } => {
                    self.expr(context, test, Usage::Converted(Type::Bool));
                    self.parts(context, then);
                    self.parts(context, otherwise);
                }
                Part::For {
                    key,
                    value,
                    collection,
                    body,
                } => {
                    let outer = self.iterate(context, key.as_ref(), value, collection, Usage::Any);
                    self.parts(context, body);
                    context.bound.truncate(outer);
                }
            }
        }
    }

    /// Binds a loop's variables, and returns how many names were bound before.
    fn iterate(
        &mut self,
        context: &mut Context<'a>,
        key: Option<&Name>,
        value: &Name,
        over: &'a Expr,
        usage: Usage,
    ) -> usize {
        let collection = self.expr(context, over, usage);
        let element = self.element(context, over.span, &collection);
        let outer = context.bound.len();
        context
            .bound
            .extend(key.map(|key| (key.clone(), Value::Plain)));
        context.bound.push((value.clone(), element));
        outer
    }

    fn comprehension(&mut self, context: &mut Context<'a>, each: &'a For) -> Value<'a> {
        let makes_map = each.key.is_some() && !each.group && each.key_var.is_none();
        let usage = if makes_map {
            Usage::Unordered
        } else {
            Usage::Any
        };
        let outer = self.iterate(
            context,
            each.key_var.as_ref(),
            &each.value_var,
            &each.collection,
            usage,
        );
        for (part, ty) in [(&each.key, Type::String), (&each.filter, Type::Bool)] {
            if let Some(part) = part {
                self.expr(context, part, Usage::Converted(ty));
            }
        }
        let result = Value::many(self.expr(context, &each.value, Usage::Any));
        context.bound.truncate(outer);
        if each.group {
            Value::many(result)
        } else {
            result
        }
    }

    fn access(
        &mut self,
        context: &mut Context<'a>,
        expr: &'a Expr,
        base: &'a Expr,
        steps: &'a [Step],
        usage: Usage,
    ) -> Value<'a> {
        for step in steps {
            if let StepKind::Index(index) = &step.kind {
                self.expr(context, index, Usage::Converted(Type::String));
            }
        }
        let (value, covered) = match &base.kind {
            ExprKind::Var(root) => self.root(context, expr, root, steps),
            _ => (self.expr(context, base, Usage::Any), 0),
        };
        let mut trail = Trail::default();
        let result = self.select(context, &value, steps, covered, None, &mut trail);
        self.record(context, expr, trail, usage, context.guarded);
        result
    }

    pub(super) fn record(
        &mut self,
        context: &Context<'a>,
        expr: &'a Expr,
        trail: Trail<'a>,
        usage: Usage,
        guarded: bool,
    ) {
        if !trail.chains.is_empty() {
            let Trail { chains, foreign } = trail;
            let (file, module) = (context.file, context.module);
            self.flow.reads.push(Read {
                file,
                module,
                expr,
                chains,
                foreign,
                usage,
                guarded,
            });
        }
    }

    /// The value that a reference starts from, and how many steps name it.
    fn root(
        &mut self,
        context: &Context<'a>,
        expr: &'a Expr,
        root: &str,
        steps: &[Step],
    ) -> (Value<'a>, usize) {
        if let Some((_, value)) = context.bound.iter().rfind(|(name, _)| name == root) {
            return (value.clone(), 0);
        }
        let module = self.module(context.module);
        let in_test = self.facts.project.sources.file(context.file).role == Role::Test;
        let repeat = |repeated: bool, one| if repeated { Value::many(one) } else { one };
        match (root, steps.first().and_then(Step::name)) {
            ("var", Some(name)) => (self.variable(module.id, name), 1),
            ("local", Some(name)) => (self.local(module.id, name), 1),
            ("output", Some(name)) if in_test => (self.output(module.id, name), 1),
            ("module", Some(name)) => {
                let Some(call) = module.calls.get(name) else {
                    return (Value::Plain, 1);
                };
                let repeated = call
                    .attribute("count")
                    .or(call.attribute("for_each"))
                    .is_some();
                let instance = match self.facts.calls.get(&(module.id, call.name.clone())) {
                    Some((resource, block)) => Value::Object(Object {
                        module: module.id,
                        resource,
                        path: Vec::new(),
                        block: block.clone(),
                    }),
                    None => call.target.map_or(Value::Plain, Value::Module),
                };
                (repeat(repeated, instance), 1)
            }
            _ => {
                let Some((addr, covered)) = resource_named(root, steps) else {
                    return (Value::Plain, 0);
                };
                let Some(resource) = module.resources.get(&addr) else {
                    return (Value::Plain, 0);
                };
                self.flow.references.push(Reference {
                    file: context.file,
                    module: module.id,
                    resource,
                    expr,
                    covered,
                    is_awaited: context.in_depends_on,
                });
                let repeated = resource
                    .attribute("count")
                    .or(resource.attribute("for_each"))
                    .is_some();
                (
                    repeat(repeated, self.instance(module.id, resource)),
                    covered,
                )
            }
        }
    }

    /// Applies `steps[at..]`. `chain` is the descent that led to `value`, if one is under way.
    pub(super) fn select(
        &mut self,
        context: &Context<'a>,
        value: &Value<'a>,
        steps: &[Step],
        at: usize,
        chain: Option<Chain<'a>>,
        trail: &mut Trail<'a>,
    ) -> Value<'a> {
        let Some(step) = steps.get(at) else {
            trail.chains.extend(chain);
            return value.clone();
        };
        match (value, &step.kind) {
            (Value::Either(options), _) => {
                let results = options
                    .iter()
                    .map(|option| self.select(context, option, steps, at, None, trail));
                Value::either(results.collect::<Vec<_>>())
            }
            (Value::Nothing, _) => Value::Nothing,
            (Value::Plain, _) => {
                match chain {
                    Some(chain) => trail.chains.push(chain),
                    None => trail.foreign.extend(at..steps.len()),
                }
                Value::Plain
            }
            (_, StepKind::Splat | StepKind::LegacySplat) => {
                let is_dotted = |step: &&Step| {
                    matches!(step.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_))
                };
                let end = match step.kind {
                    StepKind::Splat => steps.len(),
                    _ => at + 1 + steps[at + 1..].iter().take_while(is_dotted).count(),
                };
                let element = if let Value::Many(element) = value {
                    element
                } else {
                    value
                };
                let results =
                    Value::many(self.select(context, element, &steps[..end], at + 1, chain, trail));
                match results {
                    Value::Plain => results,
                    _ => self.select(context, &results, steps, end, None, trail),
                }
            }
            (Value::Many(element), _) => self.select(context, element, steps, at + 1, chain, trail),
            (Value::Object(object), _) => match step.name() {
                Some(name) => {
                    let mut chain = chain.unwrap_or_else(|| Chain {
                        from: object.clone(),
                        names: Vec::new(),
                    });
                    chain.names.push((at, name.into()));
                    self.select(
                        context,
                        &object.member(name),
                        steps,
                        at + 1,
                        Some(chain),
                        trail,
                    )
                }
                // An index that already suits a later version, where this object is a list.
                None if chain.is_some() && is_first(step) => {
                    self.select(context, value, steps, at + 1, chain, trail)
                }
                None => {
                    trail.chains.extend(chain);
                    self.escape(context, step.span, value, &Exit::Consumed);
                    Value::Plain
                }
            },
            (Value::Fields(_) | Value::Module(_), _) => {
                let next = match (value, step.name()) {
                    (Value::Fields(fields), Some(name)) => {
                        fields.get(name).cloned().unwrap_or(Value::Nothing)
                    }
                    (Value::Module(id), Some(name)) => self.output(*id, name),
                    _ => self.element(context, step.span, value),
                };
                if !matches!(next, Value::Nothing) {
                    trail.foreign.push(at);
                }
                self.select(context, &next, steps, at + 1, None, trail)
            }
        }
    }
}

fn is_first(step: &Step) -> bool {
    match &step.kind {
        StepKind::Index(index) => index.as_i64() == Some(0),
        kind => matches!(kind, StepKind::LegacyIndex(0)),
    }
}

fn element_usage(usage: &Usage) -> Usage {
    match usage {
        Usage::Converted(Type::List(ty) | Type::Set(ty) | Type::Map(ty)) => {
            Usage::Converted((**ty).clone())
        }
        Usage::Dependency => Usage::Dependency,
        _ => Usage::Any,
    }
}
