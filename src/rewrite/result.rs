//! What becomes of one occurrence.

use crate::browsers::Targets;
use crate::edit::{Edit, Span, trimmed};
use crate::limits::Limit;
use crate::outcome::Step;
use crate::problems::{Harm, Problem};
use tiny_sort::stable::sort;

/// All offsets are bytes of the occurrence's text.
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
    /// What those showed.
    pub harm: Harm,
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

    /// For a list that began at `offset` in the text of its occurrence.
    pub fn shifted(mut self, offset: usize) -> Rewrite {
        self.edits.iter_mut().for_each(|edit| edit.shift(offset));
        let problems = self.problems.into_iter().map(|problem| problem.shifted(offset)).collect();
        Rewrite { problems, extent: self.extent.start + offset..self.extent.end + offset, ..self }
    }

    /// Takes in the rewrite of a later part of the same occurrence.
    pub fn append(&mut self, later: Rewrite) {
        self.edits.extend(later.edits);
        self.problems.extend(later.problems);
        self.steps.extend(later.steps);
        sort(&mut self.steps);
        self.steps.dedup();
        self.needed_by = self.needed_by.union(later.needed_by);
    }
}
