//! The keywords, units and functions that a browser is known to read. Any other may be new, a hack or a mistake.

use super::support::Feature::{self, *};
use super::support::Features;

/// A number that is not zero. With a unit after it, that unit.
pub const NUMBER: &str = "1";
/// A colour with four or eight hex digits, or a colour function with no commas.
pub const NEWER_COLOR: &str = "#";
pub const VAR: &str = "var(";
const ANY: &str = "*";
/// Any name, as the author may make one up.
const NAME: &str = "<name>";

/// Properties, with their longhands; words for them; and a feature that is no older than the words.
/// With none, a browser that reads the property reads the words.
#[rustfmt::skip]
const KNOWN: &[(&str, &str, Option<Feature>)] = &[
    (ANY, "inherit transparent currentcolor url( rgb( rgba( hsl( hsla(", None),
    (ANY, "1px 1em 1rem 1ex 1pt 1pc 1cm 1mm 1in 1fr 1deg 1s 1ms", None),
    (ANY, "calc( 1vw 1vh linear-gradient( radial-gradient(", Some(Calc)),
    (ANY, "var( initial unset 1ch 1vmin 1vmax", Some(Grid)),
    (ANY, "min( max( clamp( env( #", Some(MinMax)),
    (ANY, "1dvh 1dvw 1svh 1svw 1lvh 1lvw 1cqw 1cqi oklch( oklab(", Some(Nesting)),
    ("animation transition font-family grid-area", NAME, None),
    ("line-height opacity z-index order flex font-weight columns column-count grid aspect-ratio scale", "1", None),
    ("margin inset top right bottom left width height flex z-index grid overflow cursor", "auto", None),
    ("align-self aspect-ratio columns column-count background-size pointer-events table-layout", "auto", None),
    ("max-width max-height display float clear flex content transform filter box-shadow text-shadow", "none", None),
    ("background border outline list-style text-decoration text-transform pointer-events", "none", None),
    ("grid-template", "none", None),
    ("line-height letter-spacing font-weight font-style white-space word-break", "normal", None),
    ("width height min-width max-width min-height max-height", "min-content max-content", Some(MinMax)),
    ("width height min-width max-width min-height max-height", "fit-content", Some(Nesting)),
    ("display", "block inline inline-block list-item table inline-table table-row table-cell", None),
    ("display", "flex inline-flex", Some(Flex)),
    ("display", "grid inline-grid", Some(Grid)),
    ("display", "contents flow-root", Some(MinMax)),
    ("position", "static relative absolute fixed", None),
    ("position", "sticky", Some(MinMax)),
    ("float clear text-align", "left right", None),
    ("clear", "both", None),
    ("text-align", "center justify", None),
    ("text-align align-items align-self justify-content", "start end", Some(Nesting)),
    ("vertical-align", "top middle bottom baseline", None),
    ("visibility overflow", "visible hidden", None),
    ("overflow", "scroll", None),
    ("box-sizing", "border-box content-box", None),
    ("flex-direction flex-flow", "row column row-reverse column-reverse", None),
    ("flex-wrap flex-flow", "wrap nowrap wrap-reverse", None),
    ("align-items align-self align-content justify-content", "center flex-start flex-end", None),
    ("align-items align-self", "stretch baseline", None),
    ("align-content justify-content", "space-between space-around", None),
    ("grid", "repeat( minmax( auto-fill auto-fit min-content max-content span row column", None),
    ("white-space", "nowrap pre pre-wrap pre-line", None),
    ("font-weight", "bold bolder lighter", None),
    ("font-style", "italic", None),
    ("text-transform", "uppercase lowercase capitalize", None),
    ("text-decoration", "underline line-through", None),
    ("border outline", "solid dashed dotted double", None),
    ("background object-position transform-origin", "center top right bottom left", None),
    ("background", "repeat no-repeat repeat-x repeat-y fixed scroll to", None),
    ("background object-fit", "cover contain", None),
    ("box-shadow", "inset", None),
    ("transform", "translate( translatex( translatey( scale( scalex( scaley( rotate(", None),
    ("scroll-behavior", "auto smooth", None),
    ("cursor", "default pointer", None),
];

/// Whether browsers with these features read `word` in a value of `property`. Both are in lower case.
pub fn is_known(word: &str, property: &str, features: Features) -> bool {
    let is_family = |name: &str| {
        name == ANY
            || property.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    };
    let is_name =
        word.starts_with(char::is_alphabetic) && !word.ends_with('(') && !word.starts_with("revert");
    KNOWN.iter().any(|&(properties, words, since)| {
        since.is_none_or(|feature| features.contains(feature))
            && properties.split(' ').any(is_family)
            && words.split(' ').any(|known| known == word || known == NAME && is_name)
    })
}
