use std::collections::HashSet;

use ttt_judge::Player::{O, X};
use ttt_judge::*;

#[derive(Default)]
struct Census {
    x_wins: usize,
    o_wins: usize,
    draws: usize,
    final_boards: HashSet<Vec<Option<Player>>>,
}

type Referees = (TicTacToe, ScanReferee, RegexReferee);

fn explore(game: &Game, referees: &Referees, player: Player, census: &mut Census) {
    for (row, col) in (0..9).map(|cell| (cell / 3, cell % 3)) {
        let mut game = game.clone();
        if game.play(Move { row, col, player }).is_err() {
            continue;
        }
        let mut referees = referees.clone();
        let winner = referees.0.make_move(row, col, player).unwrap();
        assert_eq!(referees.1.make_move(row, col, player), Ok(winner), "{game:?}");
        assert_eq!(referees.2.make_move(row, col, player), Ok(winner), "{game:?}");
        match (game.status(), winner) {
            (Status::Unfinished, None) => {
                explore(&game, &referees, player.other(), census);
                continue;
            }
            (Status::Draw, None) => census.draws += 1,
            (Status::Won { player: X, .. }, Some(X)) => census.x_wins += 1,
            (Status::Won { player: O, .. }, Some(O)) => census.o_wins += 1,
            disagreement => panic!("{disagreement:?} in {game:?}"),
        }
        census.final_boards.insert((0..9).map(|cell| game.at(cell / 3, cell % 3)).collect());
    }
}

#[test]
#[ignore = "long"]
fn the_referees_agree_on_every_alternating_3x3_game_and_the_counts_are_the_known_ones() {
    let referees = (Referee::new(3).unwrap(), Referee::new(3).unwrap(), Referee::new(3).unwrap());
    let mut census = Census::default();
    explore(&Game::new(3).unwrap(), &referees, X, &mut census);
    assert_eq!((census.x_wins, census.o_wins, census.draws), (131_184, 77_904, 46_080));
    assert_eq!(census.final_boards.len(), 958);
}

fn refuses_what_is_out_of_range<R: Referee>() {
    assert_eq!(R::new(0).err(), Some(BoardError::Size(0)));
    assert_eq!(R::new(usize::MAX).err(), Some(BoardError::Size(usize::MAX)));
    let mut referee = R::new(2).unwrap();
    for (row, col) in [(0, 2), (2, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(referee.make_move(row, col, X), Err(BoardError::OffBoard { row, col, n: 2 }));
    }
    assert_eq!(referee.make_move(0, 0, X), Ok(None));
    assert_eq!(referee.make_move(0, 1, X), Ok(Some(X)));
}

#[test]
fn out_of_range_use_is_an_error_that_changes_nothing() {
    refuses_what_is_out_of_range::<TicTacToe>();
    refuses_what_is_out_of_range::<ScanReferee>();
    refuses_what_is_out_of_range::<RegexReferee>();
}

fn wins_the_last_row<R: Referee>(n: usize) {
    let mut referee = R::new(n).unwrap();
    let first_win = (0..n).find(|&col| referee.make_move(n - 1, col, O).unwrap().is_some());
    assert_eq!(first_win, Some(n - 1));
}

#[test]
fn referees_go_beyond_the_size_of_cases() {
    wins_the_last_row::<TicTacToe>(1_000_000);
    wins_the_last_row::<ScanReferee>(1_000);
    wins_the_last_row::<RegexReferee>(10_000);
}

#[test]
fn a_game_names_every_line_that_the_winning_move_completes() {
    let cells = [(0, 0), (2, 2), (0, 2), (2, 0), (1, 1)];
    let game = Game::from_moves(3, cells.map(|(row, col)| Move { row, col, player: O })).unwrap();
    let lines = vec![Line::Diagonal, Line::AntiDiagonal];
    assert_eq!(game.status(), Status::Won { player: O, lines });
    assert_eq!(game.results(), [0, 0, 0, 0, 2]);
}
