//! Finds the exchanges of outbound calls, whose ids JS makes.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use handoff_wire::Id;
use handoff_wire::packing::FIRST_CALL_SLOT;

pub(super) fn is_call(id: Id) -> bool {
    id.slot >= FIRST_CALL_SLOT
}

/// One peer's table of calls, by id. It holds only weak references. JS may reuse a slot while the
/// core still winds up that slot's last call, so each entry also has its generation.
pub(super) struct Calls<T>(RefCell<Vec<(u32, Weak<T>)>>);

impl<T> Default for Calls<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Calls<T> {
    /// Adds a call, or returns `None` if its slot would leave a gap. JS takes new slots in order,
    /// and this check keeps a wild id from making the table huge.
    pub fn insert(&self, id: Id, make: impl FnOnce() -> T) -> Option<Rc<T>> {
        let (entries, index) = (&mut *self.0.borrow_mut(), index_of(id));
        if index == entries.len() {
            entries.push((0, Weak::new()));
        }
        let (entry, value) = (entries.get_mut(index)?, Rc::new(make()));
        *entry = (id.generation, Rc::downgrade(&value));
        Some(value)
    }

    pub fn get(&self, id: Id) -> Option<Rc<T>> {
        let entries = self.0.borrow();
        entries.get(index_of(id)).filter(|entry| entry.0 == id.generation)?.1.upgrade()
    }

    pub fn all(&self) -> Vec<Rc<T>> {
        self.0.borrow().iter().filter_map(|(_, value)| value.upgrade()).collect()
    }

    pub fn remove(&self, id: Id) {
        if let Some(entry) = self.0.borrow_mut().get_mut(index_of(id))
            && entry.0 == id.generation
        {
            entry.1 = Weak::new();
        }
    }
}

fn index_of(id: Id) -> usize {
    id.slot.wrapping_sub(FIRST_CALL_SLOT) as usize
}
