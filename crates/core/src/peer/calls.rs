//! Finds the exchanges whose ids JS has made.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use handoff_wire::Id;
use handoff_wire::packing::FIRST_CALL_SLOT;

pub(super) fn is_call(id: Id) -> bool {
    id.slot >= FIRST_CALL_SLOT
}

/// A table that owns nothing. JS may use a slot again while the core still winds up its last call.
pub(super) struct Calls<T>(RefCell<Vec<(u32, Weak<T>)>>);

impl<T> Default for Calls<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Calls<T> {
    /// JS takes new slots in order, so one that would leave a gap is refused, and cannot take memory.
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
