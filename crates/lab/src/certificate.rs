//! Makes the lab's self-signed certificate. The certificate is not an authority, so trusting it
//! vouches for no other site.

use std::time::{Duration, SystemTime};

use rcgen::{CertificateParams, DnType, Error, ExtendedKeyUsagePurpose, IsCa, KeyPair};

const DAY: Duration = Duration::from_secs(24 * 3600);
/// Apple's systems refuse a certificate that lasts over 825 days.
const LIFETIME_DAYS: u32 = 800;

/// A certificate and its private key, each as PEM.
pub struct SelfSigned {
    pub cert: String,
    pub key: String,
}

/// Makes a new key, and a certificate for `names`, which are host names and IP addresses.
pub fn self_signed(names: Vec<String>) -> Result<SelfSigned, Error> {
    let mut params = CertificateParams::new(names)?;
    params.distinguished_name.push(DnType::CommonName, "Handoff lab");
    params.is_ca = IsCa::ExplicitNoCa;
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    // The certificate is backdated, because another device's clock may be behind.
    params.not_before = (SystemTime::now() - DAY).into();
    params.not_after = (SystemTime::now() + DAY * LIFETIME_DAYS).into();
    let key = KeyPair::generate()?;
    Ok(SelfSigned { cert: params.self_signed(&key)?.pem(), key: key.serialize_pem() })
}
