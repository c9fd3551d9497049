//! The units whose values can be compared and stepped.

use crate::number::{Exact, ratio};

#[derive(PartialEq)]
pub struct Unit {
    pub name: &'static str,
    /// As fractions.
    pixels: (i32, i32),
    step: (i32, i32),
}

pub static PX: Unit = Unit { name: "px", pixels: (1, 1), step: (1, 50) };

static EM: Unit = Unit { name: "em", pixels: (16, 1), step: (1, 500) };
static REM: Unit = Unit { name: "rem", ..EM };

/// For integers and ratios.
pub static NO_UNIT: Unit = Unit { name: "", pixels: (1, 1), step: (1, 1) };

/// Chromium takes lengths less than 1/64px apart as equal, so each step is just wider than that: in `em`, for any
/// default font size from 9px.
static LENGTH_UNITS: [&Unit; 8] = [
    &PX,
    &EM,
    &REM,
    &Unit { name: "pt", pixels: (4, 3), step: (3, 200) },
    &Unit { name: "pc", pixels: (16, 1), step: (1, 800) },
    &Unit { name: "in", pixels: (96, 1), step: (1, 5000) },
    &Unit { name: "cm", pixels: (4800, 127), step: (1, 2000) },
    &Unit { name: "mm", pixels: (480, 127), step: (1, 200) },
];

impl Unit {
    pub fn of_length(name: &str) -> Option<&'static Unit> {
        LENGTH_UNITS.into_iter().find(|unit| unit.name.eq_ignore_ascii_case(name))
    }

    /// `em` for `rem`, as in a media query both are the default font size.
    pub fn without_root(&'static self) -> &'static Unit {
        if *self == REM { &EM } else { self }
    }

    /// Its length in px, with 1em = 16px.
    pub fn pixels(&self) -> Exact {
        ratio(self.pixels.0, self.pixels.1)
    }

    /// How far a strict bound moves to become an inclusive one.
    pub fn step(&self) -> Exact {
        ratio(self.step.0, self.step.1)
    }
}
