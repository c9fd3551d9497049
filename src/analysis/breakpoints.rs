//! The bounds on width and height in a stylesheet, and the gaps between them.

use super::constraints::SCREEN;
use super::nesting::{Alternative, Rule, Rules};
use super::ranks::Ranks;
use super::region::Axis;
use crate::edit::Span;
use crate::number::{Exact, rank, ratio};
use crate::sites::Sites;
use crate::syntax::{Amount, Comparison, HEIGHT, PX, WIDTH};
use num_traits::Signed;
use std::rc::Rc;
use tiny_sort::stable::{sort, sort_by, sort_by_key};

/// Chromium takes lengths that are at most this many px apart as equal.
pub const TOLERANCE: f64 = 1.0 / 64.0;

/// The display scales, in percent, at which a gap has to show.
const SCALES: [i32; 4] = [125, 150, 175, 200];

/// A bound that decides where a rule begins or ends on a screen.
#[derive(Clone)]
pub struct Bound {
    pub feature: &'static str,
    /// With any `not` applied.
    pub comparison: Comparison,
    pub amount: Amount,
    pub pixels: Exact,
    /// The indexes of its query in the list, and of its test in the query.
    pub query: usize,
    pub test: usize,
    /// In the text of its site.
    pub span: Span,
    /// Whether its rule asks for this one size: `(min-width: 600px) and (max-width: 600px)`.
    pub is_pinned: bool,
}

impl Bound {
    /// One step under `lower`, in this bound's own unit if that is exact.
    pub fn just_under(&self, lower: &Bound) -> Amount {
        let Amount { value, unit } = Amount::from_pixels(lower.pixels.clone(), self.amount.unit);
        Amount { value: value - unit.step(), unit }
    }
}

/// A bound, and the index of a site where it stands.
#[derive(Clone)]
pub struct Placed {
    pub site: usize,
    pub bound: Rc<Bound>,
}

pub struct Breakpoints {
    /// For each of [`Rules::distinct`].
    pub of_rule: Vec<Vec<Rc<Bound>>>,
    /// Every lower bound, in groups of one feature, size and strictness, sorted by those.
    lower: Vec<LowerBounds>,
}

struct LowerBounds {
    first: Rc<Bound>,
    /// Those that no control comment has switched off, with the pinned ones last.
    places: Vec<Placed>,
}

/// Sizes that match neither an upper bound nor the next lower bound.
pub struct Gap<'a> {
    pub lower: &'a [Placed],
    /// The upper bound that closes it.
    pub closed: Amount,
    /// Whether a whole pixel is inside, which its author may have left out on purpose. Then it stays open.
    pub holds_whole_pixel: bool,
    /// At this display scale, a window of `device_pixels` has `size` px, which is in the gap.
    pub percent: i32,
    pub device_pixels: Exact,
    pub size: Exact,
}

fn order(bound: &Bound) -> (&str, &Exact, bool) {
    (bound.feature, &bound.pixels, bound.comparison.is_strict())
}

impl Breakpoints {
    pub fn of(sites: &Sites, rules: &Rules) -> Breakpoints {
        let of_rule: Vec<_> = rules.distinct.iter().map(bounds_of).collect();
        let mut placed = Vec::new();
        for (site, rule) in rules.of_site.iter().enumerate() {
            let bounds = rule.iter().flat_map(|&rule| &of_rule[rule]);
            let lower = bounds.filter(|bound| bound.comparison.is_lower_bound());
            placed.extend(lower.map(|bound| Placed { site, bound: bound.clone() }));
        }
        sort_by(&mut placed, |a, b| {
            (order(&a.bound), a.bound.is_pinned).cmp(&(order(&b.bound), b.bound.is_pinned))
        });
        let groups = placed.chunk_by(|a, b| order(&a.bound) == order(&b.bound)).map(|group| LowerBounds {
            first: group[0].bound.clone(),
            places: group.iter().filter(|placed| sites[placed.site].is_on()).cloned().collect(),
        });
        Breakpoints { lower: groups.collect(), of_rule }
    }

    /// The groups of lower bounds that are strict at `pixels` or start above it, nearest first.
    fn above<'a>(
        &'a self,
        feature: &'a str,
        pixels: &Exact,
    ) -> impl Iterator<Item = &'a LowerBounds> + use<'a> {
        let start = self.lower.partition_point(|group| order(&group.first) <= (feature, pixels, false));
        self.lower[start..].iter().take_while(move |group| group.first.feature == feature)
    }

    pub fn gap_above<'a>(&'a self, upper: &Bound) -> Option<Gap<'a>> {
        if upper.comparison != Comparison::AtMost {
            return None;
        }
        let next = self.above(upper.feature, &upper.pixels).next()?;
        let lower = &next.first;
        if lower.comparison.is_strict()
            || next.places.is_empty()
            || &lower.pixels - &upper.pixels > ratio(1, 1)
        {
            return None;
        }
        let closed = upper.just_under(lower);
        let last_matched = &upper.pixels + ratio(1, 64);
        let holds_whole_pixel = closed.pixels().floor() > upper.pixels;
        SCALES.into_iter().find_map(|percent| {
            let scale = ratio(percent, 1) / ratio(100, 1);
            let device_pixels = (&last_matched * &scale).floor() + ratio(1, 1);
            let size = &device_pixels / scale;
            let closed = closed.clone();
            (size <= closed.pixels()).then_some(Gap {
                lower: &next.places,
                closed,
                holds_whole_pixel,
                percent,
                device_pixels,
                size,
            })
        })
    }

    /// The inclusive lower bounds that match at one size with `upper`, in groups of one size.
    pub fn overlapping<'a>(&'a self, upper: &'a Bound) -> impl Iterator<Item = &'a [Placed]> {
        let tolerance = ratio(1, 64);
        let (from, to) = (&upper.pixels - &tolerance, &upper.pixels + &tolerance);
        let near = self.above(upper.feature, &from).take_while(move |group| group.first.pixels <= to);
        let is_inclusive = |bound: &Bound| !bound.comparison.is_strict();
        near.filter(move |group| is_inclusive(upper) && is_inclusive(&group.first))
            .map(|group| &group.places[..])
    }
}

fn bounds_of(rule: &Rule) -> Vec<Rc<Bound>> {
    let on_screens = rule.alternatives.iter().filter(|way| way.region.ranks(&Axis::Medium).overlaps(SCREEN));
    let mut bounds: Vec<Bound> = on_screens.flat_map(|way| deciding_bounds(rule, way)).collect();
    sort_by_key(&mut bounds, |bound| {
        (bound.query, bound.test, bound.comparison.is_upper_bound(), bound.is_pinned)
    });
    bounds.dedup_by_key(|bound| (bound.query, bound.test, bound.comparison));
    // `(max-width: 767.98px), (width < 768px)` has one breakpoint, and a fallback for it.
    let mut strict: Vec<_> =
        bounds.iter().filter(|bound| bound.comparison.is_strict()).map(side_and_size).collect();
    sort(&mut strict);
    bounds.retain(|bound| bound.comparison.is_strict() || !is_step_from(&strict, bound));
    bounds.into_iter().map(Rc::new).collect()
}

type SideAndSize = ((&'static str, bool), Exact);

fn side_and_size(bound: &Bound) -> SideAndSize {
    ((bound.feature, bound.comparison.is_upper_bound()), bound.pixels.clone())
}

/// Whether one of the sorted `strict` bounds is on the same side, and at most 1px further out.
fn is_step_from(strict: &[SideAndSize], bound: &Bound) -> bool {
    let (side, pixels) = side_and_size(bound);
    let is_upper = bound.comparison.is_upper_bound();
    let from = (side, if is_upper { pixels.clone() } else { &pixels - ratio(1, 1) });
    strict[strict.partition_point(|other| *other < from)..].iter().take(2).any(|(other_side, other)| {
        let outward = if is_upper { other - &pixels } else { &pixels - other };
        *other_side == side && outward.is_positive() && outward <= ratio(1, 1)
    })
}

/// A bound that a parent or a neighbour makes tighter decides nothing.
fn deciding_bounds<'a>(rule: &'a Rule, way: &'a Alternative) -> impl Iterator<Item = Bound> {
    let meaning = &rule.queries[way.query];
    meaning.branches[way.branch].terms.iter().filter_map(move |term| {
        let test = term.test(&meaning.query);
        let measure = test.measure().filter(|measure| [WIDTH, HEIGHT].contains(&measure.feature.name))?;
        let (feature, amount) = (measure.feature.name, measure.usual_amount()?.clone());
        let pixels = amount.pixels();
        let own = Ranks::satisfying(term.comparison, rank(&pixels));
        let whole = way.region.ranks(&Axis::Measure { feature, unit: PX.name });
        let decides = term.comparison.is_lower_bound() && own.low == whole.low
            || term.comparison.is_upper_bound() && own.high == whole.high;
        decides.then(|| Bound {
            feature,
            comparison: term.comparison,
            amount,
            pixels,
            query: way.query,
            test: term.index,
            span: rule.start + test.span.start..rule.start + test.span.end,
            is_pinned: whole.low == whole.high,
        })
    })
}
