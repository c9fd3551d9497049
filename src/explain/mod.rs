//! Says which pixel ratios a list matches in each browser, before and after the rewrite.

mod conversions;
mod device;
mod explanation;
mod intervals;
mod reach;
mod survey;

pub use conversions::{Conversion, Printed};
pub use explanation::{Case, Explanation, Fallback, Group};
pub use intervals::{End, Interval};
pub use survey::explain_innermost;
