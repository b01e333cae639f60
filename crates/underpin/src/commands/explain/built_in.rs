//! The ids that belong to no pack.

use super::{Entry, Origin};

/// Each id, with what it means and what to do.
const BUILT_IN: &[(&str, &str, &str)] = &[
    (
        "invalid",
        "The provider's schema refuses this code: an argument, block or type is unknown, missing, \
         read-only or of the wrong shape, and no rule says what it should become.",
        "Correct it by the provider's documentation. If the code is for another version, say so \
         with `--from`.",
    ),
    (
        "deprecated",
        "The provider's schema marks this as deprecated. It works today, and may go in a later \
         major release.",
        "Nothing has to change yet. `underpin upgrade --deprecated` rewrites the forms that have a \
         rule.",
    ),
    (
        "version",
        "A version constraint must admit the target, and no release that the rewritten code does \
         not work with. `upgrade` moves each constraint in the style that it is written in, and \
         gives one to a root that has none.",
        "After the upgrade, run `terraform init -upgrade` or `tofu init -upgrade` to renew the \
         lock file.",
    ),
    (
        "pulumi/version",
        "A manifest must ask for the target or a later release, since the rewritten program does \
         not work with earlier ones. In Go, the path of each import holds the major version too.",
        "After the upgrade, run `pulumi install` or `go mod tidy`.",
    ),
    (
        "pulumi/syntax",
        "The file has syntax that the parser does not know. Its tree may be wrong anywhere, so \
         nothing in it is rewritten.",
        "Go through the file by hand, or write that part in another way and run again.",
    ),
    (
        "pulumi/token",
        "Transforms, policies and mocks pick resources by their type's token, and then use \
         properties that have no type. Those uses cannot be followed.",
        "Check that the code still finds the type, and the properties that it uses.",
    ),
    (
        "cloudformation/rename",
        "A logical id is all that ties a resource to its stack. An ordinary update that changes \
         one creates a new resource, and deletes the old. A stack refactor changes the id alone.",
        "Run the commands that `upgrade` prints, before any other update of the stack.",
    ),
    (
        "cloudformation/reference",
        "A `Ref`, a `Fn::GetAtt`, a variable of a `Fn::Sub` or a `DependsOn` names a resource that \
         gets a new logical id.",
        "`upgrade` writes the new id.",
    ),
    (
        "cloudformation/mention",
        "`cfn-init`, `cfn-signal`, `cfn-hup` and CodeDeploy's hooks take a logical id as plain \
         text. Changing that text changes a property, which a stack refactor does not allow.",
        "Change it in an update right after the refactor. Until then, a new instance looks for the \
         old id.",
    ),
    (
        "cloudformation/no-refactor",
        "A stack refactor takes only types that can be read and updated in place, tags included, \
         and AWS excludes some of those too.",
        "Deploy three times, starting from the old template. Set `DeletionPolicy: Retain` on the \
         resource. Drop it, and every reference to it. Import it under the new id, and bring the \
         references back with the import or after it.",
    ),
    (
        "cloudformation/transform",
        "A transform rewrites the template before CloudFormation reads it. It may build logical \
         ids from other ids, or bring in files that refer to them.",
        "Look for the old ids in the processed template, and in the files that it includes.",
    ),
    (
        "whole-object",
        "A whole resource goes where its attributes cannot be followed, such as a root's output, \
         a remote module or `jsonencode`. Its attributes change in this upgrade, so the value \
         changes, and the engine gives no error.",
        "Check what reads the value, or pass only the attributes that it needs.",
    ),
    (
        "shared-module",
        "The upgrade changes a local module, or a linked file, that another root uses too: one \
         outside the given paths or with an error, which gets none of the edits or imports that \
         the change calls for, or one that starts from another version.",
        "Give all the roots that use it to one run; if it is rewritten already, restore it first. \
         Where roots start from different versions, check each plan for values that change.",
    ),
    (
        "outside-paths",
        "The upgrade of a root needs an edit in a shared module, a linked file or a Terragrunt file that \
         lies outside the given paths, or is ignored. Nothing there is ever written, and half an \
         upgrade would not work, so the root stays as it is.",
        "Give that folder as a path too, with every root that uses its code.",
    ),
    (
        "terragrunt",
        "An `include` or a `generate` block of a Terragrunt unit cannot be evaluated from the files \
         alone. It may hold provider settings or constraints, which are neither read nor rewritten.",
        "Check it by hand. Or write it as a heredoc with no directive, and with literal versions.",
    ),
    (
        "module-version",
        "A module call cannot go to the version that was asked for, or its version and that of a \
         provider or of the engine exclude each other.",
        "Name the module and the provider in one run, each with its own `--to`. A call that no \
         pack covers is changed by hand.",
    ),
    (
        "module-interface",
        "The two folders of a local module differ in a way that breaks this call, and no pack \
         says what to write instead.",
        "Change the call by hand, or give the module a pack. `underpin diff OLD NEW` lists all \
         that changed.",
    ),
    (
        "stale-reference",
        "A block takes an object by its name or by its id, and the state keeps both. When a rename \
         replaces the object, the provider may send the old id, which is that of the deleted one.",
        "Refer to the object by its id. That edit alone plans no change.",
    ),
    (
        "language-syntax",
        "The code is written for Terraform 0.11 to 0.15, in a form that a current engine refuses. \
         The provider's schema decides what becomes a block and what an argument.",
        "`underpin upgrade --to terraform@1` rewrites it.",
    ),
    (
        "language-value",
        "A current engine computes another value here than Terraform 0.11 did. `upgrade` keeps the \
         old value where some code is sure to, and marks the other sites.",
        "Compare the plan with one from Terraform 0.11, and write the value that you mean.",
    ),
    (
        "language-name",
        "Terraform 0.11 allowed a name that begins with a digit, and a variable named `count` or \
         `version`. `upgrade` renames each, with its references.",
        "Follow the printed steps in their order: only Terraform 0.11 can move such a name in the \
         state.",
    ),
    (
        "language-provider",
        "Since Terraform 0.13, each module names the source, the version and the aliases of its \
         providers in `required_providers`.",
        "`underpin upgrade --to terraform@1` writes that block. Add the source of a provider that \
         it does not know.",
    ),
    (
        "barrier",
        "The next major release cannot read part of the state, so the upgrade stops at a release \
         that can.",
        "Apply the code as it stands, delete `underpin_once.tf`, and run the upgrade again.",
    ),
];

pub fn ids<'a>() -> impl Iterator<Item = &'a str> {
    BUILT_IN.iter().map(|(id, ..)| *id)
}

pub fn entry(id: &str) -> Option<Entry> {
    let &(_, why, next) = BUILT_IN.iter().find(|(known, ..)| *known == id)?;
    Some(Entry {
        origin: Origin::BuiltIn,
        since: None,
        why: why.into(),
        next: Some(next.into()),
        source: None,
        text: None,
    })
}

pub fn go_entry(id: &str) -> Option<Entry> {
    let mut rules = underpin_go_sdk::Rule::ALL.iter();
    Some(Entry {
        origin: Origin::BuiltIn,
        since: Some("plugin-sdk 2.0.0".into()),
        why: rules.find(|rule| rule.id() == id)?.text().into(),
        next: None,
        source: Some(underpin_go_sdk::GUIDE.into()),
        text: None,
    })
}
