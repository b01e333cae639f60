//! What a whole process costs, start-up included.

use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub wall: Duration,
    /// User and system time, with that of the children that the process waited for.
    pub cpu: Duration,
    /// The peak resident memory of the largest of those processes. Linux starts the count at the
    /// caller's own peak, so a caller must stay small.
    pub peak_bytes: u64,
}

impl Cost {
    /// Runs a command, which must end with one of `exit_codes`. Its standard output is dropped.
    #[expect(unsafe_code, reason = "std does not give a child's resource usage")]
    #[expect(clippy::zombie_processes, reason = "`wait4` reaps it")]
    pub fn of(command: &mut Command, exit_codes: &[i32]) -> Self {
        let mut errors = tempfile::tempfile().expect("a temporary file");
        command.stdout(Stdio::null());
        command.stderr(errors.try_clone().expect("share a temporary file"));
        let start = Instant::now();
        let child = command.spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        let (pid, mut status) = (child.id().cast_signed(), 0);
        // SAFETY: zeroes are a valid `rusage`, and both pointers outlive the call.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            assert_eq!(libc::wait4(pid, &mut status, 0, &mut usage), pid);
            usage
        };
        let wall = start.elapsed();
        if !libc::WIFEXITED(status) || !exit_codes.contains(&libc::WEXITSTATUS(status)) {
            let mut text = String::new();
            let read = errors.rewind().and(errors.read_to_string(&mut text));
            read.expect("read a temporary file");
            panic!("{command:?} ended with wait status {status}\n{text}");
        }
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        Self {
            wall,
            cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
            peak_bytes: usage.ru_maxrss as u64 * 1024,
        }
    }

    /// The typical cost of each command. They run in turns, so that a change in the machine's load
    /// falls on all.
    pub fn in_turns(commands: &mut [Command], exit_codes: &[i32], rounds: usize) -> Vec<Self> {
        let mut costs = vec![Vec::new(); commands.len()];
        for _ in 0..rounds {
            for (command, costs) in commands.iter_mut().zip(&mut costs) {
                costs.push(Self::of(command, exit_codes));
            }
        }
        costs.iter().map(|it| Self::typical(it)).collect()
    }

    /// Starts a Markdown table whose rows have these cells, and then a cost.
    pub fn print_head(cells: &[&str]) {
        println!("| {} | wall | CPU | peak memory |", cells.join(" | "));
        println!("|{}", " --- |".repeat(cells.len() + 3));
    }

    pub fn print_row(self, cells: &[&str]) {
        let (wall, cpu, megabytes) = (self.wall, self.cpu, self.peak_bytes / 1_000_000);
        println!(
            "| {} | {wall:.2?} | {cpu:.2?} | {megabytes} MB |",
            cells.join(" | ")
        );
    }

    /// The median times, and the highest peak.
    pub fn typical(runs: &[Self]) -> Self {
        let median = |time: fn(&Self) -> Duration| {
            let mut times: Vec<_> = runs.iter().map(time).collect();
            times.sort();
            times[times.len() / 2]
        };
        Self {
            wall: median(|it| it.wall),
            cpu: median(|it| it.cpu),
            peak_bytes: runs.iter().map(|it| it.peak_bytes).max().unwrap_or(0),
        }
    }
}
