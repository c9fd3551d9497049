//! A fitted `sizes` is never under the shown width, is within its tolerance, and has no entry to spare.

use crate::generate::pick;
use fastrand::Rng;
use resolution_prefixer::{Sample, Screen, fit_sizes, size_on};

/// Columns with gaps in a container with a largest width, which change at each breakpoint.
fn random_layout(rng: &mut Rng, breakpoints: &[u16]) -> Vec<Sample> {
    let ranges: Vec<_> = (0..=breakpoints.len())
        .map(|_| (f64::from(rng.u8(1..5)), f64::from(rng.u8(..40)), pick(rng, &[400.0, 960.0, 1200.0, 1e4])))
        .collect();
    let sides = breakpoints.iter().flat_map(|&breakpoint| [breakpoint - 1, breakpoint]);
    let sample = |window: u16| {
        let (columns, gap, widest) = ranges[breakpoints.partition_point(|&breakpoint| breakpoint <= window)];
        let shown = (f64::from(window).min(widest) - gap * (columns + 1.0)) / columns;
        Sample { window, shown: (shown * 64.0).floor() / 64.0 }
    };
    (320..=1920).step_by(80).chain(sides).map(sample).collect()
}

fn fits(sizes: &str, samples: &[Sample]) -> bool {
    samples.iter().all(|&Sample { window, shown }| {
        let size = size_on(&Screen { width: window.into(), height: 800.0, ratio: 1.0 }, sizes, None).unwrap();
        size >= shown && size <= (shown * 1.05).max(shown + 16.0) + 0.002
    })
}

#[test]
fn a_fit_is_close_and_has_no_entry_to_spare() {
    let mut rng = Rng::with_seed(27);
    for _ in 0..150 {
        let breakpoints = Vec::from_iter([480, 640, 768, 1024, 1280].into_iter().filter(|_| rng.bool()));
        let mut samples = random_layout(&mut rng, &breakpoints);
        rng.shuffle(&mut samples);
        let sizes = fit_sizes(&samples, &breakpoints);
        assert!(fits(&sizes, &samples), "{sizes} for {samples:?}");

        // Each range is a slope and then a level, so two entries for each would do.
        let entries = Vec::from_iter(sizes.split(", "));
        assert!(entries.len() <= 2 * (breakpoints.len() + 1), "{sizes}");
        // Neither of two neighbours can serve the range of both.
        for pair in 1..entries.len() {
            let [upper, lower] =
                [pair - 1, pair].map(|at| entries[at].split_once("px) ").unwrap_or(("", entries[at])));
            for length in [upper.1, lower.1] {
                let merged =
                    if lower.0.is_empty() { length.into() } else { format!("{}px) {length}", lower.0) };
                let shorter = [&entries[..pair - 1], &[&*merged], &entries[pair + 1..]].concat().join(", ");
                assert!(!fits(&shorter, &samples), "{shorter} is shorter than {sizes}");
            }
        }
    }
}

#[test]
fn a_fit_reads_as_a_person_would_write_it() {
    let fitted = |breakpoints: &[u16], shown: fn(f64) -> f64| {
        let samples = Vec::from_iter(
            (320..=1920).step_by(8).map(|window| Sample { window, shown: shown(window.into()) }),
        );
        fit_sizes(&samples, breakpoints)
    };
    assert_eq!(fitted(&[], |_| 299.5), "300px");
    assert_eq!(fitted(&[], |window| window / 3.0), "33.4vw");
    assert_eq!(fitted(&[], |window| window.min(720.0)), "(min-width: 720px) 720px, 100vw");
    assert_eq!(fitted(&[], |window| window - 32.0), "calc(100vw - 32px)");
    assert_eq!(fitted(&[736], |window| window.min(720.0)), "(min-width: 736px) 720px, 100vw");
    assert_eq!(fit_sizes(&[], &[]), "");
}
