use std::collections::HashSet;

struct TicTacToe { n: i32, marks: HashSet<(i32, i32, i32)> }

impl TicTacToe {
    fn new(n: i32) -> Self { Self { n, marks: HashSet::new() } }
    fn make_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        self.marks.insert((row, col, player));
        let n = self.n;
        let holds = |r: i32, c: i32, down: i32, across: i32| (0..n).all(|i| self.marks.contains(&(r + i * down, c + i * across, player)));
        if holds(row, 0, 0, 1) || holds(0, col, 1, 0) || holds(0, 0, 1, 1) || holds(0, n - 1, 1, -1) { player } else { 0 }
    }
}
