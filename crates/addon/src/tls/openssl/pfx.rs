//! Opens a PKCS#12 file.

use std::ffi::CString;
use std::iter;
use std::ptr::null_mut;

use super::error::OpenSslError;
use super::library::{OpenSsl, check};

/// Returns the certificates, the key's own first, and the key as PKCS#8. All are DER.
pub fn open_pfx(bytes: &[u8], passphrase: &str) -> Result<(Vec<Vec<u8>>, Vec<u8>), OpenSslError> {
    let ssl = OpenSsl::enter()?;
    let passphrase = CString::new(passphrase).or(Err(OpenSslError::NulInPassphrase))?;
    let (mut key, mut own, mut others) = (null_mut(), null_mut(), null_mut());
    // SAFETY: on success `PKCS12_parse` gives the caller a key, a certificate and a stack of
    // certificates, any of which may be null. Each is owned before anything else can fail.
    unsafe {
        let file = ssl.decode(bytes, ssl.d2i_PKCS12, ssl.PKCS12_free);
        let file = file.ok_or(OpenSslError::NotPfx)?;
        let passphrase = passphrase.as_ptr();
        check((ssl.PKCS12_parse)(file.as_ptr(), passphrase, &mut key, &mut own, &mut others))
            .ok_or(OpenSslError::WrongPassphrase)?;
        let (key, own) = (ssl.own(key, ssl.EVP_PKEY_free), ssl.own(own, ssl.X509_free));
        let stack = ssl.own(others, ssl.OPENSSL_sk_free);
        let next = || ssl.own((ssl.OPENSSL_sk_shift)(stack.as_ref()?.as_ptr()), ssl.X509_free);
        let others: Vec<_> = iter::from_fn(next).collect();

        let (key, own) = key.zip(own).ok_or(OpenSslError::IncompletePfx)?;
        let chain = iter::once(own).chain(others).map(|it| ssl.encode(it.as_ptr(), ssl.i2d_X509));
        let key = ssl.own((ssl.EVP_PKEY2PKCS8)(key.as_ptr()), ssl.PKCS8_PRIV_KEY_INFO_free);
        let key = key.and_then(|key| ssl.encode(key.as_ptr(), ssl.i2d_PKCS8_PRIV_KEY_INFO));
        chain.collect::<Option<Vec<_>>>().zip(key).ok_or(OpenSslError::UnencodablePfx)
    }
}
