//! Arguments, and a file for each command. Each returns its exit code.

mod add;
mod destination;
mod export;
mod init;
mod output;
mod play;
mod referee;
mod reporting;
mod select;
mod stress;
mod submit;
mod target;

pub use output::note;
pub use target::INTERRUPTED;

use std::env;
use std::ffi::OsString;

use anyhow::Result;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

const AFTER_HELP: &str = "\
Examples:
  ttt-judge init --lang python              write the suite and a starter class
  ttt-judge run --solution solution.py      try the samples
  ttt-judge submit --solution solution.py   judge every case
  ttt-judge stress --solution solution.py   find a small game that it gets wrong

Exit codes: 0 accepted, 1 rejected, 2 could not judge.";

/// A local judge for the Design Tic-Tac-Toe problem. With no command, it runs `submit`.
#[derive(Parser)]
#[command(name = "ttt-judge", version, after_help = AFTER_HELP, args_override_self = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// When to colour the output
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    submit: submit::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Judge every case, and show each failure
    #[command(
        after_help = "Examples:\n  ttt-judge submit --solution mine.cpp --skip free-order\n  ttt-judge submit cases --cmd ./a.out --junit report.xml"
    )]
    Submit(submit::Arguments),
    /// Judge the samples, or the paths named, and show each one's input and output
    #[command(
        after_help = "Examples:\n  ttt-judge run --solution mine.py\n  ttt-judge run cases/samples/2.yaml --referee regex"
    )]
    Run(submit::Arguments),
    /// Search for a game that the solution gets wrong, and shrink it
    #[command(
        after_help = "Examples:\n  ttt-judge stress --solution mine.py --save cases/found.yaml\n  ttt-judge stress --cmd ./a.out --alternating --seed 7"
    )]
    Stress(stress::Arguments),
    /// Write a case from a game, with the expected results filled in
    #[command(
        after_help = "Examples:\n  ttt-judge add cases/top.yaml 'TicTacToe(2); move(0,0,1), move(0,1,1)'\n  ttt-judge add cases/pasted.yaml --name 'From the site' < game.txt"
    )]
    Add(add::Arguments),
    /// Play a game for two by naming squares
    #[command(after_help = "Example:\n  ttt-judge play -n 4 --save cases/ours.yaml")]
    Play(play::Arguments),
    /// Read a game on standard input and print each move's result
    #[command(
        after_help = "Example:\n  echo 'TicTacToe(2); move(0,0,1), move(0,1,1)' | ttt-judge referee"
    )]
    Referee(referee::Arguments),
    /// Write the built-in suite, and a starter solution
    #[command(after_help = "Example:\n  ttt-judge init practice --lang rust")]
    Init(init::Arguments),
    /// Write the cases as input and output files for another judge
    #[command(
        after_help = "Examples:\n  ttt-judge export test\n  ttt-judge export data cases --as kattis"
    )]
    Export(export::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(ttt-judge completions bash)")]
    Completions { shell: Shell },
}

pub fn run() -> Result<u8> {
    let arguments = Cli::parse_from(command_first(env::args_os().collect()));
    output::set_colour(arguments.color);
    match arguments.command.unwrap_or(Command::Submit(arguments.submit)) {
        Command::Submit(arguments) => submit::run(arguments, false),
        Command::Run(arguments) => submit::run(arguments, true),
        Command::Stress(arguments) => stress::run(arguments),
        Command::Add(arguments) => add::run(arguments),
        Command::Play(arguments) => play::run(arguments),
        Command::Referee(arguments) => referee::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ttt-judge", &mut script);
            output::print(&String::from_utf8_lossy(&script)).map(|()| 0)
        }
    }
}

/// Moves the command ahead of any flags. Otherwise `ttt-judge --solution x.py run` would give
/// the flag to the bare command, and `run` would pass the built-in referee in its place.
fn command_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let ends_with_command = |length: usize| {
        let prefix = Cli::command().ignore_errors(true).try_get_matches_from(&words[..length]);
        prefix.is_ok_and(|matches| matches.subcommand().is_some())
    };
    let is_command = |word: &OsString| word.to_str().is_some_and(Command::has_subcommand);
    if let Some(index) = (1..words.len())
        .find(|&index| is_command(&words[index]) && (index == 1 || ends_with_command(index + 1)))
    {
        words[1..=index].rotate_right(1);
    }
    words
}
