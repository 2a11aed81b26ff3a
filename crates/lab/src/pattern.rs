//! The bytes of every transfer in the lab: one incompressible block, repeated.
//! packages/lab/src/pattern.ts makes the same bytes.

use std::sync::LazyLock;

use bytes::Bytes;

const BLOCK_BYTES: usize = 1024 * 1024;

static BLOCK: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let next = |state: &u32| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    let states = std::iter::successors(next(&1), next);
    states.take(BLOCK_BYTES).map(|state| (state >> 24) as u8).collect()
});

pub fn chunks(size: u64) -> impl Iterator<Item = Bytes> {
    let block: &'static [u8] = &BLOCK;
    (0..size).step_by(BLOCK_BYTES).map(move |sent| {
        Bytes::from_static(&block[..(size - sent).min(BLOCK_BYTES as u64) as usize])
    })
}

/// Returns whether `bytes` match the pattern, starting at `offset` in a transfer.
pub fn matches(offset: u64, bytes: &[u8]) -> bool {
    let rest_of_block = &BLOCK[(offset % BLOCK_BYTES as u64) as usize..];
    let (first, later) = bytes.split_at(bytes.len().min(rest_of_block.len()));
    rest_of_block.starts_with(first)
        && later.chunks(BLOCK_BYTES).all(|part| BLOCK.starts_with(part))
}
