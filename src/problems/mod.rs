//! What the rewrite and the lint both have to say about a query. Each message says what to write instead.

mod mistakes;
mod problem;
mod refusals;

pub use mistakes::{mistakes_in, unknown_name};
pub use problem::{Problem, quote, quote_advice};
