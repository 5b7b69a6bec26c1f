//! A value for every node, which is cheap to copy.

use std::sync::Arc;

use crate::NodeId;

/// A copy costs one pointer for each page, so there are never more than 2¹².
const MOST_PAGES_LOG: u32 = 12;
const SMALLEST_PAGE_LOG: u32 = 4;

/// Its copies share each page until one of them writes to it, and an unwritten page takes no room.
#[derive(Clone, Debug)]
pub struct Table<T> {
    pages: Vec<Option<Arc<[T]>>>,
    shift: u32,
}

impl<T: Copy + Default> Table<T> {
    /// Each of `count` nodes has the default value.
    pub fn new(count: usize) -> Self {
        let bits = count.next_power_of_two().ilog2();
        let shift = bits.saturating_sub(MOST_PAGES_LOG).max(SMALLEST_PAGE_LOG);
        Self { pages: Vec::new(), shift }
    }

    /// As [`new`](Self::new). Little of a sparse space is ever reached, so its pages are kept small.
    pub(crate) fn sized(count: usize, is_sparse: bool) -> Self {
        Self::new(if is_sparse { count.min(1 << 20) } else { count })
    }

    /// The value of `node`.
    #[inline]
    pub fn get(&self, node: NodeId) -> T {
        let page = self.pages.get((node >> self.shift) as usize).and_then(Option::as_ref);
        page.map_or_else(T::default, |page| page[node as usize & (page.len() - 1)])
    }

    /// The value of `node`, to be changed.
    #[inline]
    pub fn at(&mut self, node: NodeId) -> &mut T {
        let (index, length) = ((node >> self.shift) as usize, 1 << self.shift);
        if index >= self.pages.len() {
            self.pages.resize(index + 1, None);
        }
        let page = self.pages[index]
            .get_or_insert_with(|| std::iter::repeat_n(T::default(), length).collect());
        &mut Arc::make_mut(page)[node as usize & (length - 1)]
    }

    /// Gives every node the default value again.
    pub fn clear(&mut self) {
        self.pages.clear();
    }
}
