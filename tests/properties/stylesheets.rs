//! Whole stylesheets with every option: the rewrite is stable, and each fix of the lint removes its finding.

use crate::generate::{any_query, damaged_list, pick};
use crate::{any_options, for_seeds};
use fastrand::Rng;
use resolution_prefixer::{Diagnostic, Edge, Extent, Outcome, Settings, lint_css, prefix_css};

/// A strict bound is always a whole pixel, as `docs/rules.md` asks of a second run with `closeGaps`.
fn breakpoint(rng: &mut Rng) -> String {
    let whole = pick(
        rng,
        &["599px", "600px", "601px", "37.4375em", "37.5em", "calc(600px - 1px)", "calc(37.5em - 1px)"],
    );
    let any = pick(rng, &[whole, whole, "599.5px", "599.99px"]);
    let (inclusive, strict) =
        (pick(rng, &["min-width:", "max-width:", "width <="]), pick(rng, &["width <", "width >"]));
    match rng.u8(..6) {
        0 => format!("not ({inclusive} {whole})"),
        1 => format!("{}({strict} {whole})", pick(rng, &["", "screen and "])),
        _ => format!("{}({inclusive} {any})", pick(rng, &["", "screen and "])),
    }
}

fn image(rng: &mut Rng) -> String {
    let candidate = |rng: &mut Rng| {
        let image = pick(rng, &["url(a)", "url(b)", "'c'", "'d'", "var(--e)", "linear-gradient(red, blue)"]);
        let resolution = pick(rng, &["", " 1x", " 2x", " 144dpi", " calc(3x)"]);
        format!("{image}{resolution}{}", pick(rng, &["", "", "", " type('image/avif')"]))
    };
    let candidates: Vec<_> = (0..rng.u8(1..4)).map(|_| candidate(rng)).collect();
    let value = format!("{}image-set({})", pick(rng, &["", "", "-webkit-"]), candidates.join(", "));
    let property = pick(rng, &["background", "background", "background-image", "--a"]);
    format!(
        "{property}: {}{};",
        pick(rng, &[&value, &value, "url(f)"]),
        pick(rng, &["", "", "", " !important"])
    )
}

fn rules(rng: &mut Rng, depth: u8) -> String {
    let rule = |rng: &mut Rng| match rng.u8(..8) {
        0..4 => format!(
            "@media {} {{ {} }}",
            breakpoint(rng),
            if depth > 0 { rules(rng, depth - 1) } else { String::new() }
        ),
        4 => format!("@media {}, {} {{}}", any_query(rng), breakpoint(rng)),
        5 => format!("@import 'a' {};", if rng.bool() { any_query(rng) } else { damaged_list(rng) }),
        _ => format!("a {{ {} }}", (0..rng.u8(1..4)).map(|_| image(rng)).collect::<String>()),
    };
    (0..rng.u8(..4)).map(|_| rule(rng)).collect()
}

fn every_option(rng: &mut Rng) -> Settings {
    let mut settings = any_options(rng);
    settings.image_set = true;
    if rng.bool() {
        settings.close_gaps = [600.0, 601.0].map(|px| Edge { feature: Extent::Width, px }).into();
    }
    settings
}

#[test]
fn a_second_run_changes_no_stylesheet() {
    for_seeds(20_000, |rng| {
        let (css, settings) = (rules(rng, 1), every_option(rng));
        let output = prefix_css(&css, &settings).apply(&css);
        assert_eq!(prefix_css(&output, &settings).apply(&output), output, "{settings:?}\n{css}");
    });
}

#[test]
fn each_fix_removes_its_finding() {
    let mut fixes = 0;
    for_seeds(5000, |rng| {
        let (css, settings) = (rules(rng, 1), every_option(rng));
        for finding in lint_css(&css, &settings).iter().filter(|finding| !finding.fix.is_empty()) {
            let fixed = Outcome {
                edits: finding.fix.iter().flat_map(|fix| fix.edits.clone()).collect(),
                ..Outcome::default()
            }
            .apply(&css);
            let is_same = |other: &Diagnostic| {
                (other.code, other.place.start, &other.message)
                    == (finding.code, finding.place.start, &finding.message)
            };
            assert!(!lint_css(&fixed, &settings).iter().any(is_same), "{settings:?}\n{css}\n{finding:?}");
            fixes += 1;
        }
    });
    assert!(fixes > 2000, "only {fixes} fixes were tried");
}
