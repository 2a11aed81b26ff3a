//! Makes many reads or writes in one system call, by io_uring.
//!
//! Nothing here is asynchronous: no operation may wait, and all have ended when `run` returns.

#![allow(unsafe_code)]

use std::os::fd::BorrowedFd;

/// Operations in one call. More would gain little, and delay the first of them.
pub(super) const MOST_AT_ONCE: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Direction {
    /// Appends to the buffer, up to its capacity.
    Receive,
    /// Removes from the buffer's start.
    Send,
}

pub(super) struct Operation<'a> {
    pub socket: BorrowedFd<'a>,
    pub buffer: &'a mut Vec<u8>,
    /// `None` if it was not tried.
    pub outcome: Option<std::io::Result<usize>>,
}

#[cfg(target_os = "linux")]
pub(super) use linux::Uring;

#[cfg(target_os = "linux")]
mod linux {
    use std::io;
    use std::os::fd::AsRawFd;

    use io_uring::types::Fd;
    use io_uring::{IoUring, opcode};

    use super::{Direction, MOST_AT_ONCE, Operation};

    pub struct Uring(Option<IoUring>);

    impl Uring {
        /// It does nothing where io_uring is off, too old or forbidden, as in many containers.
        pub fn new(wanted: bool) -> Self {
            let ring = wanted.then(|| IoUring::new(MOST_AT_ONCE as u32).ok()).flatten();
            // This came with Linux 5.7, just after the two operations.
            Self(ring.filter(|ring| ring.params().is_feature_fast_poll()))
        }

        pub fn is_usable(&self) -> bool {
            self.0.is_some()
        }

        pub(in crate::engine) fn run(
            &mut self,
            direction: Direction,
            operations: &mut [Operation<'_>],
        ) {
            let Some(ring) = &mut self.0 else { return };
            let mut queued = 0;
            for (index, Operation { socket, buffer, .. }) in operations.iter_mut().enumerate() {
                let socket = Fd(socket.as_raw_fd());
                let entry = match direction {
                    Direction::Receive => {
                        let room = buffer.spare_capacity_mut();
                        let receive =
                            opcode::Recv::new(socket, room.as_mut_ptr().cast(), room.len() as u32);
                        receive.flags(libc::MSG_DONTWAIT).build()
                    }
                    Direction::Send => {
                        opcode::Send::new(socket, buffer.as_ptr(), buffer.len() as u32)
                            .flags(libc::MSG_DONTWAIT | libc::MSG_NOSIGNAL)
                            .build()
                    }
                };
                // SAFETY: the socket and buffer are borrowed for this call, which returns only when
                // the entry has completed, or was never submitted and the ring is gone.
                queued += usize::from(
                    unsafe { ring.submission().push(&entry.user_data(index as u64)) }.is_ok(),
                );
            }
            while queued > 0 {
                let entered = ring.submit_and_wait(queued);
                for completion in ring.completion() {
                    queued -= 1;
                    let Operation { buffer, outcome, .. } =
                        &mut operations[completion.user_data() as usize];
                    let result = completion.result();
                    let length =
                        usize::try_from(result).map_err(|_| io::Error::from_raw_os_error(-result));
                    match (direction, &length) {
                        // SAFETY: the kernel has written that much of the spare capacity.
                        (Direction::Receive, Ok(length)) => unsafe {
                            buffer.set_len(buffer.len() + length)
                        },
                        (Direction::Send, Ok(length)) => _ = buffer.drain(..*length),
                        _ => {}
                    }
                    *outcome = Some(length);
                }
                let failed = entered.is_err_and(|error| error.kind() != io::ErrorKind::Interrupted);
                if failed && ring.submission().len() == queued {
                    self.0 = None;
                    return;
                }
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) struct Uring;

#[cfg(not(target_os = "linux"))]
impl Uring {
    pub fn new(_wanted: bool) -> Self {
        Self
    }

    pub fn is_usable(&self) -> bool {
        false
    }

    pub fn run(&mut self, _: Direction, _: &mut [Operation<'_>]) {}
}
