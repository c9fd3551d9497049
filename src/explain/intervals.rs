//! Intervals of pixel ratios with exact ends.

use crate::normal::{Branch, Ranks};
use crate::number::{Exact, Side, decimal, exact_text};
use crate::syntax::Query;
use num_traits::Zero;
use serde::Serialize;

/// A stretch of pixel ratios.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Interval {
    /// An open end at zero, where there is no lower bound.
    pub min: End,
    /// `None` where there is no upper bound.
    pub max: Option<End>,
}

/// One end of an [`Interval`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct End {
    /// In dppx: `2` or `4/3`.
    pub exact: String,
    /// In full, or else the shortest that is the same float32.
    pub decimal: String,
    /// Whether the end itself matches.
    pub closed: bool,
}

impl End {
    fn new(dppx: &Exact, closed: bool) -> End {
        End {
            exact: exact_text(dppx),
            decimal: decimal(dppx, 1, Side::On),
            closed: closed && !dppx.is_zero(),
        }
    }
}

impl Interval {
    pub(super) fn of(query: &Query, branch: &Branch) -> Interval {
        let [min, max] = branch
            .bounds(query)
            .map(|bound| bound.map(|(term, density)| End::new(&density.dppx, !term.comparison.is_strict())));
        Interval { min: min.unwrap_or_else(|| End::new(&Exact::zero(), false)), max }
    }
}

/// Joins the intervals that overlap or touch as float32.
pub fn union(mut intervals: Vec<(Ranks, Interval)>) -> Vec<Interval> {
    intervals.sort_unstable_by_key(|(ranks, _)| ranks.low);
    intervals.dedup_by(|(next_ranks, next), (ranks, kept)| {
        let touches = next_ranks.low <= ranks.high + 1;
        if touches && next_ranks.high > ranks.high {
            (ranks.high, kept.max) = (next_ranks.high, next.max.take());
        }
        touches
    });
    intervals.into_iter().map(|(_, interval)| interval).collect()
}
