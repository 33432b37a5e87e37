//! The whole measurement on made-up costs and a made-up clock, and the games that are timed.

use std::time::Duration;

use crate::notation::result_lines;
use crate::report::Context;
use crate::solution::{Answers, Cause, Fault, Halt, Outcome, Stage, TimedGame, TimedOutcome};
use crate::tools::complexity::{
    Curve, Doubt, Growth, Measurement, Point, SIZES, Shape, Timer, measure,
};
use crate::{Referee, ScanReferee, TicTacToe};

/// The nanoseconds of a timed move, given the game's shape and n. NaN stands for a wrong answer.
type Cost = fn(Shape, f64) -> f64;

struct FakeTimer {
    cost: Cost,
    /// How many times longer than its own time a game takes by the wall clock.
    load: f64,
    now: Duration,
    rng: fastrand::Rng,
}

impl Timer for FakeTimer {
    fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<TimedOutcome, Halt> {
        let is_its_shape = |shape: &Shape| {
            let own = shape.game(game.n);
            own.timed == game.timed && own.moves == game.moves
        };
        let shape = Shape::SPARSE.into_iter().find(is_its_shape).unwrap_or(Shape::FullBoard);
        let cost = (self.cost)(shape, game.n as f64);
        if cost.is_nan() {
            return Ok(TimedOutcome::default());
        }
        let usual_cost = (self.cost)(
            if shape.is_single_move() { Shape::SPARSE[0] } else { shape },
            game.n as f64,
        );
        let own_time =
            Duration::from_nanos(3_000_000 + (usual_cost * game.moves.len() as f64) as u64);
        self.now += own_time.min(limit).mul_f64(self.load);
        if own_time > limit {
            let cause = Cause::Time { limit, was_answering: false };
            let fault = Some(Fault { cause, stage: Stage::Unknown, report: String::new() });
            return Ok(TimedOutcome {
                outcome: Outcome { fault, ..Outcome::default() },
                time: None,
            });
        }
        // One play in ten is disturbed.
        let noise = if self.rng.u8(..10) == 0 { 3.0 } else { 1.0 + 0.02 * self.rng.f64() };
        let time = Duration::from_nanos((cost * noise * game.timed.len() as f64) as u64);
        let answers = Answers::from_output(&result_lines(&game.results()), game.moves.len());
        Ok(TimedOutcome { outcome: Outcome { answers, ..Outcome::default() }, time: Some(time) })
    }

    fn now(&self) -> Duration {
        self.now
    }
}

fn measured(cost: Cost, load: f64) -> (Measurement, Duration) {
    let mut timer = FakeTimer { cost, load, now: Duration::ZERO, rng: fastrand::Rng::with_seed(1) };
    (measure(&mut timer).unwrap(), timer.now)
}

fn only(shape: Shape, wanted: Shape, extra: f64) -> f64 {
    1000.0 + if shape == wanted { extra } else { 0.0 }
}

#[test]
fn a_flat_result_gives_the_cost_at_the_size_that_it_names() {
    let curve = |shape: Shape, points: &[(usize, f64)]| Curve {
        shape,
        points: points.iter().map(|&(n, ns_per_move)| Point { n, ns_per_move }).collect(),
    };
    let worst = curve(Shape::SPARSE[0], &[(48, 600.0), (100, 700.0), (400, 900.0)]);
    let cut_short = curve(Shape::WinningMove, &[(48, 500.0), (100, 500.0)]);
    let measurement = Measurement {
        growth: Growth::Flat,
        curves: vec![worst.clone(), cut_short],
        curve: worst,
        doubt: Doubt::NoClassFits,
        failed: None,
    };
    assert!(measurement.finding().ends_with("up to n = 100, where a move costs about 700 ns."));
}

#[test]
#[ignore = "long"]
fn each_design_gets_its_class_and_its_sentence_within_five_seconds() {
    use Growth::*;
    let designs: [(Cost, Growth, &str); 11] = [
        (|_, _| 900.0, Flat, "up to n = 400, where a move costs about 910 ns."),
        (|_, n| 60.0 * n.log2(), Flat, "no sign of a scan"),
        (|_, n| if n > 100.0 { f64::NAN } else { 20.0 }, Flat, "up to n = 100"),
        (|_, n| 900.0 + 100.0 * n, Linear, "times as much at n = "),
        (
            |shape, n| only(shape, Shape::SPARSE[3], 50.0 * n),
            Linear,
            "a column with both ends marked fills from the bottom",
        ),
        (|shape, n| only(shape, Shape::WinningMove, 50.0 * n), Linear, "when it wins"),
        (|shape, n| only(shape, Shape::MixedLine, 20.0 * n * n), Quadratic, "both players' marks"),
        (|_, n| 2000.0 + 0.15 * n * n, Quadratic, "n = 400"),
        (
            |shape, n| 500.0 * n + only(shape, Shape::FullBoard, 20.0 * n * n),
            Quadratic,
            "nearly full",
        ),
        (|_, n| 15_000.0 + 8.0 * n, Inconclusive, "The rise is small"),
        (|_, n| if n == 24.0 { f64::NAN } else { 20.0 }, Inconclusive, "uninitialised memory"),
    ];
    for (cost, growth, words) in designs {
        let (measurement, time) = measured(cost, 1.0);
        let message = measurement.message();
        assert!(measurement.growth == growth && message.contains(words), "{words}: {message}");
        assert!(time < Duration::from_secs(5), "{message}: {time:?}");
    }
}

#[test]
fn it_never_ends_in_an_empty_table() {
    let (busy, _) = measured(|_, n| 1000.0 * n, 300.0);
    assert_eq!((busy.growth, busy.curve.points.len()), (Growth::Inconclusive, 3));
    assert!(busy.notes().concat().contains("busy"));
    let (too_slow, _) = measured(|_, _| 1e8, 1.0);
    let screen = too_slow.human(&Context::default());
    assert!(screen.contains("too slow to time") && screen.lines().count() == 1, "{screen}");
}

#[test]
fn a_flat_result_ends_in_the_plain_answer_with_its_bound_above() {
    let screen = measured(|_, _| 900.0, 1.0).0.human(&Context::default());
    let last_lines: Vec<&str> = screen.lines().rev().take(2).collect();
    assert!(last_lines[0].ends_with("a move costs about 910 ns."), "{screen}");
    assert!(last_lines[1].starts_with("A scan that costs under 6"), "{screen}");
}

#[test]
#[ignore = "long"]
fn nothing_is_said_of_a_class_that_a_busy_machine_or_its_clock_kept_from_being_timed() {
    for load in [14.0, 100.0, 1000.0] {
        let (busy, _) = measured(|_, _| 900.0, load);
        let message = busy.message();
        assert!(busy.growth == Growth::Flat || message.contains("too few games"), "{message}");
    }
    let (unseen, _) = measured(|_, _| 0.0, 1.0);
    assert_eq!(unseen.growth, Growth::Inconclusive);
    assert!(unseen.message().contains("clock is too coarse"), "{}", unseen.message());
}

fn curve(costs: &[f64]) -> Curve {
    let points = SIZES.iter().zip(costs).map(|(&n, &ns_per_move)| Point { n, ns_per_move });
    Curve { shape: Shape::SPARSE[0], points: points.collect() }
}

#[test]
fn figures_decide_a_class_or_none() {
    use Growth::*;
    let curves: [(&str, &[f64], Growth); 17] = [
        ("Python's counters", &[786., 747., 730., 705., 775., 945.], Flat),
        ("one noisy size", &[200., 900., 200., 200., 200., 200.], Flat),
        ("a table that is resized", &[1554., 1523., 1570., 1667., 1649., 2697.], Flat),
        ("arrays sized for 100", &[5., 5., 5., 5.], Flat),
        ("cache misses", &[1.5, 1.5, 2., 3., 4.5, 7.], Flat),
        ("a scan", &[8., 14., 31., 72., 136., 267.], Linear),
        ("a scan behind a constant cost", &[312., 324., 348., 400., 500., 700.], Linear),
        ("a column that outgrows the cache", &[30., 25., 38., 58., 146., 552.], Linear),
        ("a board that is only written to", &[58., 27., 29., 32., 41., 58.], Flat),
        ("a board copied row by row", &[712., 1276., 4014., 10073., 25029.], Inconclusive),
        ("a noisy last size", &[4254., 4092., 4308., 7864.], Inconclusive),
        ("a scan within 100", &[40., 75., 150., 310.], Linear),
        ("a scan with a noisy size", &[12., 24., 48., 100., 450., 400.], Inconclusive),
        ("a bitboard", &[2118., 2262., 2598., 3949., 8652., 25839.], Quadratic),
        ("a whole board", &[141., 529., 2016., 8664., 35966.], Quadratic),
        ("small boards alone", &[100., 100., 100.], Inconclusive),
        ("nothing", &[], Inconclusive),
    ];
    for (design, costs, growth) in curves {
        assert_eq!(curve(costs).growth(), growth, "{design}");
    }
}

#[test]
fn a_single_move_is_not_put_in_a_worse_class_for_being_cold() {
    let winning_move = |costs| Curve { shape: Shape::WinningMove, ..curve(costs) }.growth();
    assert_eq!(winning_move(&[3880., 3269., 3358., 3326., 3999., 9655.]), Growth::Flat);
    assert_eq!(winning_move(&[30., 50., 70., 101., 180., 371.]), Growth::Linear);
    assert_eq!(winning_move(&[431., 421., 597., 819., 1512., 3846.]), Growth::Linear);
    assert_eq!(winning_move(&[60., 110., 290., 1050., 4050., 16050.]), Growth::Quadratic);
}

#[test]
fn a_full_board_tells_a_check_of_every_line_from_a_scan_of_a_set() {
    let decide = |full, sparse| curve(full).growth_beside(&curve(sparse));
    let sparse = [9938., 18837., 36561.];
    assert_eq!(decide(&[12950., 30524., 77692.], &sparse), Growth::Quadratic);
    assert_eq!(decide(&[12950., 30524.], &sparse), Growth::Inconclusive);
    assert_eq!(decide(&[11000., 21000., 41000.], &sparse), Growth::Linear);
    assert_eq!(decide(&[7000., 19000., 41000.], &[7000., 15000., 37000.]), Growth::Inconclusive);
    assert_eq!(decide(&[124., 182., 333., 1000.], &[137., 158., 237., 581.]), Growth::Linear);
    assert_eq!(decide(&[1790., 3963., 6588.], &[2251., 3476., 4542.]), Growth::Inconclusive);
    let too_cheap_for_every_cell = [100., 200., 500., 1500.];
    assert_eq!(decide(&too_cheap_for_every_cell, &[100., 140., 220., 400.]), Growth::Linear);
    let ordered_set = [2441., 4553., 10088., 23869.];
    assert_eq!(decide(&[2544., 5790., 17639., 54517.], &ordered_set), Growth::Inconclusive);
}

/// Never sees a win.
struct Idle;

impl Referee for Idle {
    fn new(_: usize) -> Result<Self, crate::BoardError> {
        Ok(Self)
    }

    fn make_move(
        &mut self,
        _: usize,
        _: usize,
        _: crate::Player,
    ) -> Result<Option<crate::Player>, crate::BoardError> {
        Ok(None)
    }
}

#[test]
fn each_timed_game_is_legal_alternates_and_is_won_by_its_last_move_alone() {
    for shape in Shape::SPARSE.into_iter().chain([Shape::FullBoard]) {
        for n in SIZES {
            let game = shape.game(n);
            let cells: std::collections::HashSet<_> =
                game.moves.iter().map(|mark| (mark.row, mark.col)).collect();
            assert_eq!(cells.len(), game.moves.len(), "{shape:?} at {n}");
            assert!(game.moves.windows(2).all(|pair| pair[0].player != pair[1].player));
            let is_right = |timed: TimedOutcome| timed.outcome.is_right(&game.results());
            assert!(is_right(game.time_by::<TicTacToe>()), "{shape:?} at {n}");
            assert!(n > 100 || is_right(game.time_by::<ScanReferee>()), "{shape:?} at {n}");
            assert!(!is_right(game.time_by::<Idle>()));
        }
    }
}
