//! A tokio runtime that only keeps time and reads files. It sleeps until a timer is due.

use std::io;
use std::thread::JoinHandle;

use tokio::runtime::{Builder, EnterGuard, Handle};
use tokio::sync::oneshot;

/// As many as Node has for its own file work.
const FILE_THREADS: usize = 4;

pub(super) struct TimerThread {
    handle: Handle,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl TimerThread {
    pub fn spawn() -> io::Result<Self> {
        let runtime = Builder::new_current_thread()
            .enable_time()
            .max_blocking_threads(FILE_THREADS)
            .thread_name("handoff-files")
            .build()?;
        let handle = runtime.handle().clone();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new()
            .name("handoff-timers".into())
            .spawn(move || _ = runtime.block_on(stopped))?;
        Ok(Self { handle, running: Some((stop, thread)) })
    }

    pub fn enter(&self) -> EnterGuard<'_> {
        self.handle.enter()
    }
}

impl Drop for TimerThread {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
