//! A whole program: a game on standard input, a result a line on standard output.

use std::io;
use std::process::Command;
use std::time::Instant;

use crate::game::Game;
use crate::solution::{Answers, Halt, Hosting, Mode, Outcome, Runner, Solution, Stage};
use crate::user_code::language::LANGUAGES;
use crate::user_code::prints_and_fault::prints_and_fault;
use crate::user_code::process::{Limits, Process, Request, Response, Until, unmeasured_limits};
use crate::{notation, text};

pub struct Program {
    command: String,
    /// Empty if the command uses shell syntax. Skipping the shell halves the cost of a case for a
    /// small program.
    argv: Vec<String>,
    limits: Limits,
}

impl Program {
    pub fn new(command: &str, limits: Limits) -> Self {
        let is_plain = command.chars().all(|c| c.is_alphanumeric() || " ./_-+,:@".contains(c));
        let argv = match is_plain {
            true => command.split_whitespace().map(str::to_owned).collect(),
            false => Vec::new(),
        };
        Self { command: command.to_owned(), argv, limits }
    }

    fn spawn(&self) -> io::Result<Process> {
        if let Some((program, arguments)) = self.argv.split_first()
            && let Ok(process) = Process::spawn(Command::new(program).args(arguments), &self.limits)
        {
            return Ok(process);
        }
        // The shell also knows built-in commands, and explains a missing program.
        Process::spawn(Command::new("sh").args(["-c", &self.command]), &self.limits)
    }
}

impl Solution for Program {
    fn runner(&self, _: Mode) -> Box<dyn Runner + '_> {
        Box::new(self)
    }

    fn hosting(&self) -> Hosting {
        Hosting::ProcessPerGame
    }

    fn notes(&self) -> Vec<String> {
        unmeasured_limits().into_iter().collect()
    }
}

impl Runner for &Program {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let started = Instant::now();
        let input = notation::as_lines(game);
        let Response { ending, stdout, stderr } =
            self.spawn()?.exchange(Request::new(&input, Until::Exit, self.limits.time))?;
        // The program may be in any language.
        let formats = LANGUAGES.map(|language| language.crashes);
        let (prints, fault) =
            prints_and_fault(ending, &stderr, Stage::Unknown, &self.limits, &formats);
        if ending.is_failure_to_start()
            && stdout.is_empty()
            && let Some(complaint) = prints.tail.lines().next_back()
        {
            return Err(Halt::CannotRun(format!(
                "cannot run `{}` ({complaint}); install or build the program, or correct --cmd",
                self.command
            )));
        }
        Ok(Outcome {
            answers: Answers::from_output(&text::decode(&stdout), game.moves().len()),
            prints,
            fault: if ending.is_success() { None } else { fault },
            time: started.elapsed(),
            ..Outcome::default()
        })
    }
}
