//! A message names browsers as people do, and says what a visitor sees.

use crate::support::{defaults, expand, findings};
use resolution_prefixer::{Piece, PieceKind, Syntax, lint_css, name_browsers};

const IOS_15: &str = "ios_saf 15.6-15.8, ios_saf 15.5, ios_saf 15.4, ios_saf 15.2-15.3, ios_saf 15.0-15.1";

#[track_caller]
fn names(browsers: &str, labels: &str) {
    assert_eq!(name_browsers(&Vec::from_iter(browsers.split(", ").map(String::from))).join(", "), labels);
}

fn messages(browsers: &str, css: &str) -> Vec<String> {
    lint_css(&expand(css), &defaults(browsers)).into_iter().map(|finding| finding.message).collect()
}

#[track_caller]
fn says(browsers: &str, css: &str, start: &str) {
    let messages = messages(browsers, css);
    assert!(messages.len() == 1 && messages[0].starts_with(start), "{messages:?}");
}

#[test]
fn versions_that_follow_each_other_are_a_range() {
    names(IOS_15, "iOS 15.0 to 15.8");
    names("chrome 121, chrome 120, chrome 109, op_mini all", "Chrome 109, Chrome 120 to 121, Opera Mini");
    names(
        "safari 15.1, ie 11, safari 14.1, safari 15, safari 15.4",
        "Safari 14.1 to 15.1, Safari 15.4, Internet Explorer 11",
    );
    names("safari TP, safari 26.0, newcomer 3", "Safari 26.0, Safari TP, newcomer 3");
}

#[test]
fn a_missing_fallback_says_what_goes_wrong_where() {
    let browsers = format!("chrome 156, chrome 100, firefox 60, {IOS_15}");
    says(
        &browsers,
        "@media (width > 5em) {}",
        "On Chrome 100, Firefox 60 and iOS 15.0 to 15.8 this rule never applies. Write",
    );
    says("safari 15", "@media not all and (min-R: 2x) {}", "On Safari 15 this rule applies on every screen.");
    says("safari 15", "@media print, (width > 5em) {}", "On Safari 15 this rule can apply on other screens");
    says("safari 15", "@media (min-width: 5rem) {}", "On Safari 15 this rule can apply on other screens");
    says("safari 9", "@media print, (width >= 5em) {}", "On Safari 9 this rule never applies.");
    says("chrome 109", "a { mask: image-set('a' 1x) }", "On Chrome 109 this image is missing");
}

#[test]
fn a_refusal_names_only_the_browsers_that_it_leaves_wrong() {
    says(
        "safari 15, chrome 156",
        "@media (color) and (not (hover)) {}",
        "On Safari 15 this rule never applies. These",
    );
    says(
        "chrome 83, firefox 156",
        "@media (min-width: calc(5em + 1px)) {}",
        "On Chrome 83 this rule never applies.",
    );
    says(
        "safari 16.0, chrome 156",
        "a { mask: image-set(url(a) 1x, url(b) 1x) }",
        "On Safari 16.0 this image",
    );
}

#[test]
fn a_line_comment_leaves_no_trace_in_the_advice() {
    let piece = Piece {
        syntax: Syntax::Preprocessed,
        ..Piece::new(PieceKind::Media, " print, // why\n (width >= 5em)")
    };
    let message = &findings(piece, &defaults("safari 15"))[0].message;
    assert!(message.contains("(min-width: 5em), (width >= 5em)`") && !message.contains('*'), "{message}");
}

#[test]
fn a_mistake_in_the_opera_ratio_counts_only_with_that_opera() {
    for value in ["1.5", "2dppx"] {
        let css = format!("@media (-o-min-device-pixel-ratio: {value}) {{}}");
        assert_eq!(messages("chrome 156, opera 100", &css), [""; 0]);
        says("opera 12", &css, "`(-o-min-device-pixel-ratio");
    }
}

#[test]
fn a_space_that_is_none_is_named() {
    let messages = messages("chrome 156", "@media (min-width:\u{A0}5em) {}");
    assert!(messages[0].contains("U+00A0"), "{messages:?}");
}
