//! What a stylesheet contains, for an editor to show.

mod images;
mod inspection;

pub use images::{Candidate, ImageChoice, ImageGroup};
pub use inspection::{InspectedBound, Inspection, Occurrence, OccurrenceRole, inspect_sheet};
