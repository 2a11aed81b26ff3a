//! Does many sockets' reads together, and their writes.
//!
//! Even as plain calls in a loop, that keeps the kernel's code and hyper's each in the CPU's
//! caches. With io_uring it also takes one system call, which saves a tenth of a small request.

use std::cell::{Cell, RefCell, RefMut};
use std::os::fd::AsFd;
use std::rc::Rc;

use super::socket::SocketState;
use super::uring::{Direction, MOST_AT_ONCE, Operation, Uring};

/// Enough for a browser's request.
pub(super) const BUFFER_BYTES: usize = 2500;
const MOST_SPARE_BUFFERS: usize = 256;

pub(super) struct Batcher {
    uring: RefCell<Uring>,
    readers: RefCell<Vec<Rc<SocketState>>>,
    writers: RefCell<Vec<Rc<SocketState>>>,
    gathers_writes: Cell<bool>,
    /// Sockets borrow these, so that an idle one holds none.
    spare_buffers: RefCell<Vec<Vec<u8>>>,
}

impl Batcher {
    pub fn new() -> Self {
        let wanted = std::env::var("HANDOFF_IO_URING").unwrap_or_default().trim() != "0";
        Self {
            uring: Uring::new(wanted).into(),
            readers: RefCell::default(),
            writers: RefCell::default(),
            gathers_writes: Cell::new(false),
            spare_buffers: RefCell::default(),
        }
    }

    fn uses_uring(&self) -> bool {
        self.uring.borrow().is_usable()
    }

    pub fn lend_buffer(&self) -> Vec<u8> {
        self.spare_buffers.borrow_mut().pop().unwrap_or_else(|| Vec::with_capacity(BUFFER_BYTES))
    }

    pub fn take_back(&self, buffer: &mut Vec<u8>) {
        let (mut buffer, mut spares) = (std::mem::take(buffer), self.spare_buffers.borrow_mut());
        if buffer.capacity() == BUFFER_BYTES && spares.len() < MOST_SPARE_BUFFERS {
            buffer.clear();
            spares.push(buffer);
        }
    }

    pub fn add_reader(&self, socket: Rc<SocketState>) {
        self.readers.borrow_mut().push(socket);
    }

    /// Reads each socket that was added into its `unread` buffer.
    pub fn read_all(&self) {
        let mut readers = self.readers.borrow_mut();
        // One socket's task may as well read for itself.
        if readers.len() > 1 {
            for sockets in readers.chunks(MOST_AT_ONCE) {
                sockets.iter().for_each(|socket| _ = socket.unread.replace(self.lend_buffer()));
                // Arrival times come only by `recvmsg`.
                let by_uring = sockets[0].arrival.is_none();
                let outcomes =
                    self.run(by_uring, Direction::Receive, sockets, |socket| &socket.unread);
                sockets
                    .iter()
                    .zip(outcomes)
                    .for_each(|(socket, outcome)| socket.finish_early_read(outcome));
            }
        }
        readers.clear();
    }

    pub fn gathers_writes(&self) -> bool {
        self.gathers_writes.get()
    }

    pub fn add_writer(&self, socket: Rc<SocketState>) {
        let mut writers = self.writers.borrow_mut();
        // One socket's writes come in a row, and it must not be in a batch twice.
        if !writers.last().is_some_and(|last| Rc::ptr_eq(last, &socket)) {
            writers.push(socket);
        }
    }

    /// What `work` writes waits in each socket's `unsent` buffer, and is then sent together. What
    /// fails or does not fit stays there, for that socket's next flush.
    pub fn write_together(&self, work: &mut dyn FnMut()) {
        self.gathers_writes.set(self.uses_uring());
        work();
        self.gathers_writes.set(false);
        let mut writers = self.writers.borrow_mut();
        for sockets in writers.chunks(MOST_AT_ONCE) {
            self.run(true, Direction::Send, sockets, |socket| &socket.unsent);
        }
        writers.clear();
    }

    fn run(
        &self,
        by_uring: bool,
        direction: Direction,
        sockets: &[Rc<SocketState>],
        buffer_of: fn(&SocketState) -> &RefCell<Vec<u8>>,
    ) -> Vec<Option<std::io::Result<usize>>> {
        let mut buffers: Vec<RefMut<'_, _>> =
            sockets.iter().map(|socket| buffer_of(socket).borrow_mut()).collect();
        let mut operations: Vec<_> = (sockets.iter().zip(&mut buffers))
            .map(|(socket, buffer)| Operation {
                socket: socket.stream.as_fd(),
                buffer,
                outcome: None,
            })
            .collect();
        if by_uring {
            self.uring.borrow_mut().run(direction, &mut operations);
        }
        operations.into_iter().map(|operation| operation.outcome).collect()
    }
}
