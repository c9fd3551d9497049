//! Adds fallbacks for the targets that the list does not give the right answer yet.

use super::replace::in_level_3;
use super::{Entry, Origin, Plan};
use crate::Span;
use crate::browsers::{Abilities, Form, Profile};
use crate::normal::{Coverage, Region};
use crate::print::Level3;
use crate::syntax::Family;
use crate::warnings::Warning;
use std::collections::HashSet;
use std::rc::Rc;

impl Plan<'_> {
    pub(super) fn add(&mut self) {
        let mut coverage = self.coverage(|_| true);
        // Most lists are one query with one branch. Its fallbacks meet nothing, and need not be read back.
        let is_lone = matches!(&self.entries[..], [entry] if entry.branches.len() == 1);
        // A fallback whose number is past a limit, ours or Opera's, may not cover what it was made for.
        let mut texts: HashSet<Rc<str>> =
            self.entries.iter().filter(|_| !is_lone).map(|entry| entry.query.text().into()).collect();
        let culprit = self.voiding_query();
        for entry in std::mem::take(&mut self.entries) {
            if self.budget.is_spent() {
                return;
            }
            let warnings_before = self.warnings.len();
            for (text, origin) in self.fallbacks(&entry, &coverage) {
                if is_lone {
                    self.entries.push(Entry::unread(&text, entry.slot, origin));
                } else if let Some(fallback) = Entry::printed(&text, entry.slot, origin)
                    && texts.insert(fallback.query.source.clone())
                {
                    coverage.add(&fallback.regions, fallback.readers);
                    self.entries.push(fallback);
                }
            }
            let has_warning = self.warnings.len() > warnings_before;
            if culprit == Some(entry.slot) && entry.query.voids_list && !has_warning {
                self.warn(&entry, Warning::voided(&entry.query, &self.visible_span(&entry)));
            }
            self.entries.push(entry);
        }
        self.warn_about_mixed_queries(&coverage);
    }

    /// The fallbacks for one query, all judged against the list as it stands without them.
    fn fallbacks(&mut self, entry: &Entry, coverage: &Coverage) -> Vec<(String, Origin)> {
        let blind = self.options.targets.without(entry.readers);
        if blind.is_empty() || !entry.takes_fallbacks() {
            return Vec::new();
        }
        let missing = |region: &Region| blind.filter(|target| !coverage.covers(region, target));
        let mut wanted = Vec::new();
        let mut unspellable = None;
        for (branch, region) in entry.branches.iter().zip(&entry.regions) {
            match Level3::of(&entry.query, branch) {
                Ok(lowered) => wanted.push((missing(&lowered.region), lowered)),
                Err(span) if !missing(region).is_empty() => unspellable = unspellable.or(Some(span)),
                Err(_) => {}
            }
        }
        let mut fallbacks: Vec<(String, Origin)> = Vec::new();
        for form in Form::ALL {
            for (missing, lowered) in &wanted {
                let needed_by = missing.filter(|target| target.form() == form);
                if needed_by.is_empty() {
                    continue;
                }
                let Some(text) = lowered.print(form) else {
                    unspellable = unspellable.or(Some(entry.query.span.clone()));
                    continue;
                };
                match fallbacks.iter_mut().find(|(earlier, _)| *earlier == text) {
                    Some((_, Origin::Fallback { needed_by: others, .. })) => {
                        *others = others.union(needed_by)
                    }
                    _ => fallbacks.push((text, Origin::Fallback { form, needed_by })),
                }
            }
        }
        if let Some(span) = unspellable {
            self.warn(entry, Warning::unspellable(&entry.query, &span));
        }
        fallbacks
    }

    /// The slot of the first query that makes a target ignore a list whose answer was promised.
    fn voiding_query(&self) -> Option<usize> {
        let matters = self.options.targets.contains(Profile::OldWebkit)
            && self.entries.iter().any(Entry::takes_fallbacks);
        let is_culprit = |entry: &&Entry| matters && entry.query.voids_list && in_level_3(entry).is_none();
        self.entries.iter().find(is_culprit).map(|entry| entry.slot)
    }

    /// An empty query is shown by the comma beside it.
    fn visible_span(&self, entry: &Entry) -> Span {
        let comma =
            self.commas.get(entry.slot).or(self.commas.last()).filter(|_| entry.query.span.is_empty());
        comma.map_or(entry.query.span.clone(), |&comma| comma..comma + 1)
    }

    /// `(-webkit-min-device-pixel-ratio: 2) and (min-resolution: 192dpi)` gets no fallback.
    fn warn_about_mixed_queries(&mut self, coverage: &Coverage) {
        for entry in &self.entries {
            let is_mixed = entry.is_open()
                && entry.query.has(Family::Resolution)
                && !entry.query.has_only(Family::Resolution);
            let read_today = entry.query.needs & Profile::Current.reads() | Abilities::LEVEL_4;
            let is_right = |target: Profile| {
                target.reads().contains(read_today)
                    || entry.is_matched_by(coverage, Profile::Current, target)
                        && entry.is_matched_by(coverage, target, Profile::CurrentFirefox)
            };
            if is_mixed && !self.options.targets.without(entry.readers).profiles().all(is_right) {
                self.warnings.push(Warning::mixed(&entry.query));
            }
        }
    }
}
