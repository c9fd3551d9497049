//! A query as a union of branches, each a media type and tests joined by `and`.
//!
//! De Morgan's laws and distribution are valid in the three-valued logic of media queries, so this is exact
//! even where a browser does not know a feature.

use super::ranks::Ranks;
use crate::browsers::Profile;
use crate::limits::{Limit, MAX_BRANCHES, MAX_LIST_TERMS};
use crate::syntax::{Comparison, Condition, Density, Query, Spelling, Subject, Test};

/// A test as it stands once `not` has been pushed down to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    /// An index into [`Query::tests`].
    pub index: usize,
    pub is_negated: bool,
    /// With the negation applied, where it can be: `not (min-width: 5px)` is `Less`.
    pub comparison: Comparison,
}

impl Term {
    pub fn as_written(query: &Query, index: usize) -> Term {
        Term { index, is_negated: false, comparison: query.tests[index].comparison }
    }

    pub fn test(self, query: &Query) -> &Test {
        &query.tests[self.index]
    }
}

#[derive(Clone)]
pub struct Branch {
    /// Whether it asks for the query's media type. In a negated query it then asks for any other.
    pub has_medium: bool,
    /// In source order.
    pub terms: Vec<Term>,
    /// Kept so that a product drops its impossible branches as it grows.
    density: Ranks,
}

impl Branch {
    const EVERYWHERE: Branch = Branch { has_medium: false, terms: Vec::new(), density: Ranks::DENSITIES };

    /// The density terms that set the lower and the upper end of the branch. An equality sets both.
    pub fn density_bounds<'q>(&self, query: &'q Query) -> [Option<(Term, &'q Density)>; 2] {
        let terms = self.terms.iter().filter_map(|&term| Some((term, term.test(query).density()?)));
        let ranks = |(term, density): &(Term, &Density)| Ranks::satisfying(term.comparison, density.rank);
        let equality = terms.clone().find(|(term, _)| term.comparison == Comparison::Equal);
        let lower = terms.clone().filter(|(term, _)| term.comparison.is_lower_bound());
        let upper = terms.filter(|(term, _)| term.comparison.is_upper_bound());
        [
            equality.or_else(|| lower.min_by_key(|bound| -ranks(bound).low)),
            equality.or_else(|| upper.min_by_key(|bound| ranks(bound).high)),
        ]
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
    let (lacked, lacked_reading) = (Spelling::empty(), Reading::Unknown);
    Expansion { query, lacked, lacked_reading, forgets_unknown: false }.query()
}

/// Where the query matches in one browser, misreadings included.
pub fn branches_in(profile: Profile, query: &Query) -> Result<Vec<Branch>, Limit> {
    let lacked = query.uses - profile.spellings();
    let has_three_values = profile.reads(Spelling::UNKNOWN_TEST);
    if !has_three_values && !profile.takes_as_false().contains(lacked) {
        return Ok(Vec::new());
    }
    let lacked_reading = if has_three_values { Reading::Unknown } else { Reading::False };
    let forgets_unknown = profile.forgets_unknown();
    Expansion { query, lacked, lacked_reading, forgets_unknown }.query()
}

struct Expansion<'a> {
    query: &'a Query,
    lacked: Spelling,
    lacked_reading: Reading,
    /// Whether `(foo) or (color)` has the value of `(color)`, and `(foo) and (color)` that of `(foo)`.
    forgets_unknown: bool,
}

impl Expansion<'_> {
    fn query(&self) -> Result<Vec<Branch>, Limit> {
        let query = self.query;
        if query.fault.is_some() {
            return Ok(Vec::new());
        }
        let has_medium =
            query.medium.as_ref().is_some_and(|name| !query.slice(name).eq_ignore_ascii_case("all"));
        let mut branches = match &query.condition {
            Some(condition) => self.condition(condition, query.is_negated())?,
            None if query.is_negated() => Vec::new(),
            None => vec![Branch::EVERYWHERE],
        };
        if !query.is_negated() {
            branches.iter_mut().for_each(|branch| branch.has_medium = has_medium);
        } else if has_medium {
            branches.insert(0, Branch { has_medium, ..Branch::EVERYWHERE });
        }
        self.split_inequalities(branches)
    }

    fn condition(&self, condition: &Condition, is_negated: bool) -> Result<Vec<Branch>, Limit> {
        let is_forgotten = |operand: &Condition| {
            is_negated
                && self.forgets_unknown
                && operand.has_test(&|index| self.reading(index) == Reading::Unknown)
        };
        match (condition, is_negated) {
            (Condition::Test(index), _) => Ok(self.test(*index, is_negated)),
            (Condition::Not(inner), _) => self.condition(inner, !is_negated),
            (Condition::And(operands), false) | (Condition::Or(operands), true) => {
                let mut product = vec![Branch::EVERYWHERE];
                for (index, operand) in operands.iter().enumerate() {
                    if index + 1 == operands.len() || !is_forgotten(operand) {
                        product = intersect(product, &self.condition(operand, is_negated)?)?;
                    }
                }
                Ok(product)
            }
            (Condition::Or(operands), false) | (Condition::And(operands), true) => {
                let mut union = Vec::new();
                for operand in operands {
                    union.extend(self.condition(operand, is_negated)?);
                    check_size(&union)?;
                    if is_forgotten(operand) {
                        break;
                    }
                }
                Ok(union)
            }
        }
    }

    fn reading(&self, index: usize) -> Reading {
        let test = &self.query.tests[index];
        // The two sides of `(1x < resolution < calc(2x))` are read together, or not at all.
        let neighbours = self.query.tests[index.saturating_sub(1)..].iter().take(3);
        let mut sides = neighbours.filter(|other| other.span == test.span);
        if matches!(test.subject, Subject::Invalid(_)) || self.forgets_unknown && test.is_unknown() {
            Reading::Unknown
        } else if sides.any(|side| side.uses.intersects(self.lacked)) {
            self.lacked_reading
        } else {
            Reading::Understood
        }
    }

    fn test(&self, index: usize, is_negated: bool) -> Vec<Branch> {
        match self.reading(index) {
            Reading::Understood => {}
            Reading::False if is_negated => return vec![Branch::EVERYWHERE],
            _ => return Vec::new(),
        }
        let test = &self.query.tests[index];
        let comparisons: &[Comparison] = match (is_negated, test.comparison.complement(), &test.subject) {
            (true, Some(complement), _) => &[complement],
            (true, None, Subject::Density(_)) => &[Comparison::Less, Comparison::Greater],
            _ => &[test.comparison],
        };
        let branch = |&comparison: &Comparison| {
            let ranks =
                test.density().map_or(Ranks::ALL, |density| Ranks::satisfying(comparison, density.rank));
            let terms = vec![Term { index, is_negated, comparison }];
            Branch { has_medium: false, terms, density: ranks.intersect(Ranks::DENSITIES) }
        };
        comparisons.iter().map(branch).filter(|branch| !branch.density.is_empty()).collect()
    }

    /// Level 3 can spell `not (width: 5px)` only alone. Beside anything it becomes "less" or "greater".
    fn split_inequalities(&self, mut branches: Vec<Branch>) -> Result<Vec<Branch>, Limit> {
        let is_inequality = |term: &Term| {
            let has_amount =
                || term.test(self.query).measure().is_some_and(|measure| measure.amount.is_some());
            term.is_negated && term.comparison == Comparison::Equal && has_amount()
        };
        let mut next = 0;
        while let Some(branch) = branches.get_mut(next) {
            let is_alone = branch.terms.len() == 1 && !branch.has_medium;
            let Some(at) = branch.terms.iter().position(is_inequality).filter(|_| !is_alone) else {
                next += 1;
                continue;
            };
            let mut greater = branch.clone();
            branch.terms[at].comparison = Comparison::Less;
            greater.terms[at].comparison = Comparison::Greater;
            branches.insert(next + 1, greater);
            check_size(&branches)?;
        }
        check_size(&branches)?;
        Ok(branches)
    }
}

fn intersect(product: Vec<Branch>, factor: &[Branch]) -> Result<Vec<Branch>, Limit> {
    let mut branches = Vec::new();
    for left in product {
        let density = left.density;
        let overlapping = factor.iter().filter(|right| density.overlaps(right.density));
        // `repeat_n` moves the last copy, which keeps a long chain of `and` linear.
        for (mut branch, right) in std::iter::repeat_n(left, overlapping.clone().count()).zip(overlapping) {
            branch.terms.extend(&right.terms);
            branch.density = density.intersect(right.density);
            branches.push(branch);
        }
        check_size(&branches)?;
    }
    Ok(branches)
}

fn check_size(branches: &[Branch]) -> Result<(), Limit> {
    if branches.len() > MAX_BRANCHES {
        Err(Limit::Branches)
    } else if branches.iter().map(|branch| branch.terms.len()).sum::<usize>() > MAX_LIST_TERMS {
        Err(Limit::ListSize)
    } else {
        Ok(())
    }
}
