//! Plays games through a driver's process, which is started when needed, and again after a crash.

use std::time::{Duration, Instant};

use super::protocol::{ACK, Notice, Reply, game_request, load_request};
use crate::game::Game;
use crate::solution::{
    Answers, Cause, FLOOD_BYTES, Fault, Halt, Mode, Outcome, Printing, Runner, Stage, TimedGame,
    TimedOutcome,
};
use crate::user_code::language::{Build, not_one_class};
use crate::user_code::prints_and_fault::prints_and_fault;
use crate::user_code::process::{Ending, Limits, Process, Request, Response, Until, exit_status};

/// Starting a runtime is not the solution's doing, so a short time limit does not apply to it.
const MIN_LOADING_TIME: Duration = Duration::from_secs(3);

pub struct ClassRunner<'a> {
    /// A compile error comes out at the first game, as it does where nothing is compiled.
    build: Result<&'a Build, Halt>,
    mode: Mode,
    /// Whether each game gets a new process.
    isolates: bool,
    /// One that was started ahead, and has been asked nothing.
    fresh_process: Option<Process>,
    process: Option<Process>,
    /// What became of loading, if it failed. It would only fail again.
    load_failure: Option<Outcome>,
    /// Whether the process still holds what the last game left in memory.
    keeps_process: bool,
}

impl<'a> ClassRunner<'a> {
    pub(super) fn new(build: Result<&'a Build, Halt>, mode: Mode, isolates: bool) -> Self {
        Self {
            build,
            mode,
            isolates,
            fresh_process: None,
            process: None,
            load_failure: None,
            keeps_process: false,
        }
    }

    pub(super) fn with_process(self, fresh_process: Option<Process>) -> Self {
        Self { fresh_process, ..self }
    }

    /// Plays a timed game, which may take `limit` in all.
    pub fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<TimedOutcome, Halt> {
        let request = game_request(game.n, game.moves.iter().copied(), game.timed.clone());
        let (outcome, reply) = self.ask(&request, game.moves.len(), limit)?;
        let nanoseconds = reply.notice(Notice::Nanoseconds).and_then(|text| text.parse().ok());
        Ok(TimedOutcome { outcome, time: nanoseconds.map(Duration::from_nanos) })
    }

    /// Loads the solution, unless that has been done.
    pub fn load(&mut self) -> Result<(), Halt> {
        if self.process.is_none() && self.load_failure.is_none() {
            self.start()?;
        }
        Ok(())
    }

    /// Starts a process, and has it load the solution.
    fn start(&mut self) -> Result<(), Halt> {
        let build = self.build.clone()?;
        let limits =
            Limits { time: build.limits.time.max(MIN_LOADING_TIME), ..build.limits.clone() };
        let mut process = self.fresh_process.take().map_or_else(|| build.spawn(self.mode), Ok)?;

        // What is printed before the first reply is the runtime's own, and is dropped.
        let greeting = process.exchange(Request::new("", Until::Byte(ACK), limits.time))?;
        if !matches!(greeting.ending, Ending::Replied) {
            return Err(build.failure_to_start(&greeting));
        }

        let request = load_request(self.mode.printing == Printing::Muted);
        let response = process.exchange(Request::new(request, Until::Byte(ACK), limits.time))?;
        let reply = Reply::new(&response.stdout);
        if reply.notice(Notice::Classes).is_some() {
            build.loading.note_failure();
        }
        check_for_refusal(build, &reply)?;
        if let Some(warnings) = reply.notice(Notice::Warnings) {
            build.keep_warnings(warnings);
        }
        if let Some(class) = reply.notice(Notice::Class) {
            build.loading.keep_class_found(class);
        }
        let outcome = read_outcome(build, &response, &reply, Stage::Loading, &limits);
        if outcome.fault.is_some() {
            build.loading.note_failure();
            self.load_failure = Some(outcome);
        } else {
            // What it printed as it loaded belongs to no game, and is dropped.
            self.process = Some(process);
        }
        Ok(())
    }

    /// Sends one game of `moves` moves.
    fn ask(&mut self, input: &str, moves: usize, time: Duration) -> Result<(Outcome, Reply), Halt> {
        let build = self.build.clone()?;
        self.load()?;
        let Some(mut process) = self.process.take() else {
            return Ok((self.load_failure.clone().unwrap_or_default(), Reply::new(&[])));
        };

        let started = Instant::now();
        let mut request = Request::new(input, Until::Byte(ACK), time);
        if self.mode.printing == Printing::Capped {
            request.max_stderr_bytes = Some(FLOOD_BYTES);
        }
        let response = process.exchange(request)?;
        let reply = Reply::new(&response.stdout);
        check_for_refusal(build, &reply)?;

        let answers = reply.answers().map(|lines| Answers::from_output(lines, moves));
        let stage = Stage::after(answers.as_ref().map(|answers| answers.count), moves);
        let limits = Limits { time, ..build.limits.clone() };
        let mut outcome = read_outcome(build, &response, &reply, stage, &limits);
        outcome.answers = answers.unwrap_or_default();
        outcome.time = started.elapsed();
        outcome.is_muted = self.mode.printing == Printing::Muted;

        let can_go_on = matches!(response.ending, Ending::Replied)
            && reply.notice(Notice::OutOfMemory).is_none();
        if can_go_on && !self.isolates {
            self.process = Some(process);
        }
        self.keeps_process = self.process.is_some() && reply.notice(Notice::Restarted).is_none();
        Ok((outcome, reply))
    }
}

impl Runner for ClassRunner<'_> {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let request = game_request(game.n(), game.moves(), 0..0);
        let limit = self.build.clone()?.limits.time;
        let (outcome, _) = self.ask(&request, game.moves().len(), limit)?;
        Ok(outcome)
    }

    fn keeps_process(&self) -> bool {
        self.keeps_process
    }
}

/// Fails if the driver says that it can play no game at all.
fn check_for_refusal(build: &Build, reply: &Reply) -> Result<(), Halt> {
    if let Some(diagnostics) = reply.notice(Notice::CompileError) {
        return Err(Halt::CompileError(build.folder.with_users_paths(diagnostics)));
    }
    if let Some((fitting, all)) =
        reply.notice(Notice::Classes).and_then(|text| text.split_once('\n'))
    {
        return Err(not_one_class(fitting.split_whitespace(), all.split_whitespace()));
    }
    match reply.notice(Notice::CannotRun) {
        Some(advice) => Err(Halt::CannotRun(advice.to_owned())),
        None => Ok(()),
    }
}

/// The prints and the fault, from how the exchange ended and from what the driver noticed.
fn read_outcome(
    build: &Build,
    response: &Response,
    reply: &Reply,
    stage: Stage,
    limits: &Limits,
) -> Outcome {
    // A signal's number is also the wait status of a process that it has killed.
    let status = reply.notice(Notice::Signal).or(reply.notice(Notice::Restarted));
    let ending = match status.and_then(|status| status.parse().ok()) {
        Some(status) => Ending::Exited(exit_status(status)),
        None => response.ending,
    };
    let (mut prints, mut fault) =
        prints_and_fault(ending, &response.stderr, stage, limits, &[build.language.crashes]);

    let noticed = if let Some(text) = reply.notice(Notice::OutOfMemory) {
        Some((Cause::Memory { mib: limits.memory_mib }, text))
    } else if let Some(text) = reply.notice(Notice::Sanitizer) {
        Some((Cause::Crash("was stopped by the address sanitizer".to_owned()), text))
    } else if let Some(text) = reply.notice(Notice::Threw) {
        // If the process died of it, the signal's name says more. How long that took says nothing.
        let cause = fault.as_ref().map(|fault| fault.cause.clone());
        let cause = cause.filter(|cause| !matches!(cause, Cause::Time { .. }));
        Some((cause.unwrap_or(Cause::Crash("threw an error".to_owned())), text))
    } else {
        None
    };
    if let Some((cause, text)) = noticed {
        let report = fault.map(|fault| fault.report).unwrap_or_default() + text;
        fault = Some(Fault { cause, stage, report });
    }

    if let Some(fault) = &mut fault {
        fault.report = build.explain(&fault.report);
    }
    if !prints.tail.is_empty() {
        prints.tail = build.folder.with_users_paths(&prints.tail);
    }
    Outcome { prints, fault, ..Outcome::default() }
}
