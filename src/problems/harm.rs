//! What a visitor sees in a browser that gets a query or an image wrong.

use crate::browsers::{Namer, Targets};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Harm {
    NeverApplies,
    AlwaysApplies,
    /// Any other wrong answer, or different ones in different browsers.
    #[default]
    WrongScreens,
    WrongSize,
    WrongImage,
}

impl Harm {
    pub fn sentence(self, namer: &Namer, targets: Targets) -> String {
        let harm = match self {
            Harm::NeverApplies => "this rule never applies",
            Harm::AlwaysApplies => "this rule applies on every screen",
            Harm::WrongScreens => "this rule can apply on other screens than it should",
            Harm::WrongSize => "an image of the wrong size can load",
            Harm::WrongImage => "this image is missing, or is the wrong one",
        };
        format!("On {} {harm}.", namer.phrase(targets))
    }
}
