//! The state of one connected socket, and the system calls that read and write it.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, IoSlice};
use std::net::SocketAddr;
use std::rc::{Rc, Weak};
use std::task::Waker;
use std::time::Instant;

use mio::Interest;
use mio::event::Event;

use super::queues::Queues;
use crate::reactor::{Held, Reactor, Registered, Source};
use crate::{Input, Output, sys};

/// The size of a socket's first read, which is enough for a browser's request. Each later read
/// follows the size of the last, and grows if the last filled its buffer.
const FIRST_READ: usize = 4 * 1024;
const MIN_READ: usize = 512;
/// A socket is read once a turn, so this bounds what one client can make its task do at a time.
const MAX_READ: usize = 256 * 1024;
const SLICES_PER_WRITE: usize = 64;

/// The buffers and readiness of one connected socket. Its `Socket` owns it, while the reactor and
/// the queues refer to it weakly. Dropping it deregisters the socket, and closes the socket unless
/// that is borrowed.
pub(crate) struct State {
    registered: Registered,
    queues: Rc<Queues<State>>,
    pub remote: Option<SocketAddr>,
    pub task: RefCell<Waker>,
    pub error: Cell<Option<i32>>,
    pub has_other_writer: Cell<bool>,

    pub input: RefCell<Input>,
    pub received: Cell<u64>,
    pub arrival: Option<Cell<Instant>>,
    pub wants_input: Cell<bool>,
    pub input_has_ended: Cell<bool>,
    pub remote_has_closed: Cell<bool>,
    pub read_is_queued: Cell<bool>,
    is_readable: Cell<bool>,
    read_size: Cell<usize>,
    pub min_read_size: Cell<usize>,

    pub output: RefCell<Output>,
    pub wake_below: Cell<usize>,
    pub is_writable: Cell<bool>,
    pub write_is_queued: Cell<bool>,
}

impl State {
    pub(super) fn new(
        reactor: &Rc<Reactor>,
        queues: Rc<Queues<Self>>,
        socket: Held,
        remote: Option<SocketAddr>,
        keeps_arrival: bool,
    ) -> io::Result<Rc<Self>> {
        let this = Rc::new_cyclic(|this: &Weak<Self>| Self {
            registered: Registered::new(reactor, socket, this.clone()),
            arrival: keeps_arrival.then(|| Instant::now().into()),
            queues,
            remote,
            task: Waker::noop().clone().into(),
            error: None.into(),
            has_other_writer: false.into(),
            input: RefCell::default(),
            received: 0.into(),
            wants_input: false.into(),
            input_has_ended: false.into(),
            remote_has_closed: false.into(),
            read_is_queued: false.into(),
            is_readable: false.into(),
            read_size: FIRST_READ.into(),
            min_read_size: MIN_READ.into(),
            output: RefCell::default(),
            wake_below: 0.into(),
            is_writable: true.into(),
            write_is_queued: false.into(),
        });
        this.registered.start(Interest::READABLE | Interest::WRITABLE)?;
        Ok(this)
    }

    pub fn socket(&self) -> &socket2::Socket {
        self.registered.socket()
    }

    pub fn unacknowledged(&self) -> usize {
        // A Unix socket's writes land in the other end's own queue.
        self.remote.map_or(0, |_| sys::unacknowledged(self.socket()))
    }

    pub fn delivered(&self) -> i64 {
        let output = self.output.borrow();
        (output.total() - output.len() as u64) as i64 - self.unacknowledged() as i64
    }

    pub fn queue_read(self: &Rc<Self>) {
        let is_due = self.wants_input.get() && self.is_readable.get();
        if is_due && !self.input_has_ended.get() && !self.read_is_queued.replace(true) {
            self.queues.add_reader(self);
        }
    }

    /// Returns the input's buffer, with room for the next read.
    pub fn room<'a>(&self, input: &'a mut Input) -> &'a mut Vec<u8> {
        // The unconsumed part of a head or frame counts toward the size, or the buffer would double
        // because of it.
        let size = self.read_size.get().max(self.min_read_size.get());
        input.reserve(size.saturating_sub(input.len()).max(size / 2))
    }

    /// Records the outcome of a read. If `outcome` is `None`, this makes the read first.
    pub fn finish_read(&self, input: &mut Input, outcome: Option<io::Result<usize>>) {
        let outcome = outcome.unwrap_or_else(|| {
            sys::receive(self.socket(), self.room(input), self.arrival.as_ref())
        });
        let buffer = input.reserve(0);
        let is_full = buffer.len() == buffer.capacity();
        input.consume(0);
        match outcome {
            Ok(0) => self.end_input(),
            Ok(length) => {
                self.received.update(|bytes| bytes + length as u64);
                // The read size shrinks slowly, or the short tail of one burst would cause the next
                // burst to be split.
                let enough = (length + length / 2).max(self.read_size.get() / 2);
                let size = if is_full { length * 16 } else { enough };
                self.read_size.set(size.next_power_of_two().clamp(MIN_READ, MAX_READ));
                // A short read has emptied the socket, which spares the read that would say so. But
                // a close that waits behind the data raises no further event, and must be read.
                if !is_full && !self.remote_has_closed.get() {
                    self.note_drained();
                }
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => return self.note_drained(),
            Err(error) => {
                self.end_input();
                self.fail(&error);
            }
        }
        self.wants_input.set(false);
        self.wake();
    }

    pub fn queue_write(self: &Rc<Self>) {
        let length = self.output.borrow().len();
        if length > 0 && self.is_writable.get() && !self.write_is_queued.replace(true) {
            self.queues.add_writer(self, length);
        }
    }

    /// Writes until the output is empty or the kernel's buffer is full.
    pub fn write(&self) {
        let output = &mut *self.output.borrow_mut();
        while !output.is_empty() && self.is_writable.get() && self.error.get().is_none() {
            let outcome = self.send(output);
            self.finish_write(output, outcome);
        }
    }

    /// Offers the kernel bytes that are not in the output, and returns how many of them it took.
    pub fn write_directly(&self, parts: &[IoSlice<'_>]) -> usize {
        let output = &mut *self.output.borrow_mut();
        if !output.is_empty() || !self.is_writable.get() || self.error.get().is_some() {
            return 0;
        }
        let outcome = sys::send(self.socket(), parts);
        let length = *outcome.as_ref().unwrap_or(&0);
        output.count_bypassed(length);
        self.finish_write(output, outcome.and(Ok(0)));
        length
    }

    pub fn finish_write(&self, output: &mut Output, outcome: io::Result<usize>) {
        match outcome {
            Ok(length) => {
                output.advance(length, |callback| callback());
                if output.len() >= self.wake_below.get() {
                    return;
                }
                self.wake_below.set(0);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => self.note_blocked(),
            Err(error) => self.fail(&error),
        }
        self.wake();
    }

    fn send(&self, output: &Output) -> io::Result<usize> {
        let first = output.slices().next().unwrap_or_default();
        if first.len() == output.len() {
            return sys::send(self.socket(), &[IoSlice::new(first)]);
        }
        let mut slices = [IoSlice::new(&[]); SLICES_PER_WRITE];
        let filled = slices.iter_mut().zip(output.slices());
        let count = filled.map(|(place, slice)| *place = IoSlice::new(slice)).count();
        sys::send(self.socket(), &slices[..count])
    }

    pub fn note_blocked(&self) {
        self.is_writable.set(false);
        self.rearm();
    }

    fn note_drained(&self) {
        self.is_readable.set(false);
        self.rearm();
    }

    /// Asks the poller for further events. Input is always watched, since that is how a close is
    /// noticed.
    fn rearm(&self) {
        let both = Interest::READABLE | Interest::WRITABLE;
        self.registered.rearm(if self.is_writable.get() { Interest::READABLE } else { both });
    }

    fn end_input(&self) {
        self.input_has_ended.set(true);
        self.remote_has_closed.set(true);
    }

    fn fail(&self, error: &io::Error) {
        self.error.update(|first| first.or(Some(error.raw_os_error().unwrap_or_default())));
    }

    fn wake(&self) {
        self.task.borrow().wake_by_ref();
    }
}

impl Source for State {
    fn on_event(self: Rc<Self>, event: &Event) {
        if event.is_read_closed() || event.is_error() {
            self.remote_has_closed.set(true);
            self.wake();
        }
        if !self.has_other_writer.get()
            && let Some(error) = sys::failure_in(event, self.socket())
        {
            self.fail(&error);
        }
        if event.is_readable() || self.remote_has_closed.get() {
            self.is_readable.set(true);
            self.queue_read();
        }
        if (event.is_writable() || event.is_write_closed()) && !self.is_writable.replace(true) {
            self.queue_write();
            self.wake();
        }
    }
}
