//! The bounds on width and height that decide where a rule begins or ends on a screen.

use super::constraints::SCREEN;
use super::nesting::{Alternative, Rule};
use super::ranks::Ranks;
use super::region::Axis;
use crate::edit::Span;
use crate::number::{float, rank};
use crate::settings::Extent;
use crate::syntax::{Comparison, PX};
use tiny_sort::stable::{sort_by, sort_by_key};

/// Chromium takes lengths that are at most this many px apart as equal, unless the comparison is strict.
pub const TOLERANCE: f64 = 1.0 / 64.0;

/// Only a made-up list has more bounds than this within 1px of each other.
const MOST_NEIGHBOURS: usize = 16;

pub struct Breakpoint {
    pub feature: Extent,
    /// With any `not` applied.
    pub comparison: Comparison,
    /// With 1em = 16px.
    pub px: f64,
    /// The indexes of its query in the list, and of its test in the query.
    pub query: usize,
    pub test: usize,
    /// In the text of its site.
    pub span: Span,
    /// Whether it overlaps a bound of its own rule, as in `(min-width: 600px) and (max-width: 600px)`.
    pub is_pinned: bool,
}

impl Breakpoint {
    /// In source order.
    pub fn all_of(rule: &Rule) -> Vec<Breakpoint> {
        let on_screens =
            rule.alternatives.iter().filter(|way| way.region.ranks(&Axis::Medium).overlaps(SCREEN));
        let mut bounds: Vec<_> = on_screens.flat_map(|way| deciding_bounds(rule, way)).collect();
        if bounds.len() < 2 {
            return bounds;
        }
        sort_by_key(&mut bounds, |bound| (bound.query, bound.test, bound.is_pinned));
        bounds.dedup_by_key(|bound| (bound.query, bound.test));

        let mut by_size: Vec<_> = (0..bounds.len()).collect();
        sort_by(&mut by_size, |&a, &b| {
            bounds[a].feature.cmp(&bounds[b].feature).then(bounds[a].px.total_cmp(&bounds[b].px))
        });
        let mut is_needless = vec![false; bounds.len()];
        for (at, &index) in by_size.iter().enumerate() {
            let near = by_size[at.saturating_sub(MOST_NEIGHBOURS)..].iter().take(2 * MOST_NEIGHBOURS);
            let (own, mut near) = (&bounds[index], near.map(|&other| &bounds[other]));
            is_needless[index] = near.clone().any(|other| own.is_step_from(other));
            bounds[index].is_pinned |= near.any(|other| own.begins_at_end_of(other));
        }
        bounds
            .into_iter()
            .zip(is_needless)
            .filter(|(_, is_needless)| !is_needless)
            .map(|(bound, _)| bound)
            .collect()
    }

    /// `(max-width: 767.98px), (width < 768px)` has one breakpoint, and a fallback for it.
    fn is_step_from(&self, other: &Breakpoint) -> bool {
        let is_upper = self.comparison.is_upper_bound();
        let outward = if is_upper { other.px - self.px } else { self.px - other.px };
        let is_step = outward > 0.0 && (outward < 1.0 || outward == 1.0 && other.comparison.is_strict());
        is_step
            && !self.comparison.is_strict()
            && (self.feature, is_upper) == (other.feature, other.comparison.is_upper_bound())
    }

    /// The queries of one list may overlap at will.
    fn begins_at_end_of(&self, other: &Breakpoint) -> bool {
        (self.comparison, other.comparison) == (Comparison::AtLeast, Comparison::AtMost)
            && self.feature == other.feature
            && (self.px - other.px).abs() <= TOLERANCE
    }
}

/// A bound that a parent or a neighbour makes tighter decides nothing.
fn deciding_bounds<'a>(rule: &'a Rule, way: &'a Alternative) -> impl Iterator<Item = Breakpoint> {
    let meaning = &rule.queries[way.query];
    meaning.branches[way.branch].terms.iter().filter_map(move |term| {
        let test = term.test(&meaning.query);
        let (feature, amount) = Extent::of_test(test).filter(|_| test.comparison != Comparison::Equal)?;
        let pixels = amount.pixels();
        let own = Ranks::satisfying(term.comparison, rank(&pixels));
        let whole = way.region.ranks(&Axis::Measure { feature: test.measure()?.feature.name, unit: PX.name });
        let decides =
            if term.comparison.is_lower_bound() { own.low == whole.low } else { own.high == whole.high };
        decides.then(|| Breakpoint {
            feature,
            comparison: term.comparison,
            px: float(&pixels),
            query: way.query,
            test: term.index,
            span: rule.start + test.span.start..rule.start + test.span.end,
            is_pinned: whole.low == whole.high,
        })
    })
}
