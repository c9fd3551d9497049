//! What the rewrite and the lint both have to say about a query. Each message says what to write instead.

mod harm;
mod invalid;
mod mistakes;
mod problem;
mod refusals;

pub use harm::Harm;
pub use mistakes::{is_about_opera, mistakes_in, unknown_name};
pub use problem::{Problem, quote, quote_advice};
