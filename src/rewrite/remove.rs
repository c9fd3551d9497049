//! Removes the prefixed queries that change no browser's answer.

use super::entry::{Entry, Origin};
use super::plan::Plan;
use crate::analysis::{is_matched_by, missing_in};
use crate::browsers::{Profiles, Traits};
use crate::outcome::Step;
use crate::syntax::Family;

impl Plan {
    pub(super) fn remove(&mut self) {
        // The commonest list is one standard query with one fallback, which was added because it is needed.
        if let ([fallback, own], [_]) = (&self.entries[..], &self.slots[..])
            && matches!(fallback.origin, Origin::Fallback { .. })
            && !own.query().has_legacy_test()
        {
            return;
        }
        let has_standard_test = self.entries.iter().any(|entry| entry.query().has(Family::Resolution));
        // `(max-resolution: 120dppx)` covers every query, the one that the author got right too.
        if !has_standard_test || self.entries.iter().any(Entry::is_implausible) {
            return;
        }
        let browsers = self.targets().union(Profiles::current());
        let count_written = |plan: &Plan| plan.entries.iter().filter(|entry| entry.is_in_place()).count();
        let written = count_written(self);
        self.prune(|entry, others| {
            let (meaning, others) = (&entry.meaning, others.map(|other| &other.meaning));
            let decides_the_list =
                || !meaning.query.is_flat && !browsers.with(Traits::VOIDS_LISTS).is_empty();
            let blind = browsers.without(meaning.readers);
            let readers = browsers.without(blind);
            meaning.query.has_only(Family::Prefixed)
                && meaning.regions.iter().all(|region| missing_in(readers, region, others.clone()).is_empty())
                && entry.may_change()
                && !decides_the_list()
                && blind.iter().all(|browser| is_matched_by(meaning, browser, others.clone(), browser))
        });
        if count_written(self) < written {
            self.steps.push(Step::Remove);
        }
    }
}
