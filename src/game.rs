//! The rules: players, lines, and a game that is legal by construction.

use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1.
    X,
    /// Player 2.
    O,
}

impl Player {
    /// The number that the problem uses: 1 for X, 2 for O.
    pub fn number(self) -> u8 {
        self.index() as u8 + 1
    }

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// A player's mark on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub col: usize,
    /// Who marks the cell.
    pub player: Player,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move({}, {}, {})", self.row, self.col, self.player.number())
    }
}

/// A set of n cells that wins when one player holds them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// The row with this index.
    Row(usize),
    /// The column with this index.
    Column(usize),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    AntiDiagonal,
}

impl Line {
    /// The two to four lines through a cell, which must be on the board.
    #[inline]
    pub(crate) fn through(n: usize, row: usize, col: usize) -> impl Iterator<Item = Self> {
        [Self::Row(row), Self::Column(col)]
            .into_iter()
            .chain((row == col).then_some(Self::Diagonal))
            .chain((row + col + 1 == n).then_some(Self::AntiDiagonal))
    }

    /// The rows, the columns and the diagonals.
    #[cfg(feature = "cli")]
    pub(crate) fn all(n: usize) -> impl Iterator<Item = Self> {
        let straight = (0..n).map(Self::Row).chain((0..n).map(Self::Column));
        straight.chain([Self::Diagonal, Self::AntiDiagonal])
    }

    /// How many lines a board has.
    #[cfg(feature = "cli")]
    pub(crate) fn count(n: usize) -> usize {
        2 * n + 2
    }

    /// The line's place among them: rows, then columns, then the diagonals.
    #[cfg(feature = "cli")]
    pub(crate) fn index(self, n: usize) -> usize {
        match self {
            Self::Row(row) => row,
            Self::Column(col) => n + col,
            Self::Diagonal => 2 * n,
            Self::AntiDiagonal => 2 * n + 1,
        }
    }

    /// The line's `index`th cell, as (row, col).
    #[inline]
    pub(crate) fn cell(self, n: usize, index: usize) -> (usize, usize) {
        match self {
            Self::Row(row) => (row, index),
            Self::Column(col) => (index, col),
            Self::Diagonal => (index, index),
            Self::AntiDiagonal => (index, n - 1 - index),
        }
    }

    #[inline]
    pub(crate) fn cells(self, n: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..n).map(move |index| self.cell(n, index))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Column(col) => write!(f, "column {col}"),
            Self::Diagonal => f.write_str("the main diagonal"),
            Self::AntiDiagonal => f.write_str("the anti-diagonal"),
        }
    }
}

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nobody has won and a cell is free.
    Unfinished,
    /// Nobody has won and the board is full.
    Draw,
    /// The last move won.
    Won {
        /// Who made it.
        player: Player,
        /// Every line that it completed.
        lines: Vec<Line>,
    },
}

/// The rule that a size or a move breaks. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalGame {
    /// The board's size is out of range.
    Size(i64),
    /// A move names neither player.
    UnknownPlayer { number: usize, player: i64 },
    /// A move misses the board.
    OffBoard { number: usize, row: i64, col: i64, n: usize },
    /// A move marks a cell for the second time.
    Taken { number: usize, row: usize, col: usize, by: usize },
    /// A move follows the winning one.
    AfterWin { number: usize },
}

impl fmt::Display for IllegalGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Size(n) => format!("n is {n}, but must be from 1 to {}", Game::MAX_N),
            Self::UnknownPlayer { number, player } => {
                format!("move {number} is by player {player}, but the players are 1 (X) and 2 (O)")
            }
            Self::OffBoard { number, row, col, n } => format!(
                "move {number} marks ({row}, {col}), off the board: rows and columns run from 0 to {}",
                n.saturating_sub(1)
            ),
            Self::Taken { number, row, col, by } => {
                format!("move {number} marks ({row}, {col}), already taken by move {by}")
            }
            Self::AfterWin { number } => format!(
                "move {number} comes after the game was won by move {}",
                number.saturating_sub(1)
            ),
        })
    }
}

impl std::error::Error for IllegalGame {}

/// A legal game. Turns need not alternate, and either player may start.
///
/// ```
/// use ttt_judge::{Game, Line, Move, Player, Status};
///
/// let mut game = Game::new(2)?;
/// game.play(Move { row: 0, col: 0, player: Player::O })?;
/// assert!(game.play(Move { row: 0, col: 0, player: Player::X }).is_err());
/// game.play(Move { row: 1, col: 1, player: Player::O })?;
/// assert_eq!(game.status(), Status::Won { player: Player::O, lines: vec![Line::Diagonal] });
/// # Ok::<(), ttt_judge::IllegalGame>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    n: usize,
    /// Row, column and player in three bytes, since a report may hold thousands of long games.
    marks: Vec<(u8, u8, Player)>,
    board: Vec<Option<Player>>,
    winning_lines: Vec<Line>,
}

impl Game {
    /// The largest board that the problem allows.
    pub const MAX_N: usize = 100;

    /// An empty n × n board, for n from 1 to [`Game::MAX_N`].
    pub fn new(n: usize) -> Result<Self, IllegalGame> {
        if !(1..=Self::MAX_N).contains(&n) {
            return Err(IllegalGame::Size(signed(n)));
        }
        Ok(Self {
            n,
            marks: Vec::with_capacity(4 * n),
            board: vec![None; n * n],
            winning_lines: Vec::new(),
        })
    }

    /// The game that these moves make, or the first rule that they break.
    pub fn from_moves(
        n: usize,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalGame> {
        let mut game = Self::new(n)?;
        moves.into_iter().try_for_each(|mark| game.play(mark))?;
        Ok(game)
    }

    /// Makes a move. An illegal one leaves the game as it was.
    pub fn play(&mut self, mark: Move) -> Result<(), IllegalGame> {
        let Move { row, col, player } = mark;
        let (n, number) = (self.n, self.marks.len() + 1);
        if !self.winning_lines.is_empty() {
            return Err(IllegalGame::AfterWin { number });
        }
        if row >= n || col >= n {
            return Err(IllegalGame::OffBoard { number, row: signed(row), col: signed(col), n });
        }
        if self.at(row, col).is_some() {
            let earlier = self.moves().take_while(|m| (m.row, m.col) != (row, col)).count();
            return Err(IllegalGame::Taken { number, row, col, by: earlier + 1 });
        }
        self.board[row * n + col] = Some(player);
        self.marks.push((row as u8, col as u8, player));
        self.winning_lines = Line::through(n, row, col)
            .filter(|line| line.cells(n).all(|(r, c)| self.at(r, c) == Some(player)))
            .collect();
        Ok(())
    }

    /// The board's side.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + '_ {
        self.marks.iter().map(|&(row, col, player)| Move {
            row: row.into(),
            col: col.into(),
            player,
        })
    }

    /// Who holds a cell: `None` when it is free or off the board.
    pub fn at(&self, row: usize, col: usize) -> Option<Player> {
        if row < self.n && col < self.n { self.board[row * self.n + col] } else { None }
    }

    /// Whether the game is won, drawn or unfinished.
    pub fn status(&self) -> Status {
        match self.winner() {
            Some(player) => Status::Won { player, lines: self.winning_lines.clone() },
            None if self.marks.len() == self.board.len() => Status::Draw,
            None => Status::Unfinished,
        }
    }

    /// What each move returns by the rules: the player's number for a win, else 0.
    pub fn results(&self) -> Vec<u8> {
        let mut results = vec![0; self.marks.len()];
        if let (Some(last), Some(winner)) = (results.last_mut(), self.winner()) {
            *last = winner.number();
        }
        results
    }

    /// What the move with this index returns, if there is one.
    pub(crate) fn result(&self, index: usize) -> Option<u8> {
        let winner = self.winner().filter(|_| index + 1 == self.marks.len());
        (index < self.marks.len()).then(|| winner.map_or(0, Player::number))
    }

    /// The game as it stood after its first `moves` moves.
    pub(crate) fn prefix(&self, moves: usize) -> Self {
        let mut game = self.clone();
        for (row, col, _) in game.marks.drain(moves.min(self.marks.len())..) {
            game.board[usize::from(row) * self.n + usize::from(col)] = None;
            game.winning_lines.clear();
        }
        game
    }

    /// How many cells of a line a player holds.
    pub(crate) fn held(&self, line: Line, player: Player) -> usize {
        line.cells(self.n).filter(|&(row, col)| self.at(row, col) == Some(player)).count()
    }

    /// The lines that the last move completed.
    pub(crate) fn winning_lines(&self) -> &[Line] {
        &self.winning_lines
    }

    /// Whether X starts and the players take turns.
    pub(crate) fn alternates(&self) -> bool {
        self.moves().enumerate().all(|(index, mark)| mark.player.index() == index % 2)
    }

    /// Whether it is a game as people play it: on a board of at least 3 × 3, in turns from X.
    pub(crate) fn is_ordinary(&self) -> bool {
        self.n >= 3 && self.alternates()
    }

    /// What "smallest" goes by: a smaller board counts for more than fewer moves.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.n, self.marks.len())
    }

    fn winner(&self) -> Option<Player> {
        let last = self.moves().next_back()?;
        (!self.winning_lines.is_empty()).then_some(last.player)
    }
}

fn signed(value: usize) -> i64 {
    i64::try_from(value).unwrap_or(i64::MAX)
}
