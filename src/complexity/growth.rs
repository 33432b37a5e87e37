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
    /// ordered set shows that too, but is no worse than linear on the first three sizes.
    pub fn given_full_boards(full: &[Point], sparse: &[Point]) -> Self {
        let ratios: Vec<f64> = full
            .iter()
            .zip(sparse)
            .map(|(full, sparse)| full.ns_per_move / sparse.ns_per_move)
            .collect();
        let (&[.., quarter, half, last], &[first, _, third, ..]) = (&ratios[..], full) else {
            return Self::Linear;
        };
        let pulls_away = half >= 1.05 * quarter && last >= 1.15 * half && last >= 1.5;
        match exponent(first, third) {
            _ if Self::of(full) == Self::Quadratic => Self::Quadratic,
            1.14.. if pulls_away => Self::Quadratic,
            1.08.. if last >= 1.5 => Self::Inconclusive,
            _ => Self::Linear,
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
