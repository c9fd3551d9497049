//! What a browser does with the rules around a query: which it skips, and which declaration wins.

mod declaration;
mod overrides;
mod reach;
mod selector;
mod support;
mod validity;
mod value;
mod wrappers;

pub use overrides::{Override, overrides};
pub use reach::includes;
pub use support::main_profiles;
pub use value::Value;
pub use wrappers::{skips, unsupported_css};
