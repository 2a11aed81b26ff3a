//! What a host chooses about its engine.

/// The settings for how an engine makes its system calls. The default makes plain calls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether to make a turn's reads, and its writes, in one system call where Linux allows it.
    pub io_uring: bool,
    /// Whether to ask the kernel when input arrived. Such reads are made one at a time.
    pub arrival_times: bool,
    /// Whether arrival times may be a millisecond off, so that a busy thread can still batch its
    /// system calls.
    pub rough_times: bool,
    /// Whether to shrink each wave of reads to fit the CPU's cache. That helps a host that answers
    /// in its own phase of the turn. If the host only wakes another thread, each wave may cost two
    /// switches between the threads.
    pub fits_waves: bool,
}
