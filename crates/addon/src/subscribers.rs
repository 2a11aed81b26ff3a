//! Counts each topic's subscribers over all of a server's threads. A thread reads the counts
//! itself, since asking the core would take longer than the publish that needs them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Subscriber counts, keyed by the UTF-16 of a topic's name, which may not be valid Unicode.
type Counts = HashMap<Vec<u16>, i64>;

/// The subscriber counts summed over all of a server's threads, which share them.
pub type Totals = Arc<Mutex<Counts>>;

/// One JS thread's part of the totals. Dropping it subtracts that part from them.
pub struct Subscribers {
    totals: Totals,
    own: RefCell<Counts>,
}

impl Subscribers {
    pub fn new(totals: Totals) -> Self {
        Self { totals, own: RefCell::default() }
    }

    pub fn add(&self, topic: &[u16], change: i64) {
        add(&mut self.own.borrow_mut(), topic, change);
        add(&mut self.lock(), topic, change);
    }

    /// Returns how many subscribers `topic` has on the other threads.
    pub fn elsewhere(&self, topic: &[u16]) -> i64 {
        let count_in = |counts: &Counts| counts.get(topic).copied().unwrap_or(0);
        count_in(&self.lock()) - count_in(&self.own.borrow())
    }

    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Subscribers {
    fn drop(&mut self) {
        let totals = &mut self.lock();
        self.own.take().iter().for_each(|(topic, count)| add(totals, topic, -count));
    }
}

/// Changes a topic's count. A topic whose count reaches 0 is removed, since apps can make up topics
/// without end.
fn add(counts: &mut Counts, topic: &[u16], change: i64) {
    match counts.get(topic).unwrap_or(&0).saturating_add(change) {
        0 => counts.remove(topic),
        count => counts.insert(topic.into(), count),
    };
}
