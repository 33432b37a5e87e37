//! What is asked of a child.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub input: &'a str,
    pub until: Until,
    pub time_limit: Duration,
    /// The exchange is given up once more than this has come on standard error.
    pub max_stderr_bytes: Option<usize>,
}

/// When an exchange is complete.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// Standard input is closed after the request, and the child has exited.
    Exit,
    /// Standard output ends with this byte.
    Byte(u8),
}

impl<'a> Request<'a> {
    pub fn new(input: &'a str, until: Until, time_limit: Duration) -> Self {
        Self { input, until, time_limit, max_stderr_bytes: None }
    }
}
