//! The queries with a part that a template or a preprocessor fills in.

use super::plan::Plan;

impl Plan {
    pub(super) fn warn_about_holes(&mut self) {}
}
