//! Helpers for tests that are stricter in version 2, or were corrected.

use underpin_syntax::go::string;

use crate::plan::{Plan, note, review};
use crate::rule::Rule;
use crate::{sdk, shape};

pub fn apply(plan: &mut Plan) {
    let program = plan.program;
    let calls = |name| {
        program
            .uses(name)
            .filter_map(shape::call_of)
            .map(|call| (call, shape::arguments(call)))
    };
    for (call, arguments) in calls((sdk::RESOURCE, "TestCheckResourceAttrPair")) {
        if let [first, first_path, second, second_path] = arguments[..]
            && (first.text(), first_path.text()) == (second.text(), second_path.text())
        {
            let problem = "This compares an attribute with itself, which version 2 refuses.";
            plan.report(
                Rule::Tests,
                call,
                problem,
                review("Name the other resource, or delete the check."),
            );
        }
    }
    for (call, arguments) in calls(("helper/acctest", "RandIntRange")) {
        if program.file(call).is_v1 && arguments.first().is_some_and(|least| least.text() != "0") {
            let problem = "`RandIntRange` gave a number from 0 up to the difference of its \
                arguments. It now gives one between them.";
            plan.report(
                Rule::Tests,
                call,
                problem,
                note("Check that the test wants the range that it names."),
            );
        }
    }
    let sweepers =
        calls((sdk::RESOURCE, "AddTestSweepers")).map(|(_, arguments)| string(*arguments.first()?));
    let Some(known) = sweepers.collect::<Option<std::collections::HashSet<&str>>>() else {
        return;
    };
    let lists = program
        .literal_fields((sdk::RESOURCE, "Sweeper"), "Dependencies")
        .filter_map(|field| shape::braces(field.value));
    for name in lists
        .flat_map(|list| list.children())
        .filter_map(|element| element.child(0))
    {
        if string(name).is_some_and(|name| !known.contains(name)) {
            let problem =
                "No sweeper has this name. Version 1 logged that, and version 2 fails on it.";
            plan.report(
                Rule::Tests,
                name,
                problem,
                review("Correct the name, or delete it."),
            );
        }
    }
}
