use super::{BoardError, Referee, check_cell, table};
use crate::game::{Line, Player};

/// The plain referee: it keeps the board and reads the lines through each new mark, in O(n).
#[derive(Clone, Debug)]
pub struct ScanReferee {
    n: usize,
    board: Vec<Option<Player>>,
}

impl Referee for ScanReferee {
    fn new(n: usize) -> Result<Self, BoardError> {
        Ok(Self { n, board: table(n, n)? })
    }

    fn make_move(
        &mut self,
        row: usize,
        col: usize,
        player: Player,
    ) -> Result<Option<Player>, BoardError> {
        let n = self.n;
        check_cell(n, row, col)?;
        self.board[row * n + col] = Some(player);
        let won = Line::through(n, row, col)
            .any(|line| line.cells(n).all(|(r, c)| self.board[r * n + c] == Some(player)));
        Ok(won.then_some(player))
    }
}
