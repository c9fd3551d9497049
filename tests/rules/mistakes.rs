//! `invalid-query` and `unknown-feature`, for every feature. `tests/package/features.test.js` goes through their names.

use crate::support::{defaults, findings};
use resolution_prefixer::Code::{self, InvalidQuery, UnknownFeature};
use resolution_prefixer::PieceKind::{self, Container, CustomMedia, Media, Sizes};
use resolution_prefixer::{Diagnostic, Outcome, Piece};

fn lint(kind: PieceKind, text: &str) -> Vec<Diagnostic> {
    findings(Piece::new(kind, text), &defaults("chrome 156"))
}

/// The text after the fix of its one finding, which has this code.
#[track_caller]
fn fixed(kind: PieceKind, code: Code, text: &str) -> String {
    let findings = lint(kind, text);
    assert_eq!(Vec::from_iter(findings.iter().map(|finding| finding.code)), [code], "{text}");
    let edits = findings[0].fix.iter().flat_map(|fix| fix.edits.clone()).collect();
    Outcome { edits, ..Outcome::default() }.apply(text)
}

#[track_caller]
fn fixes(kind: PieceKind, code: Code, pairs: &[(&str, &str)]) {
    for (wrong, right) in pairs {
        assert_eq!(fixed(kind, code, wrong), *right);
        is_quiet(kind, &[right]);
    }
}

#[track_caller]
fn only_reports(kind: PieceKind, code: Code, texts: &[&str]) {
    for text in texts {
        assert_eq!(fixed(kind, code, text), *text);
    }
}

#[track_caller]
fn is_quiet(kind: PieceKind, texts: &[&str]) {
    for text in texts {
        assert_eq!(lint(kind, text), [], "{text}");
    }
}

#[test]
fn values() {
    let certain = [
        ("(max-width: 768)", "(max-width: 768px)"),
        ("(HEIGHT>=40 em)", "(HEIGHT>=40em)"),
        ("(orientation: landscpe)", "(orientation: landscape)"),
        ("(prefers-reduced-motion: reduced)", "(prefers-reduced-motion: reduce)"),
    ];
    fixes(Media, InvalidQuery, &certain);
    let lengths = ["48", "50%", "5xp", "2x", "auto", "'5px'", "5px + 1px", "(5px)", "5px !important", "5px;"];
    let math =
        ["var(--md)", "calc(var(--md) + 1px)", "calc(5px+1px)", "calc(5px + 1)", "calc(5)", "calc(5s)"];
    for value in lengths.into_iter().chain(math) {
        only_reports(Media, InvalidQuery, &[&format!("(min-width: {value})")]);
    }
    only_reports(
        Media,
        InvalidQuery,
        &["(aspect-ratio: 16px/9px)", "(color: 1.5)", "(grid: 2)", "(hover: 1)"],
    );
    for value in
        ["0", "-1px", "1E2PX", "5Q", "5dvw", "5rlh", "min(5em, 50vw)", "calc(2 * (1em + 1px))", "5p\\78"]
    {
        is_quiet(Media, &[&format!("(min-width: {value})")]);
    }
    is_quiet(Media, &["(aspect-ratio: 16 / 9)", "(min-color: calc(1.5))", "(grid: 0.0)", "(HOVER: NONE)"]);
}

#[test]
fn punctuation() {
    let certain = [
        ("(width =< 40em)", "(width <= 40em)"),
        ("(20em =< width < = 40em)", "(20em <= width <= 40em)"),
        ("(width=>40em)", "(width>=40em)"),
        ("(width: >= 40em)", "(width>= 40em)"),
        ("(aspect-ratio: 16:9)", "(aspect-ratio: 16/9)"),
        ("screen,, print", "screen, print"),
        ("screen, print,", "screen, print"),
        ("screen,,, print,,", "screen, print"),
        (",print", " print"),
        ("(width == 40em)", "(width = 40em)"),
        ("(min-width > 40em)", "(width > 40em)"),
        ("(min-width = 40em)", "(min-width: 40em)"),
        ("(orientation = portrait)", "(orientation: portrait)"),
        ("(min-width 40em)", "(min-width: 40em)"),
        ("min-width: 40em", "(min-width: 40em)"),
        ("only screen (color)", "only screen and (color)"),
        ("screen and(color) /* é */ AND(hover)", "screen and (color) /* é */ AND (hover)"),
        ("(color) or(hover)", "(color) or (hover)"),
        ("not(color)", "not (color)"),
        ("(color) and ((hover) or(grid))", "(color) and ((hover) or (grid))"),
    ];
    fixes(Media, InvalidQuery, &certain);
    let tests = [
        "(max-width > 5em)",
        "(min-width)",
        "(min-width:)",
        "(min width)",
        "()",
        "(5em)",
        "(1em < width > 2em)",
    ];
    only_reports(Media, InvalidQuery, &tests);
    only_reports(
        Media,
        InvalidQuery,
        &["(min-hover: none)", "(pointer > coarse)", "(--wide: 5em)", "(--a > 1)"],
    );
    let queries =
        ["(color) (hover)", "(color) and screen", "screen and", "screen or print", "only (color)", "not"];
    only_reports(Media, InvalidQuery, &queries);
    only_reports(
        Media,
        InvalidQuery,
        &["(color) and (hover) or (grid)", "screen(min-width: 5em)", "screenand (color)", "(color))"],
    );
}

#[test]
fn names() {
    let certain = [
        ("scren and (color)", "screen and (color)"),
        ("only-screen", "only screen"),
        ("--wide", "(--wide)"),
        ("not prnit", "not print"),
        ("(min-widht: 40em)", "(min-width: 40em)"),
        ("(prefers-colour-scheme: dark)", "(prefers-color-scheme: dark)"),
        ("(aspect-raito > 1)", "(aspect-ratio > 1)"),
    ];
    fixes(Media, UnknownFeature, &certain);
    only_reports(Media, UnknownFeature, &["(mobile)", "(max-screen-size: 5em)", "(inline-size > 40em)"]);
    is_quiet(
        Media,
        &["none", "speech", "tv, tty", "amzn-kf8", "(--wide)", "screen(md)", "(width > theme(md))"],
    );
    is_quiet(Media, &["(-ms-high-contrast: active)", "(-moz-platform: macos)", "(min--moz-foo: 1)"]);
    is_quiet(Media, &["all and (transform-3d), (-webkit-transform-3d)"]);
}

#[test]
fn containers() {
    let certain = [
        ("card (min-width: 400)", "card (min-width: 400px)"),
        ("(inline-size =< 40em)", "(inline-size <= 40em)"),
        ("min-width: 40em", "(min-width: 40em)"),
        ("card(width > 40em)", "card (width > 40em)"),
        ("(width > 5em) and(height > 5em)", "(width > 5em) and (height > 5em)"),
        ("scroll-state(stuck: tpo)", "scroll-state(stuck: top)"),
    ];
    fixes(Container, InvalidQuery, &certain);
    fixes(Container, UnknownFeature, &[("card (inline-szie > 5em)", "card (inline-size > 5em)")]);
    only_reports(
        Container,
        InvalidQuery,
        &["screen and (width > 5em)", "(--dark: true)", "none (width)", "a b (width)"],
    );
    only_reports(Container, UnknownFeature, &["(hover)", "(min-resolution: 2x)", "(stuck: top)"]);
    is_quiet(
        Container,
        &["card", "scren (width > 5cqi)", "a (width), b not (height)", "(width > var(--md))"],
    );
    is_quiet(Container, &["style(--a: 1) and (not style(--b))", "anchored(fallback: flip-block)"]);
    is_quiet(Container, &["scroll-state((stuck: top) or (snapped: x))"]);
}

#[test]
fn custom_media() {
    fixes(CustomMedia, InvalidQuery, &[("--wide (min-width: 768)", "--wide (min-width: 768px)")]);
    is_quiet(CustomMedia, &["--on true", "--both (--wide) and (hover)"]);
}

#[test]
fn sizes() {
    fixes(Sizes, InvalidQuery, &[("(min-width: 40em) 600, 100vw", "(min-width: 40em) 600px, 100vw")]);
    fixes(Sizes, InvalidQuery, &[("600", "600px"), ("(min-width: 600) 5em", "(min-width: 600px) 5em")]);
    only_reports(
        Sizes,
        InvalidQuery,
        &["100", "100%", "var(--w)", "(min-width: 5em)", "screen 5em", "(color) 5em 9em"],
    );
    only_reports(Sizes, InvalidQuery, &["", "100vw,", "(color) 5em, , 9em", "-1px", "(color) -50vw, 9em"]);
    is_quiet(
        Sizes,
        &["0", "-0px", "calc(1px - 2px)", "auto, 100vw", "(min-width: 5em) calc(50vw - 1em), 100vw"],
    );
}

#[test]
fn no_fix_switches_on_what_may_be_off_on_purpose() {
    only_reports(Media, UnknownFeature, &["tall", "al", "xscreen", "screen_", "paint and (color)"]);
    let hacks = [
        "screen and(-webkit-min-device-pixel-ratio:0)",
        "screen and (min-color-index:0) and(-webkit-min-device-pixel-ratio:0)",
        "all and(min-width: 0)",
        "screen and(-moz-images-in-menus:0)",
        "all and(-ms-high-contrast:none)",
    ];
    only_reports(Media, InvalidQuery, &hacks);
    only_reports(Media, InvalidQuery, &[",", " , ,"]);
    assert!(lint(Media, hacks[0])[0].message.contains("hack"));
}

#[test]
fn an_equals_sign_becomes_a_colon_only_right_after_the_name() {
    only_reports(Media, InvalidQuery, &["(min-width: 40em = 50em)", "(min-width 9em = 40em)"]);
}

#[test]
fn what_chromium_reads_is_no_mistake() {
    let math = ["(width: max(sin(90deg) * 10px, 100px))", "(min-width: calc(1s / 1ms * 1px))"];
    is_quiet(Media, &math);
    is_quiet(Media, &["\\screen", "\\70 rint and (color)", "(hover: \\none)", "(display-mode: unframed)"]);
    is_quiet(Container, &["card, other (width > 1px)", "card /* a */ , other"]);
}

#[test]
fn a_name_is_checked_beside_a_variable() {
    let certain = [
        ("(min-widht: $md)", "(min-width: $md)"),
        ("#{$a} and ((heigth >= @b) or (color))", "#{$a} and ((height >= @b) or (color))"),
    ];
    fixes(Media, UnknownFeature, &certain);
    is_quiet(
        Media,
        &["(min-#{$a}: 1px)", "(width > get((small: $a), small))", "size(small: $a)", "(-ms-a: $a)"],
    );
    is_quiet(Container, &["style(--a: $a)", "scroll-state((stuck: $a) or (snapped: x))"]);
}
