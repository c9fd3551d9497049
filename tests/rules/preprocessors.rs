//! Sass and Less. `tests/engines/preprocessors.test.js` compiles the results.

use crate::support::{defaults, expand, rewritten};
use resolution_prefixer::{Code, Piece, PieceKind, Syntax};

#[track_caller]
fn check(syntax: Syntax, input: &str, output: &str, codes: &[Code]) {
    let input = expand(input);
    let piece = Piece { syntax, ..Piece::new(PieceKind::Media, &input) };
    assert_eq!(rewritten(piece, &defaults("safari 15")), (expand(output), codes.into()));
}

#[test]
fn a_value_that_is_still_to_be_worked_out_is_passed_over() {
    for value in ["math.div(768px, 2)", "em(768)", "rem(768px, 16px)", "768px - 1", "(768px + 1)", "'768px'"]
    {
        let list = format!("(width >= {value})");
        check(Syntax::Preprocessed, &list, &list, &[]);
    }
    for syntax in [Syntax::Css, Syntax::Preprocessed] {
        let list = "(min-R: math.div(3, 2) * 1dppx)";
        check(syntax, list, list, &[]);
        for list in ["(min-width: 768)", "(min-width: var(--md))"] {
            check(syntax, list, list, &[Code::InvalidQuery]);
        }
    }
    check(Syntax::Css, "(width >= 768px - 1)", "(width >= 768px - 1)", &[Code::InvalidQuery]);
}

#[test]
fn less_gets_only_what_it_can_join() {
    check(Syntax::Less, " (width < 500px)", " (max-width: 499.98px), (width < 500px)", &[]);
    let always = " (max-R: calc(1x / 0))";
    check(Syntax::Less, always, &format!(" (min-width: 0),{always}"), &[]);
    for list in ["(width > 5vw)", "not (hover)", "(color) or (hover)", "not all and (min-R: 2x)"] {
        check(Syntax::Less, list, list, &[Code::NoFallback]);
    }
    check(Syntax::Less, "not print and (color)", "not print and (color)", &[]);
    check(Syntax::Preprocessed, " (width < 500px)", " not all and (min-width: 500px), (width < 500px)", &[]);
}
