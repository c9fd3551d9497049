//! Sets of browsers. Versions that behave alike share a profile, so a set is a word of bits.

use super::history::{Engine, FACTS, NEWEST, line_of};
use super::images::ImageProfile;
use super::names::engine_of;
use super::profile::{Facts, Traits};
use crate::syntax::{Form, Spelling};

/// Browser versions that answer every media query alike.
#[derive(Clone, Copy, PartialEq)]
pub struct Profile(u32);

impl Profile {
    /// `None` for a target without media queries.
    pub fn of(name: &str) -> Option<Profile> {
        engine_of(name).map(|(engine, version)| Profile(line_of(engine, version) as u32))
    }

    /// The browser whose answer every target is to give.
    pub fn current() -> Profile {
        Profile(line_of(Engine::Blink, NEWEST) as u32)
    }

    /// It also reads the `-moz-` ratio.
    pub fn current_firefox() -> Profile {
        Profile(line_of(Engine::Gecko, NEWEST) as u32)
    }

    fn facts(self) -> Facts {
        FACTS[self.0 as usize]
    }

    pub fn spellings(self) -> Spelling {
        self.facts().reads
    }

    pub fn reads(self, uses: Spelling) -> bool {
        self.spellings().contains(uses)
    }

    pub fn takes_as_false(self) -> Spelling {
        self.facts().takes_as_false
    }

    /// Whether, under `not`, it passes over a test that it cannot read if another follows.
    pub fn forgets_unknown(self) -> bool {
        self.reads(Spelling::UNKNOWN_TEST) && !self.reads(Spelling::UNKNOWN_FIRST_UNDER_NOT)
    }

    pub fn has(self, traits: Traits) -> bool {
        self.facts().traits.contains(traits)
    }

    pub fn form(self) -> Form {
        self.facts().form()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Profiles(u64);

fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl Profiles {
    /// The browsers whose answers must not change.
    pub fn current() -> Profiles {
        [Profile::current(), Profile::current_firefox()].into_iter().collect()
    }

    /// Every profile that reads all of `uses`.
    pub fn reading(uses: Spelling) -> Profiles {
        Profiles(FACTS.iter().rev().fold(0, |bits, facts| bits << 1 | u64::from(facts.reads.contains(uses))))
    }

    pub fn iter(self) -> impl Iterator<Item = Profile> {
        set_bits(self.0).map(Profile)
    }

    pub fn contains(self, profile: Profile) -> bool {
        self.0 & 1 << profile.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Profiles) -> Profiles {
        Profiles(self.0 | other.0)
    }

    pub fn without(self, other: Profiles) -> Profiles {
        Profiles(self.0 & !other.0)
    }

    pub fn filter(self, mut keep: impl FnMut(Profile) -> bool) -> Profiles {
        self.iter().filter(|&profile| keep(profile)).collect()
    }

    /// What all of them read.
    pub fn common_spellings(self) -> Spelling {
        self.iter().fold(Spelling::all(), |common, profile| common & profile.spellings())
    }

    /// Those that have these traits.
    pub fn with(self, traits: Traits) -> Profiles {
        self.filter(|profile| profile.has(traits))
    }
}

impl From<Profile> for Profiles {
    fn from(profile: Profile) -> Profiles {
        Profiles(1 << profile.0)
    }
}

impl FromIterator<Profile> for Profiles {
    fn from_iter<I: IntoIterator<Item = Profile>>(profiles: I) -> Profiles {
        profiles.into_iter().map(Profiles::from).fold(Profiles::default(), Profiles::union)
    }
}

/// The browsers to write for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Targets {
    pub(crate) profiles: Profiles,
    images: u64,
}

impl Targets {
    /// Takes names as Browserslist returns them, such as `ios_saf 15.2-15.3`.
    pub fn from_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut targets = Targets::default();
        for name in names {
            targets.profiles = targets.profiles.union(Profile::of(name).into_iter().collect());
            targets.images |= ImageProfile::of(name).map_or(0, |profile| 1 << profile.index());
        }
        targets
    }

    pub(crate) fn of_profiles(profiles: Profiles) -> Targets {
        Targets { profiles, images: 0 }
    }

    pub(crate) fn of_image_profiles(profiles: &[ImageProfile]) -> Targets {
        let images = profiles.iter().fold(0, |bits, profile| bits | 1 << profile.index());
        Targets { profiles: Profiles::default(), images }
    }

    pub(crate) fn image_profiles(self) -> impl Iterator<Item = ImageProfile> {
        set_bits(self.images).map(ImageProfile::from_index)
    }

    pub(crate) fn union(self, other: Targets) -> Targets {
        Targets { profiles: self.profiles.union(other.profiles), images: self.images | other.images }
    }

    /// Whether a browser is in both.
    pub(crate) fn meets(self, other: Targets) -> bool {
        self.profiles.0 & other.profiles.0 != 0 || self.images & other.images != 0
    }
}
