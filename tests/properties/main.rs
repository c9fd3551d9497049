//! The three promises, on seeded random lists, judged by an independent model of browsers.

mod breakpoints;
mod cascade;
mod fit;
mod generate;
mod oracle;
mod scanner;
mod stylesheets;

use fastrand::Rng;
use generate::{any_query, damaged_list, hand_written_fallback, pick, standard_query, unprefixed_query};
use oracle::{Browser, CURRENT, Device, List, TARGETS};
use resolution_prefixer::{Code, Offsets, Purpose, Scanner, Settings, explain, prefix_css, prefix_query};

const RATIOS: [f32; 14] =
    [0.5, 0.75, 1.0, 1.1, 1.25, 4.0 / 3.0, 1.5, 1.5875, 1.75, 1.9999, 2.0, 2.625, 3.0, 4.0];

/// One browser of each kind in Browserslist's `defaults`.
const DEFAULTS: [&str; 6] =
    ["chrome 140", "firefox 140", "and_uc 15.5", "kaios 2.5", "kaios 3.0-3.1", "op_mini all"];

fn devices(rng: &mut Rng) -> Vec<Device> {
    let device = |rng: &mut Rng, ratio| Device {
        is_screen: rng.u8(..4) > 0,
        ratio,
        width: pick(rng, &[300.0, 400.0, 500.0, 600.0, 700.0]),
        hover: rng.bool(),
    };
    RATIOS.repeat(2).into_iter().map(|ratio| device(rng, ratio)).collect()
}

fn mixed_targets(rng: &mut Rng) -> Vec<Browser> {
    (0..rng.u8(1..6)).map(|_| pick(rng, &TARGETS)).collect()
}

fn options(targets: &[Browser]) -> Settings {
    Settings::new(targets.iter().map(|target| target.name))
}

fn any_options(rng: &mut Rng) -> Settings {
    let (add, remove, modernize) = (rng.u8(..5) > 0, rng.u8(..5) > 0, rng.bool());
    let mut settings = Settings { add, remove, modernize, ..options(&mixed_targets(rng)) };
    settings.all_queries = rng.bool();
    settings
}

fn modernizing(rng: &mut Rng, modernize: bool) -> Settings {
    let mut settings = any_options(rng);
    settings.modernize = modernize;
    settings
}

fn several(rng: &mut Rng, count: std::ops::Range<u8>, query: fn(&mut Rng) -> String) -> Vec<String> {
    (0..rng.u8(count)).map(|_| query(rng)).collect()
}

fn for_seeds(count: u64, mut check: impl FnMut(&mut Rng)) {
    (0..count).for_each(|seed| check(&mut Rng::with_seed(seed)));
}

/// Checks the first promise on one list, and says whether it was kept without a warning.
fn targets_answer_as_meant(rng: &mut Rng, targets: &[Browser]) -> bool {
    let mut settings = options(targets);
    settings.all_queries = rng.bool();
    let standard = several(rng, 1..3, if settings.all_queries { unprefixed_query } else { standard_query });
    let by_hand = several(rng, 0..3, hand_written_fallback);
    let mut queries = [standard.clone(), by_hand.clone()].concat();
    rng.shuffle(&mut queries);
    let input = queries.join(", ");
    let outcome = prefix_query(&input, &settings);
    let output = outcome.apply(&input);

    let refusals = outcome.warnings.iter().filter(|warning| warning.code == Code::NoFallback);
    let refused: Vec<_> = refusals.map(|warning| query_at(&queries, warning.place.start)).collect();
    let standard: Vec<_> = standard.iter().map(|text| (refused.contains(&text), List::parse(text))).collect();
    let (by_hand, after) = (List::parse(&by_hand.join(", ")), List::parse(&output));
    for device in devices(rng) {
        for target in targets {
            let mut matching = standard.iter().filter(|(_, query)| query.matches(&CURRENT[0], &device));
            let may_match = matching.clone().next().is_some() || by_hand.matches(target, &device);
            // A warning excuses its own query, in the targets that cannot read it, and a list that this query voids.
            let is_owed = matching.any(|(is_refused, query)| !is_refused || query.is_read_by(target));
            let is_voided =
                standard.iter().any(|(is_refused, query)| *is_refused && query.is_void_in(target));
            let must_match = (is_owed || by_hand.matches(target, &device)) && !is_voided;
            let is_right = if after.matches(target, &device) { may_match } else { !must_match };
            assert!(is_right, "{} on {device:?}\n{input}\n{output}", target.name);
        }
    }
    refused.is_empty()
}

/// The one of `queries` that holds this offset, once they are joined.
fn query_at(queries: &[String], mut offset: usize) -> &String {
    for query in queries {
        if offset < query.len() {
            return query;
        }
        offset -= query.len() + ", ".len();
    }
    panic!("an offset past the list");
}

#[track_caller]
fn keeps_first_promise(lists: u64, targets: impl Fn(&mut Rng) -> Vec<Browser>) {
    let mut kept = 0;
    for_seeds(lists, |rng| {
        let targets = targets(rng);
        kept += u64::from(targets_answer_as_meant(rng, &targets));
    });
    // Only a negated `(hover)` or `(width: …)` beside another test has no Level 3 spelling.
    assert!(kept * 100 >= lists * 88, "only {kept} of {lists} lists came out without `no-fallback`");
}

#[test]
fn each_target_answers_as_a_current_browser() {
    for target in TARGETS {
        keeps_first_promise(600, |_| vec![target]);
    }
}

#[test]
fn mixed_targets_answer_as_a_current_browser() {
    keeps_first_promise(3000, mixed_targets);
}

#[test]
fn default_targets_answer_as_a_current_browser() {
    keeps_first_promise(1000, |_| {
        TARGETS.into_iter().filter(|target| DEFAULTS.contains(&target.name)).collect()
    });
}

#[test]
fn long_lists_keep_their_answers() {
    for_seeds(60, |rng| {
        let bound = |rng: &mut Rng| 1.0 + f32::from(rng.u8(..200)) / 100.0;
        let query = |rng: &mut Rng| {
            format!("(width >= {}px) and ({}x < resolution <= {}x)", rng.u16(..2000), bound(rng), bound(rng))
        };
        let input = (0..150).map(|_| query(rng)).collect::<Vec<_>>().join(", ");
        let target = pick(rng, &TARGETS);
        let output = prefix_query(&input, &options(&[target])).apply(&input);
        assert_eq!(prefix_query(&output, &options(&[target])).edits, []);
        let (before, after) = (List::parse(&input), List::parse(&output));
        for _ in 0..100 {
            let device = Device {
                is_screen: true,
                ratio: bound(rng) + 0.005,
                width: rng.u16(..300).into(),
                hover: true,
            };
            assert_eq!(
                after.matches(&target, &device),
                before.matches(&CURRENT[0], &device),
                "{} on {device:?}",
                target.name
            );
        }
    });
}

#[test]
fn current_browsers_answer_as_before() {
    for_seeds(8000, |rng| {
        let input = several(rng, 1..5, any_query).join(", ");
        let output = prefix_query(&input, &modernizing(rng, false)).apply(&input);
        let (before, after) = (List::parse(&input), List::parse(&output));
        for (browser, device) in
            devices(rng).iter().flat_map(|device| CURRENT.iter().map(move |browser| (browser, device)))
        {
            assert_eq!(
                before.matches(browser, device),
                after.matches(browser, device),
                "{} on {device:?}\n{input}\n{output}",
                browser.name
            );
        }
    });
}

#[test]
fn modernize_gives_current_browsers_what_was_meant() {
    let reads_all =
        Browser { reads: "o none moz webkit dpi dppx dpcm x range reversed logic math", ..CURRENT[0] };
    for_seeds(4000, |rng| {
        let input = several(rng, 1..4, any_query).join(", ");
        let output = prefix_query(&input, &modernizing(rng, true)).apply(&input);
        let (before, after) = (List::parse(&input), List::parse(&output));
        for device in devices(rng) {
            assert_eq!(
                before.matches(&reads_all, &device),
                after.matches(&CURRENT[0], &device),
                "{device:?}\n{input}\n{output}"
            );
        }
    });
}

#[test]
fn a_second_run_changes_nothing() {
    for_seeds(30_000, |rng| {
        let input = if rng.bool() { several(rng, 1..5, any_query).join(", ") } else { damaged_list(rng) };
        let options = any_options(rng);
        let output = prefix_query(&input, &options).apply(&input);
        assert_eq!(prefix_query(&output, &options).apply(&output), output, "{options:?}\n{input}");
    });
}

#[test]
fn only_the_list_is_edited() {
    let (before, after) = (
        "\u{FEFF}a { content: '@media (min-resolution: 2x) {' }\r\n@MEDIA /* é */ ",
        "\t{ b { color: red } }\n",
    );
    for_seeds(2000, |rng| {
        let (list, options) = (format!("print, {}", any_query(rng)), any_options(rng));
        let css = format!("{before}{list}{after}");
        let rewritten = prefix_query(&list, &options).apply(&list);
        assert!(rewritten.starts_with("print"));
        assert_eq!(prefix_css(&css, &options).apply(&css), format!("{before}{rewritten}{after}"));
    });
}

#[test]
fn any_text_is_survived_whole_or_in_pieces() {
    for_seeds(6000, |rng| {
        let (list, options) = (damaged_list(rng), any_options(rng));
        assert_eq!(explain(&list, &[], &options, Offsets::Bytes).outcome, prefix_query(&list, &options));

        let css = format!(
            "@import url(a.css) {};a{{b:c /* autoprefixer: off */}}@media {list}{{@media {}{{}}}}",
            damaged_list(rng),
            any_query(rng)
        );
        let mut scanner = Scanner::new(Purpose::Rewrite, &options, Offsets::Bytes);
        let (mut start, mut end) = (0, 0);
        while end < css.len() {
            end = css.floor_char_boundary(end + rng.usize(1..60));
            start = scanner.feed(&css.as_bytes()[start..end], end == css.len());
        }
        assert_eq!(
            scanner.finish().rewrite(&options).pop().unwrap_or_default(),
            prefix_css(&css, &options),
            "{css}"
        );
    });
}
