//! Control comments, and the blocks that they govern.

use crate::outcome::Outcome;
use serde::Serialize;

/// What a control comment asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Control {
    /// `off` or `on`, for the block that holds the comment.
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
            let is_ours = is_named(b"resolution-prefixer");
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
}

fn after_word<'a>(text: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let (found, rest) = text.trim_ascii_start().split_at_checked(word.len())?;
    (found.eq_ignore_ascii_case(word) && !rest.first().is_some_and(u8::is_ascii_alphabetic)).then_some(rest)
}

/// Holds rewrites back until it is known whether they are switched off: a comment governs all of its
/// block, even what stands before it.
#[derive(Default)]
pub struct Blocks {
    depth: usize,
    /// Only the open blocks that hold a rewrite or a switch, so that nesting costs no memory.
    frames: Vec<Frame>,
    undecided: Vec<(usize, Outcome)>,
    switched_on: Vec<(usize, Outcome)>,
    count: usize,
}

struct Frame {
    depth: usize,
    /// Where this block's rewrites begin in `undecided`.
    first: usize,
    /// Whether the deciding comment says `on`, and whether it is ours.
    switch: Option<(bool, bool)>,
}

impl Blocks {
    pub fn open(&mut self) {
        self.depth += 1;
    }

    /// A stray `}` closes nothing.
    pub fn close(&mut self) {
        if self.depth == 0 {
            return;
        }
        self.depth -= 1;
        if let Some(frame) = self.frames.pop_if(|frame| frame.depth > self.depth) {
            self.decide(&frame);
            self.frame(frame.first);
        }
    }

    pub fn switch(&mut self, is_on: bool, is_ours: bool) {
        let frame = self.frame(self.undecided.len());
        if frame.switch.is_none_or(|(_, was_ours)| is_ours && !was_ours) {
            frame.switch = Some((is_on, is_ours));
        }
    }

    pub fn hold(&mut self, rewrite: Outcome) {
        self.frame(self.undecided.len());
        self.undecided.push((self.count, rewrite));
        self.count += 1;
    }

    /// The rewrites that are switched on, in source order.
    pub fn finish(mut self) -> Outcome {
        while let Some(frame) = self.frames.pop() {
            self.decide(&frame);
        }
        self.undecided.append(&mut self.switched_on);
        self.undecided.sort_unstable_by_key(|(order, _)| *order);
        let mut all = Outcome::default();
        for (_, rewrite) in self.undecided {
            all.edits.extend(rewrite.edits);
            all.warnings.extend(rewrite.warnings);
            all.lists.extend(rewrite.lists);
        }
        all
    }

    /// The frame of the innermost open block, made with `first` if it has none.
    fn frame(&mut self, first: usize) -> &mut Frame {
        if self.frames.last().is_none_or(|frame| frame.depth != self.depth) {
            self.frames.push(Frame { depth: self.depth, first, switch: None });
        }
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    fn decide(&mut self, frame: &Frame) {
        match frame.switch {
            Some((true, _)) => self.switched_on.extend(self.undecided.drain(frame.first..)),
            Some((false, _)) => self.undecided.truncate(frame.first),
            None => {}
        }
    }
}
