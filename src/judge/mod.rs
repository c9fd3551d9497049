//! What the files of a site share. Each sheet gives a few facts, and one judge reads those of all files.

mod bounds;
mod closing;
mod custom_media;
mod facts;
mod gaps;
mod gather;
mod ladder;
mod mentions;
mod overlaps;
mod scripts;
mod verdict;

pub use bounds::{as_written, breakpoint};
#[cfg(test)]
pub use closing::ASK_THE_AUDIT;
pub use facts::{
    Bound, ContainerName, CustomMedia, Facts, LooseText, Role, ScriptNumber, Selector, SizeTest, Use,
};
pub use gather::facts_of;
pub use verdict::{Judge, Verdict};
