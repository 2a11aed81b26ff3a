//! Provides the Date field's value, which is formatted once a second.

use std::cell::{Cell, RefCell};
use std::io::Write;
use std::time::{SystemTime, UNIX_EPOCH};

use http::HeaderValue;
use httpdate::HttpDate;

const LENGTH: usize = "Sun, 06 Nov 1994 08:49:37 GMT".len();

/// Returns the current date as a shared `HeaderValue`, which allocates only when the second
/// changes.
pub(super) fn header_value() -> HeaderValue {
    thread_local! {
        static LAST: RefCell<HeaderValue> = const { RefCell::new(HeaderValue::from_static("")) };
    }
    LAST.with_borrow_mut(|last| {
        let text = now();
        if last.as_bytes() != text {
            *last = HeaderValue::from_bytes(&text).expect("a date is visible ASCII");
        }
        last.clone()
    })
}

pub(super) fn now() -> [u8; LENGTH] {
    thread_local! {
        static LAST: Cell<(u64, [u8; LENGTH])> = const { Cell::new((u64::MAX, [0; LENGTH])) };
    }
    let now = SystemTime::now().max(UNIX_EPOCH);
    let second = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let (last_second, mut text) = LAST.get();
    if last_second != second {
        write!(&mut text[..], "{}", HttpDate::from(now)).ok();
        LAST.set((second, text));
    }
    text
}
