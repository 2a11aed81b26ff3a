// Generated from crates/pipe, which documents each constant. To update:
// UPDATE_LAYOUT=1 cargo test -p handoff-wire --test typescript

export const HEADER_BYTES = 24;

export const Flag = {
  TEXT_ATTACHED: 1,
  BODY_ATTACHED: 2,
  ASCII: 4,
  REPLY: 8,
} as const;

export const RingOffset = {
  TAIL: 0,
  HEAD: 64,
  READER_PARKED: 128,
  WRITER_PARKED: 192,
  DATA: 256,
} as const;

export const RingCapacity = {
  MIN: 256,
  MAX: 268435456,
} as const;

export const PortLayout = {
  DATA: 1,
  CREDIT: 2,
  END: 3,
  PANIC: 4,
  WINDOW: 524288,
  MESSAGE_COST: 64,
  MAX_MESSAGE: 1073741824,
} as const;
