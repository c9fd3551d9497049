//! Exact numbers: how they are read, rounded and printed.

mod decimal;
mod exact;
mod fraction;
mod literal;

pub use decimal::{Side, decimal, is_printable, rounded, step_inside, survives_minifying, terminates};
pub use exact::{Exact, Rank, float, float_of, of_float, rank, rank_of, ratio, scaled};
pub use fraction::{exact_text, fraction, with_small_terms};
pub use literal::read_literal;
