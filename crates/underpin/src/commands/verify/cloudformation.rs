//! `verify` on a CloudFormation template, which needs no engine.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use underpin_cloudformation::{Change, Kind, Plan};
use underpin_edit::FileSystem;
use underpin_edit::files::decode;
use underpin_verify::{Action, Assumption, FindingKind, Instance, Verdict};

use super::report::{Finding, Report};
use super::{Args, assignment};
use crate::commands::diff::git;
use crate::disk::Disk;
use crate::front::cloudformation::Planned;

pub fn is_meant(args: &Args) -> bool {
    args.path.exists() && !args.path.is_dir() && !git::is_code(&args.path.to_string_lossy())
}

pub fn verify(args: &Args) -> Result<Report> {
    let (planning, disk) = (&args.planning, Disk::new(std::slice::from_ref(&args.path))?);
    let new = disk.text(&args.path)?;
    let has_other_flags = args.state.is_some()
        || args.snapshot.is_some()
        || args.shard.is_some()
        || args.recursive
        || planning.engine.is_some()
        || args.from.len() + args.to.len() + args.provider.len() + planning.variable_files.len()
            > 0;
    ensure!(
        !has_other_flags,
        "a CloudFormation template takes only --base and --var"
    );
    let (old_name, old) = base(&args.base, &args.path, &disk)?;
    let parameters = planning.variables.iter().map(|it| assignment(it).ok());
    let parameters: Option<Vec<_>> = parameters.collect();
    let parameters = parameters.context("in --var: expected a name, `=` and a value")?;
    let planned = Planned::new([(&old_name, &old), (&args.path, &new)], &parameters)?;
    let plan = &planned.plan;

    let mut findings = Vec::new();
    for change in &plan.changes {
        let Some(kind) = kind(change) else { continue };
        let advice = match change.kind {
            Kind::Renamed => change.advice(),
            _ => "",
        };
        let message = format!("`{}` {}. {advice}", change.path, change.summary);
        findings.push(Finding {
            kind,
            address: Some(change.path.clone()),
            arguments: change.properties.clone(),
            message: message.trim_end().into(),
            location: Some(planned.locate(change.span, change.is_in_old)),
            mend: None,
            needs_person: change.is_breaking(),
        });
    }
    findings.extend(plan.unseen.iter().map(|unseen| Finding {
        kind: FindingKind::Undecided,
        address: Some(unseen.path.clone()),
        arguments: Vec::new(),
        message: format!("`{}` {}.", unseen.path, unseen.summary),
        location: Some(planned.locate(unseen.span, false)),
        mend: None,
        needs_person: true,
    }));
    let basis = "CloudFormation's resource schemas";
    Ok(Report::of_findings(
        &args.path,
        basis,
        findings,
        instances(plan),
        assumptions(plan),
    ))
}

/// The old template's name and text: a file, its namesake in a folder, or it in a git revision.
fn base(base: &str, template: &Path, disk: &Disk) -> Result<(PathBuf, String)> {
    let mut file = PathBuf::from(base);
    if file.is_dir() {
        file.extend(template.file_name());
    }
    if Path::new(base).exists() {
        let text = disk.text(&file)?;
        return Ok((file, text));
    }
    let unread = || format!("cannot read the old template: `{base}` is no file, so git was asked");
    let bytes = git::file(base, template).with_context(unread)?;
    let name = PathBuf::from(format!("{base}:{}", template.display()));
    let text = decode(&name, &bytes)?.to_owned();
    Ok((name, text))
}

fn kind(change: &Change) -> Option<FindingKind> {
    Some(match change.kind {
        Kind::Added | Kind::Updated | Kind::Required | Kind::Removed => return None,
        _ if change.is_retained && change.is_breaking() => FindingKind::Duplicated,
        _ if change.is_retained => FindingKind::Unmanaged,
        _ if !change.is_certain => FindingKind::Undecided,
        Kind::Replaced => FindingKind::Replaced,
        _ => FindingKind::Destroyed,
    })
}

fn instances(plan: &Plan) -> Vec<Instance> {
    let instance = |id: &str, action, verdict| Instance {
        address: id.into(),
        action,
        verdict,
        moved_from: None,
        imported: false,
    };
    let kept = |id: &String| (id.clone(), instance(id, Action::Keep, Verdict::NoDestroy));
    let mut all: HashMap<_, _> = plan.resources.iter().map(kept).collect();
    for rename in &plan.renames {
        all.entry(rename.to.clone())
            .and_modify(|it| it.action = Action::Create);
    }
    for unseen in &plan.unseen {
        all.entry(unseen.path.clone())
            .and_modify(|it| it.verdict = Verdict::Inconclusive);
    }
    for change in plan.changes.iter().filter(|it| it.type_name.is_some()) {
        let action = match change.kind {
            Kind::Added => Action::Create,
            _ if change.is_retained => Action::Forget,
            Kind::Replaced => Action::Replace,
            Kind::Deleted | Kind::Renamed | Kind::Ambiguous => Action::Destroy,
            _ => Action::Update,
        };
        let verdict = kind(change).map_or(Verdict::NoDestroy, FindingKind::verdict);
        let known = (all.entry(change.path.clone()))
            .or_insert_with(|| instance(&change.path, action, verdict));
        if verdict >= known.verdict {
            (known.action, known.verdict) = (action, verdict);
        }
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.sort_by(|a, b| a.address.cmp(&b.address));
    all
}

fn assumptions(plan: &Plan) -> Vec<Assumption> {
    let mut assumptions = vec![Assumption {
        text: "The old template is the deployed one, and the schemas name every property that \
               forces a replacement. An update in place can still take a rule or a member away."
            .into(),
        subjects: Vec::new(),
    }];
    assumptions.extend((!plan.open_parameters.is_empty()).then(|| {
        Assumption {
        text: "The update gives these parameters no new value, other than a new default. Say what \
               the stack has with `--var NAME=VALUE`."
            .into(),
        subjects: plan.open_parameters.clone(),
    }
    }));
    assumptions
}
