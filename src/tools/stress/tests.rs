use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use crate::judge::{Judge, Verdict};
use crate::referee::results_by;
use crate::solution::Function;
use crate::suite::Suite;
use crate::tools::bugs::{wrong_in_any_play, wrong_only_out_of_turn};
use crate::tools::stress::{Search, SearchResult, Settings};
use crate::{Game, Player, RegexReferee, TicTacToe};

use crate::tools::bugs::named;

fn settings(seed: u64) -> Settings {
    Settings {
        seed,
        games: None,
        max_n: 100,
        alternating: false,
        plays_suite: true,
        shrink_time: Duration::from_secs(600),
        shrink_moves: usize::MAX,
        time_if_slow: None,
    }
}

fn search(solution: &Function, settings: Settings) -> SearchResult {
    Search::new(settings).run(&Judge::new(0).unwrap(), solution, &|| {}).unwrap()
}

fn verdict(solution: &Function, settings: Settings) -> Verdict {
    search(solution, settings).1.map_or(Verdict::Accepted, |failure| failure.verdict())
}

fn shrunk(solution: &Function, settings: Settings) -> Game {
    let (record, failure) = search(solution, settings);
    assert!(record.is_shrunk());
    failure.unwrap().game().clone()
}

fn size(game: &Game) -> (usize, usize) {
    (game.n(), game.moves().len())
}

#[test]
#[ignore = "long"]
fn every_wrong_referee_is_found() {
    // These only search: some need thousands of moves, which take long to prove minimal.
    // `audit` counts on finding each without the suite.
    let settings = Settings { shrink_time: Duration::ZERO, plays_suite: false, ..settings(1) };
    for referee in wrong_in_any_play().into_iter().chain(wrong_only_out_of_turn()) {
        let (name, solution) = (referee.name(), referee.solution());
        assert_eq!(verdict(&solution, settings), Verdict::WrongAnswer, "{name}");
    }
    for referee in wrong_in_any_play() {
        let (name, solution) = (referee.name(), referee.solution());
        let settings = Settings { alternating: true, ..settings };
        assert_eq!(verdict(&solution, settings), Verdict::WrongAnswer, "{name}, alternating");
    }
}

#[test]
#[ignore = "long"]
fn known_minima_are_reached_from_any_seed() {
    let minima = [
        ("else if between the diagonals", (3, 3)),
        ("no abs, so O never wins", (1, 1)),
        ("marks weigh 1 and 10", (11, 2)),
        ("a line is kept in 64 bits", (65, 64)),
        ("a mask overflows at exactly n = 64", (64, 64)),
    ];
    for (name, minimum) in minima {
        for seed in 0..6 {
            assert_eq!(size(&shrunk(&named(name), settings(seed))), minimum, "{name}, seed {seed}");
        }
    }
}

#[test]
fn a_win_at_every_cell_of_every_line_is_tried_early() {
    for (alternating, ways_to_win) in [(false, 952), (true, 940)] {
        let wins = Mutex::new(HashSet::new());
        let recorder = Function::of_games(|game| {
            if let ([line], ..=8) = (game.winning_lines(), game.n()) {
                wins.lock().unwrap().insert((game.n(), *line, game.moves().next_back()));
            }
            game.results()
        });
        search(&recorder, Settings { games: Some(1060), alternating, ..settings(1) });
        // All the lines of a 1 × 1 board are completed together, so those games are not counted.
        assert_eq!(wins.lock().unwrap().len(), ways_to_win);
    }
}

#[test]
#[ignore = "long"]
fn a_complete_search_plays_each_game_of_the_suite_that_its_settings_allow() {
    let moves_of = |game: &Game| (game.n(), Vec::from_iter(game.moves()));
    let suite = Suite::built_in().entries.into_iter().map(|entry| entry.load().unwrap());
    let suite: Vec<Game> = suite.map(|case| case.game().clone()).collect();
    for (seed, max_n, alternating) in [(1, 100, false), (2, 40, true), (3, 2, false), (4, 1, true)]
    {
        let is_allowed = |game: &Game| game.n() <= max_n && (!alternating || game.alternates());
        let unplayed: HashSet<_> = suite.iter().filter(|it| is_allowed(it)).map(moves_of).collect();
        let (all, unplayed) = (unplayed.len(), Mutex::new(unplayed));
        let recorder = Function::of_games(|game| {
            assert!(is_allowed(game));
            unplayed.lock().unwrap().remove(&moves_of(game));
            game.results()
        });
        let (record, failure) =
            search(&recorder, Settings { max_n, alternating, ..settings(seed) });
        assert!(failure.is_none() && unplayed.lock().unwrap().is_empty());
        let covered = record.covered();
        assert!(covered.contains(&format!("played {all} of the {all} games")), "{covered}");
    }
}

/// Right, but for taking these cells of one board for a line of `player`'s.
fn with_false_line(n: usize, cells: &[(usize, usize)], player: Player) -> Function<'_> {
    Function::of_games(move |game| {
        let (mut results, mut held) = (game.results(), 0);
        for (result, mark) in results.iter_mut().zip(game.moves()) {
            if game.n() == n && mark.player == player && cells.contains(&(mark.row, mark.col)) {
                held += 1;
                if held == cells.len() {
                    *result = player.number();
                }
            }
        }
        results
    })
}

#[test]
#[ignore = "long"]
fn a_set_of_cells_that_passes_for_a_line_is_found_and_shrunk() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (alternating, sizes) in [(false, 4..=8), (true, 4..=6)] {
        for n in sizes {
            let mut cells: Vec<_> = (0..n * n).map(|index| (index / n, index % n)).collect();
            // Among the hardest to hold: all but one cell of a diagonal, and one more.
            let nearly_a_line: Vec<_> =
                (1..n).map(|index| (index, index)).chain([(1, 2)]).collect();
            rng.shuffle(&mut cells);
            for (set, player) in [(&nearly_a_line[..], Player::O), (&cells[..n], Player::X)] {
                let settings = Settings { alternating, ..settings(rng.u64(..)) };
                let game = shrunk(&with_false_line(n, set, player), settings);
                let most_moves = if alternating { 2 * n } else { n };
                assert!(game.n() == n && game.moves().len() <= most_moves, "{set:?}: {game:?}");
            }
        }
    }
}

#[test]
#[ignore = "long"]
fn no_single_move_can_be_dropped_from_the_result() {
    // Misses wins late in long games, so the crowd is what matters.
    let play = |game: &Game| {
        game.results()
            .into_iter()
            .enumerate()
            .map(|(index, result)| if index < 300 { result } else { 0 })
            .collect::<Vec<u8>>()
    };
    let game = shrunk(&Function::of_games(play), settings(2));
    assert_ne!(play(&game), game.results());
    assert_eq!(game.moves().len(), 301);
    for dropped in 0..game.moves().len() {
        let moves = game.moves().enumerate().filter(|(index, _)| *index != dropped);
        let shorter = Game::from_moves(game.n(), moves.map(|(_, mark)| mark));
        assert!(
            shorter.ok().is_none_or(|game| play(&game) == game.results()),
            "move {dropped} is spare"
        );
    }
}

#[test]
#[ignore = "long"]
fn alternating_holds_in_search_and_shrinking() {
    let alternating = |seed| Settings { alternating: true, ..settings(seed) };
    for referee in wrong_only_out_of_turn() {
        let (name, solution) = (referee.name(), referee.solution());
        let settings = Settings { games: Some(3000), ..alternating(3) };
        assert_eq!(verdict(&solution, settings), Verdict::Accepted, "{name}");
    }
    for (name, moves) in [
        ("no abs, so O never wins", 6),
        ("else if between the diagonals", 6),
        ("marks weigh 1 and 10", 4),
    ] {
        for seed in 0..6 {
            let game = shrunk(&named(name), alternating(seed));
            assert!(game.alternates(), "{name}, seed {seed}");
            assert!(game.moves().len() <= moves, "{name}, seed {seed}: {:?}", size(&game));
        }
    }
}

#[test]
#[ignore = "long"]
fn right_referees_raise_no_alarm() {
    let counters = Function::of_games(|game| results_by::<TicTacToe>(game).unwrap());
    assert_eq!(verdict(&counters, settings(4)), Verdict::Accepted);
    let regex = Function::of_games(|game| results_by::<RegexReferee>(game).unwrap());
    assert_eq!(verdict(&regex, Settings { games: Some(200), ..settings(4) }), Verdict::Accepted);
}

#[test]
#[ignore = "long"]
fn even_a_very_short_search_reaches_the_largest_board_and_no_further() {
    for (max_n, games) in [(100, 1), (100, 7), (100, 100), (40, 9)] {
        let settings = Settings { games: Some(games), max_n, ..settings(5) };
        let wrong_from = |n: usize| {
            Function::of_games(move |game| {
                if game.n() >= n { vec![7; game.moves().len()] } else { game.results() }
            })
        };
        assert_eq!(size(&shrunk(&wrong_from(max_n), settings)), (max_n, 1));
        assert_eq!(verdict(&wrong_from(max_n + 1), settings), Verdict::Accepted);
    }
}
