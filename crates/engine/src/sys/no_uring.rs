//! Stands in for io_uring on systems that have none. Every operation is left to a plain call.

use std::io;

use super::Operation;

/// The stand-in for an io_uring instance. It is never usable, and so tries no operation.
pub struct Uring;

impl Uring {
    pub fn new(_wanted: bool) -> Self {
        Self
    }

    pub fn is_usable(&self) -> bool {
        false
    }

    pub(crate) fn run(
        &mut self,
        operations: &mut [Operation<'_>],
    ) -> Vec<Option<io::Result<usize>>> {
        operations.iter().map(|_| None).collect()
    }
}
