//! The boundary to JavaScript. Results cross as JSON, with offsets in UTF-16 units.
//!
//! `browsers` are names as Browserslist returns them, joined by commas. `settings` come from [`pack_settings`].

use crate::{Offsets, Options, Piece, PieceKind, PieceOutcome, Scanner, Settings, Syntax, Targets};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Packs the settings into plain numbers, which need no freeing and outlive a restart.
#[wasm_bindgen(js_name = packSettings)]
pub fn pack_settings(
    browsers: &str,
    add: bool,
    remove: bool,
    modernize: bool,
    all_queries: bool,
    image_set: bool,
    close_gaps: bool,
) -> Vec<u32> {
    let switches = [add, remove, modernize, all_queries, image_set, close_gaps].map(u32::from);
    [&Targets::from_names(names(browsers)).to_words()[..], &switches].concat()
}

fn unpack(settings: &[u32]) -> Settings {
    let targets = Targets::from_words(std::array::from_fn(|index| settings[index]));
    let [add, remove, modernize, all_queries, image_set, close_gaps] =
        std::array::from_fn(|index| settings[4 + index] != 0);
    Settings { options: Options { targets, add, remove, modernize }, all_queries, image_set, close_gaps }
}

fn names(browsers: &str) -> Vec<&str> {
    browsers.split(',').filter(|name| !name.is_empty()).collect()
}

/// `texts` is UTF-8. For each piece, `layout` has the index of its kind, that of its syntax, and its length in bytes.
fn pieces<'a>(mut texts: &'a [u8], layout: &[u32]) -> Vec<Piece<'a>> {
    let pieces = layout.as_chunks().0.iter().map(|&[kind, syntax, length]| {
        let text =
            texts.split_off(..length as usize).and_then(|text| str::from_utf8(text).ok()).unwrap_or_default();
        Piece { kind: PieceKind::ALL[kind as usize], syntax: Syntax::ALL[syntax as usize], text }
    });
    pieces.collect()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// What becomes of one piece. Most get one edit, which is far quicker to read in the short form.
#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    /// The index of the piece, and the edit's start, end and text.
    OneEdit(usize, usize, usize, &'a str),
    Whole(&'a PieceOutcome),
}

/// See [`crate::prefix_pieces`].
#[wasm_bindgen]
pub fn rewrite(texts: &[u8], layout: &[u32], settings: &[u32], browsers: Option<String>) -> String {
    let (pieces, names) = (pieces(texts, layout), browsers.as_deref().map(names));
    let outcomes = crate::prefix_pieces(&pieces, names.as_deref(), unpack(settings), Offsets::Utf16);
    let answers = outcomes.iter().map(|whole| {
        let PieceOutcome { piece, outcome, changes } = whole;
        // Only a stylesheet's `lists` are ever asked for.
        let has_more = !outcome.warnings.is_empty()
            || !changes.is_empty()
            || pieces[*piece].kind == PieceKind::Stylesheet;
        match &outcome.edits[..] {
            [edit] if !has_more => Answer::OneEdit(*piece, edit.start, edit.end, &edit.text),
            _ => Answer::Whole(whole),
        }
    });
    json(&Vec::from_iter(answers))
}

/// See [`crate::lint_pieces`].
#[cfg(feature = "whole-module")]
#[wasm_bindgen]
pub fn lint(texts: &[u8], layout: &[u32], settings: &[u32], browsers: &str) -> String {
    json(&crate::lint_pieces(&pieces(texts, layout), &names(browsers), unpack(settings), Offsets::Utf16))
}

/// See [`crate::inspect_pieces`].
#[cfg(feature = "whole-module")]
#[wasm_bindgen]
pub fn inspect(texts: &[u8], layout: &[u32], settings: &[u32], browsers: &str) -> String {
    json(&crate::inspect_pieces(&pieces(texts, layout), &names(browsers), unpack(settings), Offsets::Utf16))
}

/// See [`crate::respell_pieces`].
#[cfg(feature = "whole-module")]
#[wasm_bindgen]
pub fn respell(texts: &[u8], layout: &[u32]) -> String {
    json(&crate::respell_pieces(&pieces(texts, layout), Offsets::Utf16))
}

/// See [`crate::explain_nested`]. The first piece is the list, and the others are its parents.
#[cfg(feature = "whole-module")]
#[wasm_bindgen]
pub fn explain(texts: &[u8], layout: &[u32], settings: &[u32], browsers: &str) -> String {
    let lists: Vec<_> = pieces(texts, layout).iter().map(|piece| piece.text).collect();
    let mut survey = crate::explain_nested(lists[0], &lists[1..], &names(browsers), unpack(settings));
    survey.explanation.outcome = survey.explanation.outcome.counted_in(Offsets::Utf16, lists[0]);
    json(&survey)
}

/// Has the next call made on a fresh instance. It uses no memory of this one, so it works after a trap.
#[wasm_bindgen(js_name = scheduleRestart)]
pub fn schedule_restart() {
    wasm_bindgen::handler::schedule_reinit();
}

/// The call to make after [`schedule_restart`]. One with a string would copy it into the old instance.
#[wasm_bindgen(js_name = completeRestart)]
pub fn complete_restart() {}

/// See [`Scanner`].
#[wasm_bindgen]
pub struct Scan(Scanner);

#[wasm_bindgen]
impl Scan {
    /// See [`Scanner::new`].
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &[u32]) -> Scan {
        Scan(Scanner::new(unpack(settings), Offsets::Utf16))
    }

    /// See [`Scanner::feed`].
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.0.feed(text, is_last)
    }

    /// See [`Scanner::finish`].
    pub fn finish(self) -> String {
        json(&self.0.finish())
    }
}

/// [`Scan`], for the lint.
#[cfg(feature = "whole-module")]
#[wasm_bindgen]
pub struct LintScan(Scanner);

#[cfg(feature = "whole-module")]
#[wasm_bindgen]
impl LintScan {
    /// See [`Scanner::new`].
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &[u32]) -> LintScan {
        LintScan(Scanner::for_lint(unpack(settings), Offsets::Utf16))
    }

    /// See [`Scanner::feed`].
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.0.feed(text, is_last)
    }

    /// See [`crate::lint_css`].
    pub fn finish(self, browsers: &str) -> String {
        json(&self.0.lint(&names(browsers)))
    }
}
