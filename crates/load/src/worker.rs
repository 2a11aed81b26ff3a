//! One thread's event loop: keeps its connections supplied with requests and counts the replies.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use std::{iter, mem};

use mio::event::Event;
use mio::{Events, Poll, Token};

use crate::alarm::Alarm;
use crate::options::Options;
use crate::schedule::Schedule;
use crate::tally::Tally;
use crate::transport::{Connection, Flow, Reply, Transport};

/// How often to look for timeouts and retry failed connections.
const SWEEP_INTERVAL: Duration = Duration::from_millis(50);
/// Holds a 64 KiB response and its head in one read, and still fits in the L2 cache.
const SCRATCH_BYTES: usize = 128 * 1024;

pub enum Pace {
    /// Each reply is followed by a new request, until the given time.
    ClosedLoop {
        until: Instant,
    },
    FixedRate(Schedule),
}

/// A connection has `pipeline` slots, each with room for one request. At any time a slot is in
/// flight, in `free` or in `resting`; the two lists name it by its connection's index.
pub struct Worker<'a, T: Transport> {
    transport: &'a T,
    pipeline: usize,
    timeout: Duration,
    spin: bool,
    poll: Poll,
    alarm: Alarm,
    /// Each is opened by the first request that needs it.
    connections: Vec<Option<T::Connection<'a>>>,
    free: VecDeque<usize>,
    /// Slots of failed connections. They wait for the next sweep, so a dead server causes no spin.
    resting: Vec<usize>,
    scratch: Vec<u8>,
    replies: Vec<Reply>,
    tally: Tally,
}

impl<'a, T: Transport> Worker<'a, T> {
    pub fn new(transport: &'a T, connections: usize, options: &Options) -> io::Result<Self> {
        let poll = Poll::new()?;
        Ok(Self {
            transport,
            pipeline: options.pipeline as usize,
            timeout: options.timeout,
            spin: options.spin,
            alarm: Alarm::new(poll.registry())?,
            poll,
            connections: iter::repeat_with(|| None).take(connections).collect(),
            free: VecDeque::new(),
            resting: Vec::new(),
            scratch: vec![0; SCRATCH_BYTES],
            replies: Vec::new(),
            tally: Tally::new(),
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
            if !more_to_send && self.nothing_in_flight() {
                return Ok(mem::replace(&mut self.tally, Tally::new()));
            }

            let wake = next_send.map_or(next_sweep, |due| due.min(next_sweep));
            match self.wait(&mut events, wake) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            }
            for event in &events {
                if let (Some(now), Pace::ClosedLoop { until }) = (self.receive(event), &pace) {
                    self.refill(now, *until);
                }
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
        if now >= until {
            return;
        }
        while let Some(&index) = self.free.front() {
            let count = self.free.iter().take_while(|&&other| other == index).count();
            self.free.drain(..count);
            self.send(index, now, count);
        }
    }

    /// A request that finds no free slot stays in the schedule, and its latency keeps counting.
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
        if let Err(error) = connection.flush() {
            self.fail(index, &error);
        }
    }

    /// Handles one event, and returns when its bytes were read. The alarm's events need nothing.
    fn receive(&mut self, event: &Event) -> Option<Instant> {
        let Token(index) = event.token();
        let connection = self.connections.get_mut(index)?.as_mut()?;
        let outcome = match connection.receive(event, &mut self.scratch, &mut self.replies) {
            Ok(Flow::Open) => connection.flush().map(|()| Flow::Open),
            other => other,
        };
        let now = Instant::now();
        for reply in self.replies.drain(..) {
            self.tally.count_reply(&reply, now);
            self.free.push_back(index);
        }
        match outcome {
            Ok(Flow::Open) => {}
            Ok(Flow::Ended) => self.resend_unanswered(index),
            Err(error) => self.fail(index, &error),
        }
        Some(now)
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
