//! Intervals of pixel ratios with exact ends.

use crate::analysis::{Branch, Ranks};
use crate::number::{Exact, Side, decimal, fraction, terminates};
use crate::syntax::Query;
use num_traits::Zero;
use serde::Serialize;
use std::cmp::Reverse;
use tiny_sort::stable::sort_by_key;

/// A stretch of pixel ratios.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Interval {
    /// An open end at zero, where there is no lower bound.
    pub min: End,
    /// `None` where there is no upper bound.
    pub max: Option<End>,
}

/// One end of an [`Interval`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct End {
    /// In dppx, as a decimal where one is exact: `1.5` or `4/3`.
    pub exact: String,
    /// In full, or else the shortest that is the same float32.
    pub decimal: String,
    /// Whether the end itself matches.
    pub closed: bool,
}

impl End {
    fn new(dppx: &Exact, closed: bool) -> End {
        let decimal = decimal(dppx, 1, Side::On);
        let exact = if terminates(dppx) { decimal.clone() } else { fraction(dppx) };
        End { exact, decimal, closed: closed && !dppx.is_zero() }
    }
}

impl Interval {
    pub(super) fn every_ratio() -> Interval {
        Interval { min: End::new(&Exact::zero(), false), max: None }
    }

    pub(super) fn of(query: &Query, branch: &Branch) -> Interval {
        let [min, max] = branch
            .density_bounds(query)
            .map(|bound| bound.map(|(term, density)| End::new(&density.dppx, !term.comparison.is_strict())));
        Interval { min: min.unwrap_or_else(|| Interval::every_ratio().min), max }
    }
}

/// Joins the intervals that overlap or touch as float32.
pub fn union(mut intervals: Vec<(Ranks, Interval)>) -> Vec<Interval> {
    // Of two ends that are one float, the plainer is shown: `4/3`, and not its fallback `1.3333334`.
    sort_by_key(&mut intervals, |(ranks, interval)| (ranks.low, interval.min.exact.len()));
    intervals.dedup_by(|(next_ranks, next), (ranks, kept)| {
        let touches = next_ranks.low <= ranks.high + 1;
        let reach =
            |ranks: &Ranks, max: &Option<End>| (ranks.high, Reverse(max.as_ref().map(|end| end.exact.len())));
        if touches && reach(next_ranks, &next.max) > reach(ranks, &kept.max) {
            (ranks.high, kept.max) = (next_ranks.high, next.max.take());
        }
        touches
    });
    intervals.into_iter().map(|(_, interval)| interval).collect()
}
