//! Browserslist's names, as versions of an engine.

use super::history::Engine::{self, *};
use super::history::{NEWEST, Version};

/// `("ios_saf", (15, 2))` for `ios_saf 15.2-15.3`: a range counts as its oldest version, and a word (`TP`, `all`)
/// as the newest.
pub fn split_name(name: &str) -> (&str, Version) {
    let (browser, versions) = name.split_once(' ').unwrap_or((name, ""));
    (browser, version_of(versions.split('-').next().unwrap_or_default()))
}

pub fn version_of(text: &str) -> Version {
    let mut numbers = text.split('.').map(|number| number.parse().ok());
    (numbers.next().flatten().unwrap_or(NEWEST.0), numbers.next().flatten().unwrap_or(0))
}

/// The first version of a browser that has each of these versions of Chromium.
const SAMSUNG: &[(u16, u16)] =
    &[(0, 29), (9, 67), (10, 71), (12, 79), (18, 99), (20, 106), (21, 110), (26, 122)];
const OPERA_MOBILE: &[(u16, u16)] = &[(14, 29), (48, 68), (57, 79), (71, 104), (80, 120)];

fn chromium_of(releases: &[(u16, u16)], version: Version) -> (Engine, Version) {
    let chromium =
        releases.iter().rfind(|&&(first, _)| first <= version.0).map_or(29, |&(_, chromium)| chromium);
    (Blink, (chromium, 0))
}

/// `None` for a target without media queries: Node, and Internet Explorer to 8.
pub fn engine_of(name: &str) -> Option<(Engine, Version)> {
    let (browser, version) = split_name(name);
    Some(match browser {
        "node" => return None,
        "ie" if version < (9, 0) => return None,
        "ie" | "ie_mob" | "op_mini" => (Trident, version),
        "android" if ((4, 4)..(30, 0)).contains(&version) => (Blink, (30, 0)),
        // EdgeHTML reads what that Chrome does.
        "edge" if version < (79, 0) => (Blink, (29, 0)),
        "chrome" | "and_chr" | "android" | "edge" => (Blink, version),
        "samsung" => chromium_of(SAMSUNG, version),
        "and_uc" | "and_qq" | "baidu" => (Blink, (68, 0)),
        "opera" | "op_mob" if version < (12, 1) => (Presto, version),
        "opera" | "op_mob" if version < (14, 0) => (LastPresto, version),
        "opera" => (Blink, (version.0.saturating_add(13), 0)),
        "op_mob" => chromium_of(OPERA_MOBILE, version),
        "ios_saf" if ((10, 0)..(10, 3)).contains(&version) => (Webkit, (10, 0)),
        "safari" | "ios_saf" => (Webkit, version),
        "bb" => (Webkit, (0, 0)),
        "firefox" | "and_ff" => (Gecko, version),
        "kaios" if version < (3, 0) => (Gecko, (48, 0)),
        "kaios" if version < (4, 0) => (Gecko, (84, 0)),
        "kaios" => (Gecko, (123, 0)),
        _ => (Blink, NEWEST),
    })
}

/// Whether its parser lets a query such as `(min-width: 0\0)` or `\0screen` match.
pub fn reads_backslash_hacks(name: &str) -> bool {
    match engine_of(name) {
        Some((Trident | Presto | LastPresto, _)) => true,
        Some((Webkit, version)) => version < (10, 1),
        Some((Blink, version)) => version < (29, 0),
        Some((Gecko, version)) => version < (4, 0),
        None => name.starts_with("ie "),
    }
}
