//! Plays the suite on the built-in wrong referees, reading each case once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::{Audit, AuditError, Bug, Fate};
use crate::case::Case;
use crate::judge::{Judge, Progress};
use crate::suite::{Entry, Suite};
use crate::text::TextError;
use crate::tools::bugs::{WrongReferee, failing, wrong_in_any_play, wrong_only_out_of_turn};

struct Trial {
    referee: WrongReferee,
    /// The indices of the entries that it was seen to fail.
    catchers: Mutex<Vec<usize>>,
}

impl Audit {
    /// With `alternating`, the bugs that show only out of turn are no bugs.
    pub fn of(mut suite: Suite, alternating: bool, judge: &Judge, progress: Progress<'_>) -> Self {
        let mut referees = wrong_in_any_play();
        if !alternating {
            referees.extend(wrong_only_out_of_turn());
        }
        let trials: Vec<Trial> = referees.into_iter().map(Trial::new).collect();
        let try_case = |(index, entry): (usize, &Entry)| {
            let case = entry.load_if_sound();
            if let Ok(case) = &case {
                play(&trials, index, case);
            }
            progress();
            Some((index, case.err()?))
        };
        let unsound: Vec<(usize, TextError)> =
            judge.install(|| suite.entries.par_iter().enumerate().filter_map(try_case).collect());

        let removed: Vec<usize> = unsound.iter().map(|(index, _)| *index).collect();
        let error = |(index, cause): (usize, TextError)| AuditError {
            path: suite.entries[index].path.clone(),
            cause,
        };
        let errors: Vec<AuditError> = unsound.into_iter().map(error).collect();
        let entries = suite.entries.drain(..).enumerate();
        let sound = entries.filter(|(index, _)| removed.binary_search(index).is_err());
        suite.entries = sound.map(|(_, entry)| entry).collect();
        let bugs = trials.into_iter().map(|trial| trial.into_bug(&removed)).collect();
        Self { suite, bugs, errors, alternating }
    }
}

/// Once two cases have caught a bug, a third changes nothing.
fn play(trials: &[Trial], entry: usize, case: &Case) {
    let open: Vec<&Trial> = trials.iter().filter(|trial| trial.catchers().len() < 2).collect();
    let referees: Vec<WrongReferee> = open.iter().map(|trial| trial.referee).collect();
    for index in failing(case.game(), &referees) {
        open[index].catchers().push(entry);
    }
}

impl Trial {
    fn new(referee: WrongReferee) -> Self {
        Self { referee, catchers: Mutex::default() }
    }

    fn catchers(&self) -> MutexGuard<'_, Vec<usize>> {
        self.catchers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `removed` holds the indices that the suite has lost, in order.
    fn into_bug(self, removed: &[usize]) -> Bug {
        let mut catchers = self.catchers.into_inner().unwrap_or_else(PoisonError::into_inner);
        for index in &mut catchers {
            *index -= removed.partition_point(|earlier| earlier < index);
        }
        let bug = Bug::new(self.referee.name(), Fate::of(&catchers), self.referee.solution());
        Bug { mutant: self.referee.mutant(), ..bug }
    }
}
