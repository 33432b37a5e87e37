//! A child's three pipes. No call blocks, so nothing can deadlock, not even when a grandchild
//! holds a pipe open.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};

const STDERR_TAIL_BYTES: usize = 64 << 10;

pub(super) struct Pipes {
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    pub(super) stdout_bytes: Vec<u8>,
    pub(super) stderr_tail: Vec<u8>,
}

impl Pipes {
    pub(super) fn take(child: &mut Child) -> Self {
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        Self { stdin, stdout, stderr, stdout_bytes: Vec::new(), stderr_tail: Vec::new() }
    }

    pub(super) fn stop_blocking(&self) -> io::Result<()> {
        self.stdin.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        self.stdout.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        Ok(self.stderr.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?)
    }

    /// Writes what fits of `request`, and returns whether anything did.
    pub(super) fn write(&mut self, request: &mut &[u8], then_close: bool) -> bool {
        let length = request.len();
        if let Some(stdin) = self.stdin.as_mut().filter(|_| length > 0) {
            match stdin.write(request) {
                Ok(written) => *request = &request[written..],
                Err(error) if is_transient(&error) => {}
                // A child need not read its input; its output and exit decide the verdict.
                Err(_) => self.stdin = None,
            }
        }
        if request.is_empty() && then_close {
            self.stdin = None;
        }
        request.len() < length
    }

    /// Waits until a pipe is ready. With every pipe closed, it waits for `if_closed` alone.
    pub(super) fn wait(
        &self,
        to_write: bool,
        timeout: Duration,
        if_closed: Duration,
    ) -> io::Result<()> {
        let stdin = self.stdin.iter().filter(|_| to_write);
        let mut pipes: Vec<PollFd<'_>> =
            stdin.map(|pipe| PollFd::new(pipe, PollFlags::OUT)).collect();
        pipes.extend(self.stdout.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        pipes.extend(self.stderr.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        let timeout = if pipes.is_empty() { if_closed.min(timeout) } else { timeout };
        match poll(&mut pipes, Some(&Timespec::try_from(timeout).map_err(io::Error::other)?)) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the bytes read from standard output, and from standard error.
    pub(super) fn read(&mut self) -> [usize; 2] {
        let stdout = drain(&mut self.stdout, &mut self.stdout_bytes);
        let stderr = drain(&mut self.stderr, &mut self.stderr_tail);
        self.stderr_tail.drain(..self.stderr_tail.len().saturating_sub(STDERR_TAIL_BYTES));
        [stdout, stderr]
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}

/// Appends what the pipe holds, closes it at its end, and returns the number of bytes read.
fn drain(pipe: &mut Option<impl Read>, into: &mut Vec<u8>) -> usize {
    // The most that a pipe can hold, which also bounds the time spent on a flood.
    const PIPE_BYTES: usize = 1 << 20;
    let old_length = into.len();
    match pipe.as_mut().map(|pipe| pipe.take(PIPE_BYTES as u64).read_to_end(into)) {
        Some(Ok(PIPE_BYTES)) => {}
        Some(Err(error)) if is_transient(&error) => {}
        _ => *pipe = None,
    }
    into.len() - old_length
}
