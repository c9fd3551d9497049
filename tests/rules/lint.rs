//! The lint: what it finds, what it fixes, and what it is quiet about.

use crate::support::{expand, settings, sheet};
use resolution_prefixer::Code::{self, *};
use resolution_prefixer::{
    Diagnostic, Offsets, Outcome, Piece, PieceKind, Purpose, Settings, Sheet, lint_css,
};

fn lint_with(browsers: &str, change: fn(&mut Settings), css: &str) -> Vec<Diagnostic> {
    lint_css(css, &settings(browsers, change))
}

fn lint(css: &str) -> Vec<Diagnostic> {
    lint_with("chrome 140", |_| {}, css)
}

fn codes(findings: &[Diagnostic]) -> Vec<Code> {
    findings.iter().map(|finding| finding.code).collect()
}

fn fixed(css: &str, finding: &Diagnostic) -> String {
    Outcome { edits: finding.fix.iter().flat_map(|fix| fix.edits.clone()).collect(), ..Outcome::default() }
        .apply(css)
}

/// The one finding has this code, and its fix gives `expected`, which has none. With no fix, `expected` is the input.
#[track_caller]
fn finds(lists: &[&str], code: Code, expected: &[&str]) -> String {
    let (css, expected) = (sheet(lists), sheet(expected));
    let findings = lint(&css);
    assert_eq!(codes(&findings), [code], "{css}");
    assert_eq!(fixed(&css, &findings[0]), expected);
    assert!(expected == css || lint(&expected).is_empty(), "{expected}");
    findings[0].message.clone()
}

#[track_caller]
fn reports(lists: &[&str], code: Code) -> String {
    finds(lists, code, lists)
}

#[track_caller]
fn is_quiet(lists: &[&str]) {
    assert_eq!(lint(&sheet(lists)), []);
}

#[test]
fn breakpoint_gap() {
    let lower = "(min-width: 768px)";
    let message = finds(&["(max-width: 767px)", lower], BreakpointGap, &["(max-width: 767.98px)", lower]);
    assert!(message.contains("A window 767.2px wide (959 pixels at 125%) misses"), "{message}");
    let css = sheet(&["(max-width: 767px)", lower, "(max-width: 767px)", lower]);
    let related = |finding: &Diagnostic| {
        finding.related.iter().map(|place| &css[place.start..place.end]).collect::<Vec<_>>()
    };
    assert_eq!(lint(&css).iter().map(related).collect::<Vec<_>>(), [[lower, lower]]);
    assert_eq!(lint(&css)[0].repeats.len(), 1);
    is_quiet(&["(max-width: 767.9px)", lower]);
    is_quiet(&["(width < 768px)", lower]);
    is_quiet(&["screen and (max-width: 767.98px), screen and (width < 768px)", lower]);
}

#[test]
fn breakpoint_overlap() {
    let lower = "(min-width: 600px)";
    reports(&["(max-width: 600px)", lower], BreakpointOverlap);
    reports(&["(max-width: 37.5em)", lower], BreakpointOverlap);
    finds(&["(max-width: 599.99px)", lower], BreakpointOverlap, &["(max-width: 599.98px)", lower]);
    finds(
        &["(max-width: 600px)", lower, "(min-width: 601px)"],
        BreakpointGap,
        &["(max-width: 600.98px)", lower, "(min-width: 601px)"],
    );
    finds(
        &["(max-width: 600px)", "(min-width: 600.01px)"],
        BreakpointOverlap,
        &["(max-width: 600px)", "(min-width: 600.02px)"],
    );
    reports(&["(max-width: 599.5px)", "(min-width: 599.5px)"], BreakpointOverlap);
    is_quiet(&["(max-width: 599.98px)", "(min-width: 599.98px)"]);
    is_quiet(&["(max-width: 600px), (min-width: 600px)"]);
    is_quiet(&["(min-width: 600px) and (max-width: 600px)", lower]);
    is_quiet(&["(max-width: 600px)", "(width > 600px)"]);
}

#[test]
fn density_gap() {
    assert!(reports(&["(max-R: 1x)", "(min-R: 2x)"], DensityGap).contains("ratio of 1.25"));
    reports(&["(max-W: 1.3), (max-R: 1.3x)", "(min-W: 2), (min-R: 2x)"], DensityGap);
    is_quiet(&["(max-R: 1x)", "(min-R: 2x)", "(1x < R < 2x)"]);
    is_quiet(&["(max-R: 1.99x)", "(min-R: 2x)"]);
    is_quiet(&["(max-R: 1x)", "(min-R: 2x) and (min-width: 5px)"]);
    is_quiet(&["(max-R: 1x), (min-R: 2x)", "(min-R: 2x)"]);
}

#[test]
fn density_mismatch() {
    assert!(reports(&["(min-W: 1.5), (min-R: 240dpi)"], DensityMismatch).contains("ratio of 1.5"));
    let opera = sheet(&["(-o-min-device-pixel-ratio: 3/2), (min-R: 2dppx)"]);
    assert!(codes(&lint_with("opera 12", |_| {}, &opera)).contains(&DensityMismatch));
    assert_eq!(lint(&opera), []);
    is_quiet(&["(min-W: 1.5), (min-R: 144dpi)"]);
    is_quiet(&["(min-W: 1.3), (min-R: 124.8dpi), (min-R: 1.4x)"]);
    is_quiet(&["(min-R: 3x), (min-W: 2), (min-R: 2x)"]);
    is_quiet(&["(max-R: 96dpi), (min-R: 2x)"]);
}

#[test]
fn never_matches() {
    reports(&["(min-width: 900px) and (max-width: 600px)"], NeverMatches);
    reports(&["print, (2x < R < 1x)"], NeverMatches);
    reports(&["not all and (min-R: .001dpcm)"], NeverMatches);
    reports(&["screen and (min-width: 0\\0)"], NeverMatches);
    assert_eq!(lint_with("safari 15", |_| {}, &sheet(&["not all and (min-R: .001dpcm)"])), []);
    assert_eq!(lint_with("ie 11", |_| {}, &sheet(&["screen and (min-width: 0\\0)"])), []);
    is_quiet(&["not all", "screen and (min-W: 0)", "(min-width: $a) and (max-width: 0)"]);

    let nested = |inner: &str| {
        lint(&format!("@media (max-width: 400px) {{ a {{ @media {inner} {{ @media print {{}} }} }} }}"))
    };
    assert_eq!(codes(&nested("(min-width: 900px)")), [NeverMatches]);
    assert_eq!(nested("(min-width: 900px), (hover)"), []);
}

#[test]
fn doubled_sizes() {
    let lint = |sizes: &str| {
        let (sizes, settings) = (expand(sizes), settings("chrome 140", |_| {}));
        codes(
            &Sheet::read(&[Piece::new(PieceKind::Sizes, &sizes)], Purpose::Lint, &settings, Offsets::Bytes)
                .lint(&settings),
        )
    };
    assert_eq!(lint("(min-W: 2) 800px, (min-R: 2x) 800px, 400px"), [DoubledSizes]);
    assert_eq!(lint("(max-R: 1x) 50vw, 100vw"), [DoubledSizes]);
    assert_eq!(lint("(min-R: 3x) 67vw, 100vw"), []);
    assert_eq!(lint("(min-width: 900px) 800px, 400px"), []);
    assert_eq!(lint("(min-R: 2x) 800px, 50vw"), []);
}

#[test]
fn the_warnings_have_fixes_where_the_fix_is_certain() {
    for (wrong, code, right) in [
        ("(min-R: 2)", InvalidQuery, "(min-R: 2dppx)"),
        ("(min-R: 192)", InvalidQuery, "(min-R: 192dpi)"),
        ("(min-R: 20)", InvalidQuery, "(min-R: 20)"),
        ("(min-R: 2 x)", InvalidQuery, "(min-R: 2x)"),
        ("(min-W: 2dppx)", InvalidQuery, "(min-W: 2)"),
        ("(min-W: 3/2)", InvalidQuery, "(min-R: 1.5dppx)"),
        ("(min-R >= 3x)", InvalidQuery, "(R >= 3x)"),
        ("(max-R >= 3x)", InvalidQuery, "(max-R >= 3x)"),
        ("screen and(min-R: 2x)", InvalidQuery, "screen and (min-R: 2x)"),
        ("(min-R: 144dppx)", ImplausibleValue, "(min-R: 144dpi)"),
        ("(min-R: 1.5dpi)", ImplausibleValue, "(min-R: 1.5dppx)"),
        ("(min-device-pixel-ratio: 2)", UnknownFeature, "(min-R: 2dppx)"),
        ("(min-device-pixel-ratio: 2), (min-R: 3dppx)", UnknownFeature, "(min-R: 2dppx), (min-R: 3dppx)"),
        ("(min-resoluton: 2dppx)", UnknownFeature, "(min-R: 2dppx)"),
        ("(5px < widht)", UnknownFeature, "(5px < width)"),
    ] {
        finds(&[wrong], code, &[right]);
    }
    assert!(lint(&sheet(&["(min-R >= 50dpcm)"]))[0].message.contains("`(resolution >= 50dpcm)`"));
    is_quiet(&["(min-W: 2), (min-device-pixel-ratio: 2)", "(-ms-high-contrast: none)", "(--width)"]);
}

#[test]
fn missing_fallback() {
    let css = sheet(&["(min-R: 2x)"]);
    let findings = lint_with("safari 15, chrome 140", |_| {}, &css);
    assert_eq!(codes(&findings), [MissingFallback]);
    assert!(findings[0].message.contains("On Safari 15 this rule never applies."), "{}", findings[0].message);
    assert_eq!(fixed(&css, &findings[0]), sheet(&["(min-W: 2), (min-R: 2x)"]));
    assert_eq!(lint_with("safari 15", |settings| settings.add = false, &css), []);

    let image = "a { background: image-set('a.png' 1x) }";
    assert_eq!(
        codes(&lint_with("chrome 109", |settings| settings.image_set = true, image)),
        [MissingFallback]
    );
    assert_eq!(lint_with("chrome 109", |_| {}, image), []);
}

#[test]
fn legacy_prefix() {
    let lint = |css: &str| {
        lint_with("safari 15", |settings| (settings.modernize, settings.add) = (true, false), css)
    };
    let css = sheet(&["(min-W: 2), (min--moz-device-pixel-ratio: 2), (min-device-pixel-ratio: 2)"]);
    assert_eq!(codes(&lint(&css)), [LegacyPrefix]);
    assert_eq!(fixed(&css, &lint(&css)[0]), sheet(&["(min-R: 2dppx)"]));
    let with_variable = lint(&sheet(&["(min-W: $ratio)"]));
    assert_eq!((codes(&with_variable), with_variable[0].fix.len()), (vec![LegacyPrefix], 0));
    assert_eq!(lint(&sheet(&["(min-R: 2x)", "(min-R: $ratio)", "screen and (min-W: 0)"])), []);
}

#[test]
fn control_comments_are_obeyed() {
    let css = sheet(&["(max-width: 767px)", "(min-width: 768px)", "(min-R: 2)"]);
    assert_eq!(codes(&lint(&css)), [BreakpointGap, InvalidQuery]);
    assert_eq!(codes(&lint(&format!("/* resolution-prefixer: ignore next */ {css}"))), [InvalidQuery]);
    assert_eq!(lint(&format!("{css} /* resolution-prefixer: off */")), []);
}
