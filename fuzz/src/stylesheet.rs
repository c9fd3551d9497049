//! No stylesheet panics, a second run changes nothing, and it makes no difference where it is cut in two.
#![no_main]

use resolution_prefixer::{Offsets, Scanner, prefix_css};
use resolution_prefixer_fuzz::options_and_text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((options, css)) = options_and_text(data) else { return };
    let outcome = prefix_css(css, options);
    let output = outcome.apply(css);
    assert_eq!(prefix_css(&output, options).apply(&output), output, "{options:?} {css:?}");

    let mut scanner = Scanner::new(options, Offsets::Bytes);
    let taken = scanner.feed(&css.as_bytes()[..css.floor_char_boundary(css.len() / 2)], false);
    scanner.feed(&css.as_bytes()[taken..], true);
    assert_eq!(scanner.finish(), outcome, "{css:?}");
});
