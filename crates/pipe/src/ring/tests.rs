//! Tests the ring: its contents by property tests, and its parking protocol by loom.

use super::*;
use crate::{Frames, Header, Id};

/// The memory that a pair of ring ends point at. It must outlive both ends.
struct Memory {
    control: Box<Control>,
    data: Vec<u8>,
}

impl Memory {
    fn new(capacity: usize, start: u32) -> Self {
        let control = Box::<Control>::default();
        control.set_head(start);
        control.set_tail(start);
        Self { control, data: vec![0xff; capacity] }
    }

    fn ends(&mut self) -> (Writer, Reader) {
        let (data, capacity) = (self.data.as_mut_ptr(), self.data.len() as u32);
        let ring = || Ring {
            control: NonNull::from(&*self.control),
            data,
            capacity,
            _owner: std::sync::Arc::new(()),
        };
        (Writer::new(ring()), Reader::new(ring()))
    }
}

fn numbered(number: u32, body: &[u8]) -> Frame<'_> {
    Frame { header: Header::new(1, Id::default(), number), text: &[], body }
}

fn pop(reader: &mut Reader) -> Vec<(u32, Vec<u8>)> {
    let mut bytes = Vec::new();
    reader.pop_into(&mut bytes).unwrap();
    Frames(&bytes).map(Result::unwrap).map(|f| (f.header.value, f.body.to_vec())).collect()
}

#[cfg(not(loom))]
mod properties {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const MAX_BODY: usize = MIN_CAPACITY / 2 - HEADER_BYTES;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn frames_arrive_whole_and_in_order(
            words_before_wrap in 0..200u32,
            steps in prop::collection::vec(
                (prop::collection::vec(any::<u8>(), 0..=MAX_BODY), any::<bool>()), 0..100),
        ) {
            let mut memory = Memory::new(MIN_CAPACITY, 0u32.wrapping_sub(words_before_wrap * 4));
            let (mut writer, mut reader) = memory.ends();
            let (mut sent, mut received) = (Vec::new(), Vec::new());
            for (number, (body, read_now)) in (0..).zip(steps) {
                if !writer.try_push(&numbered(number, &body)) {
                    received.extend([pop(&mut reader), pop(&mut reader)].concat());
                    prop_assert!(writer.try_push(&numbered(number, &body)), "an empty ring refused");
                }
                sent.push((number, body));
                if read_now {
                    received.extend(pop(&mut reader));
                }
            }
            received.extend([pop(&mut reader), pop(&mut reader)].concat());
            prop_assert_eq!(received, sent);
        }

        #[test]
        fn wild_positions_stay_in_bounds(positions in prop::collection::vec(
            prop_oneof![0..1024u32, any::<u32>()], 0..50),
        ) {
            let mut memory = Memory::new(MIN_CAPACITY, 0);
            let (mut writer, mut reader) = memory.ends();
            let mut out = Vec::new();
            for position in positions {
                memory.control.set_head(position);
                writer.try_push(&numbered(0, &[1; 50]));
                memory.control.set_tail(position);
                let out_of_range = position.wrapping_sub(reader.head) as usize > MIN_CAPACITY;
                prop_assert_eq!(reader.pop_into(&mut out).is_err(), out_of_range);
                prop_assert!(out.len() <= MIN_CAPACITY);
            }
        }
    }
}

/// Loom tries the interleavings, and reports a lost wake-up as a deadlock.
#[cfg(loom)]
mod parking {
    use loom::sync::{Arc, Notify};

    use super::*;

    /// Each frame fills half the ring, so the third one makes the writer wait.
    #[test]
    fn neither_end_sleeps_through_its_work() {
        let mut model = loom::model::Builder::new();
        // A lost wake-up takes two preemptions to show; without a bound the search runs for
        // minutes.
        model.preemption_bound = Some(3);
        model.check(|| {
            let mut memory = Memory::new(MIN_CAPACITY, 0);
            let (mut writer, mut reader) = memory.ends();
            let bells = Arc::new((Notify::new(), Notify::new()));
            let writer_bells = bells.clone();
            let writing = loom::thread::spawn(move || {
                let (reader_bell, writer_bell) = &*writer_bells;
                for number in 0..3 {
                    let frame = numbered(number, &[7; MIN_CAPACITY / 2 - HEADER_BYTES]);
                    while !writer.try_push(&frame) {
                        writer.park();
                        if writer.try_push(&frame) {
                            break;
                        }
                        writer_bell.wait();
                    }
                    if writer.claim_wakeup() {
                        reader_bell.notify();
                    }
                }
            });
            let (reader_bell, writer_bell) = &*bells;
            let mut received = Vec::new();
            // The reader lingers for one look after each frame, with its flag down.
            let mut lingers = false;
            while received.len() < 3 {
                let before = received.len();
                if lingers {
                    reader.unpark();
                } else if reader.park() {
                    reader_bell.wait();
                    reader.unpark();
                }
                received.extend(pop(&mut reader).into_iter().map(|(number, _)| number));
                lingers = received.len() > before;
                if reader.claim_wakeup() {
                    writer_bell.notify();
                }
            }
            writing.join().unwrap();
            assert_eq!(received, [0, 1, 2]);
        });
    }
}
