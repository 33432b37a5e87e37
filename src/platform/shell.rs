//! The shell into which a printed command will be pasted.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    PowerShell,
}

pub const SHELL: Shell = if cfg!(windows) { Shell::PowerShell } else { Shell::Posix };

impl Shell {
    /// A printable text as one word.
    pub fn quote(self, text: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "-_./:=".contains(c);
        // In double quotes these mean nothing to cmd either.
        let is_inert = |c: char| is_plain(c) || " (),;+#@'".contains(c);
        match self {
            Self::Posix => shlex::try_quote(text).unwrap_or_default().into_owned(),
            Self::PowerShell if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
            Self::PowerShell if text.chars().all(is_inert) => format!("\"{text}\""),
            Self::PowerShell => {
                let mut word = String::from("'");
                for c in text.chars() {
                    // Each kind of single quote ends the word unless it is doubled.
                    let times = if "'‘’‚‛".contains(c) { 2 } else { 1 };
                    word.extend(std::iter::repeat_n(c, times));
                }
                word + "'"
            }
        }
    }

    /// One word for bytes that cannot be printed as they are.
    pub fn quote_escaped(self, bytes: &[u8]) -> String {
        match self {
            Self::Posix => format!("$'{}'", bytes.escape_ascii().to_string().replace('[', "\\x5b")),
            Self::PowerShell => {
                let escape = |unit: u16| match char::from_u32(unit.into()) {
                    Some(c) if c.is_ascii_alphanumeric() || "-_./".contains(c) => c.to_string(),
                    _ => format!("$([char]{unit})"),
                };
                let text = String::from_utf8_lossy(bytes);
                format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
            }
        }
    }

    /// What goes between two commands.
    pub fn and_then(self) -> &'static str {
        if self == Self::Posix { " && " } else { "; " }
    }

    /// The keys that end typed input.
    pub fn end_of_input(self) -> &'static str {
        if self == Self::Posix { "Ctrl-D" } else { "Ctrl-Z and Enter" }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_is_quoted_for_powershell() {
        let words = [
            ("cases/a.yaml", "cases/a.yaml"),
            ("my cases/it's.yaml", "\"my cases/it's.yaml\""),
            ("$(it's) %A%", "'$(it''s) %A%'"),
        ];
        for (word, quoted) in words {
            assert_eq!(super::Shell::PowerShell.quote(word), quoted);
        }
    }
}
