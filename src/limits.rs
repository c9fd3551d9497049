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
/// A stylesheet may grow by this many bytes, and by [`GROWTH_FACTOR`] times its length.
pub const FREE_GROWTH: usize = 4 << 20;
pub const GROWTH_FACTOR: usize = 8;
pub const MAX_GROWTH: usize = 256 << 20;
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
}
