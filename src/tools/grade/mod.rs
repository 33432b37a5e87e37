//! Judges many solutions into one table.

pub mod feedback;
pub mod files;
mod grader;
mod sheet;

pub use grader::{Graded, Grader};
pub use sheet::{Sheet, path_cell};

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::judge::Progress;
use crate::solution::Halt;
use crate::text::{printable, printable_path};
use crate::tools::complexity::measure_class;
use crate::user_code::process::Limits;
use files::Submission;

/// One solution compiles while another plays. These are not the pool's threads, which take on more
/// work while they wait, and so would hold ever more solutions in memory.
pub fn grade_all(
    grader: &Grader<'_>,
    submissions: &[Submission],
    progress: Progress<'_>,
) -> Result<Vec<Graded>, Halt> {
    let slots: Vec<OnceLock<Result<Graded, Halt>>> =
        submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(submission) = submissions.get(index) else { return };
            if slots[index].get_or_init(|| grader.grade(submission)).is_err() {
                return;
            }
            progress();
        }
    };
    thread::scope(|scope| {
        for _ in 1..grader.judge.jobs().min(submissions.len()) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    slots.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// One at a time, and after all the judging, so that nothing of ours disturbs the timings.
pub fn measure_accepted(
    graded: &mut [Graded],
    limits: &Limits,
    progress: Progress<'_>,
) -> Result<(), Halt> {
    for Graded { grade, feedback } in graded.iter_mut().filter(|it| it.grade.is_accepted()) {
        let Some(file) = &grade.file else { continue };
        let sentence = match measure_class(file, limits) {
            Ok(measurement) => {
                grade.growth = Some(measurement.growth);
                measurement.message()
            }
            Err(Halt::Cancelled) => return Err(Halt::Cancelled),
            Err(halt) => format!("Not measured: {}", printable(&halt.to_string())),
        };
        let name = printable_path(file.file_name().map_or(file, Path::new));
        *feedback += &format!("\nThe cost of a move in {name}. {sentence}\n");
        grade.add_remark(&sentence);
        progress();
    }
    Ok(())
}
