//! A warning of the rewrite, or a finding of the lint.

use crate::code::Code;
use crate::edit::{Edit, Span};
use crate::settings::Extent;
use serde::Serialize;
use tiny_sort::stable::sort_by_key;

/// A stretch of one input: of a piece in a sheet, or of a file in a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Place {
    pub input: usize,
    pub start: usize,
    pub end: usize,
}

impl Place {
    /// From `start` to `end`.
    pub fn span(self) -> Span {
        self.start..self.end
    }
}

/// The edits of one input, in order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Fix {
    pub input: usize,
    pub edits: Vec<Edit>,
}

/// The two bounds of a gap or an overlap, in px.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Pair {
    pub feature: Extent,
    pub upper: f64,
    pub lower: f64,
}

/// One thing that is wrong, and what to write.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Diagnostic {
    pub code: Code,
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
    /// The other rules involved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Place>>", optional))]
    pub related: Vec<Place>,
    /// Further places with the same cause.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Place>>", optional))]
    pub repeats: Vec<Place>,
    /// Only where the fix is certain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Fix>>", optional))]
    pub fix: Vec<Fix>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pair: Option<Pair>,
    /// The targets that lack a fallback, or skip the CSS.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    pub browsers: Vec<String>,
    /// What needs the fallback, in a few words: `range syntax`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub cause: Option<&'static str>,
}

impl Diagnostic {
    pub(crate) fn new(code: Code, place: Place, message: String) -> Diagnostic {
        let (related, repeats, fix, browsers) = Default::default();
        Diagnostic { code, message, place, related, repeats, fix, pair: None, browsers, cause: None }
    }
}

/// In source order.
pub fn sort_diagnostics(diagnostics: &mut [Diagnostic]) {
    sort_by_key(diagnostics, |diagnostic| {
        (diagnostic.place.input, diagnostic.place.start, diagnostic.code as u8)
    });
}
