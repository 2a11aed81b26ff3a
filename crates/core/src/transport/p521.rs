//! Key exchange on the curve P-521, which OpenSSL offers and rustls leaves out.

use aws_lc_rs::agreement::{self, ECDH_P521, PrivateKey, PublicKey, UnparsedPublicKey};
use rustls::crypto::{ActiveKeyExchange, SharedSecret, SupportedKxGroup};
use rustls::{Error, NamedGroup, PeerMisbehaved};

/// The first byte of the only form of point that TLS allows (RFC 8446, 4.2.8.2).
const UNCOMPRESSED: u8 = 4;

/// The group secp521r1 for rustls, built on aws-lc-rs. Each handshake gets a new key pair.
#[derive(Debug)]
pub(super) struct P521;

impl SupportedKxGroup for P521 {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let private = PrivateKey::generate(&ECDH_P521).or(Err(Error::FailedToGetRandomBytes))?;
        let public = private.compute_public_key().or(Err(Error::FailedToGetRandomBytes))?;
        Ok(Box::new(KeyPair { private, public }))
    }

    fn name(&self) -> NamedGroup {
        NamedGroup::secp521r1
    }
}

struct KeyPair {
    private: PrivateKey,
    public: PublicKey,
}

impl ActiveKeyExchange for KeyPair {
    fn complete(self: Box<Self>, point: &[u8]) -> Result<SharedSecret, Error> {
        let invalid = PeerMisbehaved::InvalidKeyShare.into();
        if point.first() != Some(&UNCOMPRESSED) {
            return Err(invalid);
        }
        let peer = UnparsedPublicKey::new(&ECDH_P521, point);
        agreement::agree(&self.private, peer, invalid, |secret| Ok(secret.into()))
    }

    fn pub_key(&self) -> &[u8] {
        self.public.as_ref()
    }

    fn group(&self) -> NamedGroup {
        P521.name()
    }
}
