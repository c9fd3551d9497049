//! A stylesheet, a page or a script, read once. The rewrite, the lint, `explain` and `inspect` all start from it.

use crate::analysis::{DecidingBound, Rules};
use crate::occurrences::Occurrences;
use std::cell::OnceCell;

/// The occurrences of a text, its rules with their parents, and its deciding bounds.
pub struct Sheet {
    pub(crate) occurrences: Occurrences,
    // A rewrite needs neither of these, so they wait until they are asked for.
    rules: OnceCell<Rules>,
    deciding_bounds: OnceCell<Vec<Vec<DecidingBound>>>,
}

impl Sheet {
    pub(crate) fn of(mut occurrences: Occurrences) -> Sheet {
        occurrences.obey_sentinels();
        Sheet { occurrences, rules: OnceCell::new(), deciding_bounds: OnceCell::new() }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.rules.get_or_init(|| Rules::of(&self.occurrences))
    }

    /// For each distinct rule.
    pub(crate) fn deciding_bounds(&self) -> &[Vec<DecidingBound>] {
        self.deciding_bounds.get_or_init(|| self.rules().distinct.iter().map(DecidingBound::all_of).collect())
    }
}
