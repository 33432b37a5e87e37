//! The file that `debug` writes, in JavaScript or TypeScript. Its debugger is Node's inspector.

use regex::Regex;

use super::node;
use crate::solution::Halt;
use crate::user_code::language::Build;
use crate::user_code::language::scan::{Syntax, USUAL_NAME};
use crate::user_code::language::standalone::{Commands, Standalone};

const SYNTAX: Syntax = Syntax { raw_strings: r"`(?s:\\.|[^`\\])*`|'(?:\\.|[^'\\\n])*'" };

/// Whether the source can only be run as an ES module.
pub(in crate::user_code::language) fn is_module(source: &str) -> Result<bool, Halt> {
    let statement = Regex::new(r#"(?m)(?:^|;)\s*(?:export\b|import\s*[\w{*"'])"#)?;
    Ok(statement.is_match(&SYNTAX.code_only(source)?))
}

/// `arguments` tell Node what to run, once `compile` has made it.
pub(in crate::user_code::language) fn standalone(
    build: &Build,
    source: &str,
    compile: Option<String>,
    arguments: &str,
) -> Result<Standalone, Halt> {
    let mut text = source.strip_prefix("#!").map_or(source.to_owned(), |rest| format!("//{rest}"));
    let own_main = r"\brequire\.main\s*===?\s*module\b|\bmodule\s*===?\s*require\.main\b|\bimport\.meta\.main\b";
    text = SYNTAX.replace_in_code(&text, own_main, "false")?;
    text = SYNTAX.replace_in_code(&text, r"\bimport\.meta\.url(\s*===?)", "\"\"$1")?;
    let nameless = r"\b(export\s+default\s+(?:class|function))(\s*(?:[{(]|extends\b))";
    text = SYNTAX.replace_in_code(&text, nameless, "$1 TicTacToe$2")?;

    let code = SYNTAX.code_only(&text)?;
    let uses_lodash = Regex::new(r"\b_\.\w")?.is_match(&code)
        && !Regex::new(r"\b(?:const|let|var|import|as)\s+_\b|\b_\s*=>|[(,]\s*_\s*[,)]")?
            .is_match(&code);
    let is_module = is_module(source)?;
    if uses_lodash {
        let import = if is_module {
            "import _ from \"lodash\"; "
        } else {
            "const _ = require(\"lodash\"); "
        };
        text.insert_str(0, import);
    }
    // A module cannot read its own exports, but its nameless class has just been named.
    let class =
        build.loading.class_found().filter(|path| !(is_module && path.starts_with("module.")));

    let node = node().as_typed();
    let commands = Commands { build: compile, start: format!("{node} {arguments}") };
    let debugger = format!("NODE_INSPECT_RESUME_ON_START=1 {node} inspect {arguments}");
    let mut standalone =
        Standalone::new(text, include_str!("replay.template"), commands, move |_| debugger.clone())
            .with_name("$CLASS", class.unwrap_or(USUAL_NAME));
    standalone.stop_statement = "debugger; ";
    Ok(standalone)
}
