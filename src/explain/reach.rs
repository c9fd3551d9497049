//! Where a rule matches, inside the rules around it.

use super::intervals::Interval;
use crate::analysis::{Axis, Branch, Lengths, Meaning, Region, is_blank};
use crate::browsers::{Profile, Traits};
use crate::rewrite::Plan;
use crate::syntax::{Query, Subject, Wording};

/// Nested lists multiply their branches. No picture could show more than this.
const MOST_PATCHES: usize = 4096;

/// A region, with the exact ends of its densities.
#[derive(Clone)]
pub struct Patch {
    pub region: Region,
    pub interval: Interval,
}

impl Patch {
    fn everywhere() -> Patch {
        Patch { region: Region::default(), interval: Interval::every_ratio() }
    }

    fn intersect(&self, other: &Patch) -> Patch {
        let (own, others) = (self.region.ranks(&Axis::Density), other.region.ranks(&Axis::Density));
        let min = if own.low >= others.low { self } else { other }.interval.min.clone();
        let max = if own.high <= others.high { self } else { other }.interval.max.clone();
        Patch { region: self.region.intersect(&other.region), interval: Interval { min, max } }
    }
}

/// A list and its parents, with lengths in px.
pub struct Nest(pub Vec<Vec<Meaning>>);

impl Nest {
    pub fn of(plans: &[Plan]) -> Nest {
        let in_pixels = |meaning: &Meaning| Meaning::of(without_nudges(&meaning.query), Lengths::InPixels);
        Nest(plans.iter().map(|plan| plan.meanings().map(in_pixels).collect()).collect())
    }

    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> + Clone {
        self.0.iter().flatten()
    }

    pub fn meant(&self, modernize: bool) -> Vec<Patch> {
        self.reach(|list| {
            // A list that current browsers cannot read at all was still meant to match something.
            let works = |meaning: &Meaning| {
                meaning.query.names_density() && meaning.readers.contains(Profile::current())
            };
            if !modernize && list.iter().any(works) {
                return matched(list, Profile::current());
            }
            patches(list, |meaning| {
                meaning.branches.iter().cloned().zip(meaning.regions.iter().cloned()).collect()
            })
        })
    }

    pub fn matched_in(&self, profile: Profile) -> Vec<Patch> {
        self.reach(|list| matched(list, profile))
    }

    fn reach(&self, of_list: impl Fn(&[Meaning]) -> Vec<Patch>) -> Vec<Patch> {
        let mut reach = vec![Patch::everywhere()];
        for list in self.0.iter().filter(|list| !is_blank(list)) {
            let own = of_list(list);
            let both = reach.iter().flat_map(|earlier| own.iter().map(|patch| patch.intersect(earlier)));
            reach = both.take(MOST_PATCHES).filter(|patch| !patch.region.is_empty()).collect();
        }
        reach
    }
}

fn matched(list: &[Meaning], profile: Profile) -> Vec<Patch> {
    let is_voided = profile.has(Traits::VOIDS_LISTS) && list.iter().any(|meaning| !meaning.query.is_flat);
    if is_voided { Vec::new() } else { patches(list, |meaning| meaning.matches_in(profile)) }
}

fn patches(list: &[Meaning], matches: impl Fn(&Meaning) -> Vec<(Branch, Region)>) -> Vec<Patch> {
    let mut patches = Vec::new();
    for meaning in list {
        for (branch, region) in matches(meaning) {
            // No browser reads `(a b)`.
            if !branch
                .terms
                .iter()
                .any(|term| matches!(term.test(&meaning.query).subject, Subject::Enclosed(_)))
            {
                patches.push(Patch { region, interval: Interval::of(&meaning.query, &branch) });
            }
        }
    }
    patches
}

/// `calc(5vw + 1em - 0.02px)` is taken for the `calc(5vw + 1em)` that it was made from, so that the two compare.
fn without_nudges(query: &Query) -> Query {
    let mut query = query.clone();
    for test in query.tests.iter_mut().filter(|test| test.wording == Wording::NewValue) {
        if let Subject::Measure(measure) = &mut test.subject
            && measure.usual_amount().is_none()
        {
            measure.expression = Some(query.source[test.value.clone()].into());
        }
    }
    query
}
