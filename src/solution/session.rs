//! The judge's side of the conversation with a driver, which plays many games in one process.
//!
//! A request is one line on descriptor 4: `ACTION LOUD COUNT`, then COUNT times `row col player`.
//!
//! - ACTION is n to construct a game, 0 to go on with it, or -1 to destroy it.
//! - LOUD is 0 once a game has printed more than is ever shown. The driver then turns printing
//!   into a no-op, so that logging the board on every move does not run out the clock.
//!
//! On descriptor 3 the driver writes a line as each move returns. It ends each request, and its
//! own loading, with the byte 6 (ACK). Text before the first ACK is a compile error.

use std::time::Duration;

use super::attempt::{Attempt, Cause, Fault, Stage};
use super::class::Class;
use super::supervise::{Halt, Limits};
use crate::game::Game;
use crate::notation::write_moves;
use crate::process::{Ending, Process, Until};

const ACK: u8 = 6;
const LOUD_BYTES: usize = 64 << 10;
/// Starting a runtime is not the solution's doing, so a short time limit does not apply to it.
const MIN_LOADING_TIME: Duration = Duration::from_secs(3);

pub(super) struct Session {
    process: Process,
}

fn acks(count: usize) -> Until {
    Until::Marks { byte: ACK, count }
}

/// Printing is silenced only between requests. So the first is no longer than a class that logs
/// its board on each move needs to reach the cap, and the later ones double.
fn first_request_moves(n: usize) -> usize {
    (LOUD_BYTES / (3 * n * n)).max(9)
}

impl Session {
    pub(super) fn start(class: &Class) -> Result<Self, Halt> {
        Ok(Self { process: class.spawn()? })
    }

    pub(super) fn play(&mut self, class: &Class, game: &Game) -> Result<Attempt, Halt> {
        let (ending, muted_after) = self.send(game, class.limits)?;
        let output = String::from_utf8_lossy(&self.process.take_stdout()).into_owned();
        let moves = game.moves().len();
        let mut attempt = Attempt::new(&output.replace(char::from(ACK), ""), moves);
        let stage = match attempt.answer_count {
            _ if output.is_empty() => Stage::Constructor,
            answered if answered < moves => Stage::Move(answered),
            _ => Stage::AfterLastMove,
        };
        self.conclude(&mut attempt, class, class.limits, ending, stage);
        attempt.prints.muted_after = muted_after;
        Ok(attempt)
    }

    /// Waits for a new driver to load the solution. Returns the failed attempt if it does not.
    pub(super) fn load(&mut self, class: &Class) -> Result<Option<Attempt>, Halt> {
        let limits = Limits { time: class.limits.time.max(MIN_LOADING_TIME), ..class.limits };
        let ending = self.process.exchange(&[], acks(1), limits.starting_now())?;
        let output = self.process.take_stdout();
        match ending {
            Ending::Marked => return Ok(None),
            Ending::Exited(_) if !output.is_empty() => {
                return Err(Halt::CompileError(
                    class.with_users_path(&String::from_utf8_lossy(&output)),
                ));
            }
            _ => {}
        }
        let mut attempt = Attempt::default();
        self.conclude(&mut attempt, class, limits, ending, Stage::Loading);
        if let Some(Fault { cause: Cause::Ended(status), .. }) = attempt.fault {
            class.check_runtime_installed(status, &attempt.prints.tail)?;
        }
        Ok(Some(attempt))
    }

    /// Plays the game out, and says after which move it was silenced, if it was.
    fn send(&mut self, game: &Game, limits: Limits) -> Result<(Ending, Option<usize>), Halt> {
        let budget = limits.starting_now();
        let mut moves = game.moves();
        let mut requests = format!("{} 1 0\n", game.n());
        let (mut sent, mut muted_after) = (0, None);
        loop {
            let count = moves.len().min(first_request_moves(game.n()).max(sent));
            let loud = u8::from(muted_after.is_none());
            requests += &format!("0 {loud} {count}");
            write_moves(&mut requests, moves.by_ref().take(count), " ", "");
            requests += if moves.len() == 0 { "\n-1 1 0\n" } else { "\n" };
            let ending = self.process.exchange(
                requests.as_bytes(),
                acks(requests.lines().count()),
                budget,
            )?;
            if moves.len() == 0 || !matches!(ending, Ending::Marked) {
                return Ok((ending, muted_after));
            }
            requests.clear();
            sent += count;
            if self.process.stderr_total > LOUD_BYTES {
                muted_after.get_or_insert(sent);
            }
        }
    }

    fn conclude(
        &mut self,
        attempt: &mut Attempt,
        class: &Class,
        limits: Limits,
        ending: Ending,
        stage: Stage,
    ) {
        let (mut prints, cause) = limits.inquest(&mut self.process, ending);
        if !prints.tail.is_empty() {
            prints.tail = class.with_users_path(&prints.tail);
        }
        attempt.prints = prints;
        attempt.fault = cause.map(|cause| Fault { cause, stage });
    }
}
