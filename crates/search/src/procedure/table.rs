//! A value for every node, which is cheap to copy.

use std::sync::Arc;

use crate::NodeId;

/// A copy costs one pointer for each page, so there are never more than 2¹².
const MOST_PAGES_LOG: u32 = 12;
const SMALLEST_PAGE_LOG: u32 = 4;
const LARGE_PAGE_LOG: u32 = 10;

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

    /// As [`new`](Self::new), for small values that lie close together, where each page is worth allocating.
    pub(super) fn with_large_pages(count: usize) -> Self {
        let table = Self::new(count);
        let whole = count.next_power_of_two().ilog2();
        Self { shift: table.shift.max(whole.min(LARGE_PAGE_LOG)), ..table }
    }

    /// The value of `node`, unless its page is unwritten.
    #[inline(always)]
    pub(super) fn find(&self, node: NodeId) -> Option<&T> {
        let page = self.pages.get((node >> self.shift) as usize)?.as_ref()?;
        page.get(node as usize & page.len().wrapping_sub(1))
    }

    /// The value of `node`.
    #[inline]
    pub fn get(&self, node: NodeId) -> T {
        self.find(node).copied().unwrap_or_default()
    }

    /// The value of `node`, to be changed.
    #[inline]
    pub fn at(&mut self, node: NodeId) -> &mut T {
        let index = (node >> self.shift) as usize;
        if !matches!(self.pages.get(index), Some(Some(page)) if Arc::strong_count(page) == 1) {
            self.own_page(index);
        }
        let page = self.pages[index].as_mut().and_then(Arc::get_mut).expect("it is not shared");
        &mut page[node as usize & page.len().wrapping_sub(1)]
    }

    /// Makes a page that no copy shares.
    #[cold]
    #[inline(never)]
    fn own_page(&mut self, index: usize) {
        if index >= self.pages.len() {
            self.pages.resize(index + 1, None);
        }
        self.pages[index] = Some(match &self.pages[index] {
            Some(shared) => Arc::from(&shared[..]),
            None => std::iter::repeat_n(T::default(), 1 << self.shift).collect(),
        });
    }

    /// Gives every node the default value again.
    pub fn clear(&mut self) {
        self.pages.clear();
    }
}
