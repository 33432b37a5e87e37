//! Times and weighs commands in a scratch folder.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use tempfile::TempDir;
use ttt_judge::{Game, Move, Player};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const OJ_VERSION: &str = "11.5.1";
pub const OJ_CLIENT_VERSION: &str = "10.10.1";
/// Where oj and numpy are installed. Its `python3` comes first on the path, so both judges run the same one.
const PYTHON_HOME: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/oj");

pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, script: &str) -> Command {
        let binaries = Path::new(env!("CARGO_BIN_EXE_ttt-judge")).parent().unwrap().display();
        let path = format!("{binaries}:{PYTHON_HOME}/bin:{}", env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.0.path()).stdout(Stdio::null());
        command.env("PATH", path).env("XDG_CACHE_HOME", self.path("cache"));
        // Cargo adds folders to this, and every new process would search them.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }

    /// Runs a shell command, which must succeed, and returns its milliseconds.
    pub fn run(&self, script: &str) -> f64 {
        let (mut command, started) = (self.command(script), Instant::now());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        started.elapsed().as_secs_f64() * 1000.0
    }

    /// Each command's median milliseconds. They take turns, after a round to warm the caches,
    /// so that a change in the machine's load falls on all alike.
    pub fn race<const N: usize>(&self, rounds: usize, scripts: [&str; N]) -> [f64; N] {
        let times: Vec<[f64; N]> =
            (0..=rounds).map(|_| scripts.map(|script| self.run(script))).collect();
        std::array::from_fn(|index| median(times[1..].iter().map(|round| round[index])))
    }

    pub fn install_python_packages(&self) {
        if !Path::new(PYTHON_HOME).join("bin/oj").exists() {
            self.run(&format!(
                "python3 -m venv '{PYTHON_HOME}' && '{PYTHON_HOME}/bin/pip' install setuptools numpy \
                 online-judge-tools=={OJ_VERSION} online-judge-api-client=={OJ_CLIENT_VERSION}"
            ));
        }
    }

    /// The starter class of a language.
    pub fn starter(&self, language: &str) -> String {
        self.run(&format!(
            "ttt-judge init starter --lang {language} && mv starter/*.* starter.txt"
        ));
        self.read("starter.txt")
    }

    /// The peak resident memory of a command, in megabytes.
    pub fn peak_mb(&self, command: &str) -> f64 {
        self.run(&format!("env time -f %M -o peak {command}"));
        let kib: f64 = self.read("peak").trim().parse().unwrap();
        kib * 1024.0 / 1e6
    }
}

/// The text of `tests/solutions/PATH`.
pub fn fixture(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tests/solutions/{path}")).unwrap()
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The file of a game played at random, in turns, to a win or a full board.
pub fn random_case(n: usize, seed: usize) -> String {
    let mut cells: Vec<usize> = (0..n * n).collect();
    fastrand::Rng::with_seed(seed as u64).shuffle(&mut cells);
    let mut game = Game::new(n).unwrap();
    for (cell, player) in cells.into_iter().zip([Player::X, Player::O].into_iter().cycle()) {
        if game.play(Move { row: cell / n, col: cell % n, player }).is_err() {
            break;
        }
    }
    format!("name: Random game {seed}\nn: {n}\n{}", moves_and_results(&game))
}

/// As `add` writes them: lists for a short game, and text for a long one.
fn moves_and_results(game: &Game) -> String {
    let results: Vec<String> = game.results().iter().map(u8::to_string).collect();
    let moves = game.moves().map(|mark| (mark.row, mark.col, mark.player.number()));
    if results.len() <= 25 {
        let moves: String =
            moves.map(|(r, c, player)| format!("  - [{r}, {c}, {player}]\n")).collect();
        format!("moves: # [row, col, player]\n{moves}expected: [{}]\n", results.join(", "))
    } else {
        let moves: String = moves.map(|(r, c, player)| format!("  {r} {c} {player}\n")).collect();
        let lines: String =
            results.chunks(40).map(|line| format!("  {}\n", line.join(" "))).collect();
        format!("moves: | # row col player\n{moves}expected: |\n{lines}")
    }
}
