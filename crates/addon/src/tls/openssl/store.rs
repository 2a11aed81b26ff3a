//! Trusted certificates and revocation lists, and the verification of a chain against them.

use std::ffi::{CStr, c_int, c_ulong};

use super::error::OpenSslError;
use super::library::{Object, OpenSsl, check};

const X509_V_OK: c_int = 0;
const X509_V_ERR_UNSPECIFIED: c_int = 1;
const X509_V_FLAG_CRL_CHECK: c_ulong = 0x4;
const X509_V_FLAG_CRL_CHECK_ALL: c_ulong = 0x8;
const X509_V_FLAG_PARTIAL_CHAIN: c_ulong = 0x80000;

/// An owned `X509_STORE` of trusted certificates and revocation lists. Everything that it takes and
/// returns is DER. Threads may verify against it at once. Dropping it frees the store, unless the
/// process is exiting.
#[derive(Debug)]
pub struct Store {
    store: Object,
    flags: c_ulong,
    purpose: &'static CStr,
}

// SAFETY: an X509_STORE belongs to no thread.
unsafe impl Send for Store {}
// SAFETY: an X509_STORE has its own lock, so that threads can verify against it at once.
unsafe impl Sync for Store {}

impl Store {
    /// `purpose` is `ssl_client` or `ssl_server`, for the end whose chains are to be verified.
    pub fn new(purpose: &'static CStr) -> Result<Self, OpenSslError> {
        let ssl = OpenSsl::enter()?;
        // SAFETY: `X509_STORE_new` has no preconditions.
        let store = unsafe { (ssl.X509_STORE_new)() };
        if store.is_null() {
            return Err(OpenSslError::OutOfMemory);
        }
        Ok(Self { store, flags: 0, purpose })
    }

    /// Trusts a certificate, and returns its subject. The trust settings of a `TRUSTED CERTIFICATE`
    /// may follow the certificate in `der`, and are honoured.
    pub fn add_authority(&mut self, der: &[u8]) -> Option<Vec<u8>> {
        let ssl = OpenSsl::enter().ok()?;
        // SAFETY: the store takes a reference of its own, and the name is part of the certificate.
        unsafe {
            let certificate = ssl.decode(der, ssl.d2i_X509_AUX, ssl.X509_free)?;
            check((ssl.X509_STORE_add_cert)(self.store, certificate.as_ptr()))?;
            ssl.encode((ssl.X509_get_subject_name)(certificate.as_ptr()), ssl.i2d_X509_NAME)
        }
    }

    /// Trusts the file and the folder that OpenSSL was built with, or that its environment
    /// variables name.
    pub fn add_default_paths(&mut self) -> Result<(), OpenSslError> {
        let ssl = OpenSsl::enter()?;
        // SAFETY: the store is live, and `self` owns it.
        unsafe { (ssl.X509_STORE_set_default_paths)(self.store) };
        Ok(())
    }

    /// Adds a revocation list. Once there is any list, each certificate of a chain needs a current
    /// list from its issuer.
    pub fn add_revocations(&mut self, der: &[u8]) -> Option<()> {
        self.flags |= X509_V_FLAG_CRL_CHECK | X509_V_FLAG_CRL_CHECK_ALL;
        let ssl = OpenSsl::enter().ok()?;
        // SAFETY: the store takes a reference of its own.
        unsafe {
            let list = ssl.decode(der, ssl.d2i_X509_CRL, ssl.X509_CRL_free)?;
            check((ssl.X509_STORE_add_crl)(self.store, list.as_ptr()))
        }
    }

    /// Lets a chain end at an authority that is not self-signed.
    pub fn allow_partial_chains(&mut self) {
        self.flags |= X509_V_FLAG_PARTIAL_CHAIN;
    }

    /// Verifies a chain as OpenSSL's own TLS does. The error is the last `X509_V_ERR_` code that
    /// OpenSSL found.
    pub fn verify(&self, chain: &[&[u8]], security_level: c_int) -> Result<(), c_int> {
        match self.last_error(chain, security_level).unwrap_or(X509_V_ERR_UNSPECIFIED) {
            X509_V_OK => Ok(()),
            error => Err(error),
        }
    }

    /// Returns the last code that the verification set, or `None` if it could not be carried
    /// through.
    fn last_error(&self, chain: &[&[u8]], security_level: c_int) -> Option<c_int> {
        let ssl = OpenSsl::enter().ok()?;
        let chain = chain.iter().map(|der| ssl.certificate(der)).collect::<Option<Vec<_>>>()?;
        // SAFETY: the context borrows the stack, which borrows the certificates. They are dropped
        // in that order, and freeing the stack does not free what is in it.
        unsafe {
            let stack = ssl.own((ssl.OPENSSL_sk_new_null)(), ssl.OPENSSL_sk_free)?;
            for certificate in &chain {
                check((ssl.OPENSSL_sk_push)(stack.as_ptr(), certificate.as_ptr()))?;
            }
            let owner = ssl.own((ssl.X509_STORE_CTX_new)(), ssl.X509_STORE_CTX_free)?;
            let (context, own) = (owner.as_ptr(), chain.first()?.as_ptr());
            check((ssl.X509_STORE_CTX_init)(context, self.store, own, stack.as_ptr()))?;
            let parameters = (ssl.X509_STORE_CTX_get0_param)(context);
            (ssl.X509_VERIFY_PARAM_set_auth_level)(parameters, security_level);
            check((ssl.X509_STORE_CTX_set_default)(context, self.purpose.as_ptr()))?;
            (ssl.X509_STORE_CTX_set_flags)(context, self.flags);
            (ssl.X509_STORE_CTX_set_verify_cb)(context, carry_on);
            check((ssl.X509_verify_cert)(context))?;
            Some((ssl.X509_STORE_CTX_get_error)(context))
        }
    }
}

/// Has a verification go on after each error, as Node does, so that the last error is reported.
extern "C" fn carry_on(_passed: c_int, _context: Object) -> c_int {
    1
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Ok(ssl) = OpenSsl::enter() {
            // SAFETY: `self` owns the store, and no verification can be under way.
            unsafe { (ssl.X509_STORE_free)(self.store) }
        }
    }
}

/// Returns the security level that a new TLS server would have, by OpenSSL's build and its
/// configuration file.
pub fn default_security_level() -> Result<c_int, OpenSslError> {
    let ssl = OpenSsl::enter()?;
    // SAFETY: the method is static, and the context is new.
    unsafe {
        let context = ssl.own((ssl.SSL_CTX_new)((ssl.TLS_server_method)()), ssl.SSL_CTX_free);
        let context = context.ok_or(OpenSslError::NoContext)?;
        Ok((ssl.SSL_CTX_get_security_level)(context.as_ptr()))
    }
}
