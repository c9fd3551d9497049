//! Replaces the queries that a target would misread, which no added fallback could mend.

use super::{Entry, Origin, Plan};
use crate::browsers::{Form, Profile};
use crate::print::{Level3, exactly};

impl Plan<'_> {
    /// Says whether anything was replaced.
    pub(super) fn replace(&mut self) -> bool {
        let targets = self.options.targets;
        let misreads_negation = targets.profiles().any(|target| !target.takes_as_false().is_empty());
        let is_misread_negation = |entry: &Entry| {
            misreads_negation
                && entry.query.is_negated()
                && entry.query.is_level_3()
                && entry.takes_fallbacks()
        };
        let mut replacements = Vec::new();
        if targets.contains(Profile::OldWebkit) {
            for (index, entry) in self.entries.iter().enumerate() {
                let wanted = entry.query.voids_list || is_misread_negation(entry);
                if let Some(replacement) = wanted.then(|| in_level_3(entry)).flatten() {
                    replacements.push((index, replacement));
                } else if wanted {
                    // The list is lost to that WebKit anyway, so no bound is stepped for its sake.
                    replacements.clear();
                    break;
                }
            }
        }
        if replacements.is_empty() {
            for (index, entry) in
                self.entries.iter().enumerate().filter(|(_, entry)| is_misread_negation(entry))
            {
                let texts = entry.branches.iter().map(|branch| exactly(&entry.query, branch));
                replacements.extend(read_back(entry, texts).map(|replacement| (index, replacement)));
            }
        }
        let has_replaced = !replacements.is_empty();
        let mut replacements = replacements.into_iter().peekable();
        for (index, entry) in std::mem::take(&mut self.entries).into_iter().enumerate() {
            match replacements.next_if(|(replaced, _)| *replaced == index) {
                Some((_, replacement)) => self.entries.extend(replacement),
                None => self.entries.push(entry),
            }
        }
        has_replaced
    }
}

/// The query as Level 3 branches in dppx, if it may be and can be replaced so.
pub fn in_level_3(entry: &Entry) -> Option<Vec<Entry>> {
    if !entry.takes_fallbacks() {
        return None;
    }
    let lowered = entry.branches.iter().map(|branch| Level3::of(&entry.query, branch).ok());
    let matching =
        lowered.filter(|query| query.as_ref().is_none_or(|query| !query.region.density.is_empty()));
    let replacement = read_back(entry, matching.map(|query| query?.print(Form::Dppx)))?;
    replacement.iter().all(|entry| !entry.query.voids_list).then_some(replacement)
}

/// `None` unless every branch has a text that can be read back.
fn read_back(entry: &Entry, texts: impl Iterator<Item = Option<String>>) -> Option<Vec<Entry>> {
    let mut distinct = Vec::new();
    for text in texts {
        distinct.extend(Some(text?).filter(|text| !distinct.contains(text)));
    }
    if distinct.is_empty() {
        distinct.push("not all".into());
    }
    let read = |text: &String| {
        Entry::printed(text, entry.slot, Origin::Replacement).filter(|entry| entry.query.fault.is_none())
    };
    distinct.iter().map(read).collect()
}
