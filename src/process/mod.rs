//! Bytes in and out of a child process, under limits. It knows no game, and holds all the code
//! that needs Unix.

mod memory;

use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

/// The most that a child may write to standard output between two calls of `take_stdout`.
pub(crate) const MAX_STDOUT_MIB: usize = 16;
const STDERR_TAIL_BYTES: usize = 16 << 10;
/// How often memory, interruption and a silent exit are checked.
const TICK: Duration = Duration::from_millis(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes every exchange, now or later, fail within a tick. Its process group is then killed as
/// the stack unwinds; Ctrl-C itself does not reach a group that is not in the foreground.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// When an exchange is complete.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Standard input is closed after the request, and the child has exited.
    Exit,
    /// The child has written `byte` to standard output `count` times.
    Marks { byte: u8, count: usize },
}

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) deadline: Instant,
    pub(crate) memory_mib: u64,
}

pub(crate) enum Ending {
    Marked,
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// A child in a process group of its own, all of which is killed on drop.
pub(crate) struct Process {
    child: Child,
    is_reaped: bool,
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    stdout_bytes: Vec<u8>,
    stderr_tail: Vec<u8>,
    /// Bytes on standard error since `take_stderr`.
    pub(crate) stderr_total: usize,
    /// Bytes on standard error since the last one on standard output.
    pub(crate) stderr_streak: usize,
    last_weighed: Instant,
}

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.process_group(0).spawn()?;
        let process = Self {
            stdin: child.stdin.take(),
            stdout: child.stdout.take(),
            stderr: child.stderr.take(),
            child,
            is_reaped: false,
            stdout_bytes: Vec::new(),
            stderr_tail: Vec::new(),
            stderr_total: 0,
            stderr_streak: 0,
            last_weighed: Instant::now(),
        };
        process.stdin.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        process.stdout.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        process.stderr.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        Ok(process)
    }

    /// Writes `request` while reading both outputs. No call blocks, so nothing can deadlock,
    /// not even when a grandchild holds a pipe open.
    pub(crate) fn exchange(
        &mut self,
        mut request: &[u8],
        until: Until,
        budget: Budget,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        let mut marks = 0;
        loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.write(&mut request, until);
            self.wait_for_pipes(!request.is_empty(), started.elapsed())?;
            // Checked before reading, so that the read gets everything the child wrote.
            let has_exited = self.has_exited()?;
            let old_length = self.stdout_bytes.len();
            self.read();
            let mut is_marked = false;
            if let Until::Marks { byte, count } = until {
                marks +=
                    self.stdout_bytes[old_length..].iter().filter(|&&read| read == byte).count();
                is_marked = marks >= count;
            }
            if self.stdout_bytes.len() > MAX_STDOUT_MIB << 20 {
                return Ok(Ending::Flooded);
            }
            // A last look before the reply counts, or the next game would be charged for this one.
            if self.last_weighed.elapsed() >= TICK || (is_marked && started.elapsed() >= TICK / 4) {
                self.last_weighed = Instant::now();
                if memory::peak_kib(self.child.id()) / 1024 >= budget.memory_mib {
                    return Ok(Ending::OutOfMemory);
                }
            }
            if is_marked {
                return Ok(Ending::Marked);
            } else if has_exited {
                return self.kill_and_reap().map(Ending::Exited);
            } else if Instant::now() >= budget.deadline {
                return Ok(Ending::OutOfTime);
            }
        }
    }

    pub(crate) fn take_stdout(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.stdout_bytes)
    }

    /// The end of standard error, and whether more came before it.
    pub(crate) fn take_stderr(&mut self) -> (Vec<u8>, bool) {
        let is_cut = std::mem::take(&mut self.stderr_total) > self.stderr_tail.len();
        (std::mem::take(&mut self.stderr_tail), is_cut)
    }

    fn write(&mut self, request: &mut &[u8], until: Until) {
        if let Some(stdin) = self.stdin.as_mut().filter(|_| !request.is_empty()) {
            match stdin.write(request) {
                Ok(written) => *request = &request[written..],
                Err(error) if is_transient(&error) => {}
                // A child need not read its input; its output and exit decide the verdict.
                Err(_) => self.stdin = None,
            }
        }
        if request.is_empty() && until == Until::Exit {
            self.stdin = None;
        }
    }

    fn wait_for_pipes(&self, wants_to_write: bool, waited: Duration) -> io::Result<()> {
        // Waking for each answer of a long game would cost the child more than the move itself.
        if waited > TICK / 50 && self.stderr_total == 0 {
            thread::sleep((waited / 16).min(TICK / 20));
        }
        let stdin = self.stdin.iter().filter(|_| wants_to_write);
        let mut pipes: Vec<PollFd<'_>> =
            stdin.map(|pipe| PollFd::new(pipe, PollFlags::OUT)).collect();
        pipes.extend(self.stdout.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        pipes.extend(self.stderr.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        // With every pipe closed, the exit is usually microseconds away.
        let timeout = if pipes.is_empty() { (waited / 100).min(TICK) } else { TICK };
        match poll(&mut pipes, Some(&Timespec::try_from(timeout).map_err(io::Error::other)?)) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    fn read(&mut self) {
        let stdout_read = drain(&mut self.stdout, &mut self.stdout_bytes);
        let stderr_read = drain(&mut self.stderr, &mut self.stderr_tail);
        self.stderr_total += stderr_read;
        self.stderr_streak = stderr_read + if stdout_read == 0 { self.stderr_streak } else { 0 };
        self.stderr_tail.drain(..self.stderr_tail.len().saturating_sub(STDERR_TAIL_BYTES));
    }

    fn group(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Leaves the child unreaped, so that its group's id cannot be reused before the kill.
    fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        Ok(waitid(WaitId::Pid(self.group()), options)?.is_some())
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        if !std::mem::replace(&mut self.is_reaped, true) {
            let _ = kill_process_group(self.group(), Signal::KILL);
            // The child may have left its group.
            let _ = self.child.kill();
        }
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.kill_and_reap();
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

/// "exited with code 3", "was killed by signal 11 (SIGSEGV)".
pub(crate) fn describe(status: ExitStatus) -> String {
    match (status.code(), status.signal()) {
        (Some(code), _) => format!("exited with code {code}"),
        // The standard library knows the names, but shows them only in this form.
        (None, Some(_)) => format!("was killed by {}", status.to_string().replace(':', "")),
        (None, None) => status.to_string(),
    }
}
