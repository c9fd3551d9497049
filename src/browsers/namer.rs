//! From profiles back to the names that the user gave.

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
}

/// Browserslist's names, as people say them.
pub fn name_browsers(browsers: &[String]) -> Vec<String> {
    browsers.to_vec()
}
