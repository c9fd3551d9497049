//! Which occurrences a control comment governs: all of its block, even what stands before it.

use super::control::Control;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    On,
    /// By a comment with our name, or by one with Autoprefixer's.
    Off {
        is_ours: bool,
    },
}

/// What a comment can switch off, by its index.
#[derive(Clone, Copy)]
pub enum Governed {
    Occurrence(usize),
    StyleDeclaration(usize),
}

#[derive(Default)]
pub struct Scope {
    pub depth: usize,
    /// Only the open blocks that contain an occurrence or a switch, so that nesting costs no memory.
    frames: Vec<Frame>,
    /// The occurrences that no comment governs yet.
    undecided: Vec<Governed>,
    switched_off: Vec<(Governed, State)>,
    /// What `ignore next` asks for the next node.
    next: Option<State>,
}

struct Frame {
    depth: usize,
    /// Where this block's occurrences begin in `undecided`.
    first: usize,
    switch: Option<Switch>,
}

#[derive(Clone, Copy)]
struct Switch {
    is_on: bool,
    is_ours: bool,
}

impl Scope {
    pub fn open(&mut self) {
        self.depth += 1;
    }

    pub fn close(&mut self) {
        self.depth -= 1;
        if let Some(frame) = self.frames.pop_if(|frame| frame.depth > self.depth) {
            self.decide(&frame);
            self.frame(frame.first);
        }
    }

    pub fn comment(&mut self, text: &[u8]) {
        self.next = None;
        match Control::parse(text) {
            Some(Control::IgnoreNext) => self.next = Some(State::Off { is_ours: Control::is_ours(text) }),
            Some(Control::Switch { is_on, is_ours }) => {
                // The first switch of a block counts, but ours outranks Autoprefixer's.
                let frame = self.frame(self.undecided.len());
                if frame.switch.is_none_or(|first| is_ours && !first.is_ours) {
                    frame.switch = Some(Switch { is_on, is_ours });
                }
            }
            None => {}
        }
    }

    /// The state of the node that begins now, as far as `ignore next` decides it.
    pub fn begin_node(&mut self) -> State {
        self.next.take().unwrap_or(State::On)
    }

    /// The same, for a node that is yet to begin.
    pub fn next_state(&self) -> State {
        self.next.unwrap_or(State::On)
    }

    /// Puts an occurrence under the comments of the innermost open block.
    pub fn govern(&mut self, node: Governed) {
        self.frame(self.undecided.len());
        self.undecided.push(node);
    }

    /// The occurrences that a comment has switched off.
    pub fn finish(mut self) -> Vec<(Governed, State)> {
        while let Some(frame) = self.frames.pop() {
            self.decide(&frame);
        }
        self.switched_off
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
        let Some(Switch { is_on, is_ours }) = frame.switch else { return };
        let governed = self.undecided.drain(frame.first..);
        if !is_on {
            self.switched_off.extend(governed.map(|node| (node, State::Off { is_ours })));
        }
    }
}
