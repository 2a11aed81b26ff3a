// Reads ndt7's fields from the bytes of `struct tcp_info`, as Linux's <linux/tcp.h> defines it.

/** Each field's offset and width. The struct only ever grows at its end. */
const FIELDS = {
  RTT: [68, 4],
  RTTVar: [72, 4],
  BytesAcked: [120, 8],
  BytesReceived: [128, 8],
  MinRTT: [148, 4],
  BusyTime: [168, 8],
  RWndLimited: [176, 8],
  SndBufLimited: [184, 8],
  BytesSent: [200, 8],
  BytesRetrans: [208, 8],
};

/** Leaves out the fields that the running kernel lacks. */
export function parseTcpInfo(bytes: Uint8Array): Record<string, number> {
  const { buffer } = new Uint8Array(bytes);
  const present = Object.entries(FIELDS).filter(
    ([, [offset, width]]) => offset + width <= bytes.length,
  );
  return Object.fromEntries(
    present.map(([name, [offset, width]]) => [
      name,
      Number(
        (width === 4
          ? new Uint32Array(buffer, offset, 1)
          : new BigUint64Array(buffer, offset, 1))[0],
      ),
    ]),
  );
}
