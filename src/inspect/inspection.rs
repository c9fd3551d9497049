//! The sites and the breakpoints of a stylesheet.

use super::images::{ImageChoice, image_choices};
use crate::analysis::{Meaning, Rule, Rules};
use crate::diagnostic::Place;
use crate::edit::trimmed;
use crate::settings::{Extent, Settings};
use crate::sheet::Sheet;
use crate::sites::{SiteKind, Sites, State};
use crate::syntax::{Family, Fault, may_hold_density_test};
use serde::Serialize;

/// The answer of [`Sheet::inspect`].
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Inspection {
    pub sites: Vec<Site>,
    pub breakpoints: Vec<Breakpoint>,
    pub images: Vec<ImageChoice>,
}

/// What a [`Site`] is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum SiteRole {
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
pub struct Site {
    pub kind: SiteRole,
    #[serde(flatten)]
    pub place: Place,
    /// Its list as CSS, if `explain` can take it: of an `@import`, only the list.
    pub query: Option<String>,
    /// The index of the innermost `@media` site around it.
    pub parent: Option<usize>,
    /// False where a control comment has switched it off.
    pub is_on: bool,
    /// Whether that comment has our name, and not Autoprefixer's.
    pub is_off_by_us: bool,
    pub names_density: bool,
    /// Whether a query holds a Sass or Less variable, or the hole of a template.
    pub has_variable: bool,
    /// Whether a query picks out a browser: by a tiny density, a backslash, or a prefix beside `resolution`.
    pub has_sniff: bool,
}

/// A bound on the width or height of the window, with 1em = 16px.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Breakpoint {
    pub feature: Extent,
    pub px: f64,
    pub is_upper: bool,
    pub is_inclusive: bool,
    #[serde(flatten)]
    pub place: Place,
}

pub fn inspect_sheet(sheet: &Sheet, settings: &Settings) -> Inspection {
    let (sites, rules) = (&sheet.sites, sheet.rules());
    Inspection {
        sites: described(sites, rules),
        breakpoints: breakpoints(sheet),
        images: image_choices(sites, settings),
    }
}

fn described(sites: &Sites, rules: &Rules) -> Vec<Site> {
    let mut described = Vec::new();
    let mut new_indexes = Vec::new();
    for (site, rule) in sites.iter().zip(&rules.of_site) {
        new_indexes.push(described.len());
        let content = sites.content(site);
        let kind = match content.kind {
            SiteKind::List | SiteKind::Media | SiteKind::MatchMedia | SiteKind::Source => SiteRole::List,
            SiteKind::Import if rule.is_some() => SiteRole::Import,
            SiteKind::Container => SiteRole::Container,
            SiteKind::CustomMedia => SiteRole::CustomMedia,
            SiteKind::Sizes => SiteRole::Sizes,
            SiteKind::Declaration if site.terminator.is_some() => SiteRole::Declaration,
            // An import with no list, or a declaration with no `image-set()`.
            _ => continue,
        };
        let rule = rule.map(|rule| &rules.distinct[rule]);
        let has = |is_wanted: fn(&Meaning) -> bool| {
            rule.is_some_and(|rule: &Rule| rule.queries.iter().any(is_wanted))
        };
        let has_variable = has(|meaning| matches!(meaning.query.fault, Some(Fault::Variable)));
        let list_start = content.list_start.filter(|_| kind != SiteRole::Container && !has_variable);
        described.push(Site {
            kind,
            place: sites.place(site, &trimmed(&content.css)),
            query: list_start.map(|start| content.css[start..].trim_ascii().into()),
            parent: site.parent.map(|parent| new_indexes[parent]),
            is_on: site.is_on(),
            is_off_by_us: site.state == State::Off { is_ours: true },
            names_density: has(|meaning| meaning.query.names_density())
                || kind == SiteRole::Sizes && may_hold_density_test(&content.css),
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

fn breakpoints(sheet: &Sheet) -> Vec<Breakpoint> {
    let sites = &sheet.sites;
    let mut breakpoints = Vec::new();
    for (site, rule) in sites.iter().zip(&sheet.rules().of_site) {
        let is_of_window = sites.content(site).kind != SiteKind::Container;
        let Some(rule) = rule.filter(|_| site.is_on() && is_of_window) else { continue };
        breakpoints.extend(sheet.breakpoints()[rule].iter().map(|bound| Breakpoint {
            feature: bound.feature,
            px: bound.px,
            is_upper: bound.comparison.is_upper_bound(),
            is_inclusive: !bound.comparison.is_strict(),
            place: sites.place(site, &bound.span),
        }));
    }
    breakpoints
}
