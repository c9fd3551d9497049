//! Makes new query trees out of the author's. Nothing here prints.

mod density;
mod in_place;
mod level_3;
mod measure;

pub use in_place::{is_cut, modernized, on_whole_pixels, respelled, with_amount};
pub use level_3::{Audience, hidden_from_old_webkit, in_level_3, in_range_syntax, never};
pub use measure::without_rem;
