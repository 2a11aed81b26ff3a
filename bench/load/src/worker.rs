//! One thread's event loop: keeps its connections supplied with requests and counts the replies.
//!
//! The loop reads a group of sockets and then writes them, with one system call for each group
//! where Linux has io_uring. With a call for each socket, it would cost more than the fastest
//! servers do.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use std::{iter, mem};

use handoff_engine::{OPERATIONS_PER_CALL, Operation, Uring};
use mio::{Events, Poll, Token};

use crate::alarm::Alarm;
use crate::options::Options;
use crate::schedule::Schedule;
use crate::tally::Tally;
use crate::tcp::{Connection, Protocol, Tcp};
use crate::transport::{Flow, Reply};

/// How often to look for timeouts and retry failed connections.
const SWEEP_INTERVAL: Duration = Duration::from_millis(50);
/// The size of a read buffer. It holds a 64 KiB response and its head, and still fits in the L2
/// cache.
const SCRATCH_BYTES: usize = 128 * 1024;
/// The most sockets in one group. With larger groups, the server would run out of requests while
/// the generator reads.
const GROUP: usize = OPERATIONS_PER_CALL / 2;

/// The rule for when a worker sends its requests during one phase of a run.
pub enum Pace {
    /// Each reply is followed by a new request, until the given time.
    ClosedLoop {
        until: Instant,
    },
    FixedRate(Schedule),
}

/// One thread's connections and their event loop. It keeps the connections open between phases, and
/// dropping it closes them.
///
/// A connection has `pipeline` slots, each with room for one request. At any time a slot is in
/// flight, in `free` or in `resting`. The two lists name a slot by its connection's index.
pub struct Worker<'a, P: Protocol> {
    transport: &'a Tcp<P>,
    /// Whether new requests wait until every connection has had its responses.
    is_in_step: bool,
    uring: Uring,
    pipeline: usize,
    timeout: Duration,
    spin: bool,
    poll: Poll,
    alarm: Alarm,
    /// The connections, each of which is opened by the first request that needs it.
    connections: Vec<Option<Connection<P::Session<'a>>>>,
    /// Connections to read, and whether each has been closed by the server.
    readable: VecDeque<(usize, bool)>,
    /// Connections that may have something to write.
    unflushed: Vec<usize>,
    free: VecDeque<usize>,
    /// Slots of failed connections. They wait for the next sweep, so a dead server causes no spin.
    resting: Vec<usize>,
    /// A buffer for each read of a group.
    scratch: Vec<Vec<u8>>,
    last_read_bytes: usize,
    replies: Vec<Reply>,
    tally: Tally,
}

impl<'a, P: Protocol> Worker<'a, P> {
    pub fn new(transport: &'a Tcp<P>, connections: usize, options: &Options) -> io::Result<Self> {
        let poll = Poll::new()?;
        Ok(Self {
            transport,
            is_in_step: options.broadcast,
            uring: Uring::new(true),
            readable: VecDeque::new(),
            unflushed: Vec::new(),
            pipeline: options.pipeline as usize,
            timeout: options.timeout,
            spin: options.spin,
            alarm: Alarm::new(poll.registry())?,
            poll,
            connections: iter::repeat_with(|| None).take(connections).collect(),
            free: VecDeque::new(),
            resting: Vec::new(),
            scratch: iter::repeat_with(|| Vec::with_capacity(SCRATCH_BYTES)).take(GROUP).collect(),
            last_read_bytes: 0,
            replies: Vec::new(),
            tally: Tally::default(),
        })
    }

    /// Sends at `pace`, then waits for what is in flight, so that the slowest replies count too.
    pub fn run(&mut self, mut pace: Pace) -> io::Result<Tally> {
        let mut events = Events::with_capacity(self.connections.len() + 1);
        let mut next_sweep = Instant::now() + SWEEP_INTERVAL;
        self.begin(&pace);
        loop {
            let now = Instant::now();
            if now >= next_sweep {
                self.sweep(now);
                next_sweep = now + SWEEP_INTERVAL;
            }
            let (more_to_send, next_send) = match &mut pace {
                Pace::ClosedLoop { until } => {
                    self.refill(now, *until);
                    (now < *until, None)
                }
                Pace::FixedRate(schedule) => {
                    self.send_due(now, schedule);
                    let due = schedule.next_due();
                    (due.is_some(), due.filter(|_| !self.free.is_empty()))
                }
            };
            self.flush();
            if !more_to_send && self.nothing_in_flight() {
                return Ok(mem::take(&mut self.tally));
            }

            let wake = next_send.map_or(next_sweep, |due| due.min(next_sweep));
            match self.wait(&mut events, wake) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            }
            // The alarm's events need nothing.
            for event in events.iter().filter(|event| event.token().0 < self.connections.len()) {
                let (Token(index), is_closed) =
                    (event.token(), event.is_read_closed() || event.is_error());
                if event.is_readable() || is_closed {
                    self.readable.push_back((index, is_closed));
                } else {
                    self.unflushed.push(index);
                }
            }
            while !self.readable.is_empty() {
                let now = self.read_group();
                if let Pace::ClosedLoop { until } = pace {
                    self.refill(now, until);
                }
                self.flush();
            }
        }
    }

    /// Waits until a socket is ready, or until `deadline`.
    fn wait(&mut self, events: &mut Events, deadline: Instant) -> io::Result<()> {
        if !self.spin {
            return self.poll.poll(events, self.alarm.wake_at(deadline)?);
        }
        let start = Instant::now();
        let mut idle_until = start;
        loop {
            self.poll.poll(events, Some(Duration::ZERO))?;
            if !events.is_empty() || idle_until >= deadline {
                break;
            }
            idle_until = Instant::now();
        }
        self.tally.idle += idle_until - start;
        Ok(())
    }

    fn begin(&mut self, pace: &Pace) {
        let indices = 0..self.connections.len();
        self.free.clear();
        self.resting.clear();
        match pace {
            Pace::ClosedLoop { .. } => {
                indices.for_each(|index| self.send(index, Instant::now(), self.pipeline));
            }
            Pace::FixedRate(_) => {
                self.free.extend(iter::repeat_n(indices, self.pipeline).flatten())
            }
        }
    }

    fn nothing_in_flight(&self) -> bool {
        self.free.len() + self.resting.len() == self.connections.len() * self.pipeline
    }

    /// Fills every free slot, with one write for neighbouring slots of the same connection.
    fn refill(&mut self, now: Instant, until: Instant) {
        if now >= until || (self.is_in_step && !self.nothing_in_flight()) {
            return;
        }
        while let Some(&index) = self.free.front() {
            let count = self.free.iter().take_while(|&&other| other == index).count();
            self.free.drain(..count);
            self.send(index, now, count);
        }
    }

    /// Sends the requests that are due. A request that finds no free slot stays in the schedule,
    /// and its latency keeps counting.
    fn send_due(&mut self, now: Instant, schedule: &mut Schedule) {
        let expired = now.checked_sub(self.timeout).map_or(0, |limit| schedule.skip_until(limit));
        self.tally.count_failure(&ErrorKind::TimedOut.into(), expired);
        while let Some(due) = schedule.next_due().filter(|&due| due <= now) {
            let Some(index) = self.free.pop_front() else { break };
            schedule.advance();
            self.send(index, due, 1);
        }
    }

    fn send(&mut self, index: usize, started: Instant, count: usize) {
        let connection = match &mut self.connections[index] {
            Some(connection) => connection,
            closed => match self.transport.connect(self.poll.registry(), Token(index)) {
                Ok(connection) => closed.insert(connection),
                Err(error) => return self.lose(index, count, &error),
            },
        };
        connection.enqueue(started, count);
        self.unflushed.push(index);
    }

    fn flush(&mut self) {
        let mut indices = mem::take(&mut self.unflushed);
        indices.sort_unstable();
        indices.dedup();
        indices.retain(|&index| {
            let Some(connection) = &mut self.connections[index] else { return false };
            let has_output =
                connection.prepare_output().map(|()| !connection.outbox.unsent().is_empty());
            has_output.inspect_err(|error| self.fail(index, error)).unwrap_or(false)
        });
        for group in indices.chunks(GROUP) {
            let open = group.iter().flat_map(|&index| &self.connections[index]);
            let sends = open.map(|it| Operation::Send((&it.stream).into(), it.outbox.unsent()));
            for (&index, outcome) in group.iter().zip(self.uring.run_all(sends.collect())) {
                match (outcome, &mut self.connections[index]) {
                    // After a short write, the socket raises an event when it has room.
                    (Ok(length), Some(connection)) => connection.outbox.advance(length),
                    (Err(error), _) if !must_wait(&error) => self.fail(index, &error),
                    _ => {}
                }
            }
        }
        indices.clear();
        self.unflushed = indices;
    }

    /// Reads a group of sockets, and returns the time of the read. Large responses are read in
    /// small groups, which fit the cache.
    fn read_group(&mut self) -> Instant {
        let size = (SCRATCH_BYTES / (self.last_read_bytes + 1)).clamp(1, GROUP);
        let waiting = self.readable.drain(..size.min(self.readable.len()));
        let group: Vec<_> =
            waiting.filter(|&(index, _)| self.connections[index].is_some()).collect();
        let mut scratch = mem::take(&mut self.scratch);
        let open = group.iter().flat_map(|&(index, _)| &self.connections[index]);
        let reads =
            open.zip(&mut scratch).map(|(it, room)| Operation::Receive((&it.stream).into(), room));
        let outcomes = self.uring.run_all(reads.collect());
        let now = Instant::now();
        for (((index, is_closed), outcome), bytes) in
            group.into_iter().zip(outcomes).zip(&mut scratch)
        {
            self.last_read_bytes = bytes.len();
            // A short read has emptied the socket. A close that came with the data raises no
            // second event, and has to be read now.
            if outcome.is_ok() && (is_closed || bytes.len() == bytes.capacity()) {
                self.readable.push_back((index, is_closed));
            }
            self.receive(index, outcome.map(|_| &bytes[..]), now);
            bytes.clear();
        }
        self.scratch = scratch;
        now
    }

    fn receive(&mut self, index: usize, input: io::Result<&[u8]>, now: Instant) {
        let Some(connection) = &mut self.connections[index] else { return };
        let outcome = input.and_then(|input| connection.receive(input, &mut self.replies));
        for reply in self.replies.drain(..) {
            self.tally.count_reply(&reply, now);
            self.free.push_back(index);
        }
        match outcome {
            Ok(Flow::Ended) => self.resend_unanswered(index),
            Err(error) if !must_wait(&error) => self.fail(index, &error),
            _ => self.unflushed.push(index),
        }
    }

    fn resend_unanswered(&mut self, index: usize) {
        if let Some(ended) = self.connections[index].take() {
            ended.unanswered().for_each(|started| self.send(index, started, 1));
        }
    }

    fn sweep(&mut self, now: Instant) {
        self.free.extend(self.resting.drain(..));
        for index in 0..self.connections.len() {
            let oldest = self.connections[index].as_ref().and_then(|open| open.unanswered().next());
            if oldest.is_some_and(|started| now - started > self.timeout) {
                self.fail(index, &ErrorKind::TimedOut.into());
            }
        }
    }

    fn fail(&mut self, index: usize, error: &io::Error) {
        if let Some(failed) = self.connections[index].take() {
            let unanswered = failed.unanswered().len();
            self.lose(index, unanswered, error);
        }
    }

    fn lose(&mut self, index: usize, requests: usize, error: &io::Error) {
        // A response that nobody asked for loses no request, but must not go unreported.
        let at_least = usize::from(error.kind() == ErrorKind::InvalidData);
        self.tally.count_failure(error, requests.max(at_least) as u64);
        self.resting.extend(iter::repeat_n(index, requests));
    }
}

/// While a socket is still connecting, Linux says `WouldBlock` and macOS says `NotConnected`.
fn must_wait(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::NotConnected)
}
