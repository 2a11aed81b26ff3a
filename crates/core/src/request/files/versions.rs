//! A file's ETag and Last-Modified.
//!
//! npm, Nix and reproducible images give every file one fixed time, so size and time cannot tell
//! versions apart. The tag is a hash of the content, which is also the same on every machine.

use std::collections::HashMap;
use std::fs::Metadata;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aws_lc_rs::digest::{Context, SHA256};

use super::file_body::read_chunk;
use super::find::OpenFile;

/// A larger file would keep its first client waiting, so its tag comes from its `Stamp` instead.
const LARGEST_HASHED: u64 = 256 * 1024 * 1024;
const MOST_KEPT_TAGS: usize = 16_384;
/// A file system's clock may tick this slowly, and a second change within a tick leaves no trace.
const CLOCK_TICK: Duration = Duration::from_secs(2);
/// The year 2000. An earlier time is a build tool's placeholder.
const EARLIEST_REAL_TIME: i64 = 946_684_800;

/// Changes whenever a file does: no program can set the inode's change time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stamp([u64; 5]);

type Tag = Arc<Mutex<Option<String>>>;

static TAGS: LazyLock<Mutex<HashMap<Stamp, Tag>>> = LazyLock::new(Mutex::default);

/// It is strong, so that a broken download can be resumed with it.
pub(super) fn tag_of(file: &OpenFile) -> io::Result<String> {
    let it = &file.metadata;
    let stamp = Stamp([it.dev(), it.ino(), it.len(), it.ctime() as u64, it.ctime_nsec() as u64]);
    if it.len() > LARGEST_HASHED {
        let mut hash = Context::new(&SHA256);
        stamp.0.iter().for_each(|number| hash.update(&number.to_be_bytes()));
        return Ok(as_tag(hash));
    }
    if time(it.ctime()).elapsed().is_ok_and(|age| age <= CLOCK_TICK) {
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
pub(super) fn last_modified(metadata: &Metadata) -> String {
    let is_real = metadata.mtime() >= EARLIEST_REAL_TIME;
    let seconds = if is_real { metadata.mtime() } else { metadata.ctime() };
    httpdate::fmt_http_date(time(seconds).min(SystemTime::now()))
}

fn time(seconds: i64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds.clamp(0, u32::MAX.into()) as u64)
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
