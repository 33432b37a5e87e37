use std::collections::HashMap;

/// Joins neighbouring marks into runs, and keeps each run's length at its two ends.
struct TicTacToe { n: i32, runs: HashMap<(i32, usize, i32, i32), i32> }

impl TicTacToe {
    fn new(n: i32) -> Self { Self { n, runs: HashMap::new() } }
    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let mut winner = 0;
        for (way, (down, across)) in [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().enumerate() {
            let at = |steps: i32| (player, way, row + steps * down, col + steps * across);
            let before = self.runs.get(&at(-1)).copied().unwrap_or(0);
            let after = self.runs.get(&at(1)).copied().unwrap_or(0);
            let length = before + 1 + after;
            self.runs.insert(at(-before), length);
            self.runs.insert(at(after), length);
            if length == self.n { winner = player; }
        }
        winner
    }
}
