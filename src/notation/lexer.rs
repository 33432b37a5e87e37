//! Splits game text into the few tokens that its three notations share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(i64),
    Word(&'a str),
    /// `(` or `[`.
    Open,
    /// `)` or `]`.
    Close,
    End,
}

/// A cursor on one token. Separators, quotes and `#` comments are passed over.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    token_end: usize,
    pub(super) token: Token<'a>,
    /// The token's byte offset.
    pub(super) offset: usize,
    /// Whether a line break comes before the token.
    pub(super) starts_line: bool,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | ':' | '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{200b}')
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Reads `3`, and `3.0` as numeric tools write it.
pub fn whole_number(text: &str) -> Option<i64> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut lexer =
            Self { text, token_end: 0, token: Token::End, offset: 0, starts_line: false };
        lexer.advance();
        lexer
    }

    pub(super) fn advance(&mut self) {
        let mut in_comment = false;
        self.starts_line = false;
        let rest = self.text[self.token_end..].trim_start_matches(|c: char| {
            self.starts_line |= is_line_break(c);
            in_comment = c == '#' || (in_comment && !is_line_break(c));
            in_comment || is_separator(c)
        });
        let ends_word = |c: char| is_separator(c) || matches!(c, '(' | ')' | '[' | ']' | '#');
        let (token, length) = match rest.chars().next() {
            // The end is placed at the last token, so that an error there has a line.
            None => return self.token = Token::End,
            Some('(' | '[') => (Token::Open, 1),
            Some(')' | ']') => (Token::Close, 1),
            Some(_) => {
                let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
                // A full stop may end the sentence that holds an example.
                let number = whole_number(word.strip_suffix('.').unwrap_or(word));
                (number.map_or(Token::Word(word), Token::Number), word.len())
            }
        };
        self.token = token;
        self.offset = self.text.len() - rest.len();
        self.token_end = self.offset + length;
    }

    /// Moves past the token if it is this one. Words match in any letter case.
    pub(super) fn eat(&mut self, wanted: Token<'_>) -> bool {
        let found = match (self.token, wanted) {
            (Token::Word(word), Token::Word(wanted)) => word.eq_ignore_ascii_case(wanted),
            (token, wanted) => token == wanted,
        };
        if found {
            self.advance();
        }
        found
    }

    /// The token as it was written.
    pub(super) fn source(&self) -> &'a str {
        &self.text[self.offset..self.token_end]
    }
}
