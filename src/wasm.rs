//! The boundary to JavaScript. Values cross as JSON, with offsets in UTF-16 units.

use crate::{Judge, Offsets, Piece, PieceKind, Purpose, Sample, Scanner, Screen, Settings, Sheet, Syntax};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect_throw("a value that JSON cannot hold")
}

fn parsed<Value: DeserializeOwned>(json: &str) -> Value {
    serde_json::from_str(json).expect_throw("input of the wrong type")
}

/// Most calls have the settings of the call before, and looking up each target takes longer than a small page does.
fn settings_of(json: &str) -> Settings {
    thread_local!(static LAST: RefCell<(String, Settings)> = RefCell::default());
    LAST.with_borrow_mut(|last| {
        if last.0 != json {
            *last = (json.into(), parsed::<Settings>(json).with_targets());
        }
        last.1.clone()
    })
}

/// `texts` is UTF-8. For each piece, `layout` has the index of its kind, that of its syntax, its group, and its
/// length in bytes.
fn pieces<'a>(mut texts: &'a [u8], layout: &[u32]) -> Vec<Piece<'a>> {
    let pieces = layout.as_chunks().0.iter().map(|&[kind, syntax, group, length]| {
        let text =
            texts.split_off(..length as usize).and_then(|text| str::from_utf8(text).ok()).unwrap_or_default();
        Piece { kind: PieceKind::ALL[kind as usize], syntax: Syntax::ALL[syntax as usize], text, group }
    });
    pieces.collect()
}

/// A [`Sheet`], and the settings that it was read with.
#[wasm_bindgen(js_name = Sheet)]
pub struct OpenSheet(Sheet, Settings);

#[wasm_bindgen(js_class = Sheet)]
impl OpenSheet {
    /// See [`Sheet::read`].
    #[wasm_bindgen(constructor)]
    pub fn new(texts: &[u8], layout: &[u32], purpose: usize, settings: &str) -> OpenSheet {
        let settings = settings_of(settings);
        OpenSheet(
            Sheet::read(&pieces(texts, layout), Purpose::ALL[purpose], &settings, Offsets::Utf16),
            settings,
        )
    }

    /// See [`Sheet::rewrite`]. `breakpoints` take the place of those in the settings.
    pub fn rewrite(&self, breakpoints: Option<String>) -> String {
        let close_gaps =
            breakpoints.map_or_else(|| self.1.close_gaps.clone(), |breakpoints| parsed(&breakpoints));
        json(&self.0.rewrite(&Settings { close_gaps, ..self.1.clone() }))
    }

    /// See [`Sheet::facts`].
    pub fn facts(&self) -> String {
        json(&self.0.facts(&self.1))
    }

    /// See [`Sheet::lint`].
    pub fn lint(&self) -> String {
        json(&self.0.lint(&self.1))
    }

    /// See [`Sheet::inspect`].
    pub fn inspect(&self) -> String {
        json(&self.0.inspect(&self.1))
    }

    /// See [`Sheet::explain`].
    pub fn explain(&self) -> String {
        json(&self.0.explain(&self.1))
    }

    /// See [`Sheet::respell`].
    pub fn respell(&self) -> String {
        json(&self.0.respell())
    }
}

/// See [`Scanner`].
#[wasm_bindgen(js_name = Scanner)]
pub struct OpenScanner(Scanner, Settings);

#[wasm_bindgen(js_class = Scanner)]
impl OpenScanner {
    /// See [`Scanner::new`].
    #[wasm_bindgen(constructor)]
    pub fn new(purpose: usize, settings: &str) -> OpenScanner {
        let settings = settings_of(settings);
        OpenScanner(Scanner::new(Purpose::ALL[purpose], &settings, Offsets::Utf16), settings)
    }

    /// See [`Scanner::feed`].
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        self.0.feed(text, is_last)
    }

    /// See [`Scanner::finish`].
    pub fn finish(self) -> OpenSheet {
        OpenSheet(self.0.finish(), self.1)
    }
}

/// See [`Judge`].
#[wasm_bindgen(js_name = Judge)]
#[derive(Default)]
pub struct OpenJudge(Judge);

#[wasm_bindgen(js_class = Judge)]
impl OpenJudge {
    /// With no files yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> OpenJudge {
        OpenJudge::default()
    }

    /// See [`Judge::add`].
    pub fn add(&mut self, path: &str, facts: &[u8]) {
        self.0.add(path, parsed(str::from_utf8(facts).unwrap_or_default()));
    }

    /// See [`Judge::verdict`].
    pub fn verdict(self) -> String {
        json(&self.0.verdict())
    }
}

/// See [`crate::name_browsers`].
#[wasm_bindgen(js_name = nameBrowsers)]
pub fn name_browsers(browsers: &str) -> String {
    json(&crate::name_browsers(&parsed::<Vec<String>>(browsers)))
}

/// See [`Screen::matches`].
#[wasm_bindgen(js_name = matchesOn)]
pub fn matches_on(width: f64, height: f64, ratio: f64, list: &str) -> bool {
    Screen { width, height, ratio }.matches(list)
}

/// See [`crate::size_on`].
#[wasm_bindgen(js_name = sizeOn)]
pub fn size_on(width: f64, height: f64, ratio: f64, sizes: &str, auto: Option<f64>) -> Option<f64> {
    crate::size_on(&Screen { width, height, ratio }, sizes, auto)
}

/// See [`crate::choose_candidate`].
#[wasm_bindgen(js_name = chooseCandidate)]
pub fn choose_candidate(srcset: &str, src: &str, size: f64, ratio: f64) -> Option<String> {
    crate::choose_candidate(srcset, src, size, ratio).map(String::from)
}

/// See [`crate::offered_candidates`].
#[wasm_bindgen(js_name = offeredCandidates)]
pub fn offered_candidates(srcset: &str, src: &str) -> String {
    json(&crate::offered_candidates(srcset, src))
}

/// See [`crate::fit_sizes`]. `windows` and `shown` have an item for each sample.
#[wasm_bindgen(js_name = fitSizes)]
pub fn fit_sizes(windows: &[u16], shown: &[f64], breakpoints: &[u16]) -> String {
    let samples = windows.iter().zip(shown).map(|(&window, &shown)| Sample { window, shown });
    crate::fit_sizes(&Vec::from_iter(samples), breakpoints)
}

/// Has the next call made on a fresh instance. It uses no memory of this one, so it works after a trap.
#[wasm_bindgen(js_name = scheduleRestart)]
pub fn schedule_restart() {
    wasm_bindgen::handler::schedule_reinit();
}

/// The call to make after [`schedule_restart`]. One with a string would copy it into the old instance.
#[wasm_bindgen(js_name = completeRestart)]
pub fn complete_restart() {}
