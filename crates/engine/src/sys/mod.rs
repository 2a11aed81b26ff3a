//! The code that differs between systems, and the calls that std and socket2 lack. All of the
//! engine's `unsafe` is below this module.

#![allow(unsafe_code)]

mod file_identity;
mod operation;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod unix;
#[cfg_attr(not(target_os = "linux"), path = "no_uring.rs")]
mod uring;

use std::cell::Cell;
use std::io::{self, IoSlice};
use std::time::Instant;

use socket2::Socket;

pub use file_identity::FileIdentity;
pub use operation::{OPERATIONS_PER_CALL, Operation};
pub(crate) use platform::*;
pub use platform::{
    FORBIDDEN_IN_FILE_NAMES, TELLS_ACKNOWLEDGED, identify, is_cached, keep_freed_memory,
    memory_file, read_at,
};
pub use uring::Uring;

/// Reads from `socket` and appends to `buffer`, up to its capacity. `arrival` is set to when the
/// kernel received the bytes.
pub(crate) fn receive(
    socket: &Socket,
    buffer: &mut Vec<u8>,
    arrival: Option<&Cell<Instant>>,
) -> io::Result<usize> {
    let room = buffer.spare_capacity_mut();
    let length = match arrival {
        None => socket.recv(room)?,
        Some(arrival) => {
            let (length, stamp) = receive_with_stamp(socket, room)?;
            let (age, now) = (stamp.and_then(|stamp| stamp.elapsed().ok()), Instant::now());
            if length > 0 {
                arrival.set(age.and_then(|age| now.checked_sub(age)).unwrap_or(now));
            }
            length
        }
    };
    // SAFETY: the kernel wrote this many bytes at the start of the spare capacity.
    unsafe { buffer.set_len(buffer.len() + length) };
    Ok(length)
}

impl Uring {
    /// Runs the operations and returns their outcomes in order. They share one system call if there
    /// are several and io_uring is usable, and otherwise run one by one.
    pub fn run_all(&mut self, mut operations: Vec<Operation<'_>>) -> Vec<io::Result<usize>> {
        let together = if operations.len() > 1 { self.run(&mut operations) } else { Vec::new() };
        let outcomes = together.into_iter().chain(std::iter::repeat_with(|| None));
        let alone = |operation| match operation {
            Operation::Receive(socket, buffer) => receive(&socket, buffer, None),
            Operation::Send(socket, bytes) => send(&socket, &[IoSlice::new(bytes)]),
        };
        operations
            .into_iter()
            .zip(outcomes)
            .map(|(it, done)| done.unwrap_or_else(|| alone(it)))
            .collect()
    }
}
