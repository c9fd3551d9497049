//! What the scripts of a site say about sizes, outside the queries that are certain.

use super::facts::{Bound, Facts, LooseText, Role, ScriptNumber, Use};
use crate::diagnostic::Place;
use crate::number::float;
use crate::settings::Extent;
use crate::syntax::{Dialect, LooseTest, loose_tests};
use std::collections::HashMap;

/// One script may read the window's size and another have the number, so they count together.
#[derive(Default)]
pub struct ScriptSizes {
    /// For each feature, the first file that reads it.
    readers: [Option<usize>; 2],
    /// The first number on either side of each breakpoint, and whether its own file reads that feature.
    numbers: HashMap<(Extent, i64), (Place, f64, bool)>,
}

impl ScriptSizes {
    pub fn add(&mut self, input: usize, facts: &Facts) {
        for test in &facts.size_tests {
            self.add_number(test.feature, test.place(), test.px, true);
        }
        for feature in [Extent::Width, Extent::Height] {
            let is_read = facts.sizes_read.contains(&feature);
            if is_read {
                self.readers[feature as usize].get_or_insert(input);
            }
            for number @ ScriptNumber { px, .. } in &facts.numbers {
                self.add_number(feature, number.place(), *px, is_read);
            }
        }
    }

    fn add_number(&mut self, feature: Extent, place: Place, px: f64, is_read: bool) {
        for breakpoint in [px.ceil(), px.floor() + 1.0] {
            let known = self.numbers.entry((feature, breakpoint as i64)).or_insert((place, px, is_read));
            if is_read && !known.2 {
                *known = (place, px, is_read);
            }
        }
    }

    /// The file that reads the size, and the place and value of a number that it may compare that with.
    pub fn beside(&self, feature: Extent, breakpoint: i64) -> Option<(usize, Place, f64)> {
        let &(place, px, is_read) = self.numbers.get(&(feature, breakpoint))?;
        Some((if is_read { place.input } else { self.readers[feature as usize]? }, place, px))
    }
}

/// The bounds of a text that nothing can edit. They are nobody's partners, and only keep their breakpoint open.
pub fn loose_bounds(&LooseText { input, start, end, ref text }: &LooseText) -> Vec<Bound> {
    let mut bounds = Vec::new();
    for (_, test) in loose_tests(text, Dialect::default()) {
        let LooseTest::Plain(query) = test else { continue };
        bounds.extend(query.tests.iter().filter_map(|test| {
            let (feature, amount) = Extent::of_test(test)?;
            Some(Bound {
                role: Role::Follower,
                feature,
                comparison: test.comparison,
                is_negated: false,
                px: float(&amount.pixels()),
                unit: amount.unit.name.into(),
                text: text.clone(),
                container: None,
                selectors: Vec::new(),
                uses: vec![Use { input, start, end, closing: None }],
            })
        }));
    }
    bounds
}
