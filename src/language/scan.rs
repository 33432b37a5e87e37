//! Finds the class in a compiled language that cannot be asked for its classes.

use regex::{Captures, Regex};

use crate::solution::Halt;
use crate::text::list;

pub(super) const USUAL_NAME: &str = "TicTacToe";

/// The source with comments and literals blanked, and every other byte where it was.
pub(super) fn code_only(source: &str) -> Result<String, regex::Error> {
    let pattern = r#"//.*|/\*(?s:.*?)\*/|"(?s:\\.|[^"\\])*"|'(?:\\.\w*|[^'\\\n])'|`[^`]*`"#;
    let blank = |found: &Captures<'_>| -> String {
        found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
    };
    Ok(Regex::new(pattern)?.replace_all(source, blank).into_owned())
}

/// Replaces each match that is code, and not part of a comment or a literal.
pub(super) fn replace_in_code(
    source: &str,
    pattern: &str,
    with: &str,
) -> Result<String, regex::Error> {
    let (mut replaced, mut done) = (String::new(), 0);
    for found in Regex::new(pattern)?.captures_iter(&code_only(source)?) {
        replaced += &source[done..found.get_match().start()];
        found.expand(with, &mut replaced);
        done = found.get_match().end();
    }
    Ok(replaced + &source[done..])
}

#[derive(Clone)]
pub(super) struct Class {
    /// The names of the blocks around it, and last its own.
    pub(super) path: Vec<String>,
    pub(super) has_method: bool,
    /// The offset just past its closing brace.
    pub(super) end: usize,
}

/// Each named block. `opener` takes the name from the text before a brace, and `method` matches
/// the declaration that makes a block fit.
pub(super) fn classes(code: &str, opener: &Regex, method: &Regex) -> Vec<Class> {
    let (mut open, mut found) = (Vec::<(Option<&str>, bool)>::new(), Vec::new());
    let mut end = 0;
    for piece in code.split_inclusive(['{', '}', ';']) {
        end += piece.len();
        if let Some((_, has_method)) = open.last_mut() {
            *has_method |= method.is_match(piece);
        }
        if piece.ends_with('{') {
            open.push((opener.captures(piece).and_then(|it| Some(it.get(1)?.as_str())), false));
        } else if piece.ends_with('}')
            && let Some((Some(name), has_method)) = open.pop()
        {
            // Far deeper than real code, and a bound on what a file of braces can cost.
            let outer = open.iter().take(16).filter_map(|(name, _)| *name);
            found.push(Class {
                path: outer.chain([name]).map(str::to_owned).collect(),
                has_method,
                end,
            });
        }
    }
    found
}

/// The outermost class with the usual name, else the only one that fits.
pub(super) fn choose(classes: &[Class]) -> Result<&Class, Halt> {
    let fitting: Vec<&Class> = classes.iter().filter(|class| class.has_method).collect();
    let usual = fitting.iter().filter(|class| class.path.last().is_some_and(|it| it == USUAL_NAME));
    let name = |class: &Class| class.path.join("::");
    match (usual.min_by_key(|class| class.path.len()), fitting.as_slice()) {
        (Some(class), _) | (None, [class]) => Ok(class),
        _ => Err(not_one_class(fitting.into_iter().map(name), classes.iter().map(name))),
    }
}

pub(crate) fn not_one_class<T: ToString>(
    fitting: impl Iterator<Item = T>,
    all: impl Iterator<Item = T>,
) -> Halt {
    let (fitting, all) = (list(fitting.take(20), "and"), list(all.take(20), "and"));
    let found = match (fitting.is_empty(), all.is_empty()) {
        (false, _) => format!("Several fit: {fitting}. Name the one to judge {USUAL_NAME}."),
        (true, false) => format!("Found only {all}."),
        (true, true) => "Found no class.".to_owned(),
    };
    Halt::CompileError(format!(
        "Looked for one class that is made from n and has move(row, col, player), named as in the starter.\n{found}"
    ))
}
