//! `breakpoint-overlap`: one size at which a range has not ended, though the next has begun.

use super::bounds::{finding_between, fix_of, pixels, rules_of};
use super::facts::{Bound, Role};
use super::gaps::gap_at;
use super::ladder::{Ladder, at_breakpoint, by_breakpoint, reported, window_sizes_below};
use crate::analysis::TOLERANCE;
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::syntax::Comparison;
use tiny_sort::stable::sort_by_key;

/// Upper and lower bounds that all match at one size. Neither side is empty.
type Overlap<'a> = (Vec<&'a Bound>, Vec<&'a Bound>);

/// The bounds that are at this whole size, to Chromium.
pub fn overlap_at<'a>(ladder: &Ladder<'a>, size: i64) -> Option<Overlap<'a>> {
    among(at_breakpoint(&ladder.uppers, size + 1), at_breakpoint(&ladder.lowers, size), size as f64)
}

fn among<'a>(uppers: &[&'a Bound], lowers: &[&'a Bound], size: f64) -> Option<Overlap<'a>> {
    let is_at_size = |bound: &Bound| {
        size > 0.0
            && (bound.px - size).abs() <= TOLERANCE
            && !bound.comparison.is_strict()
            && bound.role != Role::Pinned
    };
    let (mut uppers, mut lowers) = (reported(uppers, &is_at_size), reported(lowers, &is_at_size));
    let is_source = |bound: &&Bound| bound.role == Role::Source;
    if lowers.iter().all(is_source) {
        uppers.retain(|upper| !is_source(upper));
    } else if uppers.iter().all(is_source) {
        lowers.retain(|lower| !is_source(lower));
    }
    (!uppers.is_empty() && !lowers.is_empty()).then_some((uppers, lowers))
}

pub fn overlaps(ladder: &Ladder) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for uppers in by_breakpoint(&ladder.uppers) {
        let breakpoint = uppers[0].breakpoint();
        // Beside `min-width: 993px`, a `max-width: 992px` is meant for that, and not for a stray `min-width: 992px`.
        if gap_at(ladder, breakpoint).is_some() {
            continue;
        }
        for size in window_sizes_below(breakpoint) {
            let lowers = at_breakpoint(&ladder.lowers, size.ceil() as i64);
            findings.extend(among(uppers, lowers, size).map(|overlap| finding(overlap, size)));
        }
    }
    findings
}

fn finding((uppers, lowers): Overlap, size: f64) -> Diagnostic {
    let (upper, lower) = (uppers[0], lowers[0]);
    // `599.99px` was meant to end before `600px`, and `540.01px` to begin after `540px`.
    let is_whole = size.fract() == 0.0;
    let ending = upper.ending_at(size, false);
    let (advice, fix) = if is_whole && uppers.iter().all(|upper| upper.px < size) {
        (format!("Write `{ending}`"), fix_of(&uppers))
    } else if is_whole && lowers.iter().all(|lower| lower.px > size) {
        (format!("Begin the second at `{}`", lower.length_over(size)), fix_of(&lowers))
    } else {
        (format!("If that size belongs to the second range, write `{ending}`"), Vec::new())
    };
    let message = format!(
        "At exactly {}px both ranges apply, which mixes {}. That size matches both {} and {}{}. {advice}.",
        pixels(size),
        rules_of(&uppers, &lowers, "their rules"),
        upper.quoted(),
        lower.quoted(),
        if upper.px < lower.px { " in Chromium, which takes lengths this close as equal" } else { "" },
    );
    Diagnostic { fix, ..finding_between(Code::BreakpointOverlap, message, &uppers, &lowers) }
}

/// One variable as both a `max-` and a `min-` bound is an overlap, whatever its value.
pub fn overlapping_variables(bounds: &[Bound]) -> Vec<Diagnostic> {
    let mut named: Vec<_> =
        bounds.iter().filter(|bound| bound.role == Role::Variable && !bound.unit.is_empty()).collect();
    fn key(bound: &Bound) -> impl Ord {
        (&bound.unit, bound.feature, &bound.container)
    }
    sort_by_key(&mut named, |bound| key(bound));
    let findings = named.chunk_by(|a, b| key(a) == key(b)).filter_map(|bounds| {
        let side = |comparison| reported(bounds, &|bound| bound.comparison == comparison);
        let (uppers, lowers) = (side(Comparison::AtMost), side(Comparison::AtLeast));
        let (upper, lower) = (uppers.first()?, lowers.first()?);
        let message = format!(
            "At exactly `{variable}` both ranges apply, which mixes {}. That size matches both {} and {}. \
             If it belongs to the second range, end the first at `({variable} - 0.02px)`.",
            rules_of(&uppers, &lowers, "their rules"),
            upper.quoted(),
            lower.quoted(),
            variable = upper.unit
        );
        Some(finding_between(Code::BreakpointOverlap, message, &uppers, &lowers))
    });
    findings.collect()
}
