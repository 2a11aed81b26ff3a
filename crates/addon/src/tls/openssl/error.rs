//! The errors of calls into OpenSSL. Users read these messages.

/// The reason that OpenSSL could not be called, or that a call into it failed.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum OpenSslError {
    #[cfg(windows)]
    #[error("the process's own exports cannot be read")]
    NoExports,
    #[error("requestCert and pfx need a Node that exports OpenSSL 3, and this one lacks {0}")]
    MissingFunction(&'static str),
    #[cfg(unix)]
    #[error("the process is exiting")]
    Exiting,
    #[error("OpenSSL is out of memory")]
    OutOfMemory,
    #[error("OpenSSL cannot make a TLS context")]
    NoContext,
    #[error("the passphrase has a NUL in it")]
    NulInPassphrase,
    #[error("pfx is not the contents of a PKCS#12 file")]
    NotPfx,
    #[error(
        "the passphrase does not open pfx, or its cipher needs `node --openssl-legacy-provider`"
    )]
    WrongPassphrase,
    #[error("pfx lacks a key, or that key's certificate")]
    IncompletePfx,
    #[error("what is in pfx cannot be encoded")]
    UnencodablePfx,
}
