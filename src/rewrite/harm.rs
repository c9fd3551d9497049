//! What the targets make of a list as it stands, for messages.

use super::plan::{Context, Plan};
use crate::analysis::Meaning;
use crate::browsers::{Profile, Profiles, Targets};
use crate::problems::{Harm, Problem};

/// The targets whose answer does not depend on the screen.
#[derive(Clone, Copy, Default)]
pub struct Stuck {
    off: Profiles,
    on: Profiles,
}

impl Plan {
    pub(super) fn stuck_targets(&self) -> Stuck {
        let is_flat = self.meanings().all(|meaning| meaning.query.is_flat);
        let voiding = if is_flat { Profiles::default() } else { self.voiding_targets() };
        let may_match = |meaning: &Meaning, target: Profile| {
            meaning.readers.contains(target) || !meaning.matches_in(target).is_empty()
        };
        let off = self.targets().filter(|target| !self.meanings().any(|meaning| may_match(meaning, target)));
        let on = self.entries.iter().map(|entry| self.misreaders_of_negation(entry));
        let on = on.fold(Profiles::default(), Profiles::union);
        Stuck { off: off.union(voiding).without(on), on }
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
