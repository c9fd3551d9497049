//! Answers "does this list already match all of that region in that browser?".
//!
//! A yes is always true. A no may be too cautious (`40em` is not compared with `640px`), which costs a
//! fallback that was not needed and never a wrong answer.

use super::{Ranks, Region};
use crate::browsers::{Profile, Targets};
use crate::syntax::Comparison;
use std::collections::HashMap;
use std::rc::Rc;

/// Regions are filed under one of their axes, and passed over in runs of this many, so that a
/// question does not cost a look at every query of a long list.
const RUN_LENGTH: usize = 32;

#[derive(Default)]
pub struct Coverage {
    unconstrained: Shelf,
    by_axis: HashMap<Rc<str>, Shelf>,
    is_withdrawn: Vec<bool>,
}

#[derive(Default)]
struct Shelf {
    items: Vec<Item>,
    /// For each run of items, an outline that holds all of theirs.
    runs: Vec<Outline>,
}

struct Item {
    outline: Outline,
    owner: usize,
    region: Rc<Region>,
}

#[derive(Clone, Copy)]
struct Outline {
    readers: Targets,
    density: Ranks,
    /// On the shelf's axis.
    ranks: Ranks,
}

impl Outline {
    fn includes(&self, other: &Outline) -> bool {
        self.readers.union(other.readers) == self.readers
            && self.density.includes(other.density)
            && self.ranks.includes(other.ranks)
    }
}

impl Shelf {
    fn admitting(&self, wanted: Outline) -> impl Iterator<Item = &Item> {
        let runs = self.runs.iter().zip(self.items.chunks(RUN_LENGTH));
        runs.filter(move |(run, _)| run.includes(&wanted))
            .flat_map(|(_, items)| items)
            .filter(move |item| item.outline.includes(&wanted))
    }

    fn push(&mut self, item: Item) {
        let new = item.outline;
        match self.runs.get_mut(self.items.len() / RUN_LENGTH) {
            Some(run) => {
                *run = Outline {
                    readers: run.readers.union(new.readers),
                    density: run.density.hull(new.density),
                    ranks: run.ranks.hull(new.ranks),
                }
            }
            None => self.runs.push(new),
        }
        self.items.push(item);
    }
}

impl Coverage {
    /// Adds the regions of one query. Queries are numbered from 0 in the order in which they are added.
    pub fn add(&mut self, regions: &[Rc<Region>], readers: Targets) {
        let owner = self.is_withdrawn.len();
        self.is_withdrawn.push(false);
        for region in regions {
            let crowding = |axis| self.by_axis.get(axis).map_or(0, |shelf| shelf.items.len());
            let (shelf, ranks) =
                match region.constraints.iter().min_by_key(|constraint| crowding(&constraint.axis)) {
                    Some(constraint) => {
                        (self.by_axis.entry(constraint.axis.clone()).or_default(), constraint.ranks)
                    }
                    None => (&mut self.unconstrained, Ranks::ALL),
                };
            shelf.push(Item {
                outline: Outline { readers, density: region.density, ranks },
                owner,
                region: region.clone(),
            });
        }
    }

    /// Withdraws a query if the others pass `test` without it, and says whether they did.
    pub fn withdraw_if(&mut self, query: usize, test: impl FnOnce(&Coverage) -> bool) -> bool {
        self.is_withdrawn[query] = true;
        self.is_withdrawn[query] = test(self);
        self.is_withdrawn[query]
    }

    pub fn covers(&self, region: &Region, profile: Profile) -> bool {
        let matching = |density| self.matching(region, profile, density);
        let at = |rank| matching(Ranks::satisfying(Comparison::Equal, rank));
        let Ranks { mut low, high } = region.density;
        if low > high || matching(region.density).next().is_some() {
            return true;
        }
        // It takes several regions or cannot be done, and a bare end shows the latter at once.
        if at(high).next().is_none() {
            return false;
        }
        while let Some(reached) = at(low).map(|density| density.high).max() {
            if reached >= high {
                return true;
            }
            low = reached + 1;
        }
        false
    }

    /// The density interval of each region that matches at all of `density` wherever `region` does.
    fn matching(&self, region: &Region, profile: Profile, density: Ranks) -> impl Iterator<Item = Ranks> {
        let constraints = region.constraints.iter();
        let on_axes = constraints
            .filter_map(|constraint| Some((self.by_axis.get(&constraint.axis)?, constraint.ranks)));
        [(&self.unconstrained, Ranks::ALL)]
            .into_iter()
            .chain(on_axes)
            .flat_map(move |(shelf, ranks)| {
                shelf.admitting(Outline { readers: [profile].into_iter().collect(), density, ranks })
            })
            .filter(|item| !self.is_withdrawn[item.owner] && item.region.is_implied_by(region))
            .map(|item| item.outline.density)
    }
}
