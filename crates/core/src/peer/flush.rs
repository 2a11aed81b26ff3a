//! Tells JS, in the middle of its turn, how much of a WebSocket's output the kernel has not taken.
//!
//! JS names the WebSockets in `Flush` messages, which keep their place behind what it has sent, and
//! then waits in a call while their tasks write.

use std::cell::RefCell;
use std::rc::Rc;

use handoff_engine::Handle;
use handoff_wire::Id;

use super::exchange::Exchange;

/// The WebSockets that JS has named since it last asked about any.
#[derive(Default)]
pub(super) struct Flushes(RefCell<Vec<Id>>);

impl Flushes {
    pub fn add(&self, id: Id) {
        self.0.borrow_mut().push(id);
    }

    /// Gives the unsent bytes of each, or `None` if fewer than `count` have been named so far.
    pub fn run(
        &self,
        engine: &Handle,
        find: impl Fn(Id) -> Option<Rc<Exchange>>,
        count: usize,
    ) -> Option<Vec<usize>> {
        if self.0.borrow().len() < count {
            return None;
        }
        let named: Vec<_> = self.0.take().into_iter().map(find).collect();
        named.iter().flatten().for_each(|exchange| exchange.ask_to_flush());
        let unsent = |exchange: &Exchange| {
            while exchange.is_asked_to_flush() && engine.run_some_tasks() > 0 {}
            exchange.take_flush_report()
        };
        Some(named.iter().map(|exchange| exchange.as_deref().map_or(0, unsent)).collect())
    }
}
