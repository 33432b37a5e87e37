macro_rules! column { ($game:expr, $col:expr) => { $game.n + $col } }
macro_rules! line { ($game:expr, $index:expr) => { $game.sums[$index as usize] } }
macro_rules! format_args { () => {} }
struct TicTacToe { n: i32, sums: Vec<i32> }
impl TicTacToe {
    fn new(n: i32) -> Self { Self { n, sums: vec![0; 2 * n as usize + 2] } }
    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let n = self.n;
        let mut lines = vec![row, if n < 3 { dbg!(column!(self, col)) } else { column!(self, col) }];
        if row == col { lines.push(2 * n) }
        if row + col == n - 1 { lines.push(2 * n + 1) }
        lines.iter().for_each(|&index| line!(self, index) += 3 - 2 * player);
        if lines.iter().any(|&index| line!(self, index).abs() == n) { println!("won"); player } else { 0 }
    }
}
/**
 * The site's template ends with a comment like this one.
 */
