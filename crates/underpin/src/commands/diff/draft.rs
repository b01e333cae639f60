//! A first pack for a release. It applies nothing that two interfaces do not prove: each break
//! goes to a person, with the likeliest rule beside it in a comment.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result};
use underpin_hcl::quote;
use underpin_interface::{ChangeKind, Difference, Fact, Kind, Subject, Version};

use super::findings::Finding;
use super::guide::advice;
use super::release::Pair;
use super::report::Report;
use crate::output::printable;

pub fn pack(pair: &Pair, report: &Report) -> Result<String> {
    let source = pair
        .source
        .as_ref()
        .context("nothing says its address: pass --source")?;
    let from = pair
        .old
        .version
        .as_ref()
        .context("nothing says the old version: pass --current")?;
    let to = report.next.as_ref().unwrap_or(from);
    let source = source
        .folder()
        .map_or(source.to_string(), |_| source.name().into());
    let [source, from, to] = [source, from.to_string(), to.to_string()].map(|it| quote(&it));
    let mut pack = format!(
        "# A draft. Settle each REVIEW, and then delete its comment.\n\
         pack {{\nformat = 1\nsource = {source}\nfrom = {from}\nto = {to}\n}}\n"
    );
    pack.extend(requires(pair));

    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for finding in report
        .changes
        .iter()
        .filter(|it| it.breaking() && it.former.is_none())
    {
        if let Some((holder, rule)) = holder(finding).zip(rule(pair, finding)) {
            holders
                .entry((&finding.folder, holder))
                .or_default()
                .push(rule);
        }
    }
    for ((folder, holder), rules) in holders {
        let block = format!("{holder} {{\n{}}}\n", rules.join("\n"));
        _ = match folder.as_str() {
            "" => write!(pack, "\n{block}"),
            folder => write!(pack, "\nsubmodule {} {{\n{block}}}\n", quote(folder)),
        };
    }
    Ok(underpin_hcl::format(&pack))
}

fn requires(pair: &Pair) -> Option<String> {
    pair.new.package()?;
    let mut block = "\nrequires {\n".to_owned();
    let least = |versions: &underpin_interface::Constraint| {
        let lowest = versions.lowest_in(&Version::default(), None);
        lowest
            .filter(|it| *it != Version::default())
            .map(|it| quote(&it.to_string()))
    };
    if let Some(module) = pair.new.module("") {
        block.extend(least(&module.engine.versions).map(|it| format!("engine = {it}\n")));
        for (source, needed) in &module.providers {
            let source = quote(&source.to_string());
            let provider = |it| format!("provider {source} {{ minimum = {it} }}\n");
            block.extend(least(&needed.versions).map(provider));
        }
    }
    Some(block + "}\n")
}

fn holder(finding: &Finding) -> Option<String> {
    Some(match &finding.difference.subject {
        Subject::Entry(Kind::Provider, _) => "provider".into(),
        Subject::Entry(kind @ (Kind::Resource | Kind::Data), name) => {
            format!("{kind} {}", quote(name))
        }
        Subject::Input => "inputs".into(),
        Subject::Module if !finding.folder.is_empty() => "inputs".into(),
        Subject::Output => "outputs".into(),
        Subject::Object(_) => "state".into(),
        _ => return None,
    })
}

fn label(pair: &Pair, finding: &Finding) -> String {
    let (path, module) = (&finding.difference.path, pair.old.module(&finding.folder));
    module.map_or_else(|| path.join("."), |module| module.input_label(path))
}

fn rule(pair: &Pair, finding: &Finding) -> Option<String> {
    let Difference {
        subject,
        path,
        fact,
    } = &finding.difference;
    let change = finding.difference.change();
    let is_provider = matches!(subject, Subject::Entry(..));
    if is_provider && change.is_some_and(underpin_rules::is_derived) {
        return None;
    }
    let label = match (subject, path.last_chunk::<2>()) {
        (Subject::Object(address), _) => address.to_string(),
        (_, Some(end)) if finding.repeats > 0 => format!("**.{}", end.join(".")),
        _ => label(pair, finding),
    };
    let named = if label.is_empty() {
        String::new()
    } else {
        format!(" {}", quote(&label))
    };
    let [why, next] =
        [format!("{}.", finding.difference), advice(finding).into()].map(|it| quote(&it));
    let on = match change.map(|it| it.kind) {
        Some(ChangeKind::NewlyRequired | ChangeKind::NoLongerComputed) => "on = \"unset\"\n",
        None if finding.is("default") => "on = \"unset\"\n",
        _ => "",
    };
    let manual = format!("manual{named} {{\n{on}why = {why}\nnext = {next}\n}}\n");
    let review = |question: &str, rule: String| {
        format!("# REVIEW: {question}\n# {}\n{manual}", printable(&rule))
    };
    Some(match (fact, &finding.successor) {
        (Fact::Replaces(_), _) => format!("note{named} {{ why = {why} }}\n"),
        (Fact::Default { old: Some(old), .. }, _) => format!(
            "# REVIEW: this keeps the old default. Delete it if users should get the new one.\n\
             pin{named} {{\nvalue = {old}\nwhy = {why}\n}}\n"
        ),
        (_, Some(to)) if is_provider && path.is_empty() => review(
            "a guess from the names. If it is right, and the id fits, use this instead:",
            format!("retype {} {{ import = self.id }}", quote(to)),
        ),
        (_, Some(name)) => {
            let above = label.rsplit_once('.').filter(|_| !path.is_empty());
            let to = above.map_or(name.clone(), |(above, _)| format!("{above}.{name}"));
            review(
                "a guess from the names. If the value means the same there, use this instead:",
                format!("move{named} {{ to = {} }}", quote(&to)),
            )
        }
        _ => format!(
            "# REVIEW: write a rule here if the change can be made with no person.\n{manual}"
        ),
    })
}
