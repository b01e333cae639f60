//! Follows values through the functions that only pick or regroup them.

use underpin_hcl::{Expr, Step, StepKind};

use super::blocks::{Context, Resolver};
use super::exprs::Trail;
use super::value::Value;
use super::{Exit, Usage};

impl<'a> Resolver<'a> {
    pub(super) fn call(
        &mut self,
        context: &mut Context<'a>,
        call: &'a Expr,
        function: &str,
        args: &'a [Expr],
        expand: bool,
        usage: Usage,
    ) -> Value<'a> {
        let was_guarded = context.guarded;
        let mut values = Vec::with_capacity(args.len());
        for (position, arg) in args.iter().enumerate() {
            let is_last = position + 1 == args.len();
            context.guarded = was_guarded || function == "can" || (function == "try" && !is_last);
            let usage = match function {
                "try" | "sensitive" | "nonsensitive" => usage.clone(),
                "setunion" | "setintersection" | "setsubtract" => Usage::Call(function.into()),
                _ if position == 0 => Usage::Call(function.into()),
                _ => Usage::Any,
            };
            let value = self.expr(context, arg, usage);
            values.push(if expand && is_last {
                self.element(context, arg.span, &value)
            } else {
                value
            });
        }
        context.guarded = was_guarded;

        match (function, &values[..]) {
            ("can" | "length" | "issensitive", _) => Value::Plain,
            ("try" | "coalesce" | "coalescelist" | "concat" | "merge" | "setunion", _) => {
                Value::either(values)
            }
            (
                "distinct" | "nonsensitive" | "reverse" | "sensitive" | "slice" | "tolist"
                | "tomap" | "toset" | "setintersection" | "setsubtract" | "matchkeys",
                [first, ..],
            ) => first.clone(),
            ("element" | "one", [first, ..]) => self.element(context, call.span, first),
            ("values", [of]) | ("zipmap", [_, of]) => {
                Value::many(self.element(context, call.span, of))
            }
            ("keys", [of]) => {
                self.element(context, call.span, of);
                Value::Plain
            }
            ("flatten", [of]) => Value::many(of.leaves()),
            ("chunklist", [of, _]) => Value::many(of.clone()),
            ("setproduct", _) => Value::many(Value::either(values)),
            ("lookup", [of, _, default @ ..]) => {
                let key = Step {
                    kind: StepKind::Index(args[1].clone()),
                    span: args[1].span,
                };
                let mut trail = Trail::default();
                let found = self.select(context, of, &[key], 0, None, &mut trail);
                self.record(
                    context,
                    call,
                    trail,
                    usage,
                    was_guarded || !default.is_empty(),
                );
                Value::either([found].into_iter().chain(default.iter().cloned()))
            }
            _ => {
                for (arg, value) in args.iter().zip(&values) {
                    self.escape(context, arg.span, value, &Exit::Consumed);
                }
                Value::Plain
            }
        }
    }
}
