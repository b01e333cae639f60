//! The ids of Pulumi's rules.

use underpin_pulumi::pack::{PREFIX, Packs};

use super::{Entry, Origin};

pub fn entries(id: &str, packs: &Packs) -> Vec<Entry> {
    let mut found = Vec::new();
    for pack in packs.all() {
        let rules = &pack.rules;
        let sdks = || {
            format!(
                "the SDKs of {} {} and {}",
                rules.package, rules.from, rules.to
            )
        };
        found.extend(
            pack.entries
                .iter()
                .filter(|it| it.id == id)
                .map(|rule| Entry {
                    origin: Origin::Pack,
                    since: Some(format!("{} {}", rules.package, pack.since)),
                    why: rule.advice.why.clone(),
                    next: rule.advice.next.clone(),
                    source: Some(rules.guide.clone().unwrap_or_else(sdks)),
                    text: Some(underpin_hcl::format(&rule.text)).filter(|it| !it.trim().is_empty()),
                }),
        );
    }
    let release = id.strip_prefix(PREFIX).and_then(|it| it.split_once('/'));
    let is_packed = |it: &str| {
        packs
            .all()
            .iter()
            .any(|pack| pack.rules.id == format!("{PREFIX}{it}"))
    };
    if let Some((release, subject)) = release.filter(|it| it.0.contains('@') && !is_packed(it.0)) {
        found.push(Entry {
            origin: Origin::Schemas,
            since: Some(release.replace('@', " ")),
            why: format!("No pack has this id. It is what a change to `{subject}` is called when two schemas give the rules."),
            next: Some("Run `underpin diff` on the two schemas to see the change.".to_owned()),
            source: None,
            text: None,
        });
    }
    found
}
