//! Which games a search plays, and in what order. It depends on the settings alone.

use fastrand::Rng;

use crate::game::Game;
use crate::generate::{Recipe, small_board_steps};

/// The rounds of a full search. Each has a directed game of every size and some small steps.
const ROUNDS: usize = 48;

/// A game that is not made until a thread is ready to play it.
#[derive(Clone, Copy)]
pub(super) enum Ticket {
    Directed { n: usize, round: usize },
    Step(usize),
}

pub(super) struct Plan {
    seed: u64,
    max_n: usize,
    alternating: bool,
    steps: Vec<Game>,
}

impl Plan {
    pub(super) fn new(seed: u64, max_n: usize, alternating: bool) -> Self {
        Self { seed, max_n, alternating, steps: small_board_steps(max_n, alternating) }
    }

    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn full_length(&self) -> usize {
        ROUNDS * self.max_n + self.steps.len()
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
            directed.chain((steps_before(round)..steps_before(round + 1)).map(Ticket::Step))
        });
        rounds.take(games)
    }

    pub(super) fn game(&self, ticket: Ticket) -> Game {
        let (n, round) = match ticket {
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
