//! Adds exact fallbacks to `resolution` media queries, for the browsers that need them.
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
//! - Nothing prints the author's text anew. Every function returns [`Edit`]s, with byte offsets.
//! - No input is an error. What cannot be rewritten stays, with a [`Warning`] where one helps.
//! - Literals are exact rationals. Float32 only decides whether two bounds are the same to a browser.

mod browsers;
mod explain;
mod limits;
mod normal;
mod number;
mod outcome;
mod plan;
mod prelude;
mod print;
mod scan;
mod syntax;
mod warnings;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use browsers::{Form, Targets};
pub use explain::{Conversion, End, Explanation, Fallback, Group, Interval, Printed, explain};
pub use outcome::{Edit, Offsets, Outcome};
pub use plan::{Options, prefix_query};
pub use prelude::{AtRule, prefix_prelude};
pub use scan::{Control, Scanner, prefix_css};
pub use warnings::{Code, Warning};

/// A stretch of the input, in bytes.
type Span = std::ops::Range<usize>;
