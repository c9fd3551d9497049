//! Since when each browser reads the CSS around a query. The versions are caniuse's, and a test holds them to it.

use crate::browsers::{Profile, split_name};

#[derive(Clone, Copy)]
pub enum Feature {
    /// `@media` inside `@media`.
    NestedMedia,
    Flex,
    /// `calc()`, with viewport units and gradients.
    Calc,
    /// Grids, with custom properties.
    Grid,
    /// `min()`, `max()` and `clamp()`.
    MinMax,
    Layers,
    /// An at-rule inside a style rule.
    Nesting,
}

const NO: f32 = f32::INFINITY;

/// The first version with each [`Feature`], in order. A browser that is not here has them all.
#[rustfmt::skip]
const FIRST_VERSIONS: [(&[&str], [f32; 7]); 15] = [
    (&["chrome", "and_chr"], [26.0, 29.0, 26.0, 57.0, 79.0, 99.0, 112.0]),
    (&["edge"],              [0.0,  0.0,  0.0,  16.0, 79.0, 99.0, 112.0]),
    (&["firefox", "and_ff"], [0.0,  28.0, 19.0, 52.0, 75.0, 97.0, 117.0]),
    (&["safari"],            [6.1,  9.0,  6.1,  10.1, 13.1, 15.4, 16.5]),
    (&["ios_saf"],           [7.0,  9.0,  7.0,  10.3, 13.4, 15.4, 16.5]),
    (&["opera"],             [0.0,  17.0, 15.0, 44.0, 66.0, 86.0, 98.0]),
    (&["op_mob"],            [0.0,  12.1, 80.0, 80.0, 80.0, 80.0, 80.0]),
    (&["op_mini"],           [0.0,  0.0,  NO,   NO,   NO,   NO,   NO]),
    (&["android"],           [4.4,  4.4,  37.0, 57.0, 79.0, 99.0, 112.0]),
    (&["samsung"],           [0.0,  0.0,  0.0,  6.2,  12.0, 18.0, 23.0]),
    (&["ie", "ie_mob"],      [NO,   11.0, 10.0, NO,   NO,   NO,   NO]),
    (&["and_uc"],            [0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  NO]),
    (&["and_qq", "baidu"],   [0.0,  0.0,  0.0,  0.0,  NO,   NO,   NO]),
    (&["kaios"],             [0.0,  0.0,  0.0,  0.0,  3.0,  NO,   NO]),
    (&["bb"],                [0.0,  10.0, 10.0, NO,   NO,   NO,   NO]),
];

impl Feature {
    /// `browser` is a name as Browserslist returns it. One that reads no media query does not count.
    pub fn is_lacked_by(self, browser: &str) -> bool {
        let (name, (major, minor)) = split_name(browser);
        let row = FIRST_VERSIONS.iter().find(|(names, _)| names.contains(&name));
        let tenths = f32::from(major) * 10.0 + f32::from(minor.min(9));
        row.is_some_and(|(_, first)| tenths < (first[self as usize] * 10.0).round())
            && Profile::of(browser).is_some()
    }
}

/// A set of features.
#[derive(Clone, Copy)]
pub struct Features(u8);

impl Features {
    /// Those that all of `browsers` read.
    pub fn read_by(browsers: &[String]) -> Features {
        use Feature::*;
        let of_values = [Flex, Calc, Grid, MinMax, Nesting].into_iter();
        let read = of_values.filter(|feature| !browsers.iter().any(|browser| feature.is_lacked_by(browser)));
        read.fold(Features(0), Features::with)
    }

    pub fn with(self, feature: Feature) -> Features {
        Features(self.0 | 1 << feature as u8)
    }

    pub fn contains(self, feature: Feature) -> bool {
        self.0 & 1 << feature as u8 != 0
    }
}
