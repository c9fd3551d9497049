//! What browsers do. Every fact is a property of a profile, and `docs/browsers.md` has the sources.

mod history;
mod images;
mod labels;
mod namer;
mod names;
mod profile;
mod targets;

pub use images::ImageProfile;
pub use labels::name_browsers;
pub use namer::{Namer, phrase_of};
pub use names::{reads_backslash_hacks, split_name};
pub use profile::Traits;
pub use targets::{Profile, Profiles, Targets};
