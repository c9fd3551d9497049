//! Bounds the searching that one list may cause.
//!
//! Whether boxes in many dimensions cover each other cannot always be told without comparing most pairs.

use crate::limits::{SEARCH_STEPS, SEARCH_STEPS_PER_QUESTION};
use std::cell::Cell;

pub struct Budget(Cell<u64>);

impl Default for Budget {
    fn default() -> Self {
        Budget(Cell::new(SEARCH_STEPS))
    }
}

impl Budget {
    /// Each question adds to it, so a list is never refused for its length alone.
    pub fn earn(&self) {
        if !self.is_spent() {
            self.0.set(self.0.get() + SEARCH_STEPS_PER_QUESTION);
        }
    }

    /// Says whether the work may be done.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps as u64));
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
