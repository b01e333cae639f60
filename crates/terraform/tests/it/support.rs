//! Runs `upgrade` on texts. Every run checks the invariants, so that no test can forget them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use underpin_edit::{Finding, Place};
use underpin_interface::Catalog;
use underpin_rules::Packs;
use underpin_terraform::project::Sources;
use underpin_terraform::{Error, Request, RootReport, State, Target, Upgrade};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::embedded);
pub static PACKS: LazyLock<Packs> = LazyLock::new(Packs::embedded);

/// Texts by their relative paths.
pub type Files = BTreeMap<PathBuf, String>;

/// The options of the command, with targets such as `aws@6`.
#[derive(Clone, Copy, Default)]
pub struct Run<'a> {
    pub to: &'a [&'a str],
    pub from: &'a [&'a str],
    pub deprecated: bool,
    /// The text of a state file.
    pub state: Option<&'a str>,
    /// In place of the embedded ones.
    pub packs: Option<&'a Packs>,
    pub catalog: Option<&'a Catalog>,
}

#[derive(Debug)]
pub struct Upgraded {
    /// Every file, changed or not.
    pub files: Files,
    pub findings: Vec<Finding>,
    pub roots: Vec<RootReport>,
}

impl Run<'_> {
    /// Panics if the run fails, or if it breaks an invariant.
    #[track_caller]
    pub fn upgrade(
        &self,
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Upgraded {
        let files = files.into_iter();
        let before: Files = files
            .map(|(path, text)| (path.into(), text.into()))
            .collect();
        let upgrade = self.once(&before).unwrap_or_else(|error| panic!("{error}"));
        let after = applied(&before, &upgrade);

        assert_keeps_comments(&before, &after);
        assert_stays_formatted(&before, &after);
        for finding in &upgrade.findings {
            assert!(
                holds(&before, &finding.before) || !before.contains_key(&finding.before.file),
                "not in the old code: {finding:?}"
            );
            assert!(
                holds(&after, &finding.after),
                "not in the new code: {finding:?}"
            );
        }
        self.assert_settled(&after);
        if !self.from.is_empty() {
            Run { from: &[], ..*self }.assert_settled(&after);
        }
        Upgraded {
            files: after,
            findings: upgrade.findings,
            roots: upgrade.roots,
        }
    }

    /// One run with no checks, for a test of an error.
    pub fn once(&self, files: &Files) -> Result<Upgrade, Error> {
        let targets = |texts: &[&str]| -> Result<Vec<Target>, _> {
            texts.iter().map(|text| text.parse()).collect()
        };
        let state = self.state.map(State::parse).transpose()?;
        let request = Request {
            to: &targets(self.to)?,
            from: &targets(self.from)?,
            deprecated: self.deprecated,
            state: state.as_ref(),
            catalog: self.catalog.unwrap_or(&CATALOG),
            packs: self.packs.unwrap_or(&PACKS),
            modules: Default::default(),
        };
        underpin_terraform::upgrade(&load(files)?, &request)
    }

    #[track_caller]
    fn assert_settled(&self, files: &Files) {
        let from = self.from;
        let again = self.once(files);
        let again = again.unwrap_or_else(|error| panic!("a second run, from {from:?}: {error}"));
        if let Some(change) = again.files.first() {
            let before = change.before.as_deref().unwrap_or_default();
            let (path, difference) = (change.path.display(), difference(before, &change.after));
            panic!("a second run, from {from:?}, changes {path}: {difference}");
        }
    }
}

pub fn load(files: &Files) -> Result<Sources, Error> {
    Sources::from_texts(&files.iter().collect::<Vec<_>>())
}

pub fn applied(before: &Files, upgrade: &Upgrade) -> Files {
    let mut after = before.clone();
    for change in &upgrade.files {
        let replaced = after.insert(change.path.clone(), change.after.clone());
        assert_eq!(change.before, replaced, "{}", change.path.display());
        assert_ne!(replaced.as_ref(), Some(&change.after), "an empty change");
    }
    after
}

fn is_native(path: &Path) -> bool {
    let extension = path.extension().and_then(|it| it.to_str());
    matches!(extension, Some("tf" | "tofu" | "hcl" | "tfvars"))
}

/// How often each comment stands in the code. A comment may move to another file.
#[track_caller]
fn comments(files: &Files) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    for (path, text) in files.iter().filter(|(path, _)| is_native(path)) {
        let legacy = |_| underpin_hcl::legacy::parse(text).map(|file| file.comments);
        let comments = underpin_hcl::parse(text)
            .map(|document| document.comments)
            .or_else(legacy)
            .unwrap_or_else(|error| panic!("{}: {error:?}\n{text}", path.display()));
        for comment in comments {
            *counts.entry(comment.text(text).trim_end()).or_default() += 1;
        }
    }
    counts
}

#[track_caller]
fn assert_keeps_comments(before: &Files, after: &Files) {
    let kept = comments(after);
    let mut lost = comments(before);
    lost.retain(|comment, count| kept.get(comment).is_none_or(|kept| kept < count));
    assert!(lost.is_empty(), "comments were lost: {:?}", lost.keys());
}

/// A new file may hold the user's text, so it must be clean only where all the old ones were.
#[track_caller]
fn assert_stays_formatted(before: &Files, after: &Files) {
    let clean = |path: &Path, text: &str| !is_native(path) || underpin_hcl::format(text) == text;
    let all_clean = before.iter().all(|(path, text)| clean(path, text));
    for (path, text) in after {
        if before.get(path).map_or(all_clean, |old| clean(path, old)) && !clean(path, text) {
            let difference = difference(text, &underpin_hcl::format(text));
            panic!("`fmt` would now change {}: {difference}", path.display());
        }
    }
}

fn holds(files: &Files, place: &Place) -> bool {
    let text = files.get(&place.file);
    text.is_some_and(|text| text.get(place.span.range()).is_some())
}

/// Where two texts part, and how each goes on.
pub fn difference(old: &str, new: &str) -> String {
    let lines = str::split_inclusive;
    let pairs = lines(old, '\n').zip(lines(new, '\n'));
    let same = pairs.take_while(|(old, new)| old == new).count();
    let rest = |text| lines(text, '\n').skip(same).take(6).collect::<String>();
    format!("at line {},\n{}becomes\n{}", same + 1, rest(old), rest(new))
}
