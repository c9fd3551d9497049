//! All that a rewrite or a lint depends on, beside its text.

use crate::browsers::Targets;
use crate::syntax::{Amount, HEIGHT, Test, WIDTH};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The targets, and the steps to take. A clone is cheap.
///
/// ```
/// use resolution_prefixer::{Settings, prefix_query};
///
/// let settings = Settings { all_queries: true, ..Settings::new(["chrome 100"]) };
/// let list = "(width >= 640px)";
/// assert_eq!(prefix_query(list, &settings).apply(list), "(min-width: 640px), (width >= 640px)");
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// The browsers that must answer as a current one does, named as Browserslist returns them.
    pub browsers: Rc<[String]>,
    /// What those browsers do.
    #[serde(skip)]
    pub targets: Targets,
    /// Add fallbacks, and replace queries that a target would misread.
    pub add: bool,
    /// Remove prefixed queries that no browser needs.
    pub remove: bool,
    /// Turn prefixed and misspelled tests into `resolution`.
    pub modernize: bool,
    /// Give every media query fallbacks, and not only those about density.
    pub all_queries: bool,
    /// Give `image-set()` fallbacks.
    pub image_set: bool,
    /// The breakpoints at which every test moves, so that no gap is left.
    pub close_gaps: Rc<[Breakpoint]>,
    /// Whether this is what browsers get, so that no later step will lower nesting or `@layer`.
    pub is_finished: bool,
    /// Whether outcomes list their changes, which costs time.
    pub changes: bool,
}

impl Settings {
    /// Adds and removes fallbacks for density queries, and does no more.
    pub fn new<'a>(browsers: impl IntoIterator<Item = &'a str>) -> Settings {
        let browsers = browsers.into_iter().map(String::from).collect();
        Settings { browsers, add: true, remove: true, ..Settings::default() }.with_targets()
    }

    pub(crate) fn with_targets(self) -> Settings {
        Settings { targets: Targets::from_names(self.browsers.iter().map(String::as_str)), ..self }
    }
}

/// The sizes between a breakpoint and the whole pixel below it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Breakpoint {
    /// What is measured.
    pub feature: Extent,
    /// The lower bound of the range above it: 768, for the widths between 767 and 768.
    pub px: f64,
}

/// A side of a window or a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Extent {
    Width,
    Height,
}

impl Extent {
    /// A container's logical sides are taken as in horizontal writing.
    pub(crate) fn of(feature: &str) -> Option<Extent> {
        match feature {
            WIDTH | "inline-size" => Some(Extent::Width),
            HEIGHT | "block-size" => Some(Extent::Height),
            _ => None,
        }
    }

    /// The side that a test measures, and its length for a visitor with the usual font size.
    pub(crate) fn of_test(test: &Test) -> Option<(Extent, &Amount)> {
        let measure = test.measure()?;
        Extent::of(measure.feature.name).zip(measure.usual_amount())
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Extent::Width { WIDTH } else { HEIGHT }
    }
}
