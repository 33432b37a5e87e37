#![allow(dead_code)]
struct TicTacToe {
    n: i32,
    counts: HashMap<(i32, (char, i32)), i32>,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        TicTacToe { n, counts: Default::default() }
    }

    fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        println!("move {row} {}", col);
        let mut won = false;
        for line in [('r', row), ('c', col), ('d', row - col), ('a', row + col)] {
            let counts = &mut self.counts;
            let count = counts.entry((player, line)).or_insert(0);
            *count += 1;
            won |= *count == self.n;
        }
        if won { player } else { 0 }
    }
}

fn main() {
    println!();
}

#[cfg(test)]
mod tests {
    #[test]
    fn wins() {
        assert_eq!(super::TicTacToe::new(1).make_a_move(0, 0, 1), 1);
    }
}
