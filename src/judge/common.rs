//! What failures have in common. Every fact is true of each of them.

use super::features::Features;
use super::{CaseResult, Failure, Feature, Mistake};

/// A feature is named only if the failures were this unlikely to share it by chance.
const MAX_CHANCE: f64 = 0.1;
/// Boards below this are special in so many ways that "from n = 3" would say nothing.
const SMALLEST_TELLING_N: usize = 4;

#[derive(Default)]
pub struct InCommon {
    pub failures: usize,
    pub mistake: Option<Mistake>,
    /// The answer, if it is always the same.
    pub got: Option<String>,
    /// What each first wrong move has, and some passing game's last move lacks.
    pub shared: Vec<Feature>,
    /// Those of `shared` that do not follow from the others, and are unlikely to be chance.
    pub telling: Vec<Feature>,
    /// The smallest n that fails, if there are smaller boards and they all pass.
    pub min_n: Option<usize>,
    /// Likewise the largest.
    pub max_n: Option<usize>,
    /// Each of those two, if it does not follow from `telling` and is unlikely to be chance.
    pub telling_sizes: [Option<usize>; 2],
}

fn same<T: PartialEq>(mut values: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)?
}

impl InCommon {
    /// Compares the failures that are `chosen` with the other results.
    pub fn of(results: &[CaseResult], chosen: impl Fn(&Failure) -> bool) -> Self {
        let failures: Vec<&Failure> =
            results.iter().filter_map(CaseResult::failure).filter(|it| chosen(it)).collect();
        let sizes = || failures.iter().map(|failure| failure.game().n());
        let (Some(min_n), Some(max_n)) = (sizes().min(), sizes().max()) else {
            return Self::default();
        };
        let all_pass = |is_beyond: &dyn Fn(usize) -> bool| {
            let beyond = results.iter().filter(|result| result.n().is_some_and(is_beyond));
            same(beyond.map(|result| Some(matches!(result, CaseResult::Passed(_))))) == Some(true)
        };
        let mut common = Self {
            failures: failures.len(),
            mistake: same(failures.iter().map(|failure| failure.mistake)),
            got: same(failures.iter().map(|failure| failure.got.clone())),
            min_n: all_pass(&|n| n < min_n).then_some(min_n),
            max_n: all_pass(&|n| n > max_n).then_some(max_n),
            ..Self::default()
        };
        common.compare_features(&failures, results, min_n..=max_n);
        common
    }

    fn compare_features(
        &mut self,
        failures: &[&Failure],
        results: &[CaseResult],
        sizes: std::ops::RangeInclusive<usize>,
    ) {
        let positions = failures.iter().map(|failure| failure.position());
        let failed: Vec<Option<Features>> =
            positions.map(|position| Some(Features::of_last_move(&position?))).collect();
        let all_have = |feature: Feature| match feature {
            // These hold even of a failure that has no move, such as a crash in the constructor.
            Feature::OddN => failures.iter().all(|failure| failure.game().n() % 2 == 1),
            Feature::EvenN => failures.iter().all(|failure| failure.game().n() % 2 == 0),
            _ => failed.iter().all(|features| features.is_some_and(|it| it.has(feature))),
        };
        let passes = || {
            results.iter().filter_map(|result| match result {
                CaseResult::Passed(pass) => Some((result.n()?, pass.features)),
                _ => None,
            })
        };
        // The passing games that are like the failures in all that has been said so far.
        let wins = same(failed.iter().map(|features| Some(features.as_ref()?.has(Feature::Wins))));
        let mut alike: Vec<Features> = passes()
            .filter(|(n, it)| {
                sizes.contains(n) && wins.is_none_or(|wins| it.has(Feature::Wins) == wins)
            })
            .map(|(_, features)| features)
            .collect();
        let contrasts = |feature: Feature| {
            passes()
                .any(|(_, it)| !it.has(feature) && (wins != Some(true) || it.has(Feature::Wins)))
        };
        self.shared =
            Feature::DESCRIPTIVE.into_iter().filter(|&it| all_have(it) && contrasts(it)).collect();
        // The chance that as many games, drawn from the failed and `all`, are none but failed or `kept`.
        let is_unlikely = |kept: usize, all: usize| {
            let draws = (1..=failures.len()).map(|left| (kept + left) as f64 / (all + left) as f64);
            draws.product::<f64>() <= MAX_CHANCE
        };
        for &feature in &self.shared {
            let kept: Vec<Features> = alike.iter().copied().filter(|it| it.has(feature)).collect();
            let is_repetitive =
                feature.names_a_line() && self.telling.iter().any(|it| it.names_a_line());
            if !is_repetitive && is_unlikely(kept.len(), alike.len()) {
                self.telling.push(feature);
                alike = kept;
            }
        }
        let is_telling = |is_beyond: &dyn Fn(usize) -> bool| {
            let has_all = |it: Features| self.telling.iter().all(|&feature| it.has(feature));
            let beyond = passes().filter(|&(n, it)| is_beyond(n) && has_all(it));
            is_unlikely(alike.len(), alike.len() + beyond.count())
        };
        self.telling_sizes = [
            self.min_n.filter(|&min| min >= SMALLEST_TELLING_N && is_telling(&|n| n < min)),
            self.max_n.filter(|&max| is_telling(&|n| n > max)),
        ];
    }
}
