//! Results that are worked out once for each index.

pub struct Memo<T>(Vec<Option<T>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Memo(Vec::new())
    }
}

impl<T> Memo<T> {
    pub fn get(&mut self, index: usize, make: impl FnOnce() -> T) -> &T {
        if self.0.len() <= index {
            self.0.resize_with(index + 1, || None);
        }
        self.0[index].get_or_insert_with(make)
    }
}
