//! Every position and next move on the boards small enough to list them.

use std::collections::{HashSet, VecDeque};

use crate::game::{Game, Move, Player, Status};

pub const LARGEST_SMALL_BOARD: usize = 3;

/// A game for each unfinished position and each move from it, smallest first.
pub fn small_board_steps(max_n: usize, alternating: bool) -> Vec<Game> {
    let mut steps: Vec<Game> = Vec::new();
    for n in 1..=max_n.min(LARGEST_SMALL_BOARD) {
        let cells = || (0..n * n).map(|index| (index / n, index % n));
        let mut seen: HashSet<Vec<Option<Player>>> = HashSet::new();
        let mut positions: VecDeque<Game> = Game::new(n).into_iter().collect();
        while let Some(position) = positions.pop_front() {
            let in_turn = [Player::X, Player::O][position.moves().len() % 2];
            for player in
                [in_turn, in_turn.other()].into_iter().take(if alternating { 1 } else { 2 })
            {
                for (row, col) in cells() {
                    let mut game = position.clone();
                    if game.play(Move { row, col, player }).is_err() {
                        continue;
                    }
                    if game.status() == Status::Unfinished
                        && seen.insert(cells().map(|(r, c)| game.at(r, c)).collect())
                    {
                        positions.push_back(game.clone());
                    }
                    steps.push(game);
                }
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::small_board_steps;

    #[test]
    fn alternating_3x3_steps_are_the_known_edges_of_the_game_graph() {
        assert_eq!(small_board_steps(3, true).iter().filter(|game| game.n() == 3).count(), 16_167);
    }

    #[test]
    fn free_2x2_steps_start_from_the_empty_board_8_single_marks_and_12_pairs() {
        let steps = small_board_steps(2, false).into_iter().filter(|game| game.n() == 2);
        assert_eq!(steps.count(), 8 + 8 * 6 + 12 * 4);
    }
}
