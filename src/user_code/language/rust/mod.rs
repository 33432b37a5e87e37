mod debug;
mod errors;

use regex::Regex;

use super::alone::Alone;
use super::folder::RENAMED_MAIN;
use super::scan::{Block, LOOKED_FOR, Syntax, USUAL_NAME, choose, named_blocks, other_class};
use super::tool::Tool;
use super::{Build, CrashFormat, Language, WholeProgram};
use crate::solution::Halt;
use errors::{has_error_naming, of_our_calls, up_to_a_need_of_the_site};

pub(super) const LANGUAGE: Language = Language {
    name: "rust",
    starter_file: "solution.rs",
    starter: include_str!("solution.rs"),
    extensions: &["rs"],
    family: "rust",
    comment: "// ",
    debug_extension: |_| None,
    prepare,
    crashes: CrashFormat {
        opens_report: |line| line.starts_with("thread '") || line.starts_with(OUT_OF_MEMORY),
        is_out_of_memory: |report| report.starts_with(OUT_OF_MEMORY),
    },
    move_definition: r"fn +(make_a_move|make_move|r#move)[^;{]*\{",
    as_program: WholeProgram {
        input_calls: &["stdin"],
        build: "rustc -O FILE -o program",
        run: "./program",
        main_guard: "",
    },
};

const OUT_OF_MEMORY: &str = "memory allocation of ";
const SYNTAX: Syntax =
    Syntax { raw_strings: r###"\b[bc]?r(?:"[^"]*"|#"(?s:.*?)"#|##+"(?s:.*?)"##+)"### };
const METHODS: [&str; 3] = ["make_a_move", "r#move", "make_move"];
const IMPORTS: &str = "use std::collections::*;";
/// The driver has its own of these.
const MUTED_MACROS: [&str; 5] = ["print", "println", "eprint", "eprintln", "dbg"];
/// These lints are about style, or about what the judge leaves unused.
const QUIET_LINTS: [&str; 5] = [
    "-Adead_code",
    "-Aunused_imports",
    "-Aunused_mut",
    "-Anonstandard_style",
    "-Aunused_doc_comments",
];

#[derive(PartialEq)]
struct Type {
    modules: Vec<String>,
    name: String,
    method: &'static str,
    /// Where the `impl` ends, if the type is inside a module.
    nested_end: Option<usize>,
}

/// The solution is the crate's root. rustc reads it from standard input, in the solution's own
/// folder, and so finds its modules there.
fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.folder.helper_names.push(("<anon>".to_owned(), build.folder.shown_path.clone()));
    let mut rustc = tool().by_default("--cap-lints=warn", "--cap-lints").with(QUIET_LINTS);
    if !rustc.name().contains("opt-level") {
        rustc = rustc.by_default("-O", "-O");
    }
    let mut rustc =
        rustc.with(["-", "-o"]).with([build.folder.path("solution")]).in_folder(&build.folder.home);

    let compiler = rustc.clone().with(["--crate-type=lib", "--emit=metadata"]);
    // The site's imports follow the file, so they are safe to add only once it is known to be whole.
    let with_imports = format!("{source}\n{IMPORTS}");
    build.alone = vec![
        Alone {
            compiler: compiler.clone(),
            text: source.to_owned(),
            trusted: up_to_a_need_of_the_site,
        },
        Alone { compiler, text: with_imports, trusted: str::to_owned },
    ];

    let source = without_main(source)?;
    let code = SYNTAX.code_only(&source)?;
    // A module in another file may hold a type of the usual name.
    let mut class = match Regex::new(r"\bmod\s+\w+\s*;|\binclude!")?.is_match(&code) {
        true => search(&code)?,
        false => Type::usual(find_method(&code).unwrap_or(METHODS[0])),
    };
    let mut muted_macros = MUTED_MACROS.to_vec();
    loop {
        let diagnostics = match build.compile(&rustc, &with_driver(build, &source, &code, &class)?)
        {
            Err(Halt::CompileError(diagnostics)) => diagnostics,
            Ok(output) => break build.keep_warnings(&output),
            Err(halt) => return Err(halt),
        };
        let is_blamed = |name: &mut &str| has_error_naming(name, &diagnostics);
        if let Some(name) = muted_macros.extract_if(.., is_blamed).next() {
            rustc = rustc.with([format!("--cfg=unmuted=\"{name}\"")]);
            continue;
        }
        match other_class(&class, search(&code), build.has_error_in_solution(&diagnostics))? {
            Some(found) => class = found,
            None => {
                let moved = of_our_calls(&diagnostics, &build.folder.shown_path);
                return Err(Halt::CompileError(moved.unwrap_or(diagnostics)));
            }
        }
    }
    build.on_debug(move |_, file| Ok(debug::standalone(file, &source, &code, &class)));
    Ok(())
}

fn tool() -> Tool {
    Tool::find("RUSTC", "rustc", "Rust").by_default("--edition=2021", "--edition")
}

fn without_main(source: &str) -> Result<String, Halt> {
    Ok(SYNTAX.replace_in_code(source, r"\bfn(\s+)main\b", &format!("fn${{1}}{RENAMED_MAIN}"))?
        + "\n")
}

/// Adds the driver without moving a line. The additions lie in files of their own, so that their
/// errors are not taken for the solution's.
fn with_driver(build: &Build, source: &str, code: &str, class: &Type) -> Result<String, Halt> {
    let driver = build.folder.write("driver.rs", include_str!("driver.rs"))?;
    let bridge = build
        .folder
        .write("bridge.rs", &format!("ttt_judge_bridge!({}, {});", class.name, class.method))?;
    let modules = class.module_path();
    let main = format!("{IMPORTS}\nfn main() {{ {modules}ttt_judge_serve() }}");
    let main = build.folder.write("main.rs", &main)?;

    let mut text = source.to_owned();
    // The bridge lies beside the type, where private items can be reached.
    text.insert_str(class.nested_end.unwrap_or(text.len()), &format!(" include!({bridge:?});"));
    text += &format!(" include!({main:?});");
    // The driver's macros must come before the code, and inner attributes before them.
    let start = Regex::new(r"\A(?:\s|#!\[[^\]]*\])*")?.find(code).map_or(0, |found| found.end());
    text.insert_str(start, &format!("#[macro_use] #[path = {driver:?}] mod ttt_judge_driver; "));
    Ok(text)
}

impl Type {
    /// Such as `outer::inner::`.
    fn module_path(&self) -> String {
        self.modules.iter().map(|module| format!("{module}::")).collect()
    }

    fn usual(method: &'static str) -> Self {
        Self { modules: Vec::new(), name: USUAL_NAME.to_owned(), method, nested_end: None }
    }
}

fn definition_of(method: &str) -> Result<Regex, regex::Error> {
    Regex::new(&format!(r"\bfn\s+{method}\b"))
}

fn find_method(code: &str) -> Option<&'static str> {
    let is_defined = |method: &&str| {
        code.contains(method) && definition_of(method).is_ok_and(|pattern| pattern.is_match(code))
    };
    METHODS.into_iter().find(is_defined)
}

fn search(code: &str) -> Result<Type, Halt> {
    let method = find_method(code).ok_or_else(|| {
        let methods = "`fn make_a_move`, `fn make_move` or `fn r#move`";
        Halt::CompileError(format!("{LOOKED_FOR}{methods} in this file."))
    })?;
    let opener = Regex::new(r"(?s)\b(?:mod\s+|impl\b(?:.*\bfor\b|\s*<[^>]*>)?\s*)(\w+)[^()]*$")?;
    let blocks = named_blocks(code, &opener, &definition_of(method)?);
    // An alias, or a trait's own method, can make the usual name fit unseen.
    let is_alias = Regex::new(r"\b(type|as)\s+TicTacToe\b")?.is_match(code);
    if is_alias || !blocks.iter().any(|block| block.has_method) {
        return Ok(Type::usual(method));
    }
    let Block { path, end, .. } = choose(&blocks)?;
    let mut modules = path.clone();
    let name = modules.pop().unwrap_or_default();
    let nested_end = if modules.is_empty() { None } else { Some(*end) };
    Ok(Type { modules, name, method, nested_end })
}
