use super::{BoardError, Referee, check_cell, table};
use crate::game::Player;

/// The O(1) referee. Each line has one counter: X adds 1, O subtracts 1, and ±n wins.
/// It keeps no board and allocates only in `new`.
///
/// ```
/// use ttt_judge::{Player, Referee, TicTacToe};
///
/// let mut referee = TicTacToe::new(2)?;
/// assert_eq!(referee.make_move(0, 0, Player::X)?, None);
/// assert_eq!(referee.make_move(1, 1, Player::O)?, None);
/// assert!(referee.make_move(0, 2, Player::X).is_err());
/// assert_eq!(referee.make_move(0, 1, Player::X)?, Some(Player::X));
/// # Ok::<(), ttt_judge::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TicTacToe {
    rows: Vec<isize>,
    cols: Vec<isize>,
    diagonal: isize,
    anti_diagonal: isize,
}

impl Referee for TicTacToe {
    fn new(n: usize) -> Result<Self, BoardError> {
        Ok(Self { rows: table(1, n)?, cols: table(1, n)?, diagonal: 0, anti_diagonal: 0 })
    }

    #[inline]
    fn make_move(
        &mut self,
        row: usize,
        col: usize,
        player: Player,
    ) -> Result<Option<Player>, BoardError> {
        let n = self.rows.len();
        check_cell(n, row, col)?;
        let step = if player == Player::X { 1 } else { -1 };
        let fills = |counter: &mut isize| {
            *counter = counter.wrapping_add(step);
            counter.unsigned_abs() == n
        };
        // `|`, not `||`: every line through the cell must count the mark.
        let won = fills(&mut self.rows[row])
            | fills(&mut self.cols[col])
            | (row == col && fills(&mut self.diagonal))
            | (row + col == n - 1 && fills(&mut self.anti_diagonal));
        Ok(won.then_some(player))
    }
}
