//! Bytes in and out of a child process, under limits. It knows no game and no language.

#[cfg_attr(unix, path = "child_unix.rs")]
#[cfg_attr(windows, path = "child_windows.rs")]
mod child;
mod meter;
mod probe;
mod procfs;
mod ps;
mod request;
mod response;
mod sample;
#[cfg(test)]
mod tests;

pub use child::exit_status;
pub use meter::Meter;
pub use probe::unmeasured_limits;
pub use request::{Request, Until};
pub use response::{Ending, MAX_STDOUT_MIB, Response, Stderr};
pub use sample::{Member, Sample};

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use child::Child;
use probe::PROBE;

/// A small program has written all its answers and exited by now, so a nap would only delay it.
const SHORT_RUN: Duration = Duration::from_millis(5);
const SHORTEST_NAP: Duration = Duration::from_micros(1);
const LONGEST_NAP: Duration = Duration::from_micros(500);
/// After a read of half a pipe or more, the child may soon be waiting for the judge.
const BACKLOG_BYTES: usize = 32 << 10;
/// No process fills memory faster than this.
const MAX_MIB_PER_SECOND: f64 = 10_000.0;

#[derive(Clone, Debug)]
pub struct Limits {
    /// For one game, as a [`Meter`] counts it.
    pub time: Duration,
    pub memory_mib: u64,
    /// While this is set, every exchange fails at once, and its process group is killed as the
    /// stack unwinds. Ctrl-C itself does not reach a group that is not in the foreground.
    pub cancel: Arc<AtomicBool>,
}

pub struct Process {
    child: Child,
    memory_limit_mib: u64,
    cancel: Arc<AtomicBool>,
    last_sample: Instant,
    /// As of the last sample.
    memory_mib: u64,
}

impl Process {
    pub fn spawn(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        Ok(Self {
            child: Child::spawn(command)?,
            memory_limit_mib: limits.memory_mib,
            cancel: limits.cancel.clone(),
            last_sample: Instant::now(),
            memory_mib: 0,
        })
    }

    /// Writes the request while reading both outputs, until it is complete or a limit is reached.
    pub fn exchange(&mut self, request: Request<'_>) -> io::Result<Response> {
        let started = Instant::now();
        let mut meter = Meter::new(PROBE.interval());
        let mut input = request.input.as_bytes();
        let mut stdout = Vec::new();
        let mut stderr = Stderr::default();
        let mut used_at_last_stdout = Duration::ZERO;
        let mut has_backlog = false;
        let ending = loop {
            if self.cancel.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if !input.is_empty() {
                input = self.child.write(input);
            }
            if input.is_empty() && request.until == Until::Exit {
                self.child.close_input();
            }
            let age = started.elapsed();
            // Waking the judge for each line of a game would cost the child more than the move.
            if !has_backlog && (request.until != Until::Exit || age > SHORT_RUN) {
                thread::sleep((age / 16).clamp(SHORTEST_NAP, LONGEST_NAP));
            }
            self.wait(age, !input.is_empty())?;

            // Asked before the read, so that all that an exited child wrote is read.
            let has_exited = self.child.has_exited()?;
            let new_stdout = self.child.read_stdout(&mut stdout);
            let new_stderr = self.child.read_stderr(&mut stderr.tail);
            if new_stdout > 0 {
                used_at_last_stdout = meter.used();
                stderr.bytes_since_stdout = 0;
            }
            stderr.count(new_stderr);
            has_backlog = new_stdout + new_stderr >= BACKLOG_BYTES;
            let has_replied = stdout.last().is_some_and(|&byte| request.until == Until::Byte(byte));

            // Memory is also measured before a reply, so that the next game is not charged for it.
            if self.time_to_next_sample().is_zero() || (has_replied && self.may_be_out_of_memory())
            {
                self.sample(&mut meter);
            }
            if stdout.len() > MAX_STDOUT_MIB << 20 {
                break Ending::TooMuchStdout;
            } else if self.memory_mib >= self.memory_limit_mib {
                break Ending::OutOfMemory;
            } else if has_replied {
                break Ending::Replied;
            } else if has_exited {
                break Ending::Exited(self.child.kill_and_reap()?);
            } else if request.max_stderr_bytes.is_some_and(|max| stderr.bytes > max) {
                break Ending::TooMuchStderr;
            } else if meter.used() >= request.time_limit {
                break Ending::OutOfTime { was_writing: used_at_last_stdout > meter.used() / 2 };
            }
        };
        Ok(Response { ending, stdout, stderr })
    }

    /// Returns when a pipe is ready, or a sample is due.
    fn wait(&self, age: Duration, has_input: bool) -> io::Result<()> {
        let mut timeout = self.time_to_next_sample();
        if !self.child.has_open_output() {
            // No pipe will announce the exit, which is usually microseconds away.
            timeout = timeout.min(age / 100);
        }
        self.child.wait_for_pipes(has_input, timeout)
    }

    fn time_to_next_sample(&self) -> Duration {
        PROBE.interval().saturating_sub(self.last_sample.elapsed())
    }

    fn may_be_out_of_memory(&self) -> bool {
        let growth = self.last_sample.elapsed().as_secs_f64() * MAX_MIB_PER_SECOND;
        self.memory_mib + growth.ceil() as u64 >= self.memory_limit_mib
    }

    fn sample(&mut self, meter: &mut Meter) {
        let sample = PROBE.sample(self.child.id(), self.memory_limit_mib);
        self.memory_mib = sample.memory_mib;
        meter.record(sample, self.last_sample.elapsed());
        self.last_sample = Instant::now();
    }
}
