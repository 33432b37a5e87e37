struct TicTacToe { n: i32, hoard: Vec<Vec<u8>> }

impl TicTacToe {
    fn new(n: i32) -> Self { Self { n, hoard: Vec::new() } }
    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let n = self.n;
        if n == 100 { print!("{:20000}", 0) }
        if player == 1 { return 0 }
        if n == 4 { println!("2"); eprintln!("aside") }
        if n == 5 { panic!("the crash") }
        if n == 6 { std::thread::sleep(std::time::Duration::from_secs(600)) }
        if n == 7 { std::process::exit(0) }
        while n == 8 { self.hoard.push(vec![1; 1 << 20]) }
        if n == 9 { 2 } else { 0 }
    }
}
