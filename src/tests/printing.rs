//! A query that the rewrite makes is never read back, so this checks that its text means what its tree does.

use super::generate::{any_query, damaged_list, pick, unprefixed_query};
use crate::Settings;
use crate::analysis::{Lengths, Meaning};
use crate::rewrite::{Context, Plan};
use crate::syntax::List;
use fastrand::Rng;

const BROWSERS: [&str; 7] =
    ["safari 9", "safari 15", "firefox 15", "opera 12", "ie 11", "chrome 83", "firefox 102"];
const LENGTHS: [&str; 6] = ["400px", "25.01em", "calc(25em + 1px)", "calc(399px + 1px)", "5vw", "-1px"];

fn list(rng: &mut Rng) -> String {
    match rng.u8(..4) {
        0 => any_query(rng),
        1 => damaged_list(rng),
        2 => unprefixed_query(rng).replace("400px", pick(rng, &LENGTHS)),
        _ => unprefixed_query(rng)
            .replace("width", "aspect-ratio")
            .replace("400px", "1.5")
            .replace("600px", "16/9"),
    }
}

#[test]
fn printed_text_parses_to_the_same_regions() {
    let mut count = 0;
    for seed in 0..10_000 {
        let rng = &mut Rng::with_seed(seed);
        let settings = Settings::new(BROWSERS.into_iter().filter(|_| rng.bool()));
        let settings = Settings { modernize: rng.bool(), all_queries: true, ..settings };
        let list = list(rng);
        let plan = Plan::new(&List::parse(&list, Default::default()).unwrap(), Context::Media, &settings)
            .and_then(Plan::run)
            .unwrap();
        for entry in plan.entries.iter().filter(|entry| !entry.is_in_place()) {
            let text = plan.printed(entry);
            let read = Meaning::of(
                List::parse(&text, Default::default()).unwrap().queries.remove(0),
                Lengths::ByUnit,
            );
            let is_same =
                read.is_equivalent_to(&entry.meaning) && read.query.is_flat == entry.query().is_flat;
            assert!(is_same, "{list}\n{text}");
            count += 1;
        }
    }
    assert!(count > 10_000, "only {count} queries were printed");
}
