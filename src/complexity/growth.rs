//! Decides a class of growth from figures alone.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub n: usize,
    pub ns_per_move: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    Flat,
    Linear,
    Quadratic,
    Inconclusive,
}

/// A cache miss can add this much to a move that does no more work.
const CACHE_MISS_NS: f64 = 8.0;
/// On the smallest board, only an interpreter takes this long.
const INTERPRETED_NS: f64 = 7000.0;

/// 0 when the cost stays, 1 when it doubles with n, and 2 when it quadruples.
fn exponent(from: Point, to: Point) -> f64 {
    (to.ns_per_move / from.ns_per_move).ln() / (to.n as f64 / from.n as f64).ln()
}

impl Growth {
    /// `points` go up in n, roughly doubling. The last two doublings matter most, since a constant
    /// cost hides growth on small boards. The gaps between the limits are inconclusive.
    pub fn of(points: &[Point]) -> Self {
        // Noise only adds time, and more work never takes less, so a peak is levelled.
        let mut points = points.to_vec();
        for index in (1..points.len()).rev() {
            points[index - 1].ns_per_move =
                points[index - 1].ns_per_move.min(points[index].ns_per_move);
        }
        let (Some(&first), &[.., quarter, half, last]) = (points.first(), &points[..]) else {
            return Self::Inconclusive;
        };
        let (overall, late) = (exponent(first, last), exponent(quarter, last));
        let is_steady = exponent(quarter, half).min(exponent(half, last)) >= 0.25
            && last.ns_per_move - first.ns_per_move > CACHE_MISS_NS;
        // A hash table that happens to be resized in the timed moves lifts one size alone.
        let is_lone_step =
            half.n >= 200 && exponent(first, half) <= 0.05 && exponent(half, last) <= 1.0;
        if is_steady && late >= 1.4 && overall >= 1.3 {
            Self::Quadratic
        } else if is_steady && late >= 0.42 && overall <= 1.2 {
            Self::Linear
        } else if is_lone_step || (last.n >= 100 && late <= 0.17 && overall <= 0.2) {
            Self::Flat
        } else {
            Self::Inconclusive
        }
    }

    /// For a solution that is linear on `sparse` boards, given its costs on `full` ones too.
    ///
    /// A slow one reaches only sizes at which its linear part is still large, so the sign of a
    /// quadratic part is a full board that costs ever more than a sparse one. A scan through an
    /// ordered set shows that too, as its tree deepens, but only where the rest of a move is quick.
    pub fn given_full_boards(full: &[Point], sparse: &[Point]) -> Self {
        let (&[first, _, third, ..], 3..) = (full, sparse.len()) else {
            return Self::Inconclusive;
        };
        let looks_quadratic = Self::of(full) == Self::Quadratic;
        let is_plainly_quadratic = looks_quadratic
            && full.windows(2).rev().take(2).all(|pair| exponent(pair[0], pair[1]) >= 1.7);
        // The two were timed apart, perhaps at different speeds, so only the ratio's rise counts.
        let ratio = |index: usize| full[index].ns_per_move / sparse[index].ns_per_move;
        let pulls_away = ratio(1) >= 1.05 * ratio(0) && ratio(2) >= 1.15 * ratio(1);
        match exponent(first, third) {
            _ if is_plainly_quadratic => Self::Quadratic,
            1.2.. if pulls_away && first.ns_per_move >= INTERPRETED_NS => Self::Quadratic,
            ..1.15 if !looks_quadratic => Self::Linear,
            _ => Self::Inconclusive,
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
