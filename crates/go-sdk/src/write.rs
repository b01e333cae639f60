//! Turns a plan into new texts, with their imports and layout, and into findings with their places.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use underpin_edit::files::join;
use underpin_edit::{
    Edit, Error, FileChange, FileSystem, Finding, Patch, Patched, Place, RootReport, Span, Upgrade,
    VersionMove,
};
use underpin_syntax::go::{GoMod, ImportChanges, lay_out, package_name};
use underpin_syntax::{Language, Tree};

use crate::plan::{FilePlan, Plan, Site};
use crate::program::{File, Program};
use crate::rules::go_mod;
use crate::sdk::{self, Release};

pub fn finish(plan: Plan, files: &dyn FileSystem, to: Release) -> Result<Upgrade, Error> {
    let (program, module) = (plan.program, plan.program.module);
    let parts = program.files.par_iter().zip(plan.files);
    let parts: Vec<_> = parts
        .map(|(file, plan)| source_file(program, file, plan))
        .collect();
    let mut code = Upgrade::default();
    for part in parts {
        code.extend(part?);
    }

    let helpers = plan
        .helpers
        .iter()
        .map(|helper| (helper.file(), helper.text().to_owned()));
    for (path, after) in helpers.chain(plan.drafts) {
        let path = join(&module.dir, path);
        match files.resolve(&path).map(|real| files.text(&real)) {
            Err(_) => code.files.push(FileChange {
                path,
                before: None,
                after,
            }),
            Ok(Ok(text)) if text.lines().eq(after.lines()) => {}
            Ok(_) => {
                let message = format!(
                    "{} is in the way of a file that the upgrade writes",
                    path.display()
                );
                return Err(Error::new(message).help("Move it to another name, and run again."));
            }
        }
    }

    let requirement = go_mod::plan(program, to, !code.files.is_empty());
    let path = join(&module.dir, "go.mod");
    let patched = apply(&path, &module.go_mod, Vec::new(), requirement.edits)?;
    let mut upgrade = outcome(&path, &module.go_mod, &[patched], requirement.sites);
    upgrade.extend(code);

    let mut root = RootReport {
        dir: module.dir.clone(),
        ..RootReport::default()
    };
    if let Some(from) = requirement.from {
        root.moves.push(VersionMove {
            source: "plugin-sdk".into(),
            from: Some(from),
            to: requirement.to,
        });
    }
    if program.files.iter().any(|file| file.is_v1) {
        root.notes.push(
            "Version 2 does not serve Terraform 0.11. If the provider still does, release this as \
             a major version."
                .into(),
        );
    }
    if !upgrade.files.is_empty() {
        // For this one version, Go refuses dependencies that its predecessor would choose
        // otherwise.
        let go = GoMod::parse(&module.go_mod)
            .go
            .map(|go| go.text(&module.go_mod));
        let flag = if go == Some("1.17") {
            " -compat=1.17"
        } else {
            ""
        };
        root.steps
            .push(format!("Run `go mod tidy{flag}`, which updates go.sum."));
        if module.is_vendored {
            root.steps
                .push("Run `go mod vendor`: the folder vendor is as it was.".into());
        }
        root.steps.push(
            "Run `go vet ./...` and the tests, with one that calls the provider's \
             `InternalValidate`."
                .into(),
        );
        root.steps.extend(plan.steps);
    }
    upgrade.roots.push(root);
    Ok(upgrade)
}

fn source_file<'p>(
    program: &Program<'p>,
    file: &File<'p>,
    plan: FilePlan,
) -> Result<Upgrade, Error> {
    let (path, before) = (&file.source.path, file.source.tree.text());
    let imports = file.imports.edits(&import_changes(program, file, &plan));
    let is_code_edited = !plan.edits.is_empty();
    let has_comments = file
        .imports
        .all
        .iter()
        .any(|import| import.spec.span().lines(before).text(before).contains("//"));
    let drops_lines = imports.iter().any(|edit| edit.code.is_empty());
    let mut passes = vec![apply(path, before, plan.edits, imports)?];
    // Paths that only moved leave nothing to lay out, and parsing is most of the time.
    let mut is_due = is_code_edited || has_comments || drops_lines;
    while is_due {
        let last = &passes[passes.len() - 1];
        let tree = Tree::parse(Language::Go, edited_parts(&file.source.tree, &passes))
            .ok()
            .filter(|tree| tree.error().is_none());
        let tree = tree.ok_or_else(|| fault(path, "the result is not valid Go"))?;
        let next = apply(path, &last.text, Vec::new(), lay_out(&tree, last))?;
        // What was broken into lines, or joined into one, aligns with other neighbours.
        is_due = next.text.lines().count() != last.text.lines().count();
        passes.push(next);
    }
    Ok(outcome(path, before, &passes, plan.sites))
}

/// The last text, with spaces in each function body that no pass touched. Those parse in no time.
fn edited_parts(old: &Tree, passes: &[Patched]) -> String {
    let mut text = passes[passes.len() - 1].text.clone();
    let bodies = old.root().children().filter_map(|it| it.field("body"));
    for body in bodies {
        let kept = passes.iter().try_fold(body.span(), |old, pass| {
            let new = pass.map.forward(old);
            let is_kept = new.range().len() == old.range().len() && pass.map.is_untouched(new);
            is_kept.then_some(new)
        });
        // Only where each brace ends or starts a line is there no token that reaches across.
        let inside = |span: Span| {
            let rest = span.text(&text).strip_prefix('{')?.strip_suffix("\n}")?;
            let rest = rest.trim_start_matches('\r').strip_prefix('\n')?;
            let end = span.end as usize - 2;
            Some(end - rest.len()..end)
        };
        if let Some(inside) = kept.and_then(inside) {
            text.replace_range(inside.clone(), &" ".repeat(inside.len()));
        }
    }
    text
}

fn apply(path: &Path, text: &str, inner: Vec<Edit>, outer: Vec<Edit>) -> Result<Patched, Error> {
    Patch { inner, outer }
        .apply(text)
        .map_err(|overlap| fault(path, &overlap.to_string()))
}

fn fault(path: &Path, cause: &str) -> Error {
    Error::new(format!("cannot rewrite {}: {cause}", path.display()))
        .help("This is a fault in underpin. The module is left as it is.")
}

fn outcome(path: &Path, before: &str, passes: &[Patched], mut sites: Vec<Site>) -> Upgrade {
    sites.sort_by_key(|site| site.span);
    let place = |span| Place {
        file: path.to_owned(),
        span,
    };
    let findings = sites.into_iter().map(|site| Finding {
        rule: site.rule.id(),
        since: Some("plugin-sdk 2.0.0".into()),
        problem: site.problem,
        outcome: site.outcome,
        before: place(site.span),
        after: place(
            passes
                .iter()
                .fold(site.span, |span, pass| pass.map.forward(span)),
        ),
    });
    let after = passes
        .last()
        .map(|pass| &pass.text)
        .filter(|&after| after != before);
    let change = after.map(|after| FileChange {
        path: path.to_owned(),
        before: Some(before.to_owned()),
        after: after.clone(),
    });
    Upgrade {
        files: change.into_iter().collect(),
        findings: findings.collect(),
        roots: Vec::new(),
    }
}

/// Adds the packages that new code needs, and drops those whose last use an edit takes away.
fn import_changes<'p>(program: &Program<'p>, file: &File<'p>, plan: &FilePlan) -> ImportChanges {
    let mut changes = ImportChanges {
        moved: plan.moved.clone(),
        ..ImportChanges::default()
    };
    let mut needed = plan.needed.clone();
    let mut lost = BTreeSet::new();
    let root = file.source.tree.root();
    for import in &file.imports.all {
        let name = program.import_name(import);
        if needed.remove(name).is_some() || plan.edits.is_empty() {
            continue;
        }
        let spelled = program.spelled_in(name, root).iter();
        let uses: Vec<_> = spelled
            .filter(|node| {
                node.role() != "field"
                    && node
                        .parent()
                        .is_some_and(|outer| program.import_of(outer).is_some())
            })
            .collect();
        lost.clear();
        for edit in &plan.edits {
            let from = &uses[uses.partition_point(|node| node.span().start < edit.span.start)..];
            let inside = from
                .iter()
                .map(|node| node.span())
                .take_while(|&span| edit.span.contains(span));
            lost.extend(inside.filter(|&span| !edit.code.keeps(span)));
        }
        let is_carried = |&span: &Span| plan.carried.iter().any(|part| part.contains(span));
        // What a hole carries may have an edit of its own.
        let is_edited = |&span: &Span| {
            plan.edits
                .iter()
                .any(|edit| edit.span.contains(span) && is_carried(&edit.span))
        };
        lost.retain(|span| !is_carried(span) || is_edited(span));
        if !uses.is_empty() && lost.len() == uses.len() {
            changes.dropped.insert(import.spec.span());
        }
    }
    for (name, path) in needed {
        let alias = (name != package_name(&path) || path == sdk::TESTING).then_some(name);
        changes.added.insert(path, alias);
    }
    changes
}
