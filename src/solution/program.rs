//! A whole program: a game on standard input, a result a line on standard output.

use std::io;
use std::process::Command;

use super::attempt::{Attempt, Cause, Fault, Stage};
use super::supervise::{Halt, Limits, never_started};
use crate::game::Game;
use crate::notation;
use crate::process::{Process, Until};

pub(super) struct Program {
    command: String,
    /// The command's words, if it uses no shell syntax. Skipping the shell halves the cost of a
    /// case for a small program.
    words: Vec<String>,
    limits: Limits,
}

impl Program {
    pub(super) fn new(command: &str, limits: Limits) -> Self {
        let is_plain = |c: char| c.is_alphanumeric() || " ./_-+,:@".contains(c);
        let words = command.split_whitespace().filter(|_| command.chars().all(is_plain));
        Self { command: command.to_owned(), words: words.map(str::to_owned).collect(), limits }
    }

    fn spawn(&self) -> io::Result<Process> {
        let direct = self.words.split_first().and_then(|(program, arguments)| {
            Process::spawn(Command::new(program).args(arguments)).ok()
        });
        // The shell also knows built-in commands, and explains a missing program.
        direct.map_or_else(|| Process::spawn(Command::new("sh").args(["-c", &self.command])), Ok)
    }

    pub(super) fn play(&self, game: &Game) -> Result<Attempt, Halt> {
        let input = notation::as_lines(game);
        let mut process = self.spawn()?;
        let ending = process.exchange(input.as_bytes(), Until::Exit, self.limits.starting_now())?;
        let output = process.take_stdout();
        let mut attempt = Attempt::new(&encoding_rs::UTF_8.decode(&output).0, game.moves().len());
        let (prints, cause) = self.limits.inquest(&mut process, ending);
        attempt.fault = match cause {
            Some(Cause::Ended(status)) if status.success() => None,
            Some(Cause::Ended(status))
                if output.is_empty() && never_started(status, &prints.tail) =>
            {
                let complaint = prints.tail.lines().next_back().unwrap_or_default();
                return Err(Halt::CannotRun(format!(
                    "cannot run `{}` ({complaint}); install or build the program, or correct --cmd",
                    self.command
                )));
            }
            cause => cause.map(|cause| Fault { cause, stage: Stage::Unknown }),
        };
        attempt.prints = prints;
        Ok(attempt)
    }
}
