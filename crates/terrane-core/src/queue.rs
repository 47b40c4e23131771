//! A priority queue for small whole-number keys.

/// Pops the lowest key first, and among equal keys the item pushed last. Memory grows with
/// the highest key, so keys should stay below a few million.
#[derive(Clone, Debug)]
pub struct BucketQueue<T> {
    /// For each key, the index of its newest entry.
    newest: Vec<u32>,
    /// One bit per key that has entries.
    occupied: Vec<u64>,
    /// No word of `occupied` before this one has a bit set.
    first_word: usize,
    /// Items, each with the index of the one pushed before it under the same key.
    entries: Vec<(T, u32)>,
}

const END: u32 = u32::MAX;

impl<T> Default for BucketQueue<T> {
    fn default() -> Self {
        Self { newest: Vec::new(), occupied: Vec::new(), first_word: 0, entries: Vec::new() }
    }
}

impl<T: Copy> BucketQueue<T> {
    /// Adds `item` under `key`, which may be below keys already popped.
    #[inline]
    pub fn push(&mut self, key: u32, item: T) {
        let (key, word) = (key as usize, key as usize / 64);
        if word >= self.occupied.len() {
            self.occupied.resize(word + 1, 0);
            self.newest.resize(64 * (word + 1), END);
        }
        let previous = std::mem::replace(&mut self.newest[key], self.entries.len() as u32);
        self.entries.push((item, previous));
        self.occupied[word] |= 1 << (key % 64);
        self.first_word = self.first_word.min(word);
    }

    /// Takes out an item with the lowest key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u32, T)> {
        while *self.occupied.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        let word = &mut self.occupied[self.first_word];
        let key = 64 * self.first_word + word.trailing_zeros() as usize;
        let (item, previous) = self.entries[self.newest[key] as usize];
        self.newest[key] = previous;
        *word &= *word - u64::from(previous == END);
        Some((key as u32, item))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, Stream};
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    #[test]
    fn it_pops_what_a_heap_pops() {
        let mut stream = Stream::new(Seed(3), "test");
        let (mut queue, mut heap) = (BucketQueue::default(), BinaryHeap::new());
        for item in 0..5000 {
            if stream.chance(50) {
                let key = stream.below(300);
                queue.push(key, item);
                heap.push((Reverse(key), item));
            } else {
                assert_eq!(queue.pop(), heap.pop().map(|(key, item)| (key.0, item)));
            }
        }
    }
}
