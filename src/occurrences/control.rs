//! The comments that switch the rewrite off and on.

use super::{Occurrences, State};
use serde::Serialize;

/// A minifier drops comments, so a bundler's plugin first puts this word into all that one has switched off.
pub const SENTINEL: &str = "resolution-prefixer-off";

const OUR_NAME: &[u8] = b"resolution-prefixer";

/// What a control comment asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Control {
    /// `off` or `on`, for the block that contains the comment.
    Switch {
        /// `on`, rather than `off`.
        is_on: bool,
        /// `resolution-prefixer:`, which outranks `autoprefixer:` in the same block.
        is_ours: bool,
    },
    /// `ignore next`, for the prelude of the next node.
    IgnoreNext,
}

impl Control {
    /// Reads the text of a comment.
    pub fn parse(comment: &[u8]) -> Option<Control> {
        memchr::memchr_iter(b':', comment).find_map(|colon| {
            let is_named = |name: &[u8]| {
                colon >= name.len() && comment[colon - name.len()..colon].eq_ignore_ascii_case(name)
            };
            let is_ours = is_named(OUR_NAME);
            if !is_ours && !is_named(b"autoprefixer") {
                return None;
            }
            let command = &comment[colon + 1..];
            if let Some(rest) = after_word(command, b"ignore").and_then(|rest| after_word(rest, b"next")) {
                // `ignore next warning` only silences Autoprefixer.
                return after_word(rest, b"warning").is_none().then_some(Control::IgnoreNext);
            }
            let is_on = after_word(command, b"on").is_some();
            (is_on || after_word(command, b"off").is_some()).then_some(Control::Switch { is_on, is_ours })
        })
    }

    pub(crate) fn is_ours(comment: &[u8]) -> bool {
        comment.windows(OUR_NAME.len()).any(|name| name.eq_ignore_ascii_case(OUR_NAME))
    }
}

fn after_word<'a>(text: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let (found, rest) = text.trim_ascii_start().split_at_checked(word.len())?;
    (found.eq_ignore_ascii_case(word) && !rest.first().is_some_and(u8::is_ascii_alphabetic)).then_some(rest)
}

impl Occurrences {
    pub fn obey_sentinels(&mut self) {
        let has_sentinel = Vec::from_iter(self.contents.iter().map(|content| content.css.contains(SENTINEL)));
        for occurrence in self.occurrences.iter_mut().filter(|occurrence| has_sentinel[occurrence.content]) {
            occurrence.state = State::Off { is_ours: true };
        }
    }
}
