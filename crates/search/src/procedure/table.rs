//! A value for every node, which is cheap to copy.

use std::sync::Arc;

use crate::NodeId;

/// Each time that wasm memory grows, the browser may collect all its garbage. So a large table now and then
/// takes room for this many pages and gives it back, and the allocator grows in fewer, larger steps.
const PAGES_AHEAD: usize = 256;

/// Its copies share each page until one of them writes to it, and an unwritten page takes no room.
pub type Table<T> = PagedTable<T, 256>;

/// A [`Table`] with pages of any fixed size. A copy costs one pointer for each page.
#[derive(Clone, Debug, Default)]
pub struct PagedTable<T, const PAGE: usize> {
    pages: Vec<Option<Arc<[T; PAGE]>>>,
    /// A page of default values, which is quicker to copy than to write.
    blank: Option<Arc<[T]>>,
}

impl<T: Copy + Default, const PAGE: usize> PagedTable<T, PAGE> {
    /// Each node has the default value. The table grows as it is written, so it needs no count.
    pub fn new(_count: usize) -> Self {
        Self::default()
    }

    /// The value of `node`, unless its page is unwritten.
    #[inline(always)]
    pub(super) fn find(&self, node: NodeId) -> Option<&T> {
        Some(&self.pages.get(node as usize / PAGE)?.as_ref()?[node as usize % PAGE])
    }

    /// The value of `node`.
    #[inline]
    pub fn get(&self, node: NodeId) -> T {
        self.find(node).copied().unwrap_or_default()
    }

    /// The value of `node`, to be changed.
    #[inline]
    pub fn at(&mut self, node: NodeId) -> &mut T {
        let index = node as usize / PAGE;
        if !matches!(self.pages.get(index), Some(Some(page)) if Arc::strong_count(page) == 1) {
            self.own_page(index);
        }
        let page = self.pages[index].as_mut().and_then(Arc::get_mut).expect("it is not shared");
        &mut page[node as usize % PAGE]
    }

    /// Makes a page that no copy shares.
    #[cold]
    #[inline(never)]
    fn own_page(&mut self, index: usize) {
        let defaults = || std::iter::repeat_n(T::default(), PAGE).collect();
        // A slice is copied straight into place, and an array by way of the stack.
        let page: Arc<[T]> = match self.pages.get(index) {
            Some(Some(shared)) => Arc::from(&shared[..]),
            // A small search never has a second page.
            _ if self.pages.is_empty() => defaults(),
            _ => Arc::from(&self.blank.get_or_insert_with(defaults)[..]),
        };
        if index >= self.pages.len() {
            self.pages.resize(index + 1, None);
            if cfg!(target_family = "wasm") && (index + 1).is_multiple_of(PAGES_AHEAD / 4) {
                drop(std::hint::black_box(Vec::<T>::with_capacity(PAGES_AHEAD * PAGE)));
            }
        }
        self.pages[index] = page.try_into().ok();
    }

    /// Gives every node the default value again.
    pub fn clear(&mut self) {
        self.pages.clear();
    }
}
