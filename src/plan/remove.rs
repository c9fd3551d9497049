//! Removes the prefixed queries that change no browser's answer.

use super::{Entry, Plan};
use crate::browsers::{Profile, Targets};
use crate::syntax::Family;

impl Plan<'_> {
    pub(super) fn remove(&mut self) {
        let browsers = self.options.targets.union(Targets::CURRENT);
        let is_candidate = |entry: &Entry| {
            let decides_the_list = entry.query.voids_list && browsers.contains(Profile::OldWebkit);
            entry.query.has_only(Family::Prefixed) && entry.is_open() && !decides_the_list
        };
        let has_standard_test = self.entries.iter().any(|entry| entry.query.has(Family::Resolution));
        if has_standard_test && self.entries.iter().any(is_candidate) {
            self.prune(self.coverage(|_| true), |entry, rest| {
                is_candidate(entry)
                    && browsers.profiles().all(|browser| entry.is_matched_by(rest, browser, browser))
            });
        }
    }
}
