//! What browsers read of `image-set()`, and which formats they decode.

use super::history::{NEWEST, Version};
use super::names::split_name;
use crate::syntax::ImageSpelling;

/// How much of `image-set()` a browser reads.
#[derive(Clone, Copy, PartialEq)]
enum Support {
    Nothing,
    /// `url()` and `x`, with the prefix.
    PrefixedOnly,
    /// `url()` and `x`, with or without it.
    Basic,
    /// Also every unit and, without the prefix, strings and gradients.
    NoType,
    /// The same, but nothing with the prefix.
    UnprefixedOnly,
    NoMath,
    Full,
}

use Support::*;

const SUPPORTS: [Support; 7] = [Nothing, PrefixedOnly, Basic, NoType, UnprefixedOnly, NoMath, Full];

#[derive(Clone, Copy, PartialEq)]
pub struct ImageProfile {
    support: Support,
    pub has_custom_properties: bool,
    decodes_webp: bool,
    decodes_avif: bool,
}

/// One browser's first versions with each level of support, and with custom properties, WebP and AVIF.
type Row = (&'static [(Version, Support)], [Version; 3]);

const ALWAYS: Version = (0, 0);
const NEVER: Version = (NEWEST.0, u16::MAX);

fn row_of(browser: &str) -> Option<Row> {
    const SAFARI: &[(Version, Support)] =
        &[((6, 0), PrefixedOnly), ((10, 1), Basic), ((14, 0), NoType), ((17, 0), Full)];
    const CHROME: &[(Version, Support)] = &[((21, 0), PrefixedOnly), ((113, 0), Full)];
    const PREFIXED: &[(Version, Support)] = &[(ALWAYS, PrefixedOnly)];
    Some(match browser {
        "chrome" => (CHROME, [(49, 0), (32, 0), (85, 0)]),
        "and_chr" => (CHROME, [(49, 0), (32, 0), (89, 0)]),
        "android" => (&[((4, 4), PrefixedOnly), ((113, 0), Full)], [(49, 0), (4, 2), (89, 0)]),
        "edge" => (&[((79, 0), PrefixedOnly), ((113, 0), Full)], [(16, 0), (18, 0), (121, 0)]),
        "opera" => (&[((15, 0), PrefixedOnly), ((99, 0), Full)], [(36, 0), (19, 0), (71, 0)]),
        "op_mob" => (&[((14, 0), PrefixedOnly), ((80, 0), Full)], [(36, 0), (11, 1), (63, 0)]),
        "samsung" => (&[(ALWAYS, PrefixedOnly), ((23, 0), Full)], [(5, 0), ALWAYS, (14, 0)]),
        "and_uc" | "baidu" => (PREFIXED, [ALWAYS; 3]),
        "and_qq" => (PREFIXED, [ALWAYS, ALWAYS, NEVER]),
        "safari" => (SAFARI, [(9, 1), (16, 0), (16, 4)]),
        "ios_saf" => (SAFARI, [(9, 3), (14, 0), (16, 1)]),
        "bb" => (&[((10, 0), PrefixedOnly)], [NEVER; 3]),
        "firefox" | "and_ff" => {
            (&[((88, 0), UnprefixedOnly), ((90, 0), NoMath), ((115, 0), Full)], [(31, 0), (65, 0), (93, 0)])
        }
        "kaios" => (&[((4, 0), Full)], [ALWAYS, (3, 0), (4, 0)]),
        "op_mini" => (&[], [NEVER, ALWAYS, NEVER]),
        "ie" | "ie_mob" => (&[], [NEVER; 3]),
        "node" => return None,
        _ => (&[(ALWAYS, Full)], [ALWAYS; 3]),
    })
}

impl ImageProfile {
    /// `None` for Node, which loads no images.
    pub fn of(name: &str) -> Option<ImageProfile> {
        let (browser, version) = split_name(name);
        let (levels, firsts) = row_of(browser)?;
        let support =
            levels.iter().rfind(|(first, _)| *first <= version).map_or(Nothing, |&(_, support)| support);
        let [has_custom_properties, decodes_webp, decodes_avif] = firsts.map(|first| first <= version);
        Some(ImageProfile { support, has_custom_properties, decodes_webp, decodes_avif })
    }

    /// A number under 64, so that a set of profiles is one word.
    pub(super) fn index(self) -> u32 {
        let flags = [self.has_custom_properties, self.decodes_webp, self.decodes_avif];
        flags.into_iter().fold(self.support as u32, |index, flag| index << 1 | u32::from(flag))
    }

    pub(super) fn from_index(index: u32) -> ImageProfile {
        let [has_custom_properties, decodes_webp, decodes_avif] = [4, 2, 1].map(|bit| index & bit != 0);
        ImageProfile {
            support: SUPPORTS[index as usize >> 3],
            has_custom_properties,
            decodes_webp,
            decodes_avif,
        }
    }

    pub fn reads(self, is_prefixed: bool, uses: ImageSpelling) -> bool {
        let read = match (self.support, is_prefixed) {
            (Nothing, _) | (PrefixedOnly, false) | (UnprefixedOnly, true) => return false,
            (PrefixedOnly | Basic, _) => ImageSpelling::empty(),
            (NoType, true) => ImageSpelling::UNITS,
            (NoType | UnprefixedOnly, false) => {
                ImageSpelling::UNITS | ImageSpelling::STRING | ImageSpelling::GRADIENT
            }
            (NoMath, _) => ImageSpelling::all() - ImageSpelling::MATH,
            (Full, _) => ImageSpelling::all(),
        };
        read.contains(uses)
    }

    /// Of two candidates with one resolution, a current browser takes the first.
    pub fn may_take_the_last_duplicate(self) -> bool {
        matches!(self.support, PrefixedOnly | Basic | NoType)
    }

    pub fn decodes(self, mime: &str) -> bool {
        match mime {
            "image/webp" => self.decodes_webp,
            "image/avif" => self.decodes_avif,
            _ => [
                "image/png",
                "image/apng",
                "image/jpeg",
                "image/jpg",
                "image/gif",
                "image/svg+xml",
                "image/bmp",
            ]
            .contains(&mime),
        }
    }
}
