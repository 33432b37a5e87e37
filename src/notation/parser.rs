//! The grammar of game text. It yields plain numbers; whether they make a legal game comes later.

use super::lexer::{Lexer, Token};
use crate::game::Game;
use crate::text::{clip, count};

/// A full board of the largest size.
const MAX_MOVES: usize = Game::MAX_N * Game::MAX_N;

const CONSTRUCTOR: Token<'_> = Token::Word("TicTacToe");
const FULL_STOP: Token<'_> = Token::Word(".");
const MOVE: Token<'_> = Token::Word("move");

pub const PLAYERS_ARE_NUMBERS: &str = "write 1 for X and 2 for O";

/// A value and the byte offset where it was written.
#[derive(Debug)]
pub struct At<T> {
    pub offset: usize,
    pub value: T,
}

/// Row, column and player, unchecked.
pub type Triple = [i64; 3];
pub type Parsed<T> = Result<T, At<String>>;

pub(super) struct Script {
    pub(super) n: At<i64>,
    pub(super) moves: Vec<At<Triple>>,
    /// The answer pasted after the game.
    pub(super) answer: Option<At<Vec<At<i64>>>>,
}

/// Refuses a list that is already as long as any game.
pub fn check_room<T>(list: &[T]) -> Result<(), String> {
    match list.len() {
        MAX_MOVES.. => Err("too long: a game has at most 10,000 moves".to_owned()),
        _ => Ok(()),
    }
}

/// A whole game in any notation.
pub(super) fn script(text: &str) -> Parsed<Script> {
    let mut parser = Parser(Lexer::new(text));
    parser.skip_title();
    parser.0.eat(Token::Word("input"));
    let (n, moves) = match parser.0.token {
        Token::Number(_) => parser.counted_game()?,
        Token::Open => parser.array_game()?,
        _ => parser.call_game()?,
    };
    parser.0.eat(FULL_STOP);
    let offset = parser.0.offset;
    let labelled = parser.0.eat(Token::Word("expected")) | parser.0.eat(Token::Word("output"));
    let answer = if labelled || parser.0.token == Token::Open {
        Some(At { offset, value: parser.results(true)? })
    } else {
        None
    };
    parser.0.eat(FULL_STOP);
    if !parser.0.eat(Token::Word("explanation")) {
        parser.expect(Token::End, "a move, the answer or the end of the game")?;
    }
    Ok(Script { n, moves, answer })
}

/// Moves alone, as calls or as lines of `row col player`. Messages number them from `first`.
pub fn moves(text: &str, first: usize) -> Parsed<Vec<At<Triple>>> {
    let mut parser = Parser(Lexer::new(text));
    let moves = parser.moves(first)?;
    parser.expect(Token::End, "a move such as `0 0 1` or `move(0, 0, 1)`")?;
    Ok(moves)
}

/// Results alone.
pub fn results(text: &str) -> Parsed<Vec<At<i64>>> {
    let mut parser = Parser(Lexer::new(text));
    let results = parser.results(false)?;
    parser.expect(Token::End, "a result: 0, 1 or 2")?;
    Ok(results)
}

/// Makes move `number` of however many values were written for it.
pub fn triple(values: &[i64], number: usize) -> Result<Triple, String> {
    values.try_into().map_err(|_| {
        let found = count(values.len(), "number");
        format!("move {number} has {found}, but needs three: row, col and player")
    })
}

struct Parser<'a>(Lexer<'a>);

type SizeAndMoves = (At<i64>, Vec<At<Triple>>);

impl Parser<'_> {
    /// `Example 2:`, as problem pages print it.
    fn skip_title(&mut self) {
        let has_title = self.0.eat(Token::Word("example"));
        if has_title && !self.0.starts_line && matches!(self.0.token, Token::Number(_)) {
            self.0.advance();
        }
    }

    /// `2 3`, then a line of `row col player` for each move.
    fn counted_game(&mut self) -> Parsed<SizeAndMoves> {
        let offset = self.0.offset;
        let error = |message: String| Err(At { offset, value: message });
        let mut first_line = Parser(self.0.clone());
        if first_line.line().len() % 3 != 2 {
            return error("the first line must hold n and the number of moves".to_owned());
        }
        let n = self.number()?;
        let announced = self.number()?.value;
        let moves = self.moves(1)?;
        if i64::try_from(moves.len()) == Ok(announced) {
            return Ok((n, moves));
        }
        if matches!(self.0.token, Token::Word(word) if !is_label(word)) {
            return Err(self.unexpected("a move"));
        }
        error(format!(
            "the first line announces {announced} moves, but the game has {}",
            moves.len()
        ))
    }

    /// `TicTacToe(2); move(0,0,1), …`
    fn call_game(&mut self) -> Parsed<SizeAndMoves> {
        self.expect(CONSTRUCTOR, "a game such as `TicTacToe(3); move(0, 0, 1)`")?;
        Ok((self.size()?, self.moves(1)?))
    }

    /// `["TicTacToe","move",…]`, then `[[2],[0,0,1],…]`.
    fn array_game(&mut self) -> Parsed<SizeAndMoves> {
        let offset = self.0.offset;
        self.0.advance();
        self.expect(CONSTRUCTOR, "\"TicTacToe\" first in the list of calls")?;
        let mut calls = 0;
        while self.0.eat(MOVE) {
            calls += 1;
        }
        self.expect(Token::Close, "\"move\" or `]`")?;
        self.expect(Token::Open, "the list of arguments")?;
        let n = self.size()?;
        let mut moves = Vec::new();
        while self.0.token == Token::Open {
            let offset = self.0.offset;
            let number = moves.len() + 1;
            push(&mut moves, offset, triple(&self.arguments()?, number))?;
        }
        self.expect(Token::Close, "`[row, col, player]` or `]`")?;
        if calls != moves.len() {
            let value = format!(
                "the calls name {}, but the arguments give {}",
                count(calls, "move"),
                moves.len()
            );
            return Err(At { offset, value });
        }
        Ok((n, moves))
    }

    fn moves(&mut self, first: usize) -> Parsed<Vec<At<Triple>>> {
        let mut moves = Vec::new();
        loop {
            let offset = self.0.offset;
            if self.0.eat(MOVE) {
                let mark = triple(&self.arguments()?, first + moves.len());
                push(&mut moves, offset, mark)?;
            } else if matches!(self.0.token, Token::Number(_)) {
                let line = self.line();
                let is_whole = line.len().is_multiple_of(3);
                if !is_whole && !self.0.starts_line && matches!(self.0.token, Token::Word(_)) {
                    return Err(self.unexpected("a whole number"));
                }
                // A line holds several moves when a shell or YAML has joined the lines.
                for values in line.chunks(if is_whole { 3 } else { line.len() }) {
                    let mark = triple(values, first + moves.len());
                    push(&mut moves, offset, mark)?;
                }
            } else {
                return Ok(moves);
            }
        }
    }

    fn results(&mut self, may_start_with_null: bool) -> Parsed<Vec<At<i64>>> {
        let bracketed = self.0.eat(Token::Open);
        if may_start_with_null && !self.0.eat(Token::Word("null")) {
            self.0.eat(Token::Word("None"));
        }
        let mut results = Vec::new();
        while let Token::Number(result) = self.0.token {
            push(&mut results, self.0.offset, Ok(result))?;
            self.0.advance();
        }
        if bracketed {
            self.expect(Token::Close, "a result or `]`")?;
        }
        Ok(results)
    }

    /// The numbers up to the end of the line.
    fn line(&mut self) -> Vec<i64> {
        let mut numbers = Vec::with_capacity(3);
        while let Token::Number(number) = self.0.token {
            numbers.push(number);
            self.0.advance();
            if self.0.starts_line {
                break;
            }
        }
        numbers
    }

    fn size(&mut self) -> Parsed<At<i64>> {
        self.expect(Token::Open, "n in brackets")?;
        let n = self.number()?;
        self.expect(Token::Close, "a closing bracket after n")?;
        Ok(n)
    }

    fn arguments(&mut self) -> Parsed<Vec<i64>> {
        self.expect(Token::Open, "`(row, col, player)`")?;
        let mut numbers = Vec::with_capacity(3);
        while !self.0.eat(Token::Close) {
            numbers.push(self.number()?.value);
        }
        Ok(numbers)
    }

    fn number(&mut self) -> Parsed<At<i64>> {
        let (Token::Number(value), offset) = (self.0.token, self.0.offset) else {
            return Err(self.unexpected("a whole number"));
        };
        self.0.advance();
        Ok(At { offset, value })
    }

    fn expect(&mut self, token: Token<'_>, description: &str) -> Parsed<()> {
        if self.0.eat(token) { Ok(()) } else { Err(self.unexpected(description)) }
    }

    fn unexpected(&self, wanted: &str) -> At<String> {
        let found = match self.0.token {
            Token::End => "the end of the text".to_owned(),
            Token::Word(word) if word.starts_with("```") => "a Markdown code fence".to_owned(),
            Token::Word(word) if is_players_letter(word) => {
                format!("`{word}`; {PLAYERS_ARE_NUMBERS}")
            }
            _ => format!("`{}`", clip(self.0.source(), 30)),
        };
        At { offset: self.0.offset, value: format!("expected {wanted}, found {found}") }
    }
}

pub fn is_players_letter(word: &str) -> bool {
    matches!(word, "X" | "x" | "O" | "o")
}

fn is_label(word: &str) -> bool {
    ["expected", "output", "explanation"].iter().any(|label| word.eq_ignore_ascii_case(label))
}

fn push<T>(list: &mut Vec<At<T>>, offset: usize, item: Result<T, String>) -> Parsed<()> {
    let value = check_room(list).and(item).map_err(|value| At { offset, value })?;
    list.push(At { offset, value });
    Ok(())
}
