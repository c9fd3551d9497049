//! What each engine learned in each version. A profile is one line of this history.

use super::profile::{Facts, Traits};
use crate::syntax::Spelling as S;
use std::sync::LazyLock;

pub type Version = (u16, u16);

/// Later than any release: the browser whose answer must not change.
pub const NEWEST: Version = (u16::MAX, 0);

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    /// By Chrome's versions.
    Blink,
    /// By Firefox's.
    Gecko,
    /// By Safari's.
    Webkit,
    /// Opera to 12.0.
    Presto,
    /// Opera 12.1, which is counted on for neither the `-o-` ratio nor Presto's quirks.
    LastPresto,
    /// Internet Explorer, and Opera Mini, which reads the same.
    Trident,
}

enum Change {
    Reads(S),
    TakesAsFalse(S),
    Gains(Traits),
    Loses(Traits),
}

use Change::*;
use Engine::*;

const OLD_WEBKIT: Traits =
    Traits::VOIDS_LISTS.union(Traits::WHOLE_PIXELS).union(Traits::ONE_TEST_IN_SIZES).union(Traits::ROOT_REM);

/// Each engine's versions are in order, and each has all that the one before it had.
const HISTORY: &[(Engine, Version, &[Change])] = &[
    (Blink, (0, 0), &[Reads(S::WEBKIT), Gains(OLD_WEBKIT)]),
    (
        Blink,
        (29, 0),
        &[
            Reads(S::DPI),
            Reads(S::DPPX),
            Loses(OLD_WEBKIT),
            Gains(Traits::ONLY_CALC_IN_SIZES),
            Gains(Traits::MERGES_TESTS),
        ],
    ),
    (Blink, (43, 0), &[Reads(S::EXPONENT)]),
    (Blink, (66, 0), &[Reads(S::CALC)]),
    (Blink, (68, 0), &[Reads(S::X)]),
    (Blink, (79, 0), &[Reads(S::MIN_MAX), Loses(Traits::ONLY_CALC_IN_SIZES)]),
    (Blink, (99, 0), &[Gains(Traits::IMPORT_LAYER)]),
    (Blink, (104, 0), &[Reads(S::LEVEL_4), Reads(S::UNKNOWN_TEST), Loses(Traits::MERGES_TESTS)]),
    (Blink, (108, 0), &[Reads(S::MIXED_UNITS)]),
    (Blink, (112, 0), &[Reads(S::UNKNOWN_FIRST_UNDER_NOT), Reads(S::NUMBER_RATIO), Reads(S::OUT_OF_RANGE)]),
    (Blink, (118, 0), &[Reads(S::RESOLUTION_MATH)]),
    (Blink, (122, 0), &[Gains(Traits::IMPORT_SUPPORTS)]),
    (Blink, (156, 0), &[Reads(S::NEWER_MATH), Reads(S::ODD_RATIO)]),
    (Gecko, (0, 0), &[Reads(S::MOZ)]),
    (Gecko, (16, 0), &[Reads(S::DPI), Reads(S::DPPX)]),
    (Gecko, (29, 0), &[Reads(S::EXPONENT), Gains(Traits::ONLY_CALC_IN_SIZES)]),
    (Gecko, (59, 0), &[Reads(S::CALC), Reads(S::MIXED_UNITS)]),
    (Gecko, (62, 0), &[Reads(S::X)]),
    (Gecko, (63, 0), &[Reads(S::WEBKIT), Reads(S::NAME_FIRST_RANGE)]),
    (Gecko, (64, 0), &[Reads(S::LOGIC)]),
    (Gecko, (75, 0), &[Reads(S::MIN_MAX), Loses(Traits::ONLY_CALC_IN_SIZES)]),
    (Gecko, (78, 0), &[Reads(S::NUMBER_RATIO)]),
    (Gecko, (97, 0), &[Gains(Traits::IMPORT_LAYER)]),
    (Gecko, (102, 0), &[Reads(S::VALUE_FIRST_RANGE), Reads(S::ODD_RATIO)]),
    (Gecko, (110, 0), &[Reads(S::UNKNOWN_TEST), Reads(S::UNKNOWN_FIRST_UNDER_NOT)]),
    (Gecko, (115, 0), &[Reads(S::OUT_OF_RANGE), Reads(S::RESOLUTION_MATH), Gains(Traits::IMPORT_SUPPORTS)]),
    (Gecko, (153, 0), &[Reads(S::NEWER_MATH)]),
    (Webkit, (0, 0), &[Reads(S::WEBKIT), Gains(OLD_WEBKIT), Gains(Traits::ONLY_CALC_IN_SIZES)]),
    (
        Webkit,
        (10, 1),
        &[
            Reads(S::EXPONENT),
            Loses(Traits::VOIDS_LISTS),
            Loses(Traits::ONE_TEST_IN_SIZES),
            TakesAsFalse(S::DPI),
            TakesAsFalse(S::DPPX),
        ],
    ),
    (Webkit, (12, 0), &[Reads(S::CALC), Reads(S::MIXED_UNITS)]),
    (Webkit, (14, 0), &[Reads(S::MIN_MAX)]),
    (Webkit, (15, 4), &[Gains(Traits::IMPORT_LAYER)]),
    (Webkit, (16, 0), &[Reads(S::UNITS), Loses(Traits::WHOLE_PIXELS), Loses(Traits::ROOT_REM)]),
    (
        Webkit,
        (16, 4),
        &[
            Reads(S::LEVEL_4),
            Reads(S::UNKNOWN_TEST),
            Reads(S::UNKNOWN_FIRST_UNDER_NOT),
            Reads(S::NUMBER_RATIO),
        ],
    ),
    (Webkit, (17, 5), &[Gains(Traits::IMPORT_SUPPORTS)]),
    (
        Webkit,
        (26, 0),
        &[Reads(S::OUT_OF_RANGE), Reads(S::RESOLUTION_MATH), Reads(S::NEWER_MATH), Reads(S::ODD_RATIO)],
    ),
    (Webkit, (26, 4), &[Loses(Traits::ONLY_CALC_IN_SIZES)]),
    (
        Presto,
        (0, 0),
        &[
            Reads(S::OPERA),
            TakesAsFalse(S::WEBKIT),
            TakesAsFalse(S::MOZ),
            TakesAsFalse(S::UNITS),
            TakesAsFalse(S::MISSPELLED),
        ],
    ),
    (LastPresto, (0, 0), &[Reads(S::DPI), Reads(S::DPPX)]),
    (Trident, (0, 0), &[Reads(S::DPI)]),
];

/// The facts at each line of the history.
pub static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for lines in HISTORY.chunk_by(|a, b| a.0 == b.0) {
        let mut facts = Facts::NONE;
        for (_, _, changes) in lines {
            for change in *changes {
                match *change {
                    Reads(spelling) => facts.reads |= spelling,
                    TakesAsFalse(spelling) => facts.takes_as_false |= spelling,
                    Gains(traits) => facts.traits |= traits,
                    Loses(traits) => facts.traits -= traits,
                }
            }
            facts.takes_as_false -= facts.reads;
            all.push(facts);
        }
    }
    all
});

/// The line of the history that a version is on.
pub fn line_of(engine: Engine, version: Version) -> usize {
    HISTORY.iter().rposition(|&(other, since, _)| other == engine && since <= version).unwrap_or_default()
}
