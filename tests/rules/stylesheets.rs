//! Where lists are found: `@import`, `sizes`, odd tokens, and the limit on a whole stylesheet.

use crate::support::{defaults, expand, options};
use resolution_prefixer::{
    Code, Offsets, Outcome, Piece, PieceKind, Purpose, Settings, Sheet, Syntax, explain, lint_css, prefix_css,
};

#[track_caller]
fn check_by(rewrite: impl Fn(&str) -> Outcome, input: &str, output: &str, codes: &[Code]) {
    let (input, output) = (expand(input), expand(output));
    let outcome = rewrite(&input);
    assert_eq!(outcome.apply(&input), output);
    assert_eq!(outcome.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(), codes, "{input}");
    assert_eq!(rewrite(&output).apply(&output), output, "the second run");
}

#[track_caller]
fn check(browsers: &str, input: &str, output: &str, codes: &[Code]) {
    check_by(|css| prefix_css(css, &options(browsers)), input, output, codes);
}

#[track_caller]
fn check_sizes(browsers: &str, input: &str, output: &str, codes: &[Code]) {
    let rewrite = |sizes: &str| {
        let pieces = [Piece::new(PieceKind::Sizes, sizes)];
        let settings = options(browsers);
        Sheet::read(&pieces, Purpose::Rewrite, &settings, Offsets::Bytes)
            .rewrite(&settings)
            .pop()
            .unwrap_or_default()
    };
    check_by(rewrite, input, output, codes);
}

#[test]
fn no_fallback_lets_a_target_skip_the_conditions_of_an_import() {
    let import = |conditions: &str, list: &str| format!("@import url(a.css) {conditions} {list};");
    for conditions in ["supports(display: nope)", "layer", "layer(a)"] {
        let conditional = import(conditions, "(min-R: 2dppx)");
        check("op_mini all, chrome 83", &conditional, &conditional, &[Code::NoFallback]);
    }
    check("safari 15.4", &import("layer", "(min-R: 2x)"), &import("layer", "(min-W: 2), (min-R: 2x)"), &[]);
}

#[test]
fn rules_are_found_as_css_syntax_says() {
    for before in ["<!-- ", "a{b:'cut\r}", "a{b:'cut\x0C}", "a{b:'\\41\n'}", "a{b:\\75rl(/*)}"] {
        let css = |list: &str| format!("{before}@\\6d edia {list} {{}}");
        check("safari 15", &css("(min-R: 2x)"), &css("(min-W: 2), (min-R: 2x)"), &[]);
    }
    let import = |list: &str| format!("@import url(\"a\" crossorigin(anonymous)) {list};");
    check("safari 15", &import("(min-R: 2x)"), &import("(min-W: 2), (min-R: 2x)"), &[]);
    let in_string = "a{b:'\\41\n;@media (min-R: 2x){}'}";
    check("safari 15", in_string, in_string, &[]);
}

#[test]
fn a_parenthesis_that_takes_the_rest_of_the_stylesheet_gets_a_warning() {
    let css = "@media (min-R: 2x { a { top: 0 } } @media (min-R: 3x) {}";
    check("safari 15", css, css, &[Code::InvalidQuery]);
}

#[test]
fn each_fallback_in_sizes_is_an_entry_of_its_own() {
    check_sizes(
        "safari 15",
        "(min-R: 3dppx) 67vw, 100vw",
        "(min-W: 3) 67vw, (min-R: 3dppx) 67vw, 100vw",
        &[],
    );
    let length = "min(50vw, 9em)";
    check_sizes(
        "safari 15",
        &format!("auto, (R >= 2x) {length}"),
        &format!("auto, (min-W: 2) {length}, (R >= 2x) {length}"),
        &[],
    );
    check_sizes(
        "safari 15",
        "not (min-R: 2dppx) 9px, 5px",
        "(max-W: 1.99999) 9px, (R < 2dppx) 9px, 5px",
        &[],
    );
    check_sizes("safari 9", "not (min-R: 2dppx) 9px", "(max-W: 1.99999) 9px, (max-R: 1.99999dppx) 9px", &[]);
    let two_tests = "(color) and (min-W: 2) 9px, (color) and (min-R: 2x) 9px";
    check_sizes("safari 9", two_tests, two_tests, &[Code::NoFallback]);
    let range = "(min-R: 1dppx) and (min-R: 2dppx) 9px";
    check_sizes("safari 9", range, &format!("(min-W: 2) 9px, {range}"), &[Code::NoFallback]);
    check_sizes("chrome 140", "(min-W: 2) 9px, (min-R: 2x) 9px, 5px", "(min-R: 2x) 9px, 5px", &[]);
    check_sizes("chrome 140", "(min-R: 2x) 9px, (min-W: 2) 9px, 5px", "(min-R: 2x) 9px, 5px", &[]);
    check_sizes("chrome 140", "(min-W: 2) 7px, (min-R: 2x) 9px", "(min-W: 2) 7px, (min-R: 2x) 9px", &[]);
    check_sizes(
        "safari 15",
        "screen and (min-R: 2x) 9px",
        "screen and (min-R: 2x) 9px",
        &[Code::InvalidQuery],
    );
}

#[test]
fn a_stylesheet_that_would_grow_too_much_stays_whole() {
    let pairs: String = (0..6).map(|index| format!("((a{index}) or (b{index})) and ")).collect();
    let css = format!("@media {pairs}(resolution > 2x) {{}}").repeat(2000);
    let outcome = prefix_css(&css, &options("safari 15"));
    assert_eq!((outcome.edits.len(), outcome.warnings.len(), outcome.warnings[0].code), (0, 1, Code::Limit));

    let distinct: String =
        (0..2000).map(|index| format!("@media {pairs}(resolution > 1.{index}x) {{}}")).collect();
    for (css, browser) in [(css, "safari 15"), (distinct, "chrome 140")] {
        let findings = lint_css(&css, &options(browser));
        assert_eq!(findings.iter().map(|finding| finding.code).collect::<Vec<_>>(), [Code::Limit]);
    }
}

fn finished(browsers: &str) -> Settings {
    Settings { is_finished: true, changes: true, ..defaults(browsers) }
}

#[test]
fn what_a_target_skips_gets_one_warning_for_each_cause() {
    let (nested, layered) =
        (".card { @media (width >= 9px) { top: 0 } }", "@layer a { @media (width >= 9px) {} }");
    let in_media = "@media screen { @media (min-width: 9px) {} }";
    let image = "mask: image-set('a.png' 1x)";
    for (css, skipping, reading, cause, place) in [
        (nested, "ios_saf 16.4", "ios_saf 16.5", "nested rule", "(width"),
        (layered, "safari 15.2-15.3", "safari 15.4", "`@layer`", "(width"),
        (in_media, "ie 11", "op_mini all", "`@media` inside another", "(min"),
        (in_media, "safari 6", "safari 7, ie 8", "`@media` inside another", "(min"),
        (&format!(".a {{ .b {{ {image} }} }}"), "chrome 109", "chrome 112", "nested rule", "mask"),
        (
            &format!("@layer a {{ .b {{ mask: none; {image} }} }}"),
            "ios_saf 15.2",
            "ios_saf 15.4",
            "`@layer`",
            image,
        ),
        ("@container (width > 9px) {}", "ios_saf 15.6", "ios_saf 16.0", "`@container`", "(width"),
        ("@import 'a.css' layer;", "ios_saf 15.2", "ios_saf 15.4", "`@layer`", "'a.css'"),
        ("@import 'a.css' supports(top: 0) print;", "chrome 121", "chrome 122", "`supports()`", "'a.css'"),
    ] {
        let css = format!("@media print {{}} .a {{ mask: image-set(url(a) 1x) }} {css} {css}")
            .replacen("mask", "MASK", 1);
        let warnings = prefix_css(&css, &finished(skipping)).warnings;
        assert_eq!(
            Vec::from_iter(warnings.iter().map(|warning| warning.code)),
            [Code::UnsupportedCss],
            "{css}"
        );
        assert!(warnings[0].message.contains(cause), "{}", warnings[0].message);
        assert_eq!((Some(warnings[0].place.start), &*warnings[0].browsers[0]), (css.find(place), skipping));
        assert_eq!(
            Vec::from_iter(warnings[0].repeats.iter().map(|place| place.start)).pop(),
            css.rfind(place)
        );
        assert!(lint_css(&css, &finished(skipping)).contains(&warnings[0]));
        assert_eq!(prefix_css(&css, &finished(reading)).warnings, []);
    }

    let both = prefix_css(&format!("@layer a {{ {nested} }}"), &finished("ios_saf 15.0-15.1, chrome 100"));
    assert_eq!(Vec::from_iter(both.warnings.iter().map(|warning| warning.browsers.len())), [2, 1]);
    assert_eq!(both.changes[0].browsers, [""; 0]);
    let image = prefix_css(&format!(".a {{ .b {{ {image} }} }}"), &finished("chrome 109, chrome 112"));
    assert_eq!(image.changes[0].browsers, ["chrome 112"]);
    let changes = prefix_css(layered, &finished("ios_saf 15.0-15.1, chrome 100")).changes;
    assert_eq!(changes[0].browsers, ["chrome 100"]);
}

#[test]
fn what_a_later_step_may_lower_gets_no_warning() {
    let (css, settings) = (".card { @media (width >= 9px) { top: 0 } }", finished("safari 15"));
    assert_eq!(prefix_css(css, &Settings { is_finished: false, ..settings.clone() }).warnings, []);
    let pieces = [Piece { syntax: Syntax::Preprocessed, ..Piece::new(PieceKind::Stylesheet, css) }];
    let outcomes = Sheet::read(&pieces, Purpose::Rewrite, &settings, Offsets::Bytes).rewrite(&settings);
    assert_eq!((outcomes[0].edits.len(), outcomes[0].warnings.len()), (1, 0));
    for quiet in
        [&format!("/* resolution-prefixer: off */ {css}"), "@layer a { .b { .c {} } } @media print {}"]
    {
        assert_eq!(prefix_css(quiet, &settings).warnings, []);
    }
}

#[test]
fn our_own_output_is_within_the_limits() {
    let list: Vec<_> = (0..1000).map(|index| format!("(width: {index}px) and (resolution > 2x)")).collect();
    let (css, options) = (format!("@media {} {{}}", list.join(",")), options("safari 15, ie 11, chrome 60"));
    let outcome = prefix_css(&css, &options);
    assert_eq!(outcome.edits.len(), 1000);
    let again = prefix_css(&outcome.apply(&css), &options);
    assert_eq!((again.edits, again.warnings), (vec![], vec![]));
}

#[test]
fn an_explanation_rewrites_no_list_that_is_switched_off() {
    let settings = defaults("safari 15");
    let edits = |list| explain(list, &[], &settings, Offsets::Bytes).outcome.edits;
    assert_ne!(edits("(min-resolution: 2x)"), []);
    assert_eq!(edits("(min-resolution: 2x), (resolution-prefixer-off)"), []);
}
