//! A closed breakpoint: every width inside it answers as the whole width below it did, and no other width changes.

use crate::generate::pick;
use crate::oracle::{Browser, CURRENT, Device, List};
use crate::{for_seeds, mixed_targets, options, several};
use fastrand::Rng;
use resolution_prefixer::{Breakpoint, Extent, Settings, prefix_query};

const BREAKPOINT: f32 = 600.0;

/// What the common display scales make of a pixel.
const FRACTIONS: [f32; 6] = [0.0, 1.0 / 7.0, 0.2, 0.5, 0.8, 6.0 / 7.0];

fn test(rng: &mut Rng) -> String {
    let whole = pick(rng, &["598px", "599px", "599px", "600px", "601px"]);
    let any = pick(rng, &[whole, whole, "598.5px", "599.3px", "599.9px", "599.98px", "600.5px"]);
    match rng.u8(..8) {
        0 => format!("({} {whole})", pick(rng, &["width:", "width ="])),
        1 => format!("({any} {} width)", pick(rng, &["<", "<=", ">", ">="])),
        2 => format!("({whole} < width <= {any})"),
        3 | 4 => format!("(width {} {any})", pick(rng, &["<", "<=", ">", ">="])),
        _ => format!("({}-width: {any})", pick(rng, &["min", "max"])),
    }
}

fn query(rng: &mut Rng) -> String {
    match rng.u8(..8) {
        0 => format!("not {}", test(rng)),
        1 => format!("not all and {}", test(rng)),
        2 => format!("{} or {}", test(rng), test(rng)),
        3 => format!("screen and {} and {}", test(rng), test(rng)),
        _ => test(rng),
    }
}

fn matches(list: &List, browser: &Browser, width: f32) -> bool {
    list.matches(browser, &Device { is_screen: true, ratio: 1.0, width, hover: true })
}

#[test]
fn a_closed_breakpoint_behaves_as_the_width_below_it() {
    let mut moved = 0;
    for_seeds(4000, |rng| {
        let (input, targets) = (several(rng, 1..3, query).join(", "), mixed_targets(rng));
        let has_equality = input.contains("(width:") || input.contains("(width =");
        if has_equality && targets.iter().any(|target| target.voids_lists) {
            // It cannot move for them, and so keeps its breakpoint open.
            return;
        }
        let all_queries = rng.u8(..4) > 0;
        let settings = Settings { all_queries, ..options(&targets) };
        let open = prefix_query(&input, &settings).apply(&input);
        let close_gaps = [Breakpoint { feature: Extent::Width, px: BREAKPOINT.into() }].into();
        let closed = prefix_query(&input, &Settings { close_gaps, ..settings }).apply(&input);
        moved += u32::from(closed != open);

        let context = format!("\n{input}\n{open}\n{closed}");
        let [input, open, closed] = [&input, &open, &closed].map(|list| List::parse(list));
        for whole in [597.0, 598.0, 599.0, 600.0, 601.0, 602.0] {
            for width in FRACTIONS.map(|fraction| whole + fraction) {
                let model = if whole == BREAKPOINT - 1.0 { whole } else { width };
                let expected = matches(&input, &CURRENT[0], model);
                assert_eq!(matches(&closed, &CURRENT[0], width), expected, "at {width}px{context}");
            }
            // Without its fallbacks, a browser that cuts lengths may have been right by luck.
            for target in targets.iter().filter(|target| all_queries || !target.cuts_lengths) {
                // A target that was wrong without the closing may now be right.
                let allowed = [matches(&open, target, whole), matches(&input, &CURRENT[0], whole)];
                assert!(
                    allowed.contains(&matches(&closed, target, whole)),
                    "{} at {whole}px{context}",
                    target.name
                );
            }
        }
    });
    assert!(moved > 1500, "only {moved} lists had a test at the breakpoint");
}

#[test]
fn a_fraction_of_a_pixel_misleads_no_target() {
    let mut kept = 0;
    for_seeds(4000, |rng| {
        let (input, targets) = (several(rng, 1..3, query).join(", "), mixed_targets(rng));
        let settings = Settings { all_queries: true, ..options(&targets) };
        let outcome = prefix_query(&input, &settings);
        let output = outcome.apply(&input);
        assert_eq!(prefix_query(&output, &settings).edits, [], "{input}");
        let (before, after) = (List::parse(&input), List::parse(&output));
        let promised = targets.iter().filter(|_| outcome.warnings.is_empty());
        for target in promised.chain(&CURRENT) {
            for width in [597.0, 598.0, 599.0, 600.0, 601.0] {
                let expected = matches(&before, &CURRENT[0], width);
                assert_eq!(
                    matches(&after, target, width),
                    expected,
                    "{} at {width}px\n{input}\n{output}",
                    target.name
                );
            }
        }
        kept += u32::from(outcome.warnings.is_empty());
    });
    assert!(kept > 3500, "only {kept} lists came out without a warning");
}
