//! Density queries. `fixtures/cases.json` has the basic ones.

use crate::support::{adds, check, check_with, expand, options, stays};
use resolution_prefixer::{Code, Settings, prefix_query};

#[track_caller]
fn modernizes(browsers: &str, input: &str, output: &str) {
    check_with(Settings { modernize: true, ..options(browsers) }, input, output, &[]);
}

#[test]
fn numbers() {
    adds("safari 15", "(R: 128dpi)", "(W: 1.3333334)");
    adds("safari 15", "(R < 1x)", "(max-W: 0.999999)");
    adds("safari 15", "(R > 9.99999x)", "(min-W: 10)");
    adds("safari 15", "(R > 128dpi)", "(min-W: 1.33334)");
    adds("safari 15", "(R < 128dpi)", "(max-W: 1.33333)");
    adds("safari 15", "(R > 1.999999999x)", "(min-W: 2.00001)");
    adds("safari 15", "(R < 2.000000001x)", "(max-W: 1.99999)");
    adds("safari 15", "(0x < R <= 15E-1X)", "(min-W: 0) and (max-W: 1.5)");
    adds("safari 15", "(min-R: 1.00000000000000000000000001x)", "(min-W: 1.00000000000000000000000001)");
    adds("ie 11", "(min-R: calc(4x / 3))", "(min-R: 128dpi)");
    adds("ie 11", "(min-R: calc(8x / 7))", "(min-R: 109.71429dpi)");
    adds("ie 11", "(min-R: 60dpcm)", "(min-R: 152.4dpi)");
}

#[test]
fn opera_fractions() {
    adds("opera 12", "(min-R: 100dpi)", "(-o-min-device-pixel-ratio: 25/24)");
    adds("opera 12", "(R > 2x)", "(-o-min-device-pixel-ratio: 200001/100000)");
    adds("opera 12", "(min-R: 1.000000000001x)", "(-o-min-device-pixel-ratio: 2147483647/2147483646)");
    adds("opera 12", "(max-R: 1.000000000001x)", "(-o-max-device-pixel-ratio: 1/1)");
    adds("opera 12", "(R: 1.000000000001x)", "(-o-device-pixel-ratio: 1/1)");
    adds("opera 12", "(max-R: 1e12dpi)", "(-o-max-device-pixel-ratio: 2147483647/1)");
    stays("opera 12", "(min-R: 1e12dpi)", &[Code::NoFallback]);
    let keeping = Settings { remove: false, ..options("opera 12, chrome 60") };
    for (range, opera, dppx) in [
        ("(1e-10x <= R <= 128dpi)", ["1/2147483647", "4/3"], ["0.0000000001", "1.33333333"]),
        ("(128dpi <= R <= 96e10dpi)", ["4/3", "2147483647/1"], ["1.3333334", "10000000000"]),
    ] {
        let opera = format!(
            "(-o-min-device-pixel-ratio: {}) and (-o-max-device-pixel-ratio: {})",
            opera[0], opera[1]
        );
        let dppx = format!("(min-R: {}dppx) and (max-R: {}dppx)", dppx[0], dppx[1]);
        check_with(keeping.clone(), range, &format!("{opera}, {dppx}, {range}"), &[]);
    }
}

#[test]
fn math() {
    adds("safari 15", "(min-R: MIN(3x, 192dpi, 2.5dppx))", "(min-W: 2)");
    adds("safari 15", "(min-R: max(1x, calc((1 + 2) * 48dpi)))", "(min-W: 1.5)");
    adds("safari 15", "(min-R: clamp(3x, 1x, 2x))", "(min-W: 3)");
    adds("safari 15", "(calc(3x - 1x) <= R)", "(min-W: 2)");
    adds("chrome 108", "(min-R: calc(2x))", "(min-R: 2dppx)");
    stays("chrome 140", "(min-R: calc(2x))", &[]);
    for value in ["round(2.2x, 1x)", "abs(-2x)", "clamp(none, 2x, 3x)", "mod(5x, 3x)", "2\\64ppx"] {
        adds("safari 15", &format!("(min-R: {value})"), "(min-W: 2)");
    }
    adds("safari 15", "(min-R: calc(1x - 2x))", "(min-W: 0)");
    adds("ie 11", "(min-R: calc(1x - 2x))", "all");
    adds("safari 15", "(max-R: calc(infinity * 1x))", "all");
    adds("safari 15", "(R)", "(min-W: 0)");
    for value in ["calc(pi * 1x)", "calc(sqrt(2) * 1x)"] {
        stays("safari 15", &format!("(min-R: {value})"), &[Code::NoFallback]);
        stays("chrome 156", &format!("(min-R: {value})"), &[]);
    }
    for value in ["calc(1x / 0)", "-1x", "infinite"] {
        stays("safari 15", &format!("(min-R: {value})"), &[]);
    }
    for value in ["calc(1x+1x)", "calc(1x + 1)", "var(--a)"] {
        stays("safari 15", &format!("(min-R: {value})"), &[Code::InvalidQuery]);
    }
}

#[test]
fn zero_is_no_resolution_in_old_engines() {
    adds("chrome 83", "(0x < R < 2x)", "(max-R: 1.99999dppx)");
    let dead = "(min-R: 0dppx) and (max-R: 1.5dppx)";
    stays("chrome 83", &format!("(max-W: 1.5), {dead}"), &[]);
    adds("chrome 83", dead, "(max-R: 1.5dppx)");
}

#[test]
fn a_prefixed_range_keeps_its_prefix() {
    check("ios_saf 15", "(W>=2)", "(min-W:2), (W>=2)");
    check("ios_saf 15", "(W>=2),(R>=2x)", "(min-W: 2),(R>=2x)");
    check("safari 9", "(W>=2)", "(min-W:2)");
    stays("ie 11", "(W>=2)", &[]);
}

#[test]
fn unknown_and_invalid_tests() {
    adds("firefox 102", "(min-R: 2dppx) or (foo)", "(min-R: 2dppx), (foo)");
    stays("firefox 115", "(min-R: 2dppx) or (foo)", &[]);
    let invalid = "(min-R: 1x) or (R: 2)";
    check_with(options("safari 15"), invalid, &format!("(min-W: 1), {invalid}"), &[Code::InvalidQuery]);
    let forgotten = "not ((min-R: calc(2x)) or (color))";
    check_with(options("chrome 108"), forgotten, forgotten, &[Code::NoFallback]);
    stays("chrome 108", "not screen and not (-moz-device-pixel-ratio: 1.5)", &[]);
    stays("chrome 108", "not ((foo) or (min-R: 2x))", &[Code::NoFallback]);
}

#[test]
fn sniffs_and_implausible_values() {
    adds("safari 15", "(R < 0.05x) or (R >= 2x)", "(max-W: 0.0499999), (min-W: 2)");
    stays("safari 15", "(min-R: 1dpi)", &[]);
    let implausible =
        |input, output| check_with(options("safari 15"), input, output, &[Code::ImplausibleValue]);
    implausible("(min-R: 2dpi)", "(min-W: 0.020833334), (min-R: 2dpi)");
    implausible("(max-W: 1), (max-R: 120dppx)", "(max-W: 1), (max-W: 120), (max-R: 120dppx)");
}

#[test]
fn style() {
    adds("safari 15", "ONLY  Screen AND ( min-R :2x )", "ONLY  Screen AND ( min-W :2 )");
    adds("safari 15", "(max-R:2x)and (color)and (min-R:1x)", "(max-W:2)and (color)and (min-W:1)");
    adds("safari 15", "only/**/screen /* a */ and (min-R: /* b */ 2x)", "only screen and (min-W: 2)");
    adds("safari 15", "(min-r\\65solution: 2x)", "(min-W: 2)");
    adds("safari 15", "(min-R: 1x) and (R >= 2x)", "(min-W: 2)");
    check("safari 15", "print,\r\n\t(min-R: 2x)", "print,\r\n\t(min-W: 2),\r\n\t(min-R: 2x)");
    let gap = " ".repeat(1000);
    check("safari 15", &format!("print,{gap}(min-R: 2x)"), &format!("print,{gap}(min-W: 2), (min-R: 2x)"));
    check("chrome 140", "(min-W: 2) /* old */, (min-R: 2x)", "/* old */(min-R: 2x)");
    check("chrome 140", "(min-R: 2x) /* new */,\n(min-W: 2)", "(min-R: 2x) /* new */");
    check(
        "safari 9",
        "(a/**/) and (R /* b */ >= 2x)",
        "/* b */ (a/**/) and (min-W: 2), (a/**/) and (min-R: 2dppx)",
    );
    check("safari 9", "(R /* why */ >= 2x)", "/* why */ (min-W: 2), (min-R: 2dppx)");
}

#[test]
fn other_features() {
    adds(
        "safari 15",
        "(400px < width < 40em) and (R >= 2x)",
        "(min-width: 401px) and (max-width: 39.998em) and (min-W: 2)",
    );
    adds(
        "safari 15",
        "(width > 0) and (color > 4) and (R >= 2x)",
        "(min-width: 1px) and (min-color: 5) and (min-W: 2)",
    );
    adds(
        "safari 15",
        "(width > -1px) and (height = 5in) and (R >= 2x)",
        "(min-width: 0px) and (height: 5in) and (min-W: 2)",
    );
    adds(
        "chrome 83",
        "(450pt < width < 10in) and (R >= 2x)",
        "(min-width: 450.015pt) and (max-width: 9.9998in) and (min-R: 2dppx)",
    );
    adds("safari 15", "(aspect-ratio >= 1.5) and (R >= 2x)", "(min-aspect-ratio: 3/2) and (min-W: 2)");
    adds("safari 15", "(not (min-width: 600px)) and (R >= 2x)", "(max-width: 599.98px) and (min-W: 2)");
    adds("safari 15", "(not (hover)) or (R >= 2x)", "not all and (hover), (min-W: 2)");
    adds("safari 15", "not ((width >= 9px) and (R < 2x))", "not all and (min-width: 9px), (min-W: 2)");
    adds("safari 15", "(aspect-ratio > 1/1) or (R >= 2x)", "not all and (max-aspect-ratio: 1/1), (min-W: 2)");
    adds(
        "safari 15, ie 11",
        "only screen and ((R >= 2x) or (color))",
        "only screen and (min-W: 2), only screen and (color), only screen and (min-R: 192dpi)",
    );
    for feature in ["(not (hover))", "(width > 5vw)"] {
        stays("safari 15", &format!("{feature} and (min-R: 2x)"), &[Code::NoFallback]);
        stays("chrome 140", &format!("{feature} and (min-R: 2x)"), &[]);
    }
    for feature in ["(hover = hover)", "(a b)", "(color > 1.5)"] {
        stays("safari 15", &format!("{feature} and (min-R: 2x)"), &[Code::InvalidQuery]);
    }
}

#[test]
fn replacing() {
    check("safari 15", "not all and (R: 2x)", "(max-W: 1.99999), (R < 2x), (min-W: 2.00001), (R > 2x)");
    check(
        "safari 15",
        "not all and (color) and (min-R: 192DPI)",
        "not all and (color), (max-W: 1.99999), (R < 192DPI)",
    );
    check("safari 15, safari 9", "not all and (min-R: 2x)", "(max-W: 1.99999), (max-R: 1.99999dppx)");
    check("opera 12", "not all and (max-R: 1x)", "(-o-min-device-pixel-ratio: 100001/100000), (R > 1x)");
    check("safari 9", "(R >= 2x) or (width < 9px)", "(min-W: 2), (min-R: 2dppx), (max-width: 8.98px)");
    check("safari 9", "(2x < R < 2.000001x)", "not all");
    adds("safari 15", "not all and (R >= 2x)", "(max-W: 1.99999)");
    adds("safari 9", "not all and (min-R: 2x)", "(max-W: 1.99999)");
    adds("safari 9", "screen and not (min-R: 2x)", "screen and (max-W: 1.99999)");
    check_with(Settings { add: false, ..options("safari 9") }, "(R >= 2x)", "(R >= 2x)", &[]);
}

#[test]
fn voided_lists() {
    let voided = |input, output| check_with(options("safari 9"), input, output, &[Code::NoFallback]);
    voided("(width > 9px), (R > 2x)", "(width > 9px), (min-W: 2.00001), (R > 2x)");
    voided("(--wide) and (min-R: 2x)", "(--wide) and (min-W: 2), (--wide) and (min-R: 2x)");
    voided("(not (hover)) and (R > 2x)", "(not (hover)) and (R > 2x)");
    voided("(min-R: 2x),", "(min-W: 2),(min-R: 2x),");
    check("safari 9", "(min-width: $a), (min-R: 2x)", "(min-width: $a), (min-W: 2), (min-R: 2x)");
}

#[test]
fn hand_written_fallbacks() {
    stays(
        "safari 15",
        "only screen and (min-W:2.0) and (Min-width:600.0px), screen and (width >= 600px) and (R >= 2x)",
        &[],
    );
    stays("safari 15", "(min-width: 5px) and (min-W: 2), print and (width > 6px) and (min-R: 2x)", &[]);
    stays("safari 15", "(min-W: 1) and (max-W: 2), (min-W: 2), (min-R: 1.5x)", &[]);
    stays("opera 12", "(-o-min-device-pixel-ratio: 4/2), (min-R: 2x)", &[]);
    check("safari 15", "screen and (min-W: 2), (min-R: 2x)", "(min-W: 2), (min-R: 2x)");
    check("safari 15", "(min-R: 3x), (min-R: 2x)", "(min-R: 3x), (min-W: 2), (min-R: 2x)");
    check("safari 15", "(min-W: 2), (min-R: 2x), (min-W: 2.0)", "(min-W: 2), (min-R: 2x)");
}

#[test]
fn removing() {
    check("chrome 140", "(min-R: 2x), (-o-min-device-pixel-ratio: 1/1), (min-W: 3)", "(min-R: 2x)");
    check("chrome 140", "(min-W: 1.3333334), (min-R: 128dpi)", "(min-R: 128dpi)");
    stays("chrome 140", "(min--moz-device-pixel-ratio: 1.5), (min-R: 2x)", &[]);
    stays("chrome 60", "(min-W: 2), (min-R: 2x)", &[]);
    stays("chrome 140", "(-o-min-device-pixel-ratio: 2/1), (min-W: 2)", &[]);
    stays("chrome 140", "not print and (-o-min-device-pixel-ratio: 2/1), (min-R: 2x)", &[]);
    stays("chrome 140", "(min--moz-device-pixel-ratio: 0), (min-R: .001dpcm)", &[]);
}

#[test]
fn modernizing() {
    modernizes(
        "chrome 140",
        "(-moz-min-device-pixel-ratio:2),(min-device-pixel-ratio:1.5)",
        "(min-R:1.5dppx)",
    );
    modernizes("chrome 140", "(-o-min-device-pixel-ratio: 4/3)", "(min-R: 1.3333334dppx)");
    modernizes("chrome 140", "(-o-min-device-pixel-ratio: 1.5)", "(min-R: 1.5dppx)");
    modernizes("chrome 140", "(1 < -webkit-device-pixel-ratio <= 2) /* a */", "(1dppx < R <= 2dppx) /* a */");
    modernizes(
        "chrome 140",
        "(min-W: 1.5), (min-R: 2x), (min-R: 192dpi)",
        "(min-R: 1.5dppx), (min-R: 2x), (min-R: 192dpi)",
    );
    modernizes("safari 15", "not all and (min-W: 2)", "(max-W: 1.99999), (R < 2dppx)");
    modernizes("chrome 140", "(min-W: 2) and (max-W: 1)", "(min-R: 2dppx) and (max-R: 1dppx)");
    modernizes(
        "safari 9",
        "(max-W: 1.999999), (R < 2x)",
        "(max-W: 1.999999), (max-R: 1.999999dppx), (max-R: 1.99999dppx)",
    );
}

#[test]
fn warnings() {
    for invalid in [
        "(min-R)",
        "(min-R:)",
        "(R > = 2x)",
        "(min-R: 2px)",
        "(min-R: 2 x)",
        "(min-R 2x)",
        "min-R: 2x",
        "(min-R: 2x",
        "(1x < R > 2x)",
        "(1x = R = 1x)",
        "screen and(min-R: 2x)",
        "not (min-R: 2x) and (color)",
        "only (min-R: 2x)",
        "screen and (min-R: 2x) or (color)",
        "(min-R: 2x) and",
        "(min-W: 2dppx)",
        "(min-W: 3/2)",
        "(2x: R)",
    ] {
        stays("safari 15", invalid, &[Code::InvalidQuery]);
    }
    for silent in [
        "(--high-R)",
        "(a b), screen and",
        "\\0screen and (min-R: 2x)",
        "#{$a} and (min-R: 2x)",
        "(min-R: #{$a}x)",
    ] {
        stays("safari 15", silent, &[]);
    }
    stays("ie 8", "(min-R: 2x)", &[]);
    stays("chrome 140", "print and (min-R: 4800dpi)", &[]);
    stays("chrome 140", "(min-R: 48x)", &[Code::ImplausibleValue]);
    stays("safari 15", "(min-W: 2) and (min-R: 192dpi)", &[Code::NoFallback]);
    stays("safari 15", "(min-R: 2x) or (min-device-pixel-ratio: 2)", &[Code::NoFallback]);
    stays("chrome 140", "(min-R: 2x) or (min-device-pixel-ratio: 2)", &[]);
    stays("chrome 140", "(min-R: 2x) and (min-device-pixel-ratio: 2)", &[Code::UnknownFeature]);
}

#[test]
fn limits() {
    let nested = |depth: usize| format!("{}R > 2x{}", "(".repeat(depth), ")".repeat(depth));
    adds("safari 15", &nested(32), "(min-W: 2.00001)");
    stays("safari 15", &nested(33), &[Code::Limit]);

    let list = |length: usize| format!("{}(min-R: 2x)", "print, ".repeat(length - 1));
    check("chrome 140", &format!("(min-W: 2), {}", list(999)), &list(999));
    stays("safari 15", &list(1001), &[Code::Limit]);

    let pairs = |count: usize| {
        (0..count).map(|index| format!("((a{index}) or (b{index})) and ")).collect::<String>() + "(R > 2x)"
    };
    stays("chrome 140", &pairs(6), &[]);
    stays("safari 15", &pairs(7), &[Code::Limit]);

    // No box contains another, and no order of the boxes shows that.
    let boxes = |queries: usize| {
        let one = |at: usize| format!("((min-width: {at}px) and (min-height: {}px))", 99_999 - at);
        let query = |index: usize| (16 * index..16 * index + 16).map(one).collect::<Vec<_>>().join(" or ");
        (0..queries).map(|index| format!("(R >= 2x) and ({})", query(index))).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(prefix_query(&expand(&boxes(50)), &options("safari 15")).edits.len(), 50);
    stays("safari 15", &boxes(1000), &[Code::Limit]);

    let digits = |count: usize| format!("1.{}", "1".repeat(count - 1));
    adds("safari 15", &format!("(min-R: {}x)", digits(64)), &format!("(min-W: {})", digits(64)));
    stays("safari 15", &format!("(min-R: {}x)", digits(65)), &[Code::Limit]);
    adds("ie 11", "(R <= 1e64dpi)", &format!("(max-R: 1{}dpi)", "0".repeat(64)));
    stays("safari 15", "(min-R: 1e65dpi)", &[Code::Limit]);
    stays("safari 15", &format!("(min-R: calc(1x{}))", " * 1e64".repeat(20)), &[Code::Limit]);
}
