//! The devices that one branch matches, free of how it was spelled: a box with one interval on each axis.

use super::ranks::Ranks;
use crate::number::Rank;
use std::rc::Rc;
use tiny_sort::stable::sort_by;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Density,
    /// Screen, any other type, print.
    Medium,
    /// Lengths in different units are on different axes, unless all were turned into px.
    Measure {
        feature: &'static str,
        unit: &'static str,
    },
    /// A test that is known only by its text. Ranks above zero are yes.
    Text(Rc<str>),
}

impl Axis {
    /// The values that a device can have.
    pub fn domain(&self) -> Ranks {
        match self {
            Axis::Density => Ranks::DENSITIES,
            Axis::Medium => Ranks { low: 0, high: 2 },
            Axis::Measure { .. } => Ranks { low: 0, high: Rank::MAX },
            Axis::Text(_) => Ranks::ALL,
        }
    }
}

/// The default is every device.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Region {
    /// Sorted, one for each axis, and each narrower than its domain.
    constraints: Vec<(Axis, Ranks)>,
}

impl FromIterator<(Axis, Ranks)> for Region {
    fn from_iter<I: IntoIterator<Item = (Axis, Ranks)>>(constraints: I) -> Region {
        let mut constraints: Vec<_> = constraints.into_iter().collect();
        constraints.retain_mut(|(axis, ranks)| {
            *ranks = ranks.intersect(axis.domain());
            *ranks != axis.domain()
        });
        sort_by(&mut constraints, |a, b| a.0.cmp(&b.0));
        constraints.dedup_by(|(axis, ranks), (kept_axis, kept_ranks)| {
            let is_same_axis = axis == kept_axis;
            if is_same_axis {
                *kept_ranks = kept_ranks.intersect(*ranks);
            }
            is_same_axis
        });
        Region { constraints }
    }
}

impl Region {
    pub fn constraints(&self) -> &[(Axis, Ranks)] {
        &self.constraints
    }

    pub fn ranks(&self, axis: &Axis) -> Ranks {
        let found = self.constraints.binary_search_by(|(other, _)| other.cmp(axis));
        found.map_or_else(|_| axis.domain(), |index| self.constraints[index].1)
    }

    pub fn is_empty(&self) -> bool {
        self.constraints.iter().any(|(_, ranks)| ranks.is_empty())
    }

    pub fn intersect(&self, other: &Region) -> Region {
        self.constraints.iter().chain(&other.constraints).cloned().collect()
    }

    pub fn narrowed(&self, axis: &Axis, ranks: Ranks) -> Region {
        self.constraints.iter().cloned().chain([(axis.clone(), ranks)]).collect()
    }

    /// The same region, with no constraint on `axis`.
    pub fn freed(&self, axis: &Axis) -> Region {
        Region { constraints: self.constraints.iter().filter(|(other, _)| other != axis).cloned().collect() }
    }

    /// For two regions that are not empty.
    pub fn overlaps(&self, other: &Region) -> bool {
        self.constraints.iter().all(|(axis, ranks)| ranks.overlaps(other.ranks(axis)))
    }

    /// Whether all that this asks, `ignored` aside, is true wherever `other` matches.
    pub fn includes_apart_from(&self, ignored: &Axis, other: &Region) -> bool {
        self.constraints.iter().all(|(axis, ranks)| axis == ignored || ranks.includes(other.ranks(axis)))
    }

    /// Disjoint regions that together contain what is in this one and not in `other`.
    pub fn without(&self, other: &Region) -> Vec<Region> {
        let mut parts = Vec::new();
        let mut rest = self.clone();
        for (axis, ranks) in &other.constraints {
            let own = rest.ranks(axis);
            if own.high > ranks.high {
                parts.push(rest.narrowed(axis, Ranks { low: ranks.high + 1, ..own }));
            }
            if own.low < ranks.low {
                parts.push(rest.narrowed(axis, Ranks { high: ranks.low - 1, ..own }));
            }
            if !ranks.includes(own) {
                rest = rest.narrowed(axis, *ranks);
            }
        }
        parts
    }
}
