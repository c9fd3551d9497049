//! The sizes past which a query stays as written, so that no input can hang or trap.

pub const MAX_DEPTH: usize = 32;
pub const MAX_QUERIES: usize = 1000;
pub const MAX_BRANCHES: usize = 64;
pub const MAX_DIGITS: usize = 64;
pub const MAX_EXPONENT: u32 = 64;
/// The size of a numerator or denominator while a math function is folded: several literals at the limit.
pub const MAX_FOLDED_BITS: u64 = 2048;
/// The search for queries that cover each other gets this many steps, and some more for each question.
pub const SEARCH_STEPS: u64 = 30_000_000;
pub const SEARCH_STEPS_PER_QUESTION: u64 = 1000;

/// The limit that an input went past.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Depth,
    Queries,
    Branches,
    Number,
    Search,
}
