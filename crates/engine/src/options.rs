//! What a host chooses about its engine.

/// How an engine makes its system calls. The default makes plain ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Whether to make a turn's reads, and its writes, in one system call where Linux allows it.
    pub io_uring: bool,
    /// Whether to ask the kernel when input arrived. Such reads are made one at a time.
    pub arrival_times: bool,
    /// Those times may be a millisecond off, so that a busy thread can still batch its system calls.
    pub rough_times: bool,
    /// Whether the host answers in its own phase, so that a small wave is still in the cache. If it
    /// only wakes another thread, each wave may cost two switches between them.
    pub fits_waves: bool,
}
