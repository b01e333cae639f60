//! Moves a project's dependency, and says what is left to do.

use std::path::Path;

use underpin_edit::{Edit, Error, Outcome, RootReport, Span, VersionMove};
use underpin_interface::Version;
use underpin_syntax::go::Imports;

use super::draft::Draft;
use super::manifest;
use super::range::Range;
use super::route::{Hop, Route};
use crate::pack::Pack;
use crate::program::Age;
use crate::program::language::{Package, without_major};
use crate::rules::{Rules, Runtime};

const RULE: &str = "pulumi/version";

/// Whether the dependency has to move.
pub fn target<'r>(route: &'r Route, range: &Range, hops: &[Hop]) -> Option<&'r Version> {
    let to = route.to.as_ref()?;
    let is_there = route.is_loose && range.is_from(&Version::new(to.major, 0, 0));
    (!is_there || hops.iter().any(|it| it.age == Age::Old)).then_some(to)
}

pub fn move_pins(draft: &mut Draft, package: &Package, to: &Version) -> Result<(), Error> {
    let text = draft.source.text().to_owned();
    let mut edits = Vec::new();
    for pin in manifest::pins(&draft.source.path, &text, package).unwrap_or_default() {
        if pin.range(&text).is_some_and(|it| it.is_from(to)) {
            continue;
        }
        let problem = format!("This allows versions of {} before {to}.", package.name);
        let edit = pin.moved(&text, package, to);
        let outcome = match &edit {
            Some(edit) => fixed(format!("Write `{}`.", edit.code.render(&text))),
            None => Outcome::Manual {
                next: format!(
                    "Make it give {to} or later, with the tool or the file that sets it."
                ),
                invalid: false,
            },
        };
        draft.report(pin.span, RULE, None, problem, outcome);
        edits.extend(edit);
    }
    draft.edit(edits)
}

fn fixed(action: String) -> Outcome {
    Outcome::Fixed {
        action,
        notable: false,
    }
}

/// The path of a Go package holds its major version.
pub fn move_imports(draft: &mut Draft, package: &Package, to: &Version) -> Result<(), Error> {
    let Some(tree) = draft.source.tree() else {
        return Ok(());
    };
    let (bare, module) = (package.go_module(0), package.go_module(to.major));
    let mut moved = Vec::new();
    for import in Imports::of(tree.root()).all {
        let path = without_major(import.path);
        let below = path.strip_prefix(&bare).filter(|it| it.starts_with("/go/"));
        if let Some(new) = below
            .map(|it| format!("{module}{it}"))
            .filter(|it| it != import.path)
        {
            let end = import.spec.span().end as usize - 1;
            moved.push((Span::new(end - import.path.len(), end), new));
        }
    }
    for (span, new) in &moved {
        let problem = format!(
            "The path of {} {} has its major version.",
            package.name, to.major
        );
        draft.report(
            *span,
            RULE,
            None,
            problem,
            fixed(format!("Import `{new}`.")),
        );
    }
    draft.edit(
        moved
            .into_iter()
            .map(|(span, new)| Edit::replace(span, new))
            .collect(),
    )
}

pub fn check_companions(draft: &mut Draft, pack: &Pack) {
    let text = draft.source.text().to_owned();
    for companion in &pack.companions {
        let package = Package::of(&Rules {
            package: companion.name.clone(),
            ..Rules::default()
        });
        let pins = manifest::pins(&draft.source.path, &text, &package).unwrap_or_default();
        for pin in pins.iter().filter(|it| {
            it.range(&text)
                .is_some_and(|it| it.is_below(&companion.minimum))
        }) {
            let next = companion.advice.next.clone();
            let next =
                next.unwrap_or_else(|| format!("Upgrade it to {} or later.", companion.minimum));
            let rule = format!("{}/{}", pack.rules.id, companion.name);
            let outcome = Outcome::Manual {
                next,
                invalid: false,
            };
            draft.report(
                pin.span,
                &rule,
                since(pack),
                companion.advice.why.clone(),
                outcome,
            );
        }
    }
}

pub fn since(pack: &Pack) -> Option<String> {
    (pack.since != Version::default()).then(|| format!("{} {}", pack.rules.package, pack.since))
}

pub fn summary(
    route: &Route,
    root: (&Path, Runtime),
    range: &Range,
    hops: &[Hop],
    is_pinned: bool,
) -> RootReport {
    let mut report = RootReport {
        dir: root.0.to_owned(),
        ..RootReport::default()
    };
    let name = &route.packs[0].rules.package;
    let from = route.start(range);
    let Some(to) = target(route, range, hops) else {
        let note = format!(
            "The schemas give no newer version, so the dependency on {name} is yours to move."
        );
        report.notes.extend(route.to.is_none().then_some(note));
        return report;
    };
    let crossed = hops.iter().filter(|it| it.age != Age::New);
    let crossed: Vec<_> = crossed.map(|it| &route.packs[it.pack].rules).collect();
    if from.is_some_and(|from| from >= to) {
        return report;
    }
    report.moves.push(VersionMove {
        source: format!("pulumi:{name}"),
        from: from.map(Version::to_string),
        to: to.to_string(),
    });
    let covered: Vec<_> = crossed
        .iter()
        .map(|it| format!("{} to {}", it.from, it.to))
        .collect();
    if !matches!(crossed[..], [only] if Some(&only.from) == from && only.to == *to) {
        let covered = if covered.is_empty() {
            "none of these releases".to_owned()
        } else {
            covered.join(" and ")
        };
        report.notes.push(format!(
            "The rules cover {covered}. For other releases, run with their schemas as `--from` and \
             `--to`."
        ));
    }
    if !is_pinned {
        report.notes.push(format!(
            "No manifest here names {name}. Make the program get {to} or later."
        ));
    }
    report.steps.extend(match root.1 {
        Runtime::Node | Runtime::Python => {
            Some("Run `pulumi install`, and update any lock file.".to_owned())
        }
        Runtime::Go => Some("Run `go mod tidy`.".to_owned()),
        Runtime::Yaml => None,
    });
    report
        .steps
        .push("Run `pulumi preview` on each stack, and check that nothing is replaced.".to_owned());
    for (_, advice) in crossed.iter().flat_map(|it| &it.notes) {
        report.notes.push(advice.why.clone());
        report.steps.extend(advice.next.clone());
    }
    report
}
