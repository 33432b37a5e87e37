use std::fs::Metadata;
use std::io;
use std::os::unix::fs::MetadataExt;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

#[derive(PartialEq)]
pub struct FileIdentity {
    inode: u64,
    changed: (i64, i64),
}

pub fn file_identity(file: &Metadata) -> FileIdentity {
    FileIdentity { inode: file.ino(), changed: (file.ctime(), file.ctime_nsec()) }
}

/// Whether standard output is a pipe that nothing reads any more.
pub fn is_stdout_closed() -> bool {
    let stdout = io::stdout();
    let mut pipe = [PollFd::new(&stdout, PollFlags::OUT)];
    poll(&mut pipe, Some(&Timespec::default())).is_ok()
        && pipe[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}
