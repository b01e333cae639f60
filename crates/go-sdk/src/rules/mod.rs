//! One module for each part of the upgrade guide.

mod blocks;
mod callbacks;
mod context;
mod debug;
mod factories;
pub mod go_mod;
mod imports;
mod members;
mod names;
mod references;
mod retry;
mod schema;
mod set_checks;
mod signature;
mod tests;

use underpin_edit::Error;

use crate::Options;
use crate::plan::Plan;

/// The rules that throw code away come first, so that the others pass it over. Those that wrap an
/// expression come after those that replace it.
pub fn apply(plan: &mut Plan, options: &Options) -> Result<(), Error> {
    imports::apply(plan);
    let blocks = blocks::apply(plan, options)?;
    let collections = schema::apply(plan, &blocks);
    references::apply(plan);
    set_checks::apply(plan, &collections);
    members::delete_dead(plan);
    let factories = factories::trace(plan);
    names::apply(plan);
    retry::apply(plan);
    tests::apply(plan);
    debug::apply(plan, options);

    let mut signatures = signature::Signatures::default();
    let operations = context::trace(plan, &mut signatures);
    callbacks::apply(plan, &mut signatures);
    members::apply(plan, &signatures);
    factories::apply(plan, factories);
    context::apply(plan, operations, &signatures);
    imports::report_generated(plan);
    Ok(())
}
