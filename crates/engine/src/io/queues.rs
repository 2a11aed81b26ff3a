//! The sockets that wait for the engine to read or write them.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

/// One engine's queues of sockets to read and to write. They hold weak references, so a socket that
/// is dropped while it is queued closes at once.
pub(super) struct Queues<Socket> {
    pub readers: RefCell<Vec<Weak<Socket>>>,
    pub writers: RefCell<Vec<Weak<Socket>>>,
    pub bytes_to_write: Cell<usize>,
}

impl<Socket> Queues<Socket> {
    pub fn new() -> Rc<Self> {
        let (readers, writers, bytes_to_write) = Default::default();
        Rc::new(Self { readers, writers, bytes_to_write })
    }

    pub fn add_reader(&self, socket: &Rc<Socket>) {
        self.readers.borrow_mut().push(Rc::downgrade(socket));
    }

    pub fn add_writer(&self, socket: &Rc<Socket>, bytes: usize) {
        self.writers.borrow_mut().push(Rc::downgrade(socket));
        self.bytes_to_write.update(|total| total + bytes);
    }
}
