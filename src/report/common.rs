//! What the failures have in common, as a sentence.

use crate::judge::{Failure, Feature, InCommon, Mistake, SuiteReport, Verdict};
use crate::text::printable;

/// "All 27 are missed wins on the anti-diagonal, with n odd." Nothing, if there is nothing to say.
pub fn in_common(report: &SuiteReport<'_>) -> Option<String> {
    let common = InCommon::of(&report.results, |_| true);
    // Then it is not the games that decide which of them fail.
    let is_up_to_the_games = !report.failures().any(Failure::depends_on_more_than_the_game);
    let only_size = common.only_clean_n.filter(|_| is_up_to_the_games);
    let only_size = only_size.map(|n| format!("Only at n = {n} does every case pass."));
    let sentences: Vec<String> =
        shared_facts(report, &common, is_up_to_the_games).into_iter().chain(only_size).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn shared_facts(
    report: &SuiteReport<'_>,
    common: &InCommon,
    is_up_to_the_games: bool,
) -> Option<String> {
    let failures = || report.failures().filter(|failure| !failure.blames_case());
    let verdict = failures().next().filter(|_| common.failures > 1)?.verdict();
    let mut facts: Vec<String> =
        common.significant.iter().map(|&feature| phrase(feature).to_owned()).collect();
    facts.extend(match [common.significant_min_n, common.significant_max_n] {
        [Some(min), Some(max)] if min == max => Some(format!("only at n = {min}")),
        [Some(min), Some(max)] => Some(format!("only from n = {min} to {max}")),
        [Some(min), None] => Some(format!("only from n = {min}")),
        [None, Some(max)] => Some(format!("only up to n = {max}")),
        [None, None] => None,
    });
    if !is_up_to_the_games {
        facts.clear();
    }
    let got = common.got.as_deref().map(printable);
    let what = match (common.mistake, got) {
        (Some(Mistake::MissedWin), _) => "are missed wins".to_owned(),
        (Some(Mistake::FalseWin), _) => "are false wins".to_owned(),
        (Some(Mistake::WrongPlayer), _) => "name the wrong player".to_owned(),
        (Some(Mistake::NotAResult), Some(got)) if !got.is_empty() => format!("answer {got}"),
        (Some(Mistake::NotAResult), _) => "fail to answer 0, 1 or 2".to_owned(),
        (None, _) if facts.is_empty() => return None,
        (None, _) if failures().any(|failure| failure.verdict() != verdict) => "fail".to_owned(),
        (None, _) if verdict == Verdict::RuntimeError => "crash".to_owned(),
        (None, _) => "fail".to_owned(),
    };
    let all = match common.failures {
        own if own < report.counts().failed => format!("The other {own} failures"),
        2 => "Both".to_owned(),
        own => format!("All {own}"),
    };
    Some(format!("{}.", format!("{all} {what} {}", facts.join(", ")).trim_end()))
}

fn phrase(feature: Feature) -> &'static str {
    match feature {
        Feature::FreeOrder => "in games that do not alternate from player 1",
        Feature::FillsBoard => "on the move that fills the board",
        Feature::SeveralLines => "on a move that completes several lines",
        Feature::Row => "on a row",
        Feature::Column => "on a column",
        Feature::Diagonal => "on the main diagonal",
        Feature::AntiDiagonal => "on the anti-diagonal",
        Feature::EitherDiagonal => "on a diagonal",
        Feature::NoRow => "on a line that is not a row",
        Feature::NoColumn => "on a line that is not a column",
        Feature::NoDiagonal => "on a row or a column",
        Feature::MixedLine => "when a line fills with both players' marks",
        Feature::OneShort => "when the player is one mark short of a line",
        Feature::ThirdMark => "at the player's third mark in a line",
        Feature::ByX => "when player 1 moves",
        Feature::ByO => "when player 2 moves",
        Feature::OddN => "with n odd",
        Feature::EvenN => "with n even",
        Feature::InsideLine => "with the last mark at neither end of the line",
        Feature::Centre => "at the centre cell",
        Feature::Wins => "on a winning move",
    }
}
