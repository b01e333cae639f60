//! The whole upgrade of a group of roots: hop by hop in memory, with nothing written.

mod arrival;
mod calls;
mod deprecated;
mod language;
mod leftovers;
mod markers;
mod once;
mod route;
mod run;
mod stale;
mod steps;
mod travel;
mod units;

use std::collections::BTreeSet;

use underpin_interface::Source;

use crate::project::{Project, Sources};
use crate::{Error, Request, Upgrade};
use calls::Calls;
pub(crate) use calls::unknown_modules;
pub use calls::{Modules, add_pack};
use language::Current;
pub(crate) use once::ONCE;
use route::Route;
use run::Run;

/// Analyses and rewrites the roots of `sources`. `check` is this with the files thrown away.
pub fn upgrade(sources: &Sources, request: &Request) -> Result<Upgrade, Error> {
    let current = Current::of(sources, request)?;
    let sources = &current.run.sources;
    let request = &Request {
        to: &current.to,
        ..*request
    };
    let project = Project::new(sources);
    let mut roots = sources.roots().iter();
    if request.state.is_some() && !roots.any(|&root| sources.has_state(root)) {
        return Err(
            Error::new("a state belongs to one root, and several share these modules")
                .help("Name the folder of the root that the state is from."),
        );
    }
    let used: BTreeSet<Source> = sources
        .roots()
        .iter()
        .flat_map(|&root| project.providers(root))
        .collect();
    let calls = Calls::of(&project, request, &used)?;
    let journeys = calls.journeys(&project)?;
    let request = &Request {
        to: &calls.provider_targets(&project, &journeys),
        from: calls.provider_starts(),
        ..*request
    };
    route::check_targets(request, &used)?;
    let routes = used
        .iter()
        .filter(|_| !(calls.has_targets() && request.to.is_empty()))
        .filter_map(|source| Route::of(&project, source, request).transpose());
    let routes: Vec<Route> = routes.collect::<Result<_, _>>()?;

    // Only the schemas that a JSON file was written for tell its blocks from its arguments.
    let start = |route: &Route| {
        request
            .catalog
            .nearest(&route.source, route.starts.values().flatten().min()?)
    };
    let mut sources = sources.clone();
    sources.read_json(&routes.iter().filter_map(start).collect::<Vec<_>>())?;

    let original = current.original(&sources);
    let mut run = current.run.resume(&original, sources, request);
    run.move_calls(&calls, &journeys)?;
    run.move_state_of_units()?;
    let mut run = routes.iter().try_fold(run, Run::travel)?;
    run.check_calls(&calls, &journeys);
    run.report_stale_references();
    current.close(&mut run);
    run.finish()
}
