//! `closeGaps`

use crate::support::settings;
use resolution_prefixer::{Code, Edge, lint_css, prefix_css};

fn sheet(lists: &[&str]) -> String {
    lists.iter().map(|list| format!("@media {list} {{}}\n")).collect()
}

#[track_caller]
fn check(browsers: &str, input: &str, output: &str) {
    let mut settings = settings(browsers, |settings| settings.all_queries = true);
    let gaps = lint_css(input, &settings)
        .into_iter()
        .filter(|gap| gap.code == Code::BreakpointGap && !gap.fix.is_empty());
    settings.close_gaps =
        gaps.filter_map(|gap| gap.pair).map(|pair| Edge { feature: pair.feature, px: pair.lower }).collect();
    assert_eq!(prefix_css(input, &settings).apply(input), output);
    assert_eq!(prefix_css(output, &settings).apply(output), output, "the second run");
}

#[track_caller]
fn closes(upper: &str, lower: &str, closed: &str) {
    check("chrome 140", &sheet(&[upper, lower]), &sheet(&[closed, lower]));
}

#[test]
fn the_upper_bound_rises_to_one_step_under_the_lower() {
    closes("(max-width: 767px)", "(min-width: 768px)", "(max-width: 767.98px)");
    closes("(max-width:47.9375em)", "(min-width: 48em)", "(max-width:47.998em)");
    closes("(max-width: 47.9375em)", "(min-width: 768px)", "(max-width: 47.998em)");
    closes("(9px <= HEIGHT <= 499px)", "(height >= 500px)", "(9px <= HEIGHT <= 499.98px)");
    closes("(max-width: calc(48rem - 1px))", "(min-width: 48rem)", "(max-width: calc(48rem - 1px + 0.98px))");
    closes("not (width > 767px)", "(min-width: 768px)", "not (width > 767.98px)");
    closes("(max-width: calc(768px - 1px))", "(min-width: 768px)", "(max-width: calc(768px - 1px + 0.98px))");
}

#[test]
fn what_is_no_gap_stays() {
    for lists in [
        &["(max-width: 767px)"][..],
        &["(max-width: 766px)", "(min-width: 768px)"],
        &["(max-width: 767.98px)", "(min-width: 768px)"],
        &["(max-width: 767.5px)", "(min-width: 768.5px)"],
        &["(max-width: 767px)", "(min-height: 768px)"],
        &["(max-width: 767px)", "(min-width: 768px)", "(width > 767px)"],
        &["print and (max-width: 767px)", "(min-width: 768px)"],
        &["(max-width: 767px) and (max-width: 500px)", "(min-width: 768px)"],
    ] {
        check("chrome 140", &sheet(lists), &sheet(lists));
    }
    let off =
        "/* resolution-prefixer: ignore next */ @media (max-width: 767px) {} @media (min-width: 768px) {}";
    check("chrome 140", off, off);
}

#[test]
fn the_other_steps_see_the_closed_bound() {
    let input = sheet(&["(width <= 767px)", "(min-width: 768px)"]);
    check("safari 15", &input, &sheet(&["(max-width: 767.98px), (width <= 767.98px)", "(min-width: 768px)"]));
}
