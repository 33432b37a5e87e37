//! A game as text, read and written.

mod lexer;
pub mod parser;

pub use lexer::whole_number;

use std::fmt::Write;

use crate::game::{Game, IllegalGame, Move, Player};
use crate::text::{TextError, count, line_at};
use parser::{At, Script, Triple};

/// Reads a game in any of the three notations. An answer pasted after it is ignored.
pub fn read_game(text: &str) -> Result<Game, TextError> {
    parser::script(text)
        .and_then(|script| play_script(&script))
        .map_err(|error| locate(text, error))
}

/// As [`read_game`], but refuses a pasted answer that the rules contradict.
pub fn read_game_checking_answer(text: &str) -> Result<Game, TextError> {
    let checked = parser::script(text).and_then(|script| {
        let game = play_script(&script)?;
        script.answer.map_or(Ok(()), |answer| check_answer(&game, &answer))?;
        Ok(game)
    });
    checked.map_err(|error| locate(text, error))
}

fn locate(text: &str, error: At<String>) -> TextError {
    TextError::new(Some(line_at(text, error.offset)), error.value)
}

fn play_script(script: &Script) -> Result<Game, At<String>> {
    play_triples(script.n.value, script.moves.iter().map(|mark| mark.value)).map_err(
        |(index, rule)| {
            let mark = index.and_then(|index| script.moves.get(index));
            At { offset: mark.map_or(script.n.offset, |mark| mark.offset), value: rule.to_string() }
        },
    )
}

fn check_answer(game: &Game, answer: &At<Vec<At<i64>>>) -> Result<(), At<String>> {
    let results = game.results();
    if answer.value.len() != results.len() {
        let given = count(answer.value.len(), "result");
        let needed = count(results.len(), "move");
        let value = format!("the pasted answer has {given}, but the game has {needed}");
        return Err(At { offset: answer.offset, value });
    }
    for (number, (pasted, result)) in (1..).zip(answer.value.iter().zip(results)) {
        if pasted.value != i64::from(result) {
            let value = format!(
                "the pasted answer has {} for move {number}, but by the rules it returns {result}",
                pasted.value
            );
            return Err(At { offset: pasted.offset, value });
        }
    }
    Ok(())
}

/// Plays unchecked numbers. An error carries the index of the move at fault, if it is a move.
pub fn play_triples(
    n: i64,
    triples: impl Iterator<Item = Triple>,
) -> Result<Game, (Option<usize>, IllegalGame)> {
    let size = usize::try_from(n).map_err(|_| IllegalGame::Size(n));
    let mut game = size.and_then(Game::new).map_err(|rule| (None, rule))?;
    for (index, [row, col, player]) in triples.enumerate() {
        let number = index + 1;
        let outcome = match (usize::try_from(row), usize::try_from(col), player) {
            (Ok(row), Ok(col), 1) => game.play(Move { row, col, player: Player::X }),
            (Ok(row), Ok(col), 2) => game.play(Move { row, col, player: Player::O }),
            (Ok(_), Ok(_), _) => Err(IllegalGame::UnknownPlayer { number, player }),
            _ => Err(IllegalGame::OffBoard { number, row, col, n: game.n() }),
        };
        outcome.map_err(|rule| (Some(index), rule))?;
    }
    Ok(game)
}

/// `n` and the number of moves, then `row col player` on each line.
pub fn as_lines(game: &Game) -> String {
    let mut text = format!("{} {}\n", game.n(), game.moves().len());
    write_moves(&mut text, game.moves(), "", "\n");
    text
}

/// Appends `row col player` for each move, between a prefix and a suffix.
pub fn write_moves(
    text: &mut String,
    moves: impl Iterator<Item = Move>,
    prefix: &str,
    suffix: &str,
) {
    for Move { row, col, player } in moves {
        let _ = write!(text, "{prefix}{row} {col} {}{suffix}", player.number());
    }
}

/// `TicTacToe(2); move(0,0,1), …`, up to `limit` moves.
pub fn as_calls(game: &Game, limit: usize) -> String {
    let call = |Move { row, col, player }| format!("move({row},{col},{})", player.number());
    let calls: Vec<String> = game.moves().take(limit).map(call).collect();
    format!("TicTacToe({}); {}", game.n(), calls.join(", "))
}

/// One result a line.
pub fn result_lines(results: &[u8]) -> String {
    let mut text = String::with_capacity(2 * results.len());
    for result in results {
        // Formatting would take longer than the move, and nearly every result is 0.
        match result {
            0 => text.push_str("0\n"),
            _ => _ = writeln!(text, "{result}"),
        }
    }
    text
}
