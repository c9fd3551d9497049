//! Adds exact fallbacks to media queries and `image-set()`, for the browsers that need them, and lints them.
//!
//! ```
//! use resolution_prefixer::{Options, Targets, prefix_query};
//!
//! let options = Options::new(Targets::from_names(["safari 15"]));
//! let list = "(resolution >= 144dpi)";
//! assert_eq!(
//!     prefix_query(list, options).apply(list),
//!     "(-webkit-min-device-pixel-ratio: 1.5), (resolution >= 144dpi)"
//! );
//! ```
//!
//! # Conventions
//!
//! - A *density test* is a `resolution` or `device-pixel-ratio` feature in any spelling.
//! - A *site* is a place to look at: a list, the prelude of an `@import`, a `sizes` value or a declaration.
//! - Data flows one way: sites, syntax, analysis, then rewrite, lint or explain, and last printing.
//! - Nothing prints the author's text anew. Every function returns [`Edit`]s, with byte offsets.
//! - No input is an error. What cannot be rewritten stays, with a [`Warning`] where one helps.
//! - Literals are exact rationals. Float32 only decides whether two bounds are the same to a browser.

mod analysis;
mod api;
mod browsers;
mod edit;
mod explain;
mod images;
mod inspect;
mod limits;
mod lint;
mod lower;
mod memo;
mod number;
mod options;
mod outcome;
mod print;
mod problems;
mod rewrite;
mod sites;
mod syntax;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use api::{AtRule, Scanner, prefix_css, prefix_pieces, prefix_prelude, prefix_query, respell_pieces};
pub use api::{explain, explain_nested, inspect_pieces, lint_css, lint_pieces};
pub use browsers::Targets;
pub use edit::{Edit, Offsets};
pub use explain::{Case, Conversion, End, Explanation, Fallback, Group, Interval, Printed, Survey};
pub use inspect::{Breakpoint, Candidate, ImageChoice, ImageGroup, Inspection, Site, SiteRole};
pub use lint::{Finding, LintCode, Location, Pair};
pub use options::{Options, Settings};
pub use outcome::{Code, Outcome, Warning};
pub use rewrite::{Change, PieceOutcome, Step};
pub use sites::{Control, Piece, PieceKind, Syntax};
pub use syntax::Form;
