//! The boundary to JavaScript. Results cross as JSON, with offsets in UTF-16 units.
//!
//! `browsers` are names as Browserslist returns them, joined by commas. `settings` come from [`pack_settings`].

use crate::{
    Diagnostic, Edge, Offsets, Outcome, Piece, PieceKind, Place, Purpose, Scanner, Settings, Sheet, Syntax,
};
use serde_json::{Value, json};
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
    switches.into_iter().chain(browsers.bytes().map(u32::from)).collect()
}

fn unpack(settings: &[u32]) -> Settings {
    let browsers: String = settings[6..].iter().map(|&byte| char::from(byte as u8)).collect();
    let [add, remove, modernize, all_queries, image_set] = std::array::from_fn(|index| settings[index] != 0);
    let names = browsers.split(',').filter(|name| !name.is_empty());
    Settings { add, remove, modernize, all_queries, image_set, ..Settings::new(names) }
}

/// `texts` is UTF-8. For each piece, `layout` has the index of its kind, that of its syntax, and its length in bytes.
fn pieces<'a>(mut texts: &'a [u8], layout: &[u32]) -> Vec<Piece<'a>> {
    let pieces = layout.as_chunks().0.iter().map(|&[kind, syntax, length]| {
        let text =
            texts.split_off(..length as usize).and_then(|text| str::from_utf8(text).ok()).unwrap_or_default();
        Piece { kind: PieceKind::ALL[kind as usize], syntax: Syntax::ALL[syntax as usize], text, group: 0 }
    });
    pieces.collect()
}

fn read(texts: &[u8], layout: &[u32], purpose: Purpose, settings: &Settings) -> Sheet {
    Sheet::read(&pieces(texts, layout), purpose, settings, Offsets::Utf16)
}

fn outcome_json(outcome: &Outcome) -> Value {
    let warning = |it: &Diagnostic| json!({ "code": it.code, "message": it.message, "start": it.place.start, "end": it.place.end });
    json!({ "edits": outcome.edits, "warnings": Vec::from_iter(outcome.warnings.iter().map(warning)), "lists": outcome.lists })
}

fn outcomes_json(outcomes: &[Outcome]) -> String {
    let piece =
        |it: &Outcome| json!({ "piece": it.input, "outcome": outcome_json(it), "changes": it.changes });
    Value::from_iter(outcomes.iter().map(piece)).to_string()
}

fn findings_json(findings: &[Diagnostic]) -> String {
    let place = |it: &Place| json!({ "piece": it.input, "start": it.start, "end": it.end });
    let finding = |it: &Diagnostic| {
        let (related, fix) = (
            Vec::from_iter(it.related.iter().map(place)),
            Vec::from_iter(it.fix.iter().flat_map(|fix| &fix.edits)),
        );
        json!({ "code": it.code, "message": it.message, "location": place(&it.place), "related": related, "fix": fix, "pair": it.pair })
    };
    Value::from_iter(findings.iter().map(finding)).to_string()
}

fn rewritten(sheet: &Sheet, mut settings: Settings, closes_gaps: bool) -> Vec<Outcome> {
    if closes_gaps {
        let gaps = sheet
            .lint(&settings)
            .into_iter()
            .filter(|it| it.code == crate::Code::BreakpointGap && !it.fix.is_empty());
        settings.close_gaps = gaps
            .filter_map(|it| it.pair)
            .map(|pair| Edge { feature: pair.feature, px: pair.lower })
            .collect();
    }
    sheet.rewrite(&settings)
}

/// See [`Sheet::rewrite`].
#[wasm_bindgen]
pub fn rewrite(texts: &[u8], layout: &[u32], packed: &[u32], browsers: Option<String>) -> String {
    let settings = Settings { changes: browsers.is_some(), ..unpack(packed) };
    outcomes_json(&rewritten(&read(texts, layout, Purpose::Lint, &settings), settings, packed[5] != 0))
}

/// See [`Sheet::lint`].
#[wasm_bindgen]
pub fn lint(texts: &[u8], layout: &[u32], settings: &[u32], _browsers: &str) -> String {
    let settings = unpack(settings);
    findings_json(&read(texts, layout, Purpose::Lint, &settings).lint(&settings))
}

/// See [`Sheet::inspect`].
#[wasm_bindgen]
pub fn inspect(texts: &[u8], layout: &[u32], settings: &[u32], _browsers: &str) -> String {
    let settings = unpack(settings);
    json!(read(texts, layout, Purpose::Inspect, &settings).inspect(&settings)).to_string()
}

/// See [`Sheet::respell`].
#[wasm_bindgen]
pub fn respell(texts: &[u8], layout: &[u32]) -> String {
    outcomes_json(&read(texts, layout, Purpose::Survey, &Settings::default()).respell())
}

/// See [`crate::explain`]. The first piece is the list, and the others are its parents.
#[wasm_bindgen]
pub fn explain(texts: &[u8], layout: &[u32], settings: &[u32], _browsers: &str) -> String {
    let lists: Vec<_> = pieces(texts, layout).iter().map(|piece| piece.text).collect();
    let parents: Vec<_> = lists[1..].iter().rev().copied().collect();
    let explanation = crate::explain(lists[0], &parents, &unpack(settings), Offsets::Utf16);
    let mut value = json!(explanation);
    value["outcome"] = outcome_json(&explanation.outcome);
    json!({ "explanation": value, "elsewhere": explanation.elsewhere }).to_string()
}

/// See [`crate::name_browsers`]. Both lists are JSON.
#[wasm_bindgen(js_name = nameBrowsers)]
pub fn name_browsers(browsers: &str) -> String {
    json!(crate::name_browsers(&serde_json::from_str::<Vec<String>>(browsers).unwrap_or_default()))
        .to_string()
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
pub struct Scan(Scanner, Vec<u32>);

#[wasm_bindgen]
impl Scan {
    /// See [`Scanner::new`].
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &[u32]) -> Scan {
        Scan(Scanner::new(Purpose::Lint, &unpack(settings), Offsets::Utf16), settings.to_vec())
    }

    /// See [`Scanner::feed`].
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.0.feed(text, is_last)
    }

    /// See [`Scanner::finish`].
    pub fn finish(self) -> String {
        outcome_json(&rewritten(&self.0.finish(), unpack(&self.1), self.1[5] != 0).pop().unwrap_or_default())
            .to_string()
    }
}

/// [`Scan`], for the lint.
#[wasm_bindgen]
pub struct LintScan(Scanner, Vec<u32>);

#[wasm_bindgen]
impl LintScan {
    /// See [`Scanner::new`].
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &[u32]) -> LintScan {
        LintScan(Scanner::new(Purpose::Lint, &unpack(settings), Offsets::Utf16), settings.to_vec())
    }

    /// See [`Scanner::feed`].
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.0.feed(text, is_last)
    }

    /// See [`crate::lint_css`].
    pub fn finish(self, _browsers: &str) -> String {
        findings_json(&self.0.finish().lint(&unpack(&self.1)))
    }
}
