//! The whole upgrade of a group of roots: hop by hop in memory, with nothing written.

mod deprecated;
mod leftovers;
mod markers;
mod once;
mod route;
mod run;
mod steps;

use std::collections::BTreeSet;

use underpin_interface::Source;

use crate::project::{Project, Sources};
use crate::{Error, Request, Upgrade};
use route::Route;
use run::Run;

/// Analyses and rewrites the roots of `sources`. `check` is this with the files thrown away.
pub fn upgrade(sources: &Sources, request: &Request) -> Result<Upgrade, Error> {
    let project = Project::new(sources);
    if request.state.is_some() && sources.roots().len() > 1 {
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
    route::check_targets(request, &used)?;
    let routes = used
        .iter()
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

    routes
        .iter()
        .try_fold(Run::new(&sources, request), Run::travel)?
        .finish()
}
