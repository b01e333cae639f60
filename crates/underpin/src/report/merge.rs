//! The one order of a report, which makes its shards add up to the same bytes.

use super::{Finding, Report};

impl Report {
    /// What comes back from several roots, such as a fault in the request, is told once.
    pub(super) fn put_in_order(&mut self) {
        self.roots.sort_by(|a, b| a.dir.cmp(&b.dir));
        self.files.sort_by(|a, b| a.path.cmp(&b.path));
        self.findings.sort_by(|a, b| a.rank().cmp(&b.rank()));
        self.findings.dedup();
        for faults in [&mut self.warnings, &mut self.errors] {
            faults.sort();
            faults.dedup();
        }
    }

    /// Adds another shard of the same run.
    pub fn join(mut self, other: Self) -> Self {
        self.roots.extend(other.roots);
        self.files.extend(other.files);
        self.findings.extend(other.findings);
        self.warnings.extend(other.warnings);
        self.errors.extend(other.errors);
        let own = self.shard.iter_mut().flat_map(|stamp| &mut stamp.ran);
        for (own, other) in own.zip(other.shard.iter().flat_map(|stamp| &stamp.ran)) {
            *own |= other;
        }
        self
    }

    /// Once all shards are joined.
    pub fn whole(mut self) -> Self {
        let stamp = self.shard.take();
        self.given_roots_ran = stamp.is_some_and(|it| it.ran.iter().all(|ran| *ran));
        self.put_in_order();
        self
    }
}

impl Finding {
    fn rank(&self) -> impl Ord {
        let words = (
            &self.rule,
            &self.problem,
            &self.fix,
            &self.next,
            &self.since,
        );
        (
            self.status,
            &self.location,
            words,
            self.notable,
            self.invalid,
        )
    }
}
