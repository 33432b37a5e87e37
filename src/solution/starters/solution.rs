struct TicTacToe {
    n: i32,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        Self { n }
    }

    /// Return player (1 or 2) if this mark fills a row, column or long diagonal, else 0.
    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        0
    }
}
