//! Turns bytes into text, within a limit.

use std::io::{self, Read};

/// The most that a case, a game or a solution may weigh.
const MAX_MIB: u64 = 4;

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn read(source: impl Read) -> io::Result<String> {
    Ok(decode(&read_bytes(source)?))
}

/// As `read`, but what lies past the limit is left out.
pub fn read_start(source: impl Read) -> io::Result<String> {
    read(source.take(MAX_MIB << 20))
}

pub fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1024);
    if source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)? as u64 > MAX_MIB << 20 {
        return Err(io::Error::other(format!("larger than the limit of {MAX_MIB} MiB")));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    // A tool that adds a byte-order mark may add a second one.
    encoding_rs::UTF_8.decode(bytes).0.trim_start_matches('\u{feff}').to_owned()
}

/// Whether two files differ at most in how their lines end.
pub fn is_same_text(a: &[u8], b: &[u8]) -> bool {
    let is_text = |byte: &&u8| **byte != b'\r';
    a.iter().filter(is_text).eq(b.iter().filter(is_text))
}
