//! Bytes in and out of a child process, under limits. It knows no game.

mod clock;
#[cfg_attr(not(target_os = "linux"), path = "group_elsewhere.rs")]
mod group;
mod last_words;
mod pipes;

pub(crate) use clock::Clock;
pub use group::ignores_hangups;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::solution::{Cause, Fault, Prints, Stage};
use clock::{Look, TICK};
use group::Group;
use pipes::Pipes;

/// The most that a child may write to standard output between two calls of `take_stdout`.
const MAX_STDOUT_MIB: usize = 16;
const MAX_PRINTS_KEPT: usize = 16 << 10;
/// A time-out after this much printing without an answer is a flood, not slowness.
const FLOOD_BYTES: usize = 1 << 20;
/// A read of half a pipe or more may have freed a child that was waiting for the judge.
const BACKLOG_BYTES: usize = 32 << 10;
/// No process fills memory faster than this.
const MAX_MIB_PER_MS: u128 = 10;

#[derive(Clone, Debug)]
pub struct Limits {
    /// For one game, by a `Clock`.
    pub time: Duration,
    pub memory_mib: u64,
    /// While this is set, every exchange fails within a tick, and its process group is killed as
    /// the stack unwinds. Ctrl-C itself does not reach a group that is not in the foreground.
    pub cancel: Arc<AtomicBool>,
}

/// When an exchange is complete.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Standard input is closed after the request, and the child has exited.
    Exit,
    /// Standard output ends with this byte.
    Byte(u8),
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Replied,
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// A child in a process group of its own, all of which is killed on drop.
pub(crate) struct Process {
    child: Child,
    is_reaped: bool,
    pipes: Pipes,
    pub(crate) limits: Limits,
    /// Bytes on standard error since `conclude`.
    pub(crate) printed: usize,
    /// Bytes on standard error since the last one on standard output.
    printed_since_answer: usize,
    /// When memory was last weighed, and how much it was.
    weighed: (Instant, u64),
}

impl Process {
    pub(crate) fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.process_group(0).spawn()?;
        let (pipes, weighed) = (Pipes::take(&mut child), (Instant::now(), 0));
        let process = Self {
            child,
            is_reaped: false,
            pipes,
            limits,
            printed: 0,
            printed_since_answer: 0,
            weighed,
        };
        process.pipes.stop_blocking()?;
        Ok(process)
    }

    /// Writes `request` while reading both outputs.
    pub(crate) fn exchange(
        &mut self,
        mut request: &[u8],
        until: Until,
        clock: &mut Clock,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        let (mut since_look, mut has_backlog) = ([0; 2], false);
        loop {
            if self.limits.cancel.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.pipes.write(&mut request, until == Until::Exit);
            // Waking for each line of a long game would cost the child more than the move itself.
            let waited = started.elapsed();
            if waited > TICK / 50 && !has_backlog {
                thread::sleep((waited / 16).min(TICK / 20));
            }
            // With every pipe closed, the exit is usually microseconds away.
            self.pipes.wait(!request.is_empty(), TICK, waited / 100)?;

            // Both come before the pipes are served, which shows if the child was waiting for that.
            let has_exited = self.has_exited()?;
            let look = clock
                .is_due()
                .then(|| self.group())
                .map(|it| (it.processor_time(), it.is_asleep()));
            let read = self.read();
            has_backlog = self.pipes.write(&mut request, until == Until::Exit)
                || read[0] + read[1] >= BACKLOG_BYTES;
            since_look = [since_look[0] + read[0], since_look[1] + read[1]];
            let has_replied = self
                .pipes
                .stdout_bytes
                .last()
                .is_some_and(|&it| read[0] > 0 && until == Until::Byte(it));
            if let Some((processor_time, is_asleep)) = look {
                let is_asleep = is_asleep && !(has_backlog || has_replied || has_exited);
                let is_printing = !mem::take(&mut since_look).contains(&0);
                clock.charge(&Look { processor_time, is_asleep, is_printing });
            }

            return Ok(if self.pipes.stdout_bytes.len() > MAX_STDOUT_MIB << 20 {
                Ending::Flooded
            } else if self.is_out_of_memory(has_replied) {
                Ending::OutOfMemory
            } else if clock.has_run_out() {
                Ending::OutOfTime
            } else if has_replied {
                Ending::Replied
            } else if has_exited {
                Ending::Exited(self.kill_and_reap()?)
            } else {
                continue;
            });
        }
    }

    pub(crate) fn take_stdout(&mut self) -> Vec<u8> {
        mem::take(&mut self.pipes.stdout_bytes)
    }

    /// Collects the prints, and names the fault unless the exchange ended with a reply.
    pub(crate) fn conclude(&mut self, ending: Ending, stage: Stage) -> (Prints, Option<Fault>) {
        let bytes = mem::take(&mut self.pipes.stderr_tail);
        let mut tail = String::from_utf8_lossy(&bytes).into_owned();
        let has_crashed = matches!(ending, Ending::Exited(status) if !status.success());
        let last_words = if has_crashed { last_words::take(&mut tail) } else { Default::default() };
        let out_of_memory = Cause::Memory { mib: self.limits.memory_mib };
        let cause = match ending {
            Ending::Replied => None,
            Ending::Exited(_) if last_words.is_out_of_memory => Some(out_of_memory),
            Ending::Exited(status) => Some(Cause::Crash(describe(status))),
            Ending::OutOfTime if self.printed_since_answer > FLOOD_BYTES => {
                Some(Cause::EndlessPrinting(self.limits.time))
            }
            Ending::OutOfTime => Some(Cause::Time(self.limits.time)),
            Ending::OutOfMemory => Some(out_of_memory),
            Ending::Flooded => Some(Cause::Output { mib: MAX_STDOUT_MIB }),
        };
        let start =
            (tail.len().saturating_sub(MAX_PRINTS_KEPT)..).find(|&it| tail.is_char_boundary(it));
        let is_cut = mem::take(&mut self.printed) > bytes.len() || start > Some(0);
        let prints = Prints { tail: tail.split_off(start.unwrap_or(0)), is_cut, up_to_move: None };
        (prints, cause.map(|cause| Fault { cause, stage, report: last_words.report }))
    }

    fn read(&mut self) -> [usize; 2] {
        let [answered, printed] = self.pipes.read();
        self.printed += printed;
        self.printed_since_answer =
            printed + if answered == 0 { self.printed_since_answer } else { 0 };
        [answered, printed]
    }

    /// Weighs each tick, and before a reply counts if the limit may have been reached since, so
    /// that the next game is not charged for this one.
    fn is_out_of_memory(&mut self, has_replied: bool) -> bool {
        let (since, limit) = (self.weighed.0.elapsed(), self.limits.memory_mib);
        let at_most = u128::from(self.weighed.1 + 1) + since.as_micros() * MAX_MIB_PER_MS / 1000;
        if since >= TICK || (has_replied && at_most >= limit.into()) {
            self.weighed = (Instant::now(), self.group().memory_mib(limit));
        }
        self.weighed.1 >= limit
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    fn group(&self) -> Group {
        Group::find(self.id().as_raw_nonzero().get())
    }

    /// Leaves the child unreaped, so that its group's id cannot be reused before the kill.
    fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        Ok(waitid(WaitId::Pid(self.id()), options)?.is_some())
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        if !mem::replace(&mut self.is_reaped, true) {
            let _ = kill_process_group(self.id(), Signal::KILL);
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

impl Ending {
    /// From the status that `waitpid` gave a driver for its worker.
    pub(crate) fn of_wait_status(status: i32) -> Self {
        Self::Exited(ExitStatus::from_raw(status))
    }

    /// Whether this is how a shell, or `env`, exits when it cannot start a program.
    pub(crate) fn is_failure_to_start(self) -> bool {
        matches!(self, Self::Exited(status) if matches!(status.code(), Some(126 | 127)))
    }

    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// "exited with code 3", "was killed by signal 11 (SIGSEGV)".
fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with code {code}"),
        // The standard library knows the signals' names, but shows them only in this form.
        None => format!("was killed by {}", status.to_string().replace(':', "")),
    }
}
