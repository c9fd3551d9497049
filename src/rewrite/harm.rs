//! What the targets make of a list as it stands, for messages.

use super::entry::{Entry, Origin};
use super::plan::{Context, Plan};
use crate::analysis::{Meaning, Region, uncovered};
use crate::browsers::{Profile, Profiles, Targets};
use crate::problems::{Harm, Problem};

/// The targets whose answer does not depend on the screen.
#[derive(Clone, Copy, Default)]
pub struct Stuck {
    off: Profiles,
    on: Profiles,
}

fn same_screens(a: &[Region], b: &[Region]) -> bool {
    let is_within = |own: &[Region], other| own.iter().all(|one| uncovered(one, other, |_| true).is_none());
    is_within(a, b) && is_within(b, a)
}

impl Plan {
    /// The targets that get the list right, if a query of it may be replaced. They may need a fallback for the new one.
    pub(super) fn right_before_replacing(&self) -> Profiles {
        let modernize = self.settings.modernize;
        let may_be_replaced = |entry: &Entry| {
            modernize && entry.query().has_legacy_test() || !self.misreaders_of(entry).is_empty()
        };
        if !self.entries.iter().any(may_be_replaced) {
            return Profiles::default();
        }
        let matched_in = |profile| {
            let matches = self.meanings().flat_map(|meaning| meaning.matches_in(profile));
            Vec::from_iter(matches.map(|(_, region)| region))
        };
        let meant = match modernize {
            true => self.meanings().flat_map(|meaning| meaning.regions.clone()).collect(),
            false => matched_in(Profile::current()),
        };
        self.targets().without(self.voided_in()).filter(|target| same_screens(&matched_in(target), &meant))
    }

    pub(super) fn readers_of_modernized(&self) -> Profiles {
        let modernized = || self.entries.iter().filter(|entry| entry.origin == Origin::Modernized);
        self.targets().filter(|target| modernized().any(|entry| entry.meaning.readers.contains(target)))
    }

    /// The targets that ignore the whole list.
    fn voided_in(&self) -> Profiles {
        let is_flat = self.meanings().all(|meaning| meaning.query.is_flat);
        if is_flat { Profiles::default() } else { self.voiding_targets() }
    }

    pub(super) fn stuck_targets(&self) -> Stuck {
        let may_match = |meaning: &Meaning, target: Profile| {
            meaning.readers.contains(target) || !meaning.matches_in(target).is_empty()
        };
        let off = self.targets().filter(|target| !self.meanings().any(|meaning| may_match(meaning, target)));
        let on = self.entries.iter().map(|entry| self.misreaders_of_negation(entry));
        let on = on.fold(Profiles::default(), Profiles::union);
        Stuck { off: off.union(self.voided_in()).without(on), on }
    }

    pub(super) fn harm(&self, stuck: Stuck, wrong_in: Profiles) -> Harm {
        match self.context {
            Context::Sizes => Harm::WrongSize,
            _ if wrong_in.without(stuck.on).is_empty() => Harm::AlwaysApplies,
            _ if wrong_in.without(stuck.off).is_empty() => Harm::NeverApplies,
            _ => Harm::WrongScreens,
        }
    }

    /// Warns that each set of targets is left without a fallback.
    pub(super) fn refuse(&mut self, refusals: Vec<(Problem, Profiles)>) {
        if refusals.is_empty() {
            return;
        }
        let stuck = self.stuck_targets();
        for (problem, wrong_in) in refusals {
            let harm = self.harm(stuck, wrong_in);
            self.problems.push(problem.seen_as(harm, Targets::of_profiles(wrong_in), &self.settings));
        }
    }
}
