//! Which profile each Browserslist name has.

use super::Profile::{self, *};

type Version = (u16, u16);

/// The first version of each profile, oldest first.
fn history(browser: &str) -> &'static [(Version, Profile)] {
    match browser {
        "chrome" | "and_chr" => {
            &[((0, 0), OldWebkit), ((29, 0), Chrome29), ((68, 0), Chrome68), ((104, 0), Chrome104)]
        }
        "android" => &[((0, 0), OldWebkit), ((4, 4), Chrome29), ((68, 0), Chrome68), ((104, 0), Chrome104)],
        "edge" => &[((0, 0), Chrome29), ((79, 0), Chrome68), ((104, 0), Chrome104)],
        "samsung" => &[((0, 0), Chrome29), ((10, 0), Chrome68), ((20, 0), Chrome104)],
        "safari" => &[((0, 0), OldWebkit), ((10, 1), Safari10), ((16, 0), Chrome68), ((16, 4), Chrome104)],
        "ios_saf" => &[((0, 0), OldWebkit), ((10, 3), Safari10), ((16, 0), Chrome68), ((16, 4), Chrome104)],
        "firefox" | "and_ff" => &[
            ((0, 0), Firefox4),
            ((16, 0), Firefox16),
            ((62, 0), Firefox62),
            ((63, 0), Firefox63),
            ((64, 0), Firefox64),
            ((102, 0), Firefox102),
        ],
        "kaios" => &[((0, 0), Firefox16), ((3, 0), Firefox64), ((4, 0), Firefox102)],
        "opera" => &[
            ((0, 0), Presto),
            ((12, 1), Opera12_1),
            ((15, 0), OldWebkit),
            ((16, 0), Chrome29),
            ((55, 0), Chrome68),
            ((91, 0), Chrome104),
        ],
        "op_mob" => &[
            ((0, 0), Presto),
            ((12, 1), Opera12_1),
            ((14, 0), Chrome29),
            ((48, 0), Chrome68),
            ((71, 0), Chrome104),
        ],
        "ie" => &[((9, 0), InternetExplorer)],
        "ie_mob" | "op_mini" => &[((0, 0), InternetExplorer)],
        "bb" => &[((0, 0), OldWebkit)],
        "and_uc" | "and_qq" | "baidu" => &[((0, 0), Chrome68)],
        "node" => &[],
        _ => &[((0, 0), Chrome104)],
    }
}

impl Profile {
    /// `None` for a target without media queries: Node, and Internet Explorer to 8.
    pub fn of(name: &str) -> Option<Profile> {
        let (browser, versions) = name.split_once(' ').unwrap_or((name, ""));
        // A range counts as its oldest version, and a word (`TP`, `all`) as the newest.
        let mut numbers = versions.split('-').next()?.split('.').map(|number| number.parse().ok());
        let version = (numbers.next().flatten().unwrap_or(u16::MAX), numbers.next().flatten().unwrap_or(0));
        history(browser).iter().rfind(|(first, _)| *first <= version).map(|&(_, profile)| profile)
    }
}
