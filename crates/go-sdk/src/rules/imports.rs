//! The paths of imports, and the packages that version 2 lacks.

use underpin_syntax::Node;
use underpin_syntax::go::Import;

use crate::helpers::Helper;
use crate::plan::{Plan, broken, deprecated, fixed, review};
use crate::program::File;
use crate::rule::Rule;
use crate::{sdk, shape};

pub fn apply(plan: &mut Plan) {
    for file in &plan.program.files {
        for import in &file.imports.all {
            let before_sdk = import
                .path
                .strip_prefix(sdk::CORE)
                .is_some_and(|rest| rest.starts_with('/'));
            if let Some((package, is_v1)) = sdk::package(import.path) {
                move_import(plan, file, import, package, is_v1);
            } else if before_sdk {
                let problem = "This package is a part of Terraform itself, whose types and \
                    dependencies do not fit the SDK's.";
                let next = "Use the SDK's package of the same name, or copy what you need of it.";
                plan.report(Rule::Module, import.spec, problem, review(next));
            }
        }
    }
}

fn move_import<'p>(
    plan: &mut Plan<'_, 'p>,
    file: &File<'p>,
    import: &Import<'p>,
    package: &str,
    is_v1: bool,
) {
    let gone = format!("Version 2 has no package `{package}`.");
    let helper = match package {
        sdk::ENCRYPTION => {
            let next = "The import stays on version 1, which go.mod keeps for it. To be rid of \
                that, encrypt with an OpenPGP library.";
            if !is_v1 {
                plan.file(import.spec)
                    .moved
                    .insert(import.path.into(), format!("{}/{package}", sdk::V1));
            }
            return plan.report(Rule::Package, import.spec, gone, deprecated(next));
        }
        // Each use is rewritten, and the import goes with the last.
        sdk::HASHCODE if is_only_called(plan, file, import) => return,
        sdk::HASHCODE => Some(Helper::HASHCODE),
        "helper/mutexkv" => Some(Helper::MUTEXKV),
        "helper/pathorcontents" => Some(Helper::PATHORCONTENTS),
        "httpclient" => Some(Helper::HTTPCLIENT),
        _ => None,
    };
    let path = match helper {
        Some(helper) => {
            plan.helpers.insert(helper);
            let path = helper.import_path(plan.program.module);
            let rule = if helper == Helper::HASHCODE {
                Rule::Hashcode
            } else {
                Rule::Package
            };
            plan.report(
                rule,
                import.spec,
                gone,
                fixed(format!("Import {path}, a new package that does the same.")),
            );
            path
        }
        None if is_v1 => {
            plan.report(
                Rule::Module,
                import.spec,
                "This imports version 1 of the SDK.",
                fixed("Import from /v2."),
            );
            format!("{}/{package}", sdk::V2)
        }
        None => return,
    };
    plan.file(import.spec)
        .moved
        .insert(import.path.into(), path);
    if import.alias == Some(".") && helper.is_none() {
        let problem = "The names of a package imported with `.` are not looked into.";
        let next = "Import the package by its name, and run the upgrade again.";
        plan.report(Rule::Module, import.spec, problem, broken(next));
    }
}

/// Whether the file only ever calls `hashcode.String`. `schema.HashString` has another type.
fn is_only_called<'p>(plan: &Plan<'_, 'p>, file: &File<'p>, import: &Import<'p>) -> bool {
    let names = plan
        .program
        .spelled_in(import.name(), file.source.tree.root())
        .iter();
    let uses: Vec<(Node, sdk::Name)> = names
        .filter_map(|name| name.parent())
        .filter_map(|node| Some((node, plan.sdk_name(node)?)))
        .collect();
    !uses.is_empty()
        && uses.iter().all(|&(node, name)| {
            name == (sdk::HASHCODE, "String") && shape::call_of(node).is_some()
        })
}

/// An edit to a generated file lasts only until its generator runs again.
pub fn report_generated(plan: &mut Plan) {
    for file in &plan.program.files {
        let root = file.source.tree.root();
        let mut header = root.tokens().take_while(|node| node.is_comment());
        let mark = header.find(|comment| {
            comment.text().starts_with("// Code generated ")
                && comment.text().ends_with(" DO NOT EDIT.")
        });
        if let Some(mark) =
            mark.filter(|_| !plan.file(root).edits.is_empty() || !plan.file(root).moved.is_empty())
        {
            let next =
                "Make the same changes in its generator, or they are lost when it runs again.";
            plan.report(
                Rule::Module,
                mark,
                "This generated file is edited too.",
                review(next),
            );
        }
    }
}
