//! The turn: the order in which sockets, timers and tasks are served.

use std::io;
use std::os::fd::RawFd;
use std::task::Waker;
use std::time::{Duration, Instant};

use crate::Handle;

/// How long ready tasks may keep the sockets, and a host's other work, waiting.
const TURN: Duration = Duration::from_millis(2);
const TASKS_BETWEEN_CLOCK_READS: u32 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether to make a turn's reads, and its writes, in one system call where Linux allows it.
    pub io_uring: bool,
    /// Whether to ask the kernel when input arrived. Reads are then made one at a time.
    pub arrival_times: bool,
}

/// Dropping it drops every task, and so closes their sockets.
pub struct Engine(Handle);

impl Engine {
    pub fn new(options: Options) -> io::Result<Self> {
        Handle::new(options).map(Self)
    }

    pub fn handle(&self) -> &Handle {
        &self.0
    }

    /// One round of work. With `may_wait`, it first sleeps until there is some.
    ///
    /// `hand_off` is the host's phase. It runs between tasks, never inside one, and returns true
    /// if it may have given them more to do. A task's panic unwinds out of this call.
    ///
    /// All reads come first and all writes last, since a trip through the kernel's TCP code
    /// empties the CPU's caches.
    pub fn turn(&self, may_wait: bool, hand_off: &mut dyn FnMut() -> bool) {
        self.poll_sockets(may_wait);
        self.0.sockets().read_all();
        self.0.fire_timers();
        self.finish_turn(hand_off);
    }

    /// The later phases of a turn, for when only `hand_off` has news.
    pub fn finish_turn(&self, hand_off: &mut dyn FnMut() -> bool) {
        self.0.executor().wake_up();
        let deadline = self.run_tasks();
        while hand_off() {
            // What the host brought gets time of its own, however long the host took.
            self.run_tasks();
            if self.0.now() >= deadline {
                break;
            }
        }
        self.0.sockets().write_all();
    }

    /// For a host with its own event loop: readable when a turn is due, timers aside.
    pub fn descriptor(&self) -> RawFd {
        self.0.reactor().descriptor()
    }

    /// Such a host calls this whenever it has used the engine, and turns again by the time that is
    /// returned, on the clock of [`Handle::now`].
    pub fn rest(&self) -> Option<Instant> {
        if !self.try_sleep() {
            self.0.executor().ring();
        }
        self.0.timers().next_deadline()
    }

    /// Asks for a turn, from any thread.
    pub fn waker(&self) -> Waker {
        self.0.executor().waker()
    }

    fn try_sleep(&self) -> bool {
        self.0.sockets().is_idle() && self.0.executor().try_sleep()
    }

    fn poll_sockets(&self, may_wait: bool) {
        let handle = &self.0;
        let until = |deadline: Instant| deadline.saturating_duration_since(handle.read_clock());
        let wait = match may_wait && self.try_sleep() {
            true => handle.timers().next_deadline().map(until),
            false => Some(Duration::ZERO),
        };
        handle.reactor().wait(wait);
        handle.executor().wake_up();
        let now = handle.read_clock();
        // No timer may fire while the input that it was waiting for has yet to be seen.
        if handle.reactor().dispatch() && handle.timers().next_deadline().is_some_and(|t| t <= now)
        {
            handle.reactor().dispatch_the_rest();
        }
    }

    /// Runs tasks until none is ready, or the deadline that it returns has passed.
    fn run_tasks(&self) -> Instant {
        let deadline = self.0.read_clock() + TURN;
        for count in 1.. {
            if !self.0.executor().run_next() {
                break;
            }
            // A broadcast would otherwise hold a buffer for every subscriber at once.
            if self.0.sockets().has_many_writes() {
                self.0.sockets().write_all();
            }
            if count % TASKS_BETWEEN_CLOCK_READS == 0 && self.0.read_clock() >= deadline {
                break;
            }
        }
        deadline
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.0.shut_down();
    }
}
