//! A file's ETag and Last-Modified.
//!
//! npm, Nix and reproducible images give every file one fixed time, so size and time cannot tell
//! versions apart. The tag is a hash of the content, which is also the same on every machine.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aws_lc_rs::digest::{Context, SHA256};
use handoff_engine::FileIdentity;

use super::file_body::read_chunk;
use super::find::{OpenFile, seconds_of};

/// A larger file would keep its first client waiting, so its tag comes from its `Stamp` instead.
const LARGEST_HASHED: u64 = 256 * 1024 * 1024;
const MOST_KEPT_TAGS: usize = 16_384;
/// A file system's clock may tick this slowly, and a second change within a tick leaves no trace.
const CLOCK_TICK: Duration = Duration::from_secs(2);
/// The year 2000. An earlier time is a build tool's placeholder.
const EARLIEST_REAL_TIME: u64 = 946_684_800;

/// Changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stamp([u64; 5]);

type Tag = Arc<Mutex<Option<String>>>;

static TAGS: LazyLock<Mutex<HashMap<Stamp, Tag>>> = LazyLock::new(Mutex::default);

/// It is strong, so that a broken download can be resumed with it.
pub(super) fn tag_of(file: &OpenFile) -> io::Result<String> {
    let it = &file.metadata;
    let FileIdentity { volume, number, changed } = file.identity;
    let since = changed.duration_since(UNIX_EPOCH).unwrap_or_default();
    let stamp = Stamp([volume, number, it.len(), since.as_secs(), since.subsec_nanos().into()]);
    if it.len() > LARGEST_HASHED {
        let mut hash = Context::new(&SHA256);
        stamp.0.iter().for_each(|number| hash.update(&number.to_be_bytes()));
        return Ok(as_tag(hash));
    }
    if changed.elapsed().is_ok_and(|age| age <= CLOCK_TICK) {
        return hash_content(file);
    }
    let mut all = TAGS.lock().unwrap_or_else(PoisonError::into_inner);
    if all.len() >= MOST_KEPT_TAGS && !all.contains_key(&stamp) {
        all.clear();
    }
    let entry = all.entry(stamp).or_default().clone();
    drop(all);
    // Requests for the same file wait here for one of them to hash it.
    let known = &mut *entry.lock().unwrap_or_else(PoisonError::into_inner);
    let tag = known.take().map_or_else(|| hash_content(file), Ok)?;
    Ok(known.insert(tag).clone())
}

/// A placeholder would never change, and browsers would take such an old file for fresh for years.
pub(super) fn last_modified(file: &OpenFile) -> String {
    let is_real = file.modified() >= EARLIEST_REAL_TIME;
    let seconds = if is_real { file.modified() } else { seconds_of(file.identity.changed) };
    httpdate::fmt_http_date(time(seconds).min(SystemTime::now()))
}

fn time(seconds: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds.min(u32::MAX.into()))
}

fn hash_content(OpenFile { file, metadata, .. }: &OpenFile) -> io::Result<String> {
    let (mut hash, mut left) = (Context::new(&SHA256), 0..metadata.len());
    while !left.is_empty() {
        let chunk = read_chunk(file, &left)?;
        left.start += chunk.len() as u64;
        hash.update(&chunk);
    }
    Ok(as_tag(hash))
}

fn as_tag(hash: Context) -> String {
    let first_half = hash.finish().as_ref().first_chunk().copied().unwrap_or_default();
    format!("\"{:032x}\"", u128::from_be_bytes(first_half))
}
