//! The languages of pasted classes. Each is a driver, a starter and an entry here.

use regex::Regex;

/// A program to run. In its arguments, `{dir}` is the temporary folder, `{source}` the copy of
/// the solution in it, `{home}` the original's folder and `{mib}` the memory limit.
pub(super) struct Tool {
    /// An environment variable that replaces `program`, and may carry flags.
    pub(super) variable: Option<&'static str>,
    pub(super) program: &'static str,
    pub(super) arguments: &'static [&'static str],
}

pub struct Language {
    pub name: &'static str,
    pub starter_file: &'static str,
    pub starter: &'static str,
    /// The first is given to the copy.
    pub(super) extensions: &'static [&'static str],
    pub(super) to_install: &'static str,
    pub(super) driver_file: &'static str,
    pub(super) driver: &'static str,
    /// Fits the user's text to the driver, leaving every line where it was.
    pub(super) adapt: fn(&str) -> Result<String, regex::Error>,
    pub(super) compile: Option<Tool>,
    pub(super) run: Tool,
}

pub const LANGUAGES: [Language; 5] = [
    Language {
        name: "python",
        starter_file: "solution.py",
        starter: include_str!("starters/solution.py"),
        extensions: &["py"],
        to_install: "Python 3",
        driver_file: "driver.py",
        driver: include_str!("drivers/driver.py"),
        adapt: |source| Ok(source.to_owned()),
        compile: None,
        run: Tool {
            variable: Some("PYTHON"),
            program: "python3",
            arguments: &["-B", "{dir}/driver.py", "{source}", "{home}"],
        },
    },
    Language {
        name: "javascript",
        starter_file: "solution.js",
        starter: include_str!("starters/solution.js"),
        extensions: &["js", "mjs", "cjs"],
        to_install: "Node.js",
        driver_file: "driver.cjs",
        driver: include_str!("drivers/driver.js"),
        adapt: adapt_javascript,
        compile: None,
        run: Tool {
            variable: Some("NODE"),
            program: "node",
            arguments: &["--max-old-space-size={mib}", "{dir}/driver.cjs", "{source}", "{home}"],
        },
    },
    Language {
        name: "cpp",
        starter_file: "solution.cpp",
        starter: include_str!("starters/solution.cpp"),
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "h"],
        to_install: "a C++20 compiler such as g++",
        driver_file: "driver.cpp",
        driver: include_str!("drivers/driver.cpp"),
        adapt: |source| Ok(source.to_owned()),
        compile: Some(Tool {
            variable: Some("CXX"),
            program: "c++",
            // The assertions turn an index past a vector's end from luck into a crash.
            arguments: &[
                "-std=c++20",
                "-O2",
                "-w",
                "-D_GLIBCXX_ASSERTIONS",
                "-iquote",
                "{home}",
                "{dir}/driver.cpp",
                "-o",
                "{dir}/solution",
            ],
        }),
        run: Tool { variable: None, program: "{dir}/solution", arguments: &[] },
    },
    Language {
        name: "java",
        starter_file: "TicTacToe.java",
        starter: include_str!("starters/TicTacToe.java"),
        extensions: &["java"],
        to_install: "a Java development kit (JDK)",
        driver_file: "JudgeDriver.java",
        driver: include_str!("drivers/JudgeDriver.java"),
        adapt: adapt_java,
        compile: Some(Tool {
            variable: Some("JAVAC"),
            program: "javac",
            arguments: &[
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-d",
                "{dir}",
                "{source}",
                "{dir}/JudgeDriver.java",
            ],
        }),
        run: Tool {
            variable: Some("JAVA"),
            program: "java",
            // A small young generation keeps garbage from counting as the solution's memory.
            arguments: &[
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:ErrorFile={dir}/crash.log",
                "-XX:MaxNewSize=8m",
                "-Xmx{mib}m",
                "-cp",
                "{dir}",
                "JudgeDriver",
            ],
        },
    },
    Language {
        name: "rust",
        starter_file: "solution.rs",
        starter: include_str!("starters/solution.rs"),
        extensions: &["rs"],
        to_install: "Rust",
        driver_file: "driver.rs",
        driver: include_str!("drivers/driver.rs"),
        adapt: adapt_rust,
        compile: Some(Tool {
            variable: Some("RUSTC"),
            program: "rustc",
            arguments: &[
                "--edition=2021",
                "-O",
                "--cap-lints=allow",
                "{dir}/driver.rs",
                "-o",
                "{dir}/solution",
            ],
        }),
        run: Tool { variable: None, program: "{dir}/solution", arguments: &[] },
    },
];

/// Turns exports into plain declarations and blocks, so that a module loads as a script.
fn adapt_javascript(source: &str) -> Result<String, regex::Error> {
    let default = Regex::new(r"(?m)^([ \t]*)export[ \t]+default[ \t]+((?:class|function)\s*[({])")?;
    let list = Regex::new(r"(?m)^([ \t]*)export[ \t]*\{([^}]*)\}")?;
    let keyword = Regex::new(r"(?m)^([ \t]*)export[ \t]+(default[ \t]+)?")?;
    let source = default.replace_all(source, "${1}module.exports = $2");
    let source = list.replace_all(&source, "$1/* $2 */");
    Ok(keyword.replace_all(&source, "$1").into_owned())
}

/// Drops the package and the `public` that ties a class to a file's name, and adds imports.
fn adapt_java(source: &str) -> Result<String, regex::Error> {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.io.*; import java.math.*; ";
    let package = Regex::new(r"(?m)^[ \t]*package[ \t]+[\w.]+[ \t]*;")?;
    let public = Regex::new(
        r"\bpublic(\s+(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s)",
    )?;
    Ok(format!("{IMPORTS}{}", public.replace_all(&package.replace(source, ""), "$1")))
}

/// Adds the driver's bridge inside the user's module, where private items can be reached.
fn adapt_rust(source: &str) -> Result<String, regex::Error> {
    let definitions = Regex::new(r"(?m)^[^/\n]*\bfn\s+([\w#]+)")?;
    let is_defined =
        |name: &&str| definitions.captures_iter(source).any(|found| &found[1] == *name);
    let method = ["make_a_move", "r#move", "make_move"].into_iter().find(is_defined);
    Ok(match method {
        Some(method) => format!("{source}\nbridge!({method});\n"),
        None => format!(
            "{source}\ncompile_error!(\"looked for `fn make_a_move`, `fn make_move` or `fn r#move`\");\n"
        ),
    })
}
