// expect: panics.rs:6:
struct TicTacToe;
impl TicTacToe {
    fn new(n: i32) -> Self { Self }
    fn make_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        vec![0, 0][col as usize]
    }
}
