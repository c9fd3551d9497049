//! `shadowed-rule`, against a cascade that is worked out at each width.

use crate::for_seeds;
use crate::generate::pick;
use resolution_prefixer::{Code, Offsets, Purpose, Scanner, Settings, lint_css};
use std::ops::RangeInclusive;

const WIDTHS: RangeInclusive<u32> = 1..=6;

/// A rule with one declaration of `top`.
struct Rule {
    /// Where that declaration begins.
    start: usize,
    selectors: &'static str,
    widths: RangeInclusive<u32>,
    /// Of two rules, the higher wins, and then the later.
    priority: u8,
}

fn stylesheet(rng: &mut fastrand::Rng) -> (String, Vec<Rule>) {
    let (mut css, mut rules) = (String::new(), Vec::new());
    for _ in 0..rng.u8(2..7) {
        let px = rng.u32(WIDTHS);
        let (query, widths) = match rng.u8(..3) {
            0 => (format!("@media (min-width: {px}px)"), px..=*WIDTHS.end()),
            1 => (format!("@media (width <= {px}px)"), 0..=px),
            _ => (String::new(), WIDTHS),
        };
        let (layer, flag, priority) =
            [("@layer a", "", 0), ("", "", 1), ("", "", 1), ("", " !important", 2)][rng.usize(..4)];
        let selectors = pick(rng, &[".é", ".b", ".é, .b"]);
        let heads = Vec::from_iter([layer, &query, selectors].into_iter().filter(|head| !head.is_empty()));
        css += &(heads.join(" { ") + " { ");
        rules.push(Rule { start: css.len(), selectors, widths, priority });
        css += &format!("top: {}px{flag}{}", rng.u8(..4), " }".repeat(heads.len()));
    }
    (css, rules)
}

#[test]
fn what_is_reported_wins_at_no_width() {
    let settings = Settings::new(["chrome 140"]);
    let mut total = 0;
    for_seeds(2000, |rng| {
        let (css, rules) = stylesheet(rng);
        let winner = |selector: &str, width: u32| {
            let matching =
                rules.iter().filter(|rule| rule.selectors.contains(selector) && rule.widths.contains(&width));
            matching.max_by_key(|rule| rule.priority).map(|rule| rule.start)
        };
        let winners =
            Vec::from_iter(WIDTHS.flat_map(|width| [winner(".é", width), winner(".b", width)]).flatten());
        for finding in lint_css(&css, &settings).iter().filter(|finding| finding.code == Code::ShadowedRule) {
            assert!(rules.iter().any(|rule| rule.start == finding.place.start), "{css}");
            assert!(!winners.contains(&finding.place.start), "{css}");
            total += 1;
        }
    });
    assert!(total > 200, "only {total} rules were shadowed");
}

#[test]
fn a_stylesheet_in_two_parts_has_the_same_findings() {
    let settings = Settings::new(["chrome 140"]);
    for_seeds(500, |rng| {
        let (css, _) = stylesheet(rng);
        let mut scanner = Scanner::new(Purpose::Lint, &settings, Offsets::Bytes);
        let next = scanner.feed(&css.as_bytes()[..rng.usize(..css.len())], false);
        scanner.feed(&css.as_bytes()[next..], true);
        let mut whole = Scanner::new(Purpose::Lint, &settings, Offsets::Bytes);
        whole.feed(css.as_bytes(), true);
        assert_eq!(scanner.finish().lint(&settings), whole.finish().lint(&settings), "{css}");
    });
}
