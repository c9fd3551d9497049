//! No declaration panics, and a second run with `imageSet` changes nothing.
#![no_main]

use resolution_prefixer::{Offsets, Piece, PieceKind, Purpose, Sheet};
use resolution_prefixer_fuzz::{rewrite_twice, settings_and_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((mut settings, declarations)) = settings_and_text(data) else { return };
    (settings.image_set, settings.add) = (true, true);
    let css = format!("a{{{declarations}}}");
    rewrite_twice(&css, &settings);
    Sheet::read(&[Piece::new(PieceKind::Stylesheet, &css)], Purpose::Inspect, &settings, Offsets::Utf16)
        .inspect(&settings);
});
