//! The rules of `docs/rules.md` and `docs/codes.md`, an example a line.

mod breakpoints;
mod density;
mod every_query;
mod gaps;
mod images;
mod lint;
mod messages;
mod mistakes;
mod preprocessors;
mod shadowed;
mod sizes;
mod stylesheets;
mod support;
