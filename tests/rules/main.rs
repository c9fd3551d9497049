//! The rules of `docs/rules.md` and `docs/codes.md`, an example a line.

mod density;
mod every_query;
mod gaps;
mod images;
mod lint;
mod shadowed;
mod stylesheets;
mod support;
