//! Finds the queries of a list that no fallback can mend.

use super::entry::Entry;
use super::plan::{Context, Plan};
use crate::analysis::{Meaning, is_matched_by};
use crate::browsers::{Profile, Traits};
use crate::edit::Span;
use crate::problems::Problem;
use crate::syntax::{Family, Spelling};

impl Plan {
    /// The index of the first query that makes a target ignore a list whose answer was promised.
    pub(super) fn voiding_query(&self) -> Option<usize> {
        if self.voiding_targets().is_empty() || !self.entries.iter().any(|entry| self.takes_fallbacks(entry))
        {
            return None;
        }
        self.entries.iter().position(|entry| !entry.query().is_flat && self.flattened(entry).is_none())
    }

    /// An empty query is shown by the comma beside it.
    pub(super) fn visible_span(&self, entry: &Entry) -> Span {
        match self.commas.get(entry.slot).or(self.commas.last()) {
            Some(&comma) if entry.query().span.is_empty() => comma..comma + 1,
            _ => entry.query().span.clone(),
        }
    }

    pub(super) fn warn_about_ignored_sizes(&mut self) {
        if self.context != Context::Sizes || self.targets().with(Traits::ONE_TEST_IN_SIZES).is_empty() {
            return;
        }
        let culprit = self.entries.iter().map(Entry::query).find(|query| query.tests.len() > 1);
        self.problems.extend(culprit.map(Problem::several_tests_in_sizes));
    }

    /// `(-webkit-min-device-pixel-ratio: 2) and (min-resolution: 192dpi)` gets no fallback.
    pub(super) fn warn_about_mixed_queries(&mut self) {
        let is_mixed = |entry: &&Entry| {
            entry.query().has(Family::Resolution) && entry.query().has_legacy_test() && entry.is_understood()
        };
        let is_right = |meaning: &Meaning, target: Profile| {
            let read_today = meaning.query.uses & Profile::current().spellings();
            let reads_as_today = target.reads(read_today | Spelling::LEVEL_4 | Spelling::UNKNOWN_TEST);
            let misses_nothing = || is_matched_by(meaning, Profile::current(), self.meanings(), target);
            let adds_nothing = || is_matched_by(meaning, target, self.meanings(), Profile::current_firefox());
            meaning.readers.contains(target) || reads_as_today || misses_nothing() && adds_nothing()
        };
        let wrong = self.entries.iter().filter(is_mixed);
        let wrong =
            wrong.filter(|entry| !self.targets().iter().all(|target| is_right(&entry.meaning, target)));
        let problems: Vec<_> = wrong.map(|entry| Problem::mixed(entry.query())).collect();
        self.problems.extend(problems);
    }
}
