//! The decision on fixed figures, so that no test reads a clock, and the games that are timed.

use ttt_judge::complexity::{Growth, Point, SIZES, Shape};
use ttt_judge::solution::TimedOutcome;
use ttt_judge::{Referee, ScanReferee, TicTacToe};

fn points(costs: &[f64]) -> Vec<Point> {
    SIZES.iter().zip(costs).map(|(&n, &ns_per_move)| Point { n, ns_per_move }).collect()
}

#[test]
fn figures_decide_a_class_or_none() {
    use Growth::*;
    let curves: [(&str, &[f64], Growth); 12] = [
        ("counters", &[209., 183., 185., 195., 194., 217.], Flat),
        ("one noisy size", &[200., 900., 200., 200., 200., 200.], Flat),
        ("a table that is resized", &[1554., 1523., 1570., 1667., 1649., 2697.], Flat),
        ("arrays sized for 100", &[5., 5., 5., 5.], Flat),
        ("a scan", &[8., 14., 31., 72., 136., 267.], Linear),
        ("a scan behind a constant cost", &[312., 324., 348., 400., 500., 700.], Inconclusive),
        ("a scan within 100", &[40., 75., 150., 310.], Linear),
        ("a slow rise", &[297., 299., 320., 352., 441., 530.], Inconclusive),
        ("cache misses", &[1.5, 1.5, 2., 3., 4.5, 7.], Inconclusive),
        ("a whole board", &[141., 529., 2016., 8664., 35966.], Quadratic),
        ("small boards alone", &[100., 100., 100.], Inconclusive),
        ("nothing", &[], Inconclusive),
    ];
    for (design, costs, growth) in curves {
        assert_eq!(Growth::of(&points(costs)), growth, "{design}");
    }
    assert_eq!(Growth::of(&points(&[0.; 6])), Inconclusive);
}

#[test]
fn a_full_board_tells_a_check_of_every_line_from_a_scan_of_a_set() {
    let decide = |full, sparse| Growth::given_full_boards(&points(full), &points(sparse));
    assert_eq!(decide(&[12950., 30524.], &[9938., 18837., 36561.]), Growth::Inconclusive);
    let at_half_speed = [43299., 80066., 159718.];
    assert_eq!(decide(&[27823., 63268., 167924.], &at_half_speed), Growth::Quadratic);
    let ordered_set = [2441., 4553., 10088., 23869., 55203.];
    assert_eq!(decide(&[2544., 5790., 17639., 54517.], &ordered_set), Growth::Inconclusive);
    assert_eq!(decide(&[], &[9938., 18837., 36561.]), Growth::Inconclusive);
    assert_eq!(decide(&[12950., 30524., 77692.], &[9938., 18837., 36561.]), Growth::Quadratic);
    assert_eq!(
        decide(&[1836., 3424., 7537., 18455.], &[1667., 2820., 5159., 11520.]),
        Growth::Linear
    );
}

/// Never sees a win.
struct Idle;

impl Referee for Idle {
    fn new(_: usize) -> Result<Self, ttt_judge::BoardError> {
        Ok(Self)
    }

    fn make_move(
        &mut self,
        _: usize,
        _: usize,
        _: ttt_judge::Player,
    ) -> Result<Option<ttt_judge::Player>, ttt_judge::BoardError> {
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
