//! A whole program: a game on standard input, a result a line on standard output.

use std::io;
use std::process::Command;
use std::time::Instant;

use crate::game::Game;
use crate::process::{Clock, Limits, Process, Until};
use crate::solution::{Answers, Halt, Outcome, Runner, Solution, Stage};
use crate::{notation, text};

pub struct Program {
    command: String,
    /// The command's words, if it uses no shell syntax. Skipping the shell halves the cost of a
    /// case for a small program.
    words: Vec<String>,
    limits: Limits,
}

impl Program {
    pub fn new(command: &str, limits: Limits) -> Self {
        let is_plain = |c: char| c.is_alphanumeric() || " ./_-+,:@".contains(c);
        let words = command.split_whitespace().filter(|_| command.chars().all(is_plain));
        Self { command: command.to_owned(), words: words.map(str::to_owned).collect(), limits }
    }

    fn spawn(&self) -> io::Result<Process> {
        let spawn = |command: &mut Command| Process::spawn(command, self.limits.clone());
        let words = self.words.split_first();
        let direct = words.and_then(|(program, rest)| spawn(Command::new(program).args(rest)).ok());
        // The shell also knows built-in commands, and explains a missing program.
        direct.map_or_else(|| spawn(Command::new("sh").args(["-c", &self.command])), Ok)
    }
}

impl Solution for Program {
    fn runner(&self) -> Box<dyn Runner + '_> {
        Box::new(self)
    }

    fn is_process_per_game(&self) -> bool {
        true
    }
}

impl Runner for &Program {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let (input, started) = (notation::as_lines(game), Instant::now());
        let mut process = self.spawn()?;
        let ending =
            process.exchange(input.as_bytes(), Until::Exit, &mut Clock::start(self.limits.time))?;
        let output = text::decode(&process.take_stdout());
        let (prints, fault) = process.conclude(ending, Stage::Unknown);
        if let Some(complaint) = prints.tail.lines().next_back()
            && ending.is_failure_to_start()
            && output.is_empty()
        {
            return Err(Halt::CannotRun(format!(
                "cannot run `{}` ({complaint}); install or build the program, or correct --cmd",
                self.command
            )));
        }
        Ok(Outcome {
            answers: Answers::from_output(&output, game.moves().len()),
            prints,
            fault: fault.filter(|_| !ending.is_success()),
            time: started.elapsed(),
            earlier_games: Vec::new(),
        })
    }
}
