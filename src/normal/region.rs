//! The screens that one branch matches, free of how it was spelled.

use super::Term;
use crate::number::Rank;
use crate::syntax::{Comparison, Measure, Query, Subject};
use std::rc::Rc;

/// A closed interval of float32 values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ranks {
    pub low: Rank,
    pub high: Rank,
}

impl Ranks {
    pub const ALL: Ranks = Ranks { low: -Rank::MAX, high: Rank::MAX };
    /// Far more than any screen has, and clear of zero and infinity, where a step changes no float.
    pub const DENSITIES: Ranks = Ranks { low: 1e-30f32.to_bits() as Rank, high: 1e30f32.to_bits() as Rank };

    pub fn satisfying(comparison: Comparison, bound: Rank) -> Ranks {
        match comparison {
            Comparison::Less => Ranks { high: bound - 1, ..Ranks::ALL },
            Comparison::AtMost => Ranks { high: bound, ..Ranks::ALL },
            Comparison::Equal => Ranks { low: bound, high: bound },
            Comparison::AtLeast => Ranks { low: bound, ..Ranks::ALL },
            Comparison::Greater => Ranks { low: bound + 1, ..Ranks::ALL },
        }
    }

    pub fn intersect(self, other: Ranks) -> Ranks {
        Ranks { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn hull(self, other: Ranks) -> Ranks {
        Ranks { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn includes(self, other: Ranks) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }
}

#[derive(Clone, PartialEq)]
pub enum Medium {
    All,
    Is(Rc<str>),
    Not(Rc<str>),
}

impl Medium {
    pub fn includes(&self, other: &Medium) -> bool {
        match (self, other) {
            (Medium::All, _) => true,
            (Medium::Not(excluded), Medium::Is(name)) => excluded != name,
            _ => self == other,
        }
    }
}

/// What a branch asks of a feature other than density. A yes-or-no test is an axis with two points.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub axis: Rc<str>,
    pub ranks: Ranks,
}

impl Constraint {
    pub fn of(query: &Query, term: Term) -> Option<Constraint> {
        let question = match &term.test(query).subject {
            Subject::Density(_) => return None,
            Subject::Measure(measure) if term.comparison != Comparison::Equal => {
                return Some(Constraint::on(measure, term.comparison, measure.rank));
            }
            Subject::Measure(measure) => format!("{}={}", measure.axis, measure.rank).into(),
            Subject::Discrete(text) | Subject::Enclosed(text) => text.clone(),
        };
        Some(Constraint {
            axis: question,
            ranks: Ranks::satisfying(Comparison::Equal, term.is_negated.into()),
        })
    }

    pub fn on(measure: &Measure, comparison: Comparison, bound: Rank) -> Constraint {
        Constraint { axis: measure.axis.clone(), ranks: Ranks::satisfying(comparison, bound) }
    }
}

pub struct Region {
    pub medium: Medium,
    /// Sorted, one for each axis.
    pub constraints: Vec<Constraint>,
    pub density: Ranks,
}

impl Region {
    pub fn new(medium: Medium, mut constraints: Vec<Constraint>, density: Ranks) -> Region {
        constraints.sort_unstable_by(|a, b| a.axis.cmp(&b.axis));
        constraints.dedup_by(|next, kept| {
            let is_same_axis = next.axis == kept.axis;
            if is_same_axis {
                kept.ranks = kept.ranks.intersect(next.ranks);
            }
            is_same_axis
        });
        Region { medium, constraints, density }
    }

    /// Whether all that this asks, density aside, is sure to hold wherever `other` matches.
    pub fn is_implied_by(&self, other: &Region) -> bool {
        self.medium.includes(&other.medium)
            && self.constraints.iter().all(|asked| {
                let given = other.constraints.binary_search_by(|given| given.axis.cmp(&asked.axis));
                given.is_ok_and(|index| asked.ranks.includes(other.constraints[index].ranks))
            })
    }
}
