//! Keeps a client's requests on one thread, for apps that hold state in memory.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::net::SocketAddr;

use http::header::SET_COOKIE;

use super::config::{Affinity, ThreadsConfig};
use crate::head::{RequestHead, ResponseHead};
use crate::syntax::decimal;

const COOKIE_START: &str = "handoff-thread=";

/// Returns the seat of the thread that must take a request, or `None` if any thread may. Seats are
/// numbered from 1.
pub(super) fn seat_of(
    ThreadsConfig { count, affinity }: ThreadsConfig,
    head: &RequestHead,
    client: Option<SocketAddr>,
) -> Option<u16> {
    match affinity? {
        Affinity::Address => {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(client?.ip());
            Some(1 + (hash % u64::from(count)) as u16)
        }
        Affinity::Cookie => {
            let mut cookies = head.values("cookie").flat_map(|it| it.split(|&byte| byte == b';'));
            let value =
                cookies.find_map(|it| it.trim_ascii().strip_prefix(COOKIE_START.as_bytes()));
            u16::try_from(decimal(value?)?).ok().filter(|seat| (1..=count).contains(seat))
        }
    }
}

/// Adds the cookie by which the client names `seat` in its later requests.
pub(super) fn set_cookie(head: &mut ResponseHead, seat: u16) {
    head.add(SET_COOKIE, format!("{COOKIE_START}{seat}; Path=/; HttpOnly; SameSite=Lax"));
}
