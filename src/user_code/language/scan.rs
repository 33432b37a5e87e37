//! Reads a source's outline with patterns, where its compiler cannot be asked.
//!
//! A pattern can be fooled. So a language first tries the usual name, and searches here only if
//! that does not compile, or if the name might come from another file.

use regex::{Captures, Regex};

use crate::solution::Halt;
use crate::text::list;

pub(super) const USUAL_NAME: &str = "TicTacToe";
/// How every message starts that says that no class fits.
pub(super) const LOOKED_FOR: &str = "Looked for ";
const MAX_NAMES_LISTED: usize = 20;
/// Far deeper than real code, and a bound on what a file of braces can cost.
const MAX_NESTING: usize = 16;

/// A pattern for a language's raw strings, in which a backslash is plain text.
#[derive(Clone, Copy)]
pub(super) struct Syntax {
    pub(super) raw_strings: &'static str,
}

impl Syntax {
    /// The source with comments and literals blanked, and every other byte where it was.
    pub(super) fn code_only(self, source: &str) -> Result<String, regex::Error> {
        const COMMENTS: &str = r"//.*|/\*(?s:.*?)\*/";
        const STRINGS: &str = r#""(?s:\\.|[^"\\])*""#;
        const CHARACTERS: &str = r"'(?:\\.[[:word:]]*|[^'\\\n])'";
        let pattern = Regex::new(&[COMMENTS, self.raw_strings, STRINGS, CHARACTERS].join("|"))?;
        let blank = |found: &Captures<'_>| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        Ok(pattern.replace_all(source, blank).into_owned())
    }

    /// Whether each bracket, string and comment seems to be closed, and only once.
    pub(super) fn is_balanced(self, source: &str) -> Result<bool, regex::Error> {
        let code = self.code_only(source)?;
        let is_paired = |(open, close)| code.matches(open).count() == code.matches(close).count();
        let pairs = [('(', ')'), ('[', ']'), ('{', '}')];
        Ok(pairs.into_iter().all(is_paired) && !code.contains('"') && !code.contains("/*"))
    }

    /// Replaces each match that is code, and not part of a comment or a literal.
    pub(super) fn replace_in_code(
        self,
        source: &str,
        pattern: &str,
        replacement: &str,
    ) -> Result<String, regex::Error> {
        let (mut replaced, mut done) = (String::new(), 0);
        for found in Regex::new(pattern)?.captures_iter(&self.code_only(source)?) {
            replaced += &source[done..found.get_match().start()];
            found.expand(replacement, &mut replaced);
            done = found.get_match().end();
        }
        Ok(replaced + &source[done..])
    }
}

/// The identifiers and numbers in a text.
pub(super) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[derive(Clone, PartialEq)]
pub(super) struct Block {
    /// The names of the blocks around it, and last its own.
    pub(super) path: Vec<String>,
    pub(super) has_method: bool,
    /// The offset just past its closing brace.
    pub(super) end: usize,
}

struct OpenBlock<'a> {
    name: Option<&'a str>,
    has_method: bool,
}

/// Each named block. `opener` takes the name from the text before a brace, and `method` matches
/// the declaration that makes a block fit.
pub(super) fn named_blocks(code: &str, opener: &Regex, method: &Regex) -> Vec<Block> {
    let mut open: Vec<OpenBlock<'_>> = Vec::new();
    let mut blocks: Vec<Block> = Vec::new();
    let mut end = 0;
    for piece in code.split_inclusive(['{', '}', ';']) {
        end += piece.len();
        if let Some(innermost) = open.last_mut() {
            innermost.has_method |= method.is_match(piece);
        }
        if piece.ends_with('{') {
            let name = opener.captures(piece).and_then(|found| found.get(1));
            open.push(OpenBlock { name: name.map(|name| name.as_str()), has_method: false });
        } else if piece.ends_with('}')
            && let Some(OpenBlock { name: Some(name), has_method }) = open.pop()
        {
            let outer = open.iter().take(MAX_NESTING).filter_map(|block| block.name);
            let path = outer.chain([name]).map(str::to_owned).collect();
            blocks.push(Block { path, has_method, end });
        }
    }
    blocks
}

/// The offset of the brace that closes the block in which `inside` lies.
pub(super) fn end_of_block(code: &str, inside: usize) -> usize {
    let mut depth = 0;
    for (offset, byte) in code.bytes().enumerate().skip(inside) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 0 => return offset,
            b'}' => depth -= 1,
            _ => {}
        }
    }
    code.len()
}

/// The outermost block with the usual name, else the only one that fits.
pub(super) fn choose(blocks: &[Block]) -> Result<&Block, Halt> {
    let fitting: Vec<&Block> = blocks.iter().filter(|block| block.has_method).collect();
    let has_usual_name = |block: &&&Block| block.path.last().is_some_and(|name| name == USUAL_NAME);
    let usual = fitting.iter().filter(has_usual_name).min_by_key(|block| block.path.len());
    let name = |block: &Block| block.path.join("::");
    match (usual, fitting.as_slice()) {
        (Some(block), _) | (None, [block]) => Ok(block),
        _ => Err(not_one_class(fitting.into_iter().map(name), blocks.iter().map(name))),
    }
}

pub fn not_one_class<T: ToString>(
    fitting: impl Iterator<Item = T>,
    all: impl Iterator<Item = T>,
) -> Halt {
    let fitting = list(fitting.take(MAX_NAMES_LISTED), "and");
    let all = list(all.take(MAX_NAMES_LISTED), "and");
    let found = if !fitting.is_empty() {
        format!("Several fit: {fitting}. Name the one to judge {USUAL_NAME}.")
    } else if !all.is_empty() {
        format!("Found only {all}.")
    } else {
        "Found no class. One that is imported from another file does not count.".to_owned()
    };
    Halt::CompileError(format!(
        "{LOOKED_FOR}a class in this file with a constructor that takes n, and move(row, col, player).\n{found}"
    ))
}

/// After a compile error, returns the class that a search found if it is not the one that was
/// tried. A search that finds none explains the error, unless it may have another cause.
pub(super) fn other_class<T: PartialEq>(
    tried: &T,
    found: Result<T, Halt>,
    may_have_another_cause: bool,
) -> Result<Option<T>, Halt> {
    match found {
        Ok(class) if class != *tried => Ok(Some(class)),
        Err(no_class) if !may_have_another_cause => Err(no_class),
        _ => Ok(None),
    }
}

impl From<regex::Error> for Halt {
    fn from(error: regex::Error) -> Self {
        Self::CannotRun(error.to_string())
    }
}
