//! `queries: 'all'`

use crate::support::{check_with, settings, stays};
use resolution_prefixer::Code;

#[track_caller]
fn check(browsers: &str, input: &str, output: &str, codes: &[Code]) {
    check_with(settings(browsers, |settings| settings.all_queries = true), input, output, codes);
}

#[track_caller]
fn adds(browsers: &str, input: &str, fallbacks: &str) {
    check(browsers, input, &format!("{fallbacks}, {input}"), &[]);
}

#[test]
fn it_is_off_unless_asked_for() {
    stays("safari 15", "(width >= 40rem)", &[]);
}

#[test]
fn a_lone_bound_is_exact() {
    adds("safari 15", "(width >= 40em)", "(min-width: 40em)");
    adds("safari 15", "(width < 768px)", "not all and (min-width: 768px)");
    adds("safari 15", "not (min-width: 768px)", "not all and (min-width: 768px)");
    adds("safari 15", "(width > 5vw)", "not all and (max-width: 5vw)");
    adds("safari 15", "(width < calc(40em + 1px))", "not all and (min-width: calc(40em + 1px))");
    adds("safari 15", "(width < 256px) or (hover: none)", "not all and (min-width: 256px), (hover: none)");
    adds("safari 15", "(width>=40em)", "(min-width:40em)");
}

#[test]
fn beside_anything_a_strict_bound_takes_a_step() {
    adds("safari 15", "screen and (width < 768px)", "screen and (max-width: 767.98px)");
    adds("safari 15", "screen and (width < 48em)", "screen and (max-width: 47.998em)");
    adds("chrome 83", "(600px < width <= 900px)", "(min-width: 600.02px) and (max-width: 900px)");
    adds("safari 15", "(600px < width <= 900px)", "(min-width: 601px) and (max-width: 900px)");
    adds("safari 15", "screen and (width > 37.5em)", "screen and (min-width: 37.5625em)");
    adds(
        "safari 16.0",
        "screen and (width < calc(40em + 1px))",
        "screen and (max-width: calc(40em + 1px - 0.02px))",
    );
    adds("safari 15", "screen and (aspect-ratio > 16/9)", "screen and (min-aspect-ratio: 160001/90000)");
}

#[test]
fn a_step_to_a_whole_pixel_costs_other_targets_no_widths() {
    let both = "screen and (min-width: 601px), screen and (min-width: 600.02px) and (min-R: 1dpi)";
    adds("safari 15, chrome 83, ie 11", "screen and (width > 600px)", both);
    adds("safari 15, chrome 104", "screen and (width > 600px)", "screen and (min-width: 601px)");
    adds("safari 15, chrome 83", "(width > 600px)", "not all and (max-width: 600px)");
}

#[test]
fn values_that_a_target_cannot_read() {
    adds("safari 9", "(min-width: 6e2px)", "(min-width: 600px)");
    adds("safari 15", "(min-aspect-ratio: 1.5)", "(min-aspect-ratio: 3/2)");
    adds("ie 11", "(min-width: calc(600px + 1px))", "(min-width: 601px)");
    check("chrome 83", "(min-width: calc(40em + 1px))", "(min-width: calc(40em + 1px))", &[Code::NoFallback]);
    check("safari 15", "(color) and (not (hover))", "(color) and (not (hover))", &[Code::NoFallback]);
}

#[test]
fn rem_is_em_for_webkit_before_16() {
    for browser in ["safari 14", "ios_saf 15.0-15.1", "ios_saf 15.6-15.8"] {
        adds(browser, "(width >= 40rem)", "(min-width: 40em)");
        adds(browser, "(width >= calc(40rem + 1px))", "(min-width: calc(40em + 1px))");
        check(browser, "screen and (MIN-width:40rem)", "screen and (MIN-width:40em)", &[]);
        check(browser, "(min-width: 40rem), (width >= 40rem)", "(min-width: 40em), (width >= 40rem)", &[]);
    }
    adds("safari 16.0", "(width >= 40rem)", "(min-width: 40rem)");
    check("safari 16.0", "(min-width: 40rem)", "(min-width: 40rem)", &[]);
    stays("safari 14", "(min-width: 40rem) and (min-W: 2)", &[]);
}

#[test]
fn what_no_current_browser_matches_gets_no_fallback() {
    for test in [
        "(pointer: true)",
        "(min-aspect-ratio: -1/-1)",
        "(min-width: 5)",
        "(min-color: 1.0)",
        "(max-grid: 1)",
    ] {
        for list in [test.into(), format!("not {test}"), format!("(width > 5px) and {test}")] {
            check("safari 15", &list, &list, &[Code::InvalidQuery]);
        }
    }
    check("safari 15", "not (foo)", "not (foo)", &[]);
    check("safari 15", "(color) or (])", "(color) or (])", &[Code::InvalidQuery]);
    check("safari 15", "(color) or (width > 5)", "(color), (color) or (width > 5)", &[Code::InvalidQuery]);
}

#[test]
fn a_ratio_with_math_or_a_zero() {
    adds("safari 15", "(min-aspect-ratio: calc(4 / 2))", "(min-aspect-ratio: 2/1)");
    adds("safari 15", "(min-aspect-ratio: 1.7777778)", "(min-aspect-ratio: 8888889/5000000)");
    check("safari 9", "(min-aspect-ratio: 1.7777778)", "(min-aspect-ratio: 1.7777778)", &[Code::NoFallback]);
    adds("chrome 108", "(aspect-ratio >= calc(16) / calc(9))", "(min-aspect-ratio: 16/9)");
    for value in ["0/1", "1/0", "0/0", "0", "calc(pi)", "calc(3 / 2)"] {
        let list = format!("(min-aspect-ratio: {value})");
        check("safari 15", &list, &list, &[Code::NoFallback]);
        check("chrome 156", &list, &list, &[]);
        let range = format!("(aspect-ratio > {value})");
        check("safari 9", &range, &range, &[Code::NoFallback]);
    }
}

#[test]
fn merged_tests_in_old_chromium_get_a_warning() {
    let equivalents = "(min-width: 50px) and (min-width: 50em)";
    check("chrome 83", equivalents, equivalents, &[Code::NoFallback]);
    check("chrome 104, firefox 68", equivalents, equivalents, &[]);
    let range = "(min-width: 50px) and (max-width: 50em)";
    check("chrome 83", range, range, &[]);
}

#[test]
fn viewport_segments_have_no_min_or_max() {
    let range = "(horizontal-viewport-segments > 1)";
    check("safari 9", range, range, &[Code::NoFallback]);
    check("safari 9", "(vertical-viewport-segments = 2)", "(vertical-viewport-segments: 2)", &[]);
}

#[test]
fn a_query_that_voids_its_list_is_replaced() {
    check("safari 9", "print, (width >= 40rem)", "print, (min-width: 40em)", &[]);
    check("safari 9", "(min-width: calc(calc(700px)))", "(min-width: 700px)", &[]);
    let both = "screen and (min-width: 601px), screen and (min-width: 600.02px) and (min-R: 1dpi)";
    check("safari 9", "screen and (width > 600px)", both, &[]);
}

#[test]
fn what_needs_nothing_stays() {
    for list in ["(prefers-color-scheme: dark)", "not print", "(min-width: $a)", "(foo > 1)", "\\0screen", ""]
    {
        check("safari 15", list, list, &[]);
    }
    check("safari 15", "(min-width: 30em), (width >= 40em)", "(min-width: 30em), (width >= 40em)", &[]);
    check("chrome 140", "(width >= 40rem)", "(width >= 40rem)", &[]);
    check("chrome 140", "screen and(min-width: 5px)", "screen and(min-width: 5px)", &[Code::InvalidQuery]);
}

#[test]
fn a_minimum_that_old_webkit_cuts_is_replaced() {
    let fine = "(min-width: 768.02px)";
    check("ios_saf 15.5", fine, &format!("(min-width: 769px), {fine} and (min-R: 1dpi)"), &[]);
    check("ios_saf 16.0", fine, fine, &[]);
    for (input, output) in [
        (
            "screen and (min-height:48.01em)",
            "screen and (min-height:48.0625em), screen and (min-height:48.01em) and (min-R: 1dpi)",
        ),
        ("not all and (min-width: 768.5px)", "(max-width: 768.48px)"),
        ("(min-width: 1.5px), (min-width: 1px)", "(min-width: 2px), (min-width: 1px)"),
        (
            "(min-width: 1.5px) and (min-W: 2)",
            "(min-width: 2px) and (min-W: 2), (min-width: 1.5px) and (min-R: 2dppx)",
        ),
        (
            "(min-width: calc(1em + 0.5px))",
            "(min-width: calc(1em + 0.5px + 0.5px)), (min-width: calc(1em + 0.5px)) and (min-R: 1dpi)",
        ),
    ] {
        check("safari 15", input, output, &[]);
    }
    // Chromium takes the first for 768px too.
    for right in ["(min-width: 768.01px)", "(max-width: 767.98px)"] {
        check("safari 15", right, right, &[]);
    }
    check("safari 15", "(width: 767.5px)", "(width: 767.5px)", &[Code::NoFallback]);
}
