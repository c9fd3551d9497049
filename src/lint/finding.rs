//! What the lint reports.

use crate::edit::{Edit, Span};
use crate::outcome::Code;
use crate::problems::Problem;
use crate::sites::Sites;
use serde::Serialize;

/// More places than this help nobody, and would make the output grow with the square of the input.
pub const MOST_RELATED: usize = 10;

/// The kind of a finding. The first five are those of [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LintCode {
    InvalidQuery,
    UnknownFeature,
    ImplausibleValue,
    NoFallback,
    Limit,
    MissingFallback,
    LegacyPrefix,
    BreakpointGap,
    BreakpointOverlap,
    DensityGap,
    DensityMismatch,
    NeverMatches,
    DoubledSizes,
}

impl From<Code> for LintCode {
    fn from(code: Code) -> LintCode {
        match code {
            Code::InvalidQuery => LintCode::InvalidQuery,
            Code::UnknownFeature => LintCode::UnknownFeature,
            Code::ImplausibleValue => LintCode::ImplausibleValue,
            Code::NoFallback => LintCode::NoFallback,
            Code::Limit => LintCode::Limit,
        }
    }
}

/// A span in the piece with this index.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Location {
    pub piece: usize,
    pub start: usize,
    pub end: usize,
}

impl Location {
    pub(super) fn of(sites: &Sites, site: usize, span: &Span) -> Location {
        let Span { start, end } = sites.locate(&sites[site], span);
        Location { piece: sites[site].piece, start, end }
    }
}

/// The two bounds of a gap or an overlap, in px.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Pair {
    pub feature: &'static str,
    pub upper: f64,
    pub lower: f64,
}

/// One thing that is wrong, and what to write.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Finding {
    pub code: LintCode,
    pub message: String,
    pub location: Location,
    /// The other rules involved.
    pub related: Vec<Location>,
    /// Edits in the same piece, or none if no mend is certain.
    pub fix: Vec<Edit>,
    pub pair: Option<Pair>,
}

/// A finding whose span and fix are still in the text of a site. Equal sites share it.
pub struct Flaw {
    pub code: LintCode,
    pub message: String,
    pub span: Span,
    pub related: Vec<Location>,
    pub fix: Vec<Edit>,
    pub pair: Option<Pair>,
}

impl Flaw {
    pub fn new(code: LintCode, span: &Span, message: String) -> Flaw {
        Flaw { code, message, span: span.clone(), related: Vec::new(), fix: Vec::new(), pair: None }
    }

    /// For a list that begins at `offset` in the text of its site.
    pub fn shifted(mut self, offset: usize) -> Flaw {
        self.fix.iter_mut().for_each(|edit| edit.shift(offset));
        Flaw { span: self.span.start + offset..self.span.end + offset, ..self }
    }

    pub fn at(&self, sites: &Sites, site: usize) -> Finding {
        Finding {
            code: self.code,
            message: self.message.clone(),
            location: Location::of(sites, site, &self.span),
            related: self.related.clone(),
            fix: self.fix.iter().map(|edit| sites.locate_edit(&sites[site], edit)).collect(),
            pair: self.pair.clone(),
        }
    }
}

impl From<Problem> for Flaw {
    fn from(Problem { code, message, span, fix }: Problem) -> Flaw {
        Flaw { fix: Vec::from_iter(fix), ..Flaw::new(code.into(), &span, message) }
    }
}
