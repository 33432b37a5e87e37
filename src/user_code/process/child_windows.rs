//! Lets `process/` compile on Windows. No child is ever started there, so none of this is reached.

use std::io;
use std::os::windows::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub fn clock_ticks_per_second() -> u64 {
    0
}

pub fn exit_status(code: i32) -> ExitStatus {
    ExitStatus::from_raw(code.cast_unsigned())
}

pub enum Child {}

impl Child {
    pub fn spawn(_: &mut Command) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn id(&self) -> u32 {
        match *self {}
    }

    pub fn write<'a>(&mut self, _: &'a [u8]) -> &'a [u8] {
        match *self {}
    }

    pub fn close_input(&mut self) {
        match *self {}
    }

    pub fn has_open_output(&self) -> bool {
        match *self {}
    }

    pub fn wait_for_pipes(&self, _: bool, _: Duration) -> io::Result<()> {
        match *self {}
    }

    pub fn read_stdout(&mut self, _: &mut Vec<u8>) -> usize {
        match *self {}
    }

    pub fn read_stderr(&mut self, _: &mut Vec<u8>) -> usize {
        match *self {}
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        match *self {}
    }

    pub fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        match *self {}
    }
}
