//! What browsers read. Versions that behave alike share a [`Profile`]; `docs/browsers.md` has the sources.

mod versions;

use serde::Serialize;

bitflags::bitflags! {
    /// Spellings and syntax that some browsers read and others do not.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Abilities: u16 {
        const WEBKIT = 1;
        const MOZ = 1 << 1;
        const OPERA = 1 << 2;
        const DPI = 1 << 3;
        /// dppx and dpcm.
        const DPPX = 1 << 4;
        const X = 1 << 5;
        /// A math function in a density test.
        const MATH = 1 << 6;
        /// `(resolution >= 2x)`
        const NAME_FIRST_RANGE = 1 << 7;
        /// `(2x <= resolution)` and `(1x < resolution < 2x)`
        const VALUE_FIRST_RANGE = 1 << 8;
        /// `or`, nested parentheses and `not (…)`.
        const LOGIC = 1 << 9;
        /// A spelling that no browser ever read.
        const MISSPELLED = 1 << 10;

        const UNITS = Self::DPI.bits() | Self::DPPX.bits() | Self::X.bits();
        const LEVEL_4 = Self::NAME_FIRST_RANGE.bits() | Self::VALUE_FIRST_RANGE.bits() | Self::LOGIC.bits();
    }
}

/// A way to spell a density test in Media Queries Level 3, in the order in which fallbacks are written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// `(-webkit-min-device-pixel-ratio: 1.5)`
    Webkit,
    /// `(min--moz-device-pixel-ratio: 1.5)`
    Moz,
    /// `(-o-min-device-pixel-ratio: 3/2)`
    O,
    /// `(min-resolution: 144dpi)`
    Dpi,
    /// `(min-resolution: 1.5dppx)`
    Dppx,
}

impl Form {
    pub(crate) const ALL: [Form; 5] = [Form::Webkit, Form::Moz, Form::O, Form::Dpi, Form::Dppx];

    pub(crate) fn needs(self) -> Abilities {
        match self {
            Form::Webkit => Abilities::WEBKIT,
            Form::Moz => Abilities::MOZ,
            Form::O => Abilities::OPERA,
            Form::Dpi => Abilities::DPI,
            Form::Dppx => Abilities::DPPX,
        }
    }
}

/// Browser versions that answer every density query alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    OldWebkit,
    Safari10,
    Firefox4,
    Presto,
    InternetExplorer,
    Opera12_1,
    Chrome29,
    Chrome68,
    Chrome104,
    Firefox16,
    Firefox62,
    Firefox63,
    Firefox64,
    Firefox102,
    /// The browsers whose answers must not change. They read math functions, which no target is taken to.
    Current,
    CurrentFirefox,
}

use Abilities as A;
use Profile::*;

impl Profile {
    const ALL: [Profile; 16] = [
        OldWebkit,
        Safari10,
        Firefox4,
        Presto,
        InternetExplorer,
        Opera12_1,
        Chrome29,
        Chrome68,
        Chrome104,
        Firefox16,
        Firefox62,
        Firefox63,
        Firefox64,
        Firefox102,
        Current,
        CurrentFirefox,
    ];

    pub fn reads(self) -> Abilities {
        match self {
            OldWebkit | Safari10 => A::WEBKIT,
            Firefox4 => A::MOZ,
            Presto => A::OPERA,
            InternetExplorer => A::DPI,
            Opera12_1 => A::DPI | A::DPPX,
            Chrome29 => A::WEBKIT | A::DPI | A::DPPX,
            Chrome68 => A::WEBKIT | A::UNITS,
            Chrome104 => A::WEBKIT | A::UNITS | A::LEVEL_4,
            Firefox16 => A::MOZ | A::DPI | A::DPPX,
            Firefox62 => A::MOZ | A::UNITS,
            Firefox63 => A::MOZ | A::WEBKIT | A::UNITS | A::NAME_FIRST_RANGE,
            Firefox64 => A::MOZ | A::WEBKIT | A::UNITS | A::NAME_FIRST_RANGE | A::LOGIC,
            Firefox102 => A::MOZ | A::WEBKIT | A::UNITS | A::LEVEL_4,
            Current => A::WEBKIT | A::UNITS | A::LEVEL_4 | A::MATH,
            CurrentFirefox => A::MOZ | A::WEBKIT | A::UNITS | A::LEVEL_4 | A::MATH,
        }
    }

    /// The density tests that it lacks but parses, and takes as false. Their negation always matches.
    pub fn takes_as_false(self) -> Abilities {
        match self {
            Safari10 => A::DPI | A::DPPX,
            Presto => A::WEBKIT | A::MOZ | A::UNITS | A::MISSPELLED,
            _ => A::empty(),
        }
    }

    pub fn form(self) -> Form {
        match self {
            OldWebkit | Safari10 => Form::Webkit,
            Firefox4 => Form::Moz,
            Presto => Form::O,
            InternetExplorer => Form::Dpi,
            _ => Form::Dppx,
        }
    }
}

/// The browsers to write for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Targets(pub(crate) u32);

impl Targets {
    pub(crate) const CURRENT: Targets = Targets(1 << Current as u32 | 1 << CurrentFirefox as u32);

    /// Takes names as Browserslist returns them, such as `ios_saf 15.2-15.3`.
    pub fn from_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        names.into_iter().filter_map(Profile::of).collect()
    }

    /// Every profile that has all of `needs`.
    pub(crate) fn reading(needs: Abilities) -> Self {
        Profile::ALL.into_iter().filter(|profile| profile.reads().contains(needs)).collect()
    }

    pub(crate) fn profiles(self) -> impl Iterator<Item = Profile> {
        Profile::ALL.into_iter().filter(move |&profile| self.contains(profile))
    }

    pub(crate) fn contains(self, profile: Profile) -> bool {
        self.0 & 1 << profile as u32 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn union(self, other: Targets) -> Self {
        Targets(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Targets) -> Self {
        Targets(self.0 & !other.0)
    }

    pub(crate) fn filter(self, mut keep: impl FnMut(Profile) -> bool) -> Self {
        self.profiles().filter(|&profile| keep(profile)).collect()
    }
}

impl FromIterator<Profile> for Targets {
    fn from_iter<I: IntoIterator<Item = Profile>>(profiles: I) -> Self {
        Targets(profiles.into_iter().fold(0, |bits, profile| bits | 1 << profile as u32))
    }
}
