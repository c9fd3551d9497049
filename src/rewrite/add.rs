//! Adds fallbacks for the targets that the list does not give the right answer yet.

use super::entry::{Entry, Origin};
use super::plan::Plan;
use crate::analysis::{Branch, Meaning, Size, missing_in, uncovered};
use crate::browsers::{Profile, Profiles};
use crate::limits::Limit;
use crate::lower::in_level_3;
use crate::outcome::Step;
use crate::problems::Problem;
use crate::syntax::{Fault, Form, Query, Spelling};
use tiny_sort::stable::sort_by_key;

/// What one query gets.
#[derive(Default)]
struct Remedy {
    fallbacks: Vec<Entry>,
    /// The first reason why a target is left without, and all that are.
    refusal: Option<(Problem, Profiles)>,
}

impl Remedy {
    fn refuse(&mut self, targets: Profiles, problem: impl FnOnce() -> Problem) {
        if !targets.is_empty() {
            let (_, all) = self.refusal.get_or_insert_with(|| (problem(), targets));
            *all = all.union(targets);
        }
    }

    /// Adds `fallback` if some of `targets` lack it, and can read it.
    fn offer<'a>(
        &mut self,
        fallback: Entry,
        form: Form,
        targets: Profiles,
        list: impl Iterator<Item = &'a Meaning> + Clone,
    ) {
        let (meaning, query) = (&fallback.meaning, fallback.query());
        let lacking = lacking(targets, meaning, list);
        let unable = lacking.without(meaning.readers);
        self.refuse(unable, || match query.tests.iter().find(|test| test.uses.intersects(Spelling::MATH)) {
            Some(test) => Problem::unreadable_math(query, &test.span),
            None => Problem::unspellable(query, &query.span),
        });
        let needed_by = lacking.without(unable);
        if !needed_by.is_empty() {
            self.add(Entry { origin: Origin::Fallback { form, needed_by }, ..fallback }, needed_by);
        }
    }

    /// `(color)` comes out the same in every form, and is written once.
    fn add(&mut self, fallback: Entry, targets: Profiles) {
        match self.fallbacks.iter_mut().find(|earlier| earlier.meaning.is_equivalent_to(&fallback.meaning)) {
            Some(Entry { origin: Origin::Fallback { needed_by, .. }, .. }) => {
                *needed_by = needed_by.union(targets)
            }
            _ => self.fallbacks.push(fallback),
        }
    }
}

impl Plan {
    pub(super) fn add(&mut self) -> Result<(), Limit> {
        let mut size = Size::default();
        self.meanings().try_for_each(|meaning| size.add(meaning))?;
        let culprit = self.voiding_query();
        // The fallback for `(resolution >= 2x)` also serves a `(-webkit-device-pixel-ratio >= 2)` before it.
        let mut order: Vec<_> = (0..self.entries.len()).collect();
        sort_by_key(&mut order, |&index| self.entries[index].own_prefix().is_some());

        let mut added: Vec<(usize, Entry)> = Vec::new();
        let mut refusals = Vec::new();
        for index in order {
            let entry = &self.entries[index];
            let list = self.meanings().chain(added.iter().map(|(_, fallback)| &fallback.meaning));
            let mut remedy = self.remedy(entry, list);
            if culprit == Some(index) {
                remedy.refuse(self.voiding_targets(), || {
                    Problem::voided(entry.query(), &self.visible_span(entry))
                });
            }
            refusals.extend(remedy.refusal);
            for fallback in remedy.fallbacks {
                size.add(&fallback.meaning)?;
                added.push((index, fallback));
            }
        }
        self.insert(added);
        refusals.extend(self.mixed_queries());
        refusals.extend(self.ignored_sizes());
        refusals.extend(self.merged_tests());
        refusals.extend(self.fraction_left());
        self.refuse(refusals);
        Ok(())
    }

    /// Puts each fallback before the entry at its index.
    pub(super) fn insert(&mut self, mut added: Vec<(usize, Entry)>) {
        sort_by_key(&mut added, |(index, _)| *index);
        for (earlier, (index, fallback)) in added.into_iter().enumerate() {
            if let Origin::Fallback { needed_by, .. } = fallback.origin {
                self.needed_by = self.needed_by.union(needed_by);
            }
            self.entries.insert(index + earlier, fallback);
            self.steps.push(Step::Add);
        }
    }

    /// The fallbacks for one query, all judged against the list as it stands without them.
    fn remedy<'a>(&self, entry: &Entry, list: impl Iterator<Item = &'a Meaning> + Clone) -> Remedy {
        let (meaning, query) = (&entry.meaning, entry.query());
        let mut remedy = Remedy::default();
        if let Some(Fault::Inexact(span)) = &query.fault {
            let readers = Profiles::reading(Spelling::RESOLUTION_MATH | Spelling::NEWER_MATH);
            remedy.refuse(self.targets().without(readers), || Problem::unreadable_math(query, span));
        }
        let blind = self.targets().without(meaning.readers);
        if blind.is_empty() || entry.origin == Origin::Sliver || !self.takes_fallbacks(entry) {
            return remedy;
        } else if entry.changes_when_joined() {
            let wrong_in = lacking(blind, meaning, list).union(self.misreaders_of_negation(entry));
            remedy.refuse(wrong_in, || Problem::joined_by_less(query));
            return remedy;
        }
        let own_prefix = entry.own_prefix();
        for form in Form::ALL {
            let readers = match own_prefix {
                Some(own) => blind.filter(|target| form == own && target.reads(form.spelling())),
                None => blind.filter(|target| target.form() == form),
            };
            if readers.is_empty() {
                continue;
            }
            let audience = self.audience(form, blind.common_spellings());
            // Their windows can lie between two whole pixels, and old WebKit passes over what they get for those.
            let fine_readers = readers.filter(|target| target.reads(Spelling::DPI));
            for (branch, region) in meaning.branches.iter().zip(&meaning.regions) {
                match in_level_3(query, branch, audience) {
                    Ok(lowered) => {
                        let fallback = Entry::new(lowered, entry.slot, entry.origin);
                        let may_lose_widths = audience.cuts_lengths
                            && !fine_readers.is_empty()
                            && !fallback.query().names_density();
                        let sliver =
                            may_lose_widths.then(|| entry.sliver(branch, audience, &fallback)).flatten();
                        remedy.offer(fallback, form, readers, list.clone());
                        if let Some(sliver) = sliver {
                            remedy.offer(sliver, form, fine_readers, list.clone());
                        }
                    }
                    Err(_) if is_nonsense(query, branch) => {}
                    Err(span) => {
                        let wrong_in = missing_in(readers, region, list.clone());
                        remedy.refuse(wrong_in, || Problem::unspellable(query, &span));
                    }
                }
            }
        }
        let forgetful = blind.filter(|target| target.forgets_unknown() && matches_too_much(meaning, target));
        remedy.refuse(forgetful, || Problem::unknown_under_not(query));
        remedy
    }
}

/// Those of `targets` in which `list` does not match all that `meaning` should.
fn lacking<'a>(
    targets: Profiles,
    meaning: &Meaning,
    list: impl Iterator<Item = &'a Meaning> + Clone,
) -> Profiles {
    let lacking = meaning.regions.iter().map(|region| missing_in(targets, region, list.clone()));
    lacking.fold(Profiles::default(), Profiles::union)
}

/// Whether a branch has a test such as `(a b)`, with which it matches in no current browser.
fn is_nonsense(query: &Query, branch: &Branch) -> bool {
    branch.terms.iter().any(|term| term.test(query).is_unknown())
}

fn matches_too_much(meaning: &Meaning, target: Profile) -> bool {
    let regions_in =
        |profile| Vec::from_iter(meaning.matches_in(profile).into_iter().map(|(_, region)| region));
    let right = regions_in(Profile::current());
    regions_in(target).iter().any(|region| uncovered(region, &right, |_| true).is_some())
}
