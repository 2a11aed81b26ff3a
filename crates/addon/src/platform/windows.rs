//! The addon's code for Windows, where JS is told no socket's descriptor, and libuv has error
//! numbers of its own.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::io;
use std::mem::ManuallyDrop;
use std::os::windows::io::{BorrowedSocket, FromRawSocket, RawSocket};

use handoff_engine::SystemSocket;
use libloading::os::windows::{Library, Symbol};
use napi::Env;
use napi_derive::napi;

const UV_TCP: c_int = 12;

type Visit = unsafe extern "C" fn(handle: *mut c_void, search: *mut c_void);

struct Search {
    kind_of: Symbol<unsafe extern "C" fn(*const c_void) -> c_int>,
    newest: *mut c_void,
}

/// Returns one of JS's sockets, which JS must keep open for as long as the result is used. An `i32`
/// is enough, since Windows uses only 32 bits of a socket's handle.
pub fn borrow(descriptor: i32) -> io::Result<ManuallyDrop<SystemSocket>> {
    let raw = RawSocket::try_from(descriptor).map_err(|_| io::ErrorKind::InvalidInput)?;
    // SAFETY: the handle is not INVALID_SOCKET, and is never closed from here. A call on it fails
    // if it is not open.
    Ok(ManuallyDrop::new(unsafe { SystemSocket::from_raw_socket(raw) }))
}

/// Returns libuv's number for `error`, without the sign.
pub fn error_number(error: &io::Error) -> i32 {
    // SAFETY: this is the function's signature in uv.h.
    let translate = unsafe { libuv::<extern "C" fn(c_int) -> c_int>("uv_translate_sys_error") };
    translate.zip(error.raw_os_error()).map_or(0, |(translate, code)| -translate(code))
}

/// Returns the socket of the connection that Node has just accepted, if its peer is on `peer_port`.
#[napi]
pub fn newest_socket(env: &Env, peer_port: u16) -> Option<i32> {
    unsafe extern "C" fn visit(handle: *mut c_void, search: *mut c_void) {
        // SAFETY: libuv passes an open handle, and the `Search` that it was given.
        unsafe {
            let search = &mut *search.cast::<Search>();
            if (search.kind_of)(handle) == UV_TCP {
                search.newest = handle;
            }
        }
    }

    let event_loop = env.get_uv_event_loop().ok()?;
    let mut raw: usize = 0;
    // SAFETY: the signatures are those in uv.h, and the loop is this thread's. It lists its handles
    // oldest first, and nothing closes one before `raw` has been used.
    let socket = unsafe {
        let walk = libuv::<unsafe extern "C" fn(*mut c_void, Visit, *mut c_void)>("uv_walk")?;
        let fileno =
            libuv::<unsafe extern "C" fn(*const c_void, *mut usize) -> c_int>("uv_fileno")?;
        let mut search =
            Search { kind_of: libuv("uv_handle_get_type")?, newest: std::ptr::null_mut() };
        walk(event_loop.cast(), visit, (&raw mut search).cast());
        if search.newest.is_null() || fileno(search.newest, &mut raw) != 0 {
            return None;
        }
        BorrowedSocket::borrow_raw(raw as RawSocket)
    };
    let peer = socket2::SockRef::from(&socket).peer_addr().ok()?.as_socket()?;
    i32::try_from(raw).ok().filter(|_| peer.port() == peer_port)
}

/// Looks up a libuv function at run time, since linking would need an import library for the
/// program's own name.
///
/// # Safety
/// `T` must be the function's type.
unsafe fn libuv<T>(name: &str) -> Option<Symbol<T>> {
    // SAFETY: by the caller's promise. The program itself is never unloaded.
    unsafe { Library::this().ok()?.get(name.as_bytes()).ok() }
}

/// Returns -1, since no process inherits a socket on Windows.
pub fn descriptor_of(_: &SystemSocket) -> i32 {
    -1
}
