//! Tests that run the binary.

mod classes;
mod escaping;
mod files;
mod formats;
mod grade;
mod languages;
mod programs;
mod toolchains;
mod transcripts;
mod verdicts;
mod watch;
mod workspace;
mod writing;
