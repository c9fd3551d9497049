//! The result of a rewrite: edits and warnings, with offsets into the input.

use crate::edit::{Edit, Offsets, Ruler, splice};
use serde::Serialize;

/// The kind of a warning. Codes are stable; messages are not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// A query or a test that no browser parses.
    InvalidQuery,
    /// A name that never existed, in a list that has no working density test.
    UnknownFeature,
    /// A resolution that was probably typed with the wrong unit: `144dppx`, `2dpi`.
    ImplausibleValue,
    /// A target cannot be given the right answer.
    NoFallback,
    /// The input is past a limit.
    Limit,
}

/// A message about the input from `start` to `end`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Warning {
    pub code: Code,
    pub message: String,
    pub start: usize,
    pub end: usize,
}

/// What a rewrite would change, and what it has to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    /// In order, and never overlapping.
    pub edits: Vec<Edit>,
    /// In the order of their start.
    pub warnings: Vec<Warning>,
    /// The start and end of each list that is in scope, changed or not.
    pub lists: Vec<[usize; 2]>,
}

impl From<Warning> for Outcome {
    fn from(warning: Warning) -> Outcome {
        Outcome { warnings: vec![warning], ..Outcome::default() }
    }
}

impl Outcome {
    /// The rewritten text. Offsets must be in bytes.
    pub fn apply(&self, input: &str) -> String {
        splice(input, 0..input.len(), &self.edits)
    }

    /// Turns byte offsets into `input` into offsets of another kind.
    pub fn counted_in(mut self, offsets: Offsets, input: &str) -> Outcome {
        let ruler = Ruler::new(input, offsets);
        let of_edits = self.edits.iter_mut().flat_map(|edit| [&mut edit.start, &mut edit.end]);
        let of_warnings = self.warnings.iter_mut().flat_map(|warning| [&mut warning.start, &mut warning.end]);
        for offset in of_edits.chain(of_warnings).chain(self.lists.iter_mut().flatten()) {
            *offset = ruler.offset(*offset);
        }
        self
    }
}
