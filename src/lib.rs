//! Adds exact fallbacks to media queries and `image-set()`, for the browsers that need them, and lints them.
//!
//! ```
//! use resolution_prefixer::{Settings, prefix_query};
//!
//! let settings = Settings::new(["safari 15"]);
//! let list = "(resolution >= 144dpi)";
//! assert_eq!(
//!     prefix_query(list, &settings).apply(list),
//!     "(-webkit-min-device-pixel-ratio: 1.5), (resolution >= 144dpi)"
//! );
//! ```
//!
//! # Conventions
//!
//! - A *density test* is a `resolution` or `device-pixel-ratio` feature in any spelling.
//! - An *occurrence* is a place to look at: a list, the prelude of an `@import`, a `sizes` value or a declaration.
//! - Data flows one way: occurrences, syntax, analysis, then rewrite, lint or explain, and last printing.
//! - Nothing prints the author's text anew. Every function returns [`Edit`]s, with byte offsets.
//! - No input is an error. What cannot be rewritten stays, with a [`Diagnostic`] where one helps.
//! - Literals are exact rationals. Float32 only decides whether two bounds are the same to a browser.

mod analysis;
mod api;
mod browsers;
mod cascade;
mod code;
mod diagnostic;
mod edit;
mod explain;
mod images;
mod inspect;
mod judge;
mod limits;
mod lint;
mod lower;
mod memo;
mod number;
mod occurrences;
mod outcome;
mod print;
mod problems;
mod rewrite;
mod settings;
mod sheet;
mod srcset;
mod syntax;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use api::{Purpose, Scanner, explain, judge_css, lint_css, prefix_css, prefix_query};
pub use browsers::{Targets, name_browsers};
pub use code::{Code, LintRule, RULES};
pub use diagnostic::{Diagnostic, Fix, Pair, Place};
pub use edit::{Edit, Offsets};
pub use explain::{Case, Conversion, End, Explanation, Fallback, Group, Interval, Printed};
pub use inspect::{
    Candidate, ImageChoice, ImageGroup, InspectedBound, Inspection, Occurrence, OccurrenceRole,
};
pub use judge::{
    Bound, ContainerName, CustomMedia, Facts, Judge, LooseText, Role, ScriptNumber, Selector, SizeTest, Use,
    Verdict,
};
pub use occurrences::{Control, Effect, Piece, PieceKind, Syntax};
pub use outcome::{Change, Outcome, Step};
pub use settings::{Breakpoint, Extent, Settings};
pub use sheet::Sheet;
pub use srcset::{Offer, Sample, Screen, choose_candidate, fit_sizes, offered_candidates, size_on};
pub use syntax::{Comparison, Form};
