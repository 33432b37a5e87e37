//! Which games a search plays, and in what order. It depends on the settings alone.

use std::sync::LazyLock;

use fastrand::Rng;

use super::Settings;
use crate::game::{Game, Player};
use crate::generate::{Recipe, full_for_one, full_in_turns, small_board_steps, win_at_every_cell};
use crate::suite::Suite;

/// The rounds of a full search. Each has a directed game of every size and some small steps.
/// The swept wins and the first crowded boards follow the first round.
const ROUNDS: usize = 48;
/// The directed games and steps of a short search: five rounds or so.
const SHORT_SEARCH_GAMES: usize = 600;
/// The crowded boards that a short search has too.
const FIRST_CROWDED_BOARDS: usize = 300;
/// The others follow this round, which a short search does not finish.
const ROUND_OF_LATER_CROWDED_BOARDS: usize = 5;

/// Each n, and how many crowded boards make it all but certain that each player has held each set of
/// up to n cells. Smaller boards are covered by the steps.
const CROWDED_IN_FREE_ORDER: &[(usize, usize)] =
    &[(4, 500), (5, 500), (6, 500), (7, 500), (8, 500)];
/// Each further size would take three times as many moves as all before it.
const CROWDED_IN_TURNS: &[(usize, usize)] = &[(4, 600), (5, 1500), (6, 3000)];

/// The games of the built-in suite, from small to large.
static SUITE: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let cases = Suite::built_in().entries.into_iter().flat_map(|entry| entry.load());
    let mut games: Vec<Game> = cases.map(|case| case.game().clone()).collect();
    games.sort_by_key(Game::size);
    games
});

/// A game that is not made until a thread is ready to play it.
#[derive(Clone, Copy)]
pub(super) enum Ticket {
    Directed { n: usize, round: usize },
    SweptWin(usize),
    Crowded { n: usize, number: usize },
    Step(usize),
    OfSuite(usize),
}

pub(super) struct Plan {
    seed: u64,
    max_n: usize,
    alternating: bool,
    swept_wins: Vec<Game>,
    crowded: Vec<Ticket>,
    steps: Vec<Game>,
    suite: Vec<&'static Game>,
}

impl Plan {
    pub(super) fn new(settings: Settings) -> Self {
        let Settings { seed, alternating, plays_suite, .. } = settings;
        let max_n = settings.max_n.clamp(1, Game::MAX_N);
        let swept_wins = win_at_every_cell(max_n, alternating, &mut Rng::with_seed(seed));
        let crowded = crowded_tickets(max_n, alternating);
        let steps = small_board_steps(max_n, alternating);
        let fits = |game: &&Game| game.n() <= max_n && (!alternating || game.alternates());
        let suite = if plays_suite { SUITE.iter().filter(fits).collect() } else { Vec::new() };
        Self { seed, max_n, alternating, swept_wins, crowded, steps, suite }
    }

    pub(super) fn suite_count(&self) -> usize {
        self.suite.len()
    }

    pub(super) fn crowded_count(&self) -> usize {
        self.crowded.len()
    }

    pub(super) fn swept_win_count(&self) -> usize {
        self.swept_wins.len()
    }

    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn full_length(&self) -> usize {
        self.generated_in_full_search() + self.suite.len()
    }

    pub(super) fn short_length(&self) -> usize {
        self.generated_in_short_search() + self.suite.len()
    }

    fn generated_in_full_search(&self) -> usize {
        ROUNDS * self.max_n + self.swept_wins.len() + self.crowded.len() + self.steps.len()
    }

    fn generated_in_short_search(&self) -> usize {
        SHORT_SEARCH_GAMES + self.swept_wins.len() + self.crowded.len().min(FIRST_CROWDED_BOARDS)
    }

    /// The suite's games end a short search, so that no search of the default length lacks them.
    pub(super) fn tickets(&self, games: usize) -> impl Iterator<Item = Ticket> + Send + '_ {
        // On the smallest boards, even a full search is shorter than a short one.
        let before = self.generated_in_short_search().min(self.generated_in_full_search());
        let suite = (0..self.suite.len()).map(Ticket::OfSuite);
        let (first, rest) =
            (self.generated(games).take(before), self.generated(games).skip(before));
        first.chain(suite).chain(rest).take(games)
    }

    /// They never end. `games` is how many will be played.
    fn generated(&self, games: usize) -> impl Iterator<Item = Ticket> + Send + '_ {
        // With fewer games than sizes, the sizes are spread so as still to reach the largest.
        let sizes = games.clamp(1, self.max_n);
        // Early rounds take few of the steps, so that a short search is mostly directed games.
        let steps_before =
            |round: usize| self.steps.len() * round.min(ROUNDS).pow(3) / ROUNDS.pow(3);
        let (first_crowded, later_crowded) =
            self.crowded.split_at(self.crowded.len().min(FIRST_CROWDED_BOARDS));
        (0..).flat_map(move |round| {
            let directed = (1..=sizes)
                .map(move |rank| Ticket::Directed { n: rank * self.max_n / sizes, round });
            let swept_wins = 0..if round == 0 { self.swept_wins.len() } else { 0 };
            let crowded = match round {
                0 => first_crowded,
                ROUND_OF_LATER_CROWDED_BOARDS => later_crowded,
                _ => &[],
            };
            let steps = steps_before(round)..steps_before(round + 1);
            directed
                .chain(swept_wins.map(Ticket::SweptWin))
                .chain(crowded.iter().copied())
                .chain(steps.map(Ticket::Step))
        })
    }

    pub(super) fn game(&self, ticket: Ticket) -> Game {
        match ticket {
            Ticket::SweptWin(index) => self.swept_wins[index].clone(),
            Ticket::Step(index) => self.steps[index].clone(),
            Ticket::OfSuite(index) => self.suite[index].clone(),
            Ticket::Directed { n, round } => self.directed(n, round),
            // A board of 4 × 4 or more always has room for one.
            Ticket::Crowded { n, number } => {
                self.crowded(n, number).unwrap_or_else(|| self.directed(n, number))
            }
        }
    }

    /// The same for the same numbers, whichever thread asks.
    fn rng(&self, n: usize, number: usize) -> Rng {
        let ticket_number = (number * Game::MAX_N + n) as u64;
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(ticket_number).u64(..))
    }

    fn crowded(&self, n: usize, number: usize) -> Option<Game> {
        let mut rng = self.rng(n, number);
        match self.alternating {
            true => full_in_turns(n, &mut rng),
            false => full_for_one(n, [Player::X, Player::O][number % 2], &mut rng),
        }
    }

    fn directed(&self, n: usize, round: usize) -> Game {
        let mut rng = self.rng(n, round);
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

/// The sizes take turns, so that the first few hundred have some of each.
fn crowded_tickets(max_n: usize, alternating: bool) -> Vec<Ticket> {
    let sizes = if alternating { CROWDED_IN_TURNS } else { CROWDED_IN_FREE_ORDER };
    let mut boards: Vec<(usize, usize)> = Vec::new();
    for &(n, count) in sizes.iter().filter(|(n, _)| *n <= max_n) {
        boards.extend((0..count).map(|number| (number, n)));
    }
    boards.sort_unstable();
    boards.into_iter().map(|(number, n)| Ticket::Crowded { n, number }).collect()
}
