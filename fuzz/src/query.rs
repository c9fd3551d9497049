//! No list panics, a second run changes nothing, and `explain` agrees with the rewrite.
#![no_main]

use resolution_prefixer::{Offsets, explain, prefix_query};
use resolution_prefixer_fuzz::settings_and_text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((settings, list)) = settings_and_text(data) else { return };
    let outcome = prefix_query(list, &settings);
    let output = outcome.apply(list);
    assert_eq!(prefix_query(&output, &settings).apply(&output), output, "{settings:?} {list:?}");
    assert_eq!(explain(list, &[], &settings, Offsets::Bytes).outcome.edits, outcome.edits);
});
