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

impl Growth {
    /// `points` go up in n, roughly doubling.
    ///
    /// It goes by exponents: 1 when the cost doubles with n, 0 when it stays. The last two
    /// doublings matter most, since a constant cost hides growth on small boards.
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
        let exponent = |from: Point, to: Point| {
            (to.ns_per_move / from.ns_per_move).ln() / (to.n as f64 / from.n as f64).ln()
        };
        let (overall, late) = (exponent(first, last), exponent(quarter, last));
        let slowest_step = exponent(quarter, half).min(exponent(half, last));
        let is_steady =
            slowest_step >= 0.25 && last.ns_per_move - first.ns_per_move > CACHE_MISS_NS;
        // Within n ≤ 100 a scan has less room to show, so less growth is put down to other causes.
        let flat_limit = if last.n > 100 { 0.27 } else { 0.16 };
        match () {
            () if is_steady && late >= 1.4 && overall >= 1.3 => Self::Quadratic,
            () if is_steady && late >= 0.42 && overall <= 1.2 => Self::Linear,
            () if last.n >= 100 && late <= flat_limit && overall <= 0.35 => Self::Flat,
            () => Self::Inconclusive,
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
