//! `check` and `check_cases`, as a crate's own test calls them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, panic};

use tempfile::TempDir;
use ttt_judge::{Player, Referee, TicTacToe, check, check_cases};

fn right(n: usize) -> impl FnMut(usize, usize, u8) -> u8 {
    let mut referee = TicTacToe::new(n).unwrap();
    move |row, col, player| {
        let player = [Player::X, Player::O][usize::from(player) - 1];
        referee.make_move(row, col, player).unwrap().map_or(0, Player::number)
    }
}

/// A folder with a case on a 2 × 2 board, and one on a 3 × 3.
fn two_cases() -> TempDir {
    let folder = TempDir::new().unwrap();
    let cases = [
        ("a.yaml", "n: 2\nmoves: 0 0 1, 1 1 2, 0 1 1\nexpected: 0 0 1"),
        ("b.yaml", "n: 3\nmoves: 0 0 2, 1 1 2, 2 2 2\nexpected: 0 0 2"),
    ];
    for (name, yaml) in cases {
        fs::write(folder.path().join(name), yaml).unwrap();
    }
    folder
}

#[test]
fn a_right_type_passes_and_a_wrong_one_gets_the_closing_screen() {
    check(right).unwrap();
    check_cases(two_cases(), right).unwrap();
    let screen = format!("{:?}", check(|_| |_, _, _| 0).unwrap_err());
    assert!(screen.contains("are missed wins") && screen.contains("\nWrong Answer: "), "{screen}");
    assert!(!screen.contains('\x1b') && screen.lines().count() <= 46);
}

#[test]
fn a_panic_fails_its_own_case_alone() {
    let error = check_cases(two_cases(), |n| {
        let mut game = right(n);
        move |row, col, player| {
            assert!(n != 2 || player == 1, "no second player here");
            game(row, col, player)
        }
    });
    let screen = error.unwrap_err().to_string();
    for words in ["no second player here", "at move 2", "Runtime Error", "passed 1 of 2"] {
        assert!(screen.contains(words), "{screen}");
    }
}

#[test]
fn a_folder_without_cases_does_not_pass() {
    for folder in ["docs", "no-such-folder"] {
        assert!(check_cases(folder, right).unwrap_err().to_string().contains(folder));
    }
}

#[test]
fn the_callers_panic_hook_is_left_alone() {
    static PANICS: AtomicUsize = AtomicUsize::new(0);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.payload().downcast_ref() {
        Some(&"counted") => _ = PANICS.fetch_add(1, Relaxed),
        _ => usual_hook(info),
    }));
    check_cases(two_cases(), |_| |_, _, _| panic!("counted")).unwrap_err();
    let during = PANICS.load(Relaxed);
    panic::catch_unwind(|| panic!("counted")).unwrap_err();
    assert!(during >= 2 && PANICS.load(Relaxed) == during + 1);
}
