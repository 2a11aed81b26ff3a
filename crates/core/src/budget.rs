//! Memory that many bodies draw on, with a bound on their sum.

use std::cell::Cell;
use std::rc::Rc;

/// A number of bytes to share out. A connection's budget may be part of the server's.
pub(crate) struct Budget {
    limit: usize,
    used: Cell<usize>,
    parent: Option<Rc<Budget>>,
}

impl Budget {
    pub fn new(limit: usize, parent: Option<&Rc<Self>>) -> Rc<Self> {
        Rc::new(Self { limit, used: Cell::new(0), parent: parent.cloned() })
    }

    pub fn room(&self) -> usize {
        let own = self.limit.saturating_sub(self.used.get());
        self.parent.as_ref().map_or(own, |parent| own.min(parent.room()))
    }

    fn replace(&self, old: usize, new: usize) {
        self.used.update(|used| used - old + new);
        if let Some(parent) = &self.parent {
            parent.replace(old, new);
        }
    }
}

/// One holder's part of a budget. Dropping it gives that back.
pub(crate) struct Reservation {
    budget: Rc<Budget>,
    bytes: Cell<usize>,
}

impl Reservation {
    pub fn new(budget: &Rc<Budget>) -> Self {
        Self { budget: budget.clone(), bytes: Cell::new(0) }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// What the budget has left.
    pub fn room(&self) -> usize {
        self.budget.room()
    }

    /// It may overdraw the budget, as for bytes that have already arrived.
    pub fn resize(&self, bytes: usize) {
        self.budget.replace(self.bytes.replace(bytes), bytes);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if self.bytes() > 0 {
            self.resize(0);
        }
    }
}
