//! The spellings that some browsers read and others do not.

use serde::Serialize;

bitflags::bitflags! {
    /// What a query uses, or what a browser reads.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Spelling: u32 {
        const WEBKIT = 1;
        const MOZ = 1 << 1;
        const OPERA = 1 << 2;
        const DPI = 1 << 3;
        /// dppx and dpcm.
        const DPPX = 1 << 4;
        const X = 1 << 5;
        /// `0dppx` and `-1px`, which Level 3 forbids.
        const OUT_OF_RANGE = 1 << 6;
        /// `calc(1x + 48dpi)`
        const RESOLUTION_MATH = 1 << 7;
        /// `calc(600px + 1px)`, `calc(3 / 2)`
        const CALC = 1 << 8;
        /// `calc(40em + 1px)`
        const MIXED_UNITS = 1 << 9;
        /// `min()`, `max()` and `clamp()` of lengths or numbers.
        const MIN_MAX = 1 << 10;
        /// Any other math function, and keywords such as `pi`.
        const NEWER_MATH = 1 << 11;
        /// `(min-aspect-ratio: 1.5)`
        const NUMBER_RATIO = 1 << 12;
        /// `(resolution >= 2x)`
        const NAME_FIRST_RANGE = 1 << 13;
        /// `(2x <= resolution)` and `(1x < resolution < 2x)`
        const VALUE_FIRST_RANGE = 1 << 14;
        /// `or`, nested parentheses and `not (…)`.
        const LOGIC = 1 << 15;
        /// A query that can match although one of its tests is unknown: `(color) or (foo)`.
        const UNKNOWN_TEST = 1 << 16;
        /// `not ((foo) or (color))`
        const UNKNOWN_FIRST_UNDER_NOT = 1 << 17;
        /// A density test that no browser ever read.
        const MISSPELLED = 1 << 18;
        /// `6e2px`
        const EXPONENT = 1 << 19;
        /// A ratio with a zero or a function in it.
        const ODD_RATIO = 1 << 20;

        const PREFIXES = Self::WEBKIT.bits() | Self::MOZ.bits() | Self::OPERA.bits();
        const UNITS = Self::DPI.bits() | Self::DPPX.bits() | Self::X.bits();
        const MATH = Self::RESOLUTION_MATH.bits() | Self::CALC.bits() | Self::MIXED_UNITS.bits()
            | Self::MIN_MAX.bits() | Self::NEWER_MATH.bits();
        const RANGE = Self::NAME_FIRST_RANGE.bits() | Self::VALUE_FIRST_RANGE.bits();
        const LEVEL_4 = Self::RANGE.bits() | Self::LOGIC.bits();
    }
}

/// A way to spell a density test in Media Queries Level 3, in the order in which fallbacks are written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

    pub(crate) fn spelling(self) -> Spelling {
        match self {
            Form::Webkit => Spelling::WEBKIT,
            Form::Moz => Spelling::MOZ,
            Form::O => Spelling::OPERA,
            Form::Dpi => Spelling::DPI,
            Form::Dppx => Spelling::DPPX,
        }
    }

    /// The form of a density test that uses `spelling`. `x` and math count as dppx.
    pub(crate) fn of(spelling: Spelling) -> Form {
        Form::ALL.into_iter().find(|form| spelling.contains(form.spelling())).unwrap_or(Form::Dppx)
    }

    /// What a ratio of 1 is printed as.
    pub(crate) fn scale(self) -> u32 {
        if self == Form::Dpi { 96 } else { 1 }
    }
}
