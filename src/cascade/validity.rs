//! Whether browsers read a value. They drop a declaration that they do not, and an earlier one then applies.
//!
//! This is no grammar of CSS: any doubt is a no. `tests/engines/shadowed.test.js` asks Chromium about each yes.

use super::support::Age;
use super::value::{BROKEN, OTHER, Part, Value};

const SIZE: &str = "0 <length> <percentage> <sum>";
const OFFSET: &str = "0 <length> <percentage> <sum> -<length> -<percentage> auto";
const TRACK: &str = "<track> <tracks> <length> <percentage> auto";
/// Any word but those that all properties take.
const NAME: &str = "<name>";
const FOR_ALL: &str = "inherit initial unset";

/// What queries mostly set: properties, and the kinds that each part of a value may have. A value may end early.
#[rustfmt::skip]
const COMMON: [(&str, &[&str]); 20] = [
    ("margin", &[OFFSET; 4]),
    ("margin-top margin-right margin-bottom margin-left top right bottom left", &[OFFSET]),
    ("padding border-radius", &[SIZE; 4]),
    ("padding-top padding-right padding-bottom padding-left font-size line-height gap", &[SIZE]),
    ("width height min-width min-height max-width max-height", &[SIZE]),
    ("width height overflow", &["auto"]),
    ("max-width max-height float border box-shadow", &["none"]),
    ("color background background-color border-color", &["<color>"]),
    ("border border-top border-right border-bottom border-left", &["0 <length>", "solid dashed", "<color>"]),
    ("opacity line-height", &["0 <count> <decimal>"]),
    ("grid-template-columns", &[TRACK; 6]),
    ("animation transition", &[NAME, "<time>", "linear ease ease-in ease-out ease-in-out"]),
    ("display", &["none block inline inline-block flex inline-flex grid"]),
    ("position", &["static relative absolute fixed sticky"]),
    ("visibility overflow", &["visible hidden"]),
    ("float text-align", &["left right"]),
    ("text-align align-items justify-content", &["center"]),
    ("align-items justify-content", &["flex-start flex-end"]),
    ("flex-direction", &["row column row-reverse column-reverse"]),
    ("sizes", &["0 <length>"]),
];

impl Value {
    /// Whether all browsers of this age read it for `property`, if they read `earlier`.
    pub fn is_read_with(&self, earlier: &Value, property: &str, age: Age) -> bool {
        let has = |kind: &str| self.0.iter().any(|part| part.kind == kind);
        let fits = |slots: &[&str]| {
            (1..=slots.len()).contains(&self.0.len())
                && self.0.iter().zip(slots).all(|(part, slot)| part.fits(slot))
        };
        let is_like_earlier = || {
            self.0.len() == earlier.0.len()
                && self.0.iter().zip(&earlier.0).all(|(part, other)| part.is_like(other))
        };
        // A browser checks these only once the declaration has won.
        if property.starts_with("--") || has("<var>") && age >= Age::MinMax {
            return !has(BROKEN);
        }
        let is_common =
            || COMMON.iter().any(|(properties, slots)| has_word(properties, property) && fits(slots));
        self.0.iter().all(|part| part.age <= age) && (fits(&[FOR_ALL]) || is_common() || is_like_earlier())
    }
}

impl Part {
    fn fits(&self, slot: &str) -> bool {
        let is_name = self.kind.starts_with(char::is_alphabetic) && self.kind != "default";
        if slot == NAME { is_name && !has_word(FOR_ALL, &self.kind) } else { has_word(slot, &self.kind) }
    }

    /// Whether it is valid wherever `other` is.
    fn is_like(&self, other: &Part) -> bool {
        match &*self.kind {
            BROKEN => false,
            // One decimal may be in a property's range and another not, and `red` may be a name.
            OTHER | "<decimal>" | "<color>" => self.kind == other.kind && self.spelling == other.spelling,
            kind => kind == other.kind || kind.starts_with('<') && other.kind.strip_prefix('-') == Some(kind),
        }
    }
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
