//! Plays games on a pasted `TicTacToe`. The protocol is described in session.rs.

#![allow(unused_macros)]

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::atomic::{AtomicBool, Ordering};

const ACK: &[u8] = &[6];

static LOUD: AtomicBool = AtomicBool::new(true);

/// Muted, a printing macro still evaluates its arguments but formats nothing.
macro_rules! unless_muted {
    ($print:ident) => { unless_muted!($print "") };
    ($print:ident $($arguments:tt)+) => {
        if crate::LOUD.load(std::sync::atomic::Ordering::Relaxed) {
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

/// The judge appends a call of this to the solution. The casts allow any integer types.
macro_rules! bridge {
    ($method:ident) => {
        #[allow(unused_imports)]
        use std::collections::*;

        #[allow(unused_mut)]
        pub fn judge_game(n: i32) -> Box<dyn FnMut(&[i32]) -> String> {
            let mut game = TicTacToe::new(n as _); // looked for a top-level struct TicTacToe
            Box::new(move |m| format!("{:?}\n", game.$method(m[0] as _, m[1] as _, m[2] as _)))
        }
    };
}

mod ttt_judge_solution;

fn main() -> Result<(), Box<dyn Error>> {
    // A backtrace would push the panic's message out of the report.
    std::panic::set_hook(Box::new(|panic| std::eprintln!("{panic}")));
    let mut answers = File::options().write(true).open("/dev/fd/3")?;
    let mut game = None;
    answers.write_all(ACK)?;
    for request in BufReader::new(File::open("/dev/fd/4")?).lines() {
        let numbers: Vec<i32> = request?.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let [action, loud, _, ref moves @ ..] = numbers[..] else { break };
        LOUD.store(loud != 0, Ordering::Relaxed);
        if action != 0 {
            game = (action > 0).then(|| ttt_judge_solution::judge_game(action));
        }
        if let Some(play) = &mut game {
            moves.chunks(3).try_for_each(|mark| answers.write_all(play(mark).as_bytes()))?;
        }
        io::stdout().flush()?;
        answers.write_all(ACK)?;
    }
    Ok(())
}
