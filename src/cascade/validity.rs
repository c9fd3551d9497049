//! Whether browsers read a value. They drop a declaration that they do not, and an earlier one then applies.
//!
//! This is no grammar of CSS: any doubt is a no. `tests/engines/shadowed.test.js` asks Chromium about each yes.

use super::value::{BROKEN, Part, Value};

const SIZE: &str = "0 <length> <percentage> <math>";
const OFFSET: &str = "0 <length> <percentage> <math> -<length> -<percentage> auto";
/// Any word but those that all properties take.
const NAME: &str = "<name>";
const FOR_ALL: &str = "inherit initial unset";

/// What queries mostly set: properties, and the kinds that each part of a value may have. A value may end early.
const COMMON: [(&str, &[&str]); 18] = [
    ("margin", &[OFFSET; 4]),
    ("margin-top margin-right margin-bottom margin-left top right bottom left", &[OFFSET]),
    ("padding border-radius", &[SIZE; 4]),
    ("padding-top padding-right padding-bottom padding-left font-size line-height gap", &[SIZE]),
    ("width height min-width min-height max-width max-height", &[SIZE]),
    ("width height overflow", &["auto"]),
    ("max-width max-height float border box-shadow", &["none"]),
    ("color background background-color border-color", &["<color> transparent"]),
    ("border border-top border-right border-bottom border-left", &["0 <length>", "solid dashed", "<color>"]),
    ("opacity line-height", &["0 <count> <number>"]),
    ("grid-template-columns", &["<track> <tracks> <length> <percentage> auto"; 6]),
    ("animation transition", &[NAME, "<time>", "linear ease ease-in ease-out ease-in-out"]),
    ("display", &["none block inline inline-block flex inline-flex grid"]),
    ("position", &["static relative absolute fixed sticky"]),
    ("visibility overflow", &["visible hidden"]),
    ("float text-align", &["left right"]),
    ("text-align align-items justify-content", &["center"]),
    ("flex-direction", &["row column row-reverse column-reverse"]),
];

impl Value {
    /// Whether browsers that read `earlier` for `property` surely read this. `are_recent` says that they have `min()`.
    pub fn is_read_with(&self, earlier: &Value, property: &str, are_recent: bool) -> bool {
        let Value(parts) = self;
        let has = |kind: &str| parts.iter().any(|part| part.kind == kind);
        // A browser checks these only once the declaration has won.
        if property.starts_with("--") || has("<var>") && are_recent {
            return !has(BROKEN);
        }
        let fits = |slots: &[&str]| {
            (1..=slots.len()).contains(&parts.len()) && parts.iter().zip(slots).all(|(a, slot)| a.fits(slot))
        };
        let is_common =
            COMMON.iter().any(|(properties, slots)| has_word(properties, property) && fits(slots));
        let is_alike =
            parts.len() == earlier.0.len() && parts.iter().zip(&earlier.0).all(|(a, b)| a.is_like(b));
        (are_recent || parts.iter().all(|part| !part.is_new)) && (fits(&[FOR_ALL]) || is_common || is_alike)
    }
}

impl Part {
    fn fits(&self, slot: &str) -> bool {
        let is_name =
            self.kind.starts_with(|first: char| first.is_ascii_lowercase()) && self.kind != "default";
        if slot == NAME { is_name && !has_word(FOR_ALL, &self.kind) } else { has_word(slot, &self.kind) }
    }

    /// Whether it is valid wherever `other` is. One colour may not be, as `red` can be the name of a font.
    fn is_like(&self, other: &Part) -> bool {
        let is_amount = self.fits("<length> -<length> <percentage> <count> <time> <track> <tracks>");
        self.kind == other.kind && (is_amount || self.spelling == other.spelling && self.kind != BROKEN)
    }
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
