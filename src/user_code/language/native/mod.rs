//! What C and C++ share: the driver, the compiler's flags and the sanitizer.

mod crash;
mod debug;

pub(super) use crash::CRASHES;

use super::scan::Syntax;
use super::tool::Tool;
use super::{Build, Purpose};
use crate::solution::Halt;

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
const WARNINGS: [&str; 5] =
    ["-Wall", "-Wno-error", "-Wno-sign-compare", "-Wno-unused-function", "-Wno-reorder"];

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
            .with(["-pipe", "-no-pie", "-iquote"])
            .with([&build.folder.home]);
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
        }
    }

    pub(super) fn tool(&self) -> Tool {
        self.tool.clone().by_default(self.standard, "-std=")
    }

    /// Builds the driver, and the `bridge` file that includes the solution.
    pub(super) fn compile(&self, build: &mut Build, flags: &[String]) -> Result<(), Halt> {
        let mut tool = self.tool().with(flags);
        tool = if self.warns { tool.with(WARNINGS) } else { tool.with(["-w"]) };
        if self.keeps_lines_apart {
            tool = tool.with(KEEP_LINES_APART);
        }
        if self.has_sanitizer {
            tool = tool.with([SANITIZER, "-DJUDGE_SANITIZED"]);
        }
        build.folder.write("driver.h", include_str!("driver.h"))?;
        let driver =
            build.folder.write(format!("driver.{}", self.extension), include_str!("driver.c"))?;
        let bridge = build.folder.path(format!("bridge.{}", self.extension));
        tool =
            tool.with([bridge, driver]).with(["-lm", "-o"]).with([build.folder.path("solution")]);

        let output = build.compile(&tool, "")?;
        build.keep_warnings(&without_renamed_main(&output));
        build.explain = crash::with_lines;
        let run = |options: &str| build.run.clone().with_variable("ASAN_OPTIONS", options);
        let zeroed = run(&format!("{SANITIZER_OPTIONS}:malloc_fill_byte=0"));
        build.run = run(SANITIZER_OPTIONS);
        build.run_zeroed = self.has_sanitizer.then_some(zeroed);
        Ok(())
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
        let takes = |flag: &str| {
            let tool =
                self.tool.clone().with([flag, "-o"]).with([&build.folder.path("empty"), &empty]);
            build.run_tool(&tool, "").is_ok_and(|(ending, _)| ending.is_success())
        };
        let standard = self.standards.iter().copied().find(|standard| takes(standard));
        let lacks_sanitizer = self.has_sanitizer && !takes(SANITIZER);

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

/// The user's `main` is renamed, and so loses its right to end without a `return`.
fn without_renamed_main(output: &str) -> String {
    let mut is_in_main = false;
    let mut kept = String::new();
    for line in output.split_inclusive('\n') {
        if line.contains(": In ") || line.contains(": At ") {
            is_in_main = line.contains("solution_main");
        }
        if !is_in_main {
            kept += line;
        }
    }
    kept
}

/// Whether the source includes a header of the user's, which might hold another class.
pub(super) fn includes_own_header(source: &str) -> bool {
    source.lines().any(|line| {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        directive.strip_prefix("include").is_some_and(|name| name.trim_start().starts_with('"'))
    })
}
