//! Intervals of float32 values, which is how browsers compare.

use crate::number::{Rank, rank_of};
use crate::syntax::Comparison;

/// A closed interval.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ranks {
    pub low: Rank,
    pub high: Rank,
}

impl Ranks {
    pub const ALL: Ranks = Ranks { low: -Rank::MAX, high: Rank::MAX };
    /// Far more than any screen has, and clear of zero and infinity, where a step changes no float.
    pub const DENSITIES: Ranks = Ranks { low: rank_of(1e-30), high: rank_of(1e30) };
    /// No screen is coarser, so a bound below these asks which browser this is.
    pub const REAL_DENSITIES: Ranks = Ranks { low: rank_of(0.1), ..Ranks::DENSITIES };

    pub const fn point(rank: Rank) -> Ranks {
        Ranks { low: rank, high: rank }
    }

    pub fn satisfying(comparison: Comparison, bound: Rank) -> Ranks {
        match comparison {
            Comparison::Less => Ranks { high: bound - 1, ..Ranks::ALL },
            Comparison::AtMost => Ranks { high: bound, ..Ranks::ALL },
            Comparison::Equal => Ranks::point(bound),
            Comparison::AtLeast => Ranks { low: bound, ..Ranks::ALL },
            Comparison::Greater => Ranks { low: bound + 1, ..Ranks::ALL },
        }
    }

    pub fn intersect(self, other: Ranks) -> Ranks {
        Ranks { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn includes(self, other: Ranks) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn contains(self, value: f32) -> bool {
        self.includes(Ranks::point(rank_of(value)))
    }

    pub fn overlaps(self, other: Ranks) -> bool {
        !self.intersect(other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }
}
