//! Prints what the rewrite made, in the author's style. This is the last step: no text is read back.

mod image_set;
mod query;
mod style;
mod test;

pub use image_set::{image_set_patches, print_image, print_image_set};
pub use query::{patches, print, print_conjunction};
pub use style::comma_spacing;
pub use test::{name_of, value_of};
