//! A stylesheet, a page or a script, read once. The rewrite, the lint, `explain` and `inspect` all start from it.

use crate::analysis::{Breakpoint, Rules};
use crate::occurrences::Occurrences;
use std::cell::OnceCell;

/// The occurrences of a text, its rules with their parents, and its breakpoints.
pub struct Sheet {
    pub(crate) occurrences: Occurrences,
    // A rewrite needs neither of these, so they wait until they are asked for.
    rules: OnceCell<Rules>,
    breakpoints: OnceCell<Vec<Vec<Breakpoint>>>,
}

impl Sheet {
    pub(crate) fn of(occurrences: Occurrences) -> Sheet {
        Sheet { occurrences, rules: OnceCell::new(), breakpoints: OnceCell::new() }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.rules.get_or_init(|| Rules::of(&self.occurrences))
    }

    /// For each distinct rule.
    pub(crate) fn breakpoints(&self) -> &[Vec<Breakpoint>] {
        self.breakpoints.get_or_init(|| self.rules().distinct.iter().map(Breakpoint::all_of).collect())
    }
}
