//! Text from users and for them.

mod checksum;
mod decode;
mod error;
mod escape;
mod quote;
mod signature;
mod words;

pub use checksum::checksum;
pub use decode::{decode, is_same_text, read, read_bytes, read_start};
pub use error::{TextError, line_at};
pub use escape::{
    dotted_path, escape_markup, is_unprintable, printable, printable_path, replace_all,
    without_runner_commands,
};
pub use quote::{path_word, shell_word};
pub use signature::{Provenance, Signature, is_debug_file};
pub use words::{clip, count, duration, list};
