//! The requirement in `go.mod`.

use underpin_edit::Edit;
use underpin_syntax::go::{self, GoMod};

use crate::plan::{Site, fixed, notable, review};
use crate::program::Program;
use crate::rule::Rule;
use crate::sdk::{self, Release};

/// The generator of providers' docs, and its first release that builds beside version 2.
const DOCS: (&str, &str) = ("github.com/hashicorp/terraform-plugin-docs", "v0.6.0");

#[derive(Default)]
pub struct Requirement {
    pub edits: Vec<Edit>,
    pub sites: Vec<Site>,
    /// `None` if the version stays.
    pub from: Option<String>,
    pub to: String,
}

pub fn plan(program: &Program, least: Release, is_code_edited: bool) -> Requirement {
    let file = GoMod::parse(&program.module.go_mod);
    let (v1, v2) = (file.requirement(sdk::V1), file.requirement(sdk::V2));
    let mut imports = program.files.iter().flat_map(|file| &file.imports.all);
    let keeps_v1 = imports.any(|import| sdk::package(import.path) == Some((sdk::ENCRYPTION, true)));
    // What only a dependency requires is left to `go mod tidy`.
    let is_ours = |old: &&go::Requirement| is_code_edited || !old.is_indirect;
    let v1 = v1.filter(is_ours);
    let is_older = |version| Release::of(version).is_none_or(|release| release < least);
    let older = v2.filter(|old| is_older(old.version) && is_ours(old));

    let version = format!("v{least}");
    let mut edits: Vec<Edit> = older
        .iter()
        .map(|old| file.change(old, sdk::V2, &version))
        .collect();
    edits.extend(v1.and_then(|old| match (v2, keeps_v1) {
        (None, false) => Some(file.change(old, sdk::V2, &version)),
        (None, true) => Some(file.add_before(old, sdk::V2, &version)),
        (Some(_), false) => Some(file.remove(old)),
        (Some(_), true) => None,
    }));
    let Some(old) = v1.filter(|_| v2.is_none() || !keeps_v1).or(older) else {
        return Requirement::default();
    };
    let to = match v2 {
        Some(kept) if older.is_none() => kept.version.trim_start_matches('v').to_owned(),
        _ => least.to_string(),
    };
    let mut sites = vec![Site {
        rule: Rule::Module,
        span: old.span,
        problem: format!("The module requires {} of the SDK.", old.version),
        outcome: fixed(format!("Require {} v{to}.", sdk::V2)),
    }];
    let is_too_old = |docs: &&go::Requirement| Release::of(docs.version) < Release::of(DOCS.1);
    if let Some(docs) = file.requirement(DOCS.0).filter(is_too_old) {
        edits.push(file.change(docs, DOCS.0, DOCS.1));
        sites.push(Site {
            rule: Rule::Module,
            span: docs.span,
            problem: "This release needs a package that the SDK's version of terraform-exec no \
                longer has."
                .into(),
            outcome: notable(format!("Require {}, the first that does not.", DOCS.1)),
        });
    }
    let forks = file
        .replaces
        .iter()
        .filter(|replaced| replaced.path == sdk::V1);
    sites.extend(forks.map(|replaced| Site {
        rule: Rule::Module,
        span: replaced.span,
        problem: "This replaces version 1 of the SDK, and does not apply to version 2.".into(),
        outcome: review(
            "Carry what the replacement changed over to version 2, if it is still needed, and \
             delete this line.",
        ),
    }));
    Requirement {
        edits,
        sites,
        from: Some(old.version.trim_start_matches('v').to_owned()),
        to,
    }
}
