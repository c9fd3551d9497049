//! Finds the queries of a list that no fallback can fix.

use super::entry::Entry;
use super::plan::{Context, Plan};
use crate::analysis::{Meaning, is_matched_by};
use crate::browsers::{Profile, Profiles, Traits};
use crate::edit::Span;
use crate::number::{rank, read_literal};
use crate::print::{name_of, value_of};
use crate::problems::Problem;
use crate::syntax::{Family, Query, Spelling, Test};
use std::collections::HashMap;

impl Plan {
    /// The index of the first query that makes a target ignore a list whose answer was promised.
    pub(super) fn voiding_query(&self) -> Option<usize> {
        if self.voiding_targets().is_empty() || !self.entries.iter().any(|entry| self.takes_fallbacks(entry))
        {
            return None;
        }
        self.entries.iter().position(|entry| !entry.query().is_flat && self.flattened(entry).is_none())
    }

    /// An empty query is shown by the comma beside it.
    pub(super) fn visible_span(&self, entry: &Entry) -> Span {
        match self.commas.get(entry.slot).or(self.commas.last()) {
            Some(&comma) if entry.query().span.is_empty() => comma..comma + 1,
            _ => entry.query().span.clone(),
        }
    }

    pub(super) fn ignored_sizes(&self) -> Option<(Problem, Profiles)> {
        let mut queries = self.entries.iter().map(Entry::query).filter(|_| self.context == Context::Sizes);
        let culprit = queries.find(|query| query.tests.len() > 1)?;
        let wrong_in = self.targets().with(Traits::ONE_TEST_IN_SIZES);
        (!wrong_in.is_empty()).then(|| (Problem::several_tests_in_sizes(culprit), wrong_in))
    }

    /// `(min-width: 50px) and (min-width: 50em)`
    pub(super) fn merged_tests(&self) -> Option<(Problem, Profiles)> {
        let misreaders = self.targets().with(Traits::MERGES_TESTS);
        self.entries.iter().filter(|entry| entry.query().tests.len() > 1).find_map(|entry| {
            let query = entry.query();
            let wrong_in = misreaders.filter(|target| entry.meaning.readers.contains(target));
            let is_owed = !wrong_in.is_empty() && self.takes_fallbacks(entry);
            let second = is_owed.then(|| lookalike_in(query))??;
            Some((Problem::merged_tests(query, &second.span), wrong_in))
        })
    }

    /// `(-webkit-min-device-pixel-ratio: 2) and (min-resolution: 192dpi)` gets no fallback.
    pub(super) fn mixed_queries(&self) -> Vec<(Problem, Profiles)> {
        let is_mixed = |entry: &&Entry| {
            entry.query().has(Family::Resolution) && entry.query().has_legacy_test() && entry.is_understood()
        };
        let is_right = |meaning: &Meaning, target: Profile| {
            let read_today = meaning.query.uses & Profile::current().spellings();
            let reads_as_today = target.reads(read_today | Spelling::LEVEL_4 | Spelling::UNKNOWN_TEST);
            let misses_nothing = || is_matched_by(meaning, Profile::current(), self.meanings(), target);
            let adds_nothing = || is_matched_by(meaning, target, self.meanings(), Profile::current_firefox());
            meaning.readers.contains(target) || reads_as_today || misses_nothing() && adds_nothing()
        };
        let refusals = self.entries.iter().filter(is_mixed).filter_map(|entry| {
            let wrong_in = self.targets().filter(|target| !is_right(&entry.meaning, target));
            (!wrong_in.is_empty()).then(|| (Problem::mixed(entry.query()), wrong_in))
        });
        refusals.collect()
    }
}

/// A test with the name and the number of an earlier one, and another unit.
fn lookalike_in(query: &Query) -> Option<&Test> {
    let mut units = HashMap::new();
    query.tests.iter().find(|test| {
        let value = value_of(query, test).to_ascii_lowercase();
        let is_literal = value.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.');
        read_literal(&value).is_ok_and(|(number, unit)| {
            is_literal
                && units.entry((name_of(query, test), rank(&number))).or_insert_with(|| unit.to_string())
                    != unit
        })
    })
}
