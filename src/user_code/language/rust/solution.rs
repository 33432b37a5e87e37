// Design Tic-Tac-Toe. Players 1 and 2 mark cells of an n x n board, where 1 <= n <= 100.
// A move returns its player if it fills a row, a column or a long diagonal with that player's
// marks, and otherwise 0. Rows and columns count from 0. Every move is legal and none follows
// a win, but turns need not alternate.
//
// Follow-up: can a move take less than O(n) time, without ever rescanning the board?
// `ttt-judge complexity` measures it.

struct TicTacToe {
    n: i32,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        Self { n }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        0
    }
}
