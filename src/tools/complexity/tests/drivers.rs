//! Each language's driver, on a timed game.

use std::time::Duration;
use std::{env, fs};

use crate::solution::{Halt, Mode};
use crate::tools::complexity::Shape;
use crate::user_code::class::Class;
use crate::user_code::language::{LANGUAGES, Purpose};
use crate::user_code::process::Limits;

/// Whether the class is right on a small board and on the largest.
fn is_right(name: &str, source: &str) -> Result<[bool; 2], Halt> {
    let (folder, time) = (tempfile::tempdir()?, Duration::from_secs(60));
    let file = folder.path().join(name);
    fs::write(&file, source)?;
    let limits = Limits { time, memory_mib: 1024, cancel: Default::default() };
    let class = Class::build(&file, Purpose::Timing, limits, false)?;
    let mut runner = class.class_runner(Mode::default());
    let [small, large] = [12, 400].map(|n| {
        let game = Shape::SPARSE[0].game(n);
        let timed = runner.time(&game, time)?;
        assert!(timed.time.is_some());
        Ok::<bool, Halt>(timed.outcome.is_right(&game.results()))
    });
    Ok([small?, large?])
}

#[test]
#[ignore = "long"]
fn a_timed_game_gives_its_time_and_its_answers_in_each_language() {
    for language in LANGUAGES {
        let name = language.starter_file;
        let extension = name.split_once('.').unwrap().1;
        let right =
            fs::read_to_string(format!("tests/solutions/designs/flat/counters.{extension}"));
        match is_right(name, &right.unwrap()) {
            // Its tool is not installed.
            Err(Halt::CannotRun(_)) if env::var_os("CI").is_none() => continue,
            answers => assert_eq!(answers.unwrap(), [true; 2], "{name}"),
        }
        assert_eq!(is_right(name, language.starter).unwrap(), [false; 2], "{name}");
    }
}
