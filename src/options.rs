//! How to rewrite.

use crate::browsers::Targets;

/// The targets, and the steps to take for density queries.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The browsers that must answer as a current one does.
    pub targets: Targets,
    /// Add fallbacks, and replace queries that a target would misread.
    pub add: bool,
    /// Remove prefixed queries that no browser needs.
    pub remove: bool,
    /// Turn prefixed and misspelled tests into `resolution`.
    pub modernize: bool,
}

impl Options {
    /// Adds and removes, and does not modernize.
    pub fn new(targets: Targets) -> Options {
        Options { targets, add: true, remove: true, modernize: false }
    }
}

/// [`Options`], and the kinds of rewriting that are off unless asked for.
///
/// ```
/// use resolution_prefixer::{Options, Settings, Targets, prefix_query};
///
/// let mut settings = Settings::from(Options::new(Targets::from_names(["ios_saf 15.0-15.1"])));
/// settings.all_queries = true;
/// let list = "(width >= 40rem)";
/// assert_eq!(prefix_query(list, settings).apply(list), "(min-width: 40rem), (width >= 40rem)");
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The targets and the steps.
    pub options: Options,
    /// Give every media query fallbacks, and not only those about density.
    pub all_queries: bool,
    /// Give `image-set()` fallbacks.
    pub image_set: bool,
    /// Close the gaps between breakpoints.
    pub close_gaps: bool,
}

impl From<Options> for Settings {
    fn from(options: Options) -> Settings {
        Settings { options, all_queries: false, image_set: false, close_gaps: false }
    }
}
