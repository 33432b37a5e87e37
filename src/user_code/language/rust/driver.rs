//! Plays games on a pasted type. The protocol is described in class/protocol.rs.

#![allow(unused_macros)]

use std::fmt::Debug;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::time::Instant;

pub static IS_MUTED: AtomicBool = AtomicBool::new(false);

/// Muted, a printing macro still evaluates its arguments but formats nothing. Every path here is
/// whole, since the solution may have a macro of any name.
macro_rules! ttt_judge_unless_muted {
    (println) => { ttt_judge_unless_muted!(println "") };
    (eprintln) => { ttt_judge_unless_muted!(eprintln "") };
    ($print:ident $($arguments:tt)*) => {
        if crate::ttt_judge_driver::IS_MUTED.load(::std::sync::atomic::Ordering::Relaxed) {
            let _ = ::std::format_args!($($arguments)*);
        } else {
            ::std::$print!($($arguments)*)
        }
    };
}

// Spelt out, because a macro that a macro defines cannot shadow the standard one. Each gives
// way if an error names it, as when the solution imports a macro of its name.
#[cfg(not(unmuted = "print"))]
macro_rules! print { ($($arguments:tt)*) => { ttt_judge_unless_muted!(print $($arguments)*) } }
#[cfg(not(unmuted = "println"))]
macro_rules! println { ($($arguments:tt)*) => { ttt_judge_unless_muted!(println $($arguments)*) } }
#[cfg(not(unmuted = "eprint"))]
macro_rules! eprint { ($($arguments:tt)*) => { ttt_judge_unless_muted!(eprint $($arguments)*) } }
#[cfg(not(unmuted = "eprintln"))]
macro_rules! eprintln { ($($arguments:tt)*) => { ttt_judge_unless_muted!(eprintln $($arguments)*) } }

/// Muted or not, it hands its values back. `match` keeps their temporaries alive meanwhile.
#[cfg(not(unmuted = "dbg"))]
macro_rules! dbg {
    () => {
        ttt_judge_unless_muted!(
            eprintln "[{}:{}:{}]", ::std::file!(), ::std::line!(), ::std::column!()
        )
    };
    ($value:expr $(,)?) => {
        match $value {
            ttt_judge_value => {
                if !crate::ttt_judge_driver::IS_MUTED.load(::std::sync::atomic::Ordering::Relaxed) {
                    // In one piece, since standard error makes a system call for each.
                    ::std::eprintln!("{}", ::std::format!(
                        "[{}:{}:{}] {} = {:#?}",
                        ::std::file!(), ::std::line!(), ::std::column!(),
                        ::std::stringify!($value), &ttt_judge_value
                    ));
                }
                ttt_judge_value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($(dbg!($value)),+) };
}

/// The judge adds a call of this to the solution. The casts allow any integer types.
macro_rules! ttt_judge_bridge {
    ($type:ident, $method:ident) => {
        pub fn ttt_judge_serve() {
            let new = |n: usize| $type::new(n as _);
            let _ = crate::ttt_judge_driver::serve(new, |game, mark| {
                game.$method(mark[0] as _, mark[1] as _, mark[2] as _)
            });
        }
    };
}

fn time_game<G, R: Debug>(
    game: &mut G,
    play: impl Fn(&mut G, &[usize]) -> R,
    moves: &[usize],
    timed: Range<usize>,
) -> String {
    let mut results = Vec::with_capacity(moves.len());
    let mut play_all = |moves: &[usize]| {
        results.extend(moves.chunks(3).map(|mark| play(std::hint::black_box(game), mark)));
    };
    play_all(&moves[..3 * timed.start]);
    let started = Instant::now();
    play_all(&moves[3 * timed.start..3 * timed.end]);
    let taken = started.elapsed();
    play_all(&moves[3 * timed.end..]);
    let answers: Vec<String> = results.iter().map(|result| format!("{result:?}\n")).collect();
    format!("{}\x15nanoseconds\n{}", answers.concat(), taken.as_nanos())
}

pub fn serve<G, R: Debug>(
    new: impl Fn(usize) -> G,
    play: impl Fn(&mut G, &[usize]) -> R,
) -> io::Result<()> {
    // The notice waits in case the solution catches its own panic.
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|panic| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = panic.to_string().replace(['\x06', '\x15'], " ");
        }
    }));
    let mut answers = File::options().write(true).open("/dev/fd/3")?;
    let mut requests = BufReader::new(File::open("/dev/fd/4")?).lines();
    answers.write_all(b"\x06")?;
    IS_MUTED.store(requests.next().transpose()?.as_deref() == Some("1"), Ordering::Relaxed);
    answers.write_all(b"\x06")?;
    for request in requests {
        let numbers: Vec<usize> = request?.split(' ').flat_map(str::parse).collect();
        let [n, from, to, ref moves @ ..] = numbers[..] else { break };
        let served = panic::catch_unwind(AssertUnwindSafe(|| -> io::Result<()> {
            let mut game = new(n);
            answers.write_all(b"\n")?;
            if to > 0 {
                return answers.write_all(time_game(&mut game, &play, moves, from..to).as_bytes());
            }
            for mark in moves.chunks(3) {
                answers.write_all(format!("{:?}\n", play(&mut game, mark)).as_bytes())?;
            }
            Ok(())
        }));
        // The solution may have closed it.
        let _ = io::stdout().flush();
        if let (Err(_), Ok(message)) = (served, LAST_PANIC.lock()) {
            answers.write_all(format!("\x15threw\n{message}").as_bytes())?;
        }
        answers.write_all(b"\x06")?;
    }
    Ok(())
}
