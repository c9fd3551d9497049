//! `imageSet`

use crate::support::settings;
use resolution_prefixer::{Code, prefix_css};

#[track_caller]
fn check(browsers: &str, input: &str, output: &str, codes: &[Code]) {
    let settings = settings(browsers, |settings| settings.image_set = true);
    let (input, output) = (format!("a {{ {input} }}"), format!("a {{ {output} }}"));
    let outcome = prefix_css(&input, &settings);
    assert_eq!(outcome.apply(&input), output);
    assert_eq!(outcome.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(), codes, "{input}");
    assert_eq!(prefix_css(&output, &settings).apply(&output), output, "the second run");
}

#[track_caller]
fn adds(browsers: &str, value: &str, fallbacks: &[&str]) {
    let fallbacks: String = fallbacks.iter().map(|fallback| format!("background: {fallback}; ")).collect();
    check(browsers, &format!("background: {value}"), &format!("{fallbacks}background: {value}"), &[]);
}

#[track_caller]
fn stays(browsers: &str, declarations: &str, codes: &[Code]) {
    check(browsers, declarations, declarations, codes);
}

const SET: &str = "image-set(url(a.png) 1x, url(b.png) 2x)";
const PREFIXED: &str = "-webkit-image-set(url(a.png) 1x, url(b.png) 2x)";

#[test]
fn each_target_gets_the_form_that_it_reads() {
    adds("chrome 109", SET, &[PREFIXED]);
    adds("firefox 68", SET, &["url(a.png)"]);
    adds("chrome 109, ie 11", SET, &["url(a.png)", PREFIXED]);
    adds("firefox 88", "image-set(url(a.png), url(b.png) 2x)", &[SET]);
    adds("safari 16, chrome 140", SET, &[]);
    adds("ie 11", "image-set(url(c.png) 3x, url(b.png) 1.5x)", &["url(b.png)"]);
}

#[test]
fn strings_and_units_are_respelled() {
    adds("safari 14", "image-set(url(a) 1X)", &["-webkit-image-set(url(a) 1x)"]);
    adds(
        "chrome 109",
        r#"image-set("a" 96dpi, 'b' 192DPI)"#,
        &[r#"-webkit-image-set(url("a") 1x, url('b') 2x)"#],
    );
    adds(
        "chrome 109",
        "IMAGE-SET(url(a),url(b) calc(3x / 2))",
        &["-webkit-image-set(url(a) 1x,url(b) 1.5x)"],
    );
}

#[test]
fn a_format_is_one_that_those_targets_decode() {
    let value = r#"image-set(url(a.avif) type("image/avif"), url(a.png) type("image/png"))"#;
    adds("safari 16.0", value, &["-webkit-image-set(url(a.png) 1x)"]);
    adds("chrome 109", value, &["-webkit-image-set(url(a.avif) 1x)"]);
    for (without, with) in [("ios_saf 16.0", "ios_saf 16.1"), ("android 88", "android 89")] {
        adds(without, value, &["-webkit-image-set(url(a.png) 1x)"]);
        adds(with, value, &["-webkit-image-set(url(a.avif) 1x)"]);
    }
    adds("chrome 109, ie 11", value, &["url(a.png)", "-webkit-image-set(url(a.avif) 1x)"]);
    stays("safari 16.0", r#"background: image-set(url(a.avif) type("image/avif"))"#, &[Code::NoFallback]);
}

#[test]
fn other_layers_and_importance_are_kept() {
    let value = |image: &str| format!("linear-gradient(red, blue), {image} center / cover !important");
    adds("chrome 109, ie 11", &value(SET), &[&value("url(a.png)"), &value(PREFIXED)]);
}

#[test]
fn earlier_fallbacks_count_by_what_they_do() {
    stays(
        "chrome 109, ie 11",
        &format!("background: url(x.png); background: {PREFIXED}; background: {SET}"),
        &[],
    );
    stays("ie 11", &format!("background: url(x.png) no-repeat; background-image: {SET}"), &[]);
    let pair = format!("background: {PREFIXED}; background: {SET}");
    check("chrome 109, ie 11", &pair, &format!("background: url(a.png); {pair}"), &[]);
    let unread = r#"background: -webkit-image-set("a.png" 96dpi);"#;
    check("chrome 109", &format!("{unread} background: {SET}"), &format!("{unread} {pair}"), &[]);
    let colour = |rest: &str| format!("background: red; {rest}background: {SET}");
    check("ie 11", &colour(""), &colour("background: url(a.png); "), &[]);
}

#[test]
fn a_fallback_that_is_reset_does_not_count() {
    for (earlier, property) in [
        ("background-image: url(x); background: blue;", "background-image"),
        ("background: url(x); background-image: none;", "background"),
        ("list-style-image: url(x); list-style: square;", "list-style-image"),
        ("border-image-source: url(x); border-image: none;", "border-image-source"),
        ("border-image: url(x); border: none;", "border-image"),
    ] {
        let own = format!("{property}: {SET}");
        check("ie 11", &format!("{earlier} {own}"), &format!("{earlier} {property}: url(a.png); {own}"), &[]);
    }
    stays("ie 11", &format!("background: blue; background-image: url(x); background-image: {SET}"), &[]);
    stays(
        "ie 11",
        &format!("background-image: url(x); background-color: blue; background-image: {SET}"),
        &[],
    );
}

#[test]
fn with_a_variable_it_is_respelled_in_place() {
    let value = "image-set(var(--a) 1x, var(--b) 2x)";
    check("chrome 109, ie 11", &format!("mask: {value}"), &format!("mask: -webkit-{value}"), &[]);
    check(
        "chrome 109",
        r#"--a: image-set("a", "b" 192dpi)"#,
        r#"--a: -webkit-image-set(url("a") 1x, url("b") 2x)"#,
        &[],
    );
    stays("chrome 109, firefox 88", &format!("mask: {value}"), &[Code::NoFallback]);
    stays("firefox 68", &format!("mask: {value}"), &[Code::NoFallback]);
    stays("chrome 109", r#"--a: image-set(url(a) type("image/png"))"#, &[Code::NoFallback]);
}

#[test]
fn a_style_query_accepts_the_respelled_value_too() {
    let query = |tests: &str| format!("@container card style({tests}) {{}}");
    let (own, respelled) = (format!("--a: {SET}"), format!("--a: {PREFIXED}"));
    let both = format!("({respelled}) or ({own})");
    check("chrome 112", &query(&own), &query(&both), &[]);
    check("chrome 112", &query(&format!("not ({own})")), &query(&format!("not ({both})")), &[]);
    stays("chrome 113", &query(&own), &[]);
    stays("chrome 112", &query(&respelled), &[]);
    stays("chrome 112", &query(r#"--a: image-set(url(a) type("image/png"))"#), &[]);
}

#[test]
fn what_cannot_be_spelled_gets_a_warning() {
    stays("chrome 109", "background: image-set(linear-gradient(red, blue) 1x)", &[Code::NoFallback]);
    stays("ie 11", &format!("mask: image-set(url('a' {SET}) 1x)"), &[Code::NoFallback]);
    stays("chrome 109", &format!("mask: image-set(url(a) {}dpi)", "3".repeat(63)), &[Code::NoFallback]);
    stays("safari 16", "background: image-set(url(a) 1x, url(b) 1x)", &[Code::NoFallback]);
}

#[test]
fn what_may_be_invalid_gets_no_fallback_that_is_valid() {
    for doubtful in
        ["bogus(1) 2x", "linear-gradient(bogus) 2x", "url('b' c) 2x", "bogus(1) 1x type('image/avif')"]
    {
        let declarations = format!("background: blue; background: image-set('a.png' 1x, {doubtful})");
        stays("chrome 109, safari 9, ie 11", &declarations, &[Code::NoFallback]);
    }
}

#[test]
fn what_is_no_declaration_to_fix_stays() {
    stays("chrome 109", &format!("@supports (background: {SET}) {{ top: 0 }}"), &[]);
    stays("chrome 109", &format!("content: '{SET}'"), &[]);
    for unclosed in ["'a", "(a", "/* a", "url(a"] {
        stays("ie 11", &format!("background: {SET} {unclosed}"), &[]);
    }
    stays("ie 11", &format!("background?{SET}"), &[]);
    stays("ie 11", &format!("mask: !url(a); mask: !{SET}"), &[]);
    stays("ie 11", &format!("backgronud: {SET}"), &[]);
    stays("ie 11", &format!("-webkit-border-image: url(a.png); -webkit-border-image: {SET}"), &[]);
    stays("chrome 109", "background: image-set($a 1x)", &[]);
    stays("chrome 109", &format!("/* resolution-prefixer: ignore next */ background: {SET}"), &[]);
}
