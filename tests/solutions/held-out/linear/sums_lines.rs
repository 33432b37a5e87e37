struct TicTacToe {
    board: Vec<Vec<i32>>,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        Self { board: vec![vec![0; n as usize]; n as usize] }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let (n, row, col) = (self.board.len(), row as usize, col as usize);
        self.board[row][col] = 3 - 2 * player;
        let sums: [i32; 4] = [
            self.board[row].iter().sum(),
            self.board.iter().map(|cells| cells[col]).sum(),
            (0..n).map(|i| self.board[i][i]).sum(),
            (0..n).map(|i| self.board[i][n - 1 - i]).sum(),
        ];
        if sums.iter().any(|sum| sum.unsigned_abs() as usize == n) { player } else { 0 }
    }
}
