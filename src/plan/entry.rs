//! One query of the list that is being planned.

use crate::browsers::{Abilities, Form, Profile, Targets};
use crate::normal::{self, Branch, Coverage, Region};
use crate::number::Rank;
use crate::syntax::{Comparison, Family, Fault, List, Query};
use std::rc::Rc;

/// No screen is this coarse, so a bound below it asks which browser this is.
const SNIFF_BELOW: Rank = 0.1f32.to_bits() as Rank;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Author,
    Modernized,
    Replacement,
    Fallback { form: Form, needed_by: Targets },
}

pub struct Entry {
    pub query: Query,
    /// The index of the author's query that this is, or was made from.
    pub slot: usize,
    pub origin: Origin,
    pub branches: Vec<Branch>,
    /// One for each branch.
    pub regions: Vec<Rc<Region>>,
    /// The browsers that understand all of it.
    pub readers: Targets,
}

impl Entry {
    pub fn new(mut query: Query, slot: usize, origin: Origin) -> Entry {
        let branches = normal::branches(&query).unwrap_or_else(|limit| {
            query.fault = Some(Fault::Limit(limit));
            Vec::new()
        });
        let regions = branches.iter().map(|branch| Rc::new(branch.region(&query))).collect();
        Entry { readers: Targets::reading(query.needs), query, slot, origin, branches, regions }
    }

    /// Reads printed text back, so that it is judged just as a second run would judge it.
    pub fn printed(text: &str, slot: usize, origin: Origin) -> Option<Entry> {
        Some(Entry::new(List::parse(text).ok()?.queries.pop()?, slot, origin))
    }

    pub fn unread(text: &str, slot: usize, origin: Origin) -> Entry {
        Entry::new(Query::unread(text.into(), 0..text.len()), slot, origin)
    }

    fn is_sniff(&self) -> bool {
        let bounds =
            || self.query.density_tests().map(|(test, density)| (test.comparison.inclusive(), density.rank));
        bounds().any(|(_, rank)| rank < SNIFF_BELOW)
            && !bounds().any(|(comparison, rank)| comparison != Comparison::AtLeast && rank > SNIFF_BELOW)
    }

    /// Whether the rules may touch it: it was understood, and it is no browser sniff.
    pub fn is_open(&self) -> bool {
        self.query.fault.is_none() && (self.origin == Origin::Replacement || !self.is_sniff())
    }

    /// Whether it is one of the queries that the promise is about.
    pub fn takes_fallbacks(&self) -> bool {
        self.is_open() && self.query.has_only(Family::Resolution)
    }

    /// Whether `rest` matches in `judge` wherever this query matches in `profile`, rightly or not.
    pub fn is_matched_by(&self, rest: &Coverage, profile: Profile, judge: Profile) -> bool {
        if self.readers.contains(profile) {
            return self.regions.iter().all(|region| rest.covers(region, judge));
        }
        // A plain chain of `and` with a test that the browser lacks never matches there.
        let may_match = self.query.is_negated() || self.query.needs.contains(Abilities::LOGIC);
        let is_covered = |branch: &Branch| rest.covers(&branch.region(&self.query), judge);
        !may_match
            || normal::branches_in(profile, &self.query).is_ok_and(|branches| branches.iter().all(is_covered))
    }
}
