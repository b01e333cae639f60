//! The flag with which a provider starts under a debugger.

use underpin_edit::Edit;
use underpin_syntax::Node;
use underpin_syntax::go::quote;

use crate::plan::{Plan, fixed, note, review};
use crate::rule::Rule;
use crate::{Options, shape};

const PROBLEM: &str = "Version 2 can run a provider under a debugger, if `main` has a flag for it.";

pub fn apply(plan: &mut Plan, options: &Options) {
    let program = plan.program;
    for serve in program.uses(("plugin", "Serve")) {
        let settings =
            shape::call_of(serve).and_then(|call| shape::braces(shape::arguments(call).pop()?));
        if settings.is_some_and(|settings| shape::field(settings, "Debug").is_some()) {
            continue;
        }
        if !options.debug_flag {
            if program.file(serve).is_v1 {
                plan.report(
                    Rule::Debug,
                    serve,
                    PROBLEM,
                    note("`upgrade --debug-flag` adds one."),
                );
            }
        } else if settings
            .and_then(|settings| add_flag(plan, serve, settings, options))
            .is_some()
        {
            plan.report(Rule::Debug, serve, PROBLEM, fixed("Add the flag -debug."));
        } else {
            let next = "This `main` has flags of its own, or builds its options elsewhere. Set \
                `Debug` in them from a flag.";
            plan.report(Rule::Debug, serve, PROBLEM, review(next));
        }
    }
}

fn add_flag<'p>(
    plan: &mut Plan<'_, 'p>,
    serve: Node<'p>,
    settings: Node<'p>,
    options: &Options,
) -> Option<()> {
    let statement = shape::call_of(serve)?
        .parent()?
        .of_kind("expression_statement")?;
    let (function, first) = (shape::enclosing_function(statement)?, settings.child(0)?);
    let has_flags = plan
        .program
        .file(serve)
        .imports
        .all
        .iter()
        .any(|import| import.path.ends_with("flag"));
    if has_flags || !statement.starts_line() {
        return None;
    }
    let (name, indent) = (shape::fresh_name(function, "debug"), statement.indent());
    let (declare, parse) = (
        plan.qualified(serve, "flag", "Bool"),
        plan.qualified(serve, "flag", "Parse"),
    );
    let usage = "wait for Terraform to attach, so that a debugger can run the provider";
    let flag = format!(
        "{name} := {declare}(\"debug\", false, \"{usage}\")\n{indent}{parse}()\n\n{indent}"
    );
    plan.edit(serve, Edit::insert(statement.span().start, flag));
    let gap = first.gap();
    let address = options.provider.iter().map(|provider| {
        let host = if provider.source.matches('/').count() < 2 {
            "registry.terraform.io/"
        } else {
            ""
        };
        format!(
            "ProviderAddr: {},{gap}",
            quote(&format!("{host}{}", provider.source))
        )
    });
    let fields = format!("Debug: *{name},{gap}{}", address.collect::<String>());
    plan.edit(serve, Edit::insert(first.span().start, fields));
    Some(())
}
