//! `never-matches`: a query that contradicts itself or its parents, or a sniff for a browser that is no target.

use crate::analysis::{Axis, Meaning, Ranks, Region, Rule};
use crate::browsers::Profiles;
use crate::code::Code;
use crate::problems::{Problem, quote};
use crate::syntax::Fault;

/// `reads_hacks` says whether a target lets a query with a backslash match.
pub fn never_matching(rule: &Rule, targets: Profiles, reads_hacks: bool) -> Vec<Problem> {
    let problem = |meaning: &Meaning, reason: &str| {
        let message = format!("{} {reason}", quote(meaning.query.text()));
        Problem::new(Code::NeverMatches, &meaning.query.span, message)
    };
    let is_dead_sniff = |meaning: &Meaning| match meaning.query.fault {
        Some(Fault::Hack) => !reads_hacks,
        _ => meaning.is_sniff() && !matches_in_any(meaning, targets.union(Profiles::current())),
    };
    if rule.has_dead_parent {
        return Vec::new();
    } else if rule.queries.iter().all(is_dead_sniff) {
        let reason = "picks out an old browser that is not among the targets. Remove the rule.";
        return rule.queries.iter().take(1).map(|meaning| problem(meaning, reason)).collect();
    }
    // An inner list may well serve several parents, so only a list with nothing left counts.
    let is_dead_list = rule.alternatives.is_empty() && !rule.is_uncertain;
    // `not all` is how a rule is switched off on purpose.
    let judged = rule.queries.iter().filter(|meaning| {
        let query = &meaning.query;
        let is_off = query.is_negated() && query.tests.is_empty() && meaning.branches.is_empty();
        query.fault.is_none() && query.mistakes().next().is_none() && !is_off && !meaning.is_sniff()
    });
    let problems = judged.filter_map(|meaning| match meaning.regions.iter().all(Region::is_empty) {
        true => Some(problem(meaning, "contradicts itself, so it never matches. Fix a bound, or remove it.")),
        false => is_dead_list.then(|| {
            problem(
                meaning,
                "contradicts the `@media` rule around it, so it never matches. Move it out, or remove it.",
            )
        }),
    });
    problems.collect()
}

fn matches_in_any(meaning: &Meaning, browsers: Profiles) -> bool {
    let is_real =
        |region: &Region| !region.is_empty() && region.ranks(&Axis::Density).overlaps(Ranks::REAL_DENSITIES);
    browsers.iter().any(|browser| meaning.matches_in(browser).iter().any(|(_, region)| is_real(region)))
}
