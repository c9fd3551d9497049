//! `shadowed-rule`: what never applies, because something else wins wherever it would.

use crate::diagnostic::Diagnostic;
use crate::settings::Settings;
use crate::sheet::Sheet;

pub fn shadowed_rules(_sheet: &Sheet, _settings: &Settings) -> Vec<Diagnostic> {
    Vec::new()
}
