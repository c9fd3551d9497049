//! The normal form: a query as a union of branches, each a media type, other features and one density interval.
//!
//! De Morgan's laws and distribution hold in the three-valued logic of media queries, so the form is exact
//! even where a browser does not know a feature.

mod budget;
mod coverage;
mod outlines;
mod region;

pub use budget::Budget;
pub use coverage::Coverage;
pub use region::{Constraint, Medium, Ranks, Region};

use crate::browsers::{Abilities, Profile};
use crate::limits::{Limit, MAX_BRANCHES};
use crate::syntax::{Comparison, Condition, Density, Query, Subject, Test};

/// A test as it stands once `not` has been pushed down to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    test: usize,
    pub is_negated: bool,
    /// With the negation applied, where it can be: `not (min-width: 5px)` is `Less`.
    pub comparison: Comparison,
}

impl Term {
    /// Each test of the query, with no negation.
    pub fn as_written(query: &Query) -> impl Iterator<Item = Term> {
        query.tests.iter().enumerate().map(|(index, test)| Term {
            test: index,
            is_negated: false,
            comparison: test.comparison,
        })
    }

    pub fn negated(self) -> Term {
        let comparison = self.comparison.complement().unwrap_or(self.comparison);
        Term { is_negated: !self.is_negated, comparison, ..self }
    }

    pub fn test(self, query: &Query) -> &Test {
        &query.tests[self.test]
    }
}

#[derive(Clone)]
pub struct Branch {
    pub medium: Medium,
    /// In source order.
    pub terms: Vec<Term>,
    pub density: Ranks,
}

impl Branch {
    fn of(medium: Medium) -> Branch {
        Branch { medium, terms: Vec::new(), density: Ranks::DENSITIES }
    }

    pub fn region(&self, query: &Query) -> Region {
        let constraints = self.terms.iter().filter_map(|&term| Constraint::of(query, term));
        Region::new(self.medium.clone(), constraints.collect(), self.density)
    }

    /// The density terms that set the lower and the upper end of the interval. An equality sets both.
    pub fn bounds<'q>(&self, query: &'q Query) -> [Option<(Term, &'q Density)>; 2] {
        [Comparison::AtMost, Comparison::AtLeast].map(|opposite| {
            let terms = self.terms.iter().filter_map(|&term| Some((term, term.test(query).density()?)));
            terms.filter(|(term, _)| term.comparison.inclusive() != opposite).min_by_key(|(term, density)| {
                let ranks = Ranks::satisfying(term.comparison, density.rank);
                let looseness = if opposite == Comparison::AtMost { -ranks.low } else { ranks.high };
                (term.comparison != Comparison::Equal, looseness)
            })
        })
    }
}

/// How a browser evaluates one test.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Understood,
    False,
    Unknown,
}

/// What the query means, with every test taken at its word.
pub fn branches(query: &Query) -> Result<Vec<Branch>, Limit> {
    Expansion { query, read: &|_| Reading::Understood }.query()
}

/// Where the query matches in one browser, misreadings included.
pub fn branches_in(profile: Profile, query: &Query) -> Result<Vec<Branch>, Limit> {
    let missing = query.needs - profile.reads();
    let lacked = if profile.reads().contains(Abilities::LEVEL_4) {
        Reading::Unknown
    } else if profile.takes_as_false().contains(missing) {
        Reading::False
    } else {
        return Ok(Vec::new());
    };
    Expansion {
        query,
        read: &|test| if test.needs.intersects(missing) { lacked } else { Reading::Understood },
    }
    .query()
}

struct Expansion<'a> {
    query: &'a Query,
    read: &'a dyn Fn(&Test) -> Reading,
}

impl Expansion<'_> {
    fn query(&self) -> Result<Vec<Branch>, Limit> {
        let query = self.query;
        if query.fault.is_some() {
            return Ok(Vec::new());
        }
        let name = query
            .medium
            .as_ref()
            .map(|span| query.slice(span).to_ascii_lowercase())
            .filter(|name| name != "all");
        let condition =
            query.condition.as_ref().map(|condition| self.condition(condition, query.is_negated()));
        if query.is_negated() {
            let other_media = name.map(|name| Branch::of(Medium::Not(name.into())));
            return within_limit(
                other_media.into_iter().chain(condition.transpose()?.into_iter().flatten()).collect(),
            );
        }
        let mut branches = condition.unwrap_or_else(|| Ok(vec![Branch::of(Medium::All)]))?;
        let medium = name.map_or(Medium::All, |name| Medium::Is(name.into()));
        branches.iter_mut().for_each(|branch| branch.medium = medium.clone());
        Ok(branches)
    }

    fn condition(&self, condition: &Condition, is_negated: bool) -> Result<Vec<Branch>, Limit> {
        match (condition, is_negated) {
            (Condition::Test(index), _) => Ok(self.test(*index, is_negated)),
            (Condition::Not(inner), _) => self.condition(inner, !is_negated),
            (Condition::And(operands), false) | (Condition::Or(operands), true) => {
                let mut each = operands.iter().map(|operand| self.condition(operand, is_negated));
                let first = each.next().unwrap_or_else(|| Ok(vec![Branch::of(Medium::All)]))?;
                each.try_fold(first, |product, factor| intersect(product, &factor?))
            }
            (Condition::Or(operands), false) | (Condition::And(operands), true) => {
                operands.iter().try_fold(Vec::new(), |mut union, operand| {
                    union.extend(self.condition(operand, is_negated)?);
                    within_limit(union)
                })
            }
        }
    }

    fn test(&self, index: usize, is_negated: bool) -> Vec<Branch> {
        let test = &self.query.tests[index];
        match (self.read)(test) {
            Reading::Understood => {}
            Reading::False if is_negated => return vec![Branch::of(Medium::All)],
            _ => return Vec::new(),
        }
        let comparisons: &[Comparison] = match (is_negated, test.comparison.complement(), &test.subject) {
            (true, Some(complement), _) => &[complement],
            (true, None, Subject::Density(_)) => &[Comparison::Less, Comparison::Greater],
            _ => &[test.comparison],
        };
        let branch = |&comparison: &Comparison| {
            let ranks = test
                .density()
                .map_or(Ranks::DENSITIES, |density| Ranks::satisfying(comparison, density.rank));
            let terms = vec![Term { test: index, is_negated, comparison }];
            Branch { medium: Medium::All, terms, density: ranks.intersect(Ranks::DENSITIES) }
        };
        comparisons.iter().map(branch).filter(|branch| !branch.density.is_empty()).collect()
    }
}

fn intersect(product: Vec<Branch>, factor: &[Branch]) -> Result<Vec<Branch>, Limit> {
    let mut branches = Vec::new();
    for left in product {
        let density = left.density;
        let overlapping: Vec<_> =
            factor.iter().filter(|right| !density.intersect(right.density).is_empty()).collect();
        // `repeat_n` moves the last copy, which keeps a long chain of `and` linear.
        for (mut branch, right) in std::iter::repeat_n(left, overlapping.len()).zip(overlapping) {
            branch.terms.extend(&right.terms);
            branch.density = density.intersect(right.density);
            branches.push(branch);
        }
        branches = within_limit(branches)?;
    }
    Ok(branches)
}

fn within_limit(branches: Vec<Branch>) -> Result<Vec<Branch>, Limit> {
    if branches.len() > MAX_BRANCHES { Err(Limit::Branches) } else { Ok(branches) }
}
