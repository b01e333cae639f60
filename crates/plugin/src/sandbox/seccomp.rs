//! Where namespaces are forbidden, as in most containers: a filter that refuses network sockets.

use std::os::unix::process::CommandExt;
use std::process::Command;

use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W, sock_filter};

use super::{check, restrain};

/// `AUDIT_ARCH_AARCH64` or `AUDIT_ARCH_X86_64`. On any other the filter refuses every call, the
/// sandbox's trial run fails, and this level is not used.
const ARCHITECTURE: u32 = if cfg!(target_arch = "aarch64") {
    0xc000_00b7
} else {
    0xc000_003e
};

/// The x32 calls, which have numbers of their own.
const OTHER_ABI: u32 = 0x4000_0000;

const fn step(code: u32, k: u32, jt: u8, jf: u8) -> sock_filter {
    let code = code as u16;
    sock_filter { code, jt, jf, k }
}

/// Reads `struct seccomp_data`: the call is at 0, the architecture at 4, the first argument at 16.
const fn load(offset: u32) -> sock_filter {
    step(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0)
}

static FILTER: [sock_filter; 10] = [
    load(4),
    step(BPF_JMP | BPF_JEQ, ARCHITECTURE, 0, 7),
    load(0),
    step(BPF_JMP | BPF_JGE, OTHER_ABI, 5, 0),
    // A ring can open sockets with no further system call.
    step(BPF_JMP | BPF_JEQ, libc::SYS_io_uring_setup as u32, 4, 0),
    step(BPF_JMP | BPF_JEQ, libc::SYS_socket as u32, 0, 2),
    load(16),
    step(BPF_JMP | BPF_JEQ, libc::AF_UNIX as u32, 0, 1),
    step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0, 0),
    step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::EACCES as u32, 0, 0),
];

pub(super) fn confine(command: &mut Command) {
    // SAFETY: the closure makes system calls only, and the kernel copies the filter.
    unsafe {
        command.pre_exec(|| {
            restrain()?;
            let program = libc::sock_fprog {
                len: FILTER.len() as u16,
                filter: FILTER.as_ptr().cast_mut(),
            };
            let mode = libc::SECCOMP_MODE_FILTER as usize;
            check(libc::prctl(libc::PR_SET_SECCOMP, mode, &program))
        });
    }
}
