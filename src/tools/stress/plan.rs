//! Which games a search plays, and in what order. It depends on the settings alone.

use fastrand::Rng;

use crate::game::Game;
use crate::generate::{Recipe, small_board_steps, win_at_every_cell};

/// The rounds of a full search. Each has a directed game of every size and some small steps.
/// The swept wins follow the first round.
const ROUNDS: usize = 48;
/// The directed games and steps of a short search: five rounds or so.
const SHORT_SEARCH_GAMES: usize = 600;

/// A game that is not made until a thread is ready to play it.
#[derive(Clone, Copy)]
pub(super) enum Ticket {
    Directed { n: usize, round: usize },
    SweptWin(usize),
    Step(usize),
}

pub(super) struct Plan {
    seed: u64,
    max_n: usize,
    alternating: bool,
    swept_wins: Vec<Game>,
    steps: Vec<Game>,
}

impl Plan {
    pub(super) fn new(seed: u64, max_n: usize, alternating: bool) -> Self {
        let swept_wins = win_at_every_cell(max_n, alternating, &mut Rng::with_seed(seed));
        Self { seed, max_n, alternating, swept_wins, steps: small_board_steps(max_n, alternating) }
    }

    pub(super) fn swept_win_count(&self) -> usize {
        self.swept_wins.len()
    }

    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn full_length(&self) -> usize {
        ROUNDS * self.max_n + self.swept_wins.len() + self.steps.len()
    }

    pub(super) fn short_length(&self) -> usize {
        SHORT_SEARCH_GAMES + self.swept_wins.len()
    }

    pub(super) fn tickets(&self, games: usize) -> impl Iterator<Item = Ticket> + Send + '_ {
        // With fewer games than sizes, the sizes are spread so as still to reach the largest.
        let sizes = games.clamp(1, self.max_n);
        // Early rounds take few of the steps, so that a short search is mostly directed games.
        let steps_before =
            |round: usize| self.steps.len() * round.min(ROUNDS).pow(3) / ROUNDS.pow(3);
        let rounds = (0..).flat_map(move |round| {
            let directed = (1..=sizes)
                .map(move |rank| Ticket::Directed { n: rank * self.max_n / sizes, round });
            let swept_wins = 0..if round == 0 { self.swept_wins.len() } else { 0 };
            let steps = steps_before(round)..steps_before(round + 1);
            directed.chain(swept_wins.map(Ticket::SweptWin)).chain(steps.map(Ticket::Step))
        });
        rounds.take(games)
    }

    pub(super) fn game(&self, ticket: Ticket) -> Game {
        let (n, round) = match ticket {
            Ticket::SweptWin(index) => return self.swept_wins[index].clone(),
            Ticket::Step(index) => return self.steps[index].clone(),
            Ticket::Directed { n, round } => (n, round),
        };
        let ticket_number = (round * Game::MAX_N + n) as u64;
        let mut rng = Rng::with_seed(
            Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(ticket_number).u64(..),
        );
        // A tiny board may have no room for a recipe, and O cannot win on one in strict turns.
        // The rotation then moves on, and so reaches a win for X, which fits any board.
        let mut rotation = round + n;
        loop {
            if let Some(game) =
                Recipe::random(n, rotation, self.alternating, &mut rng).game(&mut rng)
            {
                return game;
            }
            rotation += 1;
        }
    }
}
