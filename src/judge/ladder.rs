//! The bounds of a site that can be compared with each other, in order of size.

use super::bounds::{adjective, pixels};
use super::facts::{Bound, Role};
use crate::settings::Extent;
use crate::syntax::Comparison;
use tiny_sort::stable::sort_by;

/// The display scales, in percent, at which a gap or an overlap has to show.
const SCALES: [u8; 5] = [100, 125, 150, 175, 200];

/// No window is larger, and up to here a float keeps every fraction that matters.
pub const LARGEST_SIZE: f64 = 1e6;

/// The bounds on one feature, of the window or of the containers with one name. Each list is sorted by reach.
pub struct Ladder<'a> {
    pub feature: Extent,
    pub is_of_container: bool,
    /// Those that decide where something ends.
    pub uppers: Vec<&'a Bound>,
    /// Those that decide where something begins.
    pub lowers: Vec<&'a Bound>,
    /// Those, and their followers.
    pub all: Vec<&'a Bound>,
}

impl<'a> Ladder<'a> {
    pub fn all_of(bounds: &'a [Bound]) -> Vec<Ladder<'a>> {
        let scope = |bound: &'a Bound| (bound.feature, &bound.container);
        let mut known: Vec<_> = bounds
            .iter()
            .filter(|bound| bound.role != Role::Variable && bound.px.abs() < LARGEST_SIZE)
            .collect();
        sort_by(&mut known, |a, b| scope(a).cmp(&scope(b)).then(a.reach().total_cmp(&b.reach())));
        let ladders = known.chunk_by(|a, b| scope(a) == scope(b)).map(|all| {
            let deciding = |is_on_side: fn(Comparison) -> bool| {
                all.iter()
                    .copied()
                    .filter(|bound| bound.role != Role::Follower && is_on_side(bound.comparison))
                    .collect()
            };
            Ladder {
                feature: all[0].feature,
                is_of_container: all[0].container.is_some(),
                uppers: deciding(Comparison::is_upper_bound),
                lowers: deciding(Comparison::is_lower_bound),
                all: all.to_vec(),
            }
        });
        ladders.collect()
    }

    /// A size between the two that a visitor may well have, if there is one. A whole pixel comes first.
    pub fn size_between(&self, low: f64, high: f64) -> Option<Size> {
        let at_scale = |percent: u8| {
            let scale = f64::from(percent) / 100.0;
            let size = Size { px: ((low * scale).floor() + 1.0) / scale, percent };
            (size.px < high).then_some(size)
        };
        // A container can have any size, at any scale.
        let between = || {
            (self.is_of_container && high - low > 0.01).then(|| Size { px: low.midpoint(high), percent: 100 })
        };
        let scales = if self.is_of_container { &SCALES[..1] } else { &SCALES };
        scales.iter().copied().find_map(at_scale).or_else(between)
    }

    /// The subject of a sentence about `size`.
    pub fn describe(&self, Size { px, percent }: Size) -> String {
        let thing = if self.is_of_container { "container" } else { "window" };
        let scale = match percent {
            100 => String::new(),
            _ => format!(" ({} pixels at {percent}%)", pixels(px * f64::from(percent) / 100.0)),
        };
        format!("A {thing} {}px {}{scale}", pixels(px), adjective(self.feature))
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub px: f64,
    /// The display scale at which a window can have it.
    percent: u8,
}

/// The sizes that a window can have at the common scales, from the whole one below `breakpoint`.
pub fn window_sizes_below(breakpoint: i64) -> Vec<f64> {
    let mut sizes = Vec::new();
    for percent in SCALES.map(i64::from) {
        let device_pixels = ((breakpoint - 1) * percent / 100..).take(3);
        let at_scale = device_pixels.map(|device_pixels| device_pixels as f64 * 100.0 / percent as f64);
        for size in at_scale.filter(|size| size.floor() == (breakpoint - 1) as f64) {
            sizes.extend((!sizes.contains(&size)).then_some(size));
        }
    }
    sizes
}

/// Those of the sorted `bounds` whose breakpoint is in this range.
pub fn at_breakpoints<'a, 'b>(bounds: &'b [&'a Bound], first: i64, last: i64) -> &'b [&'a Bound] {
    let from_first = &bounds[bounds.partition_point(|bound| bound.breakpoint() < first)..];
    &from_first[..from_first.partition_point(|bound| bound.breakpoint() <= last)]
}

pub fn at_breakpoint<'a, 'b>(bounds: &'b [&'a Bound], breakpoint: i64) -> &'b [&'a Bound] {
    at_breakpoints(bounds, breakpoint, breakpoint)
}

/// The sorted `bounds`, in groups of one breakpoint.
pub fn by_breakpoint<'a, 'b>(bounds: &'b [&'a Bound]) -> impl Iterator<Item = &'b [&'a Bound]> {
    bounds.chunk_by(|a, b| a.breakpoint() == b.breakpoint())
}

/// Those that may be reported and that `is_wanted`.
pub fn reported<'a>(bounds: &[&'a Bound], is_wanted: &dyn Fn(&Bound) -> bool) -> Vec<&'a Bound> {
    bounds.iter().copied().filter(|bound| bound.role != Role::Silent && is_wanted(bound)).collect()
}

/// Rules for exact sizes pick out devices, and were not meant to meet.
pub fn are_exact_sizes(uppers: &[&Bound], lowers: &[&Bound]) -> bool {
    uppers.iter().chain(lowers).all(|bound| bound.role == Role::Pinned)
}
