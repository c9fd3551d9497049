//! From profiles back to the names that the user gave.

use super::labels::name_browsers;
use super::targets::Targets;

pub struct Namer<'a> {
    browsers: Vec<(&'a str, Targets)>,
}

impl<'a> Namer<'a> {
    pub fn new(names: &'a [String]) -> Namer<'a> {
        Namer { browsers: names.iter().map(|name| (&**name, Targets::from_names([&**name]))).collect() }
    }

    pub fn names(&self, targets: Targets) -> Vec<String> {
        self.browsers.iter().filter(|(_, own)| own.meets(targets)).map(|&(name, _)| name.into()).collect()
    }

    /// For a sentence: `Chrome 100, Firefox 68 to 101 and iOS 15.0 to 15.8`.
    pub fn phrase(&self, targets: Targets) -> String {
        phrase_of(&self.names(targets))
    }
}

/// [`Namer::phrase`], for names as Browserslist returns them.
pub fn phrase_of(browsers: &[String]) -> String {
    let mut labels = name_browsers(browsers);
    let last = labels.pop().unwrap_or_default();
    if labels.is_empty() { last } else { format!("{} and {last}", labels.join(", ")) }
}
