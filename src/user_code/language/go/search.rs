//! Finds the type in a Go file whose names are not the usual ones.

use regex::Regex;

use super::SYNTAX;
use crate::solution::Halt;
use crate::user_code::language::scan::{Block, choose};

/// Each costs two patterns to examine.
const MAX_TYPES: usize = 100;

#[derive(PartialEq)]
pub(super) struct Functions {
    pub(super) constructor: String,
    pub(super) method: String,
}

impl Functions {
    pub(super) fn usual() -> Self {
        Self { constructor: "Constructor".to_owned(), method: "Move".to_owned() }
    }

    fn of_type(code: &str, name: &str) -> Option<Self> {
        let receiver = format!(r"\(\s*(?:\w+\s+|\w+\s*\*|\*)?\s*{name}\s*\)");
        let method = Regex::new(&format!(r"\bfunc\s*{receiver}\s*([Mm]ove)\s*\(")).ok()?;
        let result = format!(r"\(?(?:\w+\s+)?\*?{name}\b");
        let constructor = Regex::new(&format!(r"\bfunc\s+(\w+)\s*\(\s*\w+\s+int\s*\)\s*{result}"));
        let constructor = constructor.ok()?;
        let constructors = constructor.captures_iter(code).map(|found| found[1].to_owned());
        Some(Self {
            method: method.captures(code)?[1].to_owned(),
            constructor: constructors.min_by_key(|name| name != "Constructor")?,
        })
    }
}

pub(super) fn search(source: &str) -> Result<Functions, Halt> {
    let code = SYNTAX.code_only(source)?;
    let declaration = Regex::new(r"\b(\w+)\s+struct\b|\btype\s+(\w+)\s+(?:\[|map\b)")?;
    let mut types: Vec<Block> = Vec::new();
    for found in declaration.captures_iter(&code).take(MAX_TYPES) {
        let (_, [name]) = found.extract();
        let has_method = Functions::of_type(&code, name).is_some();
        types.push(Block { path: vec![name.to_owned()], has_method, end: 0 });
    }
    Ok(Functions::of_type(&code, &choose(&types)?.path[0]).unwrap_or_else(Functions::usual))
}

/// Whether a file declares a function, method, type, variable or constant of this name.
pub(super) fn declares(source: &str, name: &str) -> bool {
    let alone = format!(r"^(?:func(?:\s*\([^()]*\))?|type|var|const)\s+{name}\b");
    let in_a_group = format!(r"^(?:type|var|const)\s*\((?:\n[^)].*|\n)*?\n\s+{name}\b");
    Regex::new(&format!("(?m){alone}|{in_a_group}")).is_ok_and(|pattern| pattern.is_match(source))
}
