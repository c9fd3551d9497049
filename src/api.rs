//! The crate's functions. Each reads its input into a [`Sheet`], and hands that to one consumer.

use crate::diagnostic::{Diagnostic, sort_diagnostics};
use crate::edit::Offsets;
use crate::explain::{Explanation, explain_innermost};
use crate::inspect::{Inspection, inspect_sheet};
use crate::judge::{Facts, Judge, Verdict, facts_of};
use crate::lint::lint_sheet;
use crate::occurrences::{Collector, Piece, PieceKind, Reader, Syntax, Wanted, collect};
use crate::outcome::Outcome;
use crate::rewrite::{outcomes_by_piece, respell_for_minifier, rewrite_occurrences};
use crate::settings::Settings;
use crate::sheet::Sheet;
use serde::Serialize;

/// Rewrites one media query list.
pub fn prefix_query(list: &str, settings: &Settings) -> Outcome {
    prefix_piece(Piece::new(PieceKind::List, list), settings)
}

/// Rewrites a stylesheet. Broken CSS is passed over.
pub fn prefix_css(css: &str, settings: &Settings) -> Outcome {
    prefix_piece(Piece::new(PieceKind::Stylesheet, css), settings)
}

fn prefix_piece(piece: Piece, settings: &Settings) -> Outcome {
    let sheet = Sheet::read(&[piece], Purpose::Rewrite, settings, Offsets::Bytes);
    sheet.rewrite(settings).pop().unwrap_or_default()
}

/// Finds what is wrong with a stylesheet.
///
/// ```
/// use resolution_prefixer::{Code, Settings, lint_css};
///
/// let css = "@media (max-width: 767px) {} @media (min-width: 768px) {}";
/// let findings = lint_css(css, &Settings::new(["chrome 140"]));
/// assert_eq!(findings[0].code, Code::BreakpointGap);
/// assert_eq!(findings[0].fix[0].edits[0].text, "767.98px");
/// ```
pub fn lint_css(css: &str, settings: &Settings) -> Vec<Diagnostic> {
    let sheet =
        Sheet::read(&[Piece::new(PieceKind::Stylesheet, css)], Purpose::Lint, settings, Offsets::Bytes);
    let mut findings = [sheet.lint(settings), sheet.judge_alone(settings).findings].concat();
    sort_diagnostics(&mut findings);
    findings
}

/// Judges a stylesheet as a site of one file.
pub fn judge_css(css: &str, settings: &Settings) -> Verdict {
    Sheet::read(&[Piece::new(PieceKind::Stylesheet, css)], Purpose::Survey, settings, Offsets::Bytes)
        .judge_alone(settings)
}

/// Explains the rewrite of `list` to each target. `parents` are the lists of the rules around it.
pub fn explain(list: &str, parents: &[&str], settings: &Settings, offsets: Offsets) -> Explanation {
    let opened = |list| [Piece::new(PieceKind::List, list), Piece::new(PieceKind::Open, "")];
    let pieces: Vec<_> = parents.iter().copied().chain([list]).flat_map(opened).collect();
    Sheet::read(&pieces, Purpose::Survey, settings, offsets).explain(settings)
}

/// What a sheet is read for, which decides how much of the text it keeps.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// Only [`Sheet::rewrite`].
    Rewrite,
    /// Anything but [`Sheet::lint`] and [`Sheet::inspect`].
    Survey,
    /// Anything but [`Sheet::inspect`].
    Lint,
    /// Anything but [`Sheet::lint`].
    Inspect,
}

impl Purpose {
    /// Hosts name a purpose by its index here.
    pub const ALL: [Purpose; 4] = [Purpose::Rewrite, Purpose::Survey, Purpose::Lint, Purpose::Inspect];

    fn wanted(self, settings: &Settings) -> Wanted {
        Wanted {
            all_lists: self != Purpose::Rewrite || settings.all_queries || !settings.close_gaps.is_empty(),
            images: self == Purpose::Inspect || settings.image_set,
            styles: self == Purpose::Lint,
        }
    }
}

impl Sheet {
    /// Reads what a host found in one stylesheet, page or script.
    pub fn read(pieces: &[Piece], purpose: Purpose, settings: &Settings, offsets: Offsets) -> Sheet {
        Sheet::of(collect(pieces, purpose.wanted(settings), offsets))
    }

    /// An outcome for each piece that has one.
    pub fn rewrite(&self, settings: &Settings) -> Vec<Outcome> {
        outcomes_by_piece(&self.occurrences, &rewrite_occurrences(&self.occurrences, settings), settings)
    }

    /// What it tells a [`Judge`].
    pub fn facts(&self, settings: &Settings) -> Facts {
        facts_of(self, settings)
    }

    fn judge_alone(&self, settings: &Settings) -> Verdict {
        let mut judge = Judge::default();
        judge.add("the input", self.facts(settings));
        judge.verdict()
    }

    /// Explains the rewrite of its last list, inside the lists around that.
    pub fn explain(&self, settings: &Settings) -> Explanation {
        explain_innermost(self, settings)
    }

    /// The findings that need no other file, in source order.
    pub fn lint(&self, settings: &Settings) -> Vec<Diagnostic> {
        lint_sheet(self, settings)
    }

    /// Lists the occurrences, the breakpoints and the `image-set()` choices.
    pub fn inspect(&self, settings: &Settings) -> Inspection {
        inspect_sheet(self, settings)
    }

    /// Respells what Lightning CSS would reject or change, where that is exact, and warns of the rest.
    pub fn respell(&self) -> Vec<Outcome> {
        outcomes_by_piece(&self.occurrences, &respell_for_minifier(self), &Settings::default())
    }
}

/// Reads a stylesheet that arrives in parts, so that it never has to be in memory as a whole.
pub struct Scanner {
    collector: Collector,
    reader: Reader,
}

impl Scanner {
    /// Starts at the beginning of a stylesheet.
    pub fn new(purpose: Purpose, settings: &Settings, offsets: Offsets) -> Scanner {
        let mut collector = Collector::new(purpose.wanted(settings), offsets);
        Scanner { reader: Reader::begin(&mut collector, 0, Syntax::Css), collector }
    }

    /// Takes the whole statements at the start of `text`, which is UTF-8. It returns the offset in the
    /// stylesheet at which the next part must begin; if that has not moved, the part must be longer.
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.reader.feed(&mut self.collector, text, is_last)
    }

    /// All that was fed.
    pub fn finish(mut self) -> Sheet {
        self.reader.end(&mut self.collector);
        Sheet::of(self.collector.finish())
    }
}
