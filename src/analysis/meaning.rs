//! A query with all that the analysis knows of it.

use super::branches::{Branch, branches, branches_in};
use super::constraints::{Lengths, region_of_branch};
use super::ranks::Ranks;
use super::region::Region;
use crate::browsers::{Profile, Profiles};
use crate::limits::{Limit, MAX_LIST_BRANCHES, MAX_LIST_TERMS};
use crate::number::rank_of;
use crate::syntax::{Comparison, Density, Family, Fault, Query, SMALLEST_DPI_COUNT, Spelling, Test};

#[derive(Clone)]
pub struct Meaning {
    pub query: Query,
    pub branches: Vec<Branch>,
    /// One for each branch, with every test taken at its word.
    pub regions: Vec<Region>,
    /// The browsers that understand all of it.
    pub readers: Profiles,
    lengths: Lengths,
}

impl Meaning {
    pub fn of(mut query: Query, lengths: Lengths) -> Meaning {
        let branches = branches(&query).unwrap_or_else(|limit| {
            query.fault = Some(Fault::Limit(limit));
            Vec::new()
        });
        let regions = branches.iter().map(|branch| region_of_branch(&query, branch, lengths)).collect();
        Meaning { readers: Profiles::reading(query.uses), query, branches, regions, lengths }
    }

    /// The meaning of each query of a list, unless they are too much to compare with each other.
    pub fn of_all(queries: Vec<Query>, lengths: Lengths) -> Result<Vec<Meaning>, Limit> {
        let mut size = Size::default();
        let measured = |query| {
            let meaning = Meaning::of(query, lengths);
            size.add(&meaning).map(|()| meaning)
        };
        queries.into_iter().map(measured).collect()
    }

    /// Where it matches in one browser, misreadings included.
    pub fn matches_in(&self, profile: Profile) -> Vec<(Branch, Region)> {
        if self.readers.contains(profile) {
            return self.branches.iter().cloned().zip(self.regions.iter().cloned()).collect();
        } else if self.query.is_chain() {
            return Vec::new();
        }
        // A browser that misreads a query has no more branches than the query has, but for a test taken as false.
        let branches = branches_in(profile, &self.query).unwrap_or_else(|_| self.branches.clone());
        let with_region = |branch| {
            let region = region_of_branch(&self.query, &branch, self.lengths);
            (branch, region)
        };
        branches.into_iter().map(with_region).collect()
    }

    /// Whether the same browsers read both, and match the same devices.
    pub fn is_equivalent_to(&self, other: &Meaning) -> bool {
        self.query.uses == other.query.uses && self.regions == other.regions
    }

    /// Whether it asks which browser this is: `(min-resolution: .001dpcm)`, `(-webkit-min-device-pixel-ratio: 0)`.
    pub fn is_sniff(&self) -> bool {
        let query = &self.query;
        let is_tiny = |test: &Test| {
            test.density().is_some_and(|density| {
                let is_literal = !test.value.is_empty() && !test.uses.intersects(Spelling::MATH);
                is_literal && density.rank < Ranks::REAL_DENSITIES.low && !is_implausible(test, density)
            })
        };
        let has_alternatives = query.uses.contains(Spelling::LOGIC) && self.branches.len() > 1;
        // `(0x < resolution < 2x)` is a real range.
        let has_real_upper_bound =
            || query.density_tests().any(|(test, _)| !test.comparison.is_lower_bound() && !is_tiny(test));
        if has_alternatives {
            query.tests.iter().all(is_tiny)
        } else {
            query.tests.iter().any(is_tiny) && !has_real_upper_bound()
        }
    }
}

/// A list with no query in it matches everywhere.
pub fn is_blank(list: &[Meaning]) -> bool {
    matches!(list, [only] if only.query.span.is_empty())
}

/// Whether a resolution was probably typed with the wrong unit: `144dppx`, or `2dpi`.
pub fn is_implausible(test: &Test, density: &Density) -> bool {
    if density.family != Family::Resolution {
        return false;
    } else if !test.uses.contains(Spelling::DPI) {
        let is_infinite = test.uses.intersects(Spelling::MATH) && density.rank > Ranks::DENSITIES.high;
        return density.rank >= rank_of(SMALLEST_DPI_COUNT) && !is_infinite;
    }
    // `(min-resolution: 1dpi)` is a known way to ask for any resolution.
    let one_dpi = rank_of(1.0 / 96.0);
    let is_sniff = density.rank == one_dpi && test.comparison == Comparison::AtLeast;
    (one_dpi..Ranks::REAL_DENSITIES.low).contains(&density.rank) && !is_sniff
}

/// How much of a list's limits its queries have used.
#[derive(Default)]
pub struct Size {
    branches: usize,
    terms: usize,
}

impl Size {
    pub fn add(&mut self, meaning: &Meaning) -> Result<(), Limit> {
        self.branches += meaning.branches.len().max(1);
        self.terms += meaning.branches.iter().map(|branch| branch.terms.len()).sum::<usize>();
        if self.branches > MAX_LIST_BRANCHES || self.terms > MAX_LIST_TERMS {
            Err(Limit::ListSize)
        } else {
            Ok(())
        }
    }
}
