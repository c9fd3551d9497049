//! The pixel ratios of common screens and display settings.

use super::ranks::Ranks;

const RATIOS: [f32; 11] = [1.0, 1.25, 1.5, 1.75, 2.0, 2.25, 2.5, 2.625, 2.75, 3.0, 3.5];

/// A set of them, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CommonRatios(u16);

impl CommonRatios {
    pub fn within(ranks: Ranks) -> CommonRatios {
        CommonRatios(RATIOS.iter().rev().fold(0, |bits, &ratio| bits << 1 | u16::from(ranks.contains(ratio))))
    }

    pub fn union(self, other: CommonRatios) -> CommonRatios {
        CommonRatios(self.0 | other.0)
    }

    pub fn without(self, other: CommonRatios) -> CommonRatios {
        CommonRatios(self.0 & !other.0)
    }

    /// The lowest.
    pub fn first(self) -> Option<f32> {
        RATIOS.get(self.0.trailing_zeros() as usize).copied()
    }
}
