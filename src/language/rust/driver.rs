//! Plays games on a pasted type. The protocol is described in class/session.rs.

#![allow(unused_macros)]

use std::fmt::Debug;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

pub static LOUD: AtomicBool = AtomicBool::new(true);

/// Muted, a printing macro still evaluates its arguments but formats nothing.
macro_rules! unless_muted {
    ($print:ident) => { unless_muted!($print "") };
    ($print:ident $($arguments:tt)+) => {
        if crate::judge_driver::LOUD.load(std::sync::atomic::Ordering::Relaxed) {
            std::$print!($($arguments)+)
        } else {
            let _ = format_args!($($arguments)+);
        }
    };
}

// Spelt out, because a macro that a macro defines cannot shadow the standard one.
macro_rules! print { ($($arguments:tt)*) => { unless_muted!(print $($arguments)*) } }
macro_rules! println { ($($arguments:tt)*) => { unless_muted!(println $($arguments)*) } }
macro_rules! eprint { ($($arguments:tt)*) => { unless_muted!(eprint $($arguments)*) } }
macro_rules! eprintln { ($($arguments:tt)*) => { unless_muted!(eprintln $($arguments)*) } }

/// The judge adds a call of this to the solution. The casts allow any integer types.
macro_rules! bridge {
    ($type:ident, $method:ident) => {
        pub fn judge_serve() {
            let new = |n: usize| $type::new(n as _);
            let _ = crate::judge_driver::serve(new, |game, mark| {
                game.$method(mark[0] as _, mark[1] as _, mark[2] as _)
            });
        }
    };
}

/// The answers are kept and read afterwards, since their type is not known to be a number.
fn time_game<G, R: Debug>(
    mut game: G,
    play: impl Fn(&mut G, &[usize]) -> R,
    moves: &[usize],
    untimed: usize,
) -> String {
    let (before, rest) = moves.split_at(3 * untimed);
    let (timed, last) = rest.split_at(rest.len() - 3);
    let mut results = Vec::with_capacity(moves.len());
    results.extend(before.chunks(3).map(|mark| play(&mut game, mark)));
    let started = Instant::now();
    results.extend(timed.chunks(3).map(|mark| play(std::hint::black_box(&mut game), mark)));
    let taken = started.elapsed();
    results.push(play(&mut game, last));
    let right = |index: usize| if index + 1 == results.len() { last[2] } else { 0 }.to_string();
    let wrong = results.iter().enumerate().filter(|(index, it)| format!("{it:?}") != right(*index));
    format!("{} {}\n", taken.as_nanos(), wrong.count())
}

pub fn serve<G, R: Debug>(
    new: impl Fn(usize) -> G,
    play: impl Fn(&mut G, &[usize]) -> R,
) -> io::Result<()> {
    // The notice waits in case the solution catches its own panic.
    static LAST_PANIC: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());
    panic::set_hook(Box::new(|panic| {
        LAST_PANIC.lock().into_iter().for_each(|mut last| *last = panic.to_string());
    }));
    let mut answers = File::options().write(true).open("/dev/fd/3")?;
    let requests = File::open("/dev/fd/4")?;
    let mut game = None;
    answers.write_all(b"\x02\x06")?;
    for request in BufReader::new(requests).lines() {
        let numbers: Vec<usize> = request?.split(' ').flat_map(str::parse).collect();
        let [n, loud, end, untimed, ref moves @ ..] = numbers[..] else { break };
        LOUD.store(loud == 1, Ordering::Relaxed);
        let served = panic::catch_unwind(AssertUnwindSafe(|| -> io::Result<()> {
            if untimed > 0 {
                return answers.write_all(time_game(new(n), &play, moves, untimed).as_bytes());
            }
            let mut current = game.take().unwrap_or_else(|| new(n));
            answers.write_all(if n > 0 { b"\n" } else { b"" })?;
            for mark in moves.chunks(3) {
                answers.write_all(format!("{:?}\n", play(&mut current, mark)).as_bytes())?;
            }
            game = (end == 0).then_some(current);
            Ok(())
        }));
        io::stdout().flush()?;
        if served.is_err() {
            let message = LAST_PANIC.lock().map(|it| it.replace(['\x06', '\x15'], " "));
            answers.write_all(format!("\x15t{}", message.unwrap_or_default()).as_bytes())?;
        }
        answers.write_all(b"\x06")?;
    }
    Ok(())
}
