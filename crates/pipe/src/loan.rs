//! Shows JS a stretch of native memory as an ArrayBuffer, with no copy.
//!
//! The memory is reused only once the ArrayBuffer can no longer reach it: when the garbage
//! collector has freed the buffer, or when the buffer has been detached.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::rc::Rc;

use bytes::{Bytes, BytesMut};
use handoff_buffers::Buffer;
use napi::bindgen_prelude::ArrayBuffer;
use napi::{Env, Result};

/// Gives `bytes` to JS, which may keep them. They must not be empty.
pub(crate) fn lend<'env>(env: &Env, mut bytes: BytesMut) -> Result<ArrayBuffer<'env>> {
    let (start, length) = (bytes.as_mut_ptr(), bytes.len());
    // SAFETY: a `BytesMut` has its range to itself, and is untouched until the finalizer runs.
    unsafe {
        ArrayBuffer::from_external(env, start, length, bytes, |_, it| handoff_buffers::recycle(it))
    }
}

/// The native memory of the attachment that JS is writing in place. It lives on the JS thread, and
/// tracks only the latest draft.
#[derive(Default)]
pub(crate) struct Draft(Cell<Rc<Cell<Buffer>>>);

impl Draft {
    /// Gives JS a buffer of `length` zeros to write over. The length must not be 0.
    pub fn begin<'env>(&self, env: &Env, length: usize) -> Result<ArrayBuffer<'env>> {
        let mut buffer = Buffer::with_capacity(length);
        buffer.resize(length, 0);
        let (start, owner) = (buffer.as_mut_ptr(), Rc::new(Cell::new(buffer)));
        self.0.set(owner.clone());
        // SAFETY: the finalizer holds the memory, and `finish` takes it only from a buffer that it
        // has detached.
        unsafe { ArrayBuffer::from_external(env, start, length, owner, |_, _| ()) }
    }

    /// Takes the bytes that JS has written, and detaches `written`.
    pub fn finish(&self, written: ArrayBuffer<'_>) -> Result<Bytes> {
        let owner = self.0.take();
        let buffer = owner.take();
        // A later draft may have replaced this one, or the JS runtime may have copied the memory.
        if !std::ptr::eq(buffer.as_slice(), &*written) {
            owner.set(buffer);
            let copy = handoff_buffers::copy(&written);
            return written.detach().map(|()| copy);
        }
        match written.detach() {
            Ok(()) => Ok(buffer.into_bytes()),
            Err(error) => {
                owner.set(buffer);
                Err(error)
            }
        }
    }
}
