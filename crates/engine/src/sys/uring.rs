//! Makes many reads or writes in one system call, by io_uring.
//!
//! Nothing here is asynchronous: no operation may wait, and all have ended when `run` returns.

use std::io;
use std::os::fd::AsRawFd;

use io_uring::types::Fd;
use io_uring::{IoUring, opcode};

use super::{OPERATIONS_PER_CALL, Operation};

/// An io_uring instance that runs groups of socket reads and writes. It is unusable if the ring
/// could not be made or has failed, and operations are then left to plain calls. It never has an
/// operation pending between calls, so it can be dropped at any time.
pub struct Uring(Option<IoUring>);

impl Uring {
    /// Creates the ring if it is `wanted`. The result is unusable where io_uring is off, too old or
    /// forbidden, as in many containers.
    pub fn new(wanted: bool) -> Self {
        let ring = wanted.then(|| IoUring::new(OPERATIONS_PER_CALL as u32).ok()).flatten();
        // Fast poll came with Linux 5.7, just after the `Recv` and `Send` operations.
        Self(ring.filter(|ring| ring.params().is_feature_fast_poll()))
    }

    pub fn is_usable(&self) -> bool {
        self.0.is_some()
    }

    /// Returns each operation's outcome, or `None` for an operation that was not tried.
    pub(crate) fn run(
        &mut self,
        operations: &mut [Operation<'_>],
    ) -> Vec<Option<io::Result<usize>>> {
        let mut outcomes: Vec<_> = operations.iter().map(|_| None).collect();
        let Some(ring) = &mut self.0 else { return outcomes };
        let mut queued = 0;
        for (index, operation) in operations.iter_mut().enumerate() {
            let entry = match operation {
                Operation::Receive(socket, buffer) => {
                    let room = buffer.spare_capacity_mut();
                    let (start, length) = (room.as_mut_ptr().cast(), room.len() as u32);
                    let receive = opcode::Recv::new(Fd(socket.as_raw_fd()), start, length);
                    receive.flags(libc::MSG_DONTWAIT).build()
                }
                Operation::Send(socket, bytes) => {
                    let length = bytes.len().min(i32::MAX as usize) as u32;
                    let send = opcode::Send::new(Fd(socket.as_raw_fd()), bytes.as_ptr(), length);
                    send.flags(libc::MSG_DONTWAIT | libc::MSG_NOSIGNAL).build()
                }
            };
            // SAFETY: the socket and buffer are borrowed for this call, which returns only when
            // the entry has completed, or was never submitted and the ring is gone.
            let pushed = unsafe { ring.submission().push(&entry.user_data(index as u64)) };
            queued += usize::from(pushed.is_ok());
        }
        while queued > 0 {
            let entered = ring.submit_and_wait(queued);
            for completion in ring.completion() {
                queued -= 1;
                let (index, result) = (completion.user_data() as usize, completion.result());
                let length =
                    usize::try_from(result).map_err(|_| io::Error::from_raw_os_error(-result));
                if let (Operation::Receive(_, buffer), Ok(length)) =
                    (&mut operations[index], &length)
                {
                    let filled = buffer.len() + length;
                    // SAFETY: the kernel has written that much of the spare capacity.
                    unsafe { buffer.set_len(filled) };
                }
                outcomes[index] = Some(length);
            }
            let failed = entered.is_err_and(|error| error.kind() != io::ErrorKind::Interrupted);
            if failed && ring.submission().len() == queued {
                self.0 = None;
                break;
            }
        }
        outcomes
    }
}
