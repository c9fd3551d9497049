//! The answer of `explain`.

use super::conversions::Conversion;
use super::intervals::Interval;
use crate::outcome::Outcome;
use crate::syntax::Form;
use serde::Serialize;

/// The answer of [`explain`](crate::explain()).
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    /// The rewrite itself.
    pub outcome: Outcome,
    /// The media type and the other features that are taken to be true.
    pub assumed: Vec<String>,
    /// The queries that were not understood, and are taken to match nothing.
    pub unexplained: Vec<String>,
    /// The targets, in groups that behave alike.
    pub groups: Vec<Group>,
    /// The queries that the rewrite adds.
    pub fallbacks: Vec<Fallback>,
    /// Each density value of the list.
    pub conversions: Vec<Conversion>,
    /// The groups are for the device on which most targets are wrong. On each of these, another target is.
    pub elsewhere: Vec<Case>,
}

/// Targets that read the same form and match the same ratios.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    /// Their names, as given.
    pub browsers: Vec<String>,
    /// The form of their fallbacks. `None` for targets without media queries.
    pub form: Option<Form>,
    /// What the author meant.
    pub meant: Vec<Interval>,
    /// What the input matches.
    pub before: Vec<Interval>,
    /// What the output matches.
    pub after: Vec<Interval>,
}

/// A query that the rewrite adds.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fallback {
    /// Its text.
    pub query: String,
    /// The form that it is written in.
    pub form: Form,
    /// The targets that it was added for.
    pub browsers: Vec<String>,
}

/// The answers on one device.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Case {
    /// Its media type, and how it answers the other tests.
    pub assumed: Vec<String>,
    /// The targets, in groups that behave alike.
    pub groups: Vec<Group>,
}
