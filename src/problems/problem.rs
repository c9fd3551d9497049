//! A warning on its way out, and how it quotes CSS.

use super::harm::Harm;
use crate::browsers::{Namer, Targets};
use crate::code::Code;
use crate::diagnostic::{Diagnostic, Fix, Place};
use crate::edit::{Edit, Span};
use crate::occurrences::{Occurrence, Occurrences};
use crate::settings::Settings;

/// A diagnostic whose span and fix are still in the text of an occurrence. Equal occurrences share it.
#[derive(Clone)]
pub struct Problem {
    pub code: Code,
    pub message: String,
    pub span: Span,
    /// The other rules involved.
    pub related: Vec<Place>,
    /// Only where the fix is certain.
    pub fix: Vec<Edit>,
    /// Of a missing fallback: the targets that lack it, and what needs it.
    pub browsers: Vec<String>,
    pub cause: Option<&'static str>,
}

impl Problem {
    pub fn new(code: Code, span: &Span, message: String) -> Problem {
        let (related, fix, browsers) = Default::default();
        Problem { code, message, span: span.clone(), related, fix, browsers, cause: None }
    }

    /// For a list that begins at `offset` in the text of its occurrence.
    pub fn shifted(mut self, offset: usize) -> Problem {
        self.fix.iter_mut().for_each(|edit| edit.shift(offset));
        Problem { span: self.span.start + offset..self.span.end + offset, ..self }
    }

    /// With a first sentence that says which of the targets get it wrong, and what they show.
    pub fn seen_as(self, harm: Harm, wrong_in: Targets, settings: &Settings) -> Problem {
        let sentence = harm.sentence(&Namer::new(&settings.browsers), wrong_in);
        Problem { message: format!("{sentence} {}", self.message), ..self }
    }

    /// As the rewrite gives it, with no fix.
    pub fn warning(&self, occurrences: &Occurrences, occurrence: &Occurrence) -> Diagnostic {
        Diagnostic::new(self.code, occurrences.place(occurrence, &self.span), self.message.clone())
    }

    pub fn finding(&self, occurrences: &Occurrences, occurrence: &Occurrence) -> Diagnostic {
        let edits: Vec<_> = self.fix.iter().map(|edit| occurrences.locate_edit(occurrence, edit)).collect();
        let fix = Vec::from_iter((!edits.is_empty()).then_some(Fix { input: occurrence.piece, edits }));
        let (related, browsers) = (self.related.clone(), self.browsers.clone());
        Diagnostic { related, fix, browsers, cause: self.cause, ..self.warning(occurrences, occurrence) }
    }
}

/// The author's text in backticks, on one line and cut short.
pub fn quote(text: &str) -> String {
    quote_at_most(60, text)
}

/// Text to write, which is of more use whole.
pub fn quote_advice(text: &str) -> String {
    quote_at_most(240, text)
}

/// They stand for the `//` comments of Sass and Less.
fn without_blank_comments(text: &str) -> String {
    let mut parts = text.split("/*");
    let mut kept = String::from(parts.next().unwrap_or_default());
    for part in parts {
        kept.extend(part.trim_ascii_start().strip_prefix("*/").map_or(["/*", part], |rest| [" ", rest]));
    }
    kept
}

fn quote_at_most(letters: usize, text: &str) -> String {
    let text = without_blank_comments(text);
    let cut = text.char_indices().nth(letters).map_or(text.len(), |(index, _)| index);
    let words = text[..cut].split(|letter: char| letter == ' ' || letter.is_ascii_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("`{}{}`", words.join(" "), if cut < text.len() { "…" } else { "" })
}
