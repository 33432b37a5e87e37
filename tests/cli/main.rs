//! Tests that run the binary through bash. Those in `portable/` need no shell.

#![cfg(unix)]

mod advice;
mod audit;
mod blame;
mod both_browsers;
mod browser;
mod built_in;
mod checked;
mod classes;
mod debug;
mod escaping;
mod files;
mod filters;
mod firefox;
mod formats;
mod game_page;
mod gate;
mod grade;
mod hidden;
mod hook;
mod json_keys;
mod languages;
mod muting;
mod names;
mod nearest;
mod own_code;
mod page;
mod plain_compiler;
mod programs;
mod red_suite;
mod replacing;
mod screen;
mod slips;
mod snippets;
mod stale;
mod toolchains;
mod tour;
mod transcripts;
mod verdicts;
mod visitor;
mod watch;
mod workspace;
mod writing;
