//! The few things that a file tells its site.

use crate::diagnostic::Place;
use crate::edit::Edit;
use crate::occurrences::Effect;
use crate::settings::Extent;
use crate::syntax::Comparison;
use serde::{Deserialize, Serialize};

/// A sheet gives the first four. Only a host knows the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    /// Its tests of width and height.
    pub bounds: Vec<Bound>,
    /// Where it defines or uses a `(--name)`.
    pub custom_media: Vec<CustomMedia>,
    /// Where a `@container` asks for a name. Only a host can tell whether any file has that word.
    pub containers: Vec<ContainerName>,
    /// How many of its queries contain a Sass or Less variable.
    pub unchecked: usize,
    /// Where a script compares the window's size with a number that is certain.
    pub size_tests: Vec<SizeTest>,
    /// The sizes of the window that its scripts read, or build a query about.
    pub sizes_read: Vec<Extent>,
    /// The numbers of its scripts, outside their queries.
    pub numbers: Vec<ScriptNumber>,
    /// What looks like a test of a size in its scripts, outside their queries.
    pub loose_texts: Vec<LooseText>,
    /// Whether it is a page, or a stylesheet that a page links to.
    pub is_linked: bool,
}

/// One test of width or height, and every place where it stands. A host needs to know only its `uses`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Bound {
    pub role: Role,
    pub feature: Extent,
    /// With any `not` applied.
    pub comparison: Comparison,
    pub is_negated: bool,
    /// With 1em = 16px.
    pub px: f64,
    /// The unit that it is written in, or the variable that stands for its value.
    pub unit: String,
    /// For a message.
    pub text: String,
    /// The name that its `@container` asks for, which may be empty.
    pub container: Option<String>,
    /// A few of the selectors that it governs, in the order of their effects.
    pub selectors: Vec<Selector>,
    pub uses: Vec<Use>,
}

/// A selector under a query, and what the query does to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Selector {
    pub text: String,
    pub effect: Effect,
}

/// What a [`Bound`] is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// A rule begins or ends here.
    Rule,
    /// The same, but its own list has the opposite bound, as a rule for one exact size does.
    Pinned,
    /// Of a `<source>`. The first that matches wins, so two of them may overlap.
    Source,
    /// Of a list that a script gives to `matchMedia`.
    Script,
    /// A control comment has switched it off. It is a partner to others, but is never reported.
    Silent,
    /// It is no partner, but moves with its breakpoint: a bound in `sizes`, or one that another makes needless.
    Follower,
    /// Its value is not known, so it may be at any breakpoint.
    Variable,
}

/// One place of a [`Bound`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Use {
    pub input: usize,
    pub start: usize,
    pub end: usize,
    /// The edits that move it when its breakpoint is closed or, if it overlaps a whole pixel by a hair, that part the two.
    /// There are none if it need not move, and this is null if it cannot.
    pub closing: Option<Vec<Edit>>,
}

/// A `(--name)`, or its `@custom-media`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct CustomMedia {
    pub input: usize,
    pub start: usize,
    pub end: usize,
    pub name: String,
    pub is_definition: bool,
}

/// The `card` of `@container card (width > 40em)`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct ContainerName {
    pub input: usize,
    pub start: usize,
    pub end: usize,
    pub name: String,
}

/// `innerWidth <= 768`
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct SizeTest {
    pub input: usize,
    pub start: usize,
    pub end: usize,
    pub feature: Extent,
    pub comparison: Comparison,
    pub px: f64,
    /// Whether it is in a listener to a `matchMedia` query with the same number.
    pub is_in_listener: bool,
}

/// A number that a script may compare with the window's size.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct ScriptNumber {
    pub input: usize,
    pub start: usize,
    pub end: usize,
    pub px: f64,
}

/// Text in parentheses that a script may make part of a query.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct LooseText {
    pub input: usize,
    pub start: usize,
    pub end: usize,
    pub text: String,
}

/// They spell their place out, because serde reads a flattened field far more slowly.
macro_rules! placed {
    ($($fact:ty),*) => {$(
        impl $fact {
            pub(super) fn place(&self) -> Place {
                Place { input: self.input, start: self.start, end: self.end }
            }
        }
    )*};
}

placed!(Use, CustomMedia, SizeTest, ScriptNumber);
