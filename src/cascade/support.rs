//! Since when each browser reads the CSS around a query. The versions are caniuse's, and a test compares them with it.

use crate::browsers::{Profile, Profiles, split_name};

#[derive(Clone, Copy)]
pub enum Feature {
    /// `@media` inside `@media`.
    NestedMedia,
    /// `min()`, `max()` and `clamp()`. `calc()`, flexbox, grids and custom properties are older.
    MinMax,
    Layers,
    Containers,
    /// A rule inside a style rule.
    Nesting,
}

const NO: f32 = f32::INFINITY;

/// The first version with each [`Feature`], in order. A browser that is not here has them all.
#[rustfmt::skip]
const FIRST_VERSIONS: [(&[&str], [f32; 5]); 15] = [
    (&["chrome", "and_chr"], [26.0, 79.0, 99.0, 105.0, 112.0]),
    (&["edge"],              [0.0,  79.0, 99.0, 105.0, 112.0]),
    (&["firefox", "and_ff"], [0.0,  75.0, 97.0, 110.0, 117.0]),
    (&["safari"],            [6.1,  13.1, 15.4, 16.0,  16.5]),
    (&["ios_saf"],           [7.0,  13.4, 15.4, 16.0,  16.5]),
    (&["opera"],             [0.0,  66.0, 86.0, 91.0,  98.0]),
    (&["op_mob"],            [0.0,  80.0, 80.0, 80.0,  80.0]),
    (&["op_mini"],           [0.0,  NO,   NO,   NO,    NO]),
    (&["android"],           [4.4,  79.0, 99.0, 105.0, 112.0]),
    (&["samsung"],           [0.0,  12.0, 18.0, 20.0,  23.0]),
    (&["ie", "ie_mob"],      [NO,   NO,   NO,   NO,    NO]),
    (&["and_uc"],            [0.0,  0.0,  0.0,  NO,    NO]),
    (&["and_qq", "baidu"],   [0.0,  NO,   NO,   NO,    NO]),
    (&["kaios"],             [0.0,  3.0,  NO,   NO,    NO]),
    (&["bb"],                [0.0,  NO,   NO,   NO,    NO]),
];

impl Feature {
    /// `browser` is a name as Browserslist returns it. One that reads no media query does not count.
    #[inline(never)]
    pub fn is_lacked_by(self, browser: &str) -> bool {
        let (name, (major, minor)) = split_name(browser);
        let row = FIRST_VERSIONS.iter().find(|(names, _)| names.contains(&name));
        let tenths = f32::from(major) * 10.0 + f32::from(minor.min(9));
        row.is_some_and(|(_, first)| tenths < (first[self as usize] * 10.0).round())
            && Profile::of(browser).is_some()
    }
}

/// Browserslist's `defaults` has these, though nobody writes a fallback by hand for them.
const MINOR_BROWSERS: [&str; 5] = ["op_mini", "kaios", "and_qq", "and_uc", "baidu"];

/// The targets without the minor ones, unless there are no others.
pub fn main_targets(targets: &[String]) -> Vec<&str> {
    let all = targets.iter().map(String::as_str);
    let main = Vec::from_iter(all.clone().filter(|name| !MINOR_BROWSERS.contains(&split_name(name).0)));
    if main.is_empty() { all.collect() } else { main }
}

/// Those of the main targets, and of current browsers.
pub fn main_profiles(targets: &[String]) -> Profiles {
    Profiles::current().union(main_targets(targets).into_iter().filter_map(Profile::of).collect())
}
