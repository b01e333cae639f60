//! Where a call of a registry's module starts and ends, and which packs lie between.

use underpin_interface::{Constraint, Source, Version};
use underpin_rules::{Pack, Packs, Part};

use super::address::Address;
use super::folders::{self, Installed};
use super::{CallId, Calls, Destination, Journey, Leg};
use crate::project::{Call, FileSystem, ModuleId, Project};
use crate::{Error, Target, VersionSpec};

pub(super) fn named<'t>(targets: &'t [Target], source: &Source) -> Option<&'t VersionSpec> {
    let target = targets.iter().find(|target| target.source == *source)?;
    Some(&target.version)
}

/// The last release that a major could have.
fn end_of(major: u32) -> Version {
    Version::new(major, u32::MAX, 0)
}

/// The release that the engine takes, if the constraint keeps to one major. It takes the newest.
pub(super) fn newest_admitted(constraint: &Constraint) -> Option<Version> {
    let lowest = constraint
        .lowest_in(&Version::default(), None)
        .or_else(|| constraint.mentioned().pop())?;
    let is_open = constraint
        .lowest_in(&Version::new(lowest.major.saturating_add(1), 0, 0), None)
        .is_some();
    (!is_open).then(|| {
        Some(end_of(lowest.major))
            .filter(|end| constraint.admits(end))
            .unwrap_or(lowest)
    })
}

/// The legs from one release to another, or the first major that no pack covers.
pub(super) fn legs<'p>(
    packs: &[&'p Pack],
    from: &Version,
    to: &Version,
) -> Result<Vec<Leg<'p>>, u32> {
    let mut legs = Vec::new();
    for major in from.major..=to.major {
        match packs.iter().find(|pack| pack.info.to.major == major) {
            Some(pack) => legs.push(Leg {
                pack,
                after: from.clone(),
                to: to.clone(),
            }),
            None if major > from.major => return Err(major),
            None => {}
        }
    }
    Ok(legs)
}

/// The newest release that a target stands for.
pub(super) fn goal(packs: &[&Pack], wanted: &VersionSpec) -> Version {
    let mut known = packs.iter().map(|pack| &pack.info.to);
    known
        .rfind(|version| wanted.matches(version))
        .cloned()
        .unwrap_or_else(|| wanted.lowest())
}

impl Calls<'_> {
    pub(super) fn installed_for(&self, call: &CallId) -> impl Iterator<Item = &Installed> {
        self.installed
            .values()
            .flatten()
            .filter(move |module| module.call == *call)
    }

    /// A module's packs count for that module alone, and are read only once it is a target.
    pub(super) fn installed_packs(
        &self,
        files: &dyn FileSystem,
        project: &Project,
    ) -> Result<Vec<Packs>, Error> {
        let mut shipped = Vec::new();
        for module in self
            .installed
            .values()
            .flatten()
            .filter(|module| module.is_called)
        {
            let (caller, name) = &module.call;
            let address = Address::of(&project.module(*caller).calls[name]);
            let Some(address) =
                address.filter(|address| named(&self.to, &address.source).is_some())
            else {
                continue;
            };
            let depth = address.submodule.split_terminator('/').count();
            let packs = folders::shipped(
                files,
                module.dir.ancestors().nth(depth).unwrap_or(&module.dir),
            )?;
            if packs
                .added()
                .iter()
                .all(|pack| pack.info.source == address.source)
            {
                shipped.push(packs);
            }
        }
        Ok(shipped)
    }

    /// Oldest first. Of two for one major, the one that underpin or the user brought wins.
    pub(super) fn packs(&self, source: &Source) -> Vec<&Pack> {
        let all = std::iter::once(self.request.packs).chain(&self.shipped);
        let mut packs: Vec<&Pack> = all.flat_map(|packs| packs.for_source(source)).collect();
        packs.sort_by_key(|pack| pack.info.to.major);
        packs.dedup_by_key(|pack| pack.info.to.major);
        packs
    }

    /// The release that a call runs on today.
    pub(super) fn present(&self, call: &CallId, constraint: &Constraint) -> Option<Version> {
        let installed = self.installed_for(call).filter(|module| module.is_called);
        let installed = installed.filter_map(|module| module.version.parse().ok());
        installed
            .filter(|version| constraint.admits(version))
            .min()
            .or_else(|| newest_admitted(constraint))
    }

    pub(super) fn remote_journey(
        &self,
        caller: ModuleId,
        call: &Call,
    ) -> Result<Option<Journey<'_>>, Error> {
        let Some(address) = Address::of(call) else {
            return Ok(None);
        };
        let Some(wanted) = named(&self.to, &address.source) else {
            return Ok(None);
        };
        let (source, packs) = (&address.source, self.packs(&address.source));
        let to = goal(&packs, wanted);
        let mut journey = Journey {
            call: (caller, call.name.clone()),
            source: source.clone(),
            submodule: address.submodule.clone(),
            from: None,
            to: Some(to.clone()),
            legs: Vec::new(),
            requires: Vec::new(),
            destination: Destination::Version,
            refusal: None,
        };
        let Some(constraint) = &address.constraint else {
            journey.refuse(
                "This call does not name a release by its number.".into(),
                "Name the release that it runs on today, and run the upgrade again.".into(),
            );
            return Ok(Some(journey));
        };
        let present = self.present(&journey.call, constraint);
        let given = named(&self.from, source).map(|given| match given {
            VersionSpec::Major(major) => end_of(*major),
            other => other.lowest(),
        });
        // A bot may have moved the constraint already, but code is never ahead of what it runs on.
        let Some(from) = given.into_iter().chain(present).min() else {
            if constraint
                .lowest_in(&Version::default(), Some(&Version::new(to.major, 0, 0)))
                .is_none()
            {
                return Ok(None);
            }
            journey.refuse(
                format!("This call admits several majors of {source}."),
                format!("Say which it is written for, with --from {source}@VERSION."),
            );
            return Ok(Some(journey));
        };
        if from >= to || newest_admitted(constraint).is_some_and(|newest| newest.major > to.major) {
            return Ok(None);
        }
        let covers = |leg: &Leg| {
            leg.pack.info.to.major == from.major
                || leg
                    .pack
                    .module_rules(&address.submodule, Part::Inputs)
                    .is_some()
        };
        let by_hand = "Read its upgrade notes and change the call by hand, or give a pack with --pack. `underpin diff` drafts one.";
        // A range takes the newest release of its major, whichever one was named.
        let is_pinned = newest_admitted(constraint).is_some_and(|newest| newest.minor != u32::MAX);
        let reach = if is_pinned { to } else { end_of(to.major) };
        match legs(&packs, &from, &reach) {
            Ok(legs) if legs.iter().all(covers) => {
                journey
                    .requires
                    .extend(legs.last().and_then(|leg| leg.pack.requires()));
                journey.legs = legs;
            }
            Ok(_) => journey.refuse(
                format!(
                    "No pack covers `{}` of {source}, so this call stays.",
                    address.submodule
                ),
                by_hand.into(),
            ),
            Err(major) => journey.refuse(
                format!("No pack covers {source} {major}, so this call stays."),
                by_hand.into(),
            ),
        }
        journey.from = Some(from).filter(|from| from.minor != u32::MAX);
        Ok(Some(journey))
    }
}
