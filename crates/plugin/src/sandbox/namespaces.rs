//! New user, network, mount, process and IPC namespaces, which need no privilege.
//!
//! Nothing may allocate between `fork` and `exec`, so the steps are worked out beforehand.

use std::ffi::{CStr, CString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::ptr::null;

use super::{View, check, restrain};

/// What a dynamically linked program needs. None of it holds a user's credentials.
const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ssl/certs",
    "/dev/null",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// Any id but 0, so that `exec` drops the capabilities that could undo the mounts.
const INNER_ID: u32 = 1000;

enum Step {
    Write(&'static CStr, String),
    Tmpfs(CString),
    Folder(CString),
    File(CString),
    Bind {
        from: CString,
        to: CString,
    },
    ReadOnly(CString),
    Writable(CString),
    Enter(CString),
    /// Makes the current folder the root.
    Pivot,
    Proc(CString),
}

pub(super) fn confine(
    command: &mut Command,
    scratch: &Path,
    dir: &Path,
    view: View,
) -> io::Result<()> {
    // SAFETY: these calls cannot fail.
    let (user, group) = unsafe { (libc::geteuid(), libc::getegid()) };
    let identity = [
        Step::Write(c"/proc/self/setgroups", "deny".into()),
        Step::Write(c"/proc/self/uid_map", format!("{INNER_ID} {user} 1")),
        Step::Write(c"/proc/self/gid_map", format!("{INNER_ID} {group} 1")),
    ];
    let mut mounts = match view {
        View::Only(paths) => new_root(scratch, paths)?,
        View::Everything => vec![
            Step::Bind {
                from: c_path(scratch)?,
                to: c_path(scratch)?,
            },
            Step::Proc(c"/proc".into()),
            Step::ReadOnly(c"/".into()),
        ],
    };
    mounts.extend([Step::Writable(c_path(scratch)?), Step::Enter(c_path(dir)?)]);

    let namespaces = libc::CLONE_NEWUSER
        | libc::CLONE_NEWNET
        | libc::CLONE_NEWNS
        | libc::CLONE_NEWPID
        | libc::CLONE_NEWIPC;
    // SAFETY: the closure makes system calls only, on strings that it owns.
    unsafe {
        command.pre_exec(move || {
            check(libc::unshare(namespaces))?;
            identity.iter().try_for_each(Step::run)?;
            restrain()?;
            fork_under_supervisor()?;
            restrain()?;
            mount(c"none", c"/", None, libc::MS_REC | libc::MS_PRIVATE)?;
            mounts.iter().try_for_each(Step::run)
        });
    }
    Ok(())
}

fn new_root(scratch: &Path, readable: &[PathBuf]) -> io::Result<Vec<Step>> {
    let root = scratch.join("root");
    let inside = |path: &Path| c_path(&root.join(path.strip_prefix("/").unwrap_or(path)));
    let mut granted: Vec<&Path> = SYSTEM.iter().map(Path::new).collect();
    granted.extend(readable.iter().map(PathBuf::as_path));
    granted.retain(|path| path.exists() && !path.starts_with(scratch));
    granted.sort();
    granted.dedup_by(|inner, outer| inner.starts_with(outer));
    granted.push(scratch);

    let mut steps = vec![Step::Tmpfs(c_path(&root)?)];
    for path in granted {
        let mut parents: Vec<_> = path.ancestors().skip(1).collect();
        while let Some(parent) = parents.pop() {
            steps.push(Step::Folder(inside(parent)?));
        }
        let make = if path.is_dir() {
            Step::Folder
        } else {
            Step::File
        };
        steps.push(make(inside(path)?));
        steps.push(Step::Bind {
            from: c_path(path)?,
            to: inside(path)?,
        });
    }
    let proc = inside("/proc".as_ref())?;
    steps.extend([
        Step::Folder(proc.clone()),
        Step::Proc(proc),
        Step::Enter(c_path(&root)?),
        Step::Pivot,
        Step::ReadOnly(c"/".into()),
    ]);
    Ok(steps)
}

impl Step {
    fn run(&self) -> io::Result<()> {
        // SAFETY: every pointer is to a string that outlives the call.
        unsafe {
            match self {
                Self::Write(path, text) => {
                    let file = libc::open(path.as_ptr(), libc::O_WRONLY | libc::O_CLOEXEC);
                    check(file)?;
                    check(libc::write(file, text.as_ptr().cast(), text.len()) as i64)?;
                    check(libc::close(file))
                }
                Self::Tmpfs(path) => {
                    mount(c"tmpfs", path, Some(c"tmpfs"), 0)?;
                    // It lies inside the scratch folder, which is about to be bound into it.
                    mount(c"none", path, None, libc::MS_UNBINDABLE)
                }
                // These fail where the place exists. The mount that follows reports any other cause.
                Self::Folder(path) => {
                    libc::mkdir(path.as_ptr(), 0o755);
                    Ok(())
                }
                Self::File(path) => {
                    libc::mknod(path.as_ptr(), libc::S_IFREG | 0o644, 0);
                    Ok(())
                }
                Self::Bind { from, to } => mount(from, to, None, libc::MS_BIND | libc::MS_REC),
                Self::ReadOnly(path) => set_read_only(path, true),
                Self::Writable(path) => set_read_only(path, false),
                Self::Enter(path) => check(libc::chdir(path.as_ptr())),
                Self::Pivot => {
                    let here = c".".as_ptr();
                    check(libc::syscall(libc::SYS_pivot_root, here, here))?;
                    check(libc::umount2(here, libc::MNT_DETACH))
                }
                // A container that masks parts of /proc refuses a new one. Programs run without.
                Self::Proc(path) => {
                    let flags = libc::MS_NOSUID | libc::MS_NODEV | libc::MS_NOEXEC;
                    mount(c"proc", path, Some(c"proc"), flags).or(Ok(()))
                }
            }
        }
    }
}

/// Returns in a child, the first process of the new namespace. The parent stays behind to kill it
/// on `SIGTERM`, and to pass on its exit code.
fn fork_under_supervisor() -> io::Result<()> {
    // SAFETY: system calls only, in a process with one thread. The parent never returns.
    unsafe {
        let (mut awaited, mut before) = std::mem::zeroed();
        libc::sigemptyset(&mut awaited);
        libc::sigaddset(&mut awaited, libc::SIGTERM);
        libc::sigaddset(&mut awaited, libc::SIGCHLD);
        check(libc::sigprocmask(libc::SIG_BLOCK, &awaited, &mut before))?;
        let child = libc::fork();
        check(child)?;
        if child == 0 {
            return check(libc::sigprocmask(
                libc::SIG_SETMASK,
                &before,
                std::ptr::null_mut(),
            ));
        }
        // Whoever reads the program's pipes waits for every copy of them to close.
        libc::syscall(libc::SYS_close_range, 0, u32::MAX, 0);
        let mut status = 0;
        while libc::waitpid(child, &mut status, libc::WNOHANG) == 0 {
            if libc::sigwaitinfo(&awaited, std::ptr::null_mut()) == libc::SIGTERM {
                libc::kill(child, libc::SIGKILL);
            }
        }
        libc::_exit(match libc::WIFEXITED(status) {
            true => libc::WEXITSTATUS(status),
            false => 128 + libc::WTERMSIG(status),
        })
    }
}

fn mount(from: &CStr, to: &CStr, kind: Option<&CStr>, flags: libc::c_ulong) -> io::Result<()> {
    let kind = kind.map_or(null(), CStr::as_ptr);
    // SAFETY: the strings outlive the call.
    check(unsafe { libc::mount(from.as_ptr(), to.as_ptr(), kind, flags, null()) })
}

/// Locks a mount with all below it, or opens one alone.
fn set_read_only(path: &CStr, read_only: bool) -> io::Result<()> {
    let (attr_set, attr_clr, flags) = match read_only {
        true => (libc::MOUNT_ATTR_RDONLY, 0, libc::AT_RECURSIVE),
        false => (0, libc::MOUNT_ATTR_RDONLY, 0),
    };
    let change = libc::mount_attr {
        attr_set,
        attr_clr,
        propagation: 0,
        userns_fd: 0,
    };
    let (call, size) = (libc::SYS_mount_setattr, size_of_val(&change));
    // SAFETY: the string and the structure outlive the call.
    check(unsafe { libc::syscall(call, libc::AT_FDCWD, path.as_ptr(), flags, &change, size) })
}

fn c_path(path: &Path) -> io::Result<CString> {
    Ok(CString::new(path.as_os_str().as_bytes())?)
}
