//! One analysis of some roots, and what it means for each of them.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use underpin_edit::Finding;
use underpin_edit::files::parent;
use underpin_interface::Source;

use super::Options;
use super::graph::Graph;
use crate::project::Copies;
use crate::upgrade::{unknown_modules, upgrade};
use crate::{Error, FileChange, Request, RootReport};

/// What becomes of one root, and of all that it calls.
pub(super) struct Done {
    /// `None` for a folder with no code of its own.
    pub report: Option<RootReport>,
    /// In the order of their real paths.
    pub files: Vec<FileChange>,
    pub findings: Vec<Finding>,
    pub warnings: Vec<Error>,
    pub unknown: BTreeSet<Source>,
}

pub(super) type Analysed = Result<Done, Vec<Error>>;

impl Done {
    pub fn text_of(&self, path: &Path) -> Option<&str> {
        let found = self.files.binary_search_by(|file| (*file.path).cmp(path));
        found.ok().map(|position| &*self.files[position].after)
    }

    pub fn stops_at_barrier(&self) -> bool {
        self.report.as_ref().is_some_and(|it| it.barrier.is_some())
    }
}

pub(super) struct Analyst<'a> {
    pub graph: &'a Graph<'a>,
    pub options: &'a Options<'a>,
    pub state_root: Option<&'a Path>,
}

impl Analyst<'_> {
    /// Analyses `roots` together with `company`, and gives the results of the former.
    pub fn analyse(
        &self,
        roots: &[usize],
        company: &BTreeSet<usize>,
    ) -> Result<Vec<Done>, Vec<Error>> {
        let attempt = AssertUnwindSafe(|| self.attempt(roots, company));
        catch_unwind(attempt).unwrap_or_else(|_| {
            let dir = self.graph.root(roots[0]).dir.display();
            let error = Error::new(format!("underpin could not analyse {dir}"));
            Err(vec![
                error.help("This is a fault in underpin: please report it."),
            ])
        })
    }

    fn attempt(&self, roots: &[usize], company: &BTreeSet<usize>) -> Result<Vec<Done>, Vec<Error>> {
        let graph = self.graph;
        let part = graph.part(&roots.iter().chain(company).copied().collect());
        let copies = Copies::of(&part);
        let on_disk =
            |errors: Vec<Error>| Vec::from_iter(errors.into_iter().map(|it| copies.error(it)));
        let mut sources = part.load().map_err(on_disk)?;
        let has_state = self
            .state_root
            .is_some_and(|dir| sources.give_state_to(dir));
        let (catalog, mut warnings) = (self.options.catalog)(&sources).unzip();
        let request = &Request {
            catalog: catalog.as_ref().unwrap_or(self.options.request.catalog),
            state: self.options.request.state.filter(|_| has_state),
            ..self.options.request
        };
        let upgrade = upgrade(&sources, request).map_err(|error| on_disk(vec![error]))?;

        let folder_of = |finding: &Finding| {
            let file = sources
                .find(&finding.before.file)
                .map(|id| sources.file(id));
            let dir = file.map(|file| sources.dir(file.module).to_owned());
            graph.folder(&dir.unwrap_or_else(|| parent(&finding.before.file)))
        };
        let is_alone = roots.len() == 1 && company.is_empty();
        let folders: Vec<_> = (upgrade.findings.iter())
            .map(|finding| (!is_alone).then(|| folder_of(finding)).flatten())
            .collect();
        let mut upgrade = copies
            .on_disk(&sources, upgrade)
            .map_err(|error| vec![error])?;
        upgrade.files.sort_by(|a, b| a.path.cmp(&b.path));
        warnings
            .get_or_insert_default()
            .extend(sources.skipped().iter().map(|error| Error {
                message: format!("these variables were not read: {}", error.message),
                ..copies.error(error.clone())
            }));
        let unknown = unknown_modules(&sources, request);

        let result = |&root: &usize| {
            let files = upgrade.files.iter();
            let findings = upgrade.findings.iter().zip(&folders);
            let findings =
                findings.filter(|(_, folder)| folder.is_none_or(|it| graph.reaches(root, &[it])));
            Done {
                report: (upgrade.roots.iter())
                    .find(|it| it.dir == graph.root(root).dir)
                    .cloned(),
                files: files
                    .filter(|it| graph.reaches(root, graph.holders(&it.path)))
                    .cloned()
                    .collect(),
                findings: findings.map(|(finding, _)| finding.clone()).collect(),
                warnings: warnings.clone().unwrap_or_default(),
                unknown: unknown.clone(),
            }
        };
        Ok(roots.iter().map(result).collect())
    }
}
