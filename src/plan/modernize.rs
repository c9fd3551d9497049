//! Turns prefixed and misspelled density tests into `resolution`.

use super::{Entry, Origin, Plan};
use crate::browsers::Profile;
use crate::normal::Coverage;
use crate::print::modernized;
use crate::syntax::Family;

fn is_standard(entry: &Entry) -> bool {
    entry.query.density_tests().all(|(_, density)| density.family == Family::Resolution)
}

fn is_covered(entry: &Entry, by: &Coverage) -> bool {
    // A query that never matches is not dropped, as it may be the last of its list.
    !entry.regions.is_empty() && entry.regions.iter().all(|region| by.covers(region, Profile::Current))
}

/// Whether it could be a fallback: prefixed, and in a syntax that no browser misreads.
fn is_plain_prefixed(entry: &Entry) -> bool {
    entry.query.has_only(Family::Prefixed) && entry.query.is_level_3() && !entry.query.is_negated()
}

impl Plan<'_> {
    pub(super) fn modernize(&mut self) {
        let standard = self.coverage(is_standard);
        for entry in &mut self.entries {
            let is_left_to_removal = is_plain_prefixed(entry) && is_covered(entry, &standard);
            if is_standard(entry) || !entry.is_open() || is_left_to_removal {
                continue;
            }
            let converted = Entry::printed(&modernized(&entry.query), entry.slot, Origin::Modernized);
            if let Some(converted) = converted.filter(|converted| converted.query.fault.is_none()) {
                *entry = converted;
            }
        }
        self.prune(self.coverage(is_standard), |entry, rest| {
            entry.origin == Origin::Modernized && is_covered(entry, rest)
        });
    }
}
