//! `closeGaps`

use crate::support::{settings, sheet};
use resolution_prefixer::{Breakpoint, Extent, Offsets, Piece, PieceKind, Purpose, Settings, Sheet};
use resolution_prefixer::{judge_css, prefix_css};

fn every_query(browsers: &str) -> Settings {
    settings(browsers, |settings| settings.all_queries = true)
}

/// As `closeGaps: true` does.
#[track_caller]
fn check(browsers: &str, input: &str, output: &str) {
    let closed = |css: &str| {
        let close_gaps = judge_css(css, &every_query(browsers)).breakpoints.into();
        prefix_css(css, &Settings { close_gaps, ..every_query(browsers) }).apply(css)
    };
    assert_eq!(closed(input), output);
    assert_eq!(closed(output), output, "the second run");
}

#[track_caller]
fn closes(upper: &str, lower: &str, closed: &str) {
    check("chrome 140", &sheet(&[upper, lower]), &sheet(&[closed, lower]));
}

/// As `closeGaps: [768]` does.
#[track_caller]
fn moves_in(browsers: &str, kind: PieceKind, input: &str, output: &str) {
    let close_gaps = [Breakpoint { feature: Extent::Width, px: 768.0 }].into();
    let settings = Settings { close_gaps, ..every_query(browsers) };
    for text in [input, output] {
        let sheet = Sheet::read(&[Piece::new(kind, text)], Purpose::Rewrite, &settings, Offsets::Bytes);
        assert_eq!(sheet.rewrite(&settings).pop().unwrap_or_default().apply(text), output);
    }
}

#[track_caller]
fn moves(input: &str, output: &str) {
    moves_in("chrome 140", PieceKind::List, input, output);
}

/// Beside a gap at 768, `rule` keeps that breakpoint open, and the warning points at `culprit`.
#[track_caller]
fn holds(rule: &str, culprit: &str) {
    let css = sheet(&["(max-width: 767px)", "(min-width: 768px)"]) + rule;
    let verdict = judge_css(&css, &every_query("chrome 140"));
    let culprits: Vec<_> = verdict.skipped.iter().map(|warning| &css[warning.place.span()]).collect();
    assert_eq!((verdict.breakpoints, culprits), (vec![], vec![culprit]));
    assert!(
        verdict.findings.iter().all(|finding| finding.pair.unwrap().lower != 768.0 || finding.fix.is_empty())
    );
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
    closes("(max-width: 40em)", "(min-width: 40.063em)", "(max-width: 40.0605em)");
}

#[test]
fn what_is_no_gap_stays() {
    for lists in [
        &["(max-width: 767px)"][..],
        &["(max-width: 766px)", "(min-width: 768px)"],
        &["(max-width: 767.98px)", "(min-width: 768px)"],
        &["(max-width: 767.5px)", "(min-width: 768.5px)"],
        &["(max-width: 767px)", "(min-height: 768px)"],
        &["(max-width: 767px)", "(width > 767px)"],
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
fn every_test_at_the_breakpoint_moves() {
    moves("(width > 767px)", "(width > 767.98px)");
    moves("(767px < width < 767.5px)", "(767.98px < width < 768px)");
    moves("(min-width: 767.5px)", "(min-width: 768px)");
    moves("not print and (max-width: 767.9px)", "not print and (max-width: 767.98px)");
    moves("(width: 767px)", "(min-width: 767px) and (max-width: 767.98px)");
    moves("not (width = 767px)", "not ((width >= 767px) and (width <= 767.98px))");
    moves("(max-width: 767px) and (max-width: 500px)", "(max-width: 767.98px) and (max-width: 500px)");
    for (kind, text) in [
        (PieceKind::Sizes, "(max-width: 767px) 100vw, 50vw"),
        (PieceKind::Import, "url(a.css) (max-width: 767px)"),
        (PieceKind::MatchMedia, "(max-width: 767px)"),
        (PieceKind::Source, "(max-width: 767px)"),
        (PieceKind::Stylesheet, "@custom-media --narrow (width <= 767px);"),
    ] {
        moves_in("chrome 140", kind, text, &text.replace("767", "767.98"));
    }
    let closed = ["(max-width: 767.98px)", "(min-width: 768px)", "(width > 767.98px)"];
    check(
        "chrome 140",
        &sheet(&["(max-width: 767px)", "(min-width: 768px)", "(width > 767px)"]),
        &sheet(&closed),
    );
}

#[test]
fn no_whole_size_changes() {
    for list in ["(width < 767px)", "(min-width: 767px)", "(max-width: 768px)", "(max-width: 767.99px)"] {
        moves(list, list);
    }
    for list in ["(min-width: 767.01px)", "(max-height: 767px)", "(max-device-width: 767px)"] {
        moves(list, list);
    }
    moves_in("chrome 140", PieceKind::Container, "(max-width: 767px)", "(max-width: 767px)");
    moves_in("safari 9", PieceKind::List, "(width: 767px)", "(width: 767px)");
    moves_in("safari 15", PieceKind::List, "(min-width: 767.5px)", "(min-width: 768px)");
}

#[test]
fn what_cannot_move_keeps_its_breakpoint_open() {
    holds("/* resolution-prefixer: ignore next */ @media (width > 767px) {}", "(width > 767px)");
    holds("@media (width: 767.5px) {}", "(width: 767.5px)");
    holds("@media (min-width: 767.01px) {}", "(min-width: 767.01px)");
    holds("@media (max-width: 766.99px) {}", "(max-width: 766.99px)");
    holds("@media (min-width: $small) and (max-width: 767px) {}", "(max-width: 767px)");
    holds("@media (max-width: ($medium - 1)) {}", "(max-width: ($medium - 1))");
    holds("@media @phone {}", "@phone");
    for harmless in
        ["(min-width: $medium)", "(max-height: $low)", "(min-resolution: $ratio) and (max-width: 900px)"]
    {
        let lists = |upper| sheet(&[upper, "(min-width: 768px)", harmless]);
        check("chrome 140", &lists("(max-width: 767px)"), &lists("(max-width: 767.98px)"));
    }
}

#[test]
fn the_other_steps_see_the_closed_bound() {
    let input = sheet(&["(width <= 767px)", "(min-width: 768px)"]);
    check("safari 15", &input, &sheet(&["(max-width: 767.98px), (width <= 767.98px)", "(min-width: 768px)"]));
}

#[test]
fn a_bound_that_is_replaced_opens_no_gap_for_a_second_run() {
    let input = sheet(&["(width < 767.5px)", "(min-width: 768px)"]);
    check("safari 9", &input, &sheet(&["not all and (min-width: 768px)", "(min-width: 768px)"]));
}
