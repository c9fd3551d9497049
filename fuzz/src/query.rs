//! No list panics, a second run changes nothing, and `explain` agrees with the rewrite.
#![no_main]

use resolution_prefixer::{explain, prefix_query};
use resolution_prefixer_fuzz::{BROWSERS, options_and_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((options, list)) = options_and_text(data) else { return };
    let outcome = prefix_query(list, options);
    let output = outcome.apply(list);
    assert_eq!(prefix_query(&output, options).apply(&output), output, "{options:?} {list:?}");
    assert_eq!(explain(list, &BROWSERS[..2], options).outcome.edits, outcome.edits);
});
