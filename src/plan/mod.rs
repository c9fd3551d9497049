//! Decides what a list becomes: modernize, replace, add, remove. `docs/rules.md` has the rules.

mod add;
mod edits;
mod entry;
mod lint;
mod modernize;
mod remove;
mod replace;

pub use entry::{Entry, Origin};

use crate::Span;
use crate::browsers::Targets;
use crate::limits::Limit;
use crate::normal::{Budget, Coverage};
use crate::outcome::Outcome;
use crate::print::comma_spacing;
use crate::syntax::{List, may_hold_density_test};
use crate::warnings::Warning;
use std::rc::Rc;

/// How to rewrite.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The browsers that must answer as a current one does.
    pub targets: Targets,
    /// Add fallbacks, and replace queries that a target would misread.
    pub add: bool,
    /// Remove prefixed queries that no browser needs.
    pub remove: bool,
    /// Turn prefixed and misspelled tests into `resolution`.
    pub modernize: bool,
}

impl Options {
    /// Adds and removes, and does not modernize.
    pub fn new(targets: Targets) -> Options {
        Options { targets, add: true, remove: true, modernize: false }
    }
}

/// Rewrites one media query list.
pub fn prefix_query(list: &str, options: Options) -> Outcome {
    if !may_hold_density_test(list) {
        return Outcome::default();
    }
    Plan::read(list, options).and_then(Plan::run).map_or_else(Outcome::from, Plan::into_outcome)
}

/// A list on its way from what the author wrote to what is printed.
pub struct Plan<'a> {
    source: &'a str,
    options: Options,
    /// The start and end of the list, if it is about density at all.
    extent: Option<[usize; 2]>,
    /// Where each of the author's queries stands.
    slots: Vec<Span>,
    commas: Vec<usize>,
    comments: Vec<Span>,
    separator: &'a str,
    pub entries: Vec<Entry>,
    warnings: Vec<Warning>,
    budget: Rc<Budget>,
}

impl<'a> Plan<'a> {
    pub fn read(source: &'a str, options: Options) -> Result<Self, Warning> {
        let whole = source.len() - source.trim_ascii_start().len()..source.trim_ascii_end().len();
        let list = List::parse(source).map_err(|limit| Warning::limit(limit, &whole))?;
        Ok(Plan {
            source,
            options,
            extent: list.queries.iter().any(|query| query.names_density).then_some([whole.start, whole.end]),
            separator: comma_spacing(source, &list),
            slots: list.queries.iter().map(|query| query.span.clone()).collect(),
            entries: list
                .queries
                .into_iter()
                .enumerate()
                .map(|(slot, query)| Entry::new(query, slot, Origin::Author))
                .collect(),
            commas: list.commas,
            comments: list.comments,
            warnings: Vec::new(),
            budget: Rc::default(),
        })
    }

    pub fn run(mut self) -> Result<Self, Warning> {
        let Some([start, end]) = self.extent else { return Ok(self) };
        if self.options.modernize {
            self.modernize();
        }
        self.lint();
        if self.options.add {
            // A step on a replaced bound can uncover a prefixed query, which a second run would then convert.
            if self.replace() && self.options.modernize {
                self.modernize();
            }
            self.add();
        }
        if self.options.remove {
            self.remove();
        }
        if self.budget.is_spent() { Err(Warning::limit(Limit::Search, &(start..end))) } else { Ok(self) }
    }

    pub fn into_outcome(mut self) -> Outcome {
        self.warnings.sort_unstable_by_key(|warning| (warning.start, warning.code as u8));
        self.warnings.dedup_by_key(|warning| (warning.start, warning.code));
        Outcome { edits: self.edits(), warnings: self.warnings, lists: self.extent.into_iter().collect() }
    }

    /// What the entries that `counts` accepts match. Queries are numbered as the entries are.
    fn coverage(&self, counts: impl Fn(&Entry) -> bool) -> Coverage {
        let mut coverage = Coverage::new(self.budget.clone());
        for entry in &self.entries {
            coverage.add(if counts(entry) { &entry.regions } else { &[] }, entry.readers);
        }
        coverage
    }

    /// Drops each entry that the rest make `needless`, from the last, so that the first of two twins stays.
    fn prune(&mut self, mut coverage: Coverage, needless: impl Fn(&Entry, &Coverage) -> bool) {
        let entries = self.entries.iter().enumerate().rev();
        let mut is_dropped: Vec<_> =
            entries.map(|(index, entry)| coverage.withdraw_if(index, |rest| needless(entry, rest))).collect();
        self.entries.retain(|_| is_dropped.pop() == Some(false));
    }

    /// Keeps a warning about `entry`. Text that the author did not write is reported at its slot.
    fn warn(&mut self, entry: &Entry, mut warning: Warning) {
        if entry.origin != Origin::Author {
            Span { start: warning.start, end: warning.end } = self.slots[entry.slot].clone();
        }
        self.warnings.push(warning);
    }
}
