//! Decides what each occurrence becomes. `docs/rules.md` has the rules.

mod add;
mod edits;
mod entry;
mod fractions;
mod gaps;
mod harm;
mod holes;
mod image;
mod import;
mod minifier;
mod modernize;
mod occurrence;
mod plan;
mod remove;
mod replace;
mod report;
mod result;
mod sheet;
mod style_query;
mod unfixable;

pub use entry::Origin;
pub use gaps::{closing_edits, is_hair_from_whole, just_over, just_under};
pub use image::rewrite_images;
pub use minifier::respell_for_minifier;
pub use occurrence::rewrite_occurrence;
pub use plan::{Context, Plan};
pub use report::outcomes_by_piece;
pub use result::Rewrite;
pub use sheet::rewrite_occurrences;
