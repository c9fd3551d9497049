//! Numbers for selectors and preludes. Those that are spelled alike, in one context, get the same.

use super::selectors::spell_first;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub struct Numbers {
    known: FxHashMap<Box<[u8]>, usize>,
    /// The fingerprint of each that is known.
    fingerprints: FxHashSet<u32>,
    /// A context and a spelling.
    key: Vec<u8>,
    count: usize,
}

impl Numbers {
    /// One that no text has.
    pub fn fresh(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// One for all of `list`.
    pub fn of(&mut self, context: usize, mut list: &[u8]) -> usize {
        self.begin_key(context);
        while let Some(rest) = spell_first(list, &mut self.key) {
            self.key.push(b',');
            list = rest;
        }
        self.of_key()
    }

    /// Adds one for each selector of `list` to `numbers`. Unless it `makes_new`, only for those that have one.
    pub fn of_each(&mut self, context: usize, list: &[u8], makes_new: bool, numbers: &mut Vec<usize>) {
        let mut rest = Some(list).filter(|_| makes_new || !self.known.is_empty() && self.may_know(list));
        while let Some(list) = rest {
            self.begin_key(context);
            rest = spell_first(list, &mut self.key);
            numbers.extend(if makes_new { Some(self.of_key()) } else { self.find_key() });
        }
    }

    /// Most selectors have no number, and this tells so far sooner than spelling them would.
    fn may_know(&self, list: &[u8]) -> bool {
        let mut sum = 0;
        for &byte in list {
            match byte {
                // It may begin a comment.
                b'/' => return true,
                b',' if self.fingerprints.contains(&sum) => return true,
                _ => sum = add_to_fingerprint(sum, byte),
            }
        }
        self.fingerprints.contains(&sum)
    }

    fn begin_key(&mut self, context: usize) {
        self.key.clear();
        self.key.extend(context.to_le_bytes());
    }

    fn find_key(&self) -> Option<usize> {
        self.known.get(self.key.as_slice()).copied()
    }

    fn of_key(&mut self) -> usize {
        self.find_key().unwrap_or_else(|| {
            let number = self.fresh();
            let spelling = self.key[size_of::<usize>()..].iter();
            self.fingerprints.insert(spelling.fold(0, |sum, &byte| add_to_fingerprint(sum, byte)));
            self.known.insert(self.key.as_slice().into(), number);
            number
        })
    }
}

/// A fingerprint is made of what follows the last comma. White space counts for nothing.
fn add_to_fingerprint(sum: u32, byte: u8) -> u32 {
    if byte == b',' { 0 } else { sum.wrapping_add(u32::from(byte.saturating_sub(b' ')).pow(3)) }
}
