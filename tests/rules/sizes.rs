//! The lengths of a `sizes` attribute, and the entries that browsers pass over.

use crate::support::{defaults, rewritten};
use resolution_prefixer::{Code, Piece, PieceKind};

#[track_caller]
fn stays(browsers: &str, sizes: &str, codes: &[Code]) {
    assert_eq!(
        rewritten(Piece::new(PieceKind::Sizes, sizes), &defaults(browsers)),
        (sizes.into(), codes.into())
    );
}

#[test]
fn a_length_that_a_target_cannot_read_gets_a_warning() {
    for sizes in ["min(100vw, 600px)", "(min-width: 40em) CLAMP(5em, 50vw, 9em), 100vw"] {
        for browser in ["safari 10", "safari 26.3", "chrome 78", "firefox 74"] {
            stays(browser, sizes, &[Code::NoFallback]);
        }
        // Internet Explorer reads no `sizes` at all.
        stays("safari 26.4, chrome 79, firefox 75, ie 11", sizes, &[]);
    }
    stays("safari 10", "calc(100vw - 2em)", &[]);
}

#[test]
fn an_invalid_entry_gets_no_fallback() {
    for sizes in [
        "(min-width: 0) or (]) 1px",
        "(width > 5px) 50%",
        "(width > 5px) -5vw",
        "(color) or (a: url(b c)) 1px",
    ] {
        stays("safari 15", sizes, &[Code::InvalidQuery]);
    }
}
