//! Answers "does this list already match all of that region in that browser?".
//!
//! A yes is always true. A no may be too cautious (`40em` is not compared with `640px`), which costs a
//! fallback that was not needed and never a wrong answer.

use super::outlines::{Outline, Outlines};
use super::{Budget, Medium, Ranks, Region};
use crate::browsers::{Profile, Targets};
use crate::number::Rank;
use crate::syntax::Comparison;
use std::collections::HashMap;
use std::rc::Rc;

/// What Opera's fractions can hold. A fallback for it that stops at these ends has missed no screen.
const PRESTO_DENSITIES: Ranks = Ranks { low: 1e-9f32.to_bits() as Rank, high: 1e9f32.to_bits() as Rank };

#[derive(Default)]
pub struct Coverage {
    /// Once it is spent, every answer is no.
    budget: Rc<Budget>,
    /// Each region, after the number of its query.
    regions: Vec<(usize, Rc<Region>)>,
    is_withdrawn: Vec<bool>,
    unconstrained: Outlines,
    /// A region is filed under just its rarest axis: it can only cover a region that has them all.
    by_axis: HashMap<Rc<str>, Outlines>,
    mentions: HashMap<Rc<str>, usize>,
}

/// The axes of a region. Its media type counts as one, which is used only where there is no other.
fn keys(region: &Region) -> impl Iterator<Item = (&Rc<str>, Ranks)> {
    let medium = if let Medium::Is(name) = &region.medium { Some((name, Ranks::ALL)) } else { None };
    region.constraints.iter().map(|constraint| (&constraint.axis, constraint.ranks)).chain(medium)
}

impl Coverage {
    pub fn new(budget: Rc<Budget>) -> Coverage {
        Coverage { budget, ..Coverage::default() }
    }

    /// Adds the regions of one query. Queries are numbered from 0 in the order in which they are added.
    pub fn add(&mut self, regions: &[Rc<Region>], readers: Targets) {
        for region in regions {
            for constraint in &region.constraints {
                *self.mentions.entry(constraint.axis.clone()).or_default() += 1;
            }
            let rarest = keys(region).min_by_key(|(axis, _)| self.mentions.get(*axis).unwrap_or(&usize::MAX));
            let (outlines, ranks) = match rarest {
                Some((axis, ranks)) => (self.by_axis.entry(axis.clone()).or_default(), ranks),
                None => (&mut self.unconstrained, Ranks::ALL),
            };
            outlines.insert(Outline { readers, density: region.density, ranks }, self.regions.len());
            self.regions.push((self.is_withdrawn.len(), region.clone()));
        }
        self.is_withdrawn.push(false);
    }

    /// Withdraws a query if the others pass `test` without it, and says whether they did.
    pub fn withdraw_if(&mut self, query: usize, test: impl FnOnce(&Coverage) -> bool) -> bool {
        self.is_withdrawn[query] = true;
        self.is_withdrawn[query] = test(self);
        self.is_withdrawn[query]
    }

    pub fn covers(&self, region: &Region, profile: Profile) -> bool {
        let point = |rank| Ranks::satisfying(Comparison::Equal, rank);
        let has_one_for = |density| self.any(region, profile, density, |_| true);
        let reachable = region.density.intersect(PRESTO_DENSITIES);
        let density =
            if profile == Profile::Presto && !reachable.is_empty() { reachable } else { region.density };
        let Ranks { mut low, high } = density;
        self.budget.earn();
        if low > high || has_one_for(density) {
            return true;
        }
        // It takes several regions or cannot be done, and a bare end shows the latter at once.
        if low == high || !has_one_for(point(high)) {
            return false;
        }
        while low <= high {
            let start = low;
            self.any(region, profile, point(start), |other| {
                low = low.max(other.density.high + 1);
                low > high
            });
            if low == start {
                return false;
            }
        }
        true
    }

    /// Whether `accept` takes one of the regions that match at all of `density` wherever `region` does.
    fn any(
        &self,
        region: &Region,
        profile: Profile,
        density: Ranks,
        mut accept: impl FnMut(&Region) -> bool,
    ) -> bool {
        let readers = [profile].into_iter().collect();
        let mut accept = |id: usize| {
            let (query, other) = &self.regions[id];
            !self.is_withdrawn[*query]
                && self.budget.spend(other.constraints.len())
                && other.is_implied_by(region)
                && accept(other)
        };
        let on_axes = keys(region).filter_map(|(axis, ranks)| Some((self.by_axis.get(axis)?, ranks)));
        let mut trees = [(&self.unconstrained, Ranks::ALL)].into_iter().chain(on_axes);
        trees.any(|(outlines, ranks)| {
            outlines.any(&Outline { readers, density, ranks }, &self.budget, &mut accept)
        })
    }
}
