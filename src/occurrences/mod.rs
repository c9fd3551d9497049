//! Finds where lists, `sizes` values and `image-set()` declarations stand, in a stylesheet or in what a host found.

mod attributes;
mod collector;
mod content;
mod control;
mod indented;
mod line_comments;
mod numbers;
mod occurrence;
mod pieces;
mod plain_block;
mod reader;
mod recorder;
mod scope;
mod selectors;
mod statement;
mod styles;

pub use attributes::Attribute;
#[cfg(test)]
pub use collector::IMAGE_WORD;
pub use collector::{Collector, Wanted, may_take_image};
pub use content::Content;
pub use control::Control;
#[cfg(test)]
pub use control::SENTINEL;
pub use occurrence::{Occurrence, OccurrenceKind, Occurrences, Syntax, Wrappers};
pub use pieces::{Piece, PieceKind, collect};
pub use reader::Reader;
pub use scope::State;
pub use selectors::{contains_variable, split_selectors};
pub use statement::is_name_byte;
pub use styles::{Conditional, Effect, StyleDeclaration, StyleRule, Styles};
