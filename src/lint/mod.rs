//! Finds what is wrong with the queries of a stylesheet or a page. `docs/codes.md` has an example of each code.

mod density_gap;
mod density_mismatch;
mod fallbacks;
mod hidden;
mod legacy;
mod never;
mod shadowed;
mod sheet;
mod sizes;
mod spelling;
mod srcset;

pub use sheet::lint_sheet;
