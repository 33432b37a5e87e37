// expect: None   got
struct TicTacToe;
impl TicTacToe {
    fn new(n: i32) -> Self { Self }
    fn make_move(&mut self, row: i32, col: i32, player: i32) -> Option<i32> {
        None
    }
}
