//! Tests that run the binary.

mod classes;
mod escaping;
mod files;
mod programs;
mod transcripts;
mod workspace;
