//! `breakpoint-gap`: sizes that match neither an upper bound nor its nearest lower bound.

use super::bounds::{finding_between, selectors_of};
use super::closing::{Holders, closing_fix};
use super::facts::Bound;
use super::ladder::{Ladder, Size, are_exact_sizes, at_edge, at_edges, by_edge, reported};
use super::overlaps::overlap_at;
use crate::code::Code;
use crate::diagnostic::Diagnostic;

/// Bounds that are further apart were not meant to meet.
const WIDEST_GAP: f64 = 2.0;

pub struct Gap<'a> {
    uppers: Vec<&'a Bound>,
    lowers: Vec<&'a Bound>,
    /// It matches neither of the first two.
    size: Size,
}

/// The gap between the whole size `edge` and the one below it.
pub fn gap_at<'a>(ladder: &Ladder<'a>, edge: i64) -> Option<Gap<'a>> {
    between(ladder, at_edge(&ladder.uppers, edge), at_edge(&ladder.lowers, edge))
}

/// A gap that holds a whole pixel, above the upper bounds at `edge`.
fn wide_gap_above<'a>(ladder: &Ladder<'a>, edge: i64) -> Option<Gap<'a>> {
    let lowers = by_edge(at_edges(&ladder.lowers, edge, edge + 3)).next()?;
    let far_edge = lowers[0].edge();
    let has_nearer_partner = !at_edges(&ladder.uppers, edge + 1, far_edge).is_empty()
        || overlap_at(ladder, edge - 1).is_some()
        || overlap_at(ladder, far_edge).is_some();
    if far_edge == edge || has_nearer_partner {
        return None;
    }
    let uppers = reported(at_edge(&ladder.uppers, edge), &|upper| lowers[0].px - upper.px <= WIDEST_GAP);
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

pub fn gaps(ladder: &Ladder, holders: &Holders) -> Vec<Diagnostic> {
    let findings = by_edge(&ladder.uppers).filter_map(|uppers| {
        let edge = uppers[0].edge();
        let Some(gap) = gap_at(ladder, edge) else {
            let gap = wide_gap_above(ladder, edge)?;
            return Some(gap.finding(ladder, &gap.advice_to_meet(ladder)));
        };
        if ladder.is_of_container {
            return Some(gap.finding(ladder, &gap.advice_to_meet(ladder)));
        }
        let advice = gap.advice_to_close(edge);
        Some(match holders.of(ladder, edge) {
            Some(holder) => {
                gap.finding(ladder, &format!("{advice} It is not done for you, because {}", holder.reason))
            }
            None => Diagnostic { fix: closing_fix(ladder, edge), ..gap.finding(ladder, &advice) },
        })
    });
    findings.collect()
}

impl Gap<'_> {
    fn finding(&self, ladder: &Ladder, advice: &str) -> Diagnostic {
        let missed = match (selectors_of(&self.uppers), selectors_of(&self.lowers)) {
            (below, above) if below.is_empty() && above.is_empty() => String::new(),
            (below, above) if below.is_empty() || above.is_empty() || below == above => {
                format!(", so it misses the rules for {}", below.max(above))
            }
            (below, above) => format!(", so it misses the rules for {below} below, and for {above} above"),
        };
        let message = format!(
            "There is a gap between {} and {}: {} matches neither{missed}. {advice}",
            self.uppers[0].quoted(),
            self.lowers[0].quoted(),
            ladder.describe(self.size),
        );
        finding_between(Code::BreakpointGap, message, &self.uppers, &self.lowers)
    }

    fn advice_to_close(&self, edge: i64) -> String {
        let (upper, lower, edge) = (self.uppers[0], self.lowers[0], edge as f64);
        let is_strict = upper.comparison.is_strict();
        let end = if is_strict { upper.length(edge) } else { upper.length_under(edge) };
        if lower.px >= edge {
            return format!("Write `{end}`.");
        }
        format!(
            "Write `{end}`, and begin the second range with `(min-{}: {})`.",
            lower.feature.name(),
            lower.length(edge)
        )
    }

    /// Every browser with containers reads range syntax.
    fn advice_to_meet(&self, ladder: &Ladder) -> String {
        let lower = self.lowers[0];
        let is_logical = ["inline-size", "block-size"].into_iter().find(|name| lower.text.contains(name));
        let name = is_logical.unwrap_or(lower.feature.name());
        let test = match (ladder.is_of_container, lower.comparison.is_strict()) {
            (true, true) => format!("({name} <= {})", lower.length(lower.px)),
            (true, false) => format!("({name} < {})", lower.length(lower.px)),
            (false, true) => format!("(max-{name}: {})", lower.length(lower.px)),
            (false, false) => format!("(max-{name}: {})", lower.length_under(lower.px)),
        };
        format!("If that size belongs to the first range, write `{test}`.")
    }
}
