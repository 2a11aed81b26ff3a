//! Budgets, which bound the total memory that many bodies may hold.

use std::cell::Cell;
use std::rc::Rc;

/// A limit in bytes, which `Reservation`s share. A budget may have a parent, as a connection's has
/// the server's, and its reservations then count against both.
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

/// One holder's part of a budget. Dropping the reservation returns its bytes to the budget.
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

    /// Returns the bytes that the budget has left.
    pub fn room(&self) -> usize {
        self.budget.room()
    }

    /// Sets the size of the reservation. This may overdraw the budget, so that bytes which have
    /// already arrived can be counted.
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
