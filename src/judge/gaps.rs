//! `breakpoint-gap`: sizes that match neither an upper bound nor its nearest lower bound.

use super::bounds::{finding_between, rules_of};
use super::closing::{Blockers, closing_fix};
use super::facts::Bound;
use super::ladder::{Ladder, Size, are_exact_sizes, at_breakpoint, at_breakpoints, by_breakpoint, reported};
use super::overlaps::overlap_at;
use crate::code::Code;
use crate::diagnostic::Diagnostic;

/// Bounds that are further apart were not meant to meet.
const WIDEST_GAP: f64 = 2.0;
/// The same, where the lower bound has a nearer partner. `(width < 767px)` is still a slip for `(max-width: 767px)`.
const WIDEST_GAP_PAST_A_PARTNER: f64 = 1.5;

pub struct Gap<'a> {
    uppers: Vec<&'a Bound>,
    lowers: Vec<&'a Bound>,
    /// It matches neither of the first two.
    size: Size,
}

/// The gap between the whole size `breakpoint` and the one below it.
pub fn gap_at<'a>(ladder: &Ladder<'a>, breakpoint: i64) -> Option<Gap<'a>> {
    between(ladder, at_breakpoint(&ladder.uppers, breakpoint), at_breakpoint(&ladder.lowers, breakpoint))
}

/// A gap that contains a whole pixel, above the upper bounds at `breakpoint`.
fn wide_gap_above<'a>(ladder: &Ladder<'a>, breakpoint: i64) -> Option<Gap<'a>> {
    let lowers = by_breakpoint(at_breakpoints(&ladder.lowers, breakpoint, breakpoint + 3)).next()?;
    let far_breakpoint = lowers[0].breakpoint();
    let is_taken =
        overlap_at(ladder, breakpoint - 1).is_some() || overlap_at(ladder, far_breakpoint).is_some();
    if far_breakpoint == breakpoint || is_taken {
        return None;
    }
    let has_nearer_partner = !at_breakpoints(&ladder.uppers, breakpoint + 1, far_breakpoint).is_empty();
    let widest = if has_nearer_partner { WIDEST_GAP_PAST_A_PARTNER } else { WIDEST_GAP };
    let uppers =
        reported(at_breakpoint(&ladder.uppers, breakpoint), &|upper| lowers[0].px - upper.px <= widest);
    between(ladder, &uppers, lowers)
}

/// The first of `lowers` is the nearest partner of all `uppers`.
fn between<'a>(ladder: &Ladder, uppers: &[&'a Bound], lowers: &[&'a Bound]) -> Option<Gap<'a>> {
    let size_above = |upper: &Bound| ladder.size_between(upper.reach(), lowers.first()?.reach());
    let uppers = reported(uppers, &|upper| upper.px > 0.0 && size_above(upper).is_some());
    let lowers = reported(lowers, &|_| true);
    if are_exact_sizes(&uppers, &lowers) {
        return None;
    }
    Some(Gap { size: size_above(uppers.first()?).filter(|_| !lowers.is_empty())?, uppers, lowers })
}

pub fn gaps(ladder: &Ladder, blockers: &Blockers) -> Vec<Diagnostic> {
    let findings = by_breakpoint(&ladder.uppers).filter_map(|uppers| {
        let breakpoint = uppers[0].breakpoint();
        let Some(gap) = gap_at(ladder, breakpoint) else {
            let gap = wide_gap_above(ladder, breakpoint)?;
            return Some(gap.finding(ladder, &gap.advice_to_meet()));
        };
        if ladder.is_of_container {
            return Some(gap.finding(ladder, &gap.advice_to_meet()));
        }
        let advice = gap.advice_to_close(breakpoint);
        Some(match blockers.of(ladder, breakpoint) {
            Some(blocker) => {
                gap.finding(ladder, &format!("{advice} It is not done for you, because {}", blocker.reason))
            }
            None => Diagnostic { fix: closing_fix(ladder, breakpoint), ..gap.finding(ladder, &advice) },
        })
    });
    findings.collect()
}

impl Gap<'_> {
    fn finding(&self, ladder: &Ladder, advice: &str) -> Diagnostic {
        let message = format!(
            "{} misses {}. It is in the gap between {} and {}. {advice}",
            ladder.describe(self.size),
            rules_of(&self.uppers, &self.lowers, "the rules on both sides"),
            self.uppers[0].quoted(),
            self.lowers[0].quoted(),
        );
        finding_between(Code::BreakpointGap, message, &self.uppers, &self.lowers)
    }

    fn advice_to_close(&self, breakpoint: i64) -> String {
        let (upper, lower, breakpoint) = (self.uppers[0], self.lowers[0], breakpoint as f64);
        let is_strict = upper.comparison.is_strict();
        let end = if is_strict { upper.length(breakpoint) } else { upper.length_under(breakpoint) };
        if lower.px >= breakpoint {
            return format!("Write `{end}` in the first.");
        }
        format!(
            "Write `{end}` in the first, and begin the second with `(min-{}: {})`.",
            lower.feature.name(),
            lower.length(breakpoint)
        )
    }

    fn advice_to_meet(&self) -> String {
        let lower = self.lowers[0];
        let test = lower.ending_at(lower.px, lower.comparison.is_strict());
        format!("If that size belongs to the first range, write `{test}`.")
    }
}
