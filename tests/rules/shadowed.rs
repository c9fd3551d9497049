//! `shadowed-rule`

use crate::support::options;
use resolution_prefixer::{Code, Diagnostic, Offsets, Piece, PieceKind, Place, Purpose, Sheet, Syntax};

const CURRENT: &str = "chrome 140";

fn shadowed(browsers: &str, pieces: &[Piece]) -> Vec<Diagnostic> {
    let settings = options(browsers);
    let mut findings = Sheet::read(pieces, Purpose::Lint, &settings, Offsets::Bytes).lint(&settings);
    findings.retain(|finding| finding.code == Code::ShadowedRule);
    findings
}

/// Each finding as `losers < winners`.
fn summary(browsers: &str, pieces: &[Piece]) -> Vec<String> {
    let texts = |places: &[Place]| {
        Vec::from_iter(places.iter().map(|place| &pieces[place.input].text[place.span()])).join(" & ")
    };
    let line = |found: &Diagnostic| {
        format!("{} < {}", texts(&[&[found.place], &found.repeats[..]].concat()), texts(&found.related))
    };
    shadowed(browsers, pieces).iter().map(line).collect()
}

/// `Q` stands for a query.
fn with_query(css: &str) -> String {
    css.replace('Q', "@media (max-width: 600px)")
}

#[track_caller]
fn check_in(browsers: &str, syntax: Syntax, css: &str, expected: &[&str]) {
    let css = with_query(css);
    assert_eq!(
        summary(browsers, &[Piece { syntax, ..Piece::new(PieceKind::Stylesheet, &css) }]),
        expected,
        "{css}"
    );
}

#[track_caller]
fn finds(css: &str, expected: &str) {
    check_in(CURRENT, Syntax::Css, css, &[expected]);
}

#[track_caller]
fn is_quiet(css: &str) {
    check_in(CURRENT, Syntax::Css, css, &[]);
}

fn pair(property: &str, first: &str, second: &str) -> String {
    format!("Q {{ .a {{ {property}: {first} }} }} .a {{ {property}: {second} }}")
}

const TOP: &str = "top: 0 < top: 1px";

#[test]
fn a_later_rule_overrides_one_under_a_query() {
    let css = with_query("Q { .nav { padding: 0 } } .nav { padding: 1rem }");
    finds(&css, "padding: 0 < padding: 1rem");
    assert_eq!(
        shadowed(CURRENT, &[Piece::new(PieceKind::Stylesheet, &css)])[0].message,
        "`padding: 0` never applies to `.nav` under `@media (max-width: 600px)`: a later rule sets `padding: 1rem` \
         wherever this one matches. Move this rule after that one, or remove what is overridden."
    );
    is_quiet(".a { top: 1px } Q { .a { top: 0 } }");
    is_quiet(".a { top: 0 } .a { top: 1px }");
    is_quiet("Q { .a { top: 0 } } .b { top: 1px } .A { top: 1px } .a { left: 1px }");
    finds("@container (width < 9px) { .a { top: 0 } } .a { top: 1px }", TOP);
    finds("@media (prefers-color-scheme: dark) { :root { --a: x } } :root { --a: y }", "--a: x < --a: y");
}

#[test]
fn a_ladder_in_the_wrong_order() {
    let ladder = |first: &str, second: &str| {
        format!("@media {first} {{ .a {{ top: 0 }} }} @media {second} {{ .a {{ top: 1px }} }}")
    };
    finds(&ladder("(min-width: 900px)", "(min-width: 600px)"), TOP);
    finds(&ladder("screen and (width <= 20em)", "print, (max-width: 600px)"), TOP);
    is_quiet(&ladder("(min-width: 600px)", "(min-width: 900px)"));
    is_quiet(&ladder("(min-width: 900px)", "screen and (min-width: 600px)"));
    is_quiet(&ladder("(min-width: 900px), print", "(min-width: 600px)"));
    is_quiet(&ladder("(min-width: 900px)", "(min-width: 600px) and (hover)"));
    is_quiet(&ladder("(min-width: 900px) and (max-width: 1px)", "(min-width: 600px)"));
    is_quiet(&ladder("all", "all"));
    is_quiet(&ladder("(min-width: 640px)", "(width >= 40em)"));
    // Safari 15 reads only the first.
    let mixed = ladder("(min-width: 900px)", "(width >= 600px)");
    finds(&mixed, TOP);
    check_in("safari 15", Syntax::Css, &mixed, &[]);
    check_in("safari 15", Syntax::Css, &ladder("(width >= 900px)", "(width >= 600px)"), &[TOP]);
}

#[test]
fn one_rule_is_one_finding() {
    finds(
        "Q { .a { top: 0; color: red; left: 0 } } .a { top: 1px; left: 2px }",
        "top: 0 & left: 0 < top: 1px",
    );
    finds("Q { .a, .b { top: 0 } } .a { top: 1px } .c, .b { top: 2px }", "top: 0 < top: 1px & top: 2px");
    finds("Q { .a { top: 0 } } .a { top: 2px } .a { top: 1px }", TOP);
    is_quiet("Q { .a, .b { top: 0 } } .a { top: 1px }");
    is_quiet("Q { :is(.a, .b) { top: 0 } } .a, .b { top: 1px }");
}

#[test]
fn spelling_does_not_matter() {
    finds("\u{FEFF}Q{.é>b  c[d=',']{TOP:0}}\r\n.é > /* , */ b\r\nc[d=','] {top : 1px;}", "TOP:0 < top : 1px");
    finds("Q { .é>b,c { top: 0 } } c ,\r\n.é > b { top: 1px }", TOP);
    is_quiet("Q { .a .b { top: 0 } } .a.b { top: 1px }");
    is_quiet("Q { .a\\+ b { top: 0 } } .a\\+b { top: 1px }");
    is_quiet("Q { .a { --a: 0 } } .a { --A: 1px }");
    is_quiet("Q { .a { top: 0; left: .50EM; color: #FFF } } .a { top: 0px; left: 0.5em; color: white }");
}

#[test]
fn what_is_restated_later_applies() {
    is_quiet("Q { .a { top: 0 } } .a { top: 1px } Q { .a { top: 0 } }");
    finds("Q { .a { top: 0 } } .a { top: 1px } @media (min-width: 900px) { .a { top: 0 } }", TOP);
}

#[test]
fn importance_and_layers_must_be_the_same() {
    is_quiet("Q { .a { top: 0 !important } } .a { top: 1px }");
    is_quiet("Q { .a { top: 0 !important /**/; } } .a { top: 1px }");
    finds(
        "Q { .a { top: 0!important } } .a { top: 1px ! IMPORTANT }",
        "top: 0!important < top: 1px ! IMPORTANT",
    );
    finds("Q { @layer x { .a { top: 0 } } } @layer x { .a { top: 1px } }", TOP);
    finds("@layer { Q { .a { top: 0 } } .a { top: 1px } }", TOP);
    is_quiet("Q { .a { top: 0 } } @layer x { .a { top: 1px } }");
    is_quiet("@layer x { Q { .a { top: 0 } } } @layer y { .a { top: 1px } }");
    is_quiet("@layer { Q { .a { top: 0 } } } @layer { .a { top: 1px } }");
}

#[test]
fn the_winner_has_no_condition_of_its_own() {
    for head in ["@supports (top: 0)", "@container (width > 0)", "@scope (.b)", "@starting-style", ".b"] {
        is_quiet(&format!("Q {{ .a {{ top: 0 }} }} {head} {{ .a {{ top: 1px }} }}"));
    }
    finds("@supports (top: 0) { Q { .a { top: 0 } } } @supports (top: 0) { .a { top: 1px } }", TOP);
    is_quiet("@supports (top: 0) { .a { top: 0 } } .a { top: 1px }");
    is_quiet("@container a (width > 9px) { .a { top: 0 } } @container b (width > 9px) { .a { top: 1px } }");
    is_quiet("Q { @keyframes a { to { top: 0 } } } @keyframes b { to { top: 1px } }");
    is_quiet("Q { @font-face { font-weight: 100 } } @font-face { font-weight: 200 }");
}

#[test]
fn a_newer_value_is_an_enhancement() {
    for (property, first, second, old) in [
        ("display", "none", "flex", "ie 10"),
        ("display", "none", "grid", "op_mini all"),
        ("top", "0", "var(--a)", "ie 11"),
        ("top", "0", "clamp(1px, 1em + 1vw, 9px)", "safari 13"),
        ("height", "100%", "100vh", "op_mini all"),
        ("color", "red", "rgb(0 0 0 / 50%)", "chrome 60"),
        ("color", "red", "#0008", "edge 18"),
    ] {
        finds(&pair(property, first, second), &format!("{property}: {first} < {property}: {second}"));
        check_in(old, Syntax::Css, &pair(property, first, second), &[]);
    }
    finds(&pair("animation", "none", "spin 1s"), "animation: none < animation: spin 1s");
    let with_minor_browsers = "chrome 109, op_mini all, kaios 2.5, and_qq 14.9";
    let (css, found) = (pair("font-size", "18px", "var(--big)"), "font-size: 18px < font-size: var(--big)");
    check_in(with_minor_browsers, Syntax::Css, &css, &[found]);
    for never_read in
        ["-webkit-fill-available", "1px\\9", "1px !ie", "10", "auto", "revert-layer", "new(1px)", "1dvh", ""]
    {
        is_quiet(&pair("max-width", "0", never_read));
    }
    is_quiet("Q { .a { width: 1px; width: 2px } }");
    is_quiet("Q { .a { *top: 0 } } .a { *top: 1px }");
}

#[test]
fn an_invalid_value_overrides_nothing() {
    for (property, first, invalid, valid) in [
        ("background-color", "red", "none", "rgba(0, 0, 0, .5)"),
        ("border-radius", "4px", "none", "50% 0"),
        ("box-shadow", "0 1px red", "0", "0 2px red"),
        ("padding-top", "0", "-10px", "calc(100% - 2em)"),
        ("font-weight", "700", "400px", "400"),
        ("font-weight", "700", "4000", "inherit"),
        ("margin-top", "0", "0 auto", "-10px"),
        ("width", "0", "calc(100%- 1px)", "auto"),
        ("width", "0", "var(a)", "var(--a, 1px)"),
        ("border-width", "1px", "10%", "2px"),
        ("grid-template-columns", "1fr", "repeat(0, 1fr)", "repeat(3, minmax(0, 1fr))"),
        ("animation", "none", "revert-rule", "spin 1s"),
        ("--a", "0", "revert-rule", "none"),
    ] {
        is_quiet(&pair(property, first, invalid));
        finds(&pair(property, first, valid), &format!("{property}: {first} < {property}: {valid}"));
    }
    is_quiet("Q { .a { top: 0 } } .a { top: 1px; top: revert-rule }");
}

#[test]
fn a_ladder_of_containers_in_the_wrong_order() {
    let ladder = |first: &str, second: &str| {
        format!("@container {first} {{ .a {{ top: 0 }} }} @container {second} {{ .a {{ top: 1px }} }}")
    };
    finds(&ladder("(min-width: 900px)", "(width > 600px)"), TOP);
    finds(&ladder("card (width < 20em)", "card (width < 40em)"), TOP);
    is_quiet(&ladder("(min-width: 600px)", "(min-width: 900px)"));
    is_quiet(&ladder("card (min-width: 900px)", "(min-width: 600px)"));
    is_quiet(&ladder("(min-width: 900px)", "(min-width: 1em)"));
    is_quiet(&ladder("(min-width: 900px) and (min-height: 1px)", "(min-width: 600px)"));
}

#[test]
fn a_selector_that_a_browser_may_not_read_voids_the_winner() {
    is_quiet("Q { .a { top: 0 } } _:-ms-fullscreen, .a { top: 1px }");
    for other in
        [".b:has(c)", ".b >>> c", ".b /deep/ c", ".1", "#1", "b >", "::hover", ":after b", "[a=1]", "b*", ""]
    {
        is_quiet(&format!("Q {{ .a {{ top: 0 }} }} .a, {other} {{ top: 1px }}"));
    }
    finds("Q { .a { top: 0 } } .a, .b:hover::after, nav > a#c { top: 1px }", TOP);
    finds("Q { .a:has(b) { top: 0 } } .a:has(b) { top: 1px }", TOP);
}

#[test]
fn nested_rules_are_compared_within_their_parents() {
    finds(".a { Q { top: 0 } } .a { top: 1px }", TOP);
    finds(".a { .b { Q { top: 0 } } } .a { .b { top: 1px } }", TOP);
    finds("@media (min-width: 9px) { top: 0 } @media (min-width: 5px) { top: 1px }", TOP);
    is_quiet(".a { .b { Q { top: 0 } } } .c { .b { top: 1px } } .b { top: 1px }");
    let nested_winner = "Q { .a { top: 0 } } .a { @media (max-width: 900px) { top: 1px } }";
    finds(nested_winner, TOP);
    check_in("chrome 109", Syntax::Css, nested_winner, &[]);
    // Sass and older browsers move the second up.
    is_quiet(".a { Q { top: 0 } top: 1px }");
}

#[test]
fn what_a_preprocessor_decides_is_left_alone() {
    let check = |css: &str, expected: &[&str]| check_in(CURRENT, Syntax::Preprocessed, css, expected);
    check("@media (min-width: $a) { .a { top: 0 } } // b\n.a // c\n{ top: 1px }", &[TOP]);
    check_in(CURRENT, Syntax::Indented, ".a\n  Q\n    top: 0\n.a\n  top: 1px\n", &[TOP]);
    for quiet in [
        "Q { .a { top: 0 } } @if $b { .a { top: 1px } } @mixin c { .a { top: 1px } } @include d { .a { top: 1px } }",
        "Q { .a { top: 0 } } .a when (@b) { top: 1px } .m() { .a { top: 1px } }",
        "Q { .a { top: $b; left: 0; --c: 0; $d: 0 } } .a { top: 1px; left: @b; --c: #{$b}; $d: 1px }",
        "Q { .#{$a} { top: 0 } } .#{$a} { top: 1px }",
        "@media #{$a} { .a { top: 0 } } @media #{$a} { .a { top: 1px } }",
        "Q { … { top: 0 } .a { margin-…: 0; top: … } } … { top: 1px } .a { margin-…: 1px; top: 1px }",
        "Q { .a { margin+_: 0 } } .a { margin+_: 1px }",
        "{% if a %} Q { .a { top: 0 } } {% else %} .a { top: 1px } {% endif %}",
    ] {
        check(quiet, &[]);
    }
}

#[test]
fn stylesheets_are_not_compared_with_each_other() {
    let first = with_query("Q { .a { top: 0 } }");
    let pieces = [&first, ".a { top: 1px }"].map(|css| Piece::new(PieceKind::Stylesheet, css));
    assert_eq!(shadowed(CURRENT, &pieces), []);
}

#[test]
fn a_control_comment_switches_it_off() {
    for css in ["! Q { .a { top: 0 } }", "Q { ! .a { top: 0 } }", "Q { .a { ! top: 0 } }"] {
        for comment in ["/* resolution-prefixer: ignore next */", "/* resolution-prefixer: off */"] {
            is_quiet(&(css.replace('!', comment) + ".a { top: 1px }"));
        }
    }
    finds(
        "Q { .a { /* resolution-prefixer: ignore next */ left: 0; top: 0 } } .a { left: 1px; top: 1px }",
        TOP,
    );
}

#[test]
fn one_selector_may_be_repeated_thousands_of_times() {
    let rules: String =
        (1..=5000).map(|px| format!("@media (width: {px}px) {{ .a {{ top: {px}px }} }}")).collect();
    let count = |css: &str| shadowed(CURRENT, &[Piece::new(PieceKind::Stylesheet, css)]).len();
    assert_eq!((count(&rules), count(&(rules.clone() + ".a { top: 0 }"))), (0, 5000));
}

#[test]
fn an_entry_of_sizes_that_an_earlier_one_hides() {
    let sizes = |browsers: &str, text: &str| summary(browsers, &[Piece::new(PieceKind::Sizes, text)]);
    assert_eq!(
        sizes("op_mini all", "(min-width: 400px) 50vw, (min-width: 900px) 30vw, 100vw"),
        ["(min-width: 900px) 30vw < (min-width: 400px) 50vw"]
    );
    assert_eq!(sizes(CURRENT, "100vw, (color) 5px, (hover) 5px"), ["(color) 5px & (hover) 5px < 100vw"]);
    for quiet in [
        "(min-width: 900px) 30vw, (min-width: 400px) 50vw, 100vw",
        "(min-width: 400px) 50vw, (min-width: 900px) 50vw",
        "auto, (max-width: 300px) 100vw, 300px",
        "100vw, ",
        "(min-width: 0px) 50vw, 100vw",
        "min(50vw, 9em), 50vw",
        "(min-width: 400px) 50%, (min-width: 900px) 30vw",
        "(width >= 400px) 50vw, (min-width: 900px) 30vw",
    ] {
        assert_eq!(sizes("safari 13", quiet), [""; 0], "{quiet}");
    }
}

#[test]
fn a_source_that_an_earlier_one_hides() {
    let sources = |sources: &[(&str, u32)]| {
        let pieces =
            sources.iter().map(|&(media, group)| Piece { group, ..Piece::new(PieceKind::Source, media) });
        summary(CURRENT, &Vec::from_iter(pieces))
    };
    let (medium, wide) = ("(min-width: 400px)", "(min-width: 900px)");
    assert_eq!(sources(&[(medium, 1), (wide, 2), (wide, 1)]), [format!("{wide} < {medium}")]);
    assert_eq!(sources(&[("", 1), (wide, 1)]), [format!("{wide} < ")]);
    assert_eq!(sources(&[(wide, 1), (medium, 1), ("", 1), (wide, 2)]), [""; 0]);
}
