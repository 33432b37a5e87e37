//! Arguments, and a file for each command. Each returns its exit code.

mod add;
mod audit;
mod complexity;
mod debug;
mod destination;
mod export;
mod fix;
mod grade;
mod hints;
mod init;
mod list;
mod output;
mod play;
mod progress;
mod referee;
mod reporting;
mod select;
mod signals;
mod signed_file;
mod stale;
mod stress;
mod submit;
mod target;
mod typed_game;
mod watch;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::solution::{Halt, quiet_panics};

const COULD_NOT_JUDGE: u8 = 2;

const PATHS_FOR_A_SOLUTION: &str = "Case files and folders [default: the nearest `cases` folder, \
    else the built-in suite; a solution meets both]";

const AFTER_HELP: &str = "\
Examples:
  ttt-judge                                         judge every case on the built-in referee
  ttt-judge add cases/new.yaml < game.txt           add an edge case
  ttt-judge submit cases --strict --format github   gate CI
  ttt-judge audit cases                             see which bugs the suite would miss
  ttt-judge init --lang python                      write a starter class
  ttt-judge submit --solution solution.py --watch   judge your class at each save

`ttt-judge COMMAND --help` lists a command's flags.
Exit codes: 0 accepted, 1 rejected, 2 could not judge.";

/// A local judge for the Design Tic-Tac-Toe problem. With no command, it runs `submit`.
#[derive(Parser)]
#[command(name = "ttt-judge", version, after_help = AFTER_HELP, args_override_self = true, max_term_width = 100)]
#[command(subcommand_required = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to colour the output
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    /// Write the built-in suite, or a starter solution
    #[command(after_help = "Example:\n  ttt-judge init practice --lang rust")]
    Init(init::Arguments),
    /// Judge the samples, or the cases that you name, and show each one's input and output
    #[command(
        after_help = "Examples:\n  ttt-judge run --solution mine.py\n  ttt-judge run --solution mine.py --game 'TicTacToe(2); move(0,0,1), move(0,1,1)'"
    )]
    #[command(mut_arg("paths", |paths| paths.help("Case files and folders [default: the samples]")))]
    Run(submit::Arguments),
    /// Judge every case, and show what fails
    #[command(
        after_help = "Examples:\n  ttt-judge submit --solution mine.cpp --watch\n  ttt-judge submit cases --cmd ./a.out --junit report.xml"
    )]
    #[command(mut_arg("paths", |paths| paths.help(PATHS_FOR_A_SOLUTION)))]
    Submit(submit::Arguments),
    /// Write a failure as a program to step through in a debugger
    #[command(after_help = "Example:\n  ttt-judge debug --solution mine.cpp")]
    #[command(mut_arg("paths", |paths| paths.help(PATHS_FOR_A_SOLUTION)))]
    Debug(debug::Arguments),
    /// Measure whether a move is better than O(n)
    #[command(after_help = "Example:\n  ttt-judge complexity --solution mine.py")]
    Complexity(complexity::Arguments),
    /// Search for a game that the solution gets wrong, and shrink it
    #[command(
        after_help = "Examples:\n  ttt-judge stress --solution mine.py --save cases/found.yaml\n  ttt-judge stress --cmd ./a.out --alternating --seed 7"
    )]
    Stress(stress::Arguments),
    /// Judge many solutions into one table
    #[command(after_help = "Example:\n  ttt-judge grade solutions --format csv --out feedback")]
    Grade(grade::Arguments),
    /// Write a case from a game, with the expected results filled in
    #[command(
        after_help = "Examples:\n  ttt-judge add cases/top.yaml 'TicTacToe(2); move(0,0,1), move(0,1,1)'\n  ttt-judge add cases/pasted.yaml --name 'From the site' < game.txt"
    )]
    Add(add::Arguments),
    /// Fill in the expected results of cases written by hand
    #[command(after_help = "Example:\n  ttt-judge fix cases/mine.yaml")]
    Fix(fix::Arguments),
    /// List the cases by topic, and point out those that hold the same game
    #[command(after_help = "Example:\n  ttt-judge list --filter diagonals")]
    List(list::Arguments),
    /// Judge the suite itself, by the bugs that it catches
    #[command(
        after_help = "Examples:\n  ttt-judge audit cases --strict\n  ttt-judge audit cases --wrong wrong.py --save cases/found"
    )]
    Audit(audit::Arguments),
    /// Play a game for two, in the terminal or on a page
    #[command(
        after_help = "Examples:\n  ttt-judge play -n 4 --save cases/ours.yaml\n  ttt-judge play --html game.html"
    )]
    Play(play::Arguments),
    /// Read a game on standard input and print each move's result
    #[command(
        after_help = "Example:\n  echo 'TicTacToe(2); move(0,0,1), move(0,1,1)' | ttt-judge referee"
    )]
    Referee(referee::Arguments),
    /// Write the cases as input and output files for another judge
    #[command(
        after_help = "Examples:\n  ttt-judge export test\n  ttt-judge export data cases --as kattis"
    )]
    Export(export::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(ttt-judge completions bash)")]
    Completions { shell: Shell },
}

pub fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(|error| {
        if let Some(Halt::Cancelled) = error.downcast_ref() {
            return signals::INTERRUPTED;
        }
        output::note(&format!("error: {error:#}"));
        COULD_NOT_JUDGE
    }))
}

fn run() -> Result<u8> {
    let argv = command_first(env::args_os().collect());
    let matches = Cli::command().color(colour_asked_for(&argv)).get_matches_from(&argv);
    let Cli { command, color } = Cli::from_arg_matches(&matches)?;
    output::set_colour(color);
    select::refuse_expanded_pattern(&argv)?;
    signals::install()?;
    quiet_panics();
    match command {
        Command::Audit(arguments) => audit::run(arguments),
        Command::Complexity(arguments) => complexity::run(arguments),
        Command::Debug(arguments) => debug::run(arguments),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Fix(arguments) => fix::run(arguments),
        Command::List(arguments) => list::run(arguments),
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

/// Moves the command ahead of any flags, or supplies `submit` where there is none.
fn command_first(mut argv: Vec<OsString>) -> Vec<OsString> {
    // A flag's value may be spelt like a command, and only a parser can tell.
    let ends_with_command = |length: usize| {
        let parser = submit::Arguments::augment_args(Cli::command()).ignore_errors(true);
        parser.try_get_matches_from(&argv[..length]).is_ok_and(|found| found.subcommand().is_some())
    };
    let is_command = |word: &OsString| word.to_str().is_some_and(Command::has_subcommand);
    let is_about_the_program = |word: &OsString| {
        ["help", "-h", "--help", "-V", "--version"].iter().any(|flag| word == flag)
    };
    match (1..argv.len())
        .find(|&index| is_command(&argv[index]) && (index == 1 || ends_with_command(index + 1)))
    {
        Some(index) => argv[1..=index].rotate_right(1),
        None if argv
            .iter()
            .skip(1)
            .find(|word| !is_colour_word(word))
            .is_some_and(is_about_the_program) => {}
        None => argv.insert(argv.len().min(1), "submit".into()),
    }
    argv
}

fn is_colour_word(word: &OsString) -> bool {
    colour_named(word).is_some() || word == "--color"
}

fn colour_named(word: &OsString) -> Option<ColorChoice> {
    ColorChoice::from_str(word.to_str()?.trim_start_matches("--color="), false).ok()
}

/// A usage error is printed before `--color` has been parsed.
fn colour_asked_for(argv: &[OsString]) -> ColorChoice {
    let is_value = |pair: &&[OsString]| {
        pair[0] == "--color" || pair[1].as_encoded_bytes().starts_with(b"--color=")
    };
    argv.windows(2)
        .rev()
        .filter(is_value)
        .find_map(|pair| colour_named(&pair[1]))
        .unwrap_or_default()
}
