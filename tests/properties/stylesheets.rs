//! Whole stylesheets with every option: the rewrite is stable, and each fix of the lint removes its finding.

use crate::generate::{any_query, damaged_list, pick};
use crate::{any_options, for_seeds};
use fastrand::Rng;
use resolution_prefixer::{Code, Diagnostic, Edit, Outcome, Settings, judge_css, lint_css, prefix_css};

fn breakpoint(rng: &mut Rng) -> String {
    let whole = pick(
        rng,
        &["599px", "600px", "601px", "37.4375em", "37.5em", "calc(600px - 1px)", "calc(37.5em - 1px)"],
    );
    let any = pick(rng, &[whole, whole, "599.5px", "599.99px", "600.01px"]);
    let (inclusive, strict) =
        (pick(rng, &["min-width:", "max-width:", "width <=", "width:"]), pick(rng, &["width <", "width >"]));
    match rng.u8(..6) {
        0 => format!("not ({inclusive} {any})"),
        1 => format!("{}({strict} {any})", pick(rng, &["", "screen and "])),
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
    Settings { image_set: true, ..any_options(rng) }
}

#[test]
fn a_second_run_changes_no_stylesheet() {
    for_seeds(20_000, |rng| {
        let (css, settings, closes_gaps) = (rules(rng, 1), every_option(rng), rng.bool());
        let rewritten = |css: &str| {
            let breakpoints = if closes_gaps { judge_css(css, &settings).breakpoints } else { Vec::new() };
            prefix_css(css, &Settings { close_gaps: breakpoints.into(), ..settings.clone() }).apply(css)
        };
        let output = rewritten(&css);
        assert_eq!(rewritten(&output), output, "{settings:?} {closes_gaps}\n{css}");
    });
}

/// A message without the text and the numbers that a wrong fix would change.
fn kind_of(finding: &Diagnostic) -> String {
    let prose = finding.message.split('`').step_by(2).flat_map(str::chars);
    prose.filter(char::is_ascii_alphabetic).collect()
}

/// Where an offset is once the edits that end before it are made.
fn moved(offset: usize, edits: &[Edit]) -> usize {
    let earlier = edits.iter().filter(|edit| edit.end <= offset && edit.start < offset);
    earlier.fold(offset, |offset, edit| offset + edit.text.len() - (edit.end - edit.start))
}

#[test]
fn each_fix_removes_its_finding() {
    let mut fixes = 0;
    for_seeds(5000, |rng| {
        let (css, settings) = (rules(rng, 1), every_option(rng));
        let findings = lint_css(&css, &settings);
        for finding in findings.iter().filter(|finding| !finding.fix.is_empty()) {
            let edits = finding.fix[0].edits.clone();
            let start = moved(finding.place.start, &edits);
            let fixed = Outcome { edits, ..Outcome::default() }.apply(&css);
            let is_left = |other: &Diagnostic| {
                let is_there = other.repeats.iter().chain([&other.place]).any(|place| place.start == start);
                // One query can hold two mistakes, and only the first is named.
                is_there
                    && other.code == finding.code
                    && (other.code != Code::InvalidQuery || kind_of(other) == kind_of(finding))
            };
            assert!(!lint_css(&fixed, &settings).iter().any(is_left), "{settings:?}\n{css}\n{finding:?}");
            fixes += 1;
        }
    });
    assert!(fixes > 2000, "only {fixes} fixes were tried");
}
