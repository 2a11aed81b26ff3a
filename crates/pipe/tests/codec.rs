//! Property tests of how frames are encoded and decoded, including damaged frames.

use handoff_pipe::{Frame, Frames, HEADER_BYTES, Header, Id};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Parts = (Header, Vec<u8>, Vec<u8>);

fn parts() -> impl Strategy<Value = Parts> {
    let header = (1..=u8::MAX, 0..1u32 << 24, any::<[u32; 3]>()).prop_map(
        |(kind, flags, [slot, generation, value])| {
            Header::new(kind, Id { slot, generation }, value).with(flags)
        },
    );
    (header, vec(any::<u8>(), 0..40), vec(any::<u8>(), 0..40))
}

fn frame((header, text, body): &Parts) -> Frame<'_> {
    Frame { header: *header, text, body }
}

fn encode(messages: &[Parts]) -> Vec<u8> {
    let mut bytes = Vec::new();
    messages.iter().for_each(|parts| frame(parts).append_to(&mut bytes));
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn frames_survive_a_round_trip(messages in vec(parts(), 0..10)) {
        let bytes = encode(&messages);
        let decoded: Result<Vec<_>, _> = Frames(&bytes).collect();
        prop_assert_eq!(decoded, Ok(messages.iter().map(frame).collect()));
    }

    #[test]
    fn a_frame_cut_short_is_an_error(message in parts(), cut in any::<prop::sample::Index>()) {
        let bytes = encode(&[message]);
        let mut frames = Frames(&bytes[..1 + cut.index(bytes.len() - 1)]);
        prop_assert!(frames.next().unwrap().is_err());
        prop_assert!(frames.next().is_none());
    }

    #[test]
    fn damaged_frames_claim_no_more_than_is_there(
        messages in vec(parts(), 1..10),
        damage in vec(any::<(prop::sample::Index, u8)>(), 1..8),
    ) {
        let mut bytes = encode(&messages);
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        let claimed = Frames(&bytes).flatten().map(|f| HEADER_BYTES + f.text.len() + f.body.len());
        prop_assert!(claimed.sum::<usize>() <= bytes.len());
    }
}
