//! Builds and runs the program that `debug` wrote, by the commands that it prints.

use super::tool::Tool;
use super::{Build, DebugProgram};
use crate::solution::Halt;
use crate::user_code::process::{Process, Request, Response, Until};

pub enum Trial {
    /// With what the compiler said.
    DoesNotBuild(String),
    Ran(Response),
}

impl Build {
    /// Under the limits of one game.
    pub fn try_program(&self, program: &DebugProgram) -> Result<Trial, Halt> {
        if let Some(build) = &program.commands.build {
            let (ending, output) = self.run_tool(&Tool::shell(build), "")?;
            if !ending.is_success() {
                return Ok(Trial::DoesNotBuild(output));
            }
        }
        // With `exec`, a signal ends the child itself, and `env` allows variables before a program.
        let start = Tool::shell(&format!("exec env {}", program.commands.start));
        // As with a class, only the end of what it prints is kept, however much there is.
        let mut command = start.command("1>&2");
        command.env("TMPDIR", self.folder.path(""));
        let mut process = Process::spawn(&mut command, &self.limits)?;
        Ok(Trial::Ran(process.exchange(Request::new("", Until::Exit, self.limits.time))?))
    }
}
