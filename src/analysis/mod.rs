//! What queries match: pure functions from trees to regions, and questions about regions.

mod branches;
mod common_ratios;
mod constraints;
mod coverage;
mod deciding_bounds;
mod meaning;
mod nesting;
mod ranks;
mod region;

pub use branches::{Branch, Term};
pub use common_ratios::CommonRatios;
pub use constraints::{Lengths, OTHER_MEDIUM, PRINT, SCREEN, region_of_term};
pub use coverage::{is_matched_by, missing_in, uncovered};
pub use deciding_bounds::{DecidingBound, TOLERANCE};
pub use meaning::{Meaning, Size, is_blank, is_implausible};
pub use nesting::{Alternative, Rule, Rules};
pub use ranks::Ranks;
pub use region::{Axis, Region};
