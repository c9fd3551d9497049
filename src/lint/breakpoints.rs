//! `breakpoint-gap` and `breakpoint-overlap`.

use crate::analysis::{Bound, Breakpoints, Placed, Rule, Rules};
use crate::code::Code;
use crate::diagnostic::Pair;
use crate::number::{Exact, Side, decimal, float};
use crate::problems::{Problem, quote};
use crate::rewrite::edit_of_bound;
use crate::settings::Extent;
use crate::sites::Sites;
use crate::syntax::{Amount, WIDTH};
use num_traits::Signed;

const MOST_RELATED: usize = 10;

/// Only a made-up stylesheet has more bounds than this within 1/64px of each other.
const MOST_NEIGHBOURS: usize = 16;

pub fn gaps(sites: &Sites, breakpoints: &Breakpoints, index: usize, rule: &Rule) -> Vec<Problem> {
    let problems = breakpoints.of_rule[index].iter().filter_map(|upper| {
        let gap = breakpoints.gap_above(upper)?;
        let lower: Vec<_> = gap.lower.iter().take(MOST_RELATED).collect();
        let message = format!(
            "There is a gap between {}: at {}%, a window of {} pixels is {}px {} and matches neither. Write `{}`.",
            both(sites, rule, upper, lower[0]),
            gap.percent,
            hundredths(&gap.device_pixels),
            hundredths(&gap.size),
            if upper.feature == WIDTH { "wide" } else { "tall" },
            length(&gap.closed)
        );
        let fix = Vec::from_iter(edit_of_bound(rule, upper, &gap.closed).filter(|_| !gap.holds_whole_pixel));
        Some(Problem { fix, ..between(Code::BreakpointGap, sites, upper, &lower, message) })
    });
    problems.collect()
}

pub fn overlaps(sites: &Sites, rules: &Rules, breakpoints: &Breakpoints, index: usize) -> Vec<Problem> {
    let rule = &rules.distinct[index];
    // The queries of one list may overlap at will, and so may a rule for one exact size.
    let others = |upper: &Bound| -> Vec<Placed> {
        let groups = breakpoints.overlapping(upper).take(MOST_NEIGHBOURS);
        let ranges = groups.flat_map(|group| {
            let ranges =
                group.iter().take_while(|lower| !lower.bound.is_pinned).take(MOST_NEIGHBOURS * MOST_RELATED);
            ranges.filter(|lower| rules.of_site[lower.site] != Some(index))
        });
        ranges.take(MOST_RELATED).cloned().collect()
    };
    let uppers = breakpoints.of_rule[index].iter().filter(|bound| bound.comparison.is_upper_bound());
    let problems =
        uppers.filter(|upper| !upper.is_pinned && upper.pixels.is_positive()).filter_map(|upper| {
            // Beside `min-width: 993px`, a `max-width: 992px` is meant for that, and not for a stray `min-width: 992px`.
            if breakpoints.gap_above(upper).is_some() {
                return None;
            }
            let lower = others(upper);
            let first = &lower.first()?.bound;
            let amount = upper.just_under(first);
            let moved = Bound { pixels: amount.pixels(), ..Bound::clone(upper) };
            // `599.99px` was meant to end before `600px`. Of two equal bounds, either may be the one to move.
            let is_certain = first.pixels > upper.pixels && others(&moved).is_empty();
            let message = format!(
                "{} both match at {}px{}. {} `{}`.",
                both(sites, rule, upper, &lower[0]),
                hundredths(&first.pixels),
                if first.pixels == upper.pixels {
                    ""
                } else {
                    " in Chromium, which takes lengths this close as equal"
                },
                if is_certain { "Write" } else { "If only the later range should, end this one at" },
                length(&amount)
            );
            let fix = Vec::from_iter(edit_of_bound(rule, upper, &amount).filter(|_| is_certain));
            Some(Problem {
                fix,
                ..between(Code::BreakpointOverlap, sites, upper, &Vec::from_iter(&lower), message)
            })
        });
    problems.collect()
}

fn between(code: Code, sites: &Sites, upper: &Bound, lower: &[&Placed], message: String) -> Problem {
    Problem {
        related: lower.iter().map(|lower| sites.place(&sites[lower.site], &lower.bound.span)).collect(),
        pair: Some(Pair {
            feature: Extent::of(upper.feature).unwrap_or(Extent::Width),
            upper: float(&upper.pixels),
            lower: float(&lower[0].bound.pixels),
        }),
        ..Problem::new(code, &upper.span, message)
    }
}

fn both(sites: &Sites, rule: &Rule, upper: &Bound, lower: &Placed) -> String {
    let query = &rule.queries[upper.query].query;
    let lower = &sites.content(&sites[lower.site]).css[lower.bound.span.clone()];
    format!("{} and {}", quote(query.slice(&query.tests[upper.test].span)), quote(lower))
}

fn length(amount: &Amount) -> String {
    decimal(&amount.value, 1, Side::On) + amount.unit.name
}

fn hundredths(pixels: &Exact) -> String {
    let hundred = Exact::from_integer(100.into());
    decimal(&((pixels * &hundred).round() / hundred), 1, Side::On)
}
