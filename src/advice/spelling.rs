//! Advice as a command line. Each struct is taken apart in full, so that a new field does not
//! compile until it has its flag here.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use super::{
    Advice, Auditing, Cases, Judging, Limits, Searching, Subject, Target, TypedGame, launcher,
};
use crate::platform::SHELL;
use crate::selection::Selection;
use crate::text::{path_word, shell_word};

const FROM_INPUT: &str = "- < GAME";

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", launcher::from_folder(Path::new(".")), self.arguments())
    }
}

impl Advice {
    /// For a reader who has a judge of their own.
    pub fn on_another_machine(&self) -> String {
        format!("{} {}", launcher::INSTALLED, self.arguments())
    }

    /// It goes to `folder` first.
    pub fn in_folder(&self, folder: &Path) -> String {
        if folder == Path::new("") || folder == Path::new(".") {
            return self.to_string();
        }
        let (enter, program) = (path_word(folder), launcher::from_folder(folder));
        format!("cd {enter}{}{program} {}", SHELL.and_then(), self.arguments())
    }

    /// `first` is any command, such as other advice or a compiler's.
    pub fn after(&self, first: impl fmt::Display) -> String {
        format!("{first}{}{self}", SHELL.and_then())
    }

    fn arguments(&self) -> String {
        let mut words = Words::default();
        match self {
            Self::Submit(judging) => words.word("submit").judging(judging),
            Self::Run(judging) => words.word("run").judging(judging),
            Self::Debug { cases, target } => words.word("debug").cases(cases).target(target),
            Self::Complexity(target) => words.word("complexity").target(target),
            Self::Stress { target, search } => words.word("stress").target(target).search(search),
            Self::Audit(auditing) => words.word("audit").auditing(auditing),
            Self::Add { file, game } => words.word("add").word(&path_word(file)).game(game),
            Self::Fix { paths, force } => words.word("fix").switch("--force", *force).paths(paths),
            Self::Init => words.word("init"),
        };
        words.0.join(" ")
    }
}

/// The command that was typed, on the judge that cargo would build from `manifest`.
pub fn this_run_built_from(manifest: &Path) -> String {
    let mut words = vec![launcher::by_cargo(manifest, Path::new("."))];
    words.extend(env::args_os().skip(1).map(shell_word));
    if words.len() == 1 {
        words.push("submit".to_owned());
    }
    words.join(" ")
}

/// Each is quoted already.
#[derive(Default)]
struct Words(Vec<String>);

impl Words {
    fn judging(&mut self, judging: &Judging) -> &mut Self {
        let Judging { cases, target, fail_fast, keep_going } = judging;
        self.cases(cases)
            .target(target)
            .switch("--fail-fast", *fail_fast)
            .switch("--keep-going", *keep_going)
    }

    fn search(&mut self, search: &Searching) -> &mut Self {
        let &Searching { seed, games, max_n, alternating, shrink_time } = search;
        self.values("--seed", [seed])
            .values("--games", games)
            .values("--max-n", max_n)
            .switch("--alternating", alternating)
            .values("--shrink-time", shrink_time.map(|time| time.as_secs_f64()))
    }

    fn auditing(&mut self, auditing: &Auditing) -> &mut Self {
        let Auditing { selection, wrong, limits, save } = auditing;
        self.selection(selection).files("--wrong", wrong).limits(*limits).files("--save", save)
    }

    fn cases(&mut self, cases: &Cases) -> &mut Self {
        match cases {
            Cases::Selected(selection) => self.selection(selection),
            Cases::Typed(TypedGame::Text(text)) => self.values("--game", [text]),
            Cases::Typed(TypedGame::FromInput) => self.word("--game").word(FROM_INPUT),
        }
    }

    fn game(&mut self, game: &TypedGame) -> &mut Self {
        match game {
            TypedGame::Text(text) => self.word(&shell_word(text)),
            TypedGame::FromInput => self.word(FROM_INPUT),
        }
    }

    fn selection(&mut self, selection: &Selection) -> &mut Self {
        // The command and its target choose the default.
        let Selection { paths, by_default: _, built_in, filters, skips, alternating, strict } =
            selection;
        self.paths(paths)
            .switch("--built-in", *built_in)
            .values("--filter", filters)
            .values("--skip", skips)
            .switch("--alternating", *alternating)
            .switch("--strict", *strict)
    }

    fn target(&mut self, Target { subject, limits }: &Target) -> &mut Self {
        match subject {
            Subject::DefaultReferee => self,
            Subject::Referee(name) => self.values("--referee", [name]),
            Subject::Class(file) => self.files("--solution", [file]),
            Subject::Program(command) => self.values("--cmd", [command]),
        }
        .limits(*limits)
    }

    fn limits(&mut self, Limits { time, memory_mib, isolate }: Limits) -> &mut Self {
        self.values("--time-limit", time.map(|time| time.as_secs_f64()))
            .values("--memory-limit", memory_mib)
            .switch("--isolate", isolate)
    }

    fn word(&mut self, word: &str) -> &mut Self {
        self.0.push(word.to_owned());
        self
    }

    fn switch(&mut self, flag: &str, is_on: bool) -> &mut Self {
        if is_on { self.word(flag) } else { self }
    }

    fn paths(&mut self, paths: &[PathBuf]) -> &mut Self {
        self.0.extend(paths.iter().map(|path| path_word(path)));
        self
    }

    /// The flag once for each file.
    fn files<'a>(&mut self, flag: &str, files: impl IntoIterator<Item = &'a PathBuf>) -> &mut Self {
        self.0.extend(files.into_iter().map(|file| format!("{flag} {}", path_word(file))));
        self
    }

    /// The flag once for each value. Without `=`, a value could be taken for another flag.
    fn values(&mut self, flag: &str, values: impl IntoIterator<Item = impl ToString>) -> &mut Self {
        for value in values.into_iter().map(|value| value.to_string()) {
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            self.0.push(format!("{flag}{joint}{}", shell_word(value)));
        }
        self
    }
}

/// Parts a line into its prose and its command, so that the command can be kept whole. A command
/// that is not quoted follows a label or a question, and runs to the end of its line.
pub fn split_at_command(line: &str) -> (&str, Option<&str>) {
    let names = [launcher::INSTALLED, launcher::CARGO];
    let name = names.iter().filter_map(|name| line.find(&format!(" {name} "))).min();
    let start = name.and_then(|name| {
        let label_ends = [": ", "? "].map(|mark| line[..=name].rfind(mark));
        Some(label_ends.into_iter().max()?? + 2)
    });
    start.map_or((line, None), |start| (&line[..start], Some(&line[start..])))
}
