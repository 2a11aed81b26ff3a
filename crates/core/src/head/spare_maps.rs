//! Recycles the `HeaderMap`s of requests for responses, so that a response need not allocate a map.

use std::cell::RefCell;

use http::HeaderMap;

const MAX_SPARES: usize = 256;
/// Larger maps are not kept, because clearing a map takes time in proportion to its capacity, and
/// hyper keeps a map for each connection.
const MAX_CAPACITY: usize = 48;

thread_local! {
    static SPARES: RefCell<Vec<HeaderMap>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn recycle(mut map: HeaderMap) {
    SPARES.with_borrow_mut(|spares| {
        if spares.len() < MAX_SPARES && (1..=MAX_CAPACITY).contains(&map.capacity()) {
            map.clear();
            spares.push(map);
        }
    });
}

pub(super) fn empty_map() -> HeaderMap {
    SPARES.with_borrow_mut(Vec::pop).unwrap_or_default()
}
