//! What failures have in common. Every fact is true of each of them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::features::Features;
use super::{CaseResult, Failure, Feature, Mistake};

/// A fact is significant only if the failures were this unlikely to share it by chance.
const MAX_CHANCE: f64 = 0.05;
/// Boards below this are special in so many ways that "from n = 3" would say nothing.
const SMALLEST_SIGNIFICANT_N: usize = 4;
const FEWEST_FAILURES_FOR_A_BOUND: usize = 3;
/// Within a bound on n, at least this many games must fail for each like them that passes.
const FAILURES_PER_PASS: usize = 2;
/// Among fewer, one size may well pass by chance.
const MANY_SIZES: usize = 5;

#[derive(Default)]
pub struct InCommon {
    pub failures: usize,
    pub mistake: Option<Mistake>,
    /// The answer, if it is always the same.
    pub got: Option<String>,
    /// What each first wrong move has, and some passing game's last move lacks.
    pub shared: Vec<Feature>,
    /// Those of `shared` that do not follow from the others, and are unlikely to be chance.
    pub significant: Vec<Feature>,
    /// The smallest n that fails, if there are smaller boards and they all pass.
    pub min_n: Option<usize>,
    /// Likewise the largest.
    pub max_n: Option<usize>,
    /// Those two, if the games that passed show that it is n that decides.
    pub significant_min_n: Option<usize>,
    pub significant_max_n: Option<usize>,
    /// The one size, among many, at which every case passes.
    pub only_clean_n: Option<usize>,
}

/// A game that passed, as the failures are compared with it.
#[derive(Clone, Copy)]
struct PassedGame {
    n: usize,
    features: Features,
}

/// The value, if there is one and it is always the same.
fn same<T: PartialEq>(mut values: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = values.next()?;
    if values.all(|value| value == first) { first } else { None }
}

fn only_clean_n(results: &[&CaseResult]) -> Option<usize> {
    let mut is_clean: BTreeMap<usize, bool> = BTreeMap::new();
    for result in results {
        if let CaseResult::Skipped(_) = result {
            return None;
        } else if let Some(n) = result.n() {
            *is_clean.entry(n).or_insert(true) &= result.failure().is_none();
        }
    }
    let has_many_sizes = is_clean.len() >= MANY_SIZES;
    is_clean.retain(|_, is_clean| *is_clean);
    is_clean.first_key_value().map(|(&n, _)| n).filter(|_| has_many_sizes && is_clean.len() == 1)
}

impl InCommon {
    /// Compares the failures that are `chosen` with the other results. A case that is itself wrong is
    /// left out. If the solution fails it too, it still tells against a bound on n.
    pub fn of(results: &[CaseResult], chosen: impl Fn(&Failure) -> bool) -> Self {
        let is_telling =
            |result: &&CaseResult| result.failure().is_none_or(Failure::blames_solution);
        let results: Vec<&CaseResult> = results.iter().filter(is_telling).collect();
        let mut failures: Vec<&Failure> =
            results.iter().filter_map(|result| result.failure()).collect();
        failures.retain(|failure| !failure.blames_case() && chosen(failure));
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
            mistake: same(failures.iter().map(|failure| failure.mistake())),
            got: same(failures.iter().map(|failure| Some(failure.wrong_step()?.got?.to_owned()))),
            min_n: all_pass(&|n| n < min_n).then_some(min_n),
            max_n: all_pass(&|n| n > max_n).then_some(max_n),
            only_clean_n: only_clean_n(&results),
            ..Self::default()
        };
        let passed = |result: &&CaseResult| match result {
            CaseResult::Passed(pass) => {
                Some(PassedGame { n: result.n()?, features: pass.features })
            }
            _ => None,
        };
        let passes: Vec<PassedGame> = results.iter().filter_map(passed).collect();
        let all_win = common.find_shared(&failures, &passes);

        // The passing games that are like the failures in their size, and in winning or not.
        let mut alike = passes.clone();
        alike.retain(|pass| (min_n..=max_n).contains(&pass.n));
        alike.retain(|pass| all_win.is_none_or(|wins| pass.features.has(Feature::Wins) == wins));
        let has_several_lines = |failure: &&Failure| {
            failure.position().is_some_and(|game| game.n() > 1 && game.winning_lines().len() > 1)
        };
        if failures.iter().all(has_several_lines) {
            // Its lines, its cell and its board follow from that, and may each work by themselves.
            common.shared.retain(|feature| !feature.names_a_line());
            common.significant.push(Feature::SeveralLines);
            return common;
        }
        let has_all = |pass: &&PassedGame| common.shared.iter().all(|&it| pass.features.has(it));
        if alike.iter().filter(has_all).count() > failures.len() {
            // Most such games pass, so to name their line would point at code that works.
            common.shared.retain(|feature| !feature.names_a_line());
        }
        common.find_significant(alike);
        common.find_bounds(&passes, min_n..=max_n, all_win == Some(true));
        common
    }

    /// Also returns whether the wrong moves win by the rules, if they agree on that.
    fn find_shared(&mut self, failures: &[&Failure], passes: &[PassedGame]) -> Option<bool> {
        let of_wrong_move = |failure: &&Failure| Some(Features::of_last_move(&failure.position()?));
        let failed: Vec<Option<Features>> = failures.iter().map(of_wrong_move).collect();
        let all_win =
            same(failed.iter().map(|features| Some(features.as_ref()?.has(Feature::Wins))));
        for feature in Feature::DESCRIPTIVE {
            let all_have_it = match feature {
                // These hold even of a failure that has no move, such as a crash in the constructor.
                Feature::OddN => failures.iter().all(|failure| failure.game().n() % 2 == 1),
                Feature::EvenN => failures.iter().all(|failure| failure.game().n() % 2 == 0),
                _ => failed.iter().all(|features| features.is_some_and(|all| all.has(feature))),
            };
            let is_contrast = |pass: &PassedGame| {
                let is_comparable = all_win != Some(true) || pass.features.has(Feature::Wins);
                is_comparable && !pass.features.has(feature)
            };
            if all_have_it && passes.iter().any(is_contrast) {
                self.shared.push(feature);
            }
        }
        all_win
    }

    /// Each significant feature narrows `alike`, so one that follows from it is left out.
    fn find_significant(&mut self, mut alike: Vec<PassedGame>) {
        for &feature in &self.shared {
            let with_feature = alike.iter().filter(|pass| pass.features.has(feature)).count();
            let names_a_second_line =
                feature.names_a_line() && self.significant.iter().any(|other| other.names_a_line());
            if !names_a_second_line && self.is_unlikely(with_feature, alike.len()) {
                self.significant.push(feature);
                alike.retain(|pass| pass.features.has(feature));
            }
        }
    }

    /// That the cases beyond some n all pass shows little, since none of them may try what fails.
    /// So most games that are like the failures must fail within the bound, and one must pass just
    /// beyond it. Only a missed win tells which games are like it: a false win may need any position.
    fn find_bounds(&mut self, passes: &[PassedGame], sizes: RangeInclusive<usize>, all_win: bool) {
        let is_parity = |feature: &Feature| matches!(feature, Feature::OddN | Feature::EvenN);
        // At a single size, the parity is no trait of its own.
        let skips_sizes = sizes.start() < sizes.end() && self.shared.iter().any(is_parity);
        let mut traits = self.shared.clone();
        traits.retain(|feature| if is_parity(feature) { skips_sizes } else { all_win });
        traits.extend(all_win.then_some(Feature::Wins));
        let is_alike = |pass: &&PassedGame| traits.iter().all(|&it| pass.features.has(it));
        let alike = || passes.iter().filter(is_alike);
        let within = alike().filter(|pass| sizes.contains(&pass.n)).count();
        if self.failures < FEWEST_FAILURES_FOR_A_BOUND.max(FAILURES_PER_PASS * within) {
            return;
        }
        let step = if skips_sizes { 2 } else { 1 };
        let is_shown = |next_n: usize, is_beyond: &dyn Fn(usize) -> bool| {
            let beyond = alike().filter(|pass| is_beyond(pass.n)).count();
            alike().any(|pass| pass.n == next_n) && self.is_unlikely(within, within + beyond)
        };
        let min_n = self.min_n.filter(|&min| min >= SMALLEST_SIGNIFICANT_N);
        let min_n = min_n.filter(|&min| is_shown(min - step, &|n| n < min));
        let max_n = self.max_n.filter(|&max| is_shown(max + step, &|n| n > max));
        (self.significant_min_n, self.significant_max_n) = (min_n, max_n);
    }

    /// Every failure has some trait, and so do `with_trait` of `passes` passing games. Suppose that
    /// the failures had been picked at random from all these games. Would it be a surprise that
    /// every one has the trait?
    fn is_unlikely(&self, with_trait: usize, passes: usize) -> bool {
        let chance_of_pick =
            |unpicked: usize| (with_trait + unpicked) as f64 / (passes + unpicked) as f64;
        (1..=self.failures).map(chance_of_pick).product::<f64>() <= MAX_CHANCE
    }
}
