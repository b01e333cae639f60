//! `verify` on a Pulumi stack export, which needs no engine.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use underpin_pulumi::derive;
use underpin_pulumi::verify::{self, Judged, Known, Outcome, Verified};
use underpin_verify::{Action, Assumption, FindingKind, Instance, Verdict};

use super::Args;
use super::report::{Finding, Provider, Report};
use crate::front::pulumi::{route_between, with_schemas};
use crate::goal::Goal;
use crate::location::Lines;
use crate::report::export;
use crate::settings::Settings;

pub fn is_meant(args: &Args) -> bool {
    args.to.iter().chain(&args.from).any(Goal::is_pulumi)
}

pub fn verify(args: &Args) -> Result<Report> {
    let planning = &args.planning;
    let has_other_flags = args.snapshot.is_some()
        || args.shard.is_some()
        || args.recursive
        || planning.engine.is_some()
        || args.provider.len() + planning.variables.len() + planning.variable_files.len() > 0;
    ensure!(
        !has_other_flags,
        "a Pulumi stack takes only --state, --from, --to and --pack"
    );
    let file = (args.state.as_deref())
        .context("give the stack as --state FILE, from `pulumi stack export --file FILE`")?;
    let text = export::read(file)?;
    let judge = |package: &str, known: Known, from: Option<String>, to: Option<String>| {
        let verified =
            verify::verify(&text, package, known).with_context(|| export::unreadable(file))?;
        let provider = to.map(|to| Provider {
            source: format!("pulumi:{package}"),
            from,
            to,
        });
        anyhow::Ok((verified, provider))
    };
    let (basis, (verified, provider)) = match (&args.from[..], &args.to[..]) {
        ([Goal::Schema(old)], [Goal::Schema(new)]) => {
            let judged = with_schemas(old, new, |old, new| {
                let [from, to] = [old, new].map(|it| it.version.as_ref().map(ToString::to_string));
                judge(
                    &old.name,
                    Known::Schemas(&derive::derived(old, new)?, old),
                    from,
                    to,
                )
            });
            ("Two Pulumi schemas", judged?)
        }
        (from, to) => {
            let packs = Settings::find(std::slice::from_ref(&args.path))?.packs;
            let route = route_between(from, to, || args.knowledge.pulumi(&packs))?;
            let hops = route.rules();
            let first = hops.first().context(
                "no pack has rules between these versions: give the two schemas, as `--from old.json --to new.json`",
            )?;
            let [from, to] = [from, to].map(|goals| match goals {
                [Goal::Pulumi { version, .. }] => Some(version.clone()),
                _ => None,
            });
            (
                "Pulumi packs",
                judge(&first.package, Known::Packs(&hops), from, to)?,
            )
        }
    };
    let mut report = report(file, Lines::new(file, text), basis, verified);
    report.providers.extend(provider);
    Ok(report)
}

fn report(file: &Path, lines: Lines, basis: &str, verified: Verified) -> Report {
    let finding = |judged: &Judged| {
        Some(Finding {
            kind: kind(judged.outcome)?,
            address: Some(judged.urn.clone()),
            arguments: judged.properties.clone(),
            message: format!("`{}` {}", judged.urn, judged.message),
            location: Some(lines.locate_unquoted(judged.span)),
            mend: None,
            needs_person: true,
        })
    };
    let mut findings = Vec::from_iter(verified.resources.iter().filter_map(finding));
    findings.extend(verified.doubt.map(|message| Finding {
        kind: FindingKind::Undecided,
        address: None,
        arguments: Vec::new(),
        message: message.into(),
        location: None,
        mend: None,
        needs_person: true,
    }));
    let assumption = |(text, subjects): (&str, _)| Assumption {
        text: text.into(),
        subjects,
    };
    let instances = verified.resources.into_iter().map(instance).collect();
    let assumptions = verified.assumptions.into_iter().map(assumption).collect();
    let mut report = Report::of_findings(file, basis, findings, instances, assumptions);
    report.upgrade = true;
    report
}

fn kind(outcome: Outcome) -> Option<FindingKind> {
    Some(match outcome {
        Outcome::Kept => return None,
        Outcome::Stale | Outcome::Updated => FindingKind::Changed,
        Outcome::Undecided => FindingKind::Undecided,
        Outcome::Replaced => FindingKind::Replaced,
        Outcome::Destroyed => FindingKind::Destroyed,
    })
}

fn instance(judged: Judged) -> Instance {
    Instance {
        action: match judged.outcome {
            Outcome::Kept | Outcome::Stale => Action::Keep,
            Outcome::Updated | Outcome::Undecided => Action::Update,
            Outcome::Replaced => Action::Replace,
            Outcome::Destroyed => Action::Destroy,
        },
        verdict: kind(judged.outcome).map_or(Verdict::NoDestroy, FindingKind::verdict),
        moved_from: judged.moved_to.is_some().then(|| judged.urn.clone()),
        address: judged.moved_to.unwrap_or(judged.urn),
        imported: false,
    }
}
