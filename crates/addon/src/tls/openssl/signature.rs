//! Checks a signature against the public key of a certificate.

use std::ffi::{CStr, c_int};
use std::ptr::{null, null_mut};

use super::library::{OpenSsl, check};

const RSA_PKCS1_PSS_PADDING: c_int = 6;
const RSA_PSS_SALTLEN_DIGEST: c_int = -1;

/// The key type, digest and padding with which a signature is checked. The names are OpenSSL's.
pub struct SignatureMethod {
    pub key_type: &'static CStr,
    /// The curves that the key may be on. If the list is empty, the curve is not checked.
    pub curves: &'static [&'static CStr],
    /// The digest, or `None` for an algorithm that takes the whole message.
    pub digest: Option<&'static CStr>,
    /// The padding, which only RSA has.
    pub padding: Option<Padding>,
}

/// The padding scheme of an RSA signature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Padding {
    Pkcs1,
    /// PSS, with a salt as long as the digest.
    Pss,
}

/// Returns `Some` only if the key of `certificate`, which is DER, has signed `message` by `method`.
pub fn verify_signature(
    certificate: &[u8],
    method: &SignatureMethod,
    message: &[u8],
    signature: &[u8],
) -> Option<()> {
    let ssl = OpenSsl::enter().ok()?;
    let certificate = ssl.certificate(certificate)?;
    // SAFETY: `key` belongs to the certificate and `options` to the context, which both outlive
    // their use. Each buffer is passed with its length, and each name ends in a NUL.
    unsafe {
        let key = (ssl.X509_get0_pubkey)(certificate.as_ptr());
        check((!key.is_null()).into())?;
        check((ssl.EVP_PKEY_is_a)(key, method.key_type.as_ptr()))?;
        if !method.curves.is_empty() {
            let mut name = [0_u8; 64];
            let (buffer, size) = (name.as_mut_ptr().cast(), name.len());
            check((ssl.EVP_PKEY_get_group_name)(key, buffer, size, null_mut()))?;
            check(method.curves.contains(&CStr::from_bytes_until_nul(&name).ok()?).into())?;
        }
        let owner = ssl.own((ssl.EVP_MD_CTX_new)(), ssl.EVP_MD_CTX_free)?;
        let (context, mut options) = (owner.as_ptr(), null_mut());
        let (digest, none) = (method.digest.map_or(null(), CStr::as_ptr), null_mut());
        check((ssl.EVP_DigestVerifyInit_ex)(
            context,
            &mut options,
            digest,
            none,
            null(),
            key,
            none,
        ))?;
        if method.padding == Some(Padding::Pss) {
            check((ssl.EVP_PKEY_CTX_set_rsa_padding)(options, RSA_PKCS1_PSS_PADDING))?;
            check((ssl.EVP_PKEY_CTX_set_rsa_pss_saltlen)(options, RSA_PSS_SALTLEN_DIGEST))?;
        }
        let (signed, length) = (signature.as_ptr(), signature.len());
        check((ssl.EVP_DigestVerify)(context, signed, length, message.as_ptr(), message.len()))
    }
}
