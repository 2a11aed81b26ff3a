//! Tells JS, in the middle of its turn, how much of a WebSocket's output the kernel has not taken.
//!
//! JS names the WebSockets in `Flush` messages, which arrive after all the data that it has sent.
//! It then blocks in a native call while the tasks of those WebSockets write.

use std::cell::RefCell;
use std::rc::Rc;

use handoff_engine::Handle;
use handoff_wire::Id;

use super::exchange::Exchange;

/// The WebSockets that one peer has named in `Flush` messages since its last flush.
#[derive(Default)]
pub(super) struct Flushes(RefCell<Vec<Id>>);

impl Flushes {
    pub fn add(&self, id: Id) {
        self.0.borrow_mut().push(id);
    }

    /// Runs tasks until the named WebSockets have written, and returns the number of unsent bytes
    /// of each, or `None` for one that has ended. Returns `None` itself if fewer than `count` have
    /// been named so far.
    pub fn run(
        &self,
        engine: &Handle,
        find: impl Fn(Id) -> Option<Rc<Exchange>>,
        count: usize,
    ) -> Option<Vec<Option<usize>>> {
        if self.0.borrow().len() < count {
            return None;
        }
        let named: Vec<_> = self.0.take().into_iter().map(find).collect();
        named.iter().flatten().for_each(|exchange| exchange.ask_to_flush());
        let unsent = |exchange: &Exchange| {
            while exchange.is_asked_to_flush() && engine.run_some_tasks() > 0 {}
            exchange.take_flush_report()
        };
        Some(named.iter().map(|exchange| exchange.as_deref().and_then(unsent)).collect())
    }
}
