//! The commands that the judge advises. Other modules say what should be done, as a plain value.
//! Only this one spells a command that is meant to be pasted, though a sentence may name a flag.

mod launcher;
mod spelling;

pub use launcher::{is_started_by_cargo, manifests_at_hand};
pub use spelling::{split_at_command, this_run_built_from};

use std::path::PathBuf;
use std::time::Duration;

use crate::game::Game;
use crate::notation::as_calls;
use crate::selection::Selection;

/// It is displayed as a command line that runs the same judge as this one.
#[derive(Clone, Debug)]
pub enum Advice {
    Submit(Judging),
    Run(Judging),
    Debug { cases: Cases, target: Target },
    Complexity(Target),
    Stress { target: Target, search: Searching },
    Audit(Auditing),
    Add { file: PathBuf, game: TypedGame },
    Fix { paths: Vec<PathBuf>, force: bool },
    Init,
}

#[derive(Clone, Debug, Default)]
pub struct Judging {
    pub cases: Cases,
    pub target: Target,
    pub fail_fast: bool,
    pub keep_going: bool,
}

/// Each `None` stands for the default.
#[derive(Clone, Debug)]
pub struct Searching {
    pub seed: u64,
    pub games: Option<usize>,
    pub max_n: Option<usize>,
    pub alternating: bool,
    pub shrink_time: Option<Duration>,
}

#[derive(Clone, Debug)]
pub struct Auditing {
    pub selection: Selection,
    pub wrong: Vec<PathBuf>,
    pub limits: Limits,
    pub save: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Cases {
    Selected(Selection),
    Typed(TypedGame),
}

#[derive(Clone, Debug)]
pub enum TypedGame {
    Text(String),
    /// It is too long to repeat in a command, so the user must supply it.
    FromInput,
}

/// What is judged, and under which limits.
#[derive(Clone, Debug, Default)]
pub struct Target {
    pub subject: Subject,
    pub limits: Limits,
}

#[derive(Clone, Debug, Default)]
pub enum Subject {
    #[default]
    DefaultReferee,
    Referee(String),
    Class(PathBuf),
    Program(String),
}

/// Each `None` stands for the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
    pub isolate: bool,
}

impl Judging {
    pub fn of(cases: Cases, target: Target) -> Self {
        Self { cases, target, ..Self::default() }
    }
}

impl Default for Cases {
    fn default() -> Self {
        Self::Selected(Selection::default())
    }
}

impl TypedGame {
    pub fn of(game: &Game) -> Self {
        const MAX_MOVES: usize = 30;
        match game.moves().len() {
            ..=MAX_MOVES => Self::Text(as_calls(game, MAX_MOVES)),
            _ => Self::FromInput,
        }
    }
}
