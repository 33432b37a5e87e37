//! What C and C++ share: the driver, the compiler's flags and the sanitizer.

mod crash;
mod debug;
mod errors;
mod helpers;

pub(super) use crash::CRASHES;
pub(super) use errors::compile_error;
pub(super) use helpers::includes_own_header;

use std::ops::Range;
use std::path::{Path, PathBuf};

use regex::Regex;

use super::alone::Alone;
use super::folder::{RENAMED_MAIN, name_of_helpers_copy};
use super::scan::{Syntax, end_of_block};
use super::tool::Tool;
use super::{Build, Purpose};
use crate::solution::Halt;
use crate::text::line_at;

pub(super) const SYNTAX: Syntax =
    Syntax { raw_strings: r#"\bR"\((?s:.*?)\)"|\bR"\w+\((?s:.*?)\)\w+""# };
const SANITIZER: &str = "-fsanitize=address";
/// Leaks are no error on the site.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16:malloc_context_size=0:\
                                 check_printf=0:verify_asan_link_order=0";
/// Without these GCC merges like code from several lines, and a crash is blamed on one of them.
/// Clang refuses them, and gives merged code no line.
const KEEP_LINES_APART: [&str; 4] =
    ["-fno-crossjumping", "-fno-tree-tail-merge", "-fno-code-hoisting", "-fno-ipa-icf"];
/// The ones left out are about style, and would crowd out those about bugs.
const WARNINGS: [&str; 4] = ["-Wall", "-Wno-error", "-Wno-sign-compare", "-Wno-unused-function"];

const MAIN_DEFINITION: &str = r"\bmain\s*\([^;{}]*\{";

/// A file of the judge's in the build. It lies apart, where no `#include` of the user's finds it.
pub(super) fn own_file(name: impl AsRef<Path>) -> PathBuf {
    Path::new("ttt_judge").join(name)
}

/// A compiler, with as much of the site's set-up as it has been seen to take.
pub(super) struct Compiler {
    /// As the user set it up, and then with our flags.
    users_tool: Tool,
    tool: Tool,
    extension: &'static str,
    /// The site's first, then the older ones to fall back on.
    standards: &'static [&'static str],
    standard: &'static str,
    has_sanitizer: bool,
    keeps_lines_apart: bool,
    warns: bool,
    has_been_probed: bool,
    /// Further files to compile, by their paths from the solution's folder.
    helpers: Vec<PathBuf>,
}

impl Compiler {
    pub(super) fn new(build: &Build, tool: Tool, standards: &'static [&'static str]) -> Self {
        let has_other_sanitizer = tool.mentions("sanitize=") && !tool.mentions(SANITIZER);
        // Without position independence, an address in a crash is an address in the file.
        let users_tool = tool.clone();
        let tool = tool
            .by_default("-O2", "-O")
            // In version 5, addr2line can take a line of the solution for one of the bridge.
            .by_default("-gdwarf-4", "-g")
            .by_default("-g1", "-g")
            .by_default("-DONLINE_JUDGE", "ONLINE_JUDGE")
            // A library must not call a function of the solution's for having a name like its own.
            .with(["-fvisibility=hidden", "-pipe", "-no-pie"])
            .with([Path::new("-iquote"), &build.folder.home])
            .with([Path::new("-iquote"), &build.folder.path("")]);
        Self {
            users_tool,
            tool,
            extension: build.language.extensions[0],
            standards,
            standard: standards[0],
            has_sanitizer: build.purpose == Purpose::Judging && !has_other_sanitizer,
            keeps_lines_apart: true,
            warns: true,
            has_been_probed: false,
            helpers: Vec::new(),
        }
    }

    pub(super) fn tool(&self) -> Tool {
        self.tool.clone().by_default(self.standard, "-std=")
    }

    /// Checks the solution with nothing after it, and only our file `header` before it.
    pub(super) fn alone(
        &self,
        build: &Build,
        source: &str,
        header: &str,
        flags: &[String],
    ) -> Alone {
        let compiler = self
            .tool()
            .with(flags)
            .with(["-fsyntax-only", "-w", &format!("-Dmain={RENAMED_MAIN}"), "-include"])
            .with([&build.folder.path(own_file(header)), &build.folder.copy]);
        Alone { compiler, text: source.to_owned(), trusted: without_own_files }
    }

    /// Builds the driver, and the `bridge` file that includes the solution.
    pub(super) fn compile(
        &self,
        build: &mut Build,
        source: &str,
        flags: &[String],
    ) -> Result<(), Halt> {
        let mut tool =
            if self.warns { self.tool().with(WARNINGS) } else { self.tool().with(["-w"]) };
        tool = tool.with(flags);
        if self.keeps_lines_apart {
            tool = tool.with(KEEP_LINES_APART);
        }
        if self.has_sanitizer {
            tool = tool.with([SANITIZER, "-DTTT_JUDGE_SANITIZED"]);
        }
        let unit = |stem: &str| own_file(stem).with_extension(self.extension);
        build.folder.write(own_file("driver.h"), include_str!("driver.h"))?;
        // The bridge is first, so that it starts ahead of any helper.
        let mut units = vec![
            build.folder.path(unit("bridge")),
            build.folder.write(unit("driver"), include_str!("driver.c"))?,
        ];
        for (number, helper) in self.helpers.iter().enumerate() {
            let text =
                format!("#define main {RENAMED_MAIN}{number}\n#include \"{}\"\n", helper.display());
            // Not among the judge's own files, whose names a helper may share.
            let name = name_of_helpers_copy(number, self.extension);
            units.push(build.folder.write(name, &text)?);
        }
        tool = tool.with(units).with(["-lm", "-ldl", "-o"]).with([build.folder.path("solution")]);

        let output = build.compile(&tool, "")?;
        build.keep_warnings(&without_lines(&output, build, lines_of_main(source)?));
        build.explain = crash::with_lines;
        let run = |options: &str| build.run.clone().with_variable("ASAN_OPTIONS", options);
        let zeroed = run(&format!("{SANITIZER_OPTIONS}:malloc_fill_byte=0"));
        build.run = run(SANITIZER_OPTIONS);
        build.run_zeroed = self.has_sanitizer.then_some(zeroed);
        Ok(())
    }

    /// After a failure to link, adds the helpers that may hold what is missing. Returns whether
    /// another try may differ.
    pub(super) fn add_helpers(&mut self, build: &mut Build, diagnostics: &str) -> bool {
        if !self.helpers.is_empty() || helpers::undefined_names(diagnostics).is_empty() {
            return false;
        }
        self.helpers = helpers::beside_headers(build);
        for helper in &self.helpers {
            let path = build.folder.home.join(helper);
            let shown = build.folder.shown_path_of(&path);
            build.folder.helper_names.push((path.display().to_string(), shown));
        }
        !self.helpers.is_empty()
    }

    /// Drops a flag of ours that the diagnostics blame. Returns whether another try may differ.
    pub(super) fn drop_blamed_flag(&mut self, diagnostics: &str) -> bool {
        // GCC makes a few warnings errors unless all are off, as they are on the site.
        let mut errors = diagnostics.lines().filter(|line| line.contains("error: ")).peekable();
        let only_warnings_failed =
            errors.peek().is_some() && errors.all(|line| line.contains("[-W"));
        if self.keeps_lines_apart && KEEP_LINES_APART.iter().any(|flag| diagnostics.contains(flag))
        {
            self.keeps_lines_apart = false;
        } else if self.warns && only_warnings_failed {
            self.warns = false;
        } else {
            return false;
        }
        true
    }

    /// Tries the standard and the sanitizer on an empty program, and gives up what the compiler
    /// lacks. Returns whether another try may differ.
    pub(super) fn drop_what_it_lacks(&mut self, build: &mut Build) -> Result<bool, Halt> {
        if self.has_been_probed {
            return Ok(false);
        }
        self.has_been_probed = true;
        let empty = build
            .folder
            .write(format!("empty.{}", self.extension), "int main(void) { return 0; }")?;
        let takes = |flags: &[&str]| {
            let tool = self.tool.clone().with(flags).with(["-o"]);
            let tool = tool.with([&build.folder.path("empty"), &empty]);
            build.run_tool(&tool, "").is_ok_and(|(ending, _)| ending.is_success())
        };
        // It is not linked, or a missing library would seem to rule out every standard.
        let standard = self.standards.iter().copied().find(|standard| takes(&[standard, "-c"]));
        let lacks_sanitizer = self.has_sanitizer && !takes(&[SANITIZER]);

        let name = self.tool.name();
        let mut notes: Vec<String> = Vec::new();
        if let Some(older) = standard.filter(|&standard| standard != self.standard) {
            notes.push(format!("`{name}` lacks {}, so it was given {older}.", self.standard));
            self.standard = older;
        }
        if lacks_sanitizer {
            notes.push(format!(
                "`{name}` lacks the address sanitizer, so memory errors may go unseen."
            ));
            self.has_sanitizer = false;
        }
        let has_changed = !notes.is_empty();
        build.notes.extend(notes);
        Ok(has_changed)
    }
}

/// A note on a standard header says by which of our files it was included.
fn without_own_files(output: &str) -> String {
    let own_folder = own_file("").display().to_string();
    let is_ours = |line: &&str| {
        [&own_folder, "<command-line>", "<built-in>"].iter().any(|it| line.contains(it))
    };
    output.split_inclusive('\n').filter(|line| !is_ours(line)).collect()
}

/// The user's `main` is renamed, and so loses its right to end without a `return`. It never runs
/// here, so no warning about it is shown.
fn lines_of_main(source: &str) -> Result<Range<usize>, Halt> {
    if !source.contains("main") {
        return Ok(0..0);
    }
    let code = SYNTAX.code_only(source)?;
    let Some(opening) = Regex::new(MAIN_DEFINITION)?.find(&code) else { return Ok(0..0) };
    Ok(line_at(&code, opening.start())..line_at(&code, end_of_block(&code, opening.end())) + 1)
}

/// A compiler's output, but for what it says of these lines of the solution.
fn without_lines(output: &str, build: &Build, numbers: Range<usize>) -> String {
    let place = format!("{}:", build.folder.shown_path);
    let number = |line: &str| line.strip_prefix(&place)?.split(':').next()?.parse().ok();
    let is_kept = |line: &&str| number(line).is_none_or(|number| !numbers.contains(&number));
    output.split_inclusive('\n').filter(is_kept).collect()
}
