//! The file that `debug` writes, in Java. Its debugger is jdb.

use regex::Regex;

use super::{IMPORTS, SYNTAX, adapt, java, javac, of_the_same_jdk, source_root};
use crate::solution::Halt;
use crate::text::{path_word, shell_word};
use crate::user_code::language::Build;
use crate::user_code::language::scan::{USUAL_NAME, words_in};
use crate::user_code::language::standalone::{Commands, DebugFile, Standalone};

pub(super) fn standalone(
    build: &Build,
    file: &DebugFile<'_>,
    source: &str,
) -> Result<Standalone, Halt> {
    let source = SYNTAX.replace_in_code(source, r"\bimport\s+javafx\.util\.(?:Pair|\*)\s*;", "")?;
    let adapted = adapt(&source, IMPORTS)?;
    let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
    let wrapper = format!("Replay_{}", words_in(&stem).collect::<String>());
    let root = source_root(&build.folder.home, &adapted.package);

    let classes = path_word(&file.product("_classes"));
    let compile = format!(
        "{} -g -encoding UTF-8 -sourcepath {} -d {classes} {}",
        javac().as_typed(),
        file.far_home(root).unwrap_or_else(|| path_word(&file.path.with_file_name("."))),
        file.word()
    );
    let main = format!("{}.{wrapper}", adapted.package).trim_start_matches('.').to_owned();
    let start = format!("{} -cp {classes} {main}", java().as_typed());
    let commands = Commands { build: Some(compile), start };
    let jdb = shell_word(of_the_same_jdk("jdb"));
    let sources = path_word(&file.path.with_file_name("."));
    // jdb takes its first commands only from the file .jdbrc in the home folder.
    let debugger = move |line| {
        let stop = shell_word(format!("stop at {main}:{line}"));
        format!(
            "printf '%s\\n' {stop} run > {classes}/.jdbrc && \
             {jdb} -J-Duser.home={classes} -sourcepath {sources} -classpath {classes} {main}"
        )
    };

    let usual = format!("{USUAL_NAME}\nnew {USUAL_NAME}");
    let found = build.loading.class_found().unwrap_or(&usual);
    let found = found.replace(&format!("new {}.", adapted.package), "new ");
    let found = found.strip_prefix(&format!("{}.", adapted.package)).unwrap_or(&found);
    let (name, constructor) = found.split_once('\n').unwrap_or_default();
    let code = SYNTAX.code_only(&source)?;
    let needs_pair = Regex::new(r"\bPair\b")?.is_match(&code)
        && !Regex::new(r"\b(class|record|interface)\s+Pair\b|\bimport\s[\w.]*\.Pair\b")?
            .is_match(&code)
        && !build.folder.home.join("Pair.java").exists();
    let mut standalone = Standalone::new(
        inside(&wrapper, adapted.text)?,
        include_str!("replay.template"),
        commands,
        debugger,
    )
    .with_name("$TYPE", name)
    .with_name("$CREATE", constructor);
    standalone.data_line = |numbers| format!("\"{numbers}\",");
    if needs_pair {
        let (_, pair) = include_str!("Pair.java").split_once("public class").unwrap_or_default();
        standalone.after = format!("\n// The site supplies this.\nclass{pair}");
    }
    standalone.after += "}\n";
    Ok(standalone)
}

/// Opens an interface after the imports. The classes in it are static, clash with none of the
/// user's, and can reach each other's private members.
fn inside(wrapper: &str, mut text: String) -> Result<String, Halt> {
    let code = SYNTAX.code_only(&text)?;
    let last_import = Regex::new(r"\bimport\s[^;]*;")?.find_iter(&code).last();
    text.insert_str(
        last_import.map_or(0, |import| import.end()),
        &format!(" interface {wrapper} {{"),
    );
    Ok(text)
}
