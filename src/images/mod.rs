//! The analysis of `image-set()`: which declaration each browser uses, and what those that use none need.

mod remedy;
mod stack;

pub use remedy::{ImageFallback, ImageForm, Remedy};
pub use stack::{Declared, Stack, choices, stacks_of};
