//! What becomes of one site.

use crate::browsers::Targets;
use crate::edit::{Edit, Span, trimmed};
use crate::limits::Limit;
use crate::outcome::Outcome;
use crate::problems::Problem;
use serde::Serialize;
use tiny_sort::stable::sort;

/// A kind of change, in the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// An upper bound was raised to the next breakpoint.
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

/// All offsets are bytes of the site's text.
#[derive(Default)]
pub struct Rewrite {
    pub edits: Vec<Edit>,
    pub problems: Vec<Problem>,
    /// The list or the declaration, without the white space around it.
    pub extent: Span,
    /// Whether it is a list that the settings cover, changed or not.
    pub is_list_in_scope: bool,
    pub steps: Vec<Step>,
    /// The targets that got it wrong as it was written.
    pub needed_by: Targets,
}

impl Rewrite {
    pub fn refusal(problem: Problem) -> Rewrite {
        Rewrite { problems: vec![problem], ..Rewrite::default() }
    }

    /// All of `text` stays as written.
    pub fn past_limit(limit: Limit, text: &str) -> Rewrite {
        Rewrite::refusal(Problem::limit(limit, &trimmed(text)))
    }

    /// The bytes that its edits write.
    pub fn growth(&self) -> usize {
        self.edits.iter().map(|edit| edit.text.len()).sum()
    }

    /// The extent, and all that the edits touch.
    pub fn changed_span(&self) -> Span {
        let start = self.edits.first().map_or(usize::MAX, |edit| edit.start).min(self.extent.start);
        start..self.edits.last().map_or(0, |edit| edit.end).max(self.extent.end)
    }

    /// For a list that began at `offset` in the text of its site.
    pub fn shifted(mut self, offset: usize) -> Rewrite {
        let fixes = self.problems.iter_mut().filter_map(|problem| problem.fix.as_mut());
        for edit in self.edits.iter_mut().chain(fixes) {
            edit.shift(offset);
        }
        for span in self.problems.iter_mut().map(|problem| &mut problem.span).chain([&mut self.extent]) {
            *span = span.start + offset..span.end + offset;
        }
        self
    }

    /// Takes in the rewrite of a later part of the same site.
    pub fn append(&mut self, later: Rewrite) {
        self.edits.extend(later.edits);
        self.problems.extend(later.problems);
        self.steps.extend(later.steps);
        sort(&mut self.steps);
        self.steps.dedup();
        self.needed_by = self.needed_by.union(later.needed_by);
    }
}

/// For a site that is the whole input.
impl From<Rewrite> for Outcome {
    fn from(Rewrite { edits, problems, extent, is_list_in_scope, .. }: Rewrite) -> Outcome {
        Outcome {
            edits,
            warnings: problems.iter().map(|problem| problem.to_warning(problem.span.clone())).collect(),
            lists: Vec::from_iter(is_list_in_scope.then_some([extent.start, extent.end])),
        }
    }
}
