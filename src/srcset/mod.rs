//! Responsive images: which file a screen takes, and the `sizes` that makes it take the right one.

mod choice;
mod fit;
mod screen;

pub use choice::{Offer, choose_candidate, offered_candidates, size_on};
pub use fit::{Sample, fit_sizes};
pub use screen::Screen;
