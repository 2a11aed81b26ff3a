//! TLS session tickets that every process with the same secret can open. rustls's own tickets work
//! in only one process, so a client that came back to another worker would need a full handshake.

use std::time::{SystemTime, UNIX_EPOCH};

use aws_lc_rs::aead::{AES_256_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce};
use aws_lc_rs::hkdf::{HKDF_SHA256, Prk, Salt};
use rustls::server::ProducesTickets;

/// A ticket lasts as long as rustls's own tickets do.
const LIFETIME_SECONDS: u32 = 12 * 3600;
/// A ticket's prefix holds the second in which it was made, and random bytes. The ticket's key is
/// derived from the prefix, so each key seals one ticket, and the nonce can be fixed.
const PREFIX_BYTES: usize = 8 + 24;

/// The ticketer that seals and opens sessions with keys derived from a shared secret. It keeps no
/// state for a ticket.
#[derive(Debug)]
pub(super) struct SharedTickets(Prk);

impl SharedTickets {
    pub fn new(secret: &[u8]) -> Self {
        Self(Salt::new(HKDF_SHA256, b"handoff session tickets").extract(secret))
    }

    fn key(&self, prefix: &[u8]) -> Option<(LessSafeKey, Nonce)> {
        let key = LessSafeKey::new(self.0.expand(&[prefix], &AES_256_GCM).ok()?.into());
        Some((key, Nonce::assume_unique_for_key([0; NONCE_LEN])))
    }
}

impl ProducesTickets for SharedTickets {
    fn enabled(&self) -> bool {
        true
    }

    fn lifetime(&self) -> u32 {
        LIFETIME_SECONDS
    }

    fn encrypt(&self, session: &[u8]) -> Option<Vec<u8>> {
        let mut prefix = [0; PREFIX_BYTES];
        aws_lc_rs::rand::fill(&mut prefix).ok()?;
        prefix[..8].copy_from_slice(&seconds_now().to_be_bytes());
        let ((key, nonce), mut sealed) = (self.key(&prefix)?, session.to_vec());
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut sealed).ok()?;
        Some([&prefix[..], &sealed].concat())
    }

    fn decrypt(&self, ticket: &[u8]) -> Option<Vec<u8>> {
        let (prefix, sealed) = ticket.split_at_checked(PREFIX_BYTES)?;
        let made_at = u64::from_be_bytes(*prefix.first_chunk()?);
        if seconds_now().abs_diff(made_at) > LIFETIME_SECONDS.into() {
            return None;
        }
        let ((key, nonce), mut sealed) = (self.key(prefix)?, sealed.to_vec());
        Some(key.open_in_place(nonce, Aad::empty(), &mut sealed).ok()?.to_vec())
    }
}

fn seconds_now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_opens_only_whole_and_with_its_secret() {
        let ticket = SharedTickets::new(b"one").encrypt(b"session").unwrap();
        assert_eq!(SharedTickets::new(b"one").decrypt(&ticket).unwrap(), b"session");
        assert_eq!(SharedTickets::new(b"two").decrypt(&ticket), None);
        for index in 0..ticket.len() {
            let mut changed = ticket.clone();
            changed[index] ^= 1;
            assert_eq!(SharedTickets::new(b"one").decrypt(&changed), None);
            assert_eq!(SharedTickets::new(b"one").decrypt(&ticket[..index]), None);
        }
    }
}
