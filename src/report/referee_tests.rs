//! Broken referees, which run in the judge's own process.

use std::sync::{Mutex, mpsc};
use std::time::Duration;

use super::{Context, closing_screen, listing::listing};
use crate::judge::{Alarm, Judge, Options};
use crate::solution::{Function, Stage, quiet_panics};
use crate::suite::{Entry, Suite};
use crate::{BoardError, Player, Referee, TicTacToe};

/// It gives up at its third move.
struct Broken<const PANICS: bool> {
    right: TicTacToe,
    moves: usize,
}

impl<const PANICS: bool> Referee for Broken<PANICS> {
    fn new(n: usize) -> Result<Self, BoardError> {
        Ok(Self { right: TicTacToe::new(n)?, moves: 0 })
    }

    fn make_move(
        &mut self,
        row: usize,
        col: usize,
        player: Player,
    ) -> Result<Option<Player>, BoardError> {
        self.moves += 1;
        assert!(self.moves < 3 || !PANICS, "no room for row {row}");
        self.right.make_move(if self.moves < 3 { row } else { 777 }, col, player)
    }
}

#[test]
fn a_panic_or_an_error_is_charged_to_its_move_and_told_once() {
    quiet_panics();
    let referees = [
        (Function::of_referee::<Broken<true>>(), "panicked at move 3", "referee_tests.rs:"),
        (Function::of_referee::<Broken<false>>(), "returned an error at move 3", "777"),
    ];
    for (referee, sentence, text) in referees {
        let (suite, context) = (Suite::built_in(), Context::default());
        let judge = Judge::new(2).unwrap();
        let report = judge.run(&suite, &referee, Options::default(), &|| {}).unwrap();
        let has_three_moves = |entry: &&Entry| entry.load().unwrap().expected().len() >= 3;
        assert_eq!(report.counts().failed, suite.entries.iter().filter(has_three_moves).count());
        assert!(report.failures().all(|it| it.fault().unwrap().stage == Stage::Move(2)));
        let printed = listing(&report, &context) + &closing_screen(&report, &context);
        for words in [sentence, text] {
            assert_eq!(printed.matches(words).count(), 1, "{printed}");
        }
    }
}

#[test]
fn a_game_that_runs_past_the_limit_is_named_while_it_runs_and_still_passes() {
    let (sender, messages) = mpsc::channel::<String>();
    let messages = Mutex::new(messages);
    let stuck = "Still running after 0.01 s: cases/hidden/tiny/n1-x-wins-with-only-move.yaml";
    let waits_to_be_named = Function::of_games(|game| {
        if game.results() == [1] {
            let messages = messages.lock().unwrap();
            while messages.recv_timeout(Duration::from_secs(60)).unwrap() != stuck {}
        }
        game.results()
    });
    let ring = Box::new(move |message: &str| sender.send(message.to_owned()).unwrap());
    let judge = Judge::new(2).unwrap().with_alarm(Alarm { limit: Duration::from_millis(10), ring });
    let suite = Suite::built_in();
    let report = judge.run(&suite, &waits_to_be_named, Options::default(), &|| {}).unwrap();
    assert_eq!(report.counts().passed, suite.entries.len());
}
