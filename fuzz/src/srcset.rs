//! No `srcset` or `sizes` panics, a choice is one of the URLs, and a fitted `sizes` is never under what it was fitted to.
#![no_main]

use resolution_prefixer::{Offsets, Piece, PieceKind, Purpose, Sample, Screen, Sheet};
use resolution_prefixer::{choose_candidate, fit_sizes, size_on};
use resolution_prefixer_fuzz::settings_and_text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((settings, text)) = settings_and_text(data) else { return };
    let (srcset, sizes) = text.split_once('|').unwrap_or((text, ""));
    let screen = |window: u16| Screen { width: window.into(), height: 800.0, ratio: 1.5 };

    let sample = |window| Some(Sample { window, shown: size_on(&screen(window), sizes, None)? });
    let samples = Vec::from_iter([320, 599, 600, 1280].into_iter().filter_map(sample));
    let fitted = fit_sizes(&samples, &[600]);
    for Sample { window, shown } in samples {
        let size = size_on(&screen(window), &fitted, None);
        assert!(size.is_some_and(|size| size >= shown.min(1e6) - 1e-6), "{sizes:?} {fitted:?}");
        assert!(
            choose_candidate(srcset, "", shown, 1.5)
                .is_none_or(|url| !url.is_empty() && srcset.contains(url))
        );
    }
    screen(600).matches(sizes);

    use PieceKind::{Loading, Sizes, Srcset, SrcsetSizes};
    let pieces = [(Sizes, sizes), (Srcset, srcset), (SrcsetSizes, sizes), (Loading, "")];
    let pieces = pieces.map(|(kind, text)| Piece::new(kind, text));
    Sheet::read(&pieces, Purpose::Lint, &settings, Offsets::Utf16).lint(&settings);
});
