//! The features beside density: where each belongs, and which values it takes.
//!
//! `tests/package/features.test.js` compares this table with the specs' data in `@webref/css`, and against MDN's.

/// The kind of condition that a test stands in.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Home {
    #[default]
    Media,
    Container,
    /// The `scroll-state()` of a container query.
    ScrollState,
}

impl Home {
    pub fn name(self) -> &'static str {
        match self {
            Home::Media => "@media",
            Home::Container => "@container",
            Home::ScrollState => "@container scroll-state()",
        }
    }
}

/// The kind of a feature's value.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Length,
    Integer,
    Ratio,
    /// One of these words, with a space between each two. They have no order.
    Discrete(&'static str),
}

pub struct Feature {
    pub name: &'static str,
    pub homes: &'static [Home],
    pub scale: Scale,
}

pub const WIDTH: &str = "width";
pub const HEIGHT: &str = "height";
pub const ASPECT_RATIO: &str = "aspect-ratio";

/// Any other type is valid and matches nothing, which is how `media="none"` is meant.
pub const MEDIA_TYPES: [&str; 3] = ["all", "screen", "print"];

const MEDIA: &[Home] = &[Home::Media];
const CONTAINER: &[Home] = &[Home::Container];
const BOTH: &[Home] = &[Home::Media, Home::Container];
const SCROLL_STATE: &[Home] = &[Home::ScrollState];

const fn feature(name: &'static str, homes: &'static [Home], scale: Scale) -> Feature {
    Feature { name, homes, scale }
}

const fn discrete(name: &'static str, words: &'static str) -> Feature {
    feature(name, MEDIA, Scale::Discrete(words))
}

const DIRECTIONS: Scale = Scale::Discrete(
    "none top right bottom left block-start inline-start block-end inline-end x y block inline",
);
const SIDES: Scale =
    Scale::Discrete("none top right bottom left block-start inline-start block-end inline-end");

pub static FEATURES: &[Feature] = &[
    feature(WIDTH, BOTH, Scale::Length),
    feature(HEIGHT, BOTH, Scale::Length),
    feature(ASPECT_RATIO, BOTH, Scale::Ratio),
    feature("orientation", BOTH, Scale::Discrete("portrait landscape")),
    feature("inline-size", CONTAINER, Scale::Length),
    feature("block-size", CONTAINER, Scale::Length),
    feature("scrollable", SCROLL_STATE, DIRECTIONS),
    feature("scrolled", SCROLL_STATE, DIRECTIONS),
    feature("snapped", SCROLL_STATE, Scale::Discrete("none x y block inline both")),
    feature("stuck", SCROLL_STATE, SIDES),
    feature("device-width", MEDIA, Scale::Length),
    feature("device-height", MEDIA, Scale::Length),
    feature("device-aspect-ratio", MEDIA, Scale::Ratio),
    feature("color", MEDIA, Scale::Integer),
    feature("color-index", MEDIA, Scale::Integer),
    feature("monochrome", MEDIA, Scale::Integer),
    feature("horizontal-viewport-segments", MEDIA, Scale::Integer),
    feature("vertical-viewport-segments", MEDIA, Scale::Integer),
    discrete("any-hover", "none hover"),
    discrete("any-pointer", "none coarse fine"),
    discrete("color-gamut", "srgb p3 rec2020"),
    discrete("device-posture", "continuous folded"),
    discrete(
        "display-mode",
        "browser standalone fullscreen minimal-ui picture-in-picture window-controls-overlay tabbed application unframed",
    ),
    discrete("display-state", "normal minimized maximized fullscreen"),
    discrete("dynamic-range", "standard high"),
    discrete("environment-blending", "opaque additive subtractive"),
    discrete("forced-colors", "none active"),
    discrete("grid", "0 1"),
    discrete("hover", "none hover"),
    discrete("inverted-colors", "none inverted"),
    discrete("nav-controls", "none back"),
    discrete("overflow-block", "none scroll paged"),
    discrete("overflow-inline", "none scroll"),
    discrete("pointer", "none coarse fine"),
    discrete("prefers-color-scheme", "light dark no-preference"),
    discrete("prefers-contrast", "no-preference less more custom"),
    discrete("prefers-reduced-data", "no-preference reduce"),
    discrete("prefers-reduced-motion", "no-preference reduce"),
    discrete("prefers-reduced-transparency", "no-preference reduce"),
    discrete("resizable", "true false"),
    discrete("scan", "interlace progressive"),
    discrete("scripting", "none initial-only enabled"),
    discrete("shape", "rect round"),
    discrete("ua-color-scheme", "light dark"),
    discrete("update", "none slow fast"),
    discrete("video-color-gamut", "srgb p3 rec2020"),
    discrete("video-dynamic-range", "standard high"),
];

impl Feature {
    /// Takes a name with no `min-` or `max-`.
    pub fn named(name: &str) -> Option<&'static Feature> {
        FEATURES.iter().find(|feature| feature.name.eq_ignore_ascii_case(name))
    }

    pub fn is_range(&self) -> bool {
        !matches!(self.scale, Scale::Discrete(_))
    }

    /// Whether a bound on it can be written with `min-` or `max-`. Chromium reads the newest ranges only with `<` or `>`.
    pub fn has_level_3_bounds(&self) -> bool {
        self.is_range() && !self.name.ends_with("viewport-segments")
    }
}
