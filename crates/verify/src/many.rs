//! Verifies many roots at once, as far as the cores and a budget of memory allow.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::Ordering;
use std::thread;

use tokio::sync::mpsc;
use underpin_plugin::{Isolation, Sandbox};

use crate::providers::{ENGINE_MEMORY, Pool, offline};
use crate::{Error, Outcome, Request, Result, run, scratch};

/// Walkers recurse as deep as the parser's limit on nesting.
const STACK_SIZE: usize = 16 << 20;

/// Gives `done` the outcome of each request, by its position and as it comes. Fails only if it
/// cannot start, or is interrupted.
///
/// As many roots run at once as fit in `memory` bytes, going by the greediest so far. One always
/// runs, whatever it needs.
pub fn verify_all(
    requests: impl Iterator<Item = (usize, Request)>,
    memory: u64,
    done: &mut dyn FnMut(usize, Result<Outcome>),
) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
    let mut requests = requests.fuse();
    thread::scope(|threads| {
        scratch::run(async |scratch: &Path| {
            let sandbox = Sandbox::at_most(Isolation::Full, scratch)?;
            offline::install_programs(&sandbox.programs())?;
            let pool = Pool::new(sandbox, scratch.join("home"), memory);
            let (send, mut receive) = mpsc::unbounded_channel();
            let mut greatest_need = None;
            loop {
                let most = greatest_need.map_or(1, |need: u64| (memory / need).clamp(1, cores));
                while pool.engines.load(Ordering::Relaxed) < most
                    && let Some((position, request)) = requests.next()
                {
                    pool.engines.fetch_add(1, Ordering::Relaxed);
                    pool.make_room(0);
                    let (lease, send) = (pool.lease(), send.clone());
                    let work = move || {
                        let run = async |dir: &Path| run::run(&request, dir, Some(&lease)).await;
                        let outcome = catch_unwind(AssertUnwindSafe(|| scratch::run(run)));
                        let fault =
                            |_| Err(Error::new("this is a fault in underpin: please report it"));
                        let taken = lease.taken.load(Ordering::Relaxed);
                        _ = send.send((position, taken, outcome.unwrap_or_else(fault)));
                    };
                    thread::Builder::new()
                        .stack_size(STACK_SIZE)
                        .spawn_scoped(threads, work)?;
                }
                if pool.engines.load(Ordering::Relaxed) == 0 {
                    return Ok(());
                }
                if let Some((position, taken, outcome)) = receive.recv().await {
                    pool.engines.fetch_sub(1, Ordering::Relaxed);
                    // A root that started no provider says nothing of what the others need.
                    greatest_need = greatest_need.max((taken > 0).then_some(ENGINE_MEMORY + taken));
                    done(position, outcome);
                }
            }
        })
    })
}
