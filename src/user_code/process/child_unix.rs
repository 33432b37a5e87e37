//! A child in a process group of its own, and its three pipes. No call blocks, so nothing can
//! deadlock, not even when a grandchild holds a pipe open.

use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

/// The most that a pipe can hold, which also bounds the time spent on one read of a flood.
const PIPE_BYTES: usize = 1 << 20;
const READ_BYTES: usize = 16 << 10;

/// The whole group is killed on drop.
pub struct Child {
    leader: process::Child,
    is_reaped: bool,
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
}

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut leader = command.process_group(0).spawn()?;
        let child = Self {
            stdin: leader.stdin.take(),
            stdout: leader.stdout.take(),
            stderr: leader.stderr.take(),
            leader,
            is_reaped: false,
        };
        child.stdin.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        child.stdout.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        child.stderr.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        Ok(child)
    }

    /// Also the id of the group.
    pub fn id(&self) -> u32 {
        self.leader.id()
    }

    /// Writes what fits of `input`, and returns the rest.
    pub fn write<'a>(&mut self, input: &'a [u8]) -> &'a [u8] {
        match self.stdin.as_mut().map(|pipe| pipe.write(input)) {
            Some(Ok(written)) => &input[written..],
            Some(Err(error)) if is_transient(&error) => input,
            // A child need not read its input. Its output and its exit decide the verdict.
            _ => &[],
        }
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    pub fn has_open_output(&self) -> bool {
        self.stdout.is_some() || self.stderr.is_some()
    }

    /// Waits until there is something to read or, with `has_input`, room to write.
    pub fn wait_for_pipes(&self, has_input: bool, timeout: Duration) -> io::Result<()> {
        let mut pipes: Vec<PollFd<'_>> = Vec::with_capacity(3);
        if has_input {
            pipes.extend(self.stdin.iter().map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
        }
        pipes.extend(self.stdout.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        pipes.extend(self.stderr.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        match poll(&mut pipes, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of bytes appended.
    pub fn read_stdout(&mut self, into: &mut Vec<u8>) -> usize {
        drain(&mut self.stdout, into)
    }

    /// Returns the number of bytes appended.
    pub fn read_stderr(&mut self, into: &mut Vec<u8>) -> usize {
        drain(&mut self.stderr, into)
    }

    /// Leaves the child unreaped, so that its group's id cannot be reused before the kill.
    pub fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.leader)), options)?.is_some())
    }

    pub fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        if !self.is_reaped {
            self.is_reaped = true;
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            // The child may have left its group.
            let _ = self.leader.kill();
        }
        self.leader.wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.kill_and_reap();
    }
}

/// Reads a status as `waitpid` gives it.
pub fn exit_status(wait_status: i32) -> ExitStatus {
    ExitStatus::from_raw(wait_status)
}

/// The unit of the processor times in `/proc`.
pub fn clock_ticks_per_second() -> u64 {
    rustix::param::clock_ticks_per_second()
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}

/// Appends what the pipe holds, closes it at its end, and returns the number of bytes read.
fn drain(pipe: &mut Option<impl Read>, into: &mut Vec<u8>) -> usize {
    let old_length = into.len();
    let mut buffer = [0; READ_BYTES];
    while let Some(open) = pipe
        && into.len() - old_length < PIPE_BYTES
    {
        match open.read(&mut buffer) {
            Ok(READ_BYTES) => into.extend_from_slice(&buffer),
            // That emptied it. Reading on would chase the child line by line, and slow it down.
            Ok(length @ 1..) => {
                into.extend_from_slice(&buffer[..length]);
                break;
            }
            Err(error) if is_transient(&error) => break,
            _ => *pipe = None,
        }
    }
    into.len() - old_length
}
