//! Replaces the queries that a target would misread, which no added fallback could fix.

use super::entry::{Entry, Origin};
use super::plan::{Context, Plan};
use crate::browsers::{Profiles, Traits};
use crate::lower::{Audience, in_level_3, in_range_syntax, never, respelled, without_rem};
use crate::outcome::Step;
use crate::syntax::{Condition, Family, Form, Spelling};

/// What takes the place of the entry at each index.
type Replacements = Vec<(usize, Vec<Entry>)>;

impl Plan {
    /// Says whether anything was replaced.
    pub(super) fn replace(&mut self) -> bool {
        // Where the list is lost to old WebKit anyway, no bound is stepped for its sake.
        let replacements = self.all_in_level_3().unwrap_or_else(|| self.negations_in_range_syntax());
        for (index, replacement) in replacements.into_iter().rev() {
            self.needed_by = self.needed_by.union(self.misreaders_of(&self.entries[index]));
            self.entries.splice(index..=index, replacement);
            self.steps.push(Step::Replace);
        }
        self.steps.contains(&Step::Replace)
    }

    /// No added query could keep `(min-width: 40rem)` from matching too soon. `40em` means the same.
    pub(super) fn replace_rem(&mut self) {
        let misreaders = self.misreaders_of_rem();
        for entry in &mut self.entries {
            let wrong_in = misreaders.filter(|target| entry.meaning.readers.contains(target));
            let has_rem = || entry.query().tests.iter().any(|test| without_rem(test).is_some());
            if !wrong_in.is_empty() && has_rem() && entry.may_change() {
                *entry = Entry::new(respelled(entry.query(), without_rem), entry.slot, entry.origin);
                self.needed_by = self.needed_by.union(wrong_in);
                self.steps.push(Step::Replace);
            }
        }
    }

    fn misreaders_of_rem(&self) -> Profiles {
        if self.settings.all_queries { self.targets().with(Traits::ROOT_REM) } else { Profiles::default() }
    }

    /// The targets that ignore a whole list for one query that is not flat.
    pub(super) fn voiding_targets(&self) -> Profiles {
        self.targets().with(Traits::VOIDS_LISTS)
    }

    pub(super) fn misreaders_of(&self, entry: &Entry) -> Profiles {
        let voiding = if entry.query().is_flat { Profiles::default() } else { self.voiding_targets() };
        voiding.union(self.misreaders_of_negation(entry))
    }

    /// Safari 15 takes a `resolution` test as false, so `not all and (min-resolution: 2dppx)` always matches there.
    pub(super) fn misreaders_of_negation(&self, entry: &Entry) -> Profiles {
        let query = entry.query();
        let is_parsed = match self.context {
            Context::Media | Context::Less => query.is_negated() && query.is_level_3(),
            Context::Sizes => {
                let is_one_plain_test = matches!(&query.tests[..], [test] if !test.is_range_syntax());
                is_one_plain_test && matches!(query.condition, Some(Condition::Not(_)))
            }
        };
        if !is_parsed || !query.has_only(Family::Resolution) || !entry.may_change() {
            return Profiles::default();
        }
        self.targets().filter(|target| !target.takes_as_false().is_empty())
    }

    /// `None` if no target voids lists, or if a query that voids this one has to stay.
    fn all_in_level_3(&self) -> Option<Replacements> {
        if self.voiding_targets().is_empty() {
            return None;
        }
        let misread =
            self.entries.iter().enumerate().filter(|(_, entry)| !self.misreaders_of(entry).is_empty());
        misread.map(|(index, entry)| Some((index, self.flattened(entry)?))).collect()
    }

    fn negations_in_range_syntax(&self) -> Replacements {
        let in_ranges = |entry: &Entry| {
            let audience = self.audience(Form::Dppx, Spelling::all());
            let queries =
                entry.meaning.branches.iter().map(|branch| in_range_syntax(entry.query(), branch, audience));
            let made = queries.map(|query| Some(Entry::new(query.ok()?, entry.slot, Origin::Replacement)));
            self.distinct(entry, made.collect::<Option<_>>()?)
        };
        let misread = self.entries.iter().enumerate().filter(|(_, entry)| {
            !self.misreaders_of_negation(entry).is_empty() && !entry.changes_when_joined()
        });
        misread.filter_map(|(index, entry)| Some((index, in_ranges(entry)?))).collect()
    }

    /// The query as Level 3 branches, if it may be and can be replaced so.
    pub(super) fn flattened(&self, entry: &Entry) -> Option<Vec<Entry>> {
        if !self.takes_fallbacks(entry) || !entry.may_change() || entry.changes_when_joined() {
            return None;
        }
        let reads = self.voiding_targets().common_spellings();
        let audience = self.audience(entry.own_prefix().unwrap_or(Form::Dppx), reads);
        let mut made = Vec::new();
        for branch in &entry.meaning.branches {
            let whole = in_level_3(entry.query(), branch, audience).ok().filter(|query| query.is_flat)?;
            let whole = Entry::new(whole, entry.slot, Origin::Replacement);
            let sliver = entry.sliver(branch, audience, &whole);
            made.push(whole);
            made.extend(sliver);
        }
        self.distinct(entry, made)
    }

    /// Without equivalents and queries that never match. If that leaves none, it is `not all`, which `sizes` does not allow.
    fn distinct(&self, model: &Entry, made: Vec<Entry>) -> Option<Vec<Entry>> {
        let mut kept: Vec<Entry> = Vec::new();
        for entry in made.into_iter().filter(|entry| !entry.meaning.branches.is_empty()) {
            if !kept.iter().any(|earlier| earlier.meaning.is_equivalent_to(&entry.meaning)) {
                kept.push(entry);
            }
        }
        if kept.is_empty() && self.context == Context::Media {
            kept.push(Entry::new(never(model.query()), model.slot, Origin::Replacement));
        }
        Some(kept).filter(|kept| !kept.is_empty())
    }

    pub(super) fn audience(&self, form: Form, reads: Spelling) -> Audience {
        Audience {
            form,
            reads,
            cuts_lengths: !self.targets().with(Traits::WHOLE_PIXELS).is_empty(),
            has_small_ratios: !self.voiding_targets().is_empty(),
            avoids_rem: !self.misreaders_of_rem().is_empty(),
            may_negate: self.context == Context::Media,
            prefers_exact: self.settings.all_queries,
        }
    }
}
