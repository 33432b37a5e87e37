struct TicTacToe {
    n: usize,
    board: Vec<i32>,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        Self { n: n as usize, board: vec![0; (n * n) as usize] }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let n = self.n;
        self.board[row as usize * n + col as usize] = player;
        let marks = |start: usize, step: usize| (0..n).filter(|i| self.board[start + i * step] == player).count();
        let straight = (0..n).map(|i| marks(i * n, 1).max(marks(i, n)));
        let most = straight.chain([marks(0, n + 1), marks(n - 1, n - 1)]).max();
        if most == Some(n) { player } else { 0 }
    }
}
