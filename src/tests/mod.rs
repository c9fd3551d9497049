//! The tests that need the crate's private items. The others are in `tests/`.

mod bindings;
#[path = "../../tests/properties/generate.rs"]
mod generate;
mod parser;
mod printing;
