//! Makes one chunk of those that are at hand. Each chunk has a cost, whatever its size.

use bytes::Bytes;

const MOST_JOINED: usize = 1024;

/// Adds to `first` until there is `enough`, or `next` has nothing more for now.
pub(crate) fn join_chunks<E>(
    first: Bytes,
    enough: usize,
    mut next: impl FnMut() -> Result<Option<Bytes>, E>,
) -> Result<Bytes, E> {
    let (mut length, mut chunks) = (first.len(), vec![first]);
    while length < enough && chunks.len() < MOST_JOINED {
        let Some(chunk) = next()? else { break };
        length += chunk.len();
        chunks.push(chunk);
    }
    Ok(if chunks.len() == 1 { chunks.swap_remove(0) } else { chunks.concat().into() })
}
