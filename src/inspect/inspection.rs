//! The occurrences and the breakpoints of a stylesheet.

use super::images::{ImageChoice, image_choices};
use crate::analysis::{Meaning, Rule, Rules};
use crate::diagnostic::Place;
use crate::edit::trimmed;
use crate::judge::{as_written, breakpoint};
use crate::occurrences::{OccurrenceKind, Occurrences, State};
use crate::settings::{Extent, Settings};
use crate::sheet::Sheet;
use crate::syntax::{Family, Fault, may_contain_density_test};
use serde::Serialize;

/// The answer of [`Sheet::inspect`].
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Inspection {
    #[serde(rename = "sites")]
    pub occurrences: Vec<Occurrence>,
    pub breakpoints: Vec<InspectedBound>,
    pub images: Vec<ImageChoice>,
}

/// What an [`Occurrence`] is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum OccurrenceRole {
    List,
    Import,
    Container,
    CustomMedia,
    Sizes,
    Declaration,
}

/// A list, a `sizes` value or an `image-set()` declaration.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Occurrence {
    pub kind: OccurrenceRole,
    #[serde(flatten)]
    pub place: Place,
    /// Its list as CSS, if `explain` can take it: of an `@import`, only the list.
    pub query: Option<String>,
    /// The index of the innermost `@media` occurrence around it.
    pub parent: Option<usize>,
    /// False where a control comment has switched it off.
    pub is_on: bool,
    /// Whether that comment has our name, and not Autoprefixer's.
    pub is_off_by_us: bool,
    pub names_density: bool,
    /// Whether a query contains a Sass or Less variable, or the hole of a template.
    pub has_variable: bool,
    /// Whether a query picks out a browser: by a tiny density, a backslash, or a prefix beside `resolution`.
    pub has_sniff: bool,
}

/// A bound on the width or height of the window, with 1em = 16px.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct InspectedBound {
    pub feature: Extent,
    pub px: f64,
    pub is_upper: bool,
    pub is_inclusive: bool,
    /// The first whole size past the point where it switches in Chromium: 768 for `max-width: 767px`.
    pub breakpoint: f64,
    #[serde(flatten)]
    pub place: Place,
}

pub fn inspect_sheet(sheet: &Sheet, settings: &Settings) -> Inspection {
    let (occurrences, rules) = (&sheet.occurrences, sheet.rules());
    Inspection {
        occurrences: described(occurrences, rules),
        breakpoints: breakpoints(sheet),
        images: image_choices(occurrences, settings),
    }
}

fn described(occurrences: &Occurrences, rules: &Rules) -> Vec<Occurrence> {
    let mut described = Vec::new();
    let mut new_indexes = Vec::new();
    for (occurrence, rule) in occurrences.iter().zip(&rules.of_occurrence) {
        new_indexes.push(described.len());
        let content = occurrences.content(occurrence);
        let kind = match content.kind {
            OccurrenceKind::List
            | OccurrenceKind::Media
            | OccurrenceKind::MatchMedia
            | OccurrenceKind::Source => OccurrenceRole::List,
            OccurrenceKind::Import if rule.is_some() => OccurrenceRole::Import,
            OccurrenceKind::Container => OccurrenceRole::Container,
            OccurrenceKind::CustomMedia => OccurrenceRole::CustomMedia,
            OccurrenceKind::Sizes => OccurrenceRole::Sizes,
            OccurrenceKind::Declaration if occurrence.terminator.is_some() => OccurrenceRole::Declaration,
            // An import with no list, or a declaration with no `image-set()`.
            _ => continue,
        };
        let rule = rule.map(|rule| &rules.distinct[rule]);
        let has = |is_wanted: fn(&Meaning) -> bool| {
            rule.is_some_and(|rule: &Rule| rule.queries.iter().any(is_wanted))
        };
        let has_variable = has(|meaning| matches!(meaning.query.fault, Some(Fault::Variable)));
        let list_start = content.list_start.filter(|_| kind != OccurrenceRole::Container && !has_variable);
        described.push(Occurrence {
            kind,
            place: occurrences.place(occurrence, &trimmed(&content.css)),
            query: list_start.map(|start| content.css[start..].trim_ascii().into()),
            parent: occurrence.parent.map(|parent| new_indexes[parent]),
            is_on: occurrence.is_on(),
            is_off_by_us: occurrence.state == State::Off { is_ours: true },
            names_density: has(|meaning| meaning.query.names_density())
                || kind == OccurrenceRole::Sizes && may_contain_density_test(&content.css),
            has_variable,
            has_sniff: has(picks_out_a_browser),
        });
    }
    described
}

fn picks_out_a_browser(meaning: &Meaning) -> bool {
    let query = &meaning.query;
    meaning.is_sniff()
        || matches!(query.fault, Some(Fault::Hack))
        || query.has(Family::Resolution) && query.has_legacy_test()
}

fn breakpoints(sheet: &Sheet) -> Vec<InspectedBound> {
    let occurrences = &sheet.occurrences;
    let mut breakpoints = Vec::new();
    for (occurrence, rule) in occurrences.iter().zip(&sheet.rules().of_occurrence) {
        let is_of_window = occurrences.content(occurrence).kind != OccurrenceKind::Container;
        let Some(rule) = rule.filter(|_| occurrence.is_on() && is_of_window) else { continue };
        breakpoints.extend(sheet.deciding_bounds()[rule].iter().map(|bound| InspectedBound {
            feature: bound.feature,
            px: bound.px,
            is_upper: bound.comparison.is_upper_bound(),
            is_inclusive: !bound.comparison.is_strict(),
            breakpoint: breakpoint(as_written(bound.comparison, bound.is_negated), bound.px) as f64,
            place: occurrences.place(occurrence, &bound.span),
        }));
    }
    breakpoints
}
