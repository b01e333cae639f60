//! `RetryableError(nil)` and `NonRetryableError(nil)`, which no longer mean success.

use underpin_syntax::Node;

use crate::helpers::Helper;
use crate::plan::{Plan, fixed};
use crate::program::Program;
use crate::rule::Rule;
use crate::{sdk, shape};

pub fn apply(plan: &mut Plan) {
    let program = plan.program;
    for name in ["RetryableError", "NonRetryableError"] {
        for node in program
            .uses((sdk::RESOURCE, name))
            .filter(|&node| program.file(node).is_v1)
        {
            let error = shape::call_of(node).and_then(|call| shape::arguments(call).pop());
            if !error.is_some_and(|error| is_never_nil(program, error)) {
                let new = plan.helper(node, Helper::RETRY, name);
                let problem = format!(
                    "`{name}` took a nil error for success, and now fails on it. This error may be \
                     nil."
                );
                plan.report(
                    Rule::Retry,
                    node,
                    problem,
                    fixed(format!("Call `{new}`, which keeps the old meaning.")),
                );
                plan.replace(node, new);
            }
        }
    }
}

fn is_never_nil<'p>(program: &Program<'p>, error: Node<'p>) -> bool {
    if let Some(callee) = error.field("function") {
        let made_by = program.import_of(callee).zip(callee.field("field"));
        return made_by.is_some_and(|(import, function)| {
            matches!(
                (import.path, function.text()),
                ("fmt", "Errorf") | ("errors", "New")
            )
        });
    }
    if !error.is("identifier") {
        return shape::braces(error).is_some();
    }
    let proves = |test: Node<'p>, sign, joiner| {
        operands(test, joiner).into_iter().any(|part| {
            shape::compared_with_nil(part, sign).is_some_and(|tested| {
                tested.is("identifier")
                    && program.meaning(tested) == program.meaning(error)
                    && tested.text() == error.text()
            })
        })
    };
    let is_kept_since = |test: Node, scope: Node| {
        let names = program.spelled_in(error.text(), scope).iter();
        !names
            .filter(|name| name.span().start > test.span().end)
            .any(|&name| shape::assignment(name).is_some())
    };
    let mut path = std::iter::once(error)
        .chain(error.ancestors())
        .take_while(|&node| !shape::is_function(node));
    path.any(|node| {
        let Some(parent) = node.parent() else {
            return false;
        };
        match (node.role(), parent.field("condition")) {
            ("consequence", Some(test)) => proves(test, "!=", "&&") && is_kept_since(test, node),
            ("alternative", Some(test)) => proves(test, "==", "||") && is_kept_since(test, node),
            _ if parent.is("statement_list") => parent
                .children()
                .take_while(|&earlier| earlier != node)
                .any(|earlier| {
                    let last = earlier
                        .field("consequence")
                        .and_then(|block| block.child(0)?.children().last());
                    last.is_some_and(|last| last.is("return_statement"))
                        && earlier.field("condition").is_some_and(|test| {
                            proves(test, "==", "||") && is_kept_since(test, parent)
                        })
                }),
            _ => false,
        }
    })
}

/// The parts of `a && b && c`, or of the same with another operator.
fn operands<'p>(test: Node<'p>, joiner: &str) -> Vec<Node<'p>> {
    match test
        .field("operator")
        .is_some_and(|operator| operator.is(joiner))
    {
        true => test
            .children()
            .flat_map(|part| operands(part, joiner))
            .collect(),
        false => vec![test],
    }
}
