//! Finds OpenSSL's functions in the process, and owns the objects that they return. The functions
//! are looked up at first use and not linked, so that the addon still loads in a Node that lacks
//! them.

use std::ffi::{c_char, c_int, c_long, c_ulong, c_void};
use std::ops::Deref;
use std::ptr::null_mut;
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

#[cfg(unix)]
use libloading::os::unix::Library;
#[cfg(windows)]
use libloading::os::windows::Library;

use super::error::OpenSslError;

/// A raw pointer to any of OpenSSL's opaque types. It implies no ownership.
pub type Object = *mut c_void;
type Text = *const c_char;
type Free = unsafe extern "C" fn(Object);
type Decode = unsafe extern "C" fn(*mut Object, *mut *const u8, c_long) -> Object;
type Encode = unsafe extern "C" fn(Object, *mut *mut u8) -> c_int;

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        /// The addresses of the OpenSSL functions that the addon uses. Callers reach them through
        /// an `OpenSsl` guard.
        #[allow(non_snake_case)]
        pub struct Functions {
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Functions {
            /// Looks up every function. The error is the name of the first function that is
            /// missing.
            fn find(process: &Library) -> Result<Self, &'static str> {
                Ok(Self {$(
                    // SAFETY: each type is that of OpenSSL 3's headers, and Node never unloads
                    // OpenSSL.
                    $name: *unsafe { process.get(stringify!($name)) }.or(Err(stringify!($name)))?,
                )*})
            }
        }
    };
}

functions! {
    ERR_clear_error();
    EVP_DigestVerify(Object, *const u8, usize, *const u8, usize) -> c_int;
    EVP_DigestVerifyInit_ex(Object, *mut Object, Text, Object, Text, Object, Object) -> c_int;
    EVP_MD_CTX_free(Object);
    EVP_MD_CTX_new() -> Object;
    EVP_PKEY2PKCS8(Object) -> Object;
    EVP_PKEY_CTX_set_rsa_padding(Object, c_int) -> c_int;
    EVP_PKEY_CTX_set_rsa_pss_saltlen(Object, c_int) -> c_int;
    EVP_PKEY_free(Object);
    EVP_PKEY_get_group_name(Object, *mut c_char, usize, *mut usize) -> c_int;
    EVP_PKEY_is_a(Object, Text) -> c_int;
    OPENSSL_sk_free(Object);
    OPENSSL_sk_new_null() -> Object;
    OPENSSL_sk_push(Object, Object) -> c_int;
    OPENSSL_sk_shift(Object) -> Object;
    PKCS12_free(Object);
    PKCS12_parse(Object, Text, *mut Object, *mut Object, *mut Object) -> c_int;
    PKCS8_PRIV_KEY_INFO_free(Object);
    SSL_CTX_free(Object);
    SSL_CTX_get_security_level(Object) -> c_int;
    SSL_CTX_new(Object) -> Object;
    TLS_server_method() -> Object;
    X509_CRL_free(Object);
    X509_STORE_CTX_free(Object);
    X509_STORE_CTX_get0_param(Object) -> Object;
    X509_STORE_CTX_get_error(Object) -> c_int;
    X509_STORE_CTX_init(Object, Object, Object, Object) -> c_int;
    X509_STORE_CTX_new() -> Object;
    X509_STORE_CTX_set_default(Object, Text) -> c_int;
    X509_STORE_CTX_set_flags(Object, c_ulong);
    X509_STORE_CTX_set_verify_cb(Object, extern "C" fn(c_int, Object) -> c_int);
    X509_STORE_add_cert(Object, Object) -> c_int;
    X509_STORE_add_crl(Object, Object) -> c_int;
    X509_STORE_free(Object);
    X509_STORE_new() -> Object;
    X509_STORE_set_default_paths(Object) -> c_int;
    X509_VERIFY_PARAM_set_auth_level(Object, c_int);
    X509_free(Object);
    X509_get0_pubkey(Object) -> Object;
    X509_get_subject_name(Object) -> Object;
    X509_verify_cert(Object) -> c_int;
    d2i_PKCS12(*mut Object, *mut *const u8, c_long) -> Object;
    d2i_X509(*mut Object, *mut *const u8, c_long) -> Object;
    d2i_X509_AUX(*mut Object, *mut *const u8, c_long) -> Object;
    d2i_X509_CRL(*mut Object, *mut *const u8, c_long) -> Object;
    i2d_PKCS8_PRIV_KEY_INFO(Object, *mut *mut u8) -> c_int;
    i2d_X509(Object, *mut *mut u8) -> c_int;
    i2d_X509_NAME(Object, *mut *mut u8) -> c_int;
}

/// OpenSSL's functions, or the reason that OpenSSL cannot be called.
static FUNCTIONS: LazyLock<RwLock<Result<Functions, OpenSslError>>> =
    LazyLock::new(|| load().into());

fn load() -> Result<Functions, OpenSslError> {
    #[cfg(unix)]
    let process = Library::this();
    #[cfg(windows)]
    let process = Library::this().or(Err(OpenSslError::NoExports))?;
    let functions = Functions::find(&process).map_err(OpenSslError::MissingFunction)?;
    #[cfg(unix)]
    // SAFETY: the handler takes no arguments, and does not unwind.
    unsafe {
        libc::atexit(close)
    };
    Ok(functions)
}

/// OpenSSL frees its state at exit, when the core's thread may still be in a handshake. Exit
/// handlers run newest first, so this handler runs before that. It waits for the calls under way,
/// and forbids more.
#[cfg(unix)]
extern "C" fn close() {
    *FUNCTIONS.write().unwrap_or_else(PoisonError::into_inner) = Err(OpenSslError::Exiting);
}

/// A guard that gives the right to call OpenSSL. On Unix, the process's exit waits for it. A thread
/// must hold at most one at a time. Dropping it clears the thread's queue of OpenSSL errors.
pub struct OpenSsl(RwLockReadGuard<'static, Result<Functions, OpenSslError>>);

impl OpenSsl {
    pub fn enter() -> Result<Self, OpenSslError> {
        let functions = FUNCTIONS.read().unwrap_or_else(PoisonError::into_inner);
        functions.as_ref().map_err(|&error| error)?;
        Ok(Self(functions))
    }

    /// Takes ownership of `object`, or returns `None` for a null pointer.
    ///
    /// # Safety
    /// The caller must own `object`, and `free` must be the function that frees its type.
    pub unsafe fn own(&self, object: Object, free: Free) -> Option<Owned<'_>> {
        (!object.is_null()).then(|| Owned { object, free, _library: self })
    }

    /// # Safety
    /// `free` must be the function that frees what `decode` makes.
    pub unsafe fn decode(&self, der: &[u8], decode: Decode, free: Free) -> Option<Owned<'_>> {
        let length = der.len().try_into().ok()?;
        // SAFETY: a `d2i_` function reads at most `length` bytes, and returns a new object or null.
        unsafe { self.own(decode(null_mut(), &mut der.as_ptr(), length), free) }
    }

    pub fn certificate(&self, der: &[u8]) -> Option<Owned<'_>> {
        // SAFETY: both functions are for an X509.
        unsafe { self.decode(der, self.d2i_X509, self.X509_free) }
    }

    /// # Safety
    /// `object` must be live, and of the type that `encode` takes.
    pub unsafe fn encode(&self, object: Object, encode: Encode) -> Option<Vec<u8>> {
        // SAFETY: an `i2d_` function that is given no buffer says how many bytes it would write.
        unsafe {
            let mut der = vec![0; encode(object, null_mut()).try_into().ok()?];
            (encode(object, &mut der.as_mut_ptr()) > 0).then_some(der)
        }
    }
}

impl Deref for OpenSsl {
    type Target = Functions;

    fn deref(&self) -> &Functions {
        self.0.as_ref().expect("`enter` has checked it, and the lock is still held")
    }
}

/// Node would blame its own next operation on this thread for any error that is left queued.
impl Drop for OpenSsl {
    fn drop(&mut self) {
        // SAFETY: this touches only the calling thread's queue.
        unsafe { (self.ERR_clear_error)() }
    }
}

/// An owned OpenSSL object, which is freed when this is dropped. It cannot outlive the [`OpenSsl`]
/// guard that made it.
pub struct Owned<'a> {
    object: Object,
    free: Free,
    _library: &'a OpenSsl,
}

impl Owned<'_> {
    pub fn as_ptr(&self) -> Object {
        self.object
    }
}

impl Drop for Owned<'_> {
    fn drop(&mut self) {
        // SAFETY: the caller of `own` has promised that it owned `object`, and that `free` frees
        // its type.
        unsafe { (self.free)(self.object) }
    }
}

/// Most of OpenSSL's functions return a positive number for success.
pub fn check(result: c_int) -> Option<()> {
    (result > 0).then_some(())
}
