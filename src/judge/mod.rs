//! What the files of a site share. Each sheet gives a few facts, and one judge reads those of all files.

mod bounds;
mod closing;
mod custom_media;
mod facts;
mod gaps;
mod gather;
mod ladder;
mod overlaps;
mod scripts;
mod verdict;

pub use facts::{Bound, ContainerName, CustomMedia, Facts, HeldNumber, Role, Selector, SizeTest, Use};
pub use gather::facts_of;
pub use verdict::{Judge, Verdict};
