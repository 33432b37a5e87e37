//! Decides a class of growth from figures alone.
//!
//! The model is cost = a + b·nᵖ, where the constant a is the rest of the move. The slope between
//! two sizes, in nanoseconds for each added row, leaves a out. When n doubles, the slope stays the
//! same for a scan of a line (p = 1), doubles for a scan of the board (p = 2), and halves for
//! O(log n). So a curve is read in two steps:
//!
//! 1. Does its rise over the last two doublings stand out from what an O(1) move shows?
//! 2. If so, how does its slope change from one doubling to the next?
//!
//! Whatever falls between the thresholds is inconclusive.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub n: usize,
    pub ns_per_move: f64,
}

/// One shape's points. n goes up, and roughly doubles each time.
#[derive(Clone, Debug)]
pub struct Curve {
    pub shape: Shape,
    pub points: Vec<Point>,
}

/// From the best to the worst that can be said of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    Flat,
    Inconclusive,
    Linear,
    Quadratic,
}

/// Over two doublings an O(1) move may rise by this share of its cost. Python's counters rise by a
/// third, as its numbers outgrow the small ones that it keeps ready.
const ALLOWED_SHARE: f64 = 0.5;
/// Any move may rise by this much, which is a cache miss on a board that it only writes to.
const ALLOWED_NS: f64 = 40.0;
/// A move that is timed alone finds its code and its data cold after a long game, and more so on
/// a busy machine. It may rise by this many times its cost on the smallest board.
const SINGLE_MOVE_ALLOWED_TIMES: f64 = 3.0;
const SINGLE_MOVE_ALLOWED_NS: f64 = 200.0;
/// From the two smallest sizes to the two largest, no O(1) design was seen to rise by this much.
const SMALL_SLOPE_NS: f64 = 800.0;
/// A rise is steady if each doubling brings this share of it. A scan's first brings a third.
const STEADY_SHARE: f64 = 0.15;
/// Below this, a quick scan can hide behind almost any constant.
const LEAST_N_FOR_FLAT: usize = 100;

/// A hash table that is resized in the timed moves lifts the last size alone, by less than this.
const LONE_STEP: f64 = 2.0;
/// The sizes before such a step are level if they differ by less than this.
const LEVEL: f64 = 1.15;

/// The slope's change over the last doubling, and over the last two. A line has 1 and 1, and a
/// board 2 and 4. Cache misses steepen a line a little, and a linear part softens a board.
const LINEAR_CHANGE: RangeInclusive<f64> = 0.7..=1.35;
const MOST_LINEAR_CHANGE_OVER_TWO: f64 = 1.8;
const LEAST_QUADRATIC_CHANGE: f64 = 1.55;
const LEAST_QUADRATIC_CHANGE_OVER_TWO: f64 = 2.6;

/// A column that outgrows the cache gets as steep as a board, but each of its cells still costs
/// less than this. No scan of the whole board is so cheap.
const COLD_CELL_NS: f64 = 5.0;
/// A move that is timed alone can miss the cache at every cell of a line. A scan of the board is as
/// cold then, and takes at least this long for each of its n² cells.
const LEAST_COLD_BOARD_CELL_NS: f64 = 0.05;

/// A linear cost rises no faster than n, but for this much noise. Only a cost that rises faster is
/// called quadratic, since one noisy size can bend any curve.
const MOST_LINEAR_LEAD: f64 = 1.25;
/// From n = 12 to n = 48, a check of every line pulls at least this much further ahead on a full
/// board than on a sparse one.
const LEAST_QUADRATIC_LEAD: f64 = 1.45;
/// On a full board a move's row and column are both full, and on a sparse one only one of them is.
const MOST_LEAD_OF_FULL_LINES: f64 = 2.0;
/// A check that leaves each line at its first gap looks at the cells one by one, so none is quicker.
const LEAST_CHECKED_CELL_NS: f64 = 0.2;

fn slope(from: Point, to: Point) -> f64 {
    (to.ns_per_move - from.ns_per_move) / (to.n - from.n) as f64
}

/// How much faster than n the cost rises.
fn lead_over_n(from: Point, to: Point) -> f64 {
    (to.ns_per_move / from.ns_per_move) / (to.n as f64 / from.n as f64)
}

/// Whether curves that each look flat still rise, on average. Together they have less noise than
/// one, and can show a quick scan inside a slow move.
pub(super) fn share_a_small_slope(curves: &[Curve]) -> bool {
    let rise = |curve: &Curve| match curve.points[..] {
        [a, b, .., c, d] => (c.ns_per_move + d.ns_per_move - a.ns_per_move - b.ns_per_move) / 2.0,
        _ => 0.0,
    };
    let rises: Vec<f64> =
        curves.iter().filter(|curve| !curve.shape.is_single_move()).map(rise).collect();
    curves.iter().all(|curve| curve.growth() == Growth::Flat)
        && rises.iter().sum::<f64>() > SMALL_SLOPE_NS * rises.len() as f64
}

impl Curve {
    pub fn growth(&self) -> Growth {
        let points = self.levelled();
        let [.., quarter, half, last] = points[..] else { return Growth::Inconclusive };
        let is_lone_step = half.n > LEAST_N_FOR_FLAT
            && half.ns_per_move < LEVEL * points[0].ns_per_move
            && last.ns_per_move < LONE_STEP * half.ns_per_move
            && !self.rises_steadily();
        if self.rise() <= self.allowance() || is_lone_step {
            return if self.reaches_a_large_board() { Growth::Flat } else { Growth::Inconclusive };
        }

        let change = slope(half, last) / slope(quarter, half);
        let change_over_two = match points[..] {
            [.., eighth, _, _, _] => slope(half, last) / slope(eighth, quarter),
            _ => change * change,
        };
        let is_too_cheap_for_a_board = last.ns_per_move < self.cheapest_board_scan(last.n);
        let outruns_n = lead_over_n(quarter, last) > MOST_LINEAR_LEAD;
        if !change.is_finite() {
            Growth::Inconclusive
        } else if is_too_cheap_for_a_board && change >= *LINEAR_CHANGE.start() {
            Growth::Linear
        } else if change >= LEAST_QUADRATIC_CHANGE
            && change_over_two >= LEAST_QUADRATIC_CHANGE_OVER_TWO
            && outruns_n
        {
            Growth::Quadratic
        } else if LINEAR_CHANGE.contains(&change)
            && change_over_two <= MOST_LINEAR_CHANGE_OVER_TWO
            && !outruns_n
        {
            Growth::Linear
        } else {
            Growth::Inconclusive
        }
    }

    /// The growth on full boards, of a solution that is linear on `sparse` ones.
    pub fn growth_beside(&self, sparse: &Self) -> Growth {
        let lead = |(full, sparse): (&Point, &Point)| full.ns_per_move / sparse.ns_per_move;
        let leads: Vec<f64> = self.points.iter().zip(&sparse.points).map(lead).collect();
        let [first_lead, _, .., last_lead] = leads[..] else { return Growth::Inconclusive };
        let lead = last_lead / first_lead;
        let first = self.points[0];
        let last = self.points[leads.len() - 1];
        if last.n >= LEAST_N_FOR_FLAT {
            let is_too_cheap = last.ns_per_move < LEAST_CHECKED_CELL_NS * (last.n * last.n) as f64;
            let is_linear = lead <= MOST_LEAD_OF_FULL_LINES || is_too_cheap;
            return if is_linear {
                Growth::Linear
            } else {
                self.growth().max(Growth::Inconclusive)
            };
        }
        // A slow solution reaches only sizes at which its linear part is still large, and gets few
        // plays. So its cost is also held against n itself, in case the sparse curve is off.
        let outruns_n = lead_over_n(first, last) > MOST_LINEAR_LEAD;
        if lead <= MOST_LINEAR_LEAD && !outruns_n {
            Growth::Linear
        } else if lead >= LEAST_QUADRATIC_LEAD && outruns_n {
            Growth::Quadratic
        } else {
            Growth::Inconclusive
        }
    }

    pub(super) fn reaches_a_large_board(&self) -> bool {
        self.points.last().is_some_and(|last| last.n >= LEAST_N_FOR_FLAT)
    }

    /// The most that a scan could cost at the last size, if this curve is flat. A scan rises by
    /// three quarters of that cost over two doublings.
    pub fn largest_hidden_scan(&self) -> f64 {
        self.rise().max(self.allowance()) / 0.75
    }

    fn cheapest_board_scan(&self, n: usize) -> f64 {
        if self.shape.is_single_move() {
            LEAST_COLD_BOARD_CELL_NS * (n * n) as f64
        } else {
            COLD_CELL_NS * n as f64
        }
    }

    /// More work never takes less time, so a peak is noise or a resized table, and is cut down.
    fn levelled(&self) -> Vec<Point> {
        let mut points = self.points.clone();
        for index in (1..points.len()).rev() {
            points[index - 1].ns_per_move =
                points[index - 1].ns_per_move.min(points[index].ns_per_move);
        }
        points
    }

    /// The costs at a quarter of the last size, at half of it, and at the last size.
    fn last_costs(&self) -> [f64; 3] {
        match self.levelled()[..] {
            [.., quarter, half, last] => [quarter, half, last].map(|point| point.ns_per_move),
            _ => [0.0; 3],
        }
    }

    fn rise(&self) -> f64 {
        let [quarter, _, last] = self.last_costs();
        last - quarter
    }

    fn rises_steadily(&self) -> bool {
        let [quarter, half, last] = self.last_costs();
        (half - quarter).min(last - half) >= STEADY_SHARE * self.rise()
    }

    /// How far the cost of an O(1) move may rise over the last two doublings.
    fn allowance(&self) -> f64 {
        if self.shape.is_single_move() {
            let smallest = self.levelled().first().map_or(0.0, |point| point.ns_per_move);
            return (SINGLE_MOVE_ALLOWED_TIMES * smallest).max(SINGLE_MOVE_ALLOWED_NS);
        }
        let [quarter, _, _] = self.last_costs();
        (ALLOWED_SHARE * quarter).max(ALLOWED_NS)
    }
}

impl Growth {
    pub fn title(self) -> &'static str {
        match self {
            Self::Flat => "Flat",
            Self::Inconclusive => "Inconclusive",
            Self::Linear => "Linear",
            Self::Quadratic => "Quadratic",
        }
    }

    pub fn exit_code(self) -> u8 {
        match self {
            Self::Flat => 0,
            Self::Linear | Self::Quadratic => 1,
            Self::Inconclusive => 2,
        }
    }
}
