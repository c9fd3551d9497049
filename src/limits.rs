//! The sizes past which input stays as written, so that none can hang or trap.

pub const MAX_DEPTH: usize = 32;
/// In a list that has to change. Our own output may have more.
pub const MAX_QUERIES: usize = 1000;
/// From one query.
pub const MAX_BRANCHES: usize = 64;
/// In one list, before and after the rewrite. Branches are compared in pairs.
pub const MAX_LIST_BRANCHES: usize = 4096;
/// In all the branches of one list, before and after the rewrite.
pub const MAX_LIST_TERMS: usize = 100_000;
/// The bytes that the new queries of one list may copy.
pub const MAX_LIST_GROWTH: usize = 1 << 20;
/// Zeros at either end do not count.
pub const MAX_DIGITS: usize = 64;
pub const MAX_EXPONENT: u32 = 64;
/// The size of a numerator or denominator while a math function is folded: several literals at the limit.
pub const MAX_FOLDED_BITS: u64 = 2048;

/// The limit that an input went past.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Depth,
    Queries,
    Branches,
    Number,
    ListSize,
    Growth,
    SheetSize,
}

/// What a stylesheet may still use of something. Each occurrence earns more by its length, so real input never runs out,
/// and input that blows up is refused after its first few hundred rules.
pub struct Allowance {
    left: usize,
    per_byte: usize,
    /// What all occurrences together may still earn.
    unearned: usize,
}

pub const GROWTH_FACTOR: usize = 24;

impl Allowance {
    /// The bytes of fallbacks.
    pub const GROWTH: Allowance = Allowance { left: 2 << 20, per_byte: GROWTH_FACTOR, unearned: 62 << 20 };
    /// The tests in all the branches of all rules, those of their parents included.
    pub const TESTS: Allowance = Allowance { left: 200_000, per_byte: 1, unearned: usize::MAX };

    /// Says whether an occurrence of `length` bytes may use `amount`.
    pub fn spend(&mut self, amount: usize, length: usize) -> bool {
        let earned = length.saturating_mul(self.per_byte).min(self.unearned);
        self.unearned -= earned;
        let Some(left) = (self.left + earned).checked_sub(amount) else { return false };
        self.left = left;
        true
    }
}
