//! The engine and its turn, which is the order in which sockets, timers and tasks are served.

use std::cell::Cell;
use std::io;
use std::task::Waker;
use std::time::{Duration, Instant};

use crate::bell::Reason;
use crate::{Handle, Options};

/// How long ready tasks may keep the sockets, and a host's other work, waiting.
const TURN: Duration = Duration::from_millis(2);
/// A wave reads as many sockets as start about this many tasks. The memory that more tasks would
/// touch has left the cache by the time that the host has answered them.
const TASKS_PER_WAVE: usize = 64;
/// A task beyond a socket's own, such as that of an HTTP/2 stream, touches about this many times as
/// much memory.
const EXTRA_TASK_WEIGHT: usize = 3;

/// An event loop that serves sockets, timers and tasks whenever its owner, the host, turns it. It
/// stays on the thread that made it. Dropping it drops every task, and so closes their sockets.
pub struct Engine {
    handle: Handle,
    sockets_per_wave: Cell<usize>,
    fits_waves: bool,
}

impl Engine {
    pub fn new(options: Options) -> io::Result<Self> {
        let (handle, fits_waves) = (Handle::new(options)?, options.fits_waves);
        Ok(Self { handle, sockets_per_wave: TASKS_PER_WAVE.into(), fits_waves })
    }

    pub fn handle(&self) -> &Handle {
        &self.handle
    }

    /// Does one round of work. With `may_wait`, the engine first sleeps until there is work.
    ///
    /// `hand_off` is the host's phase. It runs between tasks, never inside one, and returns true
    /// if it may have given them more to do. A task's panic unwinds out of this call.
    ///
    /// Reads come in waves and writes last, since a trip through the kernel's TCP code empties the
    /// CPU's caches.
    pub fn turn(&self, may_wait: bool, hand_off: &mut dyn FnMut() -> bool) {
        self.poll_sockets(may_wait);
        self.serve_sockets(hand_off);
    }

    /// Runs only the later phases of a turn, without polling or reading sockets. Use it when only
    /// `hand_off` has new work.
    pub fn finish_turn(&self, hand_off: &mut dyn FnMut() -> bool) {
        self.handle.bell().wake_up();
        let deadline = self.handle.read_clock() + TURN;
        self.run_with_host(hand_off, deadline);
        self.handle.sockets().write_all();
    }

    /// If a lone client is about to reply, waits for it without sleeping, for 50 µs at most. If an
    /// event comes in that time, takes another turn and returns true. Call this after a turn.
    pub fn turn_if_reply_comes(&self, hand_off: &mut dyn FnMut() -> bool) -> bool {
        let (handle, spin) = (&self.handle, &self.handle.sockets().spin);
        let Some(deadline) = spin.borrow().deadline() else { return false };
        if !handle.sockets().is_idle() || handle.bell().has(Reason::Task) {
            return false;
        }
        handle.reactor().wait(Some(Duration::ZERO));
        while !handle.reactor().has_events() {
            if Instant::now() >= deadline {
                spin.borrow_mut().note_miss();
                return false;
            }
            handle.reactor().wait(Some(Duration::ZERO));
        }
        self.take_events();
        self.serve_sockets(hand_off);
        true
    }

    fn serve_sockets(&self, hand_off: &mut dyn FnMut() -> bool) {
        let (handle, sockets) = (&self.handle, self.handle.sockets());
        let deadline = handle.now() + TURN;
        // No timer may fire while the input that it was waiting for has yet to be read.
        let is_timer_due = handle.timers().next_deadline().is_some_and(|it| it <= handle.now());
        let mut left = sockets.waiting_readers();
        let mut read = sockets.read(if is_timer_due { left } else { self.sockets_per_wave.get() });
        handle.fire_timers();
        loop {
            let tasks = self.run_with_host(hand_off, deadline);
            if read > 0 && self.fits_waves {
                let weight = read + EXTRA_TASK_WEIGHT * tasks.saturating_sub(read);
                let fitting = TASKS_PER_WAVE * read / weight;
                self.sockets_per_wave.set(fitting.clamp(2, TASKS_PER_WAVE));
            }
            left = left.saturating_sub(read);
            if left == 0 || handle.now() >= deadline {
                break;
            }
            read = sockets.read(self.sockets_per_wave.get().min(left));
        }
        sockets.write_all();
    }

    /// Returns how many tasks ran before the host's first phase.
    fn run_with_host(&self, hand_off: &mut dyn FnMut() -> bool, deadline: Instant) -> usize {
        let tasks = self.run_tasks(deadline);
        while hand_off() {
            // The work that the host brought gets time of its own, however long the host took.
            self.run_tasks(self.handle.read_clock() + TURN);
            if self.handle.now() >= deadline {
                break;
            }
        }
        tasks
    }

    /// Prepares the engine to sleep. A host with its own event loop calls this whenever it has used
    /// the engine, and turns again by the time that is returned, on the clock of [`Handle::now`].
    pub fn rest(&self) -> Option<Instant> {
        if !self.try_sleep() {
            self.handle.bell().ring();
        }
        self.handle.timers().next_deadline()
    }

    /// Returns a waker that asks for a turn, from any thread.
    pub fn waker(&self) -> Waker {
        self.handle.bell().waker(Reason::Host)
    }

    /// Returns a descriptor for a host with its own event loop to watch. It is readable when a turn
    /// is due for any reason but a timer.
    #[cfg(unix)]
    pub fn descriptor(&self) -> std::os::fd::RawFd {
        std::os::fd::AsRawFd::as_raw_fd(&*self.handle.reactor().registry())
    }

    fn try_sleep(&self) -> bool {
        self.handle.sockets().is_idle() && self.handle.bell().try_sleep()
    }

    fn poll_sockets(&self, may_wait: bool) {
        let handle = &self.handle;
        let until = |deadline: Instant| deadline.saturating_duration_since(handle.read_clock());
        let wait = match may_wait && self.try_sleep() {
            true => handle.timers().next_deadline().map(until),
            false => Some(Duration::ZERO),
        };
        handle.reactor().wait(wait);
        self.take_events();
    }

    fn take_events(&self) {
        let handle = &self.handle;
        handle.bell().wake_up();
        let now = handle.read_clock();
        // No timer may fire while the input that it was waiting for has yet to be seen.
        if handle.reactor().dispatch() && handle.timers().next_deadline().is_some_and(|t| t <= now)
        {
            handle.reactor().dispatch_the_rest();
        }
    }

    /// Runs tasks until none is ready, or `deadline` has passed, and counts them.
    fn run_tasks(&self, deadline: Instant) -> usize {
        let mut count = 0;
        while self.handle.bell().has(Reason::Task) && (count == 0 || self.handle.now() < deadline) {
            count += self.handle.run_some_tasks();
        }
        count
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.handle.shut_down();
    }
}
