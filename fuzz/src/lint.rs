//! No stylesheet makes the lint panic, and each fix removes its finding.
#![no_main]

use resolution_prefixer::{Diagnostic, Offsets, Outcome, Piece, PieceKind, Purpose, Sheet, lint_css};
use resolution_prefixer_fuzz::settings_and_text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((settings, css)) = settings_and_text(data) else { return };
    let findings = lint_css(css, &settings);
    for finding in findings.iter().filter(|finding| !finding.fix.is_empty()) {
        let fixed = Outcome {
            edits: finding.fix.iter().flat_map(|fix| fix.edits.clone()).collect(),
            ..Outcome::default()
        }
        .apply(css);
        // An equal finding may move into the place of the one that was fixed, so they are counted.
        let count = |findings: &[Diagnostic]| {
            findings.iter().filter(|other| other.message == finding.message).count()
        };
        assert!(count(&lint_css(&fixed, &settings)) < count(&findings), "{settings:?} {css:?} {finding:?}");
    }
    for outcome in
        Sheet::read(&[Piece::new(PieceKind::Stylesheet, css)], Purpose::Survey, &settings, Offsets::Bytes)
            .respell()
    {
        outcome.apply(css);
    }
});
