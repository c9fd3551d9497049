//! Turns prefixed and misspelled density tests into `resolution`.

use super::entry::{Entry, Origin};
use super::plan::Plan;
use crate::analysis::missing_in;
use crate::browsers::Profile;
use crate::lower::modernized;
use crate::outcome::Step;
use crate::syntax::Family;

/// Whether the standard queries among `others` match all that `entry` was meant to.
fn is_covered<'a>(entry: &Entry, others: impl Iterator<Item = &'a Entry> + Clone) -> bool {
    let standard = others.filter(|other| !other.query().has_legacy_test() && !other.is_implausible());
    let standard = standard.map(|other| &other.meaning);
    let regions = &entry.meaning.regions;
    // A query that never matches is not dropped, as it may be the last of its list.
    regions.iter().any(|region| !region.is_empty())
        && regions
            .iter()
            .all(|region| missing_in(Profile::current().into(), region, standard.clone()).is_empty())
}

/// Whether it could be a fallback: prefixed, and in a syntax that no browser misreads.
fn is_plain_prefixed(entry: &Entry) -> bool {
    let query = entry.query();
    query.has_only(Family::Prefixed) && query.is_level_3() && !query.is_negated()
}

impl Plan {
    pub(super) fn modernize(&mut self) {
        // Beside a typo, a prefixed query may be its fallback or the one that is right.
        let has_typo = self.entries.iter().any(Entry::is_implausible);
        let is_left_to_removal =
            |entry: &Entry| is_plain_prefixed(entry) && (has_typo || is_covered(entry, self.entries.iter()));
        let is_wanted = |entry: &Entry| {
            entry.is_in_place()
                && entry.query().has_legacy_test()
                && entry.may_change()
                && !is_left_to_removal(entry)
        };
        let wanted: Vec<_> =
            (0..self.entries.len()).filter(|&index| is_wanted(&self.entries[index])).collect();
        for index in wanted {
            let entry = &mut self.entries[index];
            let query = modernized(entry.query(), |_, density| density.family != Family::Resolution);
            if !query.has_legacy_test() {
                *entry = Entry::new(query, entry.slot, Origin::Modernized);
                self.steps.push(Step::Modernize);
            }
        }
        self.prune(|entry, others| entry.origin == Origin::Modernized && is_covered(entry, others));
    }
}
