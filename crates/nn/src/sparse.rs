//! A vector given by its entries that are not zero.

/// The most entries a [`Sparse`] holds, and so the widest hidden layer.
pub(crate) const CAPACITY: usize = 512;

/// A list of `(index, value)` entries. An index may occur twice, and its values then add up.
#[derive(Clone, Debug)]
pub struct Sparse {
    pub(crate) len: usize,
    pub(crate) index: [u32; CAPACITY],
    pub(crate) value: [f32; CAPACITY],
}

impl Default for Sparse {
    fn default() -> Self {
        Self { len: 0, index: [0; CAPACITY], value: [0.0; CAPACITY] }
    }
}

impl Sparse {
    /// Removes every entry.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds an entry, unless its value is zero.
    #[inline(always)]
    pub fn push(&mut self, index: usize, value: f32) {
        self.index[self.len] = index as u32;
        self.value[self.len] = value;
        self.len += usize::from(value != 0.0);
    }

    /// The entries, in the order they were added.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> + '_ {
        let entries = self.index[..self.len].iter().zip(&self.value[..self.len]);
        entries.map(|(&index, &value)| (index as usize, value))
    }
}
