//! The result of a rewrite: edits and warnings, with offsets into the input.

use crate::diagnostic::Diagnostic;
use crate::edit::{Edit, splice};
use serde::Serialize;

/// What a rewrite would change in one piece, and what it has to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    /// The index of the piece.
    pub input: usize,
    /// In order, and never overlapping.
    pub edits: Vec<Edit>,
    /// In the order of their start.
    pub warnings: Vec<Diagnostic>,
    /// The start and end of each list that is in scope, changed or not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<[usize; 2]>>", optional))]
    pub lists: Vec<[usize; 2]>,
    /// Only if the settings ask for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Change>>", optional))]
    pub changes: Vec<Change>,
}

impl Outcome {
    /// The rewritten text. Offsets must be in bytes.
    pub fn apply(&self, input: &str) -> String {
        splice(input, 0..input.len(), &self.edits)
    }
}

/// One list, `sizes` value or declaration that the rewrite changes: `start` to `end` becomes `text`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Change {
    pub start: usize,
    pub end: usize,
    pub text: String,
    pub steps: Vec<Step>,
    /// The targets that got it wrong as it was written.
    pub browsers: Vec<String>,
}

/// A kind of change, in the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// A test moved to the far side of a gap.
    CloseGap,
    /// A prefixed or misspelled test became `resolution`.
    Modernize,
    /// What a target would misread was respelled.
    Replace,
    /// A fallback was added.
    Add,
    /// A prefixed query that no browser needs was removed.
    Remove,
}
