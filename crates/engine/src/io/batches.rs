//! Makes the reads of many sockets together, and likewise their writes.
//!
//! Even with plain calls in a loop, batching keeps the kernel's code in the CPU's caches. With
//! io_uring a batch also takes only one system call, which saves a tenth of a small request's cost.

use std::cell::RefCell;
use std::io;
use std::net::SocketAddr;
use std::rc::{Rc, Weak};
use std::time::Instant;
use std::vec::Drain;

use super::queues::Queues;
use super::rounds::Rounds;
use super::state::State;
use crate::Options;
use crate::reactor::{Held, Reactor};
use crate::spin::Spin;
use crate::sys::{OPERATIONS_PER_CALL, Operation, Uring};

/// Output that reaches either of these two limits is written without waiting for the turn's end.
const MANY_WRITERS: usize = 128;
const MANY_BYTES: usize = 1024 * 1024;

/// The scheduler of one engine's socket I/O. Sockets queue themselves here, and the engine's turn
/// has the queued reads and writes made in groups.
pub(crate) struct Batches {
    uring: RefCell<Uring>,
    pub spin: RefCell<Spin>,
    arrival_times: bool,
    rough_times: bool,
    rounds: Rounds,
    queues: Rc<Queues<State>>,
}

impl Batches {
    pub fn new(Options { io_uring, arrival_times, rough_times, .. }: Options) -> Self {
        Self {
            uring: Uring::new(io_uring).into(),
            spin: Spin::new().into(),
            arrival_times,
            rough_times,
            rounds: Rounds::default(),
            queues: Queues::new(),
        }
    }

    pub fn open(
        &self,
        reactor: &Rc<Reactor>,
        socket: Held,
        remote: Option<SocketAddr>,
    ) -> io::Result<Rc<State>> {
        State::new(reactor, self.queues.clone(), socket, remote, self.arrival_times)
    }

    pub fn uses_io_uring(&self) -> bool {
        self.uring.borrow().is_usable()
    }

    pub fn wants_arrival_times(&self) -> bool {
        self.arrival_times
    }

    pub fn is_idle(&self) -> bool {
        self.queues.readers.borrow().is_empty() && self.queues.writers.borrow().is_empty()
    }

    pub fn has_many_writes(&self) -> bool {
        self.queues.writers.borrow().len() >= MANY_WRITERS
            || self.queues.bytes_to_write.get() >= MANY_BYTES
    }

    pub fn waiting_readers(&self) -> usize {
        self.queues.readers.borrow().len()
    }

    /// Reads at most `most` of the queued sockets, and returns how many it took from the queue.
    pub fn read(&self, most: usize) -> usize {
        let readers = &mut *self.queues.readers.borrow_mut();
        let count = readers.len().min(most);
        if count == 0 {
            return 0;
        }
        let now = Instant::now();
        self.spin.borrow_mut().note_read(only(readers), now);
        let may_guess = self.arrival_times && self.rough_times;
        let guess =
            may_guess.then(|| self.rounds.guess_arrival(now, count == readers.len())).flatten();
        // Only `recvmsg` gives exact arrival times, so io_uring is used only if none is needed.
        let together = self.uses_io_uring() && (!self.arrival_times || guess.is_some());
        serve(readers.drain(..count), together, Self::read_alone, |sockets| {
            let arrivals = sockets.iter().filter_map(|socket| socket.arrival.as_ref().zip(guess));
            arrivals.for_each(|(arrival, guess)| arrival.set(guess));
            self.read_together(sockets);
        });
        count
    }

    pub fn write_all(&self) {
        let writers = &mut *self.queues.writers.borrow_mut();
        if writers.is_empty() {
            return;
        }
        let lone = only(writers);
        self.queues.bytes_to_write.set(0);
        // Where exact times are being taken, writes go one by one, or each would seem to last until
        // its whole group had ended.
        let together = self.uses_io_uring() && (!self.arrival_times || self.rough_times);
        serve(writers.drain(..), together, Self::write_alone, |it| self.write_together(it));
        self.spin.borrow_mut().note_write(lone, Instant::now);
    }

    fn read_alone(socket: &State) {
        socket.read_is_queued.set(false);
        socket.finish_read(&mut socket.input.borrow_mut(), None);
    }

    fn write_alone(socket: &State) {
        socket.write_is_queued.set(false);
        socket.write();
    }

    fn read_together(&self, sockets: &[Rc<State>]) {
        let mut inputs: Vec<_> = sockets.iter().map(|socket| socket.input.borrow_mut()).collect();
        let operations = (sockets.iter().zip(&mut inputs))
            .map(|(state, input)| Operation::Receive(state.socket().into(), state.room(input)));
        let outcomes = self.uring.borrow_mut().run(&mut operations.collect::<Vec<_>>());
        for ((socket, input), outcome) in sockets.iter().zip(&mut inputs).zip(outcomes) {
            socket.read_is_queued.set(false);
            socket.finish_read(input, outcome);
        }
    }

    /// Output in several slices is left to a plain `sendmsg`, as is the rest of a partial send.
    fn write_together(&self, sockets: &[Rc<State>]) {
        let outputs = sockets.iter().map(|socket| (socket, socket.output.borrow_mut()));
        let mut simple: Vec<_> =
            outputs.filter(|(_, output)| output.slices().count() == 1).collect();
        let operations = simple.iter().flat_map(|(state, output)| {
            output.slices().map(|bytes| Operation::Send(state.socket().into(), bytes))
        });
        let outcomes = self.uring.borrow_mut().run(&mut operations.collect::<Vec<_>>());
        for ((socket, mut output), outcome) in simple.drain(..).zip(outcomes) {
            outcome.into_iter().for_each(|outcome| socket.finish_write(&mut output, outcome));
        }
        sockets.iter().for_each(|socket| Self::write_alone(socket));
    }
}

/// Returns a number that identifies the socket in `sockets`, if there is exactly one.
fn only(sockets: &[Weak<State>]) -> Option<usize> {
    if let [socket] = sockets { Some(socket.as_ptr().addr()) } else { None }
}

fn serve(
    queue: Drain<'_, Weak<State>>,
    use_io_uring: bool,
    alone: fn(&State),
    together: impl Fn(&[Rc<State>]),
) {
    let is_batch = use_io_uring && queue.len() > 1;
    let open = queue.filter_map(|socket| socket.upgrade());
    if is_batch {
        open.collect::<Vec<_>>().chunks(OPERATIONS_PER_CALL).for_each(together);
    } else {
        open.for_each(|socket| alone(&socket));
    }
}
