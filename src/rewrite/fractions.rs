//! WebKit before 16 cuts a length to a whole pixel, so `(min-width: 768.02px)` matches on an upright iPad.

use super::entry::{Entry, Origin};
use super::plan::{Context, Plan};
use crate::analysis::missing_in;
use crate::browsers::{Profile, Profiles, Traits};
use crate::lower::{hidden_from_old_webkit, is_cut, modernized, on_whole_pixels};
use crate::outcome::Step;
use crate::problems::Problem;

impl Plan {
    /// `(min-width: 768.02px)` becomes `(min-width: 769px), (min-width: 768.02px) and (min-resolution: 1dpi)`.
    pub(super) fn replace_fractions(&mut self) {
        // The oldest WebKit would lose all of `sizes` to the `and`.
        if self.context == Context::Sizes && !self.targets().with(Traits::ONE_TEST_IN_SIZES).is_empty() {
            return;
        }
        for index in (0..self.entries.len()).rev() {
            let wrong_in = self.cutters_of(&self.entries[index]);
            if let Some(replacement) = (!wrong_in.is_empty()).then(|| self.without_fractions(index)).flatten()
            {
                self.entries.splice(index..=index, replacement);
                self.needed_by = self.needed_by.union(wrong_in);
                self.steps.push(Step::Replace);
            }
        }
    }

    /// The first query that has no such replacement, as `(width: 767.5px)` has none.
    pub(super) fn fraction_left(&self) -> Option<(Problem, Profiles)> {
        let entry = self.entries.iter().find(|entry| !self.cutters_of(entry).is_empty())?;
        let test = entry.query().tests.iter().find(|test| is_cut(test))?;
        Some((Problem::cut_length(entry.query(), &test.span), self.cutters_of(entry)))
    }

    fn cutters_of(&self, entry: &Entry) -> Profiles {
        if !self.settings.all_queries || !entry.query().tests.iter().any(is_cut) || !entry.may_change() {
            return Profiles::default();
        }
        self.targets().with(Traits::WHOLE_PIXELS).filter(|target| entry.meaning.readers.contains(target))
    }

    fn without_fractions(&self, index: usize) -> Option<Vec<Entry>> {
        let entry = &self.entries[index];
        let query = entry.query();
        let mut made = match query.is_negated() {
            true => self.flattened(entry)?,
            false => vec![Entry::new(on_whole_pixels(query), entry.slot, Origin::Replacement)],
        };
        if made.iter().any(|made| !self.cutters_of(made).is_empty()) {
            return None;
        }
        let others = self.meanings().take(index).chain(self.meanings().skip(index + 1));
        let is_lost = |region| !missing_in(Profile::current().into(), region, others.clone()).is_empty();
        if !query.is_negated() && entry.meaning.regions.iter().any(is_lost) {
            // Old WebKit passes over any `resolution`, so a prefixed ratio needs only to become one.
            made.push(match query.names_density() {
                true => Entry::new(modernized(query, |_, _| true), entry.slot, Origin::Replacement),
                false => Entry::new(hidden_from_old_webkit(query), entry.slot, Origin::Sliver),
            });
        }
        Some(made)
    }
}
