//! The crate's functions. Each finds the sites of its input, and hands them to one consumer.

use crate::edit::Offsets;
use crate::explain::{Explanation, Survey, survey};
use crate::inspect::{Inspection, inspect_sites};
use crate::lint::{Finding, lint_sites};
use crate::options::Settings;
use crate::outcome::Outcome;
use crate::rewrite::{
    PieceOutcome, outcome_of, outcomes_by_piece, respell_for_minifier, rewrite_site, rewrite_sites,
};
use crate::sites::{Collector, Piece, Reader, SiteKind, Sites, Syntax, Wanted, collect};

/// An at-rule whose list is rewritten. `@custom-media` is not one: a use of it under `not` would turn
/// a vendor name that a browser lacks into a wrong answer.
#[derive(Clone, Copy, PartialEq)]
pub enum AtRule {
    /// `@media`
    Media,
    /// `@import`
    Import,
}

/// Rewrites one media query list.
pub fn prefix_query(list: &str, settings: impl Into<Settings>) -> Outcome {
    prefix_prelude(AtRule::Media, list, settings)
}

/// Rewrites the text between an at-rule's name and its `{` or `;`.
pub fn prefix_prelude(rule: AtRule, prelude: &str, settings: impl Into<Settings>) -> Outcome {
    let kind = if rule == AtRule::Media { SiteKind::List } else { SiteKind::Import };
    rewrite_site(kind, prelude, settings.into(), &[]).into()
}

/// Rewrites a stylesheet. Broken CSS is passed over.
pub fn prefix_css(css: &str, settings: impl Into<Settings>) -> Outcome {
    let mut scanner = Scanner::new(settings, Offsets::Bytes);
    scanner.feed(css.as_bytes(), true);
    scanner.finish()
}

/// Rewrites what a host found in one stylesheet or page. With the names of the targets, it also lists the changes.
pub fn prefix_pieces(
    pieces: &[Piece],
    browsers: Option<&[&str]>,
    settings: Settings,
    offsets: Offsets,
) -> Vec<PieceOutcome> {
    let sites = collect(pieces, to_rewrite(settings), offsets);
    outcomes_by_piece(&sites, &rewrite_sites(&sites, settings), browsers)
}

/// Finds what is wrong with a stylesheet. `browsers` are the names that the targets were made from.
///
/// ```
/// use resolution_prefixer::{LintCode, Options, Targets, lint_css};
///
/// let css = "@media (max-width: 767px) {} @media (min-width: 768px) {}";
/// let findings = lint_css(css, &["chrome 140"], Options::new(Targets::from_names(["chrome 140"])));
/// assert_eq!(findings[0].code, LintCode::BreakpointGap);
/// assert_eq!(findings[0].fix[0].text, "767.98px");
/// ```
pub fn lint_css(css: &str, browsers: &[&str], settings: impl Into<Settings>) -> Vec<Finding> {
    let mut scanner = Scanner::for_lint(settings.into(), Offsets::Bytes);
    scanner.feed(css.as_bytes(), true);
    scanner.lint(browsers)
}

/// [`lint_css`], for what a host found in one stylesheet or page.
pub fn lint_pieces(
    pieces: &[Piece],
    browsers: &[&str],
    settings: Settings,
    offsets: Offsets,
) -> Vec<Finding> {
    lint_sites(&collect(pieces, to_lint(settings), offsets), browsers, settings)
}

/// Lists the sites, the breakpoints and the `image-set()` choices.
pub fn inspect_pieces(
    pieces: &[Piece],
    browsers: &[&str],
    settings: Settings,
    offsets: Offsets,
) -> Inspection {
    inspect_sites(&collect(pieces, Wanted { all_lists: true, images: true }, offsets), browsers, settings)
}

/// Respells what Lightning CSS would reject or change, where that is exact, and warns of the rest.
pub fn respell_pieces(pieces: &[Piece], offsets: Offsets) -> Vec<PieceOutcome> {
    let sites = collect(pieces, Wanted { all_lists: true, images: false }, offsets);
    outcomes_by_piece(&sites, &respell_for_minifier(&sites), None)
}

/// Explains the rewrite of `list` to each of `browsers`, which are names as Browserslist returns them.
pub fn explain(list: &str, browsers: &[&str], settings: impl Into<Settings>) -> Explanation {
    explain_nested(list, &[], browsers, settings).explanation
}

/// [`explain()`] for a rule inside the lists of `parents`, on as many devices as it takes to show each wrong target.
pub fn explain_nested(
    list: &str,
    parents: &[&str],
    browsers: &[&str],
    settings: impl Into<Settings>,
) -> Survey {
    survey(list, parents, browsers, settings.into())
}

fn to_rewrite(settings: Settings) -> Wanted {
    Wanted { all_lists: settings.all_queries || settings.close_gaps, images: settings.image_set }
}

fn to_lint(settings: Settings) -> Wanted {
    Wanted { all_lists: true, images: settings.image_set }
}

/// Rewrites a stylesheet that arrives in parts, so that it never has to be in memory as a whole.
pub struct Scanner {
    settings: Settings,
    collector: Collector,
    reader: Reader,
}

impl Scanner {
    /// Starts at the beginning of a stylesheet.
    pub fn new(settings: impl Into<Settings>, offsets: Offsets) -> Scanner {
        let settings = settings.into();
        Scanner::collecting(to_rewrite(settings), settings, offsets)
    }

    pub(crate) fn for_lint(settings: Settings, offsets: Offsets) -> Scanner {
        Scanner::collecting(to_lint(settings), settings, offsets)
    }

    fn collecting(wanted: Wanted, settings: Settings, offsets: Offsets) -> Scanner {
        let mut collector = Collector::new(wanted, offsets);
        Scanner { settings, reader: Reader::begin(&mut collector, 0, Syntax::Css), collector }
    }

    /// Takes the whole statements at the start of `text`, which is UTF-8. It returns the offset in the
    /// stylesheet at which the next part must begin; if that has not moved, the part must be longer.
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.reader.feed(&mut self.collector, text, is_last)
    }

    /// The edits and warnings for all that was fed.
    pub fn finish(self) -> Outcome {
        let (sites, settings) = self.into_sites();
        outcome_of(&sites, &rewrite_sites(&sites, settings))
    }

    pub(crate) fn lint(self, browsers: &[&str]) -> Vec<Finding> {
        let (sites, settings) = self.into_sites();
        lint_sites(&sites, browsers, settings)
    }

    fn into_sites(mut self) -> (Sites, Settings) {
        self.reader.end(&mut self.collector);
        (self.collector.finish(), self.settings)
    }
}
