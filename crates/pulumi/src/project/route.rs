//! Which rules a project goes through.

use underpin_edit::Error;
use underpin_interface::Version;

use super::range::Range;
use crate::pack::{Pack, Packs};
use crate::program::Age;
use crate::rules::Rules;

/// The way to one version of one package.
pub struct Route {
    /// Those up to the target, and at least one that names the package.
    pub(super) packs: Vec<Pack>,
    /// The version that the user says the code is written for.
    pub(super) from: Option<Version>,
    /// `None` for a schema that has no version.
    pub(super) to: Option<Version>,
    /// Whether any version of the target's major will do.
    pub(super) is_loose: bool,
    is_derived: bool,
}

/// One pack, as a project meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hop {
    pub pack: usize,
    pub age: Age,
    /// Whether the project's constraints leave its age open, and the user did not say.
    pub is_open: bool,
}

impl Route {
    /// `to` and `from` are versions, which may be given in part.
    pub fn of_packs(
        packs: &Packs,
        package: &str,
        from: Option<&str>,
        to: &str,
    ) -> Result<Self, Error> {
        if packs.of(package).next().is_none() {
            let help = "Give the package's two schemas, as `--from old.json --to new.json`, or a \
                `--pack`.";
            return Err(Error::new(format!("no pack has rules for pulumi:{package}")).help(help));
        }
        let from =
            from.map(|it| Version::parse_partial(it).map_err(|it| Error::new(it.to_string())));
        Ok(Self {
            packs: packs.of(package).cloned().collect(),
            from: from.transpose()?.map(|it| it.0),
            to: Some(packs.version(package, to)?),
            is_loose: !to.contains('.'),
            is_derived: false,
        })
    }

    pub fn of_schemas(rules: Rules) -> Self {
        let known = |version: &Version| Some(version.clone()).filter(|_| rules.from < rules.to);
        Self {
            from: known(&rules.from).filter(|it| *it != Version::default()),
            to: known(&rules.to),
            is_loose: false,
            is_derived: true,
            packs: vec![Pack {
                since: rules.to.clone(),
                rules,
                ..Pack::default()
            }],
        }
    }

    /// All the rules that a stack may have to go through.
    pub fn rules(&self) -> Vec<&Rules> {
        let is_ahead =
            |it: &&Pack| self.is_derived || self.from.as_ref().is_none_or(|from| *from < it.since);
        self.reached()
            .map(|it| it.1)
            .filter(is_ahead)
            .map(|it| &it.rules)
            .collect()
    }

    fn reached(&self) -> impl Iterator<Item = (usize, &Pack)> {
        let packs = self.packs.iter().enumerate();
        packs.filter(|(_, pack)| self.to.as_ref().is_none_or(|to| pack.since <= *to))
    }

    pub(super) fn start<'a>(&'a self, range: &'a Range) -> Option<&'a Version> {
        self.from
            .as_ref()
            .filter(|_| !self.is_derived)
            .or(range.low.as_ref())
    }

    pub(super) fn hops(&self, range: &Range) -> Result<Vec<Hop>, Error> {
        self.check(range)?;
        let hop = |(index, pack): (usize, &Pack)| {
            let since = &pack.since;
            let is_pinned_before =
                self.to.is_some() && range.low.is_some() && !range.is_from(since);
            let (age, is_open) = match &self.from {
                Some(from) if from >= since => (Age::New, false),
                _ if self.from.is_some() || self.is_derived => (
                    if is_pinned_before {
                        Age::Old
                    } else {
                        Age::Claimed
                    },
                    false,
                ),
                _ if range.is_from(since) => (Age::New, false),
                _ if range.is_below(since) => (Age::Old, false),
                _ => (Age::Claimed, true),
            };
            let is_current = self.to.as_ref().is_some_and(|to| to.major == since.major);
            (age != Age::New || is_current).then_some(Hop {
                pack: index,
                age,
                is_open,
            })
        };
        Ok(self.reached().filter_map(hop).collect())
    }

    fn check(&self, range: &Range) -> Result<(), Error> {
        let (Some(from), Some(to), false) = (self.start(range), &self.to, self.is_derived) else {
            return Ok(());
        };
        let name = &self.packs[0].rules.package;
        if from > to && !(self.is_loose && from.major == to.major) {
            return Err(Error::new(format!(
                "pulumi:{name} is at {from}, which is newer than {to}"
            )));
        }
        let has_pack = |major: &u32| {
            self.packs
                .iter()
                .any(|it| it.since == Version::new(*major, 0, 0))
        };
        match (from.major..to.major)
            .map(|it| it + 1)
            .find(|it| !has_pack(it))
        {
            Some(major) => Err(Error::new(format!(
                "no pack leads from pulumi:{name} {} to {major}",
                major - 1
            ))
            .help("For that step, give the two schemas, as `--from old.json --to new.json`.")),
            None => Ok(()),
        }
    }
}
