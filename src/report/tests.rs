//! The replays and the rules for stopping, on a made-up class that needs no clock.

use std::time::Duration;

use crate::Game;
use crate::advice::{Subject, Target};
use crate::judge::{Judge, Options, Replays, SuiteReport, Verdict};
use crate::report::{Context, Rerun, closing_screen};
use crate::solution::*;
use crate::suite::Suite;

/// What it does with a game, given its mode and how many games its process has played.
type Behaviour = fn(&Game, Mode, usize) -> Deed;

enum Deed {
    Right,
    AnswersZero,
    /// At its first move.
    Stops(Cause),
    /// It runs out of time at its last move.
    StopsLate,
}

struct FakeClass(Behaviour);

struct FakeProcess {
    behaviour: Behaviour,
    mode: Mode,
    games: usize,
}

impl Solution for FakeClass {
    fn runner(&self, mode: Mode) -> Box<dyn Runner + '_> {
        Box::new(FakeProcess { behaviour: self.0, mode, games: 0 })
    }

    fn hosting(&self) -> Hosting {
        Hosting::SharedProcess
    }

    fn can_be_muted(&self) -> bool {
        true
    }

    fn has_sanitizer(&self) -> bool {
        true
    }
}

impl Runner for FakeProcess {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let (results, fault) = match (self.behaviour)(game, self.mode, self.games) {
            Deed::Right => (game.results(), None),
            Deed::AnswersZero => (vec![0; game.moves().len()], None),
            Deed::Stops(cause) => {
                (Vec::new(), Some(Fault { cause, stage: Stage::Move(0), report: String::new() }))
            }
            Deed::StopsLate => {
                let last = game.moves().len() - 1;
                let fault =
                    Fault { cause: OUT_OF_TIME, stage: Stage::Move(last), report: String::new() };
                (vec![0; last], Some(fault))
            }
        };
        self.games = if fault.is_some() { 0 } else { self.games + 1 };
        let output = crate::notation::result_lines(&results);
        let answers = Answers::from_output(&output, results.len());
        let is_muted = self.mode.printing == Printing::Muted;
        Ok(Outcome { answers, fault, is_muted, ..Outcome::default() })
    }

    fn keeps_process(&self) -> bool {
        self.games > 0
    }
}

const OUT_OF_TIME: Cause = Cause::Time { limit: Duration::from_secs(3), was_answering: true };
const TOO_SLOW: Deed = Deed::Stops(OUT_OF_TIME);

fn crash() -> Cause {
    Cause::Crash("threw an error".to_owned())
}

fn judged(behaviour: Behaviour, check: impl Fn(&SuiteReport, &str)) {
    let suite = Suite::built_in();
    let judge = Judge::new(2).unwrap();
    let report = judge.run(&suite, &FakeClass(behaviour), Options::default(), &|| {}).unwrap();
    let target = Target { subject: Subject::Class("a.py".into()), ..Target::default() };
    let rerun = Rerun { target, ..Rerun::default() };
    let context = Context { is_class: true, rerun: Some(rerun), ..Context::default() };
    check(&report, &closing_screen(&report, &context));
}

fn floods(game: &Game, mode: Mode) -> bool {
    game.n() > 20 && game.moves().len() > 1 && mode.printing == Printing::Capped
}

#[test]
fn a_class_that_floods_is_muted_and_the_report_says_so() {
    let logs: Behaviour =
        |game, mode, _| if floods(game, mode) { Deed::Stops(Cause::Flood) } else { Deed::Right };
    judged(logs, |report, screen| {
        assert_eq!(report.verdict(), Verdict::Accepted);
        let large = report.results.iter().filter(|result| result.n() > Some(20)).count();
        // A process that has been muted stays so, also for any smaller game that follows.
        assert!((large..report.results.len()).contains(&report.muted()), "{screen}");
        assert!(screen.contains(&format!("muted in {} games", report.muted())), "{screen}");
    });
}

#[test]
fn a_class_that_relies_on_its_printing_code_is_not_failed_by_muting() {
    let relies: Behaviour = |game, mode, _| match mode.printing {
        _ if floods(game, mode) => Deed::Stops(Cause::Flood),
        Printing::Muted => Deed::AnswersZero,
        _ => Deed::Right,
    };
    judged(relies, |report, _| assert_eq!(report.verdict(), Verdict::Accepted));
}

#[test]
fn a_crash_that_muting_causes_gives_way_to_what_happens_loud() {
    let too_slow_loud: Behaviour = |game, mode, _| match mode.printing {
        _ if floods(game, mode) => Deed::Stops(Cause::Flood),
        Printing::Muted => Deed::Stops(crash()),
        _ if game.n() > 20 => Deed::StopsLate,
        _ => Deed::Right,
    };
    judged(too_slow_loud, |report, screen| {
        assert!(report.counts().failed > 0, "{screen}");
        assert!(report.failures().all(|it| it.verdict() == Verdict::TimeLimit), "{screen}");
    });
}

#[test]
fn a_crash_that_muting_hides_counts_if_the_first_move_shows_it_alone() {
    let crashes_loud: Behaviour = |game, mode, _| match mode.printing {
        Printing::Muted => Deed::Right,
        _ if game.n() == 100 => Deed::Stops(crash()),
        _ if floods(game, mode) => Deed::Stops(Cause::Flood),
        _ => Deed::Right,
    };
    judged(crashes_loud, |report, screen| {
        let largest = report.results.iter().filter(|result| result.n() == Some(100)).count();
        assert_eq!(report.verdict(), Verdict::RuntimeError);
        assert_eq!(report.counts().failed, largest, "{screen}");
    });

    let is_only_slow_loud: Behaviour = |game, mode, _| match mode.printing {
        Printing::Capped if game.n() > 20 && game.moves().len() == 1 => TOO_SLOW,
        _ if floods(game, mode) => Deed::Stops(Cause::Flood),
        _ => Deed::Right,
    };
    judged(is_only_slow_loud, |report, _| assert_eq!(report.verdict(), Verdict::Accepted));

    let needs_whole_games: Behaviour = |game, mode, games| match mode.printing {
        Printing::Capped if games > 0 && game.n() > 20 && game.moves().len() == 1 => {
            Deed::Stops(crash())
        }
        _ if floods(game, mode) => Deed::Stops(Cause::Flood),
        _ => Deed::Right,
    };
    judged(needs_whole_games, |report, _| assert_eq!(report.verdict(), Verdict::Accepted));
}

#[test]
fn memory_that_only_the_sanitizer_needs_is_not_counted() {
    let large: Behaviour = |game, mode, _| match mode.memory {
        Memory::Sanitized if game.n() == 100 => Deed::Stops(Cause::Memory { mib: 64 }),
        _ => Deed::Right,
    };
    judged(large, |report, _| assert_eq!(report.verdict(), Verdict::Accepted));
}

#[test]
fn a_time_out_is_put_down_to_printing_only_after_a_flood() {
    let prints: Behaviour = |game, mode, _| match game.moves().len() {
        _ if floods(game, mode) => Deed::Stops(Cause::Flood),
        5000.. => TOO_SLOW,
        _ => Deed::Right,
    };
    judged(prints, |_, screen| assert!(screen.contains("It printed heavily"), "{screen}"));

    let scans: Behaviour =
        |game, _, _| if game.moves().len() > 5000 { TOO_SLOW } else { Deed::Right };
    judged(scans, |report, screen| {
        assert!(screen.contains("slow on large boards") && !screen.contains("printed"), "{screen}");
        assert!(screen.contains("complexity --solution a.py"));
        assert!(
            report.counts().failed == 1 && screen.contains("Stopped at that time-out"),
            "{screen}"
        );
    });
}

#[test]
fn a_slow_class_still_shows_its_smallest_wrong_answer() {
    let slow_and_wrong: Behaviour = |game, _, _| match game.n() {
        _ if game.moves().len() > 1000 => TOO_SLOW,
        90.. => Deed::AnswersZero,
        _ => Deed::Right,
    };
    judged(slow_and_wrong, |report, screen| {
        let shown = report.example().unwrap().result.failure().unwrap();
        assert_eq!((shown.verdict(), shown.game().n()), (Verdict::WrongAnswer, 90));
        assert!(screen.contains("One of "), "{screen}");
    });
}

#[test]
#[ignore = "long"]
fn a_shown_failure_says_what_it_depends_on() {
    let behaviours: [(Behaviour, Replays); 3] = [
        (|_, _, _| Deed::AnswersZero, Replays::FailsAlone),
        (
            |_, _, games| if games > 30 { Deed::AnswersZero } else { Deed::Right },
            Replays::NeedsEarlierGames,
        ),
        (
            |_, mode, _| {
                if mode.memory == Memory::Zeroed { Deed::Right } else { Deed::AnswersZero }
            },
            Replays::PassesWithZeroedMemory,
        ),
    ];
    for (behaviour, finding) in behaviours {
        judged(behaviour, |report, _| {
            let shown = report.example().unwrap().result.failure().unwrap();
            assert_eq!(shown.replays(), finding);
            assert_eq!(shown.fails_alone(), finding != Replays::NeedsEarlierGames);
        });
    }
}
