//! No stylesheet panics, a second run changes nothing, and it makes no difference where it is cut in two.
#![no_main]

use resolution_prefixer::{Offsets, Purpose, Scanner};
use resolution_prefixer_fuzz::{rewrite_twice, settings_and_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((settings, css)) = settings_and_text(data) else { return };
    let outcome = rewrite_twice(css, &settings);

    let mut scanner = Scanner::new(Purpose::Rewrite, &settings, Offsets::Bytes);
    let taken = scanner.feed(&css.as_bytes()[..css.floor_char_boundary(css.len() / 2)], false);
    scanner.feed(&css.as_bytes()[taken..], true);
    assert_eq!(scanner.finish().rewrite(&settings).pop().unwrap_or_default(), outcome, "{css:?}");
});
