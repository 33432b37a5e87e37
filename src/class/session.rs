//! The judge's side of the conversation with a driver, which plays many games in one process.
//!
//! A request is one line on descriptor 4: `N LOUD END UNTIMED`, then `row col player` for
//! each move. The reply, on descriptor 3, ends with the byte 6 (ACK).
//!
//! - With N above 0 the driver constructs a game, and then writes an empty line. It writes a line
//!   as each move returns, and with END at 1 destroys the game after the last.
//! - LOUD is 0 once a game has printed more than is ever shown. The driver then skips what it can
//!   of the work of printing, so that logging the board on every move does not run out the clock.
//! - With UNTIMED above 0 it plays a whole game, and times the moves between the first UNTIMED and
//!   the last, which wins. It writes only `NANOSECONDS WRONG`: the time, and how many answers were
//!   wrong.
//!
//! Before anything else a driver writes the byte 2, as a sign of life. Loading the solution then
//! gets a reply of its own. Any reply may end in notices: the byte 21 (NAK), a letter, and text.
//!
//! | Letter | Text |
//! |---|---|
//! | `c` | The solution does not compile: why |
//! | `n` | Not exactly one class fits: a line of those that do, and a line of all |
//! | `p` | The site has a package that this machine lacks: how to install it |
//! | `t` | The solution threw: the traceback. The driver goes on to the next game |
//! | `m` | It ran out of memory: the traceback |
//! | `s` | A sanitizer stopped it: the report |
//! | `e` | The driver's worker ended, and a new one has started: its wait status |

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::game::Game;
use crate::language::{Build, not_one_class};
use crate::notation::write_moves;
use crate::process::{Clock, Ending, Limits, Process, Until};
use crate::solution::{Answers, Cause, Fault, Halt, Outcome, Stage, TimedGame};

const SIGN_OF_LIFE: char = '\x02';
const ACK: u8 = 6;
const NAK: char = '\x15';
const LOUD_BYTES: usize = 64 << 10;
/// Starting a runtime is not the solution's doing, so a short time limit does not apply to it.
const MIN_LOADING_TIME: Duration = Duration::from_secs(3);
/// A process is replaced after this many games, so that its history stays small.
const MAX_GAMES: usize = 4096;

/// When a game's prints are real.
#[derive(Clone, Copy)]
pub(super) enum Loud {
    UntilPlenty,
    /// From the move with this index.
    From(usize),
}

/// A build's process, which is started when needed and again after a crash.
pub(super) struct Session<'a> {
    pub(super) build: &'a Build,
    limits: &'a Limits,
    /// Whether a sanitizer fills new memory with zeros.
    zeroes_memory: bool,
    process: Option<Process>,
    /// What became of loading, if it failed. It would only fail again.
    load_failure: Option<Outcome>,
    /// The games that the process has played.
    history: Vec<Arc<Game>>,
    /// How many moves of the last game came before it was muted, if it was.
    pub(super) muted_after: Option<usize>,
}

/// Printing is muted only between requests. So the first is no longer than a class that logs its
/// board on each move needs to reach the cap, and the later ones double.
fn first_request_moves(n: usize) -> usize {
    (LOUD_BYTES / (3 * n * n)).max(9)
}

impl<'a> Session<'a> {
    pub(super) fn new(build: &'a Build, limits: &'a Limits, zeroes_memory: bool) -> Self {
        Self {
            build,
            limits,
            zeroes_memory,
            process: None,
            load_failure: None,
            history: Vec::new(),
            muted_after: None,
        }
    }

    pub(super) fn end_process(&mut self) {
        self.process = None;
        self.history.clear();
    }

    pub(super) fn play(&mut self, game: &Game, loud: Loud) -> Result<Outcome, Halt> {
        self.muted_after = None;
        let Some(mut process) = self.take_process()? else {
            return Ok(self.load_failure.clone().unwrap_or_default());
        };
        let (started, mut clock) = (Instant::now(), Clock::start(self.limits.time));
        let (mut moves, mut sent, mut output) = (game.moves(), 0, String::new());
        let ending = loop {
            let (count, is_loud) = match loud {
                Loud::UntilPlenty => {
                    (first_request_moves(game.n()).max(sent), process.printed <= LOUD_BYTES)
                }
                Loud::From(first) if sent < first => (first, false),
                Loud::From(_) => (usize::MAX, true),
            };
            if !is_loud {
                self.muted_after.get_or_insert(sent);
            }
            let (n, is_last) = (if sent == 0 { game.n() } else { 0 }, count >= moves.len());
            let mut request = format!("{n} {} {} 0", u8::from(is_loud), u8::from(is_last));
            write_moves(&mut request, moves.by_ref().take(count), " ", "");
            let (ending, reply) = ask(&mut process, &(request + "\n"), &mut clock)?;
            output += &reply;
            if is_last || !matches!(ending, Ending::Replied) || reply.contains(NAK) {
                break ending;
            }
            sent += count;
        };
        let lines = output.split(NAK).next().unwrap_or_default().strip_prefix('\n');
        let answers = Answers::from_output(lines.unwrap_or_default(), game.moves().len());
        let stage = Stage::after(lines.map(|_| answers.count), game);
        let earlier_games = std::mem::take(&mut self.history);
        let (outcome, has_same_memory) = self.conclude(process, ending, &output, stage)?;
        let mut outcome = Outcome { answers, time: started.elapsed(), ..outcome };
        if !outcome.is_right(&game.results()) {
            outcome.earlier_games.clone_from(&earlier_games);
        }
        if has_same_memory {
            self.history = earlier_games;
            self.history.push(Arc::new(game.clone()));
        }
        Ok(outcome)
    }

    /// The time of the timed moves. `None` if an answer is wrong,
    /// or the class crashes or takes longer than `limit` in all.
    pub(super) fn time(
        &mut self,
        game: &TimedGame,
        limit: Duration,
    ) -> Result<Option<Duration>, Halt> {
        let Some(mut process) = self.take_process()? else { return Ok(None) };
        let mut request = format!("{} 0 1 {}", game.n, game.untimed);
        write_moves(&mut request, game.moves.iter().copied(), " ", "");
        let (ending, reply) = ask(&mut process, &(request + "\n"), &mut Clock::start(limit))?;
        let (outcome, _) = self.conclude(process, ending, &reply, Stage::Unknown)?;
        let nanoseconds = reply.strip_suffix(" 0\n").and_then(|time| time.parse().ok());
        Ok(nanoseconds.filter(|_| outcome.fault.is_none()).map(Duration::from_nanos))
    }

    /// A process with the solution loaded, unless loading fails.
    fn take_process(&mut self) -> Result<Option<Process>, Halt> {
        if self.history.len() == MAX_GAMES {
            self.end_process();
        }
        if self.process.is_none() && self.load_failure.is_none() {
            self.load()?;
        }
        Ok(self.process.take())
    }

    pub(super) fn load(&mut self) -> Result<(), Halt> {
        let time = self.limits.time.max(MIN_LOADING_TIME);
        let mut process =
            self.build.spawn(Limits { time, ..self.limits.clone() }, self.zeroes_memory)?;
        let (ending, reply) = ask(&mut process, "", &mut Clock::start(time))?;
        if !reply.starts_with(SIGN_OF_LIFE) {
            return Err(self.build.failure_to_start(&mut process, ending));
        }
        if matches!(ending, Ending::Replied) && !reply.contains(NAK) {
            process.limits.time = self.limits.time;
            self.process = Some(process);
        } else {
            self.load_failure = Some(self.conclude(process, ending, &reply, Stage::Loading)?.0);
            self.process = None;
        }
        Ok(())
    }

    /// Reads the prints and the notices, and keeps the process if it can go on. Also returns
    /// whether the next game will find what this one left in memory.
    fn conclude(
        &mut self,
        mut process: Process,
        ending: Ending,
        reply: &str,
        stage: Stage,
    ) -> Result<(Outcome, bool), Halt> {
        let notice = |letter: char| reply.split(NAK).skip(1).find_map(|it| it.strip_prefix(letter));
        if let Some(words) = notice('c') {
            return Err(Halt::CompileError(self.build.with_users_path(words)));
        } else if let Some((fitting, all)) = notice('n').and_then(|names| names.split_once('\n')) {
            return Err(not_one_class(fitting.split_whitespace(), all.split_whitespace()));
        } else if let Some(advice) = notice('p') {
            return Err(Halt::CannotRun(advice.to_owned()));
        }
        let worker_ending = notice('e').and_then(|it| it.parse().ok()).map(Ending::of_wait_status);
        let (mut prints, mut fault) = process.conclude(worker_ending.unwrap_or(ending), stage);
        let noticed = [
            ('m', Cause::Memory { mib: self.limits.memory_mib }),
            ('s', Cause::Crash("was stopped by the address sanitizer".to_owned())),
            ('t', Cause::Crash("threw an error".to_owned())),
        ];
        if let Some((letter, text, cause)) =
            noticed.into_iter().find_map(|(letter, cause)| Some((letter, notice(letter)?, cause)))
        {
            let fault =
                fault.get_or_insert(Fault { cause: cause.clone(), stage, report: String::new() });
            if letter != 't' {
                fault.cause = cause;
            }
            fault.report += text;
        }
        if let Some(fault) = &mut fault {
            fault.report = self.build.explain(&fault.report);
        }
        prints.tail = self.build.tidy_prints(prints.tail);
        let goes_on = matches!(ending, Ending::Replied) && notice('m').is_none();
        self.process = goes_on.then_some(process);
        Ok((Outcome { prints, fault, ..Outcome::default() }, goes_on && worker_ending.is_none()))
    }
}

fn ask(process: &mut Process, request: &str, clock: &mut Clock) -> Result<(Ending, String), Halt> {
    let ending = process.exchange(request.as_bytes(), Until::Byte(ACK), clock)?;
    let reply = process.take_stdout();
    Ok((ending, String::from_utf8_lossy(reply.strip_suffix(&[ACK]).unwrap_or(&reply)).into_owned()))
}
