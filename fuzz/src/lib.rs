//! What the fuzz targets share.

use resolution_prefixer::{Breakpoint, Extent, Outcome, Settings, prefix_css};

const BROWSERS: [&str; 8] =
    ["safari 9", "safari 15", "firefox 15", "opera 12", "ie 11", "chrome 60", "firefox 88", "chrome 140"];

/// The first byte chooses the targets, the second the switches, and the rest is the text.
pub fn settings_and_text(data: &[u8]) -> Option<(Settings, &str)> {
    let ([targets, switches], text) = data.split_first_chunk()?;
    let names = (0..BROWSERS.len()).filter(|index| targets >> index & 1 == 1).map(|index| BROWSERS[index]);
    let [add, remove, modernize, all_queries, image_set, close_gaps] =
        [0, 1, 2, 3, 4, 5].map(|bit| switches >> bit & 1 == 1);
    let breakpoints = [600.0, 768.0].map(|px| Breakpoint { feature: Extent::Width, px });
    let close_gaps = breakpoints.into_iter().filter(|_| close_gaps).collect();
    let settings =
        Settings { add, remove, modernize, all_queries, image_set, close_gaps, ..Settings::new(names) };
    Some((settings, str::from_utf8(text).ok()?))
}

/// Rewrites a stylesheet, and holds that a second run changes nothing.
pub fn rewrite_twice(css: &str, settings: &Settings) -> Outcome {
    let outcome = prefix_css(css, settings);
    let output = outcome.apply(css);
    assert_eq!(prefix_css(&output, settings).apply(&output), output, "{settings:?} {css:?}");
    outcome
}
