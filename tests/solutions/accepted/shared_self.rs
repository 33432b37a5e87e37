//! Not `fn make_a_move`, and no `mut`.
use std::cell::RefCell;
use std::collections::HashMap;

struct TicTacToe {
    n: i32,
    counts: RefCell<HashMap<(i32, (char, i32)), i32>>,
}

impl TicTacToe {
    fn new(n: i32) -> Self {
        TicTacToe { n, counts: Default::default() }
    }

    fn r#move(&self, row: i32, col: i32, player: i32) -> i32 {
        println!("move {row} {}", col);
        let mut won = false;
        for line in [('r', row), ('c', col), ('d', row - col), ('a', row + col)] {
            let mut counts = self.counts.borrow_mut();
            let count = counts.entry((player, line)).or_insert(0);
            *count += 1;
            won |= *count == self.n;
        }
        if won { player } else { 0 }
    }
}
