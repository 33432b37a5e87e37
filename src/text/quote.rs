//! Words for a command that will be pasted into a shell.

use std::ffi::OsStr;
use std::path::Path;

use super::printable;
use crate::platform::{SHELL, with_slashes};

/// A path as a shell word that cannot be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let looks_like_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(with_slashes(Path::new(if looks_like_flag { "." } else { "" }).join(path)))
}

/// One word for a shell, safe to print.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    match word.as_ref().to_str() {
        Some(text) if printable(text) == text => SHELL.quote(text),
        _ => SHELL.quote_escaped(word.as_ref().as_encoded_bytes()),
    }
}
