//! Intervals of pixel ratios with exact ends.

use crate::analysis::{Branch, Ranks};
use crate::number::{Exact, Side, decimal, fraction, terminates};
use crate::syntax::Query;
use num_traits::Zero;
use serde::Serialize;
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
    fn zero() -> End {
        End::new(&Exact::zero(), false)
    }

    fn new(dppx: &Exact, closed: bool) -> End {
        let decimal = decimal(dppx, 1, Side::On);
        let exact = if terminates(dppx) { decimal.clone() } else { fraction(dppx) };
        End { exact, decimal, closed: closed && !dppx.is_zero() }
    }
}

impl Interval {
    pub(super) fn of(query: &Query, branch: &Branch) -> Interval {
        let [min, max] = branch
            .density_bounds(query)
            .map(|bound| bound.map(|(term, density)| End::new(&density.dppx, !term.comparison.is_strict())));
        Interval { min: min.unwrap_or_else(End::zero), max }
    }
}

/// Joins the ranks that overlap or touch, and takes the exact ends of each stretch from `densities`.
pub fn union(mut stretches: Vec<Ranks>, densities: &[(Ranks, Interval)]) -> Vec<Interval> {
    sort_by_key(&mut stretches, |ranks| ranks.low);
    stretches.dedup_by(|next, kept| {
        let touches = next.low <= kept.high + 1;
        if touches {
            kept.high = kept.high.max(next.high);
        }
        touches
    });
    // Of two ends that are one float, the plainer is shown: `4/3`, and not its fallback `1.3333334`.
    let plainest = |ends: &mut dyn Iterator<Item = &End>| ends.min_by_key(|end| end.exact.len()).cloned();
    let intervals = stretches.iter().map(|stretch| {
        let from_here = densities.iter().filter(|(ranks, _)| ranks.low == stretch.low);
        let up_to_here = densities.iter().filter(|(ranks, _)| ranks.high == stretch.high);
        Interval {
            min: plainest(&mut from_here.map(|(_, interval)| &interval.min)).unwrap_or_else(End::zero),
            max: plainest(&mut up_to_here.filter_map(|(_, interval)| interval.max.as_ref())),
        }
    });
    intervals.collect()
}
