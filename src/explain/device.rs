//! Fixes all but the pixel ratio, so that an answer is a set of intervals.

use super::intervals::{Interval, union};
use super::reach::{Lists, Reach};
use crate::analysis::{
    Axis, CommonRatios, Lengths, OTHER_MEDIUM, PRINT, Ranks, Region, SCREEN, Term, region_of_term,
};
use crate::number::{Rank, float_of, rank_of};
use crate::syntax::{Query, Test};

/// The step on a strict density or aspect ratio spans fewer floats than this.
const WIDEST_STEP: Rank = 2000;

/// One value on each axis but density, taken from inside a region.
pub struct Device(Region);

impl Device {
    /// A device on which the density matters, if there is one.
    pub fn typical(input: &Lists, meant: &Reach) -> Device {
        let regions = meant.regions.iter();
        let mut by_density =
            regions.filter(|region| region.ranks(&Axis::Density) != Ranks::DENSITIES && has_room(region));
        let on_screen = by_density.clone().find(|region| region.ranks(&Axis::Medium).overlaps(SCREEN));
        Device::within(on_screen.or(by_density.next()).unwrap_or(&Region::default()), input)
    }

    /// As many of the author's other tests are true on it as `region` allows.
    pub fn within(region: &Region, input: &Lists) -> Device {
        let mut region = region.freed(&Axis::Density);
        for (query, term) in other_tests(input) {
            let wanted = Term { is_negated: term.test(query).is_unknown(), ..term };
            let narrowed = region.intersect(&region_of_term(query, wanted, Lengths::InPixels));
            if has_room(&narrowed) {
                region = narrowed;
            }
        }
        Device(region)
    }

    /// The ratios at which it is within `reach`.
    pub fn ratios(&self, reach: &Reach) -> Vec<Ranks> {
        let applying = reach.regions.iter().filter(|region| self.meets(region));
        applying.map(|region| region.ranks(&Axis::Density)).collect()
    }

    pub fn intervals(&self, reach: &Reach) -> Vec<Interval> {
        union(self.ratios(reach), &reach.densities)
    }

    /// Its media type, and each other test of the author's, with `not` before those that fail.
    pub fn describe(&self, input: &Lists) -> Vec<String> {
        let mut words = vec![self.medium(input)];
        let tests: Vec<_> = other_tests(input).collect();
        for sides in tests.chunk_by(|a, b| std::ptr::eq(a.0, b.0) && a.1.test(a.0).span == b.1.test(b.0).span)
        {
            let is_true = sides
                .iter()
                .all(|&(query, term)| self.meets(&region_of_term(query, term, Lengths::InPixels)));
            let (query, term) = sides[0];
            let word = [if is_true { "" } else { "not " }, query.slice(&term.test(query).span)].concat();
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }

    fn medium(&self, input: &Lists) -> String {
        let named = |query: &Query| Some(query.slice(query.medium.as_ref()?).to_ascii_lowercase());
        let is_chosen = |name: &String| self.0.ranks(&Axis::Text(name.as_str().into())).low > 0;
        let mut names = input.meanings().filter_map(|meaning| named(&meaning.query));
        match Ranks::point(self.value(&Axis::Medium)) {
            SCREEN => "screen".into(),
            PRINT => "print".into(),
            _ => names.find(is_chosen).unwrap_or_else(|| "not screen".into()),
        }
    }

    fn meets(&self, region: &Region) -> bool {
        let is_true = |(axis, ranks): &(Axis, Ranks)| {
            *axis == Axis::Density || ranks.includes(Ranks::point(self.value(axis)))
        };
        region.constraints().iter().all(is_true)
    }

    fn value(&self, axis: &Axis) -> Rank {
        let ranks = self.0.ranks(axis);
        value_within(axis, ranks).unwrap_or(ranks.low)
    }
}

fn other_tests(input: &Lists) -> impl Iterator<Item = (&Query, Term)> {
    input.meanings().flat_map(|meaning| {
        let query = &meaning.query;
        let is_other = |(_, test): &(usize, &Test)| test.density().is_none();
        query
            .tests
            .iter()
            .enumerate()
            .filter(is_other)
            .map(move |(index, _)| (query, Term::as_written(query, index)))
    })
}

/// Whether a real device can be in the region: it is more than what a stepped bound leaves out.
pub fn has_room(region: &Region) -> bool {
    region.constraints().iter().all(|(axis, ranks)| !ranks.is_empty() && value_within(axis, *ranks).is_some())
}

fn value_within(axis: &Axis, ranks: Ranks) -> Option<Rank> {
    let is_wide = |ranks: Ranks| ranks.high.saturating_sub(ranks.low) > WIDEST_STEP;
    let middle = ranks.low.midpoint(ranks.high);
    match axis {
        Axis::Density => {
            let real = ranks.intersect(Ranks::REAL_DENSITIES);
            (is_wide(real) || !CommonRatios::within(real).is_empty()).then_some(middle)
        }
        Axis::Medium => [SCREEN, PRINT, OTHER_MEDIUM]
            .into_iter()
            .find(|medium| ranks.includes(*medium))
            .map(|medium| medium.low),
        Axis::Text(_) => Some(ranks.high),
        Axis::Measure { feature, .. } if feature.ends_with("ratio") => {
            (is_wide(ranks) || ranks.low == ranks.high).then_some(middle)
        }
        // A whole number, and if there is room, not the one at the bound.
        Axis::Measure { .. } => {
            let first = float_of(ranks.low).ceil();
            [first + 1.0, first].into_iter().find(|&whole| ranks.contains(whole)).map(rank_of)
        }
    }
}
