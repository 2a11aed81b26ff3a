//! A fuzz target that uses both ends of a ring whose memory, control words included, keeps being
//! overwritten.

#![no_main]
#![allow(unsafe_code)]

use std::sync::Arc;

use handoff_pipe::ring::{Control, MIN_CAPACITY, Reader, Ring, Writer};
use handoff_pipe::{Frame, Frames, Header, Id};

const WORDS: usize = (size_of::<Control>() + MIN_CAPACITY) / 4;

libfuzzer_sys::fuzz_target!(|steps: Vec<(u8, u32, u8)>| {
    let mut memory = vec![0u32; WORDS];
    let words = memory.as_mut_ptr();
    // SAFETY: `memory` outlives both ends, and is reached only through `words` from here on.
    let view = || unsafe { Ring::from_raw(words.cast(), WORDS * 4, Arc::new(())) }.unwrap();
    let (mut writer, mut reader, mut frames) =
        (Writer::new(view()), Reader::new(view()), Vec::new());
    for (word, value, length) in steps {
        // SAFETY: the index is in bounds.
        unsafe { words.add(usize::from(word) % WORDS).write(value) };
        let header = Header::new(1, Id::default(), value);
        writer.try_push(&Frame { header, text: &[], body: &[1; 100][..usize::from(length) % 100] });
        if reader.pop_into(&mut frames) == Ok(true) {
            std::hint::black_box(Frames(&frames).count());
        }
    }
});
