//! Where a rule matches in one browser.

use super::intervals::Interval;
use crate::analysis::{Axis, Branch, Lengths, Meaning, Ranks, Region, Rule, is_blank};
use crate::browsers::{Profile, Traits};
use crate::rewrite::Plan;
use crate::syntax::{Query, Subject, Wording};

pub struct Reach {
    pub regions: Vec<Region>,
    /// The densities of each branch that has a say in those, with their exact ends.
    pub densities: Vec<(Ranks, Interval)>,
}

/// A list and then the lists around it, with lengths in px.
pub struct Lists(Vec<Vec<Meaning>>);

impl Lists {
    pub fn of(plans: &[Plan]) -> Lists {
        let in_pixels = |meaning: &Meaning| Meaning::of(without_nudges(&meaning.query), Lengths::InPixels);
        Lists(plans.iter().map(|plan| plan.meanings().map(in_pixels).collect()).collect())
    }

    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> + Clone {
        self.0.iter().flatten()
    }

    pub fn meant(&self, modernize: bool) -> Reach {
        self.reach(&|list| {
            // A list that current browsers cannot read at all was still meant to match something.
            let works = |meaning: &Meaning| {
                meaning.query.names_density() && meaning.readers.contains(Profile::current())
            };
            if !modernize && list.iter().any(works) {
                return as_read_by(list, Profile::current());
            }
            with_branches(list, &|meaning| {
                meaning.branches.iter().cloned().zip(meaning.regions.iter().cloned()).collect()
            })
        })
    }

    pub fn matched_in(&self, profile: Profile) -> Reach {
        self.reach(&|list| as_read_by(list, profile))
    }

    fn reach(&self, read: &dyn Fn(&[Meaning]) -> Vec<Meaning>) -> Reach {
        let (mut innermost, mut densities) = (None, Vec::new());
        for list in self.0.iter().rev().filter(|list| !is_blank(list)) {
            let rule = Rule::inside(innermost.as_ref(), read(list));
            for Meaning { query, branches, regions, .. } in &rule.queries {
                let ranks = regions.iter().map(|region| region.ranks(&Axis::Density));
                densities.extend(ranks.zip(branches.iter().map(|branch| Interval::of(query, branch))));
            }
            innermost = Some(rule);
        }
        let regions = match innermost {
            Some(rule) => rule.alternatives.into_iter().map(|way| way.region).collect(),
            None => vec![Region::default()],
        };
        Reach { regions, densities }
    }
}

fn as_read_by(list: &[Meaning], profile: Profile) -> Vec<Meaning> {
    let is_voided = profile.has(Traits::VOIDS_LISTS) && list.iter().any(|meaning| !meaning.query.is_flat);
    if is_voided { Vec::new() } else { with_branches(list, &|meaning| meaning.matches_in(profile)) }
}

/// The queries of `list` that match somewhere, each with the branches that `matches` gives it.
fn with_branches(list: &[Meaning], matches: &dyn Fn(&Meaning) -> Vec<(Branch, Region)>) -> Vec<Meaning> {
    let read = list.iter().filter(|meaning| !meaning.query.span.is_empty()).map(|meaning| {
        // No browser reads `(a b)`.
        let is_read = |(branch, _): &(Branch, Region)| {
            !branch.terms.iter().any(|term| matches!(term.test(&meaning.query).subject, Subject::Enclosed(_)))
        };
        let mut read = meaning.clone();
        (read.branches, read.regions) = matches(meaning).into_iter().filter(is_read).unzip();
        read
    });
    read.filter(|meaning| !meaning.branches.is_empty()).collect()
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
