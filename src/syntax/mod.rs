//! Lossless syntax trees. They contain spans of the source and say which spellings it uses, but not who reads those.
//!
//! <https://drafts.csswg.org/mediaqueries-4/#mq-syntax>

mod comparison;
mod density;
mod dialect;
mod fault;
mod feature;
mod fix;
mod flat;
mod grammar;
mod holes;
mod image_set;
mod import;
mod list;
mod loose;
mod math;
mod measure;
mod names;
mod pixels;
mod prelude;
mod spelling;
mod srcset;
mod table;
mod tokens;
mod tree;
mod typo;
mod units;
mod value;

pub use comparison::Comparison;
pub use density::{SMALLEST_DPI_COUNT, resolution_unit_for};
pub use dialect::Dialect;
pub use fault::{Fault, Invalid, Mistake};
pub use fix::fix_punctuation;
pub use holes::{Outline, has_hole};
pub use image_set::{Declaration, Image, ImageCandidate, ImageSet, ImageSpelling, is_in_plain_x};
pub use import::Import;
pub use list::{List, SizesRun};
pub use loose::{LooseTest, has_source_variable, loose_tests, unknown_loose_names};
#[cfg(test)]
pub use names::DENSITY_WORDS;
pub use names::{is_density_name, may_contain_density_test, split_bound, unescaped};
pub use pixels::{read_pixels, with_lengths_in_pixels};
pub use prelude::{container_name, prelude_name, style_tests};
pub use spelling::{Form, Spelling};
pub use srcset::{Descriptor, Dropped, SrcsetCandidate};
pub use table::{ASPECT_RATIO, FEATURES, Feature, HEIGHT, Home, MEDIA_TYPES, Scale, WIDTH};
pub use tree::{Amount, Condition, Density, Family, Measure, Modifier};
pub use tree::{Query, Spacing, Subject, Test, Wording};
pub use typo::nearest;
pub use units::{PX, Unit};
