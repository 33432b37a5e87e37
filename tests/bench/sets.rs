//! How often `stress` finds a class that takes some other set of cells for a line.

use std::env;

use fastrand::Rng;
use serde_json::Value;

use crate::measure::{Bench, fixture};

struct FalseLine {
    n: usize,
    cells: Vec<(usize, usize)>,
    players: &'static [u8],
}

impl FalseLine {
    /// Half of the sets have n cells, which are the hardest to hold, and the rest have 2 to n.
    fn random(n: usize, rng: &mut Rng) -> Self {
        let size = if rng.bool() { n } else { rng.usize(2..=n) };
        let mut cells: Vec<(usize, usize)> = (0..n * n).map(|at| (at / n, at % n)).collect();
        rng.shuffle(&mut cells);
        cells.truncate(size);
        let line = Self { n, cells, players: [&[1][..], &[2], &[1, 2]][rng.usize(..3)] };
        if line.is_a_real_line() { Self::random(n, rng) } else { line }
    }

    fn is_a_real_line(&self) -> bool {
        let (n, (first_row, first_col)) = (self.n, self.cells[0]);
        let all = |test: &dyn Fn(usize, usize) -> bool| self.cells.iter().all(|&(r, c)| test(r, c));
        self.cells.len() == n
            && (all(&|row, _| row == first_row)
                || all(&|_, col| col == first_col)
                || all(&|row, col| row == col)
                || all(&|row, col| row + col == n - 1))
    }

    fn python_class(&self) -> String {
        let Self { n, cells, players } = self;
        fixture("designs/flat/counters.py").replace("class TicTacToe", "class Right")
            + &format!(
                "
class TicTacToe(Right):
    held = 0

    def move(self, row, col, player):
        if self.n == {n} and player in {players:?} and (row, col) in {cells:?}:
            self.held += 1 if player == 1 else -1
            if abs(self.held) == {}:
                return player
        return super().move(row, col, player)
",
                cells.len()
            )
    }
}

/// What `stress` with these flags says of its search.
fn search(bench: &Bench, flags: &str) -> Value {
    bench.run(&format!("ttt-judge stress -j2 --format json {flags} > report; test $? -le 1"));
    serde_json::from_str::<Value>(&bench.read("report")).unwrap()["search"].take()
}

pub fn report() {
    let runs: usize = env::var("RUNS").map_or(1000, |runs| runs.parse().unwrap());
    let bench = Bench::new();
    let mut rng = Rng::with_seed(1);
    for (order, flag, largest_n) in [("free order", "", 8), ("in turns", "--alternating", 6)] {
        // A short search plays the first games of a complete one, so one run measures both.
        let short_length =
            search(&bench, &format!("{flag} --cmd 'ttt-judge referee'"))["games"].take();
        let (mut found, mut found_early) = (0, 0);
        for _ in 0..runs {
            let line = FalseLine::random(rng.usize(4..=largest_n), &mut rng);
            bench.write("a.py", &line.python_class());
            let search = search(&bench, &format!("{flag} --solution a.py --seed {}", rng.u32(..)));
            let is_shrunk = search["shrinking"]["out_of_time"] == false;
            found += usize::from(is_shrunk);
            found_early +=
                usize::from(is_shrunk && search["games"].as_u64() <= short_length.as_u64());
        }
        println!(
            "  {order}, n = 4 to {largest_n}: {found} of {runs} found and shrunk, \
             {found_early} within the {short_length} games of a short search"
        );
    }
}
