//! A file on its way through the hops.

use underpin_edit::{
    Edit, Error, FileChange, Finding, Outcome, Patch, Patched, Place, Span, SpanMap,
};
use underpin_syntax::Language;

use crate::program::language::Source;

pub struct Draft {
    original: String,
    pub source: Source,
    /// One for each time that the text changed.
    maps: Vec<SpanMap>,
    /// Each with the number of changes that came before it. Its places are in the text of then.
    findings: Vec<(usize, Finding)>,
}

impl Draft {
    pub fn new(source: Source) -> Self {
        Self {
            original: source.text().to_owned(),
            source,
            maps: Vec::new(),
            findings: Vec::new(),
        }
    }

    pub fn restart(&mut self) -> Result<(), Error> {
        self.findings.clear();
        if !std::mem::take(&mut self.maps).is_empty() {
            self.source = Source::parse(self.source.path.clone(), self.original.clone())?;
        }
        Ok(())
    }

    pub fn place(&self, span: Span) -> Place {
        Place {
            file: self.source.path.clone(),
            span: self
                .maps
                .iter()
                .rev()
                .fold(span, |span, map| map.backward(span)),
        }
    }

    pub fn report(
        &mut self,
        span: Span,
        rule: &str,
        since: Option<String>,
        problem: String,
        outcome: Outcome,
    ) {
        let before = self.place(span);
        let after = Place {
            span,
            ..before.clone()
        };
        let rule = rule.to_owned();
        self.findings.push((
            self.maps.len(),
            Finding {
                rule,
                since,
                problem,
                outcome,
                before,
                after,
            },
        ));
    }

    pub fn edit(&mut self, edits: Vec<Edit>) -> Result<(), Error> {
        let Some(patched) = self.apply(Patch {
            inner: edits,
            outer: Vec::new(),
        })?
        else {
            return Ok(());
        };
        let go = self
            .source
            .tree()
            .filter(|_| Language::of(&self.source.path) == Some(Language::Go));
        let outer = go.map(|tree| underpin_syntax::go::lay_out(tree, &patched));
        self.apply(Patch {
            inner: Vec::new(),
            outer: outer.unwrap_or_default(),
        })
        .map(drop)
    }

    /// The new text must parse as well as the old one did.
    fn apply(&mut self, patch: Patch) -> Result<Option<Patched>, Error> {
        let Some(first) = patch.inner.iter().chain(&patch.outer).next() else {
            return Ok(None);
        };
        let place = self.place(first.span);
        let fault = |cause: String| {
            let error = Error::new(format!("the edits to this file would break it: {cause}"));
            error
                .at(place.clone())
                .help("Nothing in its project was changed. This is a fault in underpin.")
        };
        let patched = patch
            .apply(self.source.text())
            .map_err(|it| fault(it.to_string()))?;
        let source = Source::parse(self.source.path.clone(), patched.text.clone())
            .map_err(|it| fault(it.message))?;
        let is_sound = |source: &Source| source.tree().is_none_or(|it| it.error().is_none());
        if is_sound(&self.source) && !is_sound(&source) {
            return Err(fault("its syntax would be wrong".to_owned()));
        }
        self.source = source;
        self.maps.push(patched.map.clone());
        Ok(Some(patched))
    }

    pub fn finish(self) -> (Option<FileChange>, Vec<Finding>) {
        let moved = |(changes, mut finding): (usize, Finding)| {
            let later = self.maps[changes..].iter();
            finding.after.span = later.fold(finding.after.span, |span, map| map.forward(span));
            finding
        };
        let mut findings: Vec<_> = self.findings.into_iter().map(moved).collect();
        findings.sort_by(|a, b| (a.before.span, &a.rule).cmp(&(b.before.span, &b.rule)));
        findings.dedup();
        let change = (self.original != self.source.text()).then(|| FileChange {
            after: self.source.text().to_owned(),
            path: self.source.path,
            before: Some(self.original),
        });
        (change, findings)
    }
}
