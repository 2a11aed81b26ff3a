//! A table of values, by ids that JS can hold.
//!
//! An id is a slot and a generation. A reused slot has a new generation, so a late message never
//! reaches the slot's newer value.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use handoff_wire::Id;
use slab::Slab;

/// Generations stay small enough for V8 to hold them unboxed.
const MAX_GENERATION: u32 = (1 << 30) - 1;

/// A table that makes ids and finds values by them. It holds only weak references, and each value
/// must call `remove` when it is dropped.
pub(crate) struct Slots<T> {
    entries: RefCell<Slab<(u32, Weak<T>)>>,
    generation: Cell<u32>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { entries: RefCell::default(), generation: Cell::default() }
    }
}

impl<T> Slots<T> {
    #[inline]
    pub fn insert(&self, make: impl FnOnce(Id) -> T) -> Rc<T> {
        // Generation 0 is never used, so the default id names nothing.
        self.generation.update(|last| last % MAX_GENERATION + 1);
        let (mut entries, generation) = (self.entries.borrow_mut(), self.generation.get());
        let entry = entries.vacant_entry();
        let value = Rc::new(make(Id { slot: entry.key() as u32, generation }));
        entry.insert((generation, Rc::downgrade(&value)));
        value
    }

    pub fn get(&self, id: Id) -> Option<Rc<T>> {
        let entries = self.entries.borrow();
        let (generation, value) = entries.get(id.slot as usize)?;
        value.upgrade().filter(|_| *generation == id.generation)
    }

    pub fn remove(&self, id: Id) {
        self.entries.borrow_mut().remove(id.slot as usize);
    }

    pub fn all(&self) -> Vec<Rc<T>> {
        self.entries.borrow().iter().filter_map(|(_, (_, value))| value.upgrade()).collect()
    }
}
