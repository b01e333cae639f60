//! Two CloudFormation templates: what an update deletes, replaces and renames.

use anyhow::Result;
use serde_json::json;
use underpin_cloudformation::{Change, Kind, Plan, Rename};
use underpin_interface::{Difference, Fact, Judgement, Subject};

use super::document::{Compared, Document};
use super::findings::Finding;
use super::report::Section;
use crate::front::cloudformation::Planned;

pub fn compare(old: &Document, new: &Document) -> Result<Compared> {
    let planned = Planned::new(
        [old, new].map(|it| (it.path.as_path(), it.text.as_str())),
        &[],
    )?;
    let plan = &planned.plan;
    let warnings = (plan.unseen.iter()).map(|it| format!("`{}` {}.", it.path, it.summary));
    Ok(Compared {
        findings: plan
            .changes
            .iter()
            .map(|it| finding(it, &planned))
            .collect(),
        sections: Vec::from_iter((!plan.renames.is_empty()).then(|| renames(plan))),
        warnings: warnings.collect(),
        has_no_releases: true,
        ..Compared::default()
    })
}

fn finding(change: &Change, planned: &Planned) -> Finding {
    let fact = Fact::Judged(Judgement {
        kind: change.name(),
        breaking: change.is_breaking(),
        summary: change.summary.clone(),
        advice: change.advice(),
    });
    let subject = Subject::Named(change.path.as_str().into());
    let successor = (change.candidates.first()).filter(|_| change.kind == Kind::Renamed);
    let details = [
        ("type", json!(change.type_name)),
        ("certain", json!(change.is_certain)),
        ("retained", json!(change.is_retained)),
        ("properties", json!(change.properties)),
        ("candidates", json!(change.candidates)),
        ("successor", json!(successor)),
    ];
    Finding {
        location: Some(planned.locate(change.span, change.is_in_old)),
        is_in_old: change.is_in_old,
        details: details
            .map(|(key, it)| (key.into(), it))
            .into_iter()
            .collect(),
        ..Finding::new("", Difference::new(subject, &[], fact))
    }
}

fn renames(plan: &Plan) -> Section {
    let pair = |it: &Rename| json!({ "from": it.from, "to": it.to });
    Section {
        key: "renames",
        value: plan.renames.iter().map(pair).collect(),
        title: "Renames",
        items: plan.refactor_advice(),
    }
}
