//! The pixel ratios of common screens and display settings.

use super::ranks::Ranks;
use crate::number::{Exact, ratio, scaled};

/// In thousandths.
const RATIOS: [u16; 11] = [1000, 1250, 1500, 1750, 2000, 2250, 2500, 2625, 2750, 3000, 3500];

/// A set of them, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CommonRatios(u16);

impl CommonRatios {
    pub fn within(ranks: Ranks) -> CommonRatios {
        CommonRatios(
            RATIOS
                .iter()
                .rev()
                .fold(0, |bits, &ratio| bits << 1 | u16::from(ranks.contains(f32::from(ratio) / 1000.0))),
        )
    }

    pub fn union(self, other: CommonRatios) -> CommonRatios {
        CommonRatios(self.0 | other.0)
    }

    pub fn without(self, other: CommonRatios) -> CommonRatios {
        CommonRatios(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn lowest(self) -> Option<Exact> {
        RATIOS
            .get(self.0.trailing_zeros() as usize)
            .map(|&thousandths| scaled(&ratio(1, 1), thousandths.into(), 1000))
    }
}
