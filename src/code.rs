//! Every kind of warning and finding. The linters' rules and their recommended configs are made from this list.

use serde::Serialize;

/// What the linters make of a code.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Recommended,
    /// A rule that is right for only some projects.
    Optional,
    /// Only another host can give it.
    NoRule,
}

/// One code, as the linters list it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct LintRule {
    pub code: Code,
    pub description: &'static str,
    /// Whether Stylelint and ESLint have a rule for it.
    pub is_rule: bool,
    pub is_recommended: bool,
    /// Whether a linter's `--fix` can fix some of its findings.
    pub is_fixable: bool,
}

const fn is_fixable(code: Code) -> bool {
    use Code::*;
    matches!(code, InvalidQuery | UnknownFeature | ImplausibleValue | MissingFallback | LegacyPrefix)
}

macro_rules! codes {
    ($($name:ident, $role:ident, $description:literal;)*) => {
        /// The kind of a diagnostic. Codes are stable; messages are not.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum Code {
            $(#[doc = $description] $name,)*
        }

        /// A line for each code.
        pub const RULES: &[LintRule] = &[$(LintRule {
            code: Code::$name,
            description: $description,
            is_rule: !matches!(Role::$role, Role::NoRule),
            is_recommended: matches!(Role::$role, Role::Recommended),
            is_fixable: is_fixable(Code::$name),
        },)*];
    };
}

// Diagnostics at one place come in this order.
codes! {
    InvalidQuery, Recommended, "Disallow a media query that no browser parses";
    UnknownFeature, Recommended, "Disallow a media feature that never existed";
    ImplausibleValue, Recommended, "Disallow a resolution that no screen has";
    NoFallback, Recommended, "Disallow a query that a target gets wrong, and that has no fallback";
    Limit, Recommended, "Report a media query that is too large to check";
    // These two depend on whether the build adds the fallbacks, and each undoes the other's fix.
    MissingFallback, Optional, "Require the fallbacks that the targets need";
    LegacyPrefix, Optional, "Disallow prefixed density tests, in a source whose build adds them";
    BreakpointGap, Recommended, "Disallow two breakpoints with a window size between them that matches neither";
    BreakpointOverlap, Recommended, "Disallow two breakpoints that both match at one window size";
    DensityGap, Recommended, "Disallow two density bounds with a common pixel ratio between them that matches neither";
    DensityMismatch, Recommended, "Disallow two spellings of a density that disagree in one list";
    NeverMatches, Recommended, "Disallow a media query that can never match";
    DoubledSizes, Recommended, "Disallow a `sizes` entry that grows with the density";
    InvalidSrcset, Recommended, "Disallow a mistake in `srcset` that changes which file a browser loads";
    ShadowedRule, Recommended, "Disallow a declaration under a query that a later one always overrides";
    InternalError, Recommended, "Report a stylesheet that resolution-prefixer failed on";
    ScriptMismatch, NoRule, "Report a script that switches one pixel away from the CSS";
    OddLayout, NoRule, "Report a width at which a page is like neither of the widths beside it";
    TooWide, NoRule, "Report the widths at which a page scrolls sideways";
    MissingNavigation, NoRule, "Report the widths at which links cannot be reached";
    WrongSizes, NoRule, "Report a `sizes` that makes a screen load a file that is too heavy or too small";
    OversizedImage, NoRule, "Report an image whose smallest file is far wider than any screen needs";
    BlurryImage, NoRule, "Report an image whose largest file is stretched far past its width";
    BrokenImage, NoRule, "Report an image that fails, or is drawn at another size, on some screens";
    PluginOrder, NoRule, "Report a plugin that runs at a time when it undoes the rewrite";
    Minifier, NoRule, "Report a query that a minifier changes before the rewrite sees it";
    UnsupportedCss, NoRule, "Note the queries and images inside nesting, a layer or a container that a target skips";
    Skipped, NoRule, "Report an edit that was not made, because it is not certain";
}
