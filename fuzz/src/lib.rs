//! What the fuzz targets share.

use resolution_prefixer::{Options, Targets};

pub const BROWSERS: [&str; 8] =
    ["safari 9", "safari 15", "firefox 15", "opera 12", "ie 11", "chrome 60", "firefox 63", "chrome 140"];

/// The first byte chooses the targets, the second the switches, and the rest is the text.
pub fn options_and_text(data: &[u8]) -> Option<(Options, &str)> {
    let ([targets, switches], text) = data.split_first_chunk()?;
    let names = (0..BROWSERS.len()).filter(|index| targets >> index & 1 == 1).map(|index| BROWSERS[index]);
    let is_on = |bit: u8| switches >> bit & 1 == 1;
    let options =
        Options { targets: Targets::from_names(names), add: is_on(0), remove: is_on(1), modernize: is_on(2) };
    Some((options, str::from_utf8(text).ok()?))
}
