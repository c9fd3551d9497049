//! The bounds on width and height that decide where a rule begins or ends on a screen.

use super::constraints::SCREEN;
use super::nesting::{Alternative, Rule};
use super::ranks::Ranks;
use super::region::Axis;
use crate::edit::Span;
use crate::number::{float, float_of, rank, rank_of};
use crate::settings::Extent;
use crate::syntax::{Comparison, PX};
use tiny_sort::stable::sort_by_key;

/// Chromium takes lengths that are at most this many px apart as equal, unless the comparison is strict.
pub const TOLERANCE: f64 = 1.0 / 64.0;

/// Each bound is compared with this many alternatives of its rule. Only a made-up rule has more.
const MOST_COMPARED: usize = 64;

pub struct DecidingBound {
    pub feature: Extent,
    /// With any `not` applied. An equality is two bounds.
    pub comparison: Comparison,
    pub is_negated: bool,
    /// With 1em = 16px.
    pub px: f64,
    /// The indexes of its query in the list, and of its test in the query.
    pub query: usize,
    pub test: usize,
    /// In the text of its occurrence.
    pub span: Span,
    /// Whether it overlaps a bound of its own rule, as in `(min-width: 600px) and (max-width: 600px)`.
    pub is_pinned: bool,
    /// The name of its feature, which may be `inline-size`.
    axis: &'static str,
}

impl DecidingBound {
    /// In source order.
    pub fn all_of(rule: &Rule) -> Vec<DecidingBound> {
        let on_screens =
            rule.alternatives.iter().filter(|way| way.region.ranks(&Axis::Medium).overlaps(SCREEN));
        let mut bounds: Vec<_> = on_screens.flat_map(|way| deciding_bounds(rule, way)).collect();
        if bounds.len() < 2 {
            return bounds;
        }
        sort_by_key(&mut bounds, |bound| (bound.query, bound.test, bound.comparison as u8, bound.is_pinned));
        bounds.dedup_by_key(|bound| (bound.query, bound.test, bound.comparison));

        let ways = &rule.alternatives[..rule.alternatives.len().min(MOST_COMPARED)];
        let ranges = |bound: &DecidingBound| {
            let axis = Axis::Measure { feature: bound.axis, unit: PX.name };
            ways.iter().map(move |way| way.region.ranks(&axis))
        };
        bounds.retain(|bound| !ranges(bound).any(|range| bound.is_step_inside(range)));
        for bound in &mut bounds {
            bound.is_pinned |= ranges(bound).any(|range| bound.begins_at_end_of(range));
        }
        bounds
    }

    /// `(max-width: 767.98px), (width < 768px)` has one breakpoint, and a fallback for it.
    fn is_step_inside(&self, range: Ranks) -> bool {
        let own = self.px as f32;
        let outward = if self.comparison.is_upper_bound() {
            float_of(range.high) - own
        } else {
            own - float_of(range.low)
        };
        !self.comparison.is_strict() && outward > 0.0 && outward < 1.0
    }

    /// The queries of one list may overlap at will.
    fn begins_at_end_of(&self, range: Ranks) -> bool {
        let is_strict_end = range.high == rank_of(self.px as f32) - 1;
        self.comparison == Comparison::AtLeast
            && !is_strict_end
            && (self.px - f64::from(float_of(range.high))).abs() <= TOLERANCE
    }
}

/// A bound that a parent or a neighbour makes tighter decides nothing.
fn deciding_bounds(rule: &Rule, way: &Alternative) -> Vec<DecidingBound> {
    let meaning = &rule.queries[way.query];
    let mut bounds = Vec::new();
    for term in &meaning.branches[way.branch].terms {
        let test = term.test(&meaning.query);
        let Some(((feature, amount), measure)) = Extent::of_test(test).zip(test.measure()) else { continue };
        let comparisons: &[Comparison] = match (test.comparison, term.is_negated) {
            (Comparison::Equal, false) => &[Comparison::AtLeast, Comparison::AtMost],
            (Comparison::Equal, true) => &[],
            _ => &[term.comparison],
        };
        let (axis, pixels) = (measure.feature.name, amount.pixels());
        let whole = way.region.ranks(&Axis::Measure { feature: axis, unit: PX.name });
        for &comparison in comparisons {
            let own = Ranks::satisfying(comparison, rank(&pixels));
            let decides =
                if comparison.is_lower_bound() { own.low == whole.low } else { own.high == whole.high };
            bounds.extend(decides.then(|| DecidingBound {
                feature,
                comparison,
                is_negated: term.is_negated,
                px: float(&pixels),
                query: way.query,
                test: term.index,
                span: rule.start + test.span.start..rule.start + test.span.end,
                is_pinned: whole.low == whole.high,
                axis,
            }));
        }
    }
    bounds
}
