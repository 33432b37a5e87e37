//! One ordinary source file that replays a game with no judge, for `debug`.
//!
//! It is the user's class and then a language's `replay.template`, in which these are filled in:
//!
//! | Name | Becomes |
//! |---|---|
//! | `$N`, `$CALL`, `$EXPECTED` | The board's side, the last move's arguments, and its right result |
//! | `$MOVES` | A line or more with the numbers of the moves before the last |
//! | `$EARLIER` | The same for earlier games. Each starts with n and two zeros |
//! | `$IF_EARLIER`, `$END` | Nothing. What lies between is dropped if there are no earlier games |
//! | `$AT_NEW`, `$AT_CALL` | Nothing. They mark the lines at which a debugger may stop |
//! | `$NEXT_LINE` | The number of the next line |
//!
//! A template prints "Starting TicTacToe(N)", "Calling move(…)" and "move(…): expected E, got G".
//! They tell a reader, and `debug` itself, how far the program got.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::{Game, Move};
use crate::platform::PREFERS_LLDB;
use crate::text::{path_word, shell_word};

const MOVES_PER_LINE: usize = 8;

/// What to replay.
pub struct Script<'a> {
    pub earlier_games: &'a [Arc<Game>],
    /// Up to and including the move that matters.
    pub game: Game,
    /// Whether the debugger should stop at the constructor, and not at that move.
    pub stops_at_constructor: bool,
}

pub struct DebugProgram {
    pub text: String,
    pub(super) commands: Commands,
    debugger: String,
    pub notes: Vec<String>,
}

/// For a shell.
pub(super) struct Commands {
    pub(super) build: Option<String>,
    pub(super) start: String,
}

impl DebugProgram {
    /// The command that builds and runs it.
    pub fn run_command(&self) -> String {
        self.after_building(&self.commands.start)
    }

    /// The command that builds it and opens it in a debugger.
    pub fn debugger_command(&self) -> String {
        self.after_building(&self.debugger)
    }

    fn after_building(&self, command: &str) -> String {
        self.commands
            .build
            .as_ref()
            .map_or(command.to_owned(), |build| format!("{build} && {command}"))
    }
}

/// A language's part of the program.
pub(super) struct Standalone {
    /// The user's source, with the site's imports and with its own `main` out of the way.
    pub(super) before: String,
    /// Any of that source which must follow the replay.
    pub(super) after: String,
    pub(super) template: &'static str,
    /// Further names in the template, with their values.
    pub(super) names: Vec<(&'static str, String)>,
    /// How the template writes a line of numbers, given as "0, 0, 1".
    pub(super) data_line: fn(&str) -> String,
    /// Put on the line to stop at, for a debugger that takes no breakpoint as an argument.
    pub(super) stop_statement: &'static str,
    commands: Commands,
    /// Opens the program once it is built, given the line to stop at.
    pub(super) debugger: Box<dyn Fn(usize) -> String>,
    pub(super) notes: Vec<String>,
}

impl Standalone {
    pub(super) fn new(
        before: String,
        template: &'static str,
        commands: Commands,
        debugger: impl Fn(usize) -> String + 'static,
    ) -> Self {
        Self {
            before,
            after: String::new(),
            template,
            names: Vec::new(),
            data_line: |numbers| format!("{numbers},"),
            stop_statement: "",
            commands,
            debugger: Box::new(debugger),
            notes: Vec::new(),
        }
    }

    pub(super) fn with_name(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.names.push((name, value.into()));
        self
    }

    pub(super) fn fill_in(mut self, script: &Script<'_>) -> DebugProgram {
        let mut moves: Vec<String> = script.game.moves().map(numbers).collect();
        let call = moves.pop().unwrap_or_default();
        let mut earlier: Vec<String> = Vec::new();
        for game in script.earlier_games {
            earlier.push(format!("{}, 0, 0", game.n()));
            earlier.extend(game.moves().map(numbers));
        }
        let expected = script.game.results().last().copied().unwrap_or(0);
        let stop_mark = if script.stops_at_constructor { "$AT_NEW" } else { "$AT_CALL" };
        let mut names = vec![
            (stop_mark, self.stop_statement.to_owned()),
            ("$AT_NEW", String::new()),
            ("$AT_CALL", String::new()),
            ("$CALL", call),
            ("$EXPECTED", expected.to_string()),
        ];
        names.append(&mut self.names);
        // Last, since other names start with it.
        names.push(("$N", script.game.n().to_string()));

        let mut lines: Vec<String> = self.before.lines().map(str::to_owned).collect();
        let (mut stop_line, mut is_dropping) = (0, false);
        for line in self.template.lines() {
            let indent = &line[..line.len() - line.trim_start().len()];
            let data_line =
                |chunk: &[String]| format!("{indent}{}", (self.data_line)(&chunk.join(", ")));
            match line.trim() {
                "$IF_EARLIER" => is_dropping = earlier.is_empty(),
                "$END" => is_dropping = false,
                _ if is_dropping => {}
                "$MOVES" => lines.extend(moves.chunks(MOVES_PER_LINE).map(data_line)),
                "$EARLIER" => lines.extend(earlier.chunks(MOVES_PER_LINE).map(data_line)),
                _ => {
                    let number = lines.len() + 1;
                    if line.contains(stop_mark) {
                        stop_line = number;
                    }
                    let mut line = line.replace("$NEXT_LINE", &(number + 1).to_string());
                    for (name, value) in &names {
                        line = line.replace(name, value);
                    }
                    lines.push(line);
                }
            }
        }
        DebugProgram {
            text: lines.join("\n") + "\n" + &self.after,
            commands: self.commands,
            debugger: (self.debugger)(stop_line),
            notes: self.notes,
        }
    }
}

fn numbers(Move { row, col, player }: Move) -> String {
    format!("{row}, {col}, {}", player.number())
}

/// The file that is written, and the names that commands derive from it.
pub(super) struct DebugFile<'a> {
    pub(super) path: &'a Path,
    /// The folder for what a compiler makes of it.
    pub(super) products: &'a Path,
}

impl DebugFile<'_> {
    pub(super) fn word(&self) -> String {
        path_word(self.path)
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A path for something that a compiler makes. It can be run as a command.
    pub(super) fn product(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        // Only a leading `.` is kept, and a shell needs that one.
        self.products.join(name).components().collect()
    }

    /// The solution's folder as a shell word, unless the file lies in it and so finds its helpers.
    pub(super) fn far_home(&self, home: &Path) -> Option<String> {
        let file = std::path::absolute(self.path).ok()?;
        if file.parent() == Some(home) { None } else { Some(shell_word(home)) }
    }

    /// Opens a compiled program in the system's usual debugger, stopped at a line of this file.
    /// `prefix` chooses a language's wrapper of that debugger.
    pub(super) fn native_debugger(&self, prefix: &'static str) -> impl Fn(usize) -> String + use<> {
        let name = self.name();
        let program = path_word(&self.product(""));
        move |line| {
            let place = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
            let open = if PREFERS_LLDB {
                format!("lldb -o {} -o run", shell_word(format!("b {place}:{line}")))
            } else {
                format!("gdb -q -ex {} -ex run", shell_word(format!("break {place}:{line}")))
            };
            format!("{prefix}{open} {program}")
        }
    }
}
