//! Which time is a solution's own, on made-up samples.

use std::time::Duration;

use crate::user_code::process::{Member, Meter, Sample};

const TICK: Duration = Duration::from_millis(10);

fn member(id: u32, milliseconds: u64, is_running: bool) -> Member {
    Member { id, processor_time: Duration::from_millis(milliseconds), is_running }
}

/// The milliseconds charged for a hundred gaps between samples.
fn charged(gap: Duration, members_at: impl Fn(u64) -> Vec<Member>) -> u128 {
    let mut meter = Meter::new(TICK);
    for tick in 0..=100 {
        meter.record(Sample { members: members_at(tick), memory_mib: 0 }, gap);
    }
    meter.used().as_millis()
}

#[test]
fn processor_time_counts_on_every_core_but_not_from_earlier_games() {
    assert_eq!(charged(TICK, |tick| vec![member(1, 5000 + 10 * tick, true)]), 1000);
    let two_cores = |tick| vec![member(1, 10 * tick, true), member(2, 10 * tick, true)];
    assert_eq!(charged(TICK, two_cores), 2000);
}

#[test]
fn waiting_for_a_core_does_not_count() {
    assert_eq!(charged(TICK, |tick| vec![member(1, tick, true)]), 100);
}

#[test]
fn sleep_counts_and_so_does_all_time_where_nothing_can_be_seen() {
    assert_eq!(charged(TICK, |_| vec![member(1, 30, false)]), 1000);
    assert_eq!(charged(TICK, |_| Vec::new()), 1000);
}

#[test]
fn a_pause_of_the_judge_costs_a_few_ticks_however_long_it_is() {
    assert_eq!(charged(Duration::from_secs(3600), |_| vec![member(1, 30, false)]), 100 * 50);
}

#[test]
fn children_count_even_when_they_vanish_unreaped() {
    let parent = member(1, 0, false);
    assert_eq!(charged(TICK, |tick| vec![parent, member(2 + tick as u32, 0, true)]), 1000);
    let lives_five_ticks = |tick| vec![parent, member(2 + tick as u32 / 5, tick % 5 * 10, true)];
    assert_eq!(charged(TICK, lives_five_ticks), 1000);
}
