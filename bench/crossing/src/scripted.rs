//! A native thread that follows the order in its first message, for the tests of a port.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use handoff_pipe::node::PipeOptions;
use handoff_pipe::port::{Port, PortCalls, PortError};
use napi::Env;
use napi_derive::napi;

static THREADS: AtomicU32 = AtomicU32::new(0);
static SENT: AtomicU32 = AtomicU32::new(0);

#[napi]
pub fn scripted<'env>(env: &'env Env, options: PipeOptions) -> napi::Result<PortCalls<'env>> {
    let (port, calls) = Port::open(env, options)?;
    THREADS.fetch_add(1, Relaxed);
    SENT.store(0, Relaxed);
    std::thread::spawn(move || {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run_script(port))).ok();
        THREADS.fetch_sub(1, Relaxed);
    });
    Ok(calls)
}

/// Returns how many threads are running, and how many messages the latest thread has sent.
#[napi]
pub fn counts() -> Vec<u32> {
    vec![THREADS.load(Relaxed), SENT.load(Relaxed)]
}

fn run_script(mut port: Port) -> Result<(), PortError> {
    let order = String::from_utf8_lossy(&port.recv()?).into_owned();
    match order.split_once(' ').map(|(verb, number)| (verb, number.parse().unwrap_or(0u32))) {
        Some(("count", count)) => (0..count).try_for_each(|number| {
            port.send(number.to_le_bytes().repeat(256))?;
            SENT.fetch_add(1, Relaxed);
            Ok(())
        }),
        Some(("read", count)) => (0..count).try_for_each(|_| port.recv().map(drop)),
        Some(("poll", milliseconds)) => loop {
            std::thread::sleep(Duration::from_millis(milliseconds.into()));
            while let Some(message) = port.try_recv()? {
                port.send(message)?;
            }
        },
        // `resume_unwind` prints nothing, unlike `panic!`.
        _ => std::panic::resume_unwind(Box::new(())),
    }
}
