//! The boundary to JavaScript. Results cross as JSON, with offsets in UTF-16 units.

use crate::{AtRule, Control, Offsets, Options, Scanner, Targets};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const ADD: u32 = 1 << 24;
const REMOVE: u32 = 1 << 25;
const MODERNIZE: u32 = 1 << 26;

/// Packs the options into one number, which needs no freeing and outlives a restart.
/// `browsers` are names as Browserslist returns them, joined by commas.
#[wasm_bindgen(js_name = packSettings)]
pub fn pack_settings(browsers: &str, add: bool, remove: bool, modernize: bool) -> u32 {
    let flag = |is_set, bit| if is_set { bit } else { 0 };
    Targets::from_names(names(browsers)).0
        | flag(add, ADD)
        | flag(remove, REMOVE)
        | flag(modernize, MODERNIZE)
}

fn unpack(settings: u32) -> Options {
    let has = |bit| settings & bit != 0;
    Options {
        targets: Targets(settings & (ADD - 1)),
        add: has(ADD),
        remove: has(REMOVE),
        modernize: has(MODERNIZE),
    }
}

fn names(browsers: &str) -> impl Iterator<Item = &str> {
    browsers.split(',').filter(|name| !name.is_empty())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Rewrites a media query list, or the prelude of an `@import`.
#[wasm_bindgen]
pub fn rewrite(prelude: &str, is_import: bool, settings: u32) -> String {
    let rule = if is_import { AtRule::Import } else { AtRule::Media };
    json(&crate::prefix_prelude(rule, prelude, unpack(settings)).counted_in(Offsets::Utf16, prelude))
}

/// See [`crate::explain`].
#[wasm_bindgen]
pub fn explain(list: &str, browsers: &str, settings: u32) -> String {
    let mut explanation = crate::explain(list, &names(browsers).collect::<Vec<_>>(), unpack(settings));
    explanation.outcome = explanation.outcome.counted_in(Offsets::Utf16, list);
    json(&explanation)
}

/// See [`Control::parse`].
#[wasm_bindgen(js_name = readControl)]
pub fn read_control(comment: &str) -> String {
    json(&Control::parse(comment.as_bytes()))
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
    pub fn new(settings: u32) -> Scan {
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
