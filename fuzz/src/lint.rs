//! No stylesheet makes the lint panic, and each fix removes its finding.
#![no_main]

use resolution_prefixer::{Finding, Offsets, Outcome, Piece, PieceKind, lint_css, respell_pieces};
use resolution_prefixer_fuzz::{BROWSERS, settings_and_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((settings, css)) = settings_and_text(data) else { return };
    let findings = lint_css(css, &BROWSERS, settings);
    for finding in findings.iter().filter(|finding| !finding.fix.is_empty()) {
        let fixed = Outcome { edits: finding.fix.clone(), ..Outcome::default() }.apply(css);
        // An equal finding may move into the place of the one that was mended, so they are counted.
        let count =
            |findings: &[Finding]| findings.iter().filter(|other| other.message == finding.message).count();
        assert!(
            count(&lint_css(&fixed, &BROWSERS, settings)) < count(&findings),
            "{settings:?} {css:?} {finding:?}"
        );
    }
    for piece in respell_pieces(&[Piece::new(PieceKind::Stylesheet, css)], Offsets::Bytes) {
        piece.outcome.apply(css);
    }
});
