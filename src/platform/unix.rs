//! Linux and macOS.

use std::fs::{self, File, Metadata};
use std::io::{self, IsTerminal};
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::PathBuf;
use std::process::Command;
use std::{env, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

pub const CAN_RUN_SOLUTIONS: bool = true;

#[derive(PartialEq)]
pub struct FileIdentity {
    inode: u64,
    changed: (i64, i64),
}

pub fn file_identity(file: &Metadata) -> FileIdentity {
    FileIdentity { inode: file.ino(), changed: (file.ctime(), file.ctime_nsec()) }
}

/// Whether the file is known to have another name, as a hard link.
pub fn has_other_names(file: &Metadata) -> bool {
    file.nlink() > 1
}

pub fn copy_owner(from: &Metadata, to: &File) {
    // Only root may give a file away, and anyone else's new file is theirs.
    let _ = fchown(to, Some(from.uid()), Some(from.gid()));
}

/// Whether standard output is a pipe that nothing reads any more.
pub fn is_stdout_closed() -> bool {
    let stdout = io::stdout();
    let mut pipe = [PollFd::new(&stdout, PollFlags::OUT)];
    poll(&mut pipe, Some(&Timespec::default())).is_ok()
        && pipe[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// Calls `end` on a thread of its own, when a signal asks the program to end.
pub fn on_interrupt(end: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let hangup = if ignores_hangups() { None } else { Some(SIGHUP) };
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup))?;
    let wait = move || {
        signals.forever().next();
        end();
    };
    thread::Builder::new().spawn(wait).map(drop)
}

/// Tests point `TTT_JUDGE_PROC` elsewhere, to take the path of a system that has no `/proc`.
pub fn procfs_root() -> PathBuf {
    env::var_os("TTT_JUDGE_PROC").map_or("/proc".into(), PathBuf::from)
}

/// Whether this process was started with SIGHUP ignored, as `nohup` does.
fn ignores_hangups() -> bool {
    const SIGHUP_BIT: u128 = 1;
    let status = fs::read_to_string(procfs_root().join("self/status")).unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("SigIgn:")) {
        Some(mask) => {
            u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & SIGHUP_BIT != 0)
        }
        // `nohup` never leaves the output on a terminal.
        None if io::stdout().is_terminal() => false,
        // A child inherits what is ignored, and so survives the signal.
        None => Command::new("sh")
            .args(["-c", "kill -HUP $$"])
            .output()
            .is_ok_and(|sh| sh.status.success()),
    }
}
