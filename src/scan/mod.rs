//! Finds the `@media` and `@import` preludes of a stylesheet without parsing the rest.

mod control;
mod statement;

pub use control::Control;

use crate::outcome::{Edit, Offsets, Outcome};
use crate::plan::Options;
use crate::prelude::{AtRule, prefix_prelude};
use crate::syntax::may_hold_density_test;
use control::Blocks;
use statement::{comment_end, is_name_byte, statement_end};
use std::collections::HashMap;

/// Stylesheets repeat a few queries many times. One with more than this does not gain from remembering.
const REMEMBERED_RULES: usize = 512;

/// Rewrites every list in a stylesheet. Broken CSS is passed over.
pub fn prefix_css(css: &str, options: Options) -> Outcome {
    let mut scanner = Scanner::new(options, Offsets::Bytes);
    scanner.feed(css.as_bytes(), true);
    scanner.finish()
}

/// Rewrites a stylesheet that arrives in pieces, so that it never has to be in memory as a whole.
pub struct Scanner {
    options: Options,
    offsets: Offsets,
    /// The length of all that has been taken, in the kind of `offsets`.
    taken: usize,
    ignores_next: bool,
    blocks: Blocks,
    remembered: HashMap<Box<str>, Outcome>,
}

impl Scanner {
    /// Starts at the beginning of a stylesheet.
    pub fn new(options: Options, offsets: Offsets) -> Scanner {
        Scanner {
            options,
            offsets,
            taken: 0,
            ignores_next: false,
            blocks: Blocks::default(),
            remembered: HashMap::new(),
        }
    }

    /// Takes the whole statements at the start of `text`, which is UTF-8. It returns the offset in the
    /// stylesheet at which the next piece must begin; if that has not moved, the piece must be longer.
    pub fn feed(&mut self, text: &[u8], is_last: bool) -> usize {
        let mut at = if self.taken == 0 && text.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        let mut counted = 0;
        let mut closers = Vec::new();
        loop {
            at = text.len() - text[at..].trim_ascii_start().len();
            match text[at..] {
                [] => break,
                [b';', ..] => at += 1,
                [b'/', b'*', ..] => {
                    let Some(end) = comment_end(text, at) else { break };
                    self.comment(&text[at..end]);
                    at = end;
                }
                _ => {
                    let Some(end) = statement_end(text, at, &mut closers).or(is_last.then_some(text.len()))
                    else {
                        break;
                    };
                    let terminator = text.get(end).copied();
                    if terminator == Some(b'{') {
                        self.blocks.open();
                    }
                    if let Some(rewrite) = self.statement(&text[at..end], terminator) {
                        self.taken += self.offsets.length(&text[counted..at]);
                        counted = at;
                        self.blocks.hold(rewrite.shifted(self.taken));
                    }
                    if terminator == Some(b'}') {
                        self.blocks.close();
                    }
                    at = end + usize::from(matches!(terminator, Some(b'{' | b'}' | b';')));
                }
            }
        }
        self.taken += self.offsets.length(&text[counted..at]);
        self.taken
    }

    /// The edits and warnings for all that was fed.
    pub fn finish(self) -> Outcome {
        self.blocks.finish()
    }

    fn comment(&mut self, comment: &[u8]) {
        let control = Control::parse(comment);
        self.ignores_next = control == Some(Control::IgnoreNext);
        if let Some(Control::Switch { is_on, is_ours }) = control {
            self.blocks.switch(is_on, is_ours);
        }
    }

    /// The rewrite of a statement, if there is anything to change or say.
    fn statement(&mut self, text: &[u8], terminator: Option<u8>) -> Option<Outcome> {
        if std::mem::take(&mut self.ignores_next) || text.first() != Some(&b'@') {
            return None;
        }
        let (rule, name) =
            if terminator == Some(b'{') { (AtRule::Media, "@media") } else { (AtRule::Import, "@import") };
        let (written, prelude) = text.split_at_checked(name.len())?;
        if !written.eq_ignore_ascii_case(name.as_bytes()) || is_name_byte(*prelude.first()?) {
            return None;
        }
        let statement = str::from_utf8(text).ok().filter(|text| may_hold_density_test(text))?;
        self.rewrite(rule, statement, name.len())
    }

    fn rewrite(&mut self, rule: AtRule, statement: &str, name_length: usize) -> Option<Outcome> {
        if let Some(known) = self.remembered.get(statement) {
            return (!known.is_empty()).then(|| known.clone());
        }
        let prelude = &statement[name_length..];
        let mut outcome = prefix_prelude(rule, prelude, self.options);
        // `@media(…),print` must not become `@mediaprint`.
        if outcome.edits.first().is_some_and(|edit| edit.start == 0)
            && outcome.apply(prelude).bytes().next().is_some_and(is_name_byte)
        {
            outcome.edits.insert(0, Edit::new(0..0, " ".into()));
        }
        let outcome = outcome.shifted(name_length).counted_in(self.offsets, statement);
        if self.remembered.len() < REMEMBERED_RULES {
            self.remembered.insert(statement.into(), outcome.clone());
        }
        (!outcome.is_empty()).then_some(outcome)
    }
}
