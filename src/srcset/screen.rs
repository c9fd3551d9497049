//! What a media query answers on one screen.

use crate::analysis::Ranks;
use crate::number::{of_float, rank};
use crate::syntax::{ASPECT_RATIO, Condition, Dialect, Family, HEIGHT, List, Query, Spelling, Subject, Test};
use crate::syntax::{WIDTH, with_lengths_in_pixels};

/// The tests with a keyword or no value that are true in a desktop browser whose user has set no preference.
const USUAL_ANSWERS: &str = " hover, hover : hover, any-hover, any-hover : hover, pointer, pointer : fine, any-pointer, \
    any-pointer : fine, color, color-gamut, color-gamut : srgb, dynamic-range : standard, display-mode : browser, \
    forced-colors : none, inverted-colors : none, prefers-color-scheme, prefers-color-scheme : light, \
    prefers-contrast : no-preference, prefers-reduced-motion : no-preference, \
    prefers-reduced-transparency : no-preference, scripting, scripting : enabled, update, update : fast, width, height, \
    aspect-ratio, orientation";

/// A window, in CSS pixels, and its pixel ratio.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Screen {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

impl Screen {
    /// Whether a media query list matches.
    pub fn matches(&self, list: &str) -> bool {
        let is_true = |list: List| list.queries.iter().any(|query| self.matches_query(query));
        list.trim_ascii().is_empty()
            || List::parse(&self.in_pixels(list), Dialect::default()).is_ok_and(is_true)
    }

    pub(super) fn in_pixels(&self, text: &str) -> String {
        with_lengths_in_pixels(text, &of_float(self.width), &of_float(self.height))
    }

    /// For a query whose lengths are in px.
    pub(super) fn matches_query(&self, query: &Query) -> bool {
        let is_for_screens = query.medium.as_ref().is_none_or(|medium| {
            ["all", "screen"].iter().any(|name| query.slice(medium).eq_ignore_ascii_case(name))
        });
        let answer = match &query.condition {
            Some(condition) if is_for_screens => self.answer(condition, &query.tests),
            _ => Some(is_for_screens),
        };
        query.fault.is_none() && answer == Some(!query.is_negated())
    }

    /// `None` is the standard's "unknown", which `not` leaves as it is.
    fn answer(&self, condition: &Condition, tests: &[Test]) -> Option<bool> {
        let (operands, decisive) = match condition {
            Condition::Test(index) => return self.test(&tests[*index]),
            Condition::Not(inner) => return self.answer(inner, tests).map(|answer| !answer),
            Condition::And(operands) => (operands, false),
            Condition::Or(operands) => (operands, true),
        };
        let answers = Vec::from_iter(operands.iter().map(|operand| self.answer(operand, tests)));
        if answers.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!answers.contains(&None)).then_some(!decisive)
        }
    }

    fn test(&self, test: &Test) -> Option<bool> {
        let compare = |value: f64, bound| Ranks::satisfying(test.comparison, bound).contains(value as f32);
        match &test.subject {
            Subject::Density(density) => {
                let is_read = density.family == Family::Resolution || test.uses.contains(Spelling::WEBKIT);
                is_read.then(|| compare(self.ratio, density.rank))
            }
            Subject::Measure(measure) => {
                let value = match measure.feature.name.trim_start_matches("device-") {
                    WIDTH => self.width,
                    HEIGHT => self.height,
                    ASPECT_RATIO => self.width / self.height,
                    "color" => 8.0,
                    "color-index" | "monochrome" => 0.0,
                    _ => 1.0,
                };
                Some(compare(value, rank(&measure.usual_amount()?.value)))
            }
            Subject::Discrete(text) => Some(match text.strip_prefix(" orientation : ") {
                Some(orientation) => (orientation == "landscape") == (self.width > self.height),
                None => USUAL_ANSWERS.split(',').any(|usual| usual == &**text),
            }),
            Subject::UnknownFeature(_) | Subject::Enclosed(_) | Subject::Invalid(_) => None,
        }
    }
}
